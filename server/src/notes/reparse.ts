import type { Change } from "./change";
import { countStartingBy } from "./span";
import { type Leaf, readLeaves } from "./structure";

/**
 * The leaves of an edited text, parsing only the top-level blocks round the edit, and the change widened to those.
 * `body` is where the text starts after its front matter.
 */
export function reparse(
  old: readonly Leaf[],
  text: string,
  body: number,
  edit: Change,
): { leaves: Leaf[]; change: Change } {
  const { by } = edit;
  // The block above is parsed too, since the edit may join its own block to that one.
  const first = topBefore(old, topBefore(old, countStartingBy(old, edit.start)));
  const start = old[first]?.start ?? body;
  const kept = old.slice(0, Math.max(0, first));

  // The old leaves hold again from a block that still starts where it did. An open fence puts that off.
  for (
    let next = topFrom(old, countStartingBy(old, edit.end + "\r\n".length)), step = 1;
    ;
    next = topFrom(old, next + step), step *= 4
  ) {
    const resumed = old[next];
    const fresh = readLeaves(text, start, (old[topFrom(old, next + 1)]?.start ?? Infinity) + by);
    if (!resumed) return { leaves: kept.concat(fresh), change: { start, end: Infinity, by } };
    const count = fresh.findIndex((leaf) => leaf.isTop && leaf.start === resumed.start + by);
    if (count < 0) continue;
    const later = by === 0 ? old.slice(next) : old.slice(next).map((leaf) => movedLeaf(leaf, by));
    return { leaves: kept.concat(fresh.slice(0, count), later), change: { start, end: resumed.start, by } };
  }
}

/** The index of the last top leaf before an index, or else -1. */
function topBefore(leaves: readonly Leaf[], index: number): number {
  let at = index - 1;
  while (at >= 0 && !leaves[at]?.isTop) at--;
  return Math.max(at, -1);
}

/** The index of the first top leaf at or after an index, or else one past the end. */
function topFrom(leaves: readonly Leaf[], index: number): number {
  let at = index;
  while (at < leaves.length && !leaves[at]?.isTop) at++;
  return at;
}

function movedLeaf({ type, start, end, quoteDepth, level, isTop, indents }: Leaf, by: number): Leaf {
  return { type, start: start + by, end: end + by, quoteDepth, level, isTop, indents };
}
