import { Draft, type Untouched } from "./draft";
import { type Edit, type Excerpt, lastStartingBy, lineCounter, type Span } from "./span";
import type { Text } from "./text";

/** A stretch of the old text that was replaced. Whatever stood at or after its end has moved by `by`. */
export interface Change extends Span {
  by: number;
}

/** A change that turns one text into another. A draft knows it, and other texts are compared. */
export function changeBetween(old: Text, text: Text): Change {
  const known = old instanceof Draft && text instanceof Draft ? text.untouchedSince(old) : undefined;
  const { head, tail } = known ?? sharedEnds(old.toString(), text.toString());
  return { start: head, end: old.length - tail, by: text.length - old.length };
}

function sharedEnds(old: string, text: string): Untouched {
  const most = Math.min(old.length, text.length);
  const head = sharedLength(most, (from, to) => old.slice(from, to) === text.slice(from, to));
  const tail = sharedLength(
    most - head,
    (from, to) => old.slice(-to, old.length - from) === text.slice(-to, text.length - from),
  );
  return { head, tail };
}

/** How far two texts agree, comparing ever shorter stretches, which is far quicker than a character at a time. */
function sharedLength(most: number, agree: (from: number, to: number) => boolean): number {
  let length = 0;
  for (let step = 4096; step >= 1; step /= 8)
    while (length + step <= most && agree(length, length + step)) length += step;
  return length;
}

export function movedOffset(offset: number, { end, by }: Change): number {
  return offset >= end ? offset + by : offset;
}

/** One that starts at the line break before the change's end moves too. */
export function movedSpan({ start, end }: Span, change: Change): Span {
  const by = end >= change.end ? change.by : 0;
  return { start: start + by, end: end + by };
}

export function movedExcerpt({ text, start, end }: Excerpt, change: Change): Excerpt {
  return { text, start: movedOffset(start, change), end: movedOffset(end, change) };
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
