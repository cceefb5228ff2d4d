import { RULE_CONFLICT } from "../../../checks/rule-conflict";
import type { BlockCheck } from "../../../model/check";
import { problemOf } from "../../../model/problem";
import { soleValue } from "../../../notes/values";
import { setValue } from "../../../notes/write-fields";
import { insert } from "../../../text/span";
import { EFFECTS, RANGE, SENSE, TARGETS } from "../fields";
import { hasAspects } from "../size";

export const LONE_WARD: BlockCheck = {
  ...RULE_CONFLICT,
  help: "A ward has no other effect to set off.",
  prefilter: ({ sheet }) => sheet.peek(EFFECTS).value?.length === 1 && !hasAspects(sheet),
  run({ sheet }) {
    const [{ row, span, field } = {}] = sheet.peek(EFFECTS).value ?? [];
    if (row?.name !== "ward" || !span) return [];
    const fixes = ["damaging", "illusion", "lock"].map((name) => ({
      title: `Add “${name}”`,
      edits: [insert(span.end, `, ${name}`)],
    }));
    return [
      problemOf(LONE_WARD, span, "A ward only sets off another effect, so it needs one beside it.", { field, fixes }),
    ];
  },
};

export const DISTANT_AREA: BlockCheck = {
  ...RULE_CONFLICT,
  help: "An area around the caster is given a range other than contact.",
  prefilter: ({ sheet }) => sheet.peek(TARGETS).value?.aroundCaster === true && !sheet.has(SENSE),
  run({ sheet }) {
    const { value, field } = sheet.peek(RANGE);
    if (!value || !field || (value.row ? value.row.name === "contact" : value.value <= 0)) return [];
    const message = "An area around the caster has contact range, so it can't also be at a distance.";
    const fixes = [{ title: "Set range to contact", edits: [setValue(field, "contact")] }];
    return [problemOf(DISTANT_AREA, soleValue(field), message, { field, fixes })];
  },
};
