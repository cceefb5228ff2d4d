import { cut, type Excerpt, type Span } from "../text/span";
import { linkCharacter, WIKI_CLOSE, WIKI_OPEN } from "./links";
import { BOLD_OPENING } from "./patterns";

/** Bold or italic words that open a line, as a title or a label does. */
export interface LeadIn {
  /** Inside the marks, with any stop or colon that stands there. */
  words: Excerpt;
  /** How far along the line it ends, with its marks and any stop or colon after them. */
  length: number;
  isBold: boolean;
  /** What ends it, inside its marks or after them. */
  stop: "." | ":" | undefined;
}

/** `**`, `_` or `<b><i>` */
const OPENING = /^(?:[*_]{1,3}(?=[^\s*_])|(?:<(?:b|strong|em|i)>){1,2})/i;
const BOLD = new RegExp(BOLD_OPENING, "i");
const MOST_IN_WORDS = 120;

/** Italics are so often only stress that they count with a colon, or with a stop and more after it. */
export function leadInOf(line: Excerpt): LeadIn | undefined {
  const { text } = line;
  const opening = OPENING.exec(text)?.[0];
  if (!opening) return undefined;
  const closing =
    opening === "**" ? opening : (opening.match(/<\w+>|./g) as string[]).reverse().join("").replaceAll("<", "</");
  const end = text.slice(0, MOST_IN_WORDS + opening.length + closing.length).indexOf(closing, opening.length + 1);
  if (end < 0) return undefined;
  const words = cut(line, opening.length, end);
  const after = /^(?: ?:|\.)?/.exec(text.slice(end + closing.length, end + closing.length + 2))?.[0] ?? "";
  const stop = /[.:]$/.exec(words.text + after)?.[0] as LeadIn["stop"];
  const [length, isBold] = [end + closing.length + after.length, BOLD.test(opening)];
  return isBold || stop === ":" || (stop && length < text.length) ? { words, length, isBold, stop } : undefined;
}

/** The words of a line that is no heading to markdown, but looks like one: all in bold, or `#Secrets`. */
export function looseHeadingOn(line: Excerpt): Excerpt | undefined {
  const marks = /^#{1,6}(?!#)/.exec(line.text)?.[0];
  if (marks) return cut(line, marks.length);
  const lead = leadInOf(line);
  return lead?.isBold && lead.length === line.text.length ? lead.words : undefined;
}

/** `**Door**`, `<b>Door</b>`, `“Door”` or `[[Door]]`, with the opening marks as a group. */
const WRAPPED = new RegExp(
  String.raw`^(?:([*_\x60]{1,3})[^*_\x60]+\1|(<(b|strong|em|i)>)[^<>]+</\3>|(["“'‘])[^"“”]+["”'’]|(${WIKI_OPEN})${linkCharacter("|")}+${WIKI_CLOSE})$`,
);

/** Without the emphasis, quotes or link round the whole of it, or a closing stop. */
export function unemphasised(text: Excerpt): Excerpt {
  const stopless = (part: Excerpt): Excerpt =>
    /[^.][.:]$/.test(part.text) ? cut(part, 0, part.text.length - 1) : part;
  const outer = stopless(text);
  const [, marks, tag, , quote, link] = WRAPPED.exec(outer.text) ?? [];
  const width = (marks ?? tag ?? quote ?? link)?.length;
  return width ? stopless(cut(outer, width, outer.text.length - width - Number(tag !== undefined))) : outer;
}

/** Whether bold or starred words start at an offset, as a further label on a line may. */
export function opensEmphasis(text: string, at: number): boolean {
  return text[at] === "*" || text.startsWith("<b>", at) || text.startsWith("<strong>", at);
}

/** Where the last such mark stands, or else -1. */
export function lastEmphasisIn(text: string): number {
  return Math.max(text.lastIndexOf("*"), text.lastIndexOf("</"));
}

/** `**`, `==`, a backtick, or a `_` that is not inside a word, but not the star of `2 * 3`. */
const EMPHASIS_MARKS = /\*+(?!(?<=\d ?\*) ?\d)|`|==|(?<![\p{L}\d])_+|_+(?![\p{L}\d])|<\/?(?:b|strong|em|i)>/gu;

export function emphasisMarksIn(text: string): string[] {
  return text.match(EMPHASIS_MARKS) ?? [];
}

/** `*(a remark)*` goes with its stars. */
export function withEmphasis({ start, end }: Span, { text, start: offset }: Excerpt): Span {
  const marks = /[*_=~]{0,3}$/.exec(text.slice(Math.max(0, start - offset - 3), start - offset))?.[0] ?? "";
  return text.startsWith(marks, end - offset)
    ? { start: start - marks.length, end: end + marks.length }
    : { start, end };
}

/** Without the marks of an emphasis that runs on past one of its ends. */
export function withoutLoneEmphasis(part: Excerpt): Excerpt {
  const [opening = "", closing = ""] = [/^[*_]*\s*/, /[*_]{0,3}$/].map((marks) => marks.exec(part.text)?.[0]);
  return part.text.split(/[*_]+/).length % 2 === 1
    ? part
    : cut(part, opening.length, part.text.length - closing.length);
}
