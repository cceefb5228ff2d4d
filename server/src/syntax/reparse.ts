import type { Change } from "../text/change";
import type { Mover, MovingList } from "../text/moving-list";
import { PAST_END } from "../text/span";
import type { Text } from "../text/text";
import { plainSpaces } from "./line-state";
import { isSameNesting, type Leaf } from "./nodes";
import { parse } from "./parse";

/**
 * The leaves of an edited text, parsing only the top-level blocks round the edit, and the change widened to those.
 * `body` is where the text starts after its front matter.
 */
export function reparse(
  old: MovingList<Leaf>,
  text: Text,
  body: number,
  edit: Change,
): { leaves: MovingList<Leaf>; change: Change } {
  const { by } = edit;
  const { unplaced } = old;
  // The block above is parsed too, since the edit may join its own block to that one.
  const own = topBefore(unplaced, old.countStartingBy(edit.start));
  const first = topBefore(unplaced, own);
  const start = old.at(first)?.start ?? body;

  // The old leaves hold again from a block that still starts where it did. An open fence or tag puts that off.
  for (
    let next = topFrom(unplaced, old.countStartingBy(edit.end + "\r\n".length)), step = 1;
    ;
    next = topFrom(unplaced, next + step), step *= 4
  ) {
    const end = old.at(next)?.start ?? PAST_END;
    const fresh = parse(
      plainSpaces(text.slice(start, (old.at(topFrom(unplaced, next + 1))?.start ?? PAST_END) + by)),
      start,
      unplaced[first]?.shared,
    ).leaves;
    const count = countBefore(fresh, old.at(next), by);
    if (count < 0) continue;
    // If the edited block still starts where it did, the one above is as it was.
    const ownStart = old.at(own)?.start;
    const kept = fresh.findIndex((leaf) => leaf.isTop && leaf.start === ownStart);
    const [from, skipped] = kept > 0 && kept < count ? [own, kept] : [Math.max(0, first), 0];
    const change = { start: skipped > 0 ? (ownStart as number) : start, end, by };
    return { leaves: old.spliced([from, next], fresh.slice(skipped, count), change, leafMover), change };
  }
}

/** How many fresh leaves stand before an old one that has only moved, with the same boxes open. -1 if it has not. */
function countBefore(fresh: readonly Leaf[], old: Leaf | undefined, by: number): number {
  if (!old) return fresh.length;
  return fresh.findIndex(
    ({ isTop, start, shared }) => isTop && start === old.start + by && isSameNesting(shared, old.shared),
  );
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

function leafMover({ by }: Change): Mover<Leaf> {
  return (leaf) => ({ ...leaf, start: leaf.start + by, end: leaf.end + by });
}
