import { LIMITS } from "../text/limits";
import { cut, excerpt, type Excerpt, type Span, touches } from "../text/span";
import { lineIn, type Text } from "../text/text";
import { calloutOn, fenceBoxOf } from "./boxes";
import { closesFence, fenceMarksOn } from "./fences";
import { blankAddresses, blankMarkup, blankStruckOut } from "./inline";
import { plainSpaces } from "./line-state";
import type { Leaf, Line } from "./nodes";
import { barredRows, type Row, taggedRows } from "./tables";

/** What a box calls itself. */
export interface BoxTitle {
  type: Excerpt | undefined;
  /** Empty if it has none. */
  title: Excerpt;
  /** The line that it stands on. */
  line: Line;
}

const HEADING_MARKS = /^#{1,6}(?=\s|$)/;
/** The ` ##` or ` {#id}` that may close a heading. */
const HEADING_TAIL = /\s(?:#{1,20}|\{#[\w-]{1,80}\})$/;
/** Taking all of such a leaf is quicker than finding where its first line ends. */
const SHORT_LEAF = 2_000;
/** What stands between two cells, once a table is only words. */
export const CELL_BREAK = "¦";

/** Gives what the leaves of a text hold, when it is asked for: lines, titles, rows and words. */
export class LeafReader {
  private spaced: string | undefined;
  /** Every reader asks for these. */
  private readonly headingTexts = new Map<Leaf, Excerpt>();
  private lastTable: { leaf: Leaf; rows: Row[] } | undefined;

  /** `visible` has spaces for its comments. */
  constructor(readonly visible: Text) {}

  /** `visible` with every kind of space made plain, which is what patterns are run on. After an edit it costs a copy. */
  get wholeSource(): string {
    return (this.spaced ??= plainSpaces(this.visible.toString()));
  }

  /** Some of that. */
  sourceOf({ start, end }: Span): string {
    const { visible } = this;
    return this.spaced === undefined && typeof visible !== "string"
      ? plainSpaces(visible.slice(start, end))
      : this.wholeSource.slice(start, end);
  }

  protected forgetSource(): void {
    this.spaced = this.lastTable = undefined;
    this.headingTexts.clear();
  }

  /** A leaf's first lines, numbered from `first`. */
  linesOf(leaf: Leaf, first = 0, most = Infinity): Line[] {
    return this.cutIntoLines(leaf, this.sourceOf(leaf), first, most);
  }

  /** The same with spaces for text that is struck out over several lines, which no one line would show. */
  standingLinesOf(leaf: Leaf, first: number): Line[] {
    return this.cutIntoLines(leaf, blankStruckOut(this.sourceOf(leaf), true), first, Infinity);
  }

  /** The same with spaces for its tags and addresses, which hold no number of the rules. */
  wordedLinesOf(leaf: Leaf): Line[] {
    return this.cutIntoLines(leaf, blankAddresses(blankStruckOut(this.sourceOf(leaf), true)), 0, Infinity);
  }

  private cutIntoLines(leaf: Leaf, source: string, first: number, most: number): Line[] {
    const lines: Line[] = [];
    const nested = leaf.isTagged ? listIndentOf(leaf) : undefined;
    let previousEnd = Math.max(
      0,
      leaf.start - (this.visible.slice(Math.max(0, leaf.start - 2), leaf.start) === "\r\n" ? 2 : 1),
    );
    for (let from = 0; from <= source.length && lines.length < most;) {
      const feed = source.indexOf("\n", from);
      const next = feed < 0 ? source.length : feed;
      const to = source[next - 1] === "\r" ? next - 1 : next;
      const past = from + (leaf.indents?.[lines.length] ?? 0);
      const { text, start, end } = cut(excerpt(source.slice(past, to), leaf.start + past));
      const outer = { start: leaf.start + from, end: leaf.start + to };
      lines.push({
        text,
        start,
        end,
        number: first + lines.length,
        outer,
        previousEnd: leaf.isTagged && from === 0 ? start : previousEnd,
        indent: nested ?? start - outer.start,
      });
      from = next + 1;
      previousEnd = outer.end;
    }
    return lines;
  }

  firstLineOf(leaf: Leaf): Line {
    const end =
      leaf.isTagged || leaf.end - leaf.start < SHORT_LEAF
        ? leaf.end
        : Math.min(leaf.end, lineIn(this.visible, leaf.start).end);
    return this.cutIntoLines(leaf, this.sourceOf({ start: leaf.start, end }), 0, 1)[0] as Line;
  }

  /** All of a leaf, with spaces for its line ends and for the marks that its lines start with. */
  private onOneLine(leaf: Leaf): Excerpt {
    const { indents = [], start } = leaf;
    const source = this.sourceOf(leaf);
    let text = "";
    for (const indent of indents) {
      const next = source.indexOf("\n", text.length) + 1 || source.length;
      text += source.slice(text.length + indent, next).padStart(next - text.length);
    }
    return excerpt((text + source.slice(text.length)).replaceAll("\n", " ").replaceAll("\r", " "), start);
  }

  headingText(heading: Leaf): Excerpt {
    let text = this.headingTexts.get(heading);
    if (!text) this.headingTexts.set(heading, (text = this.readHeading(heading)));
    return text;
  }

  private readHeading(heading: Leaf): Excerpt {
    if (heading.isTagged) return cut(this.onOneLine(heading), 0, LIMITS.lineCharacters);
    const line = this.firstLineOf(heading);
    const text = cut(line, HEADING_MARKS.exec(line.text)?.[0].length, LIMITS.lineCharacters);
    return cut(text, 0, HEADING_TAIL.exec(text.text)?.index);
  }

  /** For a leaf of the kind `title`. */
  boxTitleOf(leaf: Leaf): BoxTitle {
    const lines = this.linesOf(leaf);
    const line = lines[0] as Line;
    if (leaf.isTagged) return { type: undefined, title: this.headingText(leaf), line };
    const { type, title } = calloutOn(line) ?? fenceBoxOf(cut(line, fenceMarksOn(line.text).length), lines.slice(1));
    return { type, title, line: lines.find((each) => touches(each, title.start)) ?? line };
  }

  /** The words of a heading or of a box's title. Undefined for any other leaf. */
  titleOf(leaf: Leaf): Excerpt | undefined {
    return leaf.kind === "heading"
      ? this.headingText(leaf)
      : leaf.kind === "title"
        ? this.boxTitleOf(leaf).title
        : undefined;
  }

  /** The words after a fence's opening marks. */
  fenceWords(fence: Leaf): Excerpt {
    const opening = this.firstLineOf(fence);
    return cut(opening, fenceMarksOn(opening.text).length);
  }

  /** The lines inside a fence. */
  fenceBody(fence: Leaf): Line[] {
    const [opening, ...rest] = this.linesOf(fence);
    return closesFence(rest.at(-1)?.text ?? "", opening?.text ?? "") ? rest.slice(0, -1) : rest;
  }

  rowsOf(table: Leaf): readonly Row[] {
    if (this.lastTable?.leaf !== table) this.lastTable = { leaf: table, rows: this.firstRowsOf(table, Infinity) };
    return this.lastTable.rows;
  }

  /** They are numbered from `first`. */
  firstRowsOf(table: Leaf, most: number, first = 0): Row[] {
    return table.isTagged
      ? taggedRows(this.onOneLine(table), first, most)
      : barredRows(this.linesOf(table, first, most + 1)).slice(0, most);
  }

  /** The words of a leaf as a reader sees them, each at its offset. Markup and line ends are spaces. */
  wordsOf(leaf: Leaf): string {
    if (leaf.kind !== "table") return withCellBreaks(blankMarkup(this.onOneLine(leaf).text));
    const words = new Spread(leaf.start);
    for (const { cells } of this.rowsOf(leaf)) for (const cell of cells) words.put(cell, CELL_BREAK);
    return blankMarkup(words.text.padEnd(leaf.end - leaf.start));
  }
}

/** A bar that parts a line is read as the edge of a cell. */
export function withCellBreaks(text: string): string {
  return text.replaceAll("|", CELL_BREAK);
}

/** Puts excerpts at their own offsets, with spaces between. */
export class Spread {
  text = "";

  constructor(private readonly start: number) {}

  /** `mark` is one character, which goes at the start of the gap before it if there is a gap. */
  put({ text, start }: Excerpt, mark: string): void {
    const gap = start - this.start - this.text.length;
    if (gap >= 0) this.text += mark.padEnd(gap).slice(0, gap) + text;
  }
}

function listIndentOf({ within }: Leaf): number {
  let indent = 0;
  for (let nesting = within; nesting; nesting = nesting.outer) if (nesting.kind === "item") indent += 2;
  return indent;
}
