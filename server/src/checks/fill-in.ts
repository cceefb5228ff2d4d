import type { BlockCheck, WorkedBlock } from "../model/check";
import { isEstimate, shown } from "../model/figure";
import { type Problem, problemOf } from "../model/problem";
import type { Worksheet } from "../model/worksheet";
import type { Field } from "../notes/block";
import { isBlank, soleValue } from "../notes/values";
import { setValue } from "../notes/write-fields";
import type { Span } from "../text/span";
import { capitalise } from "../text/words";
import { type Comparison, estimateRemark, statesFigure } from "./comparison";
import { comparisonsIn } from "./guards";

export const FILL_IN: BlockCheck = {
  code: "fill-in",
  severity: "hint",
  help: "A figure is `?` or empty. The fix writes it in.",
  of: "block",
  prefilter: statesFigure,
  run: (block) => [...comparisonsIn(block, "blank").map((blank) => offer(blank, block.sheet)), ...unfillable(block)],
};

function offer({ field, figure, right, isAmbiguous, certainty }: Comparison, { ruleset }: Worksheet): Problem {
  const message = `${ruleset.titled(figure.spec.name)} comes to ${shown(figure)}.${estimateRemark(figure)}`;
  const fixes = [
    { title: `Fill in ${isEstimate(figure) ? "≈" : ""}${right}`, edits: [setValue(field, right)], preferred: true },
  ];
  return problemOf(FILL_IN, placeOf(field), message, {
    field,
    fixes,
    certainty,
    recalculates: !isAmbiguous && !isEstimate(figure),
  });
}

/** Where something else is wrong, that is the reason, and it has its own finding. */
function unfillable({ stated, sheet }: WorkedBlock): Problem[] {
  const blanks = [...stated].filter(([field, { figure }]) => !figure && !field.vacant && isBlank(field));
  if (sheet.isIncomplete || sheet.problems.some(({ field }) => !field || !stated.has(field))) return [];
  return blanks.map(([field, { spec }]) => {
    const message = `${capitalise(spec.name)} can't be filled in from what the block gives so far. ${spec.help}`;
    return problemOf(FILL_IN, placeOf(field), message, { field });
  });
}

function placeOf(field: Field): Span {
  const value = soleValue(field);
  return value.text ? value : field.label;
}
