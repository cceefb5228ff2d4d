import type { BlockCheck, WorkedBlock } from "../model/check";
import { isEstimate, shown, type Term, workingOf } from "../model/figure";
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
      .filter((wrong) => isSurelyWrong(wrong) && !isGuessed(wrong, block) && !wrong.field.said?.inSentence)
      .map((wrong) => ({
        ...mismatchOf(MISMATCH, wrong, block),
        recalculates: !wrong.isAmbiguous,
        knockOn: comparisonsIn(block, "follows")
          .filter(({ field }) => !field.said?.inSentence)
          .map(({ target, right }) => replace(target, right)),
      })),
};

export const SENTENCE_MISMATCH: BlockCheck = {
  code: "sentence-mismatch",
  severity: "warning",
  help: "A figure in a sentence is wrong, however its words are read. The quick fix changes only the number. *Recalculate* leaves sentences to you.",
  of: "block",
  cue: statesFigure,
  run: (block) =>
    comparisonsIn(block, "wrong")
      .filter((wrong) => isSurelyWrong(wrong) && !isGuessed(wrong, block) && wrong.field.said?.inSentence)
      .map((wrong) => mismatchOf(SENTENCE_MISMATCH, wrong, block)),
};

/** Its words, or those of a number that it is worked from, may mean something else. */
export function isGuessed({ field, figure }: Comparison, block: WorkedBlock): boolean {
  const { inputs, sheet } = block;
  return (
    (figure.isSum === true && comparisonsIn(block, "wrong").some((wrong) => isRightAnotherWay(wrong, block))) ||
    field.said?.isGuess === true ||
    (field.said?.bound === "too little" && figure.spec.style === "threshold") ||
    [...inputs.keys()].some((input) => input.said && (input.said.isGuess || !sheet.used.has(input)))
  );
}

/** Whether a sum in sentences comes out as stated with one more term, one fewer, or one of the other sign. */
function isRightAnotherWay({ field, figure, value = NaN }: Comparison, { figures }: WorkedBlock): boolean {
  const gap = value - Number(figure.value);
  const closesGap = (term: Term): boolean => {
    const doubt = term.field?.said?.doubt;
    return doubt !== undefined && gap === (doubt === "sign" ? -2 : -1) * term.value;
  };
  return (
    figure.isSum === true &&
    (figures.some(({ terms }) => terms.some(closesGap)) ||
      field.said?.bystanders?.some((number) => Math.abs(number) === Math.abs(gap)) === true)
  );
}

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
  const otherwise = wrong.others.map((other) => `the ${inSentence(other.spec, sheet)} is ${shown(other)}`);
  const alsoNot = otherwise.length > 0 ? ` In case you meant another number, ${listOf(otherwise)}.` : "";
  const alsoRight = figure.alsoRight ? ` ${figure.alsoRight.reason}` : "";
  const fixes = [
    { title: `Set ${name} to ${wrong.rightInWords}`, edits: [replace(target, wrong.right)], preferred: true },
    ...(value === undefined ? [] : (figure.keep?.(value, writerFor(sheet)) ?? [])),
  ];
  return problemOf(
    rule,
    target,
    `${capitalise(name)} is ${said}, but ${reason}.${estimateRemark(figure)}${alsoRight}${leftOut}${alsoNot}`,
    {
      field,
      fixes,
    },
  );
}
