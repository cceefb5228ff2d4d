import type { BlockCheck, WorkedBlock } from "../model/check";
import { isEstimate, shown, workingOf } from "../model/figure";
import { type Fix, type Problem, problemOf, type Rule } from "../model/problem";
import { writerFor } from "../model/writing";
import { replace } from "../text/span";
import { capitalise, listOf, quote, shorten } from "../text/words";
import { type Comparison, estimateRemark, inSentence, statesFigure } from "./comparison";
import { comparisonsIn } from "./guards";

export const MISMATCH: BlockCheck = {
  code: "mismatch",
  severity: "error",
  help: "A figure that you stated is not what the fields come to. Change the figure, or the fields. For an average, you can also keep the number and have one of its parts changed. It is only a warning unless the labels and the values were all [understood exactly](blocks.md#how-sure-a-reading-is).",
  of: "block",
  prefilter: statesFigure,
  run: (block) =>
    comparisonsIn(block, "wrong")
      .filter((wrong) => isSurelyWrong(wrong) && !isGuessed(wrong) && !wrong.field.ownWords?.inSentence)
      .map((wrong) => ({
        ...mismatchOf(MISMATCH, wrong, block),
        recalculates: !wrong.isAmbiguous,
        knockOn: comparisonsIn(block, "follows").map((later) => correctionOf(later, block)),
      })),
};

export const SENTENCE_MISMATCH: BlockCheck = {
  code: "sentence-mismatch",
  severity: "warning",
  help: "A figure in a sentence is wrong, however its words are read. The quick fix changes only the number. *Recalculate* leaves sentences to you.",
  of: "block",
  prefilter: statesFigure,
  run: (block) =>
    comparisonsIn(block, "wrong")
      .filter((wrong) => isSurelyWrong(wrong) && !isGuessed(wrong) && wrong.field.ownWords?.inSentence)
      .map((wrong) => mismatchOf(SENTENCE_MISMATCH, wrong, block)),
};

/** Its words, or those of a number that it is worked from, may mean something else. */
export function isGuessed({ certainty }: Comparison): boolean {
  return certainty === "guess";
}

export function correctionOf(wrong: Comparison, { sheet }: WorkedBlock): Fix {
  const { field, figure, target, value, certainty } = wrong;
  const { nameOf } = figure.spec;
  return {
    title: `Set ${inSentence(figure.spec, sheet)} to ${wrong.rightInWords}`,
    edits: [replace(target, wrong.right)],
    preferred: certainty === "exact" && isSurelyWrong(wrong) && !wrong.isAmbiguous,
    restates: {
      field,
      terms: figure.terms.map((term) => term.value),
      words: nameOf && value !== undefined ? [nameOf(value), nameOf(Number(figure.value))] : undefined,
    },
  };
}

export function isSurelyWrong({ figure, isInDoubt }: Comparison): boolean {
  return !isEstimate(figure) && !isInDoubt;
}

/** A mention has to say which block it was taken to be about. */
function subjectOf({ figure }: Comparison, { block, linked, sheet }: WorkedBlock): string {
  const [name, original] = [inSentence(figure.spec, sheet), block.isMention && linked?.block.name];
  return original ? `For ${quote(original.text)}, ${name}` : capitalise(name);
}

export function mismatchOf(rule: Rule, wrong: Comparison, block: WorkedBlock): Problem {
  const { sheet, uncounted } = block;
  const { field, figure, target, said, value, certainty } = wrong;

  const working = workingOf(figure);
  const reason = figure.because ?? `it comes to ${shown(figure)}${working ? `: ${shorten(working, 300)}` : ""}`;
  const labels = figure.isSum ? uncounted.map(({ field }) => quote(field.label.text || field.value.text)) : [];
  const leftOut = labels.length > 0 ? ` No rule reads ${listOf(labels, "or")}, so that was not counted.` : "";
  const otherwise = (field.ownWords?.scores ? [] : wrong.others).map(
    (other) => `the ${inSentence(other.spec, sheet)} is ${shown(other)}`,
  );
  const alsoNot = otherwise.length > 0 ? ` In case you meant another number, ${listOf(otherwise)}.` : "";
  const alsoRight = figure.alsoRight ? ` ${figure.alsoRight.reason}` : "";
  const fixes = [
    correctionOf(wrong, block),
    ...(value === undefined ? [] : (figure.keep?.(value, writerFor(sheet)) ?? [])),
  ];
  return problemOf(
    rule,
    target,
    `${subjectOf(wrong, block)} is ${said}, but ${reason}${wrong.saysAlso ?? ""}.${estimateRemark(figure)}${alsoRight}${leftOut}${alsoNot}`,
    { field, fixes, certainty, explains: target },
  );
}
