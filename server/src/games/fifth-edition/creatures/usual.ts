// The usual numbers of each challenge rating, from the Lazy GM's 5e Monster Builder Resource Document by Teos Abadía,
// Scott Fitzgerald Gray and Michael E. Shea, CC BY 4.0.

export interface Usual {
  rating: number;
  /** Its save DC is the same. */
  armour: number;
  hitPoints: number;
  attack: number;
  /** In one round. */
  damage: number;
}

/** A row's place is its step. */
export const USUAL: readonly Usual[] = (
  [
    [0, 10, 3, 2, 2],
    [1 / 8, 11, 9, 3, 3],
    [1 / 4, 11, 13, 3, 5],
    [1 / 2, 12, 22, 4, 8],
    [1, 12, 33, 5, 12],
    [2, 13, 45, 5, 17],
    [3, 13, 65, 5, 23],
    [4, 14, 84, 6, 28],
    [5, 15, 95, 7, 35],
    [6, 15, 112, 7, 41],
    [7, 15, 130, 7, 47],
    [8, 15, 136, 7, 53],
    [9, 16, 145, 8, 59],
    [10, 17, 155, 9, 65],
    [11, 17, 165, 9, 71],
    [12, 17, 175, 9, 77],
    [13, 18, 184, 10, 83],
    [14, 19, 196, 11, 89],
    [15, 19, 210, 11, 95],
    [16, 19, 229, 11, 101],
    [17, 20, 246, 12, 107],
    [18, 21, 266, 13, 113],
    [19, 21, 285, 13, 119],
    [20, 21, 300, 13, 132],
    [21, 22, 325, 14, 150],
    [22, 23, 350, 15, 168],
    [23, 23, 375, 15, 186],
    [24, 23, 400, 15, 204],
    [25, 24, 430, 16, 222],
    [26, 25, 460, 17, 240],
    [27, 25, 490, 17, 258],
    [28, 25, 540, 17, 276],
    [29, 26, 600, 18, 294],
    [30, 27, 666, 19, 312],
  ] as const
).map(([rating, armour, hitPoints, attack, damage]) => ({ rating, armour, hitPoints, attack, damage }));

export function usualAt(step: number): Usual {
  return USUAL[Math.round(withinSteps(step))] as Usual;
}

export function withinSteps(step: number): number {
  return Math.min(USUAL.length - 1, Math.max(0, step));
}

/** Undefined for a number that is no challenge rating. */
export function stepOf(rating: number | undefined): number | undefined {
  const step = USUAL.findIndex((row) => row.rating === rating);
  return step < 0 ? undefined : step;
}

/** "1/4" */
export function ratingText(rating: number): string {
  return rating > 0 && rating < 1 ? `1/${1 / rating}` : String(rating);
}
