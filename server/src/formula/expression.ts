// A formula as it is typed, and as a tree. jsep only parses: nothing here is ever run as code.

import jsep from "jsep";
import { fold, quote } from "../text/words";

export type Operator = "+" | "-" | "*" | "/" | "==" | "!=" | "<" | "<=" | ">" | ">=" | "&&" | "||";

export type Expression =
  | { type: "constant"; value: number | string | boolean }
  | { type: "dice"; text: string }
  | Name
  | { type: "negation" | "denial"; operand: Expression }
  | { type: "operation"; operator: Operator; left: Expression; right: Expression }
  | { type: "call"; name: string; values: Expression[] }
  | { type: "lookup"; table: Name; key: Expression };

export interface Name {
  type: "name";
  /** Folded, so that `last_stand` is "last stand". */
  name: string;
  typed: string;
  /** It was typed as `character.might`. */
  isCharacters: boolean;
}

export const FORMULA_LIMITS = { characters: 1_000, nesting: 30, formulas: 1_000, chain: 50, rows: 1_000, games: 20 };

/** What is wrong with a formula. `place` is the words at fault, or else an offset. `meant` may stand in their place. */
export class FormulaSlip extends Error {
  constructor(
    message: string,
    readonly place?: string | number,
    readonly meant: readonly string[] = [],
  ) {
    super(message);
  }
}

/** Words in quotes, which are left as they are; or else what is typed otherwise than jsep knows it. */
const RESPELT =
  /'[^']*'|"[^"]*"|(?<![\p{L}\d_.])(?:\d*[dD]\d+|and|or|not)(?![\p{L}\d_])|[<>!=]=|<>|[=×÷−–≤≥≠‘’“”]|[^\S ]/giu;
const SPELLINGS = new Map(
  Object.entries({
    and: "&&",
    or: "||",
    not: "!",
    "=": "==",
    "<>": "!=",
    "≠": "!=",
    "≤": "<=",
    "≥": ">=",
    "×": "*",
    "÷": "/",
    "−": "-",
    "–": "-",
    "‘": "'",
    "’": "'",
    "“": "'",
    "”": "'",
  }),
);
/** In front of dice, which jsep then takes for a name. */
const DICE_MARK = "$";
const OPERATORS: readonly string[] = [
  "+",
  "-",
  "*",
  "/",
  "==",
  "!=",
  "<",
  "<=",
  ">",
  ">=",
  "&&",
  "||",
] satisfies Operator[];

/** Throws a `FormulaSlip`. */
export function parseFormula(typed: string): Expression {
  if (typed.length > FORMULA_LIMITS.characters)
    throw new FormulaSlip(`A formula may have up to ${FORMULA_LIMITS.characters} characters. Split it into several.`);
  checkBrackets(typed);
  try {
    return expressionOf(jsep(respelt(typed)), 0);
  } catch (error) {
    if (error instanceof FormulaSlip) throw error;
    throw slipAt(typed, (error as { index?: number }).index ?? typed.length);
  }
}

function respelt(text: string): string {
  return text.replace(RESPELT, (found) =>
    /^\d*d\d/i.test(found) ? DICE_MARK + found : (SPELLINGS.get(found.toLowerCase()) ?? (found.trim() || " ")),
  );
}

/** jsep recurses, so it must not be handed endless brackets. */
function checkBrackets(text: string): void {
  const open: number[] = [];
  for (const { 0: mark, index } of text.matchAll(/'[^']*'|[()[\]]/g)) {
    if ("([".includes(mark) && open.push(index) > FORMULA_LIMITS.nesting) throw tooDeep();
    if (")]".includes(mark) && text[open.pop() ?? -1] !== (mark === ")" ? "(" : "["))
      throw new FormulaSlip(`This ${mark} closes nothing. Take it out, or add its partner.`, index);
  }
  if (open.length > 0) throw new FormulaSlip("This bracket is never closed. Add its partner.", open.at(-1));
}

function tooDeep(): FormulaSlip {
  return new FormulaSlip(`A formula may be up to ${FORMULA_LIMITS.nesting} steps deep. Split it into several.`);
}

/** `index` is into the respelt text. */
function slipAt(typed: string, index: number): FormulaSlip {
  let at = Math.min(index, typed.length);
  while (at > 0 && respelt(typed.slice(0, at)).length > index) at--;
  if (typed.slice(at).trim() === "")
    return new FormulaSlip(
      "This formula stops short. Add what comes after its last sign, or close its quote.",
      typed.trimEnd().length - 1,
    );
  const cure = /\d/.test(typed[at - 1] ?? "")
    ? "Put * between a number and a name"
    : "Put a number or a name on each side of every sign";
  return new FormulaSlip(`This formula can't be read from here. ${cure}, as in 2 * might + armour.`, at);
}

function expressionOf(parsed: jsep.Expression, depth: number): Expression {
  if (depth > FORMULA_LIMITS.nesting) throw tooDeep();
  const node = parsed as jsep.CoreExpression;
  const inner = (each: jsep.Expression): Expression => expressionOf(each, depth + 1);
  switch (node.type) {
    case "Literal":
      if (node.value === null || node.value === Infinity)
        throw new FormulaSlip(`${quote(node.raw)} can't be used in a formula.`, node.raw);
      return { type: "constant", value: node.value as number | string | boolean };
    case "Identifier":
      return node.name.startsWith(DICE_MARK) ? diceOf(node.name.slice(1)) : nameOf(node.name);
    case "UnaryExpression":
      return unaryOf(node.operator, inner(node.argument));
    case "BinaryExpression":
      // A long sum is a row of terms, and no deeper than one of them.
      return operationOf(
        node.operator,
        expressionOf(node.left, depth + Number(!"+-".includes(node.operator))),
        inner(node.right),
      );
    case "CallExpression":
      return { type: "call", name: identifierOf(node.callee), values: node.arguments.map(inner) };
    case "MemberExpression":
      return node.computed
        ? { type: "lookup", table: nameOf(identifierOf(node.object)), key: inner(node.property) }
        : charactersOf(node);
    default:
      throw slipIn(node);
  }
}

function diceOf(text: string): Expression {
  if (!/^\d{0,4}d[1-9]\d{0,3}$/i.test(text)) throw new FormulaSlip("Write dice as 2d6.", text);
  return { type: "dice", text };
}

function nameOf(typed: string): Name {
  if (!/\p{L}/u.test(fold(typed))) throw new FormulaSlip("A name needs some letters.", typed);
  return { type: "name", name: fold(typed), typed, isCharacters: false };
}

function unaryOf(operator: string, operand: Expression): Expression {
  if (operator === "~") throw unknownSign(operator);
  return operator === "+" ? operand : { type: operator === "-" ? "negation" : "denial", operand };
}

function operationOf(operator: string, left: Expression, right: Expression): Expression {
  if (!OPERATORS.includes(operator)) throw unknownSign(operator);
  return { type: "operation", operator: operator as Operator, left, right };
}

function unknownSign(sign: string): FormulaSlip {
  return new FormulaSlip(`A formula has no ${sign}. Use + - * / or a comparison.`, sign);
}

function identifierOf(node: jsep.Expression): string {
  if (node.type !== "Identifier")
    throw new FormulaSlip("A sign is missing before a bracket. To multiply, write 2 * (a + b).");
  return (node as jsep.Identifier).name;
}

function charactersOf({ object, property }: jsep.MemberExpression): Name {
  if (fold(identifierOf(object)) !== "character")
    throw new FormulaSlip(
      "Only “character” can stand before a full stop, as in character.might.",
      identifierOf(object),
    );
  return { ...nameOf(identifierOf(property)), isCharacters: true };
}

/** For what JavaScript would allow, and we don't. */
function slipIn(node: jsep.CoreExpression): FormulaSlip {
  if (node.type === "ConditionalExpression") return new FormulaSlip("Write a choice as if(level > 3, 2, 1).", "?");
  const [first, second] = node.type === "Compound" ? node.body : [];
  if (!first || !second) return new FormulaSlip("A formula is a sum such as 2 * might + armour.");
  const [last, next] = [edgeOf(first, "right"), edgeOf(second, "left")];
  if (!last || !next) return new FormulaSlip("A sign is missing here. Put + - * or / between each two parts.", next);
  return new FormulaSlip(
    `Join the words of one name with _, as in ${last}_${next}, or put a sign between them.`,
    `${last} ${next}`,
    [`${last}_${next}`],
  );
}

function edgeOf(node: jsep.Expression, side: "left" | "right"): string | undefined {
  if (node.type === "BinaryExpression") return edgeOf((node as jsep.BinaryExpression)[side], side);
  return node.type === "Identifier" ? (node as jsep.Identifier).name : undefined;
}
