import { type Edit, excerpt, type Excerpt, matchesIn, replace, type Span } from "../text/span";
import type { Branch } from "./nodes";
import { LIST_MARKER } from "./patterns";

// The quote marks, indentation and list markers that lines start with.

const OPENING_PREFIX = new RegExp(String.raw`^[>\s]*(?:${LIST_MARKER}\s+(?:>[>\s]*)?)?`);
const ONLY_PREFIX = new RegExp(String.raw`^(?:[>\t \uFEFF]|${LIST_MARKER}(?=[ \t]))*$`);
/** Any longer gap or prefix is taken to hold something. */
const MOST_IN_GAP = 200;

/** The `> - ` of `> - a`. */
export function prefixOf(line: Excerpt): string {
  return OPENING_PREFIX.exec(line.text)?.[0] ?? "";
}

/** What a new line needs in front of it to stay inside the same quotes and list item as `prefix`. */
export function continuation(prefix: string): string {
  return prefix.replace(/[^>\s]/g, " ");
}

/** A prefix without the indentation after its quote marks. */
export function unindented(prefix: string): string {
  return prefix.replace(/(?<=^|> )\s+$/, "");
}

/** The quote marks and indentation of the first line with words after an offset. */
export function indentationBelow(text: string, offset: number): string | undefined {
  return /^[> \t]*(?=[^\s>])/m.exec(text.slice(offset))?.[0];
}

/** Undefined if anything but a prefix stands before an offset on its line. */
function prefixBefore(text: string, offset: number): string | undefined {
  const from = Math.max(0, offset - MOST_IN_GAP);
  const before = text.slice(from, offset);
  const prefix = before.slice(before.lastIndexOf("\n") + 1);
  return (from === 0 || prefix.length < before.length) && ONLY_PREFIX.test(prefix) ? prefix : undefined;
}

export function startsLine(text: string, offset: number): boolean {
  return prefixBefore(text, offset) !== undefined;
}

/** A span with its prefix and its line end, if its lines hold nothing else. */
export function withOwnLines(text: string, { start, end }: Span): Span {
  const prefix = prefixBefore(text, start);
  const tail = /^[ \t]*\r?\n/.exec(text.slice(end, end + MOST_IN_GAP))?.[0];
  if (prefix === undefined) return { start, end };
  const next = prefixBefore(text, end);
  if (next !== undefined && end - next.length > start) return { start: start - prefix.length, end: end - next.length };
  return tail === undefined ? { start, end } : { start: start - prefix.length, end: end + tail.length };
}

/** Whether only white space and quote marks stand between two offsets. */
export function isBlankBetween(text: string, start: number, end: number): boolean {
  return end - start < MOST_IN_GAP && /^[\s>]*$/.test(text.slice(start, end));
}

/** Whether a blank line stands between two offsets. */
export function hasBlankLine(text: string, start: number, end: number): boolean {
  return /\n[> \t]*\r?\n/.test(text.slice(start, end));
}

/** How many quote marks stand before an offset on its line. */
export function quoteMarksBefore(text: string, offset: number): number {
  const line = /[^\n]*$/.exec(text.slice(Math.max(0, offset - MOST_IN_GAP), offset))?.[0] ?? "";
  return line.split(">").length - 1;
}

/** Up to some quote marks at the start of a line, with any list markers among them. */
function quoteMarks(least: number, most: number): string {
  return String.raw`(?:(?:[\t \uFEFF]|${LIST_MARKER}(?=[ \t])){0,${MOST_IN_GAP}}>){${least},${most}}`;
}

/** The edits that take the lines in a span out of `depth` quotes. */
export function withoutQuotes(text: string, { start, end }: Span, depth: number): Edit[] {
  if (depth === 0) return [];
  const from = Math.max(0, start - 1);
  return matchesIn(
    text.slice(from, end),
    new RegExp(String.raw`(?<=\n${from === start ? "|^" : ""})${quoteMarks(1, depth)}`, "g"),
  ).map(({ 0: marks, index }) => replace(excerpt(marks, from + index), ""));
}

/** Where the first line of a quote starts that only runs on from the one above, and lacks its marks. */
export function runOnLineIn(text: string, { start, end, quoteDepth }: Branch): number | undefined {
  const at = text.slice(start, end).search(new RegExp(String.raw`\n(?!${quoteMarks(quoteDepth, quoteDepth)})`));
  return at < 0 ? undefined : start + at + 1;
}

/** Some typed text for a message, without its quote marks and indentation. */
export function withoutPrefixes(text: string): string {
  return text.replace(/^[ \t>]+/gm, "");
}
