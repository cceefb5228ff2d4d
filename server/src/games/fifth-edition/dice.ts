import { formatNumber, type TypedNumber } from "../../notes/numbers";
import { replace } from "../../notes/span";
import type { Problem } from "../problem";

/** `2d6 + 1d4 - 1` */
export interface Dice {
  text: string;
  /** A negative count is subtracted. */
  groups: { count: number; sides: number }[];
  bonus: number;
}

/** A line that wraps, in markdown or in a YAML string. */
export const WRAP = String.raw`\\?\r?\n[> \t]{0,12}(?:\\ )?`;
const GAP = String.raw`(?:[ \t\u00A0\u2009\u202F]|&nbsp;){0,3}`;
const SIGN = String.raw`(?:\\?[-+−–—‑]|&minus;|&ndash;|&plus;)`;
const GROUP = String.raw`\d{0,7}[dD][1-9]\d{0,6}`;

/** The source of a pattern for one dice expression. */
export const DICE = diceWith(GAP);
/** The same, where it may wrap. A sign that opens a line is a bullet. */
export const WRAPPED_DICE = diceWith(`${GAP}(?:${WRAP})?`, String.raw`${GAP}(?:\\\r?\n\s{0,12}\\ )?`);

function diceWith(afterSign: string, beforeSign = afterSign): string {
  return String.raw`${GROUP}(?:${beforeSign}${SIGN}${afterSign}(?:${GROUP}|\d{1,7})(?![\dA-Za-z])){0,12}`;
}

export function parseDice(text: string): Dice {
  const clean = text
    .replace(/&nbsp;|[\\>\s]/g, "")
    .replace(/&plus;/g, "+")
    .replace(/&\w+;|[−–—‑]/g, "-")
    .toLowerCase();
  const dice: Dice = { text: clean.replace(/[+-]/g, " $& "), groups: [], bonus: 0 };
  for (const [, sign, count, sides] of clean.matchAll(/([+-]?)(?=[\dd])(\d*)(?:d(\d+))?/g)) {
    const signed = Number(`${sign}${count || 1}`);
    if (sides) dice.groups.push({ count: signed, sides: Number(sides) });
    else dice.bonus += signed;
  }
  return dice;
}

export function meanOf({ groups, bonus }: Dice): number {
  return groups.reduce((mean, { count, sides }) => mean + (count * (sides + 1)) / 2, bonus);
}

/** The mean as a stat block states it: rounded down, and at least 1. */
export function averageOf(dice: Dice): number {
  return Math.max(1, Math.floor(meanOf(dice)));
}

export function extremesOf({ groups, bonus }: Dice): { least: number; most: number } {
  const reach = (pick: (a: number, b: number) => number): number =>
    groups.reduce((sum, { count, sides }) => sum + pick(count, count * sides), bonus);
  return { least: reach(Math.min), most: reach(Math.max) };
}

const MOST_DICE = 200;
const MOST_TOTALS = 2_000;

/** The chance of each total from the least to the most. Undefined for absurd dice. */
export function spreadOf(dice: Dice): number[] | undefined {
  const { least, most } = extremesOf(dice);
  if (most - least > MOST_TOTALS || dice.groups.reduce((sum, { count }) => sum + Math.abs(count), 0) > MOST_DICE)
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
  if (stated.value === average) return undefined;
  const rounding = mean === average ? "" : mean < 1 ? " (never less than 1)" : ` (${formatNumber(mean)}, rounded down)`;
  return {
    code: "dice-average",
    span: stated,
    message: `The average is given as ${stated.text}, but ${dice.text} averages ${average}${rounding}.`,
    fixes: [{ title: `Set the average to ${average}`, edits: [replace(stated, String(average))], preferred: true }],
  };
}

/** In percent. 1 and 20 are not special. */
export function d20Chance(bonus: number, dc: number, advantage = false): number {
  const misses = Math.min(20, Math.max(0, Math.ceil(dc - bonus) - 1));
  return advantage ? 100 - (misses * misses) / 4 : 100 - 5 * misses;
}
