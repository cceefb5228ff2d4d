import type { BlockCheck, WorkedBlock } from "../model/check";
import { shown } from "../model/figure";
import { type Problem, problemOf } from "../model/problem";
import { soleValue } from "../notes/values";
import { quote } from "../text/words";
import { comparisonsIn, inSentence } from "./comparison";
import { isGuessed } from "./mismatch";
import { MISSING_FIELD } from "./missing-field";
import { UNUSED_FIELD } from "./unused-field";

export const UNREAD: BlockCheck = {
  code: "unread",
  severity: "info",
  help: "A block has what looks like a rules number, and it was not checked: its words are not ones that we know, could mean two things, or lack a number that the sum needs. *Recalculate* leaves such a block alone.",
  leavesGap: true,
  waitsFor: "block",
  of: "block",
  prefilter: ({ block, looseNumbers }) => looseNumbers.length > 0 || block.fields.some(({ said }) => said),
  run: (block) => [...unplaced(block), ...guessed(block), ...described(block)],
};

/** Numbers in the writer's own words that no sum took, or that state a figure which could not be worked out. */
function unplaced({ block, inputs, stated, sheet }: WorkedBlock): Problem[] {
  return block.fields.flatMap((field) => {
    const statement = stated.get(field);
    if (!field.said || inputs.has(field) || statement?.figure || field.label.start === field.value.start) return [];
    const number = quote(field.value.text);
    const message = statement
      ? `${number} was read as the ${inSentence(statement.spec, sheet)}, but it wasn't checked: the numbers that it comes from aren't all here.`
      : `${number} looks like a number from the rules, but it wasn't checked: ${quote(field.label.text)} doesn't say which one it is.`;
    return problemOf(UNREAD, field.value, message, { field });
  });
}

/** Numbers under labels that no rule reads, unless the finding for a wrong sum names them already. */
function described(block: WorkedBlock): Problem[] {
  if (block.looseNumbers.length === 0) return [];
  const namesUncounted = comparisonsIn(block, "wrong").some((wrong) => wrong.figure.isSum && !isGuessed(wrong));
  const named = new Set(namesUncounted ? block.uncounted.map(({ field }) => field) : []);
  return block.looseNumbers
    .filter((field) => !named.has(field))
    .map((field) => {
      const value = soleValue(field);
      const message = `${quote(value.text)} looks like a number from the rules, but it wasn't checked: no rule reads ${quote(field.label.text)}.`;
      return problemOf(UNREAD, value, message, { field });
    });
}

function guessed(block: WorkedBlock): Problem[] {
  return comparisonsIn(block, "wrong")
    .filter(isGuessed)
    .map(({ field, figure, said }) => {
      const message = `${said} wasn't checked, because its words could mean more than one thing. If it is the ${inSentence(figure.spec, block.sheet)}, that comes to ${shown(figure)}.`;
      return problemOf(UNREAD, field.value, message, { field });
    });
}

/** A writer's own words are never at fault for not fitting a field. What they leave out is no fault at all. */
export function inOwnWords(problem: Problem): Problem[] {
  const { field, code } = problem;
  if (!field?.said || code === UNREAD.code || code.endsWith("mismatch")) return [problem];
  if (code === MISSING_FIELD.code || code === UNUSED_FIELD.code) return [];
  return [
    problemOf(UNREAD, field.value, `This wasn't checked, because it may have been misread. ${problem.message}`, {
      field,
    }),
  ];
}
