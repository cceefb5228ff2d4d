import { RULE_CONFLICT } from "../../../checks/rule-conflict";
import type { BlockCheck } from "../../../model/check";
import { total } from "../../../model/figure";
import { problemOf } from "../../../model/problem";
import type { Worksheet } from "../../../model/worksheet";
import { soleValue } from "../../../notes/values";
import { setValue } from "../../../notes/write-fields";
import { capitalise } from "../../../text/words";
import { DORMANT, DURATION, isOverAtOnce, MANIFEST, NATURE, SKILL } from "../fields";
import { isInvested } from "../invested";
import { INVESTMENT } from "../investment";
import { INSTANT_NATURES } from "../tables";

export const LASTING_INSTANT: BlockCheck = {
  ...RULE_CONFLICT,
  help: "An attack, or another nature that is always instantaneous, is given a duration.",
  prefilter: ({ sheet }) => sheet.has(DURATION),
  run({ sheet }) {
    const nature = sheet.peek(NATURE).value?.name ?? "";
    const { field, value: [first] = [] } = sheet.peek(DURATION);
    if (!INSTANT_NATURES.includes(nature) || !field || !first || isOverAtOnce(first)) return [];
    const message = `${capitalise(nature)} is always instantaneous, so it can't be given a duration.`;
    const fixes = [{ title: "Set duration to instantaneous", edits: [setValue(field, "instantaneous")] }];
    return [problemOf(LASTING_INSTANT, soleValue(field), message, { field, fixes })];
  },
};

export const INVESTED_STASIS: BlockCheck = {
  ...RULE_CONFLICT,
  help: "Stasis is invested in a trap or an item.",
  prefilter: ({ sheet }) => sheet.peek(SKILL).value?.name === "Stasis",
  run({ sheet }) {
    const field = sheet.fieldOf(SKILL);
    const isTold = sheet.problems.some(({ rule }) => rule === INVESTED_STASIS);
    if (!field || isTold || !isInvested(sheet) || investsNothing(sheet)) return [];
    const message = "Stasis can't be invested in a trap or an item. Choose another skill.";
    return [problemOf(INVESTED_STASIS, soleValue(field), message, { field })];
  },
};

/** `Investment 0`, as the game's one-line form has it. */
function investsNothing(sheet: Worksheet): boolean {
  const investment = sheet.peek(INVESTMENT).value;
  const isPlainSpell = sheet.kind === "spell" && !sheet.has(DORMANT) && !sheet.has(MANIFEST);
  return isPlainSpell && investment !== undefined && investment.length < 2 && total(investment) === 0;
}
