import { UNUSED_FIELD } from "../../../checks/unused-field";
import type { BlockCheck } from "../../../model/check";
import { problemOf } from "../../../model/problem";
import { SPELL_LEVEL } from "../fields";
import { DISPELLED_OUTRIGHT_UP_TO } from "../tables";

export const NEEDLESS_DISPEL_DC: BlockCheck = {
  ...UNUSED_FIELD,
  help: "A spell of level 3 or lower is given a dispel DC.",
  of: "block",
  prefilter: ({ sheet }) => (sheet.peek(SPELL_LEVEL).value?.value ?? Infinity) <= DISPELLED_OUTRIGHT_UP_TO,
  run({ sheet }) {
    const field = sheet.own.find(({ key, value }) => key === "dispel dc" && /\d/.test(value.text));
    const message = "Dispel magic ends a spell of level 3 or lower outright, so it has no dispel DC.";
    return field ? [problemOf(NEEDLESS_DISPEL_DC, field.value, message, { field })] : [];
  },
};
