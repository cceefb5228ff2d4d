import type { BlockCheck, WorkedBlock } from "../model/check";
import { isEstimate, shown, workingOf } from "../model/figure";
import { type Problem, problemOf, type Rule } from "../model/problem";
import { writerFor } from "../model/writing";
import { replace } from "../notes/span";
import { capitalise, listOf, quote, shorten } from "../notes/words";
import { type Comparison, comparisonsIn, estimateRemark, inSentence, statesFigure } from "./comparison";

export const MISMATCH: BlockCheck = {
  code: "mismatch",
  severity: "error",
  help: "A figure that you stated is not what the fields come to. Change the figure, or the fields. For an average, you can also keep the number and have one of its parts changed.",
  of: "block",
  cue: statesFigure,
  run: (block) =>
    comparisonsIn(block, "wrong")
      .filter(isSurelyWrong)
      .map((wrong) => ({ ...mismatchOf(MISMATCH, wrong, block), recalculates: !wrong.isAmbiguous })),
};

export function isSurelyWrong({ figure, isInDoubt }: Comparison): boolean {
  return !isEstimate(figure) && !isInDoubt;
}

export function mismatchOf(rule: Rule, wrong: Comparison, { sheet, uncounted }: WorkedBlock): Problem {
  const { field, figure, target, said, value } = wrong;
  const name = inSentence(figure.spec, sheet);
  const working = workingOf(figure);
  const reason = figure.because ?? `it comes to ${shown(figure)}${working ? `: ${shorten(working, 300)}` : ""}`;
  const labels = figure.isSum ? uncounted.map(({ field }) => quote(field.label.text || field.value.text)) : [];
  const leftOut = labels.length > 0 ? ` No rule reads ${listOf(labels, "or")}, so that was not counted.` : "";
  const fixes = [
    { title: `Set ${name} to ${wrong.rightInWords}`, edits: [replace(target, wrong.right)], preferred: true },
    ...(value === undefined ? [] : (figure.keep?.(value, writerFor(sheet)) ?? [])),
  ];
  return problemOf(rule, target, `${capitalise(name)} is ${said}, but ${reason}.${estimateRemark(figure)}${leftOut}`, {
    field,
    fixes,
  });
}
