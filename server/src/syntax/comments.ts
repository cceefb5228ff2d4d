import type { Change } from "../text/change";
import {
  applyEdits,
  countStartingBy,
  type Edit,
  insert,
  lastStartingBy,
  lineAt,
  replace,
  type Span,
  touches,
} from "../text/span";
import type { Text } from "../text/text";
import { findComments, type Hidden, type HoldsText, MOST_IN_DIRECTIVE } from "./comment-scanner";
import { readFrontMatter } from "./front-matter";

// Everything that reads, fixes or prints a note sees past its comments.

export interface Uncommented {
  /** The note with spaces for its comments, so that offsets hold. A line that was only a comment is no line in it. */
  visible: Text;
  hidden: readonly Hidden[];
}

export interface Comments extends Uncommented {
  /** Where its front matter stops bearing on its comments. Undefined if it has no mark that could open one. */
  settledAt: number | undefined;
}

function hasOpeningMark(text: string): boolean {
  return text.includes("%%") || text.includes("<!--");
}

export function commentsOf(source: Text, holdsText: HoldsText): Comments {
  const text = source.toString();
  if (!hasOpeningMark(text)) return { visible: source, hidden: [], settledAt: undefined };
  const hidden = findComments(text, holdsText);
  return { visible: new Blanked(source, hidden), hidden, settledAt: readFrontMatter(text).settledAt };
}

/** The comments of an edited note without a scan, or undefined where the edit may have changed them. */
export function movedComments(was: Comments, old: Text, text: Text, change: Change): Comments | undefined {
  const { start, end, by } = change;
  if (was.settledAt === undefined) {
    const near = text.slice(Math.max(0, start - "<!--".length), end + by + "<!--".length);
    return hasOpeningMark(near) ? undefined : { ...was, visible: text };
  }
  const above = countStartingBy(was.hidden, end);
  const around = was.hidden[above - 1];
  const isInside = around !== undefined && touches(around, change);
  if (start <= was.settledAt || (isInside && !staysPlain(around, change, text))) return undefined;
  if (!isAmongWords(old, start, end) || !isAmongWords(text, start, end + by)) return undefined;
  const hidden = was.hidden.map((each, index) => (index < above ? each : movedHidden(each, by)));
  if (isInside) hidden[above - 1] = { ...around, end: around.end + by };
  return { ...was, visible: new Blanked(text, hidden), hidden };
}

/** The change is well inside a comment that says nothing to Wardwright, before or after it. */
function staysPlain({ start, end, kept, directives }: Hidden, change: Change, text: Text): boolean {
  const opening = text.slice(start, Math.min(end + change.by, start + SCANNER_REACH));
  return !directives && start < change.start && change.end < end - kept.length && !/wardwright/i.test(opening);
}

function movedHidden({ start, end, kept, unclosed, directives }: Hidden, by: number): Hidden {
  return {
    start: start + by,
    end: end + by,
    kept,
    unclosed: unclosed && { ...unclosed, start: unclosed.start + by, end: unclosed.end + by },
    directives,
  };
}

/** How far from a comment's mark the scanner looks for backticks, or for the words of a directive. */
const SCANNER_REACH = 2 * MOST_IN_DIRECTIVE;
/** Any of these could be part of a comment's mark, or escape one. */
const OF_MARKS = /[%<>\\]|[!-]-/;
/** A letter, and then nothing that could end a comment. */
const FOLLOWS_LETTER = /\p{L}[^%<>]*$/u;
/** `lineAt` stops at a byte-order mark, which may hide more of the line. */
const FENCE_OR_UNSEEN = /```|~~~|\uFEFF/;

/** Whether a stretch lies among words on one line, where nothing that is typed bears on any comment. */
function isAmongWords(text: Text, start: number, end: number): boolean {
  const top = Math.max(0, start - SCANNER_REACH);
  const near = text.slice(top, end + SCANNER_REACH);
  const [from, to] = [start - top, end - top];
  const line = lineAt(near, from);
  if (to > line.end || FENCE_OR_UNSEEN.test(near.slice(Math.max(0, line.start - 1), line.end))) return false;
  if (!FOLLOWS_LETTER.test(near.slice(Math.max(line.start, from - 40), from))) return false;
  // The `d` or the digit of `d%%` keeps it from opening a comment, and so do backticks round it.
  const mayBeCode = line.text.includes("`") && /%%|<!--/.test(line.text);
  return !mayBeCode && !OF_MARKS.test(near.slice(from - 1, to + 1)) && !/^.?%%/.test(near.slice(to));
}

/** A text with spaces for its comments. */
class Blanked implements Text {
  readonly length: number;
  private joined: string | undefined;

  constructor(
    private readonly source: Text,
    private readonly hidden: readonly Hidden[],
  ) {
    this.length = source.length;
  }

  slice(from: number, to = this.length): string {
    if (this.joined !== undefined) return this.joined.slice(from, to);
    const { hidden } = this;
    const source = this.source.slice(from, to);
    const pieces: string[] = [];
    // Comments that follow each other share one run of spaces, which goes from `done` to `blank`.
    let [done, blank] = [0, 0];
    const add = (text: string, end: number): void => {
      pieces.push(" ".repeat(blank - done), text);
      done = blank = end;
    };
    for (let index = Math.max(0, countStartingBy(hidden, from) - 1); (hidden[index]?.start ?? to) < to; index++) {
      const { start, end, kept } = hidden[index] as Hidden;
      const [first, last] = [Math.max(start - from, 0), Math.min(end - from, source.length)];
      if (last <= first) continue;
      if (first > blank) add(source.slice(blank, first), first);
      const keptAt = end - from - kept.length;
      const shown = kept && kept.slice(Math.max(0, first - keptAt), Math.max(0, last - keptAt));
      blank = last - shown.length;
      if (shown) add(shown, last);
    }
    add(source.slice(blank), source.length);
    return pieces.join("");
  }

  toString(): string {
    return (this.joined ??= this.slice(0));
  }
}

/** The text to print. Its lines are those of `visible`. */
export function withoutComments({ visible, hidden }: Uncommented): string {
  return applyEdits(
    visible.toString(),
    hidden.map((each) => replace(each, each.kept)),
  );
}

export function isInComment({ hidden }: Uncommented, offset: number): boolean {
  const nearest = lastStartingBy(hidden, offset - 1);
  return nearest !== undefined && (offset < nearest.end || (offset === nearest.end && nearest.unclosed !== undefined));
}

/** The same edits, cut so that they leave every comment as it is. */
export function sparingComments(note: Uncommented, edits: readonly Edit[]): Edit[] {
  return note.hidden.length === 0 ? [...edits] : edits.flatMap((edit) => sparing(note, edit));
}

function sparing(note: Uncommented, edit: Edit): Edit[] {
  const pieces: Span[] = [];
  let end = edit.end;
  let inside = lastStartingBy(note.hidden, end - 1);
  for (; inside && inside.end > edit.start; inside = lastStartingBy(note.hidden, inside.start - 1)) {
    if (inside.end < end) pieces.unshift({ start: inside.end, end });
    end = inside.start;
  }
  if (edit.start < end) pieces.unshift({ start: edit.start, end });
  if (pieces.length > 0) return pieces.map((piece, index) => replace(piece, index === 0 ? edit.text : ""));
  return [insert(inside && isInComment(note, end) ? inside.start : end, edit.text)];
}
