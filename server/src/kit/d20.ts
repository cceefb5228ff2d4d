/** The chance, in percent, that d20 + bonus reaches a number. 1 and 20 are not special. */
export function d20Chance(bonus: number, target: number, isBetterOfTwo = false): number {
  const misses = Math.min(20, Math.max(0, Math.ceil(target - bonus) - 1));
  return isBetterOfTwo ? 100 - (misses * misses) / 4 : 100 - 5 * misses;
}
