import type { Nouns } from "../notes/nouns";
import { lineAt, type Span } from "../text/span";
import { readFrontMatter } from "./front-matter";
import { CODE_SPAN, LIST_MARKER } from "./patterns";

/** One or more comments, with the white space that goes when they do. */
export interface Hidden extends Span {
  /** What stands in its place: nothing, or the line break and quote marks of text that follows it on its line. */
  kept: string;
  /** The opening mark of a comment that is never closed. */
  unclosed?: Span & { closer: string };
}

/** Finds each `%%…%%` and `<!-- … -->`. */
export function findComments(text: string, nouns: Nouns): Hidden[] {
  const hidden = new Scanner(text, nouns).scan().map((comment) => withSurroundings(comment, text));
  hidden.forEach((each, index) => (each.start = Math.max(each.start, hidden[index - 1]?.end ?? 0)));
  return hidden;
}

type Comment = Omit<Hidden, "kept">;

/** Quote marks, indentation and a list's marker: `> - `. */
const PREFIX = String.raw`[> \t\u00A0]{0,200}(?:${LIST_MARKER}[ \t][> \t]{0,40})?`;
const ENDS_IN_PREFIX = new RegExp(String.raw`(?:^\uFEFF?|\r\n?|\n)(${PREFIX})$`);
/** `~~~trap Door`, as its marks and its words. */
const FENCE_OPENING = /(`{3,}(?!.*`)|~{3,})(.*)/y;
const CODE_SPANS = new RegExp(CODE_SPAN, "g");
/** How far from a mark the backticks round it are looked for. */
const CODE_REACH = 200;
const END_OF_QUOTE = /\r?\n(?![ \t]*>)/g;
const BLANK_LINE = /[\r\n][> \t]*\r?\n/g;

/** Goes from left to right, so that a comment may hold half a fence, and code may hold a comment's marks. */
class Scanner {
  private readonly comments: Comment[] = [];
  /** Where each thing searched for was last found, which keeps many unclosed marks from costing a search each. */
  private readonly found = new Map<string | RegExp, number>();
  private readonly lastMark: number;

  constructor(
    private readonly text: string,
    private readonly nouns: Nouns,
  ) {
    this.lastMark = Math.max(text.lastIndexOf("%%"), text.lastIndexOf("<!--"));
  }

  scan(): Comment[] {
    const body = this.scanUpTo(0, readFrontMatter(this.text).end, false);
    this.scanUpTo(body, Infinity, true);
    return this.comments;
  }

  /** A comment that opens in a fence or in front matter must close there. */
  private scanUpTo(from: number, limit: number, hasFences: boolean): number {
    const last = Math.min(limit, this.lastMark + 1);
    for (let at = from; ;) {
      const start = Math.min(this.next("%%", at), this.next("<!--", at));
      const fence = hasFences ? Math.min(this.next("```", at), this.next("~~~", at)) : Infinity;
      if (Math.min(start, fence) >= last) return limit;
      if (fence < start) at = this.pastFence(fence);
      else
        at = isLiteral(this.text, start)
          ? start + 2
          : this.take(this.text[start] === "%" ? "%%" : "<!--", start, limit);
    }
  }

  private pastFence(start: number): number {
    const { text } = this;
    FENCE_OPENING.lastIndex = start;
    const prefix = prefixBefore(text, start)?.[1];
    const [whole, marks, words = ""] = (prefix === undefined ? undefined : FENCE_OPENING.exec(text)) ?? [];
    if (prefix === undefined || !whole || !marks) return start + "```".length;
    const { end, isClosed } = fenceEnd(text, start + whole.length, prefix, marks);
    const isCode = isClosed && !this.nouns.holdsAdventureText(words.replace(/%%|<!--/, " ").trim());
    return isCode ? end : this.scanUpTo(start + marks.length, end, false);
  }

  /** Records the comment that a mark opens, if it opens one, and says where to go on. */
  private take(mark: string, start: number, limit: number): number {
    const opened = start + mark.length;
    const closer = mark === "%%" ? mark : "-->";
    const end = this.next(closer, start + 2) + closer.length;
    const prefix = prefixBefore(this.text, start)?.[1];
    if (end < Infinity && end <= limit && (prefix !== undefined || this.reaches(mark, start, end)))
      return this.record({ start, end });
    if (prefix === undefined || limit < Infinity) return opened;
    const stop = prefix.includes(">") ? this.next(END_OF_QUOTE, opened) : Infinity;
    return this.record({ start, end: Math.min(stop, this.text.length), unclosed: { start, end: opened, closer } });
  }

  /** In the middle of a line, `d%%` and a stray `<!--` open no comment that runs past their paragraph. */
  private reaches(mark: string, start: number, end: number): boolean {
    if (end <= this.next(BLANK_LINE, start)) return true;
    return mark === "%%"
      ? !/(?:\d|\bd)$/i.test(this.text.slice(Math.max(0, start - 2), start))
      : end <= this.next(mark, start + 1);
  }

  /** Comments with only spaces between them count as one. */
  private record(comment: Comment): number {
    const last = this.comments.at(-1);
    if (last && /^[ \t]*$/.test(this.text.slice(last.end, comment.start)))
      Object.assign(last, comment, { start: last.start });
    else this.comments.push(comment);
    return comment.end;
  }

  private next(sought: string | RegExp, from: number): number {
    let at = this.found.get(sought) ?? -1;
    if (at >= from) return at;
    if (typeof sought === "string") at = this.text.indexOf(sought, from);
    else {
      sought.lastIndex = from;
      at = sought.exec(this.text)?.index ?? -1;
    }
    this.found.set(sought, at < 0 ? Infinity : at);
    return at < 0 ? Infinity : at;
  }
}

/** Whether a mark is escaped, or stands in code within its line. */
function isLiteral(text: string, mark: number): boolean {
  const from = Math.max(0, mark - CODE_REACH);
  const line = lineAt(text.slice(from, mark + CODE_REACH), mark - from);
  const at = mark - from - line.start;
  if (line.text[at - 1] === "\\" && line.text[at - 2] !== "\\") return true;
  const holdsMark = ({ 0: code, index }: RegExpExecArray): boolean => index < at && at < index + code.length;
  return line.text.includes("`") && [...line.text.matchAll(CODE_SPANS)].some(holdsMark);
}

/** A line break and the line after it, as its `> ` and the rest. */
const NEXT_LINE = /(?:\r\n?|\n)([> \t\u00A0]*)([^\r\n]*)/y;
/** `~~~`, alone or before a comment. */
const FENCE_CLOSING = /^(?:`+|~+)\s*(?:$|%%|<!--)/;

/** A fence ends at its closing marks, or with the quote or list item that holds it. */
function fenceEnd(text: string, from: number, prefix: string, marks: string): { end: number; isClosed: boolean } {
  const depth = prefix.split(">").length;
  const indent = depth === 1 && prefix.trim() !== "" ? prefix.length : 0;
  for (let end = (NEXT_LINE.lastIndex = from); ; end = NEXT_LINE.lastIndex) {
    const [, lead, rest = ""] = NEXT_LINE.exec(text) ?? [];
    if (lead === undefined || (depth > 1 && lead.split(">").length < depth) || (rest !== "" && lead.length < indent))
      return { end, isClosed: false };
    if (rest.startsWith(marks) && FENCE_CLOSING.test(rest)) return { end: NEXT_LINE.lastIndex, isClosed: true };
  }
}

/** The line break and prefix before an offset, if nothing else stands before it on its line. */
function prefixBefore(text: string, offset: number): RegExpExecArray | null {
  const from = Math.max(0, offset - 260);
  return ENDS_IN_PREFIX.exec((from > 0 ? "…" : "") + text.slice(from, offset));
}

/** Spaces at the start of a line would make it code, and an empty line would end its table. So those go too. */
function withSurroundings(comment: Comment, text: string): Hidden {
  const end = comment.end + text.slice(comment.end, comment.end + 200).search(/[^ \t]|$/);
  const endsLine = end === text.length || "\r\n".includes(text.charAt(end));
  const before = prefixBefore(text, comment.start);
  if (before) {
    const lead = before[0].replace(/^\uFEFF/, "");
    const kept = endsLine ? "" : /^[\r\n]/.test(lead) ? lead : `\n${lead}`;
    return { ...comment, start: comment.start - lead.length, end, kept };
  }
  if (!endsLine) return { ...comment, kept: "" };
  const head = text.slice(Math.max(0, comment.start - 200), comment.start);
  return { ...comment, start: comment.start - (head.length - head.trimEnd().length), end, kept: "" };
}
