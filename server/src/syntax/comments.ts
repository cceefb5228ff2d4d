import { type Change, movedSpan } from "../text/change";
import {
  applyEdits,
  countStartingBy,
  type Edit,
  insert,
  lastStartingBy,
  replace,
  type Span,
  touches,
} from "../text/span";
import { lineIn, type Text } from "../text/text";
import { findComments, type Hidden, type HoldsText } from "./comment-scanner";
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
  if (start <= was.settledAt || was.hidden.some((each) => touches(each, change))) return undefined;
  if (!isAmongWords(old, start, end) || !isAmongWords(text, start, end + by)) return undefined;
  const hidden = was.hidden.map((each) => ({
    ...each,
    ...movedSpan(each, change),
    ...(each.unclosed && { unclosed: { ...each.unclosed, ...movedSpan(each.unclosed, change) } }),
  }));
  return { ...was, visible: new Blanked(text, hidden), hidden };
}

/** What the scanner heeds past the start of a line. `lineIn` stops at a byte-order mark, which may hide more. */
const HEEDED = /%%|<!--|-->|```|~~~|\uFEFF/;

/** Whether a stretch lies within one line, past its prefix, and that line has nothing for the scanner. */
function isAmongWords(text: Text, start: number, end: number): boolean {
  const line = lineIn(text, start);
  const withBreak = text.slice(Math.max(0, line.start - 1), line.end);
  return end <= line.end && /\p{L}/u.test(text.slice(line.start, start)) && !HEEDED.test(withBreak);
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
    const near = this.hidden.slice(
      Math.max(0, countStartingBy(this.hidden, from) - 1),
      countStartingBy(this.hidden, to - 1),
    );
    const blanks = near
      .filter(({ end }) => end > from)
      .map(({ start, end, kept }) => {
        const [first, last] = [Math.max(start, from), Math.min(end, to)];
        const shown = kept.slice(Math.max(0, first - end + kept.length), Math.max(0, last - end + kept.length));
        return replace({ start: first - from, end: last - from }, shown.padStart(last - first));
      });
    return applyEdits(this.source.slice(from, to), blanks);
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
