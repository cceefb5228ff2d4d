import { tidy } from "../notes/numbers";

export interface FormulaFunction {
  /** One that takes a list or dice takes several numbers too. */
  takes: "number" | "list" | "dice";
  of(numbers: readonly number[]): number;
  /** What other tools call it. */
  mistakenAs?: readonly string[];
}

const added = (numbers: readonly number[]): number => numbers.reduce((sum, number) => sum + number, 0);
/** Tidied first, so that the noise in 0.1 × 30 is not rounded up. */
const rounding = (round: (value: number) => number, ...mistakenAs: string[]): FormulaFunction => ({
  takes: "number",
  of: ([value = NaN]) => round(tidy(value)),
  mistakenAs,
});

/** All but `if`, which works out only one of its parts. */
export const FUNCTIONS: ReadonlyMap<string, FormulaFunction> = new Map([
  ["floor", rounding(Math.floor, "rounddown", "round down")],
  ["ceil", rounding(Math.ceil, "roundup", "round up", "ceiling")],
  ["round", rounding(Math.round)],
  ["min", { takes: "list", of: (numbers) => Math.min(...numbers), mistakenAs: ["lowest", "least"] }],
  ["max", { takes: "list", of: (numbers) => Math.max(...numbers), mistakenAs: ["highest", "best"] }],
  ["sum", { takes: "list", of: added, mistakenAs: ["total"] }],
  ["mean", { takes: "dice", of: (numbers) => added(numbers) / numbers.length, mistakenAs: ["average", "avg"] }],
]);
