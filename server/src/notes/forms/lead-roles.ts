import type { Line } from "../../syntax/nodes";
import { fold } from "../../text/words";
import type { Field } from "../block";

import type { Group } from "./group";
import type { LineTitle } from "./lead-in";

/** A line that opens with bold words or is a box's title, read both with those as a title and without. */
export interface LeadingLine {
  lead: LineTitle;
  line: Line;
  isBoxTitle: boolean;
  /** The fields of the whole line. */
  asFields: readonly Field[];
  /** The fields after the leading words. */
  after: readonly Field[];
}

/** What leading words are to the group above: the title of another, an aside within it, or just one more label. */
export function roleOf(leading: LeadingLine, group: Group): "title" | "aside" | "label" {
  if (isAside(leading, group)) return "aside";
  if (leading.isBoxTitle) return "title";
  return !isLinkOfGroup(leading, group) && isTitle(leading, group) ? "title" : "label";
}

/** Under a trap's own heading, a `[!gm]` callout or a line of `Stats:` holds more of that trap's fields. */
function isAside({ lead: { noun, name }, after, isBoxTitle }: LeadingLine, group: Group): boolean {
  const known = group.known(after);
  if (!group.hasOwnHeading || known.some(({ key }) => group.keys.has(key))) return false;
  return isBoxTitle ? !noun || (noun === "secret" && fold(name?.text ?? noun) === noun) : !noun && known.length > 1;
}

/** `Spell: Fire lance` among a trap's fields. */
function isLinkOfGroup({ lead, line }: LeadingLine, group: Group): boolean {
  if (!lead.mayBeLink) return false;
  const { title, keys, isTight } = group;
  const isUnderTrap = title?.noun !== undefined && title.noun !== "spell";
  if (isUnderTrap) return group.isJustAbove(line) || !title.isLeadIn || !isTight;
  return group.isJustAbove(line) && keys.size > 0 && !title?.isLeadIn;
}

function isTitle(leading: LeadingLine, group: Group): boolean {
  const { lead, line, asFields } = leading;
  const label = asFields.slice(0, 1).filter((field) => field.label.start < lead.head.end);
  const isLabel = label.length > 0;
  if (group.known(label).length > 0 && !lead.noun) return false;
  if (headsOwnFields(leading, isLabel, group)) return true;
  // "**Secret:** it opens at dusk" among a trap's fields is one of them.
  if (lead.noun) return !(isLabel && ["secret", "item"].includes(lead.noun) && group.hasOwnHeading);
  const standsApart = !group.title?.noun && !group.isJustAbove(line) && !isSubjectOfProse(leading, group);
  return !isLabel && (lead.rest.text === "" || standsApart);
}

/** `**The guards** enter at dusk.` is a sentence with stressed words. */
function isSubjectOfProse({ lead: { head, rest }, after }: LeadingLine, group: Group): boolean {
  return rest.start === head.end + 1 && /^\p{Ll}.*\.$/u.test(rest.text) && group.known(after).length === 0;
}

/** `**Door:** dormant 7, manifest 0` */
function headsOwnFields({ lead, after }: LeadingLine, isLabel: boolean, group: Group): boolean {
  return group.known(after).length > 1 && (!isLabel || after[0]?.label.start === lead.rest.start);
}
