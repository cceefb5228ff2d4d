import type { Span } from "./span";
import { headingText, type Leaf, type Structure } from "./structure";
import { isExplicitTitle, readTitle } from "./titles";
import { fold } from "./words";

/** A heading with the leaves up to the next. `Trap: Door` keeps its lesser headings, such as `Detection`, too. */
export interface Section extends Span {
  leaves: Leaf[];
  /** Its tables list the party. */
  isParty: boolean;
  /** Its heading is in no quote or list, and nothing above it bears on how it is read. */
  standsAlone: boolean;
}

export function sectionsOf(structure: Structure, mayHaveParty: boolean): Section[] {
  const sections: Section[] = [];
  /** The level of the heading "The party" that we are under. */
  let partyLevel = Infinity;
  for (const leaf of structure.leaves) {
    const current = sections.at(-1);
    if (current && (leaf.type !== "heading" || belongsTo(current, leaf, structure))) {
      current.leaves.push(leaf);
      current.end = leaf.end;
      continue;
    }
    const words = mayHaveParty && leaf.type === "heading" ? fold(headingText(structure, leaf).text) : "";
    const isOutside = leaf.level <= partyLevel;
    if (isOutside) partyLevel = /^(?:\d+ )?(?:the |our )?party$/.test(words) ? leaf.level : Infinity;
    const saysParty = /\bpartys?\b/.test(words) && !/\b(?:third|3rd|first) party/.test(words);
    const standsAlone = isOutside && leaf.type === "heading" && structure.source[leaf.start] === "#";
    sections.push({
      leaves: [leaf],
      start: leaf.start,
      end: leaf.end,
      standsAlone,
      isParty: saysParty || partyLevel < Infinity,
    });
  }
  return sections;
}

function belongsTo({ leaves: [first] }: Section, heading: Leaf, structure: Structure): boolean {
  if (first?.type !== "heading" || heading.level <= first.level) return false;
  return isExplicitTitle(headingText(structure, first)) && !readTitle(headingText(structure, heading)).noun;
}
