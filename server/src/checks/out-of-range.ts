import type { ReadingCheck } from "../model/check";

export const OUT_OF_RANGE: ReadingCheck = {
  code: "out-of-range",
  severity: "error",
  help: "The value was understood, but the rules don't allow it: a number below the least, a distance past the table, or a roll that the die can't give.",
  leavesGap: true,
  of: "reading",
};
