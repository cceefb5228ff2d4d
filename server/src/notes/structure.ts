import MarkdownIt, { type StateBlock, type Token } from "markdown-it";
import { boundLookAhead } from "../syntax/look-ahead";
import { FENCE_MARKS } from "../syntax/patterns";
import { LIMITS } from "../text/limits";
import type { Span } from "../text/span";

export type LeafType =
  "front matter" | "heading" | "paragraph" | "fence" | "table" | "html" | "code" | "rule" | "too deep";

/** A markdown block that holds no other. Its span runs over whole lines. */
export interface Leaf extends Span {
  type: LeafType;
  quoteDepth: number;
  /** A heading's, from 1 to 6; otherwise 0. */
  level: number;
  /** It opens a block that is in no quote or list, so the rest of the note parses the same whatever stands above. */
  isTop: boolean;
  /** For each line, how far in its text starts. Absent outside quotes and lists. */
  indents: readonly number[] | undefined;
  /** What follows a fence's opening marks; otherwise empty. */
  words: string;
  /** It has more lines than the limit. */
  isOverlong?: true;
}

const LEAF_TYPES = new Map<string, LeafType>([
  ["heading_open", "heading"],
  ["paragraph_open", "paragraph"],
  ["fence", "fence"],
  ["table_close", "table"],
  ["html_block", "html"],
  ["code_block", "code"],
  ["hr", "rule"],
]);

// Link definitions read as paragraphs, which moves no other block.
const markdown = new MarkdownIt({ html: true }).disable("reference").use(boundLookAhead);

/** Runs markdown-it's block rules on some whole lines with plain spaces, and keeps positions in place of tokens. */
export function readLeaves(source: string, offset: number): Leaf[] {
  const state = new Recorder(source, offset);
  markdown.block.tokenize(state, 0, state.lineMax);
  return state.leaves;
}

/** A no-break space, a thin space and the like. */
const UNUSUAL_SPACE = /[\u00A0\u2000-\u200A\u202F\u205F\u3000]/g;

/** No-break and typographic spaces become spaces, and a lone CR becomes LF. Length is kept. */
export function plainSpaces(text: string): string {
  const spaced = text.replace(UNUSUAL_SPACE, " ");
  return text.includes("\r") ? spaced.replace(/\r(?!\n)/g, "\n") : spaced;
}

class Recorder extends markdown.block.State {
  readonly leaves: Leaf[] = [];
  /** The line on which the block being read began. */
  blockLine = 0;
  /** The line on which the outermost block round it began. */
  topLine = 0;
  depth = 0;
  private quoteDepth = 0;
  private tableRows = 0;
  private readonly lineStarts: number[];
  private readonly scratch = new this.Token("", "", 0);

  /** Marks the lines itself, because markdown-it would have line ends rewritten first, which moves offsets. */
  constructor(
    source: string,
    private readonly offset: number,
  ) {
    super("", markdown, {}, []);
    this.src = source;
    for (const marks of [this.bMarks, this.eMarks, this.tShift, this.sCount, this.bsCount]) marks.pop();
    for (let start = offset === 0 && source.startsWith("\uFEFF") ? 1 : 0; start < source.length;) {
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

  override getLines(): string {
    return "";
  }

  override push(type: string, tag: string, nesting: -1 | 0 | 1): Token {
    this.level += nesting;
    if (tag === "td" || type === "inline") return this.scratch;
    if (type === "tr_open") this.tableRows++;
    else if (type === "table_open") this.tableRows = 0;
    else if (tag === "li") this.depth += nesting;
    else if (tag === "blockquote") {
      this.depth += nesting;
      this.quoteDepth += nesting;
    } else {
      const leaf = LEAF_TYPES.get(type);
      if (leaf)
        this.record(
          leaf,
          leaf === "table" ? this.blockLine + this.tableRows + 1 : this.line,
          leaf === "heading" ? Number(tag[1]) : 0,
        );
    }
    return this.scratch;
  }

  /** Only while a leaf is being read do markdown-it's marks stand past its containers' prefixes. */
  record(type: LeafType, endLine: number, level = 0): void {
    const { blockLine: line, offset, quoteDepth } = this;
    const indents = this.depth > 0 ? this.indentsOf(line, endLine) : undefined;
    const start = offset + (this.lineStarts[line] as number);
    const end = offset + (this.eMarks[endLine - 1] as number);
    const words = type === "fence" ? this.textOf(line).replace(FENCE_MARKS, "").trim() : "";
    const leaf: Leaf = { type, start, end, quoteDepth, level, isTop: line === this.topLine, indents, words };
    if (endLine - line > LIMITS.linesPerLeaf) leaf.isOverlong = true;
    this.leaves.push(leaf);
  }

  private textOf(line: number): string {
    return this.src.slice((this.bMarks[line] as number) + (this.tShift[line] as number), this.eMarks[line]);
  }

  private indentsOf(from: number, to: number): number[] {
    const indents: number[] = [];
    for (let line = from; line < to; line++)
      indents.push((this.bMarks[line] as number) + (this.tShift[line] as number) - (this.lineStarts[line] as number));
    return indents;
  }
}

// At its own nesting limit markdown-it drops the rest of the note. This drops one line, and says so.
markdown.block.ruler.before("table", "start", (block: StateBlock, line: number) => {
  const state = block as Recorder;
  state.blockLine = line;
  if (state.depth === 0) state.topLine = line;
  if (state.depth <= LIMITS.nesting) return false;
  state.line = line + 1;
  state.record("too deep", state.line);
  return true;
});
