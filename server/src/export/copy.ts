import type { NoteAnalysis } from "../analysis/findings";
import type { Note } from "../analysis/note";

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
