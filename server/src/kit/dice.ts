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

// These patterns are for text whose markup has been blanked, so spaces may come in runs.
const GAP = " {0,24}";
const GROUP = String.raw`\d{0,7}[dD][1-9]\d{0,6}`;
/** `+ 1d4`, `- 1` or `+ -3` */
const MORE = String.raw`${GAP}[-+]${GAP}[-+]?(?:${GROUP}|\d{1,7})(?![\dA-Wa-wYZyz]|[xX](?! ?\d))`;
const SUM = `${GROUP}(?:${MORE}){0,12}`;
/** `× 3` or `/ 2`, but not the `/10 feet` of a fall. */
const SCALING = String.raw`${GAP}(?:[×xX]|[/÷](?! ?\d+ ?(?:ft|feet|foot|m|met\w+|yards?|miles?|rounds?|turns?|minutes?|hours?|days?|levels?)\b))${GAP}[1-9]\d{0,3}(?![\dA-Za-z]|[.,]\d)`;

/** The source of a pattern for one dice expression: `2d6 + 3`, `(2d6 + 1) × 3` or `3 × 1d10`. */
export const DICE = String.raw`(?:\(${SUM}\)${SCALING}|[1-9]\d?${GAP}[×xX]${GAP}${SUM}|${SUM}(?:${SCALING}(?:${MORE}){0,4})?)`;
/** The 3 of `3×1d10`, `2d6×3` or `2d6/3`. */
const SCALE_IN_TEXT = /^(\d+)×|×(\d+)|\/(\d+)/;
/** Each of `2d6`, `+d4` and `-1` in `2d6+d4-1`: its sign, count and sides. */
const TERMS = /([+-]?)(?=[\dd])(\d*)(?:d(\d+))?/g;

const seen = new Map<string, Dice>();

/** A bestiary uses the same few hundred expressions again and again, so they are remembered. */
export function parseDice(text: string): Readonly<Dice> {
  let dice = seen.get(text);
  if (dice) return dice;
  if (seen.size > 2_000) seen.clear();
  // A piece of a note would keep the whole note in memory, so it is copied.
  const copy = structuredClone(text);
  seen.set(copy, (dice = diceIn(copy)));
  return dice;
}

function diceIn(text: string): Dice {
  const clean = text
    .replaceAll(" ", "")
    .toLowerCase()
    .replace("x", "×")
    .replace("÷", "/")
    .replace(/[+-]{2}/g, (signs) => (signs[0] === signs[1] ? "+" : "-"));
  const [scaling, timesBefore, timesAfter, over] = SCALE_IN_TEXT.exec(clean) ?? [];
  const [scaled = "", added = ""] = scaling && !timesBefore ? clean.split(scaling) : [clean.slice(scaling?.length)];
  const dice: Dice = {
    text: clean.replace(/[-+×/]/g, " $& "),
    ...sumIn(scaled),
    times: Number(timesBefore ?? timesAfter ?? 1),
    over: Number(over ?? 1),
    added: meanOfSum(sumIn(added)),
  };
  if (scaling && (added.includes("d") || isBareSum(scaled))) dice.isAmbiguous = true;
  return dice;
}

/** In `2d6 + 1 × 3` there is no telling how much is tripled. */
function isBareSum(text: string): boolean {
  return /[+-]/.test(text) && !text.startsWith("(");
}

function sumIn(text: string): Sum {
  const sum: Sum = { groups: [], bonus: 0 };
  for (const [, sign, count, sides] of text.matchAll(TERMS)) {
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

/** The ` + 3` of `10 (2d6) + 3`, unless it is the average of more dice. */
export const BONUS_OUTSIDE = String.raw`${GAP}[-+]${GAP}\d{1,4}(?![\ddD]|${GAP}\(${GAP}${GROUP})`;
const OPENS_WITH_BONUS = new RegExp(`^${BONUS_OUTSIDE}`);

/** A number in front of dice may have a bonus in it that stands `after` their bracket. Gives the reading that it is nearer. */
export function diceMeantBy(stated: number, dice: Dice, after: string): Dice {
  const bonus = OPENS_WITH_BONUS.exec(after)?.[0];
  if (!bonus) return dice;
  const whole = parseDice(dice.text + bonus);
  const missOf = (each: Dice): number => (stated === extremesOf(each).most ? 0.5 : Math.abs(stated - averageOf(each)));
  return missOf(whole) < missOf(dice) ? whole : dice;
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
