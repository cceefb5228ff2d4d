import { UNREAD } from "../../../checks/unread";
import { averageOf, type Dice, extremesOf, meanOf } from "../../../kit/dice";
import type { PassageCheck } from "../../../model/check";
import { type Problem, problemOf } from "../../../model/problem";
import { formatNumber, type TypedNumber } from "../../../notes/numbers";
import { replace } from "../../../text/span";
import { quote } from "../../../text/words";
import { numbersWithDice } from "../averages";

export const DICE_AVERAGE: PassageCheck = {
  code: "dice-average",
  severity: "warning",
  help: "The number in front of dice for damage or hit points is not their average. Hit points may be the dice's maximum instead, and where most of a note's are, the rest are not checked.",
  of: "passage",
  // The `(4d1` of `22 (4d10)`, or the `hit_dice` of a statblock.
  prefilter: /\([^()]{0,40}d\d|hit_dice/gi,
  counts: "dice average",
  *run(passage, document) {
    for (const { stated, joined, dice, isAverage, isHitPoints } of numbersWithDice(passage, document)) {
      const followsHabit = isHitPoints ? (joined ?? stated).value === extremesOf(dice).most : undefined;
      const problem = followsHabit || joined?.value === averageOf(dice) ? undefined : checkAverage(stated, dice);
      // Context is read only for the few numbers that don't match.
      if (!problem) yield { followsHabit, right: joined ?? stated };
      else if (isAverage()) yield { followsHabit, problem: joined ? splitNumber(joined, dice) : problem };
    }
  },
};

function splitNumber(joined: TypedNumber, dice: Dice): Problem {
  const message = `${quote(joined.text)} wasn't checked, because it may be one number or two. ${dice.text} averages ${averageOf(dice)}.`;
  return problemOf(UNREAD, { start: joined.start, end: joined.end }, message);
}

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
