// The numbers for building a creature, from the Gamemastery Guide by Paizo Inc.

import { LEVELS } from "../tables";

/** A row for each level from −1. Its groups are in the order of `MEASURES`, highest first. Hit points have a least and a most for each. */
const ROWS = `
    9 8 5 2 0; 18 15 14 12; 9 8 5 2 0; 9 9 7 8 5 6; 10 8 6 4; 4 3 3 2; 19 16 13
    10 9 6 3 1; 19 16 15 13; 10 9 6 3 1; 17 20 14 16 11 13; 10 8 6 4; 6 5 4 3; 19 16 13
    11 10 7 4 2; 19 16 15 13; 11 10 7 4 2; 24 26 19 21 14 16; 11 9 7 5; 8 6 5 4; 20 17 14
    12 11 8 5 3; 21 18 17 15; 12 11 8 5 3; 36 40 28 32 21 25; 13 11 9 7; 11 9 8 6; 22 18 15
    14 12 9 6 4; 22 19 18 16; 14 12 9 6 4; 53 59 42 48 31 37; 14 12 10 8; 15 12 10 8; 23 20 17
    15 14 11 8 6; 24 21 20 18; 15 14 11 8 6; 72 78 57 63 42 48; 16 14 12 9; 18 14 12 9; 25 21 18
    17 15 12 9 7; 25 22 21 19; 17 15 12 9 7; 91 97 72 78 53 59; 17 15 13 11; 20 16 13 11; 26 22 19
    18 17 14 11 8; 27 24 23 21; 18 17 14 11 8; 115 123 91 99 67 75; 19 17 15 12; 23 18 15 12; 27 24 21
    20 18 15 12 10; 28 25 24 22; 20 18 15 12 10; 140 148 111 119 82 90; 20 18 16 13; 25 20 17 13; 29 25 22
    21 19 16 13 11; 30 27 26 24; 21 19 16 13 11; 165 173 131 139 97 105; 22 20 18 15; 28 22 18 15; 30 26 23
    23 21 18 15 12; 31 28 27 25; 23 21 18 15 12; 190 198 151 159 112 120; 23 21 19 16; 30 24 20 16; 32 28 25
    24 22 19 16 14; 33 30 29 27; 24 22 19 16 14; 215 223 171 179 127 135; 25 23 21 17; 33 26 22 17; 33 29 26
    26 24 21 18 15; 34 31 30 28; 26 24 21 18 15; 240 248 191 199 142 150; 27 24 22 19; 35 28 23 19; 34 30 27
    27 25 22 19 16; 36 33 32 30; 27 25 22 19 16; 265 273 211 219 157 165; 28 26 24 20; 38 30 25 20; 36 32 29
    29 26 23 20 18; 37 34 33 31; 29 26 23 20 18; 290 298 231 239 172 180; 29 27 25 21; 40 32 27 21; 37 33 30
    30 28 25 22 19; 39 36 35 33; 30 28 25 22 19; 315 323 251 259 187 195; 31 29 27 23; 43 34 28 23; 39 34 31
    32 29 26 23 20; 40 37 36 34; 32 29 26 23 20; 340 348 271 279 202 210; 32 30 28 24; 45 36 30 24; 40 36 33
    33 30 28 25 22; 42 39 38 36; 33 30 28 25 22; 365 373 291 299 217 225; 34 32 30 25; 48 37 31 25; 41 37 34
    35 32 29 26 23; 43 40 39 37; 35 32 29 26 23; 390 398 311 319 232 240; 35 33 31 27; 50 38 32 26; 43 38 35
    36 33 30 27 24; 45 42 41 39; 36 33 30 27 24; 415 423 331 339 247 255; 37 35 33 28; 53 40 33 27; 44 40 37
    38 35 32 29 26; 46 43 42 40; 38 35 32 29 26; 440 448 351 359 262 270; 38 36 34 29; 55 42 35 28; 46 41 38
    39 36 33 30 27; 48 45 44 42; 39 36 33 30 27; 465 473 371 379 277 285; 40 38 36 31; 58 44 37 29; 47 42 39
    41 38 35 32 28; 49 46 45 43; 41 38 35 32 28; 495 505 395 405 295 305; 41 39 37 32; 60 46 38 31; 48 44 41
    43 39 36 33 30; 51 48 47 45; 43 39 36 33 30; 532 544 424 436 317 329; 43 41 39 33; 63 48 40 32; 50 45 42
    44 40 37 34 31; 52 49 48 46; 44 40 37 34 31; 569 581 454 466 339 351; 44 42 40 35; 65 50 42 33; 51 46 43
    46 42 38 36 32; 54 51 50 48; 46 42 38 36 32; 617 633 492 508 367 383; 46 44 42 36; 68 52 44 35; 52 48 45`
  .trim()
  .split("\n")
  .map((row) => row.split(";").map((group) => group.trim().split(" ").map(Number)));

const MEASURES = ["perception", "armour", "save", "hitPoints", "attack", "damage", "dc"] as const;
export type Measure = (typeof MEASURES)[number];
const GRADES = ["extreme", "high", "moderate", "low", "terrible"];

export const EVERY_LEVEL = ROWS.map((_, index) => LEVELS.least + index);

/** Each grade of a measure at a level, with its number. For hit points that is the middle of its range. */
export function gradesAt(level: number, measure: Measure): [grade: string, value: number][] {
  const cells = ROWS[level - LEVELS.least]?.[MEASURES.indexOf(measure)] ?? [];
  if (measure !== "hitPoints") return cells.map((value, index) => [GRADES[index] as string, value]);
  return GRADES.slice(1, 1 + cells.length / 2).map((grade, index) => [
    grade,
    ((cells[2 * index] as number) + (cells[2 * index + 1] as number)) / 2,
  ]);
}

/** The number of the grade that most creatures have. */
export function usualAt(level: number, measure: Measure): number {
  const usual = measure === "perception" || measure === "save" || measure === "hitPoints" ? "moderate" : "high";
  return gradesAt(level, measure).find(([grade]) => grade === usual)?.[1] ?? NaN;
}
