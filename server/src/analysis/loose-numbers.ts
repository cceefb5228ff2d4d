import { NAME } from "../kit/common-fields";
import type { WorkedBlock } from "../model/check";
import type { Game } from "../model/game";
import type { Lexicon, Ruleset } from "../model/ruleset";
import type { Field } from "../notes/block";
import { labelsOtherBusiness } from "../notes/mentions/english";
import { loneNumber } from "../notes/numbers";
import { soleValue } from "../notes/values";

/** `level`, `sale price` and `max hp` are facts about a thing, and no part of its sums. */
const EVERYDAY_PROPERTY =
  /\b(?:level|lvl|tier|rank|circle|cost|price|value|worth|gold|[csegp]p|weight|bulk|page|pg|p|chapter|session|room|floor|map|hex|key|id|no|number|version|order|year|day|age|date|charge|use|count|quantity|qty|hp|hit point|health|ac|armou?r|hardness|xp|experience|cr|challenge|initiative|speed|width|height|depth|length|mana|slot|round|turn|minute|hour|reward)s?\b/;

/** The descriptions that look like a number of the rules, in a block that is plainly for the games that mix. */
export function looseNumbersAmong(
  descriptions: readonly Field[],
  worked: WorkedBlock,
  system: Game | undefined,
  ruleset: Ruleset,
): Field[] {
  if (descriptions.length === 0 || worked.sheet.kind === "character" || (system && !system.mixes)) return [];
  const lexicon = ruleset.lexiconUnder(system);
  if (worked.figures.length === 0 && !isOurFence(worked, lexicon)) return [];
  const isStrange = ({ key }: Field): boolean =>
    /\p{L}/u.test(key) && !lexicon.knows(key) && !labelsOtherBusiness(key) && !EVERYDAY_PROPERTY.test(key);
  return descriptions.filter(
    (field) =>
      !field.said &&
      isStrange(field) &&
      !worked.nearMisses.has(field) &&
      loneNumber(soleValue(field), ruleset.numberLead),
  );
}

/** Other tools have `spell` fences too, with a range and a duration. Ours starts a sum, or names a figure in full. */
function isOurFence({ block, sheet }: WorkedBlock, lexicon: Lexicon): boolean {
  const isKnown = ({ key }: Field): boolean => lexicon.knows(key) && key !== NAME.name;
  const namesFigure = ({ key }: Field): boolean => key.includes(" ") && lexicon.figuresLabelled(key).length > 0;
  const mayBeAnothers = block.noun === "spell" && sheet.parts.length === 0;
  return block.fenced && block.fields.some(mayBeAnothers ? namesFigure : isKnown);
}
