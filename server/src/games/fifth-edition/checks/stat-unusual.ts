import type { BlockCheck } from "../../../model/check";
import { shown, workingOf } from "../../../model/figure";
import { problemOf } from "../../../model/problem";
import type { Field } from "../../../notes/block";
import { fixesFor } from "../creatures/mending";
import { type Line, linesOf } from "../creatures/sums";
import { isBroken, statementIn } from "./stat-mismatch";

export const STAT_UNUSUAL: BlockCheck = {
  code: "stat-unusual",
  severity: "hint",
  help: "A stat block's save, skill or spell save DC is off the usual formula, or its passive Perception is not what its Wisdom gives. That may be meant. A line `ignore: stat-unusual` among its numbers says so.",
  of: "block",
  prefilter: ({ sheet }) => linesOf(sheet).some(isUnusual),
  run({ sheet }) {
    const lines = linesOf(sheet);
    const isInBrokenSum = ({ field }: Line): boolean =>
      lines.some((other) => isBroken(other) && other.figure.terms.some((term) => term.field === field));
    return lines
      .filter((line) => isUnusual(line) && !isInBrokenSum(line))
      .map((line) => {
        const field = line.field as Field;
        const message = `${statementIn(line)}, where the usual is ${shown(line.figure)}: ${workingOf(line.figure)}.`;
        return problemOf(STAT_UNUSUAL, field.value, message, { field, fixes: fixesFor(line, sheet) });
      });
  },
};

function isUnusual({ verdict, isFirm }: Line): boolean {
  return verdict === "wrong" && !isFirm;
}
