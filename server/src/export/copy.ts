import type { NoteAnalysis } from "../analysis/findings";
import type { Note } from "../analysis/note";
import { type Edit, lastStartingBy, lineCounter } from "../text/span";

/** What one edition has of a note. The page is built from nothing else. */
export interface Copy {
  /** For its path, and for finding what an embed names. */
  saved: Note;
  /** With no comments. */
  text: string;
  /** Its blocks, with the lines of `text`, and their figures, which are worked out afresh. */
  worked: { note: Note; analyse(): NoteAnalysis };
  /** What its front matter or its file calls it. */
  names: { title: string | undefined; file: string };

  /** The saved note's line for one of `text`. Both count from 0. */
  lineInNote(line: number): number;
}

/** Turns the lines of an edited text into those of the text before. The edits are in order. */
export function linesBefore(before: string, edits: readonly Edit[], after: string): (line: number) => number {
  const lineOf = lineCounter(before);
  let by = 0;
  const placed = edits.map(({ start, end, text }) => {
    const at = start + by;
    by += text.length - (end - start);
    return { start: at, end: at + text.length, wasEnd: end };
  });
  let starts: number[] | undefined;
  return (line) => {
    starts ??= Array.from(
      after.matchAll(/(?<=^|\n|\r(?!\n))[ \t]*/g),
      ({ 0: opening, index }) => index + opening.length,
    );
    const offset = starts[line] ?? after.length;
    const edit = lastStartingBy(placed, offset);
    return lineOf(edit ? edit.wasEnd + Math.max(0, offset - edit.end) : offset);
  };
}
