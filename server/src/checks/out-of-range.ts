import type { ReadingCheck } from "../model/check";

export const OUT_OF_RANGE: ReadingCheck = {
  code: "out-of-range",
  severity: "error",
  help: "The value was understood, but the rules don't allow it: a number below the least, a distance past the table, or a roll that the die can't give. Where a [formula of your own](own-game.md) divides by zero or finds no row, it is a warning if the figure is stated, and otherwise a remark.",
  leavesGap: true,
  of: "reading",
};
