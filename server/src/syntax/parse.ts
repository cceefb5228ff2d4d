import type { StateBlock } from "markdown-it";
import { LIMITS } from "../text/limits";
import { countUpTo, cut, excerpt, type Excerpt, type Span } from "../text/span";
import { endOfTable, endOfTaggedText, startsTable, startsTaggedText } from "./block-rules";
import { BOX_FENCE, type BoxOpening, calloutOn, fenceBoxOf, isOption, MOST_NESTED_FENCES } from "./boxes";
import { fenceMarksOn, fenceWordsOn } from "./fences";
import { blockRules, LineState } from "./line-state";
import { type Branch, isQuote, type Leaf, type LeafKind, MARKS, type Nesting, newBranch, newLeaf } from "./nodes";
import { quoteMarksBefore } from "./prefixes";
import { BLOCK_TAG_OR_BRACES, isRaw, isWordless, lowerTags } from "./tagged-text";
import { TreeBuilder } from "./tree-builder";

export interface Parsed {
  root: Branch;
  /** In order. */
  leaves: Leaf[];
}

/** The tree of some whole lines with plain spaces. `within` is what stands open at their start. */
export function parse(source: string, offset: number, within?: Nesting): Parsed {
  const state = new Parser(source, offset, within);
  markdown.block.tokenize(state, 0, state.lineMax);
  state.builder.finish();
  return state.builder;
}

const markdown = blockRules();
const FOOTNOTE = /^[> ]{0,20}\[\^[^\]\s]{1,200}\]:/m;

/** markdown-it's rules find quotes, lists, fences, headings and paragraphs, so the preview agrees on what those are. */
class Parser extends LineState {
  readonly builder: TreeBuilder;
  /** The line on which the block being read began. */
  private blockLine = 0;
  /** The line on which the outermost block round it began. */
  private topLine = 0;
  /** How many quotes, items and fences are open. */
  private depth = 0;
  private fences = 0;
  /** The line after the last tagged text. */
  private afterTags = -1;
  private readonly hasTags: boolean;

  constructor(
    source: string,
    private readonly offset: number,
    within: Nesting | undefined,
  ) {
    super(source, markdown, offset === 0);
    this.hasTags = source.includes("<") || source.includes("{{") || source.includes("}}");
    this.builder = new TreeBuilder({ start: offset, end: offset + source.length }, within);
  }

  /** At its own nesting limit markdown-it drops the rest of the note. This drops one line, and says so. */
  startBlock(line: number): boolean {
    this.blockLine = line;
    // What an indented line is depends on the line above.
    if (this.depth === 0) this.topLine = this.isIndented(line) ? -1 : line;
    this.builder.isAtTop = line === this.topLine;

    if (this.depth > LIMITS.nesting) this.builder.add(this.leafOf("too deep", line, (this.line = line + 1)));
    else if (this.isLoneLineOfWords(line)) this.readText(line, (this.line = line + 1));
    else return false;
    return true;
  }

  /** Most paragraphs are such, and no rule need be tried on them. */
  private isLoneLineOfWords(line: number): boolean {
    const letter = this.firstCode(line) | 0x20;
    return letter >= 0x61 && letter <= 0x7a && this.isEmpty(line + 1) && !this.isIndented(line);
  }

  protected onToken(type: string, tag: string, isOpening: boolean): void {
    const { blockLine, line } = this;
    if (tag === "") return;
    if (type === "paragraph_open") this.readText(blockLine, line);
    else if (type === "heading_open") this.readHeading(Number(tag[1]));
    else if (type === "hr") this.builder.add(this.leafOf("rule", blockLine, line));
    else if (type === "code_block") this.readIndented(blockLine, line);
    else if (tag === "blockquote") this.onQuote(isOpening);
    else if (tag === "li" || tag === "ul" || tag === "ol") this.onList(tag === "li" ? "item" : "list", isOpening);
  }

  private readHeading(level: number): void {
    const leaf = this.leafOf("heading", this.blockLine, this.line);
    leaf.level = level;
    this.builder.add(leaf);
  }

  private onQuote(isOpening: boolean): void {
    this.depth += isOpening ? 1 : -1;
    if (isOpening) return this.enterQuote(this.blockLine);
    // markdown-it may have gone on over the blank lines below it.
    const { quoteDepth } = this.builder.innermost;
    let last = this.line - 1;
    while (last > this.blockLine && this.isEmpty(last) && quoteMarksBefore(this.src, this.lineEnd(last)) < quoteDepth)
      last--;
    this.builder.leave(this.endOf(last));
  }

  private enterQuote(line: number): void {
    const start = this.offset + this.src.lastIndexOf(">", (this.bMarks[line] as number) - 1);
    this.builder.enter(newBranch("box", MARKS.quote, { start, end: this.offset + this.textStart(line) }), true);
  }

  private onList(kind: "list" | "item", isOpening: boolean): void {
    if (kind === "item") this.depth += isOpening ? 1 : -1;
    const start = this.offset + this.textStart(this.line);
    if (isOpening) return this.builder.enter(newBranch(kind, MARKS.list, { start, end: start }), false);
    let last = this.line - 1;
    while (last > this.blockLine && this.isEmpty(last)) last--;
    this.builder.leave(this.endOf(last));
  }

  protected onFence(opening: number, bodyEnd: number, isClosed: boolean): void {
    const { line: next, lineMax, builder } = this;
    const words = fenceWordsOn(this.textOf(opening));
    if (!BOX_FENCE.test(words) || this.fences >= MOST_NESTED_FENCES) {
      const leaf = this.leafOf("fence", opening, next);
      leaf.words = words;
      return builder.add(leaf);
    }
    const options: Excerpt[] = [];
    let body = opening + 1;
    while (body < bodyEnd && isOption(this.textOf(body))) options.push(this.excerptOf(body++));
    const marked = this.excerptOf(opening);
    builder.enter(newBranch("box", MARKS.fence, marked), true);
    this.entitle(fenceBoxOf(cut(marked, fenceMarksOn(marked.text).length), options), opening, body);
    this.depth++;
    this.fences++;
    this.lineMax = bodyEnd;
    markdown.block.tokenize(this, body, bodyEnd);
    this.depth--;
    this.fences--;
    this.lineMax = lineMax;
    this.line = next;
    const { end } = this.endOf(next - 1);
    builder.leave({ start: isClosed ? this.lineStartOf(bodyEnd) : end, end }, isClosed);
  }

  readCallout(line: number, silent: boolean): boolean {
    const { builder } = this;
    const opening =
      builder.innermost.quoteDepth > 0 &&
      this.src.startsWith("[!", this.textStart(line)) &&
      calloutOn(this.excerptOf(line));
    if (!opening || silent) return Boolean(opening);
    if (!isQuote(builder.innermost) || this.isIndented(line)) return false;
    // Another callout's marker ends a quote, even with no gap.
    if (builder.innermost.children.length > 0) {
      builder.leave(this.endOf(line - 1));
      this.enterQuote(line);
    }
    this.entitle(opening, line, (this.line = line + 1));
    // A line that lacks the quote's marks runs on from the title, as it would from a paragraph.
    if (this.sCount[this.line] === -1) this.sCount[this.line] = this.blkIndent;
    return true;
  }

  private entitle({ names, title }: BoxOpening, from: number, to: number): void {
    const box = this.builder.innermost;
    [box.names, box.title, box.textStart] = [names, title.text ? title : undefined, this.lineStartOf(to)];
    this.builder.add(this.leafOf("title", from, to));
  }

  readTable(line: number, end: number, silent: boolean): boolean {
    if (!startsTable(this, line, end)) return false;
    if (!silent) this.builder.add(this.leafOf("table", line, (this.line = endOfTable(this, line, end))));
    return true;
  }

  readTagged(line: number, end: number, silent: boolean): boolean {
    if (!startsTaggedText(this, line)) return false;
    if (!silent) this.lower(line, (this.line = endOfTaggedText(this, line, end)));
    return true;
  }

  /** HTML is often indented, as is the text in it, and the rest of a footnote always is. */
  private readIndented(from: number, to: number): void {
    const above = this.builder.leaves.at(-1);
    const isInFootnote =
      above?.kind === "paragraph" && FOOTNOTE.test(this.src.slice(above.start - this.offset, above.end - this.offset));
    if (isInFootnote || from === this.afterTags || this.textOf(from).startsWith("<")) this.lower(from, to);
    else this.builder.add(this.leafOf("code", from, to));
  }

  private readText(from: number, to: number): void {
    const text = this.src.slice(this.textStart(from), this.lineEnd(to - 1));
    const mayHaveTags = this.hasTags && (text.includes("<") || text.includes("{{") || text.includes("}}"));
    if (isRaw(this.builder.innermost) || (mayHaveTags && BLOCK_TAG_OR_BRACES.test(text))) this.lower(from, to);
    else this.builder.add(this.leafOf(isWordless(text) ? "markup" : "paragraph", from, to));
  }

  private lower(from: number, to: number): void {
    const { offset, lineStarts, src } = this;
    let text = !this.hasPrefixes ? src.slice(lineStarts[from], this.lineEnd(to - 1)) : "";
    for (let line = from; this.hasPrefixes && line < to; line++) {
      const rest = src.slice(this.textStart(line), line < to - 1 ? lineStarts[line + 1] : this.lineEnd(line));
      text += " ".repeat(this.textStart(line) - (lineStarts[line] as number)) + rest;
    }
    const lineOf = (at: number): number =>
      from - 1 + countUpTo(at - offset, to - from, (index) => lineStarts[from + index] as number);
    const leafOver = (kind: LeafKind, { start, end }: Span, ownsLine: boolean): Leaf => {
      const [first, next] = [lineOf(start), lineOf(end) + 1];
      const own = ownsLine ? this.lineStartOf(first) : start;
      const leaf = newLeaf(
        kind,
        own,
        end,
        [start - own].concat(this.hasPrefixes ? this.indentsOf(first + 1, next) : []),
      );
      leaf.isOverlong = next - first > LIMITS.linesPerLeaf;
      return leaf;
    };
    lowerTags({ text: excerpt(text, this.lineStartOf(from)), leafOver }, this.builder);
    this.afterTags = to;
  }

  /** Whether a quote or a list is open, whose marks stand before the text. */
  private get hasPrefixes(): boolean {
    return this.depth > this.fences;
  }

  private leafOf(kind: LeafKind, from: number, to: number): Leaf {
    const leaf = newLeaf(
      kind,
      this.lineStartOf(from),
      this.offset + this.lineEnd(to - 1),
      this.hasPrefixes ? this.indentsOf(from, to) : undefined,
    );
    leaf.isOverlong = to - from > LIMITS.linesPerLeaf;
    return leaf;
  }

  private indentsOf(from: number, to: number): number[] {
    const indents: number[] = [];
    for (let line = from; line < to; line++) indents.push(this.textStart(line) - (this.lineStarts[line] as number));
    return indents;
  }

  private lineStartOf(line: number): number {
    return this.offset + (this.lineStarts[line] as number);
  }

  private endOf(line: number): Span {
    const end = this.offset + this.lineEnd(line);
    return { start: end, end };
  }

  private excerptOf(line: number): Excerpt {
    return excerpt(this.textOf(line).trimEnd(), this.offset + this.textStart(line));
  }
}

const { ruler } = markdown.block;
const parserOf = (state: StateBlock): Parser => state as Parser;
ruler.before("code", "start", (state, line) => parserOf(state).startBlock(line));
ruler.before("code", "tagged", (state, line, end, silent) => parserOf(state).readTagged(line, end, silent), {
  alt: ["paragraph", "blockquote", "list"],
});
ruler.before("code", "callout", (state, line, _end, silent) => parserOf(state).readCallout(line, silent), {
  alt: ["paragraph", "blockquote"],
});
ruler.after("list", "barred", (state, line, end, silent) => parserOf(state).readTable(line, end, silent), {
  alt: ["paragraph", "blockquote"],
});
