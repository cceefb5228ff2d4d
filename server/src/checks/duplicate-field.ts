import type { BlockCheck } from "../model/check";
import { problemOf, removalFixes } from "../model/problem";
import { soleValue } from "../notes/values";
import { quote } from "../text/words";

export const DUPLICATE_FIELD: BlockCheck = {
  code: "duplicate-field",
  severity: "warning",
  help: "A field, or an item of a list, is given twice. The earlier one is underlined, because the last one counts.",
  of: "block",
  prefilter: ({ inputs }) => inputs.size > 1,
  run: ({ inputs, sheet }) =>
    [...inputs]
      .filter(([field]) => !sheet.used.has(field))
      .map(([field, spec]) => {
        const value = soleValue(sheet.fieldOf(spec) ?? field).text;
        const name = sheet.ruleset.titled(spec.shape === "text" ? field.key : spec.name);
        const message = `${name} is given twice. Only the last one${value ? `, ${quote(value)},` : ""} counts.`;
        return problemOf(DUPLICATE_FIELD, field.label, message, {
          field,
          fixes: removalFixes("Remove this one", field),
        });
      }),
};
