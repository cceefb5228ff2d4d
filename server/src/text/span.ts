/** A stretch of a note, in UTF-16 offsets. */
export interface Span {
  start: number;
  end: number;
}

/** An offset beyond any note. A span never ends at `Infinity`, since V8 would then keep every offset as a boxed fraction. */
export const PAST_END = 1e9;

export const WHOLE: Span = { start: 0, end: PAST_END };

/** Text that knows where it stands. Offsets within it hold only if `text` is as long as the span, as `excerpt` makes it. */
export interface Excerpt extends Span {
  text: string;
}

/** Replaces the span with `text`. */
export interface Edit extends Span {
  text: string;
}

export function excerpt(text: string, start = 0): Excerpt {
  return { text, start, end: start + text.length };
}

/** Part of an excerpt without its outer white space. `from` and `to` count from the excerpt's start. */
export function cut(whole: Excerpt, from = 0, to = whole.text.length): Excerpt {
  const text = whole.text.slice(from, to).trimEnd();
  const trimmed = text.trimStart();
  return excerpt(trimmed, whole.start + from + text.length - trimmed.length);
}

/** What `matchAll` finds with a global pattern that is never empty, without the copy of the pattern that it makes. */
export function matchesIn(text: string, pattern: RegExp): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  pattern.lastIndex = 0;
  for (let match; (match = pattern.exec(text));) matches.push(match);
  return matches;
}

export function replace(span: Span, text: string): Edit {
  return { start: span.start, end: span.end, text };
}

export function insert(offset: number, text: string): Edit {
  return { start: offset, end: offset, text };
}

/** Both ends count, as they do for a cursor. */
export function touches(span: Span, other: Span | number): boolean {
  if (typeof other === "number") return span.start <= other && other <= span.end;
  return span.start <= other.end && other.start <= span.end;
}

export function applyEdits(text: string, edits: readonly Edit[]): string {
  let result = "";
  let done = 0;
  for (const edit of edits.toSorted((a, b) => a.start - b.start)) {
    result += text.slice(done, edit.start) + edit.text;
    done = edit.end;
  }
  return result + text.slice(done);
}

/** The same excerpt with spaces for some spans within it, which are apart. */
export function blanked(whole: Excerpt, spans: readonly Span[]): Excerpt {
  if (spans.length === 0) return whole;
  const edits = spans.map((span) => replace(span, " ".repeat(span.end - span.start)));
  return excerpt(editedText(whole, edits), whole.start);
}

/** The text of an excerpt after some edits within it. */
export function editedText(whole: Excerpt, edits: readonly Edit[]): string {
  return applyEdits(
    whole.text,
    edits.map(({ start, end, text }) => ({ start: start - whole.start, end: end - whole.start, text })),
  );
}

/** In order. Of those that overlap, the first grows to cover the rest. */
export function merged(edits: readonly Edit[]): Edit[] {
  const result: Edit[] = [];
  for (const edit of edits.toSorted((a, b) => a.start - b.start)) {
    const last = result.at(-1);
    if (last && edit.start < last.end) last.end = Math.max(last.end, edit.end);
    else result.push({ ...edit });
  }
  return result;
}

/** Those of some spans, in order and apart, that share some text with another. */
export function overlapping<T extends Span>(spans: readonly T[], { start, end }: Span): T[] {
  const first = countStartingBy(spans, start) - Number(isInAny(spans, start));
  return spans.slice(first, countStartingBy(spans, end - 1));
}

/** The parts of some edits, in order and apart, that lie in a span. */
export function editsWithin(span: Span, edits: readonly Edit[]): Edit[] {
  return overlapping(edits, span)
    .map((edit) => ({ ...edit, start: Math.max(span.start, edit.start), end: Math.min(span.end, edit.end) }))
    .filter(({ start, end }) => start < end);
}

/** Of some spans in order, those that overlap none that was kept before them. */
export function withoutOverlaps<T extends Span>(spans: readonly T[]): T[] {
  let free = 0;
  return spans.filter(({ start, end }) => {
    if (start < free) return false;
    free = end;
    return true;
  });
}

/** Finds the last of some spans, in order, that holds an offset. The offsets that it is given must not fall. */
export function innermostAmong<T extends Span>(spans: readonly T[]): (offset: number) => T | undefined {
  const open: T[] = [];
  let next = 0;
  return (offset) => {
    while ((spans[next]?.start ?? Infinity) <= offset) open.push(spans[next++] as T);
    while ((open.at(-1)?.end ?? Infinity) <= offset) open.pop();
    return open.at(-1);
  };
}

/** The line around an offset, without its line end or the note's byte-order mark. */
export function lineAt(text: string, offset: number): Excerpt {
  let start = offset;
  while (start > 0 && !"\r\n\uFEFF".includes(text.charAt(start - 1))) start--;
  let end = offset;
  while (end < text.length && !"\r\n".includes(text.charAt(end))) end++;
  return excerpt(text.slice(start, end), start);
}

export function lineEndOf(text: string): string {
  return /\r\n?|\n/.exec(text)?.[0] ?? "\n";
}

/** The last of some spans, in order, that starts at or before the offset. */
export function lastStartingBy<T extends Pick<Span, "start">>(spans: readonly T[], offset: number): T | undefined {
  return spans[countStartingBy(spans, offset) - 1];
}

/** Whether one of some spans, in order and apart, covers an offset. */
export function isInAny(spans: readonly Span[], offset: number): boolean {
  return offset < (lastStartingBy(spans, offset)?.end ?? 0);
}

/** Whether any of some spans, in order, starts within another. */
export function holds(among: readonly Span[], { start, end }: Span): boolean {
  return countStartingBy(among, end - 1) > countStartingBy(among, start - 1);
}

/** How many of some spans, in order, start at or before the offset. */
export function countStartingBy(spans: readonly Pick<Span, "start">[], offset: number): number {
  return countUpTo(offset, spans.length, (index) => (spans[index] as Span).start);
}

/** How many of some rising numbers are no more than `most`. */
export function countUpTo(most: number, length: number, numberAt: (index: number) => number): number {
  let low = 0;
  let high = length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (numberAt(middle) <= most) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Turns offsets into line numbers, from 0. */
export function lineCounter(text: string): (offset: number) => number {
  let starts: number[] | undefined;
  return (offset) => {
    const known = (starts ??= lineStartsIn(text));
    return countUpTo(offset, known.length, (index) => known[index] as number) - 1;
  };
}

export function lineStartsIn(text: string): number[] {
  const starts = [0];
  for (const lineEnd = /\r\n?|\n/g; lineEnd.test(text);) starts.push(lineEnd.lastIndex);
  return starts;
}

export function inOrder(a: Span, b: Span): number {
  return a.start - b.start || a.end - b.end;
}
