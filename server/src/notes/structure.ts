import MarkdownIt, { type StateBlock, type Token } from "markdown-it";
import { readFrontMatter } from "./front-matter";
import { LIMITS } from "./limits";
import { boundLookAhead } from "./look-ahead";
import { cut, type Excerpt, excerpt, type Span } from "./span";

export type LeafType = "heading" | "paragraph" | "fence" | "table" | "html" | "code" | "rule" | "too deep";

/** A markdown block that holds no other. Its span runs over whole lines. */
export interface Leaf extends Span {
  type: LeafType;
  line: number;
  /** One past its last line. */
  endLine: number;
  quoteDepth: number;
  /** A heading's, from 1 to 6; otherwise 0. */
  level: number;
}

/** One line without its quote marks, list marker and indentation. */
export interface Line extends Excerpt {
  number: number;
  /** The whole line, without its line end. */
  outer: Span;
  /** The end of the line before. */
  previousEnd: number;
}

export interface Structure {
  /** The note with every kind of space made plain. Offsets are the original's. */
  source: string;
  leaves: Leaf[];
  lineAt(number: number): Line;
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

/** Runs markdown-it's block rules on the text as it stands, and keeps positions in place of tokens. */
export function readStructure(text: string): Structure {
  const source = plainSpaces(text);
  const state = new Recorder(source);
  const { end } = readFrontMatter(source);
  const first = end === 0 ? 0 : state.eMarks.findIndex((lineEnd) => lineEnd >= end) + 1;
  markdown.block.tokenize(state, first, state.lineMax);
  return { source, leaves: state.leaves, lineAt: (number) => state.lineAt(number) };
}

/** No-break and typographic spaces become spaces, and a lone CR becomes LF. Length is kept. */
export function plainSpaces(text: string): string {
  const spaced = text.replace(/[\u00A0\u2000-\u200A\u202F\u205F\u3000]/g, " ");
  return text.includes("\r") ? spaced.replace(/\r(?!\n)/g, "\n") : spaced;
}

export function linesOf(structure: Structure, leaf: Leaf, most: number): Line[] {
  const lines: Line[] = [];
  for (let number = leaf.line; number < Math.min(leaf.endLine, leaf.line + most); number++)
    lines.push(structure.lineAt(number));
  return lines;
}

export function headingText(structure: Structure, heading: Leaf): Excerpt {
  const line = structure.lineAt(heading.line);
  const text = cut(line, /^#{1,6}(?=\s|$)/.exec(line.text)?.[0].length, LIMITS.lineCharacters);
  return cut(text, 0, /\s(?:#{1,20}|\{#[\w-]{1,80}\})$/.exec(text.text)?.index);
}

/** The words after a fence's opening marks, and one past the number of the last line inside it. */
export function fenceParts(structure: Structure, fence: Leaf): { info: Excerpt; bodyEnd: number } {
  const opening = structure.lineAt(fence.line);
  const marks = /^(?:`+|~+)/.exec(opening.text)?.[0] ?? "";
  const last = structure.lineAt(fence.endLine - 1).text;
  const isClosed = fence.endLine - 1 > fence.line && last.startsWith(marks) && /^(?:`+|~+)$/.test(last);
  return { info: cut(opening, marks.length), bodyEnd: fence.endLine - (isClosed ? 1 : 0) };
}

class Recorder extends markdown.block.State {
  readonly leaves: Leaf[] = [];
  /** The line on which the block being read began. */
  blockLine = 0;
  depth = 0;
  private quoteDepth = 0;
  private tableRows = 0;
  private readonly lineStarts: number[];
  private readonly contentStarts: Int32Array;
  private readonly scratch = new this.Token("", "", 0);

  /** Marks the lines itself, because markdown-it would have line ends rewritten first, which moves offsets. */
  constructor(source: string) {
    super("", markdown, {}, []);
    this.src = source;
    for (const marks of [this.bMarks, this.eMarks, this.tShift, this.sCount, this.bsCount]) marks.pop();
    for (let start = source.startsWith("\uFEFF") ? 1 : 0; start < source.length;) {
      const feed = source.indexOf("\n", start);
      const end = feed < 0 ? source.length : feed;
      this.markLine(start, source.charCodeAt(end - 1) === 13 ? end - 1 : end);
      start = end + 1;
    }
    this.lineMax = this.bMarks.length;
    this.markLine(source.length, source.length);
    this.lineStarts = this.bMarks.slice();
    this.contentStarts = new Int32Array(this.bMarks.length);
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
    const line = this.blockLine;
    for (let each = line; each < endLine; each++) {
      this.contentStarts[each] = (this.bMarks[each] as number) + (this.tShift[each] as number);
    }
    const [start, end] = [this.lineStarts[line] as number, this.eMarks[endLine - 1] as number];
    this.leaves.push({ type, line, endLine, start, end, quoteDepth: this.quoteDepth, level });
  }

  lineAt(number: number): Line {
    const outer = { start: this.lineStarts[number] as number, end: this.eMarks[number] as number };
    const from = this.contentStarts[number] as number;
    const { text, start, end } = cut(excerpt(this.src.slice(from, outer.end), from));
    return { text, start, end, number, outer, previousEnd: this.eMarks[number - 1] ?? outer.start };
  }
}

// At its own nesting limit markdown-it drops the rest of the note. This drops one line, and says so.
markdown.block.ruler.before("table", "start", (block: StateBlock, line: number) => {
  const state = block as Recorder;
  state.blockLine = line;
  if (state.depth <= LIMITS.nesting) return false;
  state.line = line + 1;
  state.record("too deep", state.line);
  return true;
});
