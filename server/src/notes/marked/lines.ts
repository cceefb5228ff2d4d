import { LIST_MARKER } from "../../syntax/patterns";
import { type Excerpt, excerpt, type Span } from "../../text/span";

/** Its span includes its line end. */
export interface QuotedLine extends Span {
  /** Its quote marks, indentation and list markers. */
  prefix: string;
  /** How many quote marks that has. */
  depth: number;
  body: Excerpt;
}

const LINE = new RegExp(String.raw`((?:[>\t \uFEFF]|${LIST_MARKER}(?=[ \t])){0,2000})([^\n]*)(?:\n|$)`, "g");

/** The text has plain spaces, and no lone CR. */
export function quotedLines(text: string, from: number): QuotedLine[] {
  const lines: QuotedLine[] = [];
  for (let start = from; start < text.length; start = LINE.lastIndex) {
    LINE.lastIndex = start;
    const [, prefix = "", body = ""] = LINE.exec(text) ?? [];
    const depth = prefix.split(">").length - 1;
    lines.push({ start, end: LINE.lastIndex, prefix, depth, body: excerpt(body.trimEnd(), start + prefix.length) });
  }
  return lines;
}

/** How much of a line's prefix its first `count` quote marks take. */
export function pastQuoteMarks({ prefix }: QuotedLine, count: number): number {
  return count === 0 ? 0 : prefix.split(">", count).join(">").length + 1;
}

/** Whether a list item starts outside its first `count` quote marks. */
export function opensItem(line: QuotedLine, count = Infinity): boolean {
  return /[^\s>]/.test(count > line.depth ? line.prefix : line.prefix.slice(0, pastQuoteMarks(line, count)));
}

/** `## Secrets` or `<h2>Secrets</h2>` */
const HEADING = /^(#{1,6})(?!#)\s*(.*)|<h([1-6])\b[^<>]*>(.*)/i;
const UNDERLINE = /^(?:(=+)|-+)$/;
/** A line that is all in bold. It ranks below any heading. */
const BOLD_LINE = /^(?:\*\*|__|<b>|<strong>)([^*_]{1,80})(?:\*\*|__|<\/b>|<\/strong>):?$/;
export const BOLD_LEVEL = 7;

/** Whatever looks like one. */
export function headingOn(
  { body }: QuotedLine,
  next: QuotedLine | undefined,
): { level: number; words: string } | undefined {
  const [, marks, words, level, inner] = HEADING.exec(body.text) ?? [];
  if (marks ?? level) return { level: marks?.length ?? Number(level), words: words ?? inner ?? "" };
  const underline = UNDERLINE.exec(next?.body.text ?? "");
  if (underline) return { level: underline[1] ? 1 : 2, words: body.text };
  const bold = BOLD_LINE.exec(body.text)?.[1];
  return bold ? { level: BOLD_LEVEL, words: bold } : undefined;
}
