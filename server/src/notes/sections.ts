import type { Leaf } from "../syntax/nodes";
import { type Scope, scopeAt, scopeUnder } from "../syntax/scopes";
import { type Change, movedExcerpt } from "../text/change";
import type { Excerpt } from "../text/span";
import type { Document } from "./document";
import { isSheetTitle, listsParty, ownerUnder, PARTY_PREFILTER } from "./party";
import { isExplicitTitle, readTitle } from "./titles";

/** The heading in force. */
export interface Headed extends Scope<Headed> {
  heading: Excerpt | undefined;
  /** A greater heading that ends in "traps" or the like, and so makes each one under it a single trap's. */
  listing: { level: number; noun: string } | undefined;
}

function listingAt({ level }: Leaf, heading: Excerpt, { listing }: Headed, { nouns }: Document): Headed["listing"] {
  const noun = nouns.pluralEnding(heading.text);
  if (noun) return { level, noun };
  return listing && listing.level < level ? listing : undefined;
}

/** That of a leaf, given that of the one before. */
export function headingOver(leaf: Leaf, before: Headed, document: Document): Headed {
  const above = scopeAt(before, leaf);
  return leaf.kind === "heading" ? headedBy(leaf, above, document) : above;
}

function headedBy<Own extends Headed & { outer: Own | undefined }>(
  leaf: Leaf,
  above: Own,
  document: Document,
): Headed & { outer: Own | undefined; heading: Excerpt } {
  const { depth, outer } = scopeUnder(above, document.depthOfTitle(leaf));
  const heading = document.headingText(leaf);
  return { depth, outer, heading, listing: listingAt(leaf, heading, above, document) };
}

/** The same with all that it says of the fields below it. Plain data. */
export interface Place extends Headed {
  outer: Place | undefined;
  /** The level of a heading such as `Trap: Door`, whose section keeps its lesser headings too. */
  keepsBelow: number | undefined;
  /** The headings above that say whose tables follow, outermost first. */
  owners: readonly { level: number; isParty: boolean }[];
  /** Its tables list the party. */
  isParty: boolean;
}

export function placeAtTop(isParty: boolean): Place {
  return {
    depth: 0,
    outer: undefined,
    heading: undefined,
    listing: undefined,
    keepsBelow: undefined,
    owners: [{ level: 0, isParty }],
    isParty,
  };
}

/** `above` is the place of the leaf before. */
export function opensSection(above: Place, leaf: Leaf, document: Document): boolean {
  if (leaf.kind !== "heading") return false;
  const { keepsBelow = Infinity, owners } = scopeAt(above, leaf);
  const owner = owners.at(-1);
  // "Stats" under a character's heading is more of that character.
  if (owner?.isParty && leaf.level > owner.level + 1 && isSheetTitle(document.headingText(leaf).text)) return false;
  return leaf.level <= keepsBelow || readTitle(document.headingText(leaf), document.nouns).noun !== undefined;
}

/** The place of a leaf, given that of the one before. */
export function placeOf(leaf: Leaf, before: Place, document: Document): Place {
  const above = scopeAt(before, leaf);
  if (leaf.kind !== "heading") return above;
  const { depth, outer, heading, listing } = headedBy(leaf, above, document);
  if (!opensSection(above, leaf, document)) return { ...above, depth, outer, heading, listing };
  const { level } = leaf;
  const owners = above.owners.filter((each) => each.level < level);
  const inherited = owners.at(-1)?.isParty === true;
  const owner = inherited || PARTY_PREFILTER.test(heading.text) ? ownerUnder(heading.text) : undefined;
  const isParty = owner ? owner !== "strangers" : inherited;
  if (owner === "party throughout" || (owner === "strangers" && inherited)) owners.push({ level, isParty });
  return {
    depth,
    outer,
    heading,
    listing,
    keepsBelow: isExplicitTitle(heading, document.nouns) ? level : undefined,
    owners,
    isParty,
  };
}

/** Whose a table is. `title` is that of its box, or the bold words over it, and counts before the heading. One that is only `mentioned` may be anyone's. */
export function ownerOfTable(
  title: string,
  { heading, isParty }: Place,
): "party" | "strangers" | "inherited" | "mentioned" | undefined {
  const owners = [title, heading?.text ?? ""].map((words) => {
    const owner = ownerUnder(words);
    return !owner || owner === "strangers" ? owner : listsParty(words) ? "party" : "mentioned";
  });
  const owner = owners.find((each) => each && each !== "mentioned") ?? owners.find(Boolean);
  if (owner) return owner;
  return isParty ? "inherited" : undefined;
}

export function movedPlace(
  { depth, outer, heading, listing, keepsBelow, owners, isParty }: Place,
  change: Change,
): Place {
  return {
    depth,
    outer: outer && movedPlace(outer, change),
    heading: heading && movedExcerpt(heading, change),
    listing,
    keepsBelow,
    owners,
    isParty,
  };
}
