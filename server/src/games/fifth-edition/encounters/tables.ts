// The 2024 budgets are from System Reference Document 5.2.1, Wizards of the Coast, CC BY 4.0. The 2014 numbers are from
// that year's Basic Rules.

/** For one character of each level from 1. In 2024: low, moderate and high. In 2014: easy, medium, hard, deadly, and a day. */
export const BY_LEVEL: readonly (readonly number[])[] = [
  [50, 75, 100, 25, 50, 75, 100, 300],
  [100, 150, 200, 50, 100, 150, 200, 600],
  [150, 225, 400, 75, 150, 225, 400, 1200],
  [250, 375, 500, 125, 250, 375, 500, 1700],
  [500, 750, 1100, 250, 500, 750, 1100, 3500],
  [600, 1000, 1400, 300, 600, 900, 1400, 4000],
  [750, 1300, 1700, 350, 750, 1100, 1700, 5000],
  [1000, 1700, 2100, 450, 900, 1400, 2100, 6000],
  [1300, 2000, 2600, 550, 1100, 1600, 2400, 7500],
  [1600, 2300, 3100, 600, 1200, 1900, 2800, 9000],
  [1900, 2900, 4100, 800, 1600, 2400, 3600, 10500],
  [2200, 3700, 4700, 1000, 2000, 3000, 4500, 11500],
  [2600, 4200, 5400, 1100, 2200, 3400, 5100, 13500],
  [2900, 4900, 6200, 1250, 2500, 3800, 5700, 15000],
  [3300, 5400, 7800, 1400, 2800, 4300, 6400, 18000],
  [3800, 6100, 9800, 1600, 3200, 4800, 7200, 20000],
  [4500, 7200, 11700, 2000, 3900, 5900, 8800, 25000],
  [5000, 8700, 14200, 2100, 4200, 6300, 9500, 27000],
  [5500, 10700, 17200, 2400, 4900, 7300, 10900, 30000],
  [6400, 13200, 22000, 2800, 5700, 8500, 12700, 40000],
];

/** 2014's, for three to five characters from the second on. A small party takes the next, and a large one the one before. */
export const MULTIPLIERS = [0.5, 1, 1.5, 2, 2.5, 3, 4, 5];
/** The fewest foes that take each of those. */
export const FOES_FROM = [1, 2, 3, 7, 11, 15];
export const SMALL_PARTY = 2;
export const LARGE_PARTY = 6;
export const MOST_FOES_EACH = 2;
