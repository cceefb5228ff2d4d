// The numbers are from Paizo's Pathfinder Core Rulebook and Gamemastery Guide, second edition. Every value is published.

export const ID = "pf2e";

export const RANKS = ["untrained", "trained", "expert", "master", "legendary"] as const;
export const SAVES = ["Fortitude", "Reflex", "Will"];
export const SKILLS =
  "Acrobatics Arcana Athletics Crafting Deception Diplomacy Intimidation Lore Medicine Nature Occultism Performance Religion Society Stealth Survival Thievery".split(
    " ",
  );

export const LEVELS = { least: -1, most: 24 };
/** A modifier is this much less than its DC. */
export const DC_BASE = 10;

/** A simple hazard's, from 4 levels under the party to 4 over. */
const XP_BY_DIFFERENCE = [2, 3, 4, 6, 8, 12, 16, 24, 32];
export const XP_REACH = 4;
const COMPLEX_XP_TIMES = 5;

/** A creature counts as complex. Undefined for one that is too far over the party. */
export function xpAt(difference: number, isComplex: boolean): number | undefined {
  const simple = difference < -XP_REACH ? 0 : XP_BY_DIFFERENCE[difference + XP_REACH];
  return simple && simple * (isComplex ? COMPLEX_XP_TIMES : 1);
}

/** Each with its budget for four characters, and what each one more or fewer changes that by, since the remaster. */
export const THREATS = [
  ["trivial", 40, 10],
  ["low", 60, 20],
  ["moderate", 80, 20],
  ["severe", 120, 30],
  ["extreme", 160, 40],
] as const;

/** From level -1. Stealth or Disable: extreme, high, and low from and to. Save: extreme and high. Attack, then damage: simple and complex. */
const ROWS: readonly (readonly [number, number, number, number, number, number, number, number, number, number])[] = [
  [18, 15, 11, 12, 19, 16, 10, 8, 6, 3],
  [19, 16, 12, 13, 19, 16, 11, 8, 10, 5],
  [20, 17, 13, 14, 20, 17, 13, 9, 12, 6],
  [21, 18, 14, 15, 22, 18, 14, 11, 18, 9],
  [23, 20, 15, 17, 23, 20, 16, 12, 24, 12],
  [25, 22, 17, 18, 25, 21, 17, 14, 28, 14],
  [26, 23, 18, 20, 26, 22, 19, 15, 32, 16],
  [28, 25, 19, 21, 27, 24, 20, 17, 36, 18],
  [30, 27, 21, 23, 29, 25, 22, 18, 40, 20],
  [31, 28, 22, 24, 30, 26, 23, 20, 44, 22],
  [33, 30, 23, 26, 32, 28, 25, 21, 48, 24],
  [35, 32, 25, 27, 33, 29, 26, 23, 52, 26],
  [36, 33, 26, 29, 34, 30, 28, 24, 56, 28],
  [38, 35, 27, 30, 36, 32, 29, 26, 60, 30],
  [40, 37, 29, 32, 37, 33, 31, 27, 64, 32],
  [41, 38, 30, 33, 39, 34, 32, 29, 68, 34],
  [43, 40, 31, 35, 40, 36, 34, 30, 72, 36],
  [45, 42, 33, 36, 41, 37, 35, 32, 74, 37],
  [46, 43, 34, 38, 43, 38, 37, 33, 76, 38],
  [48, 45, 35, 39, 44, 40, 38, 35, 80, 40],
  [50, 47, 37, 41, 46, 41, 40, 36, 84, 42],
  [51, 48, 38, 42, 47, 42, 41, 38, 88, 44],
  [53, 50, 39, 44, 48, 44, 43, 39, 92, 46],
  [55, 52, 41, 45, 50, 45, 44, 41, 96, 48],
  [56, 53, 42, 46, 51, 46, 46, 42, 100, 50],
  [58, 55, 43, 48, 52, 48, 47, 44, 104, 52],
];

/** A rating, and the least and the most DC of its column. */
export type Column = readonly [rating: string, least: number, most: number];

export interface Guidelines {
  /** Highest first. */
  check: readonly [Column, Column, Column];
  save: readonly [Column, Column];
  attack: { simple: number; complex: number };
  damage: { simple: number; complex: number };
}

export function guidelinesAt(level: number): Guidelines | undefined {
  const row = ROWS[level - LEVELS.least];
  if (!row) return undefined;
  const [extreme, high, lowFrom, lowTo, extremeSave, highSave, simpleAttack, complexAttack, simple, complex] = row;
  return {
    check: [
      ["extreme", extreme, extreme],
      ["high", high, high],
      ["low", lowFrom, lowTo],
    ],
    save: [
      ["extreme", extremeSave, extremeSave],
      ["high", highSave, highSave],
    ],
    attack: { simple: simpleAttack, complex: complexAttack },
    damage: { simple, complex },
  };
}

/** The nearest column, and the higher on a tie. */
export function columnOf(dc: number, columns: readonly Column[]): Column {
  const distance = ([, least, most]: Column): number => Math.max(least - dc, dc - most, 0);
  return columns.reduce((best, column) => (distance(column) < distance(best) ? column : best));
}
