import type { Excerpt } from "../text/span";
import type { Document } from "./document";
import { ownerUnder, PARTY_CUE } from "./party";
import type { Leaf } from "./structure";
import { isExplicitTitle, readTitle } from "./titles";

/** Where in a note's outline we are. Plain data. */
export interface Place {
  /** The text of the nearest heading. */
  heading: Excerpt | undefined;
  /** The level of a heading such as `Trap: Door`, whose section keeps its lesser headings too. */
  keepsBelow: number | undefined;
  /** The headings above that say whose tables follow, outermost first. */
  owners: readonly { level: number; isParty: boolean }[];
  /** Its tables list the party. */
  isParty: boolean;
}

export function placeAtTop(isPartyFile: boolean): Place {
  return {
    heading: undefined,
    keepsBelow: undefined,
    owners: [{ level: 0, isParty: isPartyFile }],
    isParty: isPartyFile,
  };
}

export function opensSection({ keepsBelow = Infinity }: Place, leaf: Leaf, document: Document): boolean {
  if (leaf.type !== "heading") return false;
  return leaf.level <= keepsBelow || readTitle(document.headingText(leaf), document.nouns).noun !== undefined;
}

/** The place under a heading. */
export function placeUnder(above: Place, leaf: Leaf, document: Document): Place {
  const heading = document.headingText(leaf);
  if (!opensSection(above, leaf, document)) return { ...above, heading };
  const { level } = leaf;
  const owners = above.owners.filter((each) => each.level < level);
  const inherited = owners.at(-1)?.isParty === true;
  const owner = inherited || PARTY_CUE.test(heading.text) ? ownerUnder(heading.text) : undefined;
  const isParty = owner ? owner !== "strangers" : inherited;
  if (owner === "party throughout" || (owner === "strangers" && inherited)) owners.push({ level, isParty });
  return { heading, keepsBelow: isExplicitTitle(heading, document.nouns) ? level : undefined, owners, isParty };
}
