import { OTHER_UNITS } from "../games/fifth-edition/tables";
import type { Problem } from "../model/problem";
import { formatNumber, type TypedNumber } from "../notes/numbers";
import { replace } from "../notes/span";

/** `2d6 + 1d4 - 1` */
interface Sum {
  /** A negative count is subtracted. */
  groups: { count: number; sides: number }[];
  bonus: number;
}

/** A sum that may then be multiplied or divided, and added to: `2d6 × 3 + 1`. */
export interface Dice extends Sum {
  text: string;
  times: number;
  over: number;
  added: number;
  /** It can be read in more than one way, so it has no average to check. */
  isAmbiguous?: true;
}

/** A line that wraps, in markdown or in a YAML string. */
export const WRAP = String.raw`\\?\r?\n[> \t]{0,12}(?:\\ )?`;
const GAP = String.raw`(?:[ \t\u00A0\u2009\u202F]|&nbsp;){0,3}`;
const SIGN = String.raw`(?:\\?[-+−–—‑]|&minus;|&ndash;|&plus;)`;
const GROUP = String.raw`\d{0,7}[dD][1-9]\d{0,6}`;

const TIMES = String.raw`(?:[×xX]|\\?\*|&times;)`;
/** `× 3` or `/ 2`, but not the `/10 feet` of a fall. */
const SCALING = String.raw`${GAP}(?:${TIMES}|[/÷])${GAP}[1-9]\d{0,3}(?![\dA-Za-z]|[.,]\d)(?<!/ ?\d+(?= ?(?:${OTHER_UNITS}|levels?)\b))`;

/** The source of a pattern for one dice expression. */
export const DICE = diceWith(GAP);
/** The same, where it may wrap. A sign that opens a line is a bullet. */
export const WRAPPED_DICE = diceWith(`${GAP}(?:${WRAP})?`, String.raw`${GAP}(?:\\\r?\n\s{0,12}\\ )?`);

function diceWith(afterSign: string, beforeSign = afterSign): string {
  const more = String.raw`${beforeSign}${SIGN}${afterSign}${SIGN}?(?:${GROUP}|\d{1,7})(?![\dA-Wa-wYZyz]|[xX](?! ?\d))`;
  const sum = `${GROUP}(?:${more}){0,12}`;
  return String.raw`(?:\(${sum}\)${SCALING}|[1-9]\d?${GAP}${TIMES}${GAP}${sum}|${sum}(?:${SCALING}(?:${more}){0,4})?)`;
}

export function parseDice(text: string): Dice {
  const clean = text
    .replace(/&nbsp;|[\\>\s]/g, "")
    .replace(/&plus;/g, "+")
    .replace(/&times;|[x*]/gi, "×")
    .replace(/&\w+;|[−–—‑]/g, "-")
    .replace(/[+-]{2}/g, (signs) => (signs[0] === signs[1] ? "+" : "-"))
    .replace("÷", "/")
    .toLowerCase();
  const scaling = /^(\d+)×|×(\d+)|\/(\d+)/.exec(clean);
  const [scaled = "", added = ""] =
    !scaling || scaling[1] ? [clean.slice(scaling?.[0].length)] : clean.split(scaling[0]);
  const dice: Dice = {
    text: clean.replace(/[-+×/]/g, " $& "),
    ...sumIn(scaled),
    times: Number(scaling?.[1] ?? scaling?.[2] ?? 1),
    over: Number(scaling?.[3] ?? 1),
    added: meanOfSum(sumIn(added)),
  };
  // In `2d6 + 1 × 3` there is no telling how much is tripled.
  if (scaling && (added.includes("d") || (/[+-]/.test(scaled) && !scaled.startsWith("(")))) dice.isAmbiguous = true;
  return dice;
}

function sumIn(text: string): Sum {
  const sum: Sum = { groups: [], bonus: 0 };
  for (const [, sign, count, sides] of text.matchAll(/([+-]?)(?=[\dd])(\d*)(?:d(\d+))?/g)) {
    const signed = Number(`${sign}${count || 1}`);
    if (sides) sum.groups.push({ count: signed, sides: Number(sides) });
    else sum.bonus += signed;
  }
  return sum;
}

function meanOfSum({ groups, bonus }: Sum): number {
  return groups.reduce((mean, { count, sides }) => mean + (count * (sides + 1)) / 2, bonus);
}

function scale(total: number, { times, over, added }: Dice): number {
  return (total * times) / over + added;
}

export function meanOf(dice: Dice): number {
  return scale(meanOfSum(dice), dice);
}

/** The mean as a stat block states it: rounded down once, at the end, and at least 1. */
export function averageOf(dice: Dice): number {
  return Math.max(1, Math.floor(meanOf(dice)));
}

function reachOf({ groups, bonus }: Sum, pick: (a: number, b: number) => number): number {
  return groups.reduce((sum, { count, sides }) => sum + pick(count, count * sides), bonus);
}

export function extremesOf(dice: Dice): { least: number; most: number } {
  const extreme = (pick: (a: number, b: number) => number): number => Math.floor(scale(reachOf(dice, pick), dice));
  return { least: extreme(Math.min), most: extreme(Math.max) };
}

const MOST_DICE = 200;
const MOST_TOTALS = 2_000;

/** The chance of each total from the least to the most. Undefined for absurd dice. */
export function spreadOf(dice: Dice): number[] | undefined {
  if (
    reachOf(dice, Math.max) - reachOf(dice, Math.min) > MOST_TOTALS ||
    dice.groups.reduce((sum, { count }) => sum + Math.abs(count), 0) > MOST_DICE
  )
    return undefined;
  let chances = [1];
  for (const { count, sides } of dice.groups) {
    for (let die = 0; die < Math.abs(count); die++) {
      const before = chances;
      let window = 0;
      chances = Array.from({ length: before.length + sides - 1 }, (_, total) => {
        window += (before[total] ?? 0) - (before[total - sides] ?? 0);
        return Math.max(0, window) / sides;
      });
    }
  }
  return chances;
}

export function checkAverage(stated: TypedNumber, dice: Dice): Problem | undefined {
  const [average, mean] = [averageOf(dice), meanOf(dice)];
  if (stated.value === average || dice.isAmbiguous) return undefined;
  const rounding = mean === average ? "" : mean < 1 ? " (never less than 1)" : ` (${formatNumber(mean)}, rounded down)`;
  return {
    code: "dice-average",
    span: stated,
    message: `The average is given as ${stated.text}, but ${dice.text} averages ${average}${rounding}.`,
    fixes: [{ title: `Set the average to ${average}`, edits: [replace(stated, String(average))], preferred: true }],
  };
}
