import { quantityOf, type Units, units } from "../notes/quantities";

export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const WEEK = 7 * DAY;
export const MONTH = 30 * DAY;
export const YEAR = 365 * DAY;

/** As at the table. Yards, miles and leagues follow from it. */
const FOOT = 0.3;

const METRES = units({
  "cm centimetre centimeter": 0.01,
  "m metre meter": 1,
  "km kilometre kilometer": 1000,
  "ft foot feet": FOOT,
  "yd yard": 3 * FOOT,
  "mi mile": 5280 * FOOT,
  league: 3 * 5280 * FOOT,
});

export const SECONDS = units({
  "s sec second": 1,
  "min minute": MINUTE,
  "h hr hour": HOUR,
  day: DAY,
  week: WEEK,
  fortnight: 2 * WEEK,
  month: MONTH,
  "yr year": YEAR,
  decade: 10 * YEAR,
  "century centuries": 100 * YEAR,
});

export function metresIn(text: string): number | undefined {
  return quantityOf(text, METRES);
}

export function secondsIn(text: string, scale: Units = SECONDS): number | undefined {
  const seconds = quantityOf(text, scale);
  // Twelve months make a year, though twelve times thirty days do not.
  return seconds !== undefined && seconds >= 12 * MONTH && /month/i.test(text)
    ? (seconds / (12 * MONTH)) * YEAR
    : seconds;
}
