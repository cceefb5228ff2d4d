import { lineAt, matchesIn, type Span } from "../text/span";
import { type FenceSpan, type FenceWatcher, watchFences } from "./fence-watch";
import { readFrontMatter } from "./front-matter";
import { CODE_SPAN, LIST_MARKER } from "./patterns";

/** One or more comments, with the white space that goes when they do. */
export interface Hidden extends Span {
  /** What stands in its place: nothing, or the line break and quote marks of text that follows it on its line. */
  kept: string;
  /** The opening mark of a comment that is never closed. */
  unclosed?: Span & { closer: string };
  /** What they tell Wardwright, if any is one of ours. */
  directives?: Directive[];
}

/** `wardwright-ignore`, with any codes after it, or `wardwright: dormant`. */
export interface Directive {
  kind: "ignore" | "field";
  words: string;
  /** Only a prefix stands before it on its line. */
  opensLine: boolean;
}

const DIRECTIVE = /(?:%%|<!--)\s{0,9}wardwright(?:(-ignore)\b:?|:)([^%<>\r\n]{0,200}?)(?:%%|-->)/gi;
export const MOST_IN_DIRECTIVE = 600;

export function directiveComment(kind: Directive["kind"], words = ""): string {
  return `<!-- ${`${kind === "ignore" ? "wardwright-ignore" : "wardwright:"} ${words}`.trim()} -->`;
}

function withDirective(hidden: Hidden, { start, end }: Span, text: string): Hidden {
  const found = matchesIn(text.slice(start, Math.min(end, start + MOST_IN_DIRECTIVE)), DIRECTIVE);
  if (found.length === 0) return hidden;
  const opensLine = prefixBefore(text, start) !== undefined;
  const directives = found.map(([, ignores, words = ""]): Directive => ({
    kind: ignores ? "ignore" : "field",
    words,
    opensLine,
  }));
  return { ...hidden, directives };
}

/** Whether a fence with some words after its marks holds text. Any other is code, and has no comments. */
export type HoldsText = (fenceWords: string) => boolean;

/** Finds each `%%…%%` and `<!-- … -->`. */
export function findComments(text: string, holdsText: HoldsText): Hidden[] {
  const mayDirect = /wardwright/i.test(text);
  const hidden = new Scanner(text, holdsText).scan().map((comment) => {
    const whole = withSurroundings(comment, text);
    return mayDirect ? withDirective(whole, comment, text) : whole;
  });
  hidden.forEach((each, index) => (each.start = Math.max(each.start, hidden[index - 1]?.end ?? 0)));
  return hidden;
}

type Comment = Omit<Hidden, "kept">;

/** Quote marks, indentation and a list's marker: `> - `. */
const PREFIX = String.raw`[> \t\u00A0]{0,200}(?:${LIST_MARKER}[ \t][> \t]{0,40})?`;
const ONLY_PREFIX = new RegExp(`^${PREFIX}$`);
const IN_PREFIX = new Set("> \t\u00A0-*+.)0123456789");
const MOST_IN_PREFIX = 260;
/** A comment after the marks that close a fence. */
const AFTER_FENCE = /(```|~~~)[ \t]{0,200}(?:%%|<!--).*/g;
const CODE_SPANS = new RegExp(CODE_SPAN, "g");
/** How far from a mark the backticks round it are looked for. */
const CODE_REACH = 200;
const END_OF_QUOTE = /\r?\n(?![ \t]*>)/g;
const BLANK_LINE = /[\r\n][> \t]*\r?\n/g;

/** Goes from left to right, so that a comment may hold half a fence, and code may hold a comment's marks. */
class Scanner implements FenceWatcher {
  private readonly comments: Comment[] = [];
  /** Where each thing searched for was last found, which keeps many unclosed marks from costing a search each. */
  private readonly lastFound = new Map<string | RegExp, number>();
  /** How far it has got. */
  private at = 0;
  private readonly body: number;

  constructor(
    private readonly text: string,
    private readonly holdsText: HoldsText,
  ) {
    this.body = readFrontMatter(text).end;
  }

  scan(): Comment[] {
    const { text, body } = this;
    this.scanWithin(body);
    const lastMark = Math.max(text.lastIndexOf("%%"), text.lastIndexOf("<!--"));
    if (Math.min(this.next("```", body), this.next("~~~", body)) < lastMark)
      watchFences(
        text.slice(body).replace(AFTER_FENCE, (found, marks: string) => marks.padEnd(found.length)),
        body,
        this,
      );
    this.scanUpTo(Infinity, Infinity);
    return this.comments;
  }

  hides(offset: number): boolean {
    this.scanUpTo(offset, Infinity);
    return this.at > offset;
  }

  found({ start, end, words, isClosed }: FenceSpan): void {
    const last = lineAt(this.text, end);
    const inner = isClosed ? last.start + last.text.search(/[`~]/) : end;
    this.at = start;
    if (isClosed && !this.holdsText(words.replace(/%%|<!--/, " ").trim())) this.at = inner;
    else this.scanWithin(inner);
  }

  /** A comment that opens in a fence or in front matter must close there. */
  private scanWithin(limit: number): void {
    this.scanUpTo(limit, limit);
    this.at = limit;
  }

  /** Takes the comments that open before `end`, and close by `limit`. */
  private scanUpTo(end: number, limit: number): void {
    const { text } = this;
    for (let start; (start = Math.min(this.next("%%", this.at), this.next("<!--", this.at))) < end;)
      this.at = this.isLiteral(start) ? start + 2 : this.take(text[start] === "%" ? "%%" : "<!--", start, limit);
  }

  /** Whether a mark is escaped, or stands in code within its line. */
  private isLiteral(mark: number): boolean {
    const { text } = this;
    if (text[mark - 1] === "\\" && text[mark - 2] !== "\\") return true;
    if (this.next("`", mark) >= mark + CODE_REACH) return false;
    const from = Math.max(0, mark - CODE_REACH);
    const line = lineAt(text.slice(from, mark + CODE_REACH), mark - from);
    const at = mark - from - line.start;
    return [...line.text.matchAll(CODE_SPANS)].some(({ 0: code, index }) => index < at && at < index + code.length);
  }

  /** Records the comment that a mark opens, if it opens one, and says where to go on. */
  private take(mark: string, start: number, limit: number): number {
    const opened = start + mark.length;
    const closer = mark === "%%" ? mark : "-->";
    const end = this.next(closer, start + 2) + closer.length;
    const prefix = prefixBefore(this.text, start);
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
    if (last && afterSpaces(this.text, last.end, comment.start) === comment.start)
      [last.end, last.unclosed] = [comment.end, comment.unclosed];
    else this.comments.push(comment);
    return comment.end;
  }

  private next(sought: string | RegExp, from: number): number {
    let at = this.lastFound.get(sought) ?? -1;
    if (at >= from) return at;
    if (typeof sought === "string") at = this.text.indexOf(sought, from);
    else {
      sought.lastIndex = from;
      at = sought.exec(this.text)?.index ?? -1;
    }
    this.lastFound.set(sought, at < 0 ? Infinity : at);
    return at < 0 ? Infinity : at;
  }
}

function afterSpaces(text: string, from: number, limit: number): number {
  let at = from;
  while (at < limit && (text[at] === " " || text[at] === "\t")) at++;
  return at;
}

/** The line break and prefix before an offset, if nothing else stands before it on its line. */
function prefixBefore(text: string, offset: number): string | undefined {
  let start = offset;
  while (start > offset - MOST_IN_PREFIX && IN_PREFIX.has(text.charAt(start - 1))) start--;
  const isAtTop = start === 0 || (start === 1 && text[0] === "\uFEFF");
  if (!isAtTop && text[start - 1] !== "\n" && text[start - 1] !== "\r") return undefined;
  if (start < offset && !ONLY_PREFIX.test(text.slice(start, offset))) return undefined;
  return text.slice(isAtTop ? start : start - (text.startsWith("\r\n", start - 2) ? 2 : 1), offset);
}

/** Spaces at the start of a line would make it code, and an empty line would end its table. So those go too. */
function withSurroundings({ start, end: closed, unclosed }: Comment, text: string): Hidden {
  const end = afterSpaces(text, closed, closed + 200);
  const endsLine = end === text.length || "\r\n".includes(text.charAt(end));
  const lead = prefixBefore(text, start);
  if (lead !== undefined) {
    const kept = endsLine ? "" : /^[\r\n]/.test(lead) ? lead : `\n${lead}`;
    return { start: start - lead.length, end, kept, unclosed };
  }
  if (!endsLine) return { start, end: closed, kept: "", unclosed };
  const head = text.slice(Math.max(0, start - 200), start);
  return { start: start - (head.length - head.trimEnd().length), end, kept: "", unclosed };
}
