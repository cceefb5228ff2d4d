import type { Leaf, Line } from "../../syntax/nodes";
import type { Document } from "../document";

/** Numbers the lines of the leaves that it is told of, in order, from wherever reading began. */
export class LineCounter {
  /** The last line so far. */
  previous: Pick<Line, "number" | "outer"> | undefined;

  constructor(private readonly document: Document) {}

  numberOf(leaf: Leaf): number {
    const { previous } = this;
    if (!previous) return 0;
    return previous.number + Math.max(1, this.lineEndsIn(previous.outer.end, leaf.start));
  }

  private lineEndsIn(start: number, end: number): number {
    const text = this.document.sourceOf({ start, end });
    let count = 0;
    for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
    return count;
  }

  /** Counts a leaf's lines, and gives the number of its last. */
  pass(leaf: Leaf): number {
    this.previous = { number: this.numberOf(leaf) + this.lineEndsIn(leaf.start, leaf.end), outer: leaf };
    return this.previous.number;
  }

  linesOf(leaf: Leaf): Line[] {
    const lines = this.document.standingLinesOf(leaf, this.numberOf(leaf));
    this.previous = lines.at(-1);
    return lines;
  }
}
