import type { Document } from "../notes/document";
import { plainSpaces } from "../syntax/line-state";
import { BLOCK_ID } from "../syntax/links";
import type { Nesting } from "../syntax/nodes";
import type { Outline } from "../syntax/outline";
import { matchesIn, type Span } from "../text/span";
import type { Target } from "./target";

const BLOCK_IDS = new RegExp(BLOCK_ID.source, "gim");

/** A block's `^id` as it was typed, and its offset. */
export interface BlockId {
  id: string;
  at: number;
}

/** By their ids in lower case. */
export function blockIdsIn(text: string): Map<string, BlockId> {
  const found = text.includes("^") ? matchesIn(plainSpaces(text), BLOCK_IDS) : [];
  return new Map(
    found.map(({ 0: whole, 1: id = "", index }) => [id.toLowerCase(), { id, at: index + whole.indexOf("^") }]),
  );
}

/** The block or the heading that a link or an embed names. */
export function placeNamed(
  { fragment = "", within }: Target,
  outline: () => Outline,
  ids: ReadonlyMap<string, BlockId>,
): BlockId | Outline["headings"][number] | undefined {
  return fragment.startsWith("^") ? ids.get(fragment.toLowerCase()) : outline().withWords(fragment, within);
}

function levelOf(nesting: Nesting | undefined): number {
  return nesting ? 1 + levelOf(nesting.outer) : 0;
}

/** The parts of a saved note that an embed may name. */
export class Places {
  private readonly ids: Map<string, BlockId>;

  constructor(private readonly document: Document) {
    this.ids = blockIdsIn(document.visible.toString());
  }

  /** A heading with all under it, the block with an id, or else the whole. Undefined if the note has no such thing. */
  named(target: Target): Span | undefined {
    const { document } = this;
    if (!target.fragment) return { start: document.frontMatter.end, end: document.source.length };
    const place = placeNamed(target, () => document.outline, this.ids);
    return place && ("at" in place ? this.blockAt(place.at) : { start: place.start, end: place.sectionEnd });
  }

  /** An id on a line of its own names the whole quote, list or table above it. One that ends an item names its sub-items too. */
  private blockAt(at: number): Span {
    const { leaves, text } = this.document;
    const own = leaves.countStartingBy(at) - 1;
    const isAlone = text[at - 1] === "\n";
    let first = isAlone && leaves.at(own)?.start === at ? own - 1 : own;
    while (isAlone && first > 0 && !leaves.at(first)?.isTop) first--;
    return { start: leaves.at(first)?.start ?? at, end: leaves.at(this.pastItem(own))?.start ?? text.length };
  }

  /** The index of the next leaf, or of the first after the item that this one opens. */
  private pastItem(own: number): number {
    const { leaves } = this.document;
    const { within, shared } = leaves.at(own) ?? {};
    const opensItem = within?.kind === "item" && levelOf(shared) < levelOf(within);
    let next = own + 1;
    while (opensItem && levelOf(leaves.at(next)?.shared) >= levelOf(within)) next++;
    return next;
  }
}
