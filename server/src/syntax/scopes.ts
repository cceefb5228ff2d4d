import { isMarkdowns, type Leaf, sharedDepthOf } from "./nodes";

// A heading holds to the next one, or to the end of the aside that it stands in. What held before the aside then holds again.

/** Whatever a reader keeps of the heading in force. Plain data. */
export interface Scope<Self> {
  /** How many asides must stay open for it to hold. */
  depth: number;
  /** What holds once they are not. */
  outer: Self | undefined;
}

/** The one that still holds at a leaf. */
export function scopeAt<Own extends Scope<Own>>(scope: Own, leaf: Leaf): Own {
  return scopeWithin(scope, sharedDepthOf(leaf));
}

function scopeWithin<Own extends Scope<Own>>(scope: Own, depth: number): Own {
  return scope.outer && scope.depth > depth ? scopeWithin(scope.outer, depth) : scope;
}

/** For a heading that stands under `above`. */
export function scopeUnder<Own extends Scope<Own>>(above: Own, depth: number): Scope<Own> {
  return { depth, outer: depth > 0 ? scopeWithin(above, depth - 1) : undefined };
}

/** Tags or braces that close straight after a heading only style it, so it heads what follows them. */
export function depthOfHeading(heading: Leaf, next: Leaf | undefined): number {
  let nesting = heading.within;
  while (next && nesting && nesting.depth > sharedDepthOf(next) && !isMarkdowns(nesting)) nesting = nesting.outer;
  return nesting?.depth ?? 0;
}
