import { asideOf, depthOf, isCode, isMarkdowns, type Leaf, MARKS, type Nesting, sharedDepthOf } from "../syntax/nodes";
import { PlainText } from "../syntax/plain-text";
import { countStartingBy, type Excerpt, type Span } from "../text/span";
import type { Document } from "./document";
import { type GameSection, isMoreOfQuote } from "./game-sections";

/** How far above a section that has no heading of its own a name is looked for. */
export const NAME_REACH = 400;

/** The plain lines of a game's section, for the readers of its layouts. They start where a name may stand. */
export class SectionText extends PlainText {
  /** Where in `text` the section itself starts. */
  readonly bodyAt: number;
  private readonly leaves: readonly Leaf[];

  constructor(
    private readonly document: Document,
    private readonly section: GameSection,
  ) {
    const leaves = [...leavesAbove(section, document), ...section.leaves];
    super(document, leaves);
    this.leaves = leaves;
    this.bodyAt = this.placeOf((section.leaves[0] as Leaf).start);
  }

  private indexAt(place: number): number {
    return Math.max(0, countStartingBy(this.leaves, this.offsetOf(place)) - 1);
  }

  /** Where in `text` the paragraph, list item or other leaf that holds a place ends. */
  endOfLeafAt(place: number): number {
    return this.placeOf((this.leaves[this.indexAt(place)] as Leaf).end);
  }

  isInFence(place: number): boolean {
    return this.leaves[this.indexAt(place)]?.kind === "fence";
  }

  /** The nearest heading or box's title that holds at a place, and does more than part a thing. */
  titleAt(place: number): Excerpt | undefined {
    const { leaves, document, section } = this;
    const own = this.indexAt(place);
    for (let index = own, depth = depthOf(leaves[own] as Leaf); index >= Math.max(0, own - MOST_LEAVES); index--) {
      const leaf = leaves[index] as Leaf;
      const title = depthOf(leaf) <= depth ? document.titleOf(leaf) : undefined;
      if (title?.text && !section.rules.partHeading.test(title.text)) return title;
      depth = Math.min(depth, sharedDepthOf(leaf));
    }
    return section.heading;
  }

  /** The fence or the aside that holds a place, or else the whole section. */
  boxAt(place: number): Span {
    const { leaves, section } = this;
    const own = this.indexAt(place);
    const leaf = leaves[own] as Leaf;
    const box = outermostOfTags(asideOf(leaf));
    if (leaf.kind === "fence" || !box) return leaf.kind === "fence" ? leaf : section;
    const goesOn = (next: Leaf | undefined): boolean =>
      next !== undefined && (sharedDepthOf(next) >= box.depth || (box.mark === MARKS.quote && isMoreOfQuote(next)));
    let [first, last] = [own, own];
    while (first > 0 && goesOn(leaves[first]) && depthOf(leaves[first - 1] as Leaf) >= box.depth) first--;
    while (goesOn(leaves[last + 1])) last++;
    return { start: Math.max(section.start, (leaves[first] as Leaf).start), end: (leaves[last] as Leaf).end };
  }
}

/** How many leaves above a thing its title is looked for. */
const MOST_LEAVES = 100;

/** With tags or braces, each line of a stat block may have a box of its own. */
function outermostOfTags(box: Nesting | undefined): Nesting | undefined {
  const outer = box && asideOf({ within: box.outer });
  return box && outer && !isMarkdowns(box) && !isMarkdowns(outer) ? outermostOfTags(outer) : box;
}

function leavesAbove({ start }: GameSection, document: Document): Leaf[] {
  if (document.leafAt(start)?.kind === "heading") return [];
  const above = document.leavesIn({ start: start - NAME_REACH, end: start });
  return above.slice(above.findLastIndex(isCode) + 1);
}
