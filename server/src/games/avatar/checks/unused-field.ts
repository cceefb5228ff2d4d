import { UNUSED_FIELD } from "../../../checks/unused-field";
import type { BlockCheck } from "../../../model/check";
import { problemOf, removalFixes } from "../../../model/problem";
import type { Field } from "../../../notes/block";
import { formatNumber } from "../../../notes/numbers";
import { soleValue } from "../../../notes/values";
import { insert } from "../../../text/span";
import { listOf } from "../../../text/words";
import { EFFECTS, RANGE, SENSE, SIZE } from "../fields";
import { isSizeUncounted, namesOf } from "../size";

export const RANGE_BESIDE_SENSE: BlockCheck = {
  ...UNUSED_FIELD,
  help: "A range stands beside a `sense`, which takes its place.",
  of: "block",
  prefilter: ({ sheet }) => sheet.owns(RANGE) && sheet.peek(SENSE).value !== undefined,
  run({ sheet }) {
    const field = sheet.fieldOf(RANGE) as Field;
    const message = "An enhanced sense takes the place of the range, so this range is not counted.";
    return [
      problemOf(RANGE_BESIDE_SENSE, field.label, message, { field, fixes: removalFixes("Remove the range", field) }),
    ];
  },
};

export const UNCOUNTED_SIZE: BlockCheck = {
  ...UNUSED_FIELD,
  help: "A size is given for effects that don't count it.",
  of: "block",
  prefilter: ({ sheet }) => isSizeUncounted(sheet),
  run({ sheet }) {
    const { value, field } = sheet.peek(SIZE);
    if (!value || !field) return [];
    const rating = formatNumber(value.value);
    const message = `Size doesn't count for ${listOf(namesOf(sheet.peek(EFFECTS).value))}. To count it anyway, give its rating in brackets.`;
    const counting = { title: `Count it, as ${rating}`, edits: [insert(soleValue(field).end, ` (${rating})`)] };
    return [
      problemOf(UNCOUNTED_SIZE, soleValue(field), message, {
        field,
        fixes: [counting, ...removalFixes("Remove the size", field)],
      }),
    ];
  },
};
