import MarkdownIt, { type MarkdownIt as Markdown, type StateBlock, type Token } from "markdown-it";
import { boundLookAhead } from "./look-ahead";

/** A no-break space, a thin space and the like. */
const UNUSUAL_SPACE = /[\u00A0\u2000-\u200A\u202F\u205F\u3000]/g;

/** No-break and typographic spaces become spaces, and a lone CR becomes LF. Length is kept. */
export function plainSpaces(text: string): string {
  const spaced = text.replace(UNUSUAL_SPACE, " ");
  return text.includes("\r") ? spaced.replace(/\r(?!\n)/g, "\n") : spaced;
}

/** markdown-it's block rules, less those that we have our own for. Link definitions read as paragraphs. */
export function blockRules(): Markdown {
  return new MarkdownIt().disable(["reference", "table", "html_block"]).use(boundLookAhead);
}

/** A state for those rules that keeps offsets, and makes no tokens. Its text has plain spaces. */
export abstract class LineState extends new MarkdownIt().block.State {
  readonly lineStarts: number[];
  private readonly scratch = new this.Token("", "", 0);
  private isInFence = false;

  /** Marks the lines itself, because markdown-it would have line ends rewritten first, which moves offsets. */
  constructor(source: string, markdown: Markdown, isStartOfNote: boolean) {
    super("", markdown, {}, []);
    this.src = source;
    for (const marks of [this.bMarks, this.eMarks, this.tShift, this.sCount, this.bsCount]) marks.pop();
    for (let start = isStartOfNote && source.startsWith("\uFEFF") ? 1 : 0; start < source.length;) {
      const feed = source.indexOf("\n", start);
      const end = feed < 0 ? source.length : feed;
      this.markLine(start, source.charCodeAt(end - 1) === 13 ? end - 1 : end);
      start = end + 1;
    }
    this.lineMax = this.bMarks.length;
    this.markLine(source.length, source.length);
    this.lineStarts = this.bMarks.slice();
  }

  private markLine(start: number, end: number): void {
    let at = start;
    let columns = 0;
    for (; at < end; at++) {
      const code = this.src.charCodeAt(at);
      if (code === 32) columns++;
      else if (code === 9) columns += 4 - (columns % 4);
      else break;
    }
    this.bMarks.push(start);
    this.eMarks.push(end);
    this.tShift.push(at - start);
    this.sCount.push(columns);
    this.bsCount.push(0);
  }

  override push(type: string, tag: string, nesting: -1 | 0 | 1): Token {
    this.level += nesting;
    this.isInFence = type === "fence";
    if (!this.isInFence) this.onToken(type, tag, nesting > 0);
    return this.scratch;
  }

  /** The rule for a fence asks for its lines last, and so tells where they end. */
  override getLines(begin: number, end: number): string {
    if (!this.isInFence) return "";
    this.isInFence = false;
    this.onFence(begin - 1, end, end < this.line);
    return "";
  }

  protected abstract onToken(type: string, tag: string, isOpening: boolean): void;

  /** `bodyEnd` is its closing line, or else the first line after it. */
  protected abstract onFence(opening: number, bodyEnd: number, isClosed: boolean): void;

  /** Only while a leaf is being read does this stand past the marks of the quotes and lists round it. */
  textStart(line: number): number {
    return (this.bMarks[line] as number) + (this.tShift[line] as number);
  }

  lineEnd(line: number): number {
    return this.eMarks[line] as number;
  }

  textOf(line: number): string {
    return this.src.slice(this.textStart(line), this.eMarks[line]);
  }

  firstCode(line: number): number {
    return this.src.charCodeAt(this.textStart(line));
  }

  /** Whether a line has text, and stands as far in as the list item that is being read. */
  isInside(line: number): boolean {
    return !this.isEmpty(line) && (this.sCount[line] as number) >= this.blkIndent;
  }

  isIndented(line: number): boolean {
    return (this.sCount[line] as number) - this.blkIndent >= 4;
  }

  /** Whether a line starts a block that ends one of some kind above it. */
  interrupts(kind: "paragraph" | "blockquote", line: number, end: number): boolean {
    const { parentType } = this;
    this.parentType = kind === "paragraph" ? kind : "table";
    const isEnded = this.md.block.ruler.getRules(kind).some((rule) => rule(this as StateBlock, line, end, true));
    this.parentType = parentType;
    return isEnded;
  }
}
