import type { Excerpt, Span } from "./span";

/** A stretch of the old text that was replaced. Whatever stood at or after its end has moved by `by`. */
export interface Change extends Span {
  by: number;
}

/** The least change that turns one text into another. */
export function changeBetween(old: string, text: string): Change {
  const most = Math.min(old.length, text.length);
  const start = sharedLength(most, (from, to) => old.slice(from, to) === text.slice(from, to));
  const sameAtEnd = sharedLength(
    most - start,
    (from, to) => old.slice(-to, old.length - from) === text.slice(-to, text.length - from),
  );
  return { start, end: old.length - sameAtEnd, by: text.length - old.length };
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
