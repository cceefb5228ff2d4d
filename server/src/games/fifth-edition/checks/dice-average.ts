import { averageOf, type Dice, meanOf } from "../../../kit/dice";
import type { PassageCheck } from "../../../model/check";
import { type Problem, problemOf } from "../../../model/problem";
import { formatNumber, type TypedNumber } from "../../../notes/numbers";
import { replace } from "../../../notes/span";
import { numbersWithDice } from "../averages";

export const DICE_AVERAGE: PassageCheck = {
  code: "dice-average",
  severity: "warning",
  help: "The number in front of dice for damage or hit points is not their average.",
  of: "passage",
  // The `(4d1` of `22 (4d10)`, or the `hit_dice` of a statblock.
  cue: /\([^()]{0,40}d\d|hit_dice/gi,
  counts: "dice average",
  *run(passage, document) {
    for (const { stated, dice, isAverage } of numbersWithDice(passage, document)) {
      const problem = checkAverage(stated, dice);
      // Context is read only for the few numbers that don't match.
      if (!problem || isAverage()) yield problem;
    }
  },
};

export function checkAverage(stated: TypedNumber, dice: Dice): Problem | undefined {
  const [average, mean] = [averageOf(dice), meanOf(dice)];
  if (stated.value === average) return undefined;
  const rounding = mean === average ? "" : mean < 1 ? " (never less than 1)" : ` (${formatNumber(mean)}, rounded down)`;
  const message = `The average is given as ${stated.text}, but ${dice.text} averages ${average}${rounding}.`;
  const fixes = [
    { title: `Set the average to ${average}`, edits: [replace(stated, String(average))], preferred: true },
  ];
  return problemOf(DICE_AVERAGE, { start: stated.start, end: stated.end }, message, { fixes });
}
