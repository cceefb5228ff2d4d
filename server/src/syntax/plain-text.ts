import { countUpTo, excerpt, type Excerpt } from "../text/span";
import { isUnderHeader } from "./block-rules";
import { blankMarkup } from "./inline";
import { CELL_BREAK, type LeafReader, Spread, withCellBreaks } from "./leaf-reader";
import type { Leaf } from "./nodes";
import { LINE_BREAK_TAG } from "./patterns";

/** `<br>`, and then any other markup that `blankMarkup` leaves because it may be a writer's own text. */
const LAYOUT = new RegExp(
  [
    `(${LINE_BREAK_TAG})`,
    String.raw`</?[a-z][^<>]{0,300}>`,
    // A bullet in YAML or in pasted text, and a ruled line there.
    String.raw`^[ \t]{0,200}[-*+•](?=[ \t])|-{3,200}`,
    // Homebrewery's braces and `::`, YAML's `!!int`, and a pasted formula's dollar signs.
    String.raw`\{\{[\w,:#%.-]{0,80}|\}\}|::|!!\w{1,9}|\$`,
  ].join("|"),
  "gim",
);
const GAP = /\s{2,}/g;

/**
 * The words of some leaves as plain lines, with a way back to their offsets. Words are one space apart, cells one
 * `CELL_BREAK`, and no line is empty.
 */
export class PlainText {
  readonly text: string;
  /** Each place in `text` after a gap that was closed, and its offset in the note. */
  private readonly places = [0];
  private readonly offsets: number[];
  /** With its gaps still open. */
  private readonly spaced: string;

  constructor(reader: LeafReader, leaves: readonly Leaf[]) {
    const from = (leaves[0] as Leaf).start;
    const spread = new Spread(from);
    for (const leaf of leaves) putLeaf(leaf, reader, spread);
    const shown = (found: string, isBreak?: string): string => (isBreak ? "\n" : "").padEnd(found.length);
    this.spaced = withCellBreaks(blankMarkup(spread.text.replace(LAYOUT, shown)));
    this.offsets = [from];
    let [text, done] = ["", 0];
    for (let gap; (gap = GAP.exec(this.spaced)); done = GAP.lastIndex) {
      text += this.spaced.slice(done, gap.index) + (gap[0].includes("\n") ? "\n" : " ");
      this.places.push(text.length);
      this.offsets.push(from + GAP.lastIndex);
    }
    this.text = text + this.spaced.slice(done);
  }

  /** Its span is the note's, and so may be longer than its text. */
  excerpt(from: number, to: number): Excerpt {
    const start = this.offsetOf(from);
    return { text: this.text.slice(from, to), start, end: to > from ? this.offsetOf(to - 1) + 1 : start };
  }

  /** The same with its gaps open, for a value that has parts of its own. Its offsets all hold. */
  spacedExcerpt(from: number, to: number): Excerpt {
    const lined = this.linedExcerpt(from, to);
    return { ...lined, text: lined.text.replace(/\s/g, " ") };
  }

  /** The same with its line breaks. */
  linedExcerpt(from: number, to: number): Excerpt {
    const { start, end } = this.excerpt(from, to);
    const top = this.offsets[0] as number;
    return { text: this.spaced.slice(start - top, end - top), start, end };
  }

  offsetOf(place: number): number {
    const index = countUpTo(place, this.places.length, (each) => this.places[each] as number) - 1;
    return (this.offsets[index] as number) + place - (this.places[index] as number);
  }

  /** The place in `text` for an offset. One in a gap gives the gap's. */
  placeOf(offset: number): number {
    const index = Math.max(0, countUpTo(offset, this.offsets.length, (each) => this.offsets[each] as number) - 1);
    const place = (this.places[index] as number) + offset - (this.offsets[index] as number);
    return Math.min(place, (this.places[index + 1] ?? this.text.length + 1) - 1);
  }
}

function putLeaf(leaf: Leaf, reader: LeafReader, spread: Spread): void {
  if (leaf.kind === "table" && leaf.isTagged)
    for (const { cells } of reader.rowsOf(leaf))
      cells.forEach((cell, column) => spread.put(cell, column > 0 ? CELL_BREAK : "\n"));
  else for (const line of linesIn(leaf, reader)) spread.put(line, "\n");
}

/** Lines that have no marks before them may come several together. */
function linesIn(leaf: Leaf, reader: LeafReader): Excerpt[] {
  const { kind } = leaf;
  if (kind === "rule" || kind === "markup") return [];
  if (kind === "fence") return reader.fenceBody(leaf);
  // Its bars part its cells already.
  if (kind === "table") return reader.linesOf(leaf).filter(({ text }) => !isUnderHeader(text));
  const title = reader.titleOf(leaf);
  // An underlined heading may have more lines than its title.
  if (title && (kind === "title" || leaf.isTagged || !reader.sourceOf(leaf).includes("\n"))) return [title];
  return leaf.indents ? reader.linesOf(leaf) : [excerpt(reader.sourceOf(leaf), leaf.start)];
}
