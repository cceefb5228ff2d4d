// The writer's last word: comments that take text out of reading, silence a finding, or say which field a number is.

import type { Change } from "../text/change";
import type { MovingList } from "../text/moving-list";
import { isInAny, lastStartingBy, merged, replace, type Span } from "../text/span";
import { lineIn } from "../text/text";
import { fold } from "../text/words";
import type { Uncommented } from "./comments";
import type { LeafReader } from "./leaf-reader";
import { depthOf, type Leaf, type Nesting, sharedDepthOf } from "./nodes";

export interface Parsed extends LeafReader {
  readonly leaves: MovingList<Leaf>;
}

/** For text that is not read at all. */
const EVERYTHING = "";
/** The marks of emphasis may stand between a number and its comment. */
const MOST_BEFORE_COMMENT = 3;

export class Directives {
  /** By code. The spans of each are in order and apart. */
  private readonly ignored = new Map<string, Span[]>();
  private readonly names: { start: number; name: string }[] = [];

  /** The note is parsed only if it has a directive. */
  constructor(note: Parsed & Pick<Uncommented, "hidden">) {
    const ends = new Map<number, number>();
    for (const { start, end, directives = [] } of note.hidden)
      for (const { kind, words, opensLine } of directives)
        if (kind === "field") this.names.push({ start, name: fold(words) });
        else this.ignore(words, reachOf({ start, end }, opensLine, note, ends));
    for (const [code, spans] of this.ignored) this.ignored.set(code, merged(spans.map((span) => replace(span, ""))));
  }

  private ignore(codes: string, span: Span | undefined): void {
    for (const code of codes.toLowerCase().match(/[a-z][a-z-]*/g) ?? [EVERYTHING])
      if (span && !this.ignored.get(code)?.push(span)) this.ignored.set(code, [span]);
  }

  get namesFields(): boolean {
    return this.names.length > 0;
  }

  /** Whether the text at an offset is taken out of reading. */
  dismisses(offset: number): boolean {
    return this.silences(EVERYTHING, offset);
  }

  silences(code: string, offset: number): boolean {
    const { ignored } = this;
    return ignored.size > 0 && [EVERYTHING, code].some((each) => isInAny(ignored.get(each) ?? [], offset));
  }

  /** Folded. `offset` is the end of a number. */
  fieldNamedAt(offset: number): string | undefined {
    const nearest = lastStartingBy(this.names, offset + MOST_BEFORE_COMMENT);
    return nearest && nearest.start >= offset ? nearest.name : undefined;
  }

  /** Whether they say the same as those before a change did, of all the text outside it. */
  areAsBefore(old: Directives, { start, end, by }: Change): boolean {
    return old.outside(start, end) === this.outside(start, end + by);
  }

  private outside(from: number, to: number): string {
    const place = (offset: number): number | string => (offset < from ? offset : offset > to ? `+${offset - to}` : "");
    const entries = [
      ...[...this.ignored].flatMap(([code, spans]) => spans.map(({ start, end }) => [code, place(start), place(end)])),
      ...this.names.map(({ start, name }) => [name, place(start), ""]),
    ];
    return JSON.stringify(entries.filter(([, start, end]) => start !== "" || end !== "").sort());
  }
}

/** A comment on a line of its own is for what follows it, and any other for what it stands in. In a table that is a row. */
function reachOf(comment: Span, opensLine: boolean, note: Parsed, ends: Map<number, number>): Span | undefined {
  const { leaves } = note;
  const count = leaves.countStartingBy(opensLine ? comment.start : comment.end - 1);
  const above = count > 0 ? leaves.at(count - 1) : undefined;
  const isInAbove = above !== undefined && (!opensLine || above.end > comment.end);
  const part = isInAbove ? partOf(above, comment, opensLine, note) : undefined;
  if (part) return part;
  const index = isInAbove ? count - 1 : count;
  const leaf = leaves.at(index);
  if (!leaf) return undefined;
  if (!ends.has(index)) ends.set(index, endOfAllUnder(index, leaves, opensLine));
  return { start: leaf.start, end: ends.get(index) as number };
}

/** For a comment in the middle of a leaf. Undefined if it is for the whole. */
function partOf(leaf: Leaf, comment: Span, opensLine: boolean, note: Parsed): Span | undefined {
  if (opensLine && leaf.start >= comment.start) return undefined;
  if (leaf.kind === "table" || leaf.kind === "fence")
    return rowAt(opensLine ? comment.end + "\r\n".length : comment.start, leaf, note);
  return opensLine ? { start: comment.end, end: leaf.end } : undefined;
}

/** A table's row, or else a line. */
function rowAt(offset: number, leaf: Leaf, note: Parsed): Span {
  return (
    (leaf.isTagged && leaf.kind === "table" && lastStartingBy(note.rowsOf(leaf), offset)) ||
    lineIn(note.visible, offset)
  );
}

/** A heading takes its section. The first leaf of an item takes the item, and a comment above a box takes the box. */
export function endOfAllUnder(index: number, leaves: MovingList<Leaf>, isAbove: boolean): number {
  const leaf = leaves.at(index) as Leaf;
  const opened = chainOf(leaf.within).slice(chainOf(leaf.shared).length);
  const first = opened.find(({ kind }) => kind === "item" || (kind === "box" && (isAbove || leaf.kind === "title")));
  const level = first ? chainOf(first).length : Infinity;
  const isInSection = (next: Leaf): boolean =>
    leaf.kind === "heading" &&
    sharedDepthOf(next) >= depthOf(leaf) &&
    !(next.kind === "heading" && next.level <= leaf.level && depthOf(next) <= depthOf(leaf));
  let last = leaf;
  for (
    let next, at = index + 1;
    (next = leaves.at(at)) && (chainOf(next.shared).length >= level || isInSection(next));
    at++
  )
    last = next;
  return last.end + 1;
}

/** Outermost first. */
function chainOf(nesting: Nesting | undefined): Nesting[] {
  return nesting ? [...chainOf(nesting.outer), nesting] : [];
}
