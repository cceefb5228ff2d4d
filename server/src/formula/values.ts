// What a formula's parts come to, each with its working.

import { type Dice, meanOf } from "../kit/dice";
import type { Term } from "../model/figure";
import { formatNumber } from "../notes/numbers";
import { foldKeepingSigns } from "../text/words";
import type { Operator } from "./expression";

export interface Value {
  /** Absent for a word that is no rated row's. */
  number?: number;
  word?: string;
  truth?: boolean;
  dice?: Dice;
  /** For a row of a table of words: its word, which may be dice. */
  standsFor?: string;
  /** Those of a list, or just its own for one number under a name. */
  items?: readonly Term[];
  /** With its numbers: "2 × might 3". */
  working: string;
  /** Without: "2 × might". */
  label: string;
  /** Of every field and row that it was worked from. */
  terms: readonly Term[];
  /** The block itself gave something towards it, and not only defaults. */
  isGiven: boolean;
}

/** Why there is no value. An input is left out; it is there, and can't be used; or the sum can't be done, for a reason. */
export interface Lack {
  lacks: "absent" | "unknown" | "impossible";
  /** The field that is left out, or what can't be done. */
  why: string;
  terms?: readonly Term[];
}

export function isLack(value: object): value is Lack {
  return "lacks" in value;
}

/** A stated figure may stand in for an input that is left out, but not for one that can't be used. */
export function worstLack(values: readonly (Value | Lack)[]): Lack | undefined {
  const lacking = values.filter(isLack);
  return (
    lacking.find(({ lacks }) => lacks === "unknown") ?? lacking.find(({ lacks }) => lacks === "absent") ?? lacking[0]
  );
}

/** What a value comes to, without its working. */
export type Content = Pick<Value, "number" | "word" | "truth" | "dice" | "standsFor" | "items">;

/** Spelt out, so that every value has one shape: thousands are made in a check. */
export function valueWith(
  content: Content,
  working: string,
  label: string,
  terms: readonly Term[],
  isGiven: boolean,
): Value {
  const { number, word, truth, dice, standsFor, items } = content;
  return { number, word, truth, dice, standsFor, items, working, label, terms, isGiven };
}

/** `write` puts the parts' texts together. */
export function joined(parts: readonly Value[], write: (texts: string[]) => string, content: Content): Value {
  return valueWith(
    content,
    write(parts.map(({ working }) => working)),
    write(parts.map(({ label }) => label)),
    [...new Set(parts.flatMap(({ terms }) => terms))],
    parts.some(({ isGiven }) => isGiven),
  );
}

export function constant(value: number | string | boolean): Value {
  if (typeof value === "number") return literal({ number: value }, formatNumber(value));
  return typeof value === "string" ? literal({ word: value }, value) : literal({ truth: value }, yesOrNo(value));
}

export function literal(content: Content, text: string): Value {
  return valueWith(content, text, text, [], false);
}

export function yesOrNo(truth: boolean | undefined): string {
  return truth ? "yes" : "no";
}

export function numberOf({ number, dice }: Value): number {
  return number ?? (dice ? meanOf(dice) : NaN);
}

const ARITHMETIC: Partial<Record<Operator, (left: number, right: number) => number>> = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
  "/": (left, right) => left / right,
};
const TESTS: Partial<Record<Operator, (left: Value, right: Value) => boolean>> = {
  "<": (left, right) => gapOf(left, right) < 0,
  "<=": (left, right) => gapOf(left, right) <= 0,
  ">": (left, right) => gapOf(left, right) > 0,
  ">=": (left, right) => gapOf(left, right) >= 0,
  "==": isSame,
  "!=": (left, right) => !isSame(left, right),
  "&&": (left, right) => left.truth === true && right.truth === true,
  "||": (left, right) => left.truth === true || right.truth === true,
};

/** 0 where they differ only by the noise of division. */
function gapOf(left: Value, right: Value): number {
  const [first, second] = [numberOf(left), numberOf(right)];
  return Math.abs(first - second) < 1e-14 * Math.max(1, Math.abs(first)) ? 0 : first - second;
}

function isSame(left: Value, right: Value): boolean {
  if (left.truth !== undefined) return left.truth === right.truth;
  if (left.number !== undefined && right.number !== undefined) return gapOf(left, right) === 0;
  return foldKeepingSigns(left.word ?? left.working) === foldKeepingSigns(right.word ?? right.working);
}

/** Each as the working shows it, with how tightly it binds. */
export const SIGNS: Record<Operator, [shown: string, rank: number]> = {
  "||": ["or", 1],
  "&&": ["and", 2],
  "==": ["=", 3],
  "!=": ["≠", 3],
  "<": ["<", 3],
  "<=": ["≤", 3],
  ">": [">", 3],
  ">=": ["≥", 3],
  "+": ["+", 4],
  "-": ["−", 4],
  "*": ["×", 5],
  "/": ["÷", 5],
};

/** Three thirds may fall just short of 1, and would be rounded down to 0. Digits are cut only once a figure is made. */
export function settled(value: number): number {
  const quarter = Math.round(value * 4) / 4;
  return Math.abs(value - quarter) < 1e-12 * Math.max(1, Math.abs(value)) ? quarter + 0 : value;
}

export function operated(operator: Operator, left: Value, right: Value): Value | Lack {
  if (operator === "/" && numberOf(right) === 0)
    return { lacks: "impossible", why: `it divides by ${right.label}, which is 0`, terms: right.terms };
  const number = ARITHMETIC[operator]?.(numberOf(left), numberOf(right));
  const result = number === undefined ? { truth: TESTS[operator]?.(left, right) } : { number: settled(number) };
  return joined([left, right], (texts) => texts.join(` ${SIGNS[operator][0]} `), result);
}
