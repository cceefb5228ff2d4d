// Works a formula out. What its names stand for is `Workings`'s to say.

import { meanOf, parseDice } from "../kit/dice";
import { doubtsOf, negated, rowTerm, type Term } from "../model/figure";
import type { Lookups } from "../model/lookups";
import { loneNumber, tidy } from "../notes/numbers";
import { isNone } from "../notes/values";
import { excerpt } from "../text/span";
import { quote } from "../text/words";
import type { Expression, Name } from "./expression";
import { diceIn } from "./fields";
import { type FormulaFunction, FUNCTIONS } from "./functions";
import type { LookupTable } from "./rules";
import {
  constant,
  isLack,
  joined,
  type Lack,
  literal,
  numberOf,
  operated,
  settled,
  SIGNS,
  type Value,
  valueWith,
  worstLack,
} from "./values";

export interface Scope {
  readonly ruleset: Lookups;
  valueOf(name: Name): Value | Lack;
  tableNamed(name: string): LookupTable;
}

export function evaluate(expression: Expression, scope: Scope): Value | Lack {
  switch (expression.type) {
    case "constant":
      return constant(expression.value);
    case "dice":
      return literal({ dice: parseDice(expression.text) }, expression.text);
    case "name":
      return scope.valueOf(expression);
    case "negation":
    case "denial": {
      const value = bracketed(expression.operand, Infinity, scope);
      if (isLack(value)) return value;
      return expression.type === "denial"
        ? joined([value], ([text]) => `not ${text}`, { truth: !value.truth })
        : joined([value], ([text]) => `−${text}`, { number: 0 - numberOf(value) });
    }
    case "operation": {
      const rank = SIGNS[expression.operator][1];
      const sides = [bracketed(expression.left, rank, scope), bracketed(expression.right, rank + 1, scope)];
      return worstLack(sides) ?? operated(expression.operator, ...(sides as [Value, Value]));
    }
    case "call": {
      const known = FUNCTIONS.get(expression.name.toLowerCase());
      return known ? called(expression, known, scope) : chosen(expression.values, scope);
    }
    case "lookup": {
      const key = evaluate(expression.key, scope);
      return isLack(key) ? key : lookedUp(scope.tableNamed(expression.table.name), key, scope.ruleset);
    }
  }
}

/** In brackets, if it binds less tightly than `rank`. */
function bracketed(expression: Expression, rank: number, scope: Scope): Value | Lack {
  const value = evaluate(expression, scope);
  if (isLack(value)) return value;
  const own = expression.type === "operation" ? SIGNS[expression.operator][1] : Infinity;
  const isSeveral = (value.items?.length ?? 0) > 1 && rank > SIGNS["+"][1];
  return own < rank || isSeveral ? joined([value], ([text]) => `(${text})`, value) : value;
}

function chosen([condition, yes, no]: readonly Expression[], scope: Scope): Value | Lack {
  const test = evaluate(condition as Expression, scope);
  if (isLack(test)) return test;
  const value = test.truth ? evaluate(yes as Expression, scope) : bracketed(no as Expression, Infinity, scope);
  if (isLack(value)) return value;
  const { number, word, truth, dice, standsFor } = value;
  const write = ([text = "", reason]: string[]): string => (test.truth ? `(${text}, as ${reason})` : text);
  return joined([value, test], write, { number, word, truth, dice, standsFor });
}

function called({ name, values }: Expression & { type: "call" }, known: FormulaFunction, scope: Scope): Value | Lack {
  const all = values.map((each) => evaluate(each, scope));
  const lack = worstLack(all);
  if (lack) return lack;
  const parts = all as Value[];
  const numbersOf = (part: Value): number[] =>
    part.items && parts.length === 1 && known.takes !== "number"
      ? part.items.map(({ value }) => value)
      : [meanOfValue(part)];
  const strange = parts.find((part) => Number.isNaN(meanOfValue(part)));
  if (strange)
    return {
      lacks: "impossible",
      why: `${quote(strange.standsFor ?? strange.word ?? strange.label)} is neither dice nor a number`,
      terms: strange.terms,
    };
  const number = known.of(parts.flatMap(numbersOf));
  const value = joined(parts, (texts) => `${name.toLowerCase()}(${texts.join(", ")})`, { number: settled(number) });
  return Number.isFinite(number)
    ? value
    : { lacks: "impossible", why: `${value.label} has no numbers to work on`, terms: value.terms };
}

/** A word may be dice or a number, with a sign in front. */
function meanOfValue(value: Value): number {
  const word = value.standsFor ?? value.word;
  if (value.number !== undefined || word === undefined) return numberOf(value);
  const dice = diceIn(word.replace(/^[+-] ?/, ""));
  if (dice) return word.startsWith("-") ? 0 - meanOf(dice) : meanOf(dice);
  return isNone(word) ? 0 : (loneNumber(excerpt(word))?.value ?? NaN);
}

/** A number between two ranges counts as the whole one below it. */
function lookedUp({ table: own, words, ranges }: LookupTable, key: Value, ruleset: Lookups): Value | Lack {
  const table = ruleset.table(own);
  const whole = Math.floor(numberOf(key));
  const name = ranges ? ranges.find(({ least, most }) => least <= whole && whole <= most)?.name : key.word;
  const row = name === undefined ? undefined : table.find(name);
  if (!row)
    return {
      lacks: "impossible",
      why: `the table ${quote(table.name)} has no row for ${key.working}`,
      terms: key.terms,
    };
  const word = words.get(row.name);
  const result = constant(word ?? row.value ?? NaN);
  const label = `${table.name} for ${key.label}`;
  const term = Object.assign(rowTerm(table, row, label), { field: key.terms[0]?.field });
  const working = `${table.name} ${result.working} (for ${key.working})`;
  return valueWith(result, working, label, word ? key.terms : [...key.terms, term], key.isGiven);
}

/** The addends of a sum, each with its sign. A formula that is no sum has one. */
export function addendsOf(expression: Expression, sign: 1 | -1 = 1): [Expression, 1 | -1][] {
  if (expression.type !== "operation" || !"+-".includes(expression.operator)) return [[expression, sign]];
  const right = expression.operator === "-" ? (-sign as 1 | -1) : sign;
  return [...addendsOf(expression.left, sign), ...addendsOf(expression.right, right)];
}

/** A name gives its own terms. Anything else is one, which leads back to a field if it has just one. */
export function termsOf(value: Value, sign: 1 | -1): readonly Term[] {
  const fields = new Set(value.terms.flatMap(({ field }) => field ?? []));
  const own = value.items ?? [
    {
      ...value.terms.findLast(({ row, label }) => row && label === value.label),
      label: value.label,
      value: tidy(numberOf(value)),
      origin: "given" as const,
      field: fields.size === 1 ? [...fields][0] : undefined,
      doubts: value.terms.flatMap(doubtsOf),
    },
  ];
  return sign < 0 ? own.map(negated) : own;
}
