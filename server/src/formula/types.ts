// Checks that each part of a formula is given the kind of value that it can use, before any block is read.

import { listOf, nearest, quote } from "../text/words";
import { type Expression, FormulaSlip, type Name } from "./expression";
import { FUNCTIONS } from "./functions";
import type { LookupTable, ValueType } from "./rules";

/** For a word, `words` are all that it could be, where that is known. */
export interface Typed {
  type: ValueType;
  words?: readonly string[];
}

export interface Names {
  /** `wanted` is how the formula uses it, which says what an undeclared field holds. */
  typeOf(name: Name, wanted: ValueType | undefined, table?: LookupTable): Typed;
  tableNamed(name: Name): LookupTable;
}

const SERVES: Record<ValueType, readonly ValueType[]> = {
  number: ["number", "rating", "list"],
  rating: ["rating"],
  list: ["number", "rating", "list"],
  word: ["word", "rating"],
  dice: ["dice", "word", "number", "rating", "list"],
  truth: ["truth"],
};
const IN_WORDS: Record<ValueType, string> = {
  number: "a number",
  rating: "a number",
  list: "a list",
  word: "a word",
  dice: "dice",
  truth: "a yes or a no",
};
const CURES: Partial<Record<ValueType, string>> = {
  dice: "Put it inside mean( ).",
  word: "Look it up in a table, as in cost[size].",
  truth: "Choose a number with if( ).",
  number: "Compare it with something, as in level > 3.",
};

/** Throws a `FormulaSlip`. */
export function typeOf(expression: Expression, names: Names, wanted?: ValueType, table?: LookupTable): Typed {
  const typed =
    expression.type === "name" ? names.typeOf(expression, wanted, table) : ownTypeOf(expression, names, wanted);
  if (!wanted || SERVES[wanted].includes(typed.type)) return typed;
  const words =
    expression.type === "name" ? expression.typed : expression.type === "dice" ? expression.text : undefined;
  const cure = (wanted === "truth" ? CURES.number : wanted === "word" ? undefined : CURES[typed.type]) ?? "";
  const subject = words ? quote(words) : "One part of this";
  throw new FormulaSlip(
    `${subject} is ${IN_WORDS[typed.type]}, where ${IN_WORDS[wanted]} is needed. ${cure}`.trim(),
    words,
  );
}

function ownTypeOf(expression: Exclude<Expression, Name>, names: Names, wanted: ValueType | undefined): Typed {
  switch (expression.type) {
    case "constant": {
      const { value } = expression;
      return typeof value === "string"
        ? { type: "word", words: [value] }
        : { type: typeof value === "number" ? "number" : "truth" };
    }
    case "dice":
      return { type: "dice" };
    case "negation":
    case "denial": {
      const type = expression.type === "denial" ? "truth" : "number";
      typeOf(expression.operand, names, type);
      return { type };
    }
    case "operation":
      return typeOfOperation(expression, names);
    case "call":
      return expression.name.toLowerCase() === "if"
        ? typeOfChoice(expression.values, names, wanted)
        : typeOfCall(expression, names);
    case "lookup": {
      const table = names.tableNamed(expression.table);
      typeOf(expression.key, names, table.ranges ? "number" : "word", table.ranges ? undefined : table);
      return table.words.size > 0 ? { type: "word", words: [...table.words.values()] } : { type: "number" };
    }
  }
}

function typeOfOperation({ operator, left, right }: Expression & { type: "operation" }, names: Names): Typed {
  if (operator === "==" || operator === "!=") {
    const [first, second] = left.type === "name" ? [right, left] : [left, right];
    typeOf(second, names, plainOf(typeOf(first, names).type, second));
    return { type: "truth" };
  }
  const isLogic = operator === "&&" || operator === "||";
  for (const side of [left, right]) typeOf(side, names, isLogic ? "truth" : "number");
  return { type: "+-*/".includes(operator) ? "number" : "truth" };
}

/** A row may be set against a word or a number. */
function plainOf(type: ValueType, other?: Expression): ValueType {
  if (type === "rating" && other?.type === "constant" && typeof other.value === "string") return "word";
  return type === "rating" || type === "list" ? "number" : type;
}

function typeOfChoice(values: readonly Expression[], names: Names, wanted: ValueType | undefined): Typed {
  const [condition, yes, no] = values;
  if (!condition || !yes || !no || values.length > 3)
    throw new FormulaSlip("“if” takes three parts: if(level > 3, what if so, what if not).", "if");
  typeOf(condition, names, "truth");
  const first = typeOf(yes, names, wanted);
  const type = wanted === "dice" ? wanted : wanted === "word" ? wanted : plainOf(first.type);
  const { words } = typeOf(no, names, type);
  return { type, words: first.words && words && [...first.words, ...words] };
}

function typeOfCall({ name, values }: Expression & { type: "call" }, names: Names): Typed {
  const known = FUNCTIONS.get(name.toLowerCase());
  if (!known) {
    const all = [...FUNCTIONS.keys(), "if"];
    const meant = nearest(name, all, (each) => [each, ...(FUNCTIONS.get(each)?.mistakenAs ?? [])]);
    const cure = `Use ${listOf(meant.length > 0 ? meant : all, "or")}. To look in a table, write ${name}[…].`;
    throw new FormulaSlip(`A formula has no function ${quote(name)}. ${cure}`, name, meant);
  }
  if (values.length === 0 || (known.takes === "number" && values.length > 1))
    throw new FormulaSlip(
      `${quote(name)} takes ${known.takes === "number" ? "one number" : "some numbers"} in its brackets.`,
      name,
    );
  for (const value of values)
    typeOf(value, names, values.length > 1 && known.takes === "list" ? "number" : known.takes);
  return { type: "number" };
}
