import { MISSING_FIELD } from "../../../checks/missing-field";
import type { BlockCheck } from "../../../model/check";
import { problemOf } from "../../../model/problem";
import { SIZE } from "../fields";
import { effectNeedingSize } from "../size";

export const MISSING_SIZE: BlockCheck = {
  ...MISSING_FIELD,
  severity: "info",
  help: "An effect that counts size has none. The GM has the last word on that.",
  of: "block",
  prefilter: ({ sheet }) => !sheet.has(SIZE) && !sheet.peek(SIZE).isUnknown,
  run({ sheet }) {
    const { label, span, field } = effectNeedingSize(sheet) ?? {};
    if (!span) return [];
    const fixes = ["man", "carryable", "cart"].map((size) => ({
      title: `Add size: ${size}`,
      additions: [{ label: "size", value: size }],
    }));
    return [
      problemOf(MISSING_SIZE, span, `Size counts for ${label}. With none given, it is taken as 0.`, { field, fixes }),
    ];
  },
};
