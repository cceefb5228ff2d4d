import { RULE_CONFLICT } from "../../../checks/rule-conflict";
import type { BlockCheck } from "../../../model/check";
import { problemOf } from "../../../model/problem";
import { soleValue } from "../../../notes/values";
import { setValue } from "../../../notes/write-fields";
import { capitalise } from "../../../text/words";
import { DURATION, NATURE, SKILL } from "../fields";
import { hasInstantNature, isOverAtOnce } from "../instant";
import { isInvested } from "../invested";

export const LASTING_INSTANT: BlockCheck = {
  ...RULE_CONFLICT,
  help: "An attack, or another nature that is always instantaneous, is given a duration.",
  prefilter: ({ sheet }) => sheet.has(DURATION),
  run({ sheet }) {
    const nature = sheet.peek(NATURE).value?.name ?? "";
    const { field, value: [first] = [] } = sheet.peek(DURATION);
    if (!hasInstantNature(sheet) || !field || !first || isOverAtOnce(first)) return [];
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
    if (!field || isTold || !isInvested(sheet)) return [];
    const message = "Stasis can't be invested in a trap or an item. Choose another skill.";
    return [problemOf(INVESTED_STASIS, soleValue(field), message, { field })];
  },
};
