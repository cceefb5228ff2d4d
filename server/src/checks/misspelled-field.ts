import type { BlockCheck } from "../model/check";
import { problemOf } from "../model/problem";
import { setLabel } from "../notes/write-fields";
import { quote } from "../text/words";

export const MISSPELLED_FIELD: BlockCheck = {
  code: "misspelled-field",
  severity: "warning",
  help: "A label is close to one that the rules read, and its value would fit there. Figures that need that field wait. If the label is your own, add `ignore: misspelled-field`.",
  leavesGap: true,
  waitsFor: "field",
  of: "block",
  prefilter: ({ nearMisses }) => nearMisses.size > 0,
  run: ({ nearMisses }) =>
    [...nearMisses].map(([field, { name }]) => {
      const message = `No rule reads ${quote(field.label.text)}, so its value is not in the sums. Did you mean “${name}”?`;
      const fixes = [{ title: `Change to “${name}”`, edits: [setLabel(field, name)] }];
      return problemOf(MISSPELLED_FIELD, field.label, message, { field, fixes });
    }),
};
