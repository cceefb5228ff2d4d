// What the games' estimates of a creature share.

import type { ReadingCheck } from "../model/check";
import type { Doubt, FigureSpec } from "../model/figure";
import { type Edit, type Excerpt, matchesIn, replace } from "../text/span";
import { meanOf, parseDice } from "./dice";

export const FIGHTS_LIKE: FigureSpec = {
  name: "fights like",
  help: "An estimate of its rating from its numbers alone. It never takes the place of the rating that you gave.",
  isNeverMismatch: true,
};
export const BY_USUAL_NUMBERS: readonly Doubt[] = [{ label: "how it fights", origin: "assumed" }];

export const RATING_UNUSUAL: ReadingCheck = {
  code: "rating-unusual",
  severity: "info",
  help: "A creature [fights like](creatures.md) one of a very different rating or level. That is an estimate, and may be meant. Hover on its name to see why, or scale it from the light bulb.",
  of: "reading",
};

/** The key of the field that has all of a creature's text. */
export const BODY = "stat block";

/** Where a number falls among some that rise, as a place that need not be whole. */
export function placeAmong(value: number, rising: readonly number[]): number {
  const above = rising.findIndex((each) => each > value);
  if (above <= 0) return above === 0 ? 0 : rising.length - 1;
  const [low, high] = rising.slice(above - 1, above + 1) as [number, number];
  return above - 1 + (value - low) / (high - low);
}

/** An edit for each match whose first group `change` gives other words. */
export function editsIn(body: Excerpt, pattern: RegExp, change: (typed: string) => string | number): Edit[] {
  return matchesIn(body.text, pattern).flatMap(({ 1: typed = "", indices }) => {
    const [start, end] = indices?.[1] ?? [0, 0];
    const text = String(change(typed));
    return text === typed ? [] : replace({ start: body.start + start, end: body.start + end }, text);
  });
}

/** `2d8 + 3`, with nothing but spaces inside it. */
export const PLAIN_DICE = String.raw`\d{1,3}d\d{1,2}(?: ?[-+] ?\d{1,3}(?![\dd]))?`;
const SIDES = [12, 10, 8, 6, 4];

/** Dice of about `factor` times the average. They keep their die and their bonus where those allow. */
export function diceTimes(typed: string, factor: number): string {
  const dice = parseDice(typed);
  const [own = 6, wanted] = [dice.groups[0]?.sides, meanOf(dice) * factor];
  const options = [own, ...SIDES.filter((sides) => sides < own)].flatMap((sides) =>
    [dice.bonus, Math.round(dice.bonus * Math.min(1, factor))].map((bonus) => {
      const count = Math.min(99, Math.max(1, Math.round((wanted - bonus) / ((sides + 1) / 2))));
      return { count, sides, bonus, miss: Math.abs((count * (sides + 1)) / 2 + bonus - wanted) };
    }),
  );
  const near = options.find(({ miss }) => miss <= Math.max(1, wanted / 6));
  const { count, sides, bonus } = near ?? options.reduce((best, next) => (next.miss < best.miss ? next : best));
  const gap = /\d[-+]/.test(typed) ? "" : " ";
  return `${count}d${sides}${bonus === 0 ? "" : `${gap}${bonus < 0 ? "-" : "+"}${gap}${Math.abs(bonus)}`}`;
}

/** How far from its own rating a creature is offered another. */
export const SCALINGS = [0, 1, -1, 2, -2, 4, -4];
