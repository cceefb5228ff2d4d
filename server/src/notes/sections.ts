import { ownerUnder } from "./party";
import type { Span } from "./span";
import { headingText, type Leaf, type Structure } from "./structure";
import { isExplicitTitle, readTitle } from "./titles";

/** A heading with the leaves up to the next. `Trap: Door` keeps its lesser headings, such as `Detection`, too. */
export interface Section extends Span {
  leaves: Leaf[];
  /** Its tables list the party. */
  isParty: boolean;
  /** Its heading is in no quote or list, and nothing above it bears on how it is read. */
  standsAlone: boolean;
}

export function sectionsOf(structure: Structure, mayHaveParty: boolean, isPartyFile: boolean): Section[] {
  const sections: Section[] = [];
  /** The headings above that say whose tables follow, outermost first. */
  let scopes: { level: number; isParty: boolean }[] = [];
  for (const leaf of structure.leaves) {
    const current = sections.at(-1);
    if (current && (leaf.type !== "heading" || belongsTo(current, leaf, structure))) {
      current.leaves.push(leaf);
      current.end = leaf.end;
      continue;
    }
    const isHeading = leaf.type === "heading";
    if (scopes.length > 0) scopes = scopes.filter(({ level }) => level < leaf.level);
    const standsAlone = scopes.length === 0 && isHeading && structure.source[leaf.start] === "#";
    const inherited = scopes.at(-1)?.isParty ?? isPartyFile;
    const owner = mayHaveParty && isHeading ? ownerUnder(headingText(structure, leaf).text) : undefined;
    if (owner === "party throughout" || (owner === "strangers" && inherited))
      scopes.push({ level: leaf.level, isParty: owner !== "strangers" });
    const isParty = owner ? owner !== "strangers" : inherited;
    sections.push({ leaves: [leaf], start: leaf.start, end: leaf.end, standsAlone, isParty });
  }
  return sections;
}

function belongsTo({ leaves: [first] }: Section, heading: Leaf, structure: Structure): boolean {
  if (first?.type !== "heading" || heading.level <= first.level) return false;
  return isExplicitTitle(headingText(structure, first)) && !readTitle(headingText(structure, heading)).noun;
}
