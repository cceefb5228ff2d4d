import type { Line } from "../syntax/nodes";
import type { Excerpt } from "../text/span";
import type { Field, OwnWordsBeside } from "./block";
import { plain } from "./values";

/** A line is under another if it stands this much further in. The items of one list may differ by less. */
export const LEAST_STEP = 2;
const MOST_IN_WORDS = 100;

export function guessBeside({ text }: Pick<Excerpt, "text">): OwnWordsBeside {
  return { words: text.slice(0, MOST_IN_WORDS), certainty: "guess" };
}

/** The lines and titles of the writer's own that a block's further fields stand under, such as "To counter it:". */
export class WordsOver {
  private lines: { line: Line; indent: number }[] = [];
  /** Each holds while so many asides are open. */
  private titles: { depth: number; words: string }[] = [];

  /** A lesser title is part of its block, so it casts less doubt than a line does. */
  addTitle({ text }: Excerpt, depth: number): void {
    this.lines = [];
    this.titles = [...this.titles.filter((each) => each.depth < depth), { depth, words: text.slice(0, MOST_IN_WORDS) }];
  }

  leaveAsides(depth: number): void {
    while ((this.titles.at(-1)?.depth ?? 0) > depth) this.titles.pop();
  }

  /** A paragraph heads a list only if it ends in a colon, or no blank line parts them. */
  openBlock(first: Line): void {
    const above = this.lines.at(-1)?.line;
    if (above && above.number < first.number - 1 && !plain(above).text.endsWith(":")) this.lines = [];
  }

  /** Marks the fields of each line in turn. `isOwn` says that the line opens with the writer's own words. */
  mark(line: Line, indent: number, fields: readonly Field[], isOwn: boolean): void {
    while ((this.lines.at(-1)?.indent ?? -Infinity) > indent - LEAST_STEP) this.lines.pop();
    const [over, title] = [this.lines.at(-1), this.titles.at(-1)];
    for (const field of over || title ? fields : [])
      field.beside ??= over ? guessBeside(over.line) : title && { words: title.words, certainty: "phrase" };
    if (isOwn) this.lines.push({ line, indent });
  }
}
