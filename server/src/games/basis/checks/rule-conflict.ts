import { RULE_CONFLICT } from "../../../checks/rule-conflict";
import type { BlockCheck } from "../../../model/check";
import { problemOf, removalFixes } from "../../../model/problem";
import type { Item } from "../../../notes/values";
import { HIDING_MODIFIERS } from "../rules";

export const BOTH_MATERIALS: BlockCheck = {
  ...RULE_CONFLICT,
  help: "The hider has both proper materials and no materials.",
  prefilter: ({ sheet }) => (sheet.peek(HIDING_MODIFIERS).value?.length ?? 0) > 1,
  run({ sheet }) {
    const both =
      sheet
        .peek(HIDING_MODIFIERS)
        .value?.filter(({ row }) => row?.name === "proper materials" || row?.name === "no materials") ?? [];
    const { span, field } = both[1] ?? {};
    if (!span) return [];
    const fixes = both.flatMap(({ label, span: item }) => removalFixes(`Remove “${label}”`, item as Item));
    return [
      problemOf(BOTH_MATERIALS, span, "The hider can't have both proper materials and no materials. Keep one.", {
        field,
        fixes,
      }),
    ];
  },
};
