import { type Change, movedOffset } from "./change";
import { countUpTo } from "./span";

/**
 * Gives a copy of something as it stands after a change above it. A list keeps it, so it must be made where it can't
 * close over the note before, which would keep every earlier one in memory.
 */
export type Mover<Item> = (item: Item) => Item;

interface Move<Item> {
  change: Change;
  mover: Mover<Item>;
}

/** After edits in this many places, the whole list is moved. */
const MOST_MOVES = 16;

/** Things in the order of a note's text. Those below an edit are moved only when they are asked for, and once. */
export class MovingList<Item extends { start: number }> {
  private moved: Map<number, Item> | undefined;

  /** The items from `gap` on have yet to make the `moves`. */
  constructor(
    private items: readonly Item[] = [],
    private gap = items.length,
    private moves: readonly Move<Item>[] = [],
  ) {}

  get length(): number {
    return this.items.length;
  }

  /** For questions that need no offsets, since these may be out of date. */
  get unplaced(): readonly Item[] {
    return this.items;
  }

  get all(): readonly Item[] {
    if (this.gap < this.length)
      [this.items, this.gap, this.moves, this.moved] = [this.slice(0), this.length, [], undefined];
    return this.items;
  }

  /** Undefined below 0. */
  at(index: number): Item | undefined {
    const item = this.items[index];
    if (index < this.gap || item === undefined) return item;
    const moved = this.moved?.get(index) ?? this.moves.reduce((each: Item, { mover }) => mover(each), item);
    (this.moved ??= new Map()).set(index, moved);
    return moved;
  }

  countStartingBy(offset: number): number {
    return countUpTo(offset, this.length, (index) => {
      const { start } = this.items[index] as Item;
      return index < this.gap ? start : this.moves.reduce((at, { change }) => movedOffset(at, change), start);
    });
  }

  lastStartingBy(offset: number): Item | undefined {
    return this.at(this.countStartingBy(offset) - 1);
  }

  slice(from: number, to = this.length): Item[] {
    const items = this.items.slice(from, to);
    for (let index = Math.max(from, this.gap); index < from + items.length; index++)
      items[index - from] = this.at(index) as Item;
    return items;
  }

  /** The list after a change, with `fresh` in place of the items from `first` up to `next`. */
  spliced(
    [first, next]: readonly [number, number],
    fresh: readonly Item[],
    change: Change,
    moverFor: (change: Change) => Mover<Item>,
  ): MovingList<Item> {
    const isSettled = this.gap >= this.length;
    const resumed = isSettled ? next : this.moves.length >= MOST_MOVES ? this.length : Math.max(next, this.gap);
    const between = this.slice(next, resumed);
    const above = this.slice(0, first);
    const moves = withMove(isSettled || resumed >= this.length ? [] : this.moves, change, moverFor);
    return new MovingList(
      above.concat(fresh, change.by === 0 ? between : between.map(moverFor(change)), this.items.slice(resumed)),
      moves.length > 0 ? above.length + fresh.length + between.length : undefined,
      moves,
    );
  }
}

/** A run of edits in one place is one move. */
function withMove<Item>(
  moves: readonly Move<Item>[],
  change: Change,
  moverFor: (change: Change) => Mover<Item>,
): readonly Move<Item>[] {
  if (change.by === 0) return moves;
  const last = moves.at(-1)?.change;
  if (!last || last.end + last.by !== change.end) return [...moves, { change, mover: moverFor(change) }];
  const both = { ...last, by: last.by + change.by };
  return [...moves.slice(0, -1), { change: both, mover: moverFor(both) }];
}
