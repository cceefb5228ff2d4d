import jsep from "jsep";
import { flatMap } from "../text/lists";
import { applyEdits, blanked, cut, excerpt, type Excerpt, matchesIn, replace, type Span } from "../text/span";
import { numberAt, POINT_OR_THOUSANDS, tidy, type TypedNumber } from "./numbers";

/** `(7 + 1) / 2 = 4`, `4 = (7 + 1) / 2` or `45 (55 - 10)`. It states its result, and the rest is its working. */
export interface WrittenSum extends Span {
  result: TypedNumber;
  /** All but the result, with the `=` or the brackets. */
  working: Span;
  /** The first step of the working. */
  expression: Excerpt;
  operands: TypedNumber[];
  hasOneStep: boolean;
}

// These patterns are for text whose markup has been blanked, so spaces may come in runs.
const GAP = " {0,30}";
const NUMBER = String.raw`(?:\d{1,6}(?: ?[½¼¾]| 1/2(?!\d)|[.,]\d{1,3})?|[½¼¾])(?![\d½¼¾]|d\d|[.,]\d)`;
const SIGNED = `[+-]?${NUMBER}`;
const OPERATOR = `${GAP}[-+×x/÷]${GAP}`;
const OPERAND = String.raw`(?:\(${GAP}){0,4}${SIGNED}(?:${GAP}\)){0,4}`;
const EXPRESSION = `${OPERAND}(?:${OPERATOR}${OPERAND}){1,20}`;
const EQUALS = `${GAP}=${GAP}`;
const ENDS = String.raw`(?!${OPERATOR}\(?\d)`;
const SUM = new RegExp(
  String.raw`(?<![\p{L}\d.]|\d\()(?:(${EXPRESSION})((?:${EQUALS}${EXPRESSION}){0,4})${EQUALS}(${SIGNED})${ENDS}` +
    String.raw`|(${SIGNED})(?:${EQUALS}(${EXPRESSION})${ENDS}|${GAP}\((${EXPRESSION})\))(?!${EQUALS}))`,
  "dgu",
);
const MAY_HOLD_SUM = /[\d½¼¾)] *[=(]/;
const MAY_HOLD_WORKING = /\d\)? *[-+×x/÷] *\(?\d+\)? *[-+×x/÷]/;
const OPERANDS = new RegExp(String.raw`(?:(?<=^|[-+×x/÷(] *)[+-])?${NUMBER}`, "g");
/** `7/2` may be a pair of degrees, and `1-3` a range. */
const MAY_BE_PAIR = /^\d+(?: *\/ *|-)\d+$/;

/** In order. */
export function sumsIn(source: Excerpt): WrittenSum[] {
  if (!MAY_HOLD_SUM.test(source.text)) return [];
  return flatMap(matchesIn(source.text, SUM), (match): WrittenSum[] => {
    const [, first, steps, last, only, afterEquals, inBrackets] = match.indices ?? [];
    const expression = balanced(cut(source, ...((first ?? afterEquals ?? inBrackets) as [number, number])));
    const result = numberAt(cut(source, ...((last ?? only) as [number, number]))) as TypedNumber;
    const value = valueOf(expression.text);
    const mayBeMisread = MAY_BE_PAIR.test(expression.text) || POINT_OR_THOUSANDS.test(match[0]);
    if (value === undefined || (mayBeMisread && value !== result.value)) return [];
    const working = first
      ? { start: expression.start, end: result.start }
      : { start: result.end, end: inBrackets ? source.start + match.index + match[0].length : expression.end };
    const [start, end] = [Math.min(working.start, result.start), Math.max(working.end, result.end)];
    return [
      {
        start,
        end,
        result,
        working,
        expression,
        operands: operandsOf(expression),
        hasOneStep: steps?.[0] === steps?.[1],
      },
    ];
  });
}

/** Working with no `=` and number straight after it. A comma or an `=` and a few words may lead to its result. */
const TOLD_SUM = new RegExp(
  String.raw`(?<![\p{L}\d.])(${EXPRESSION})(?:(?:(,[\p{L} ']{1,24}?)|${EQUALS}[\p{L} ]{1,24}?) (${SIGNED})${ENDS})?`,
  "dgu",
);
/** `16/4/16` and `3-12-2024` are none. */
const SURELY_WORKING = /[+×x=]|\d +-/;

/** `65 - 10 - 20 = effective 35` or `90 - 60 + 20, or 50`. Its result is no part of its working, and may be missing. */
export interface SumInWords {
  working: Span;
  operands: TypedNumber[];
  result: Span | undefined;
}

/** For text from which the written sums have been blanked. */
export function sumsInWords(source: Excerpt): SumInWords[] {
  if (!MAY_HOLD_WORKING.test(source.text)) return [];
  return flatMap(matchesIn(source.text, TOLD_SUM), (match): SumInWords[] => {
    const [, expression, words, result] = (match.indices ?? []).map((place) => place && cut(source, ...place));
    const operands = operandsOf(expression as Excerpt);
    if (operands.length < 3 || !SURELY_WORKING.test(match[0])) return [];
    const working = balanced(expression as Excerpt);
    return [{ working: { start: working.start, end: (words ?? working).end }, operands, result }];
  });
}

/** Without the brackets that open or close outside it. */
function balanced(expression: Excerpt): Excerpt {
  const { text } = expression;
  const surplus = text.split("(").length - text.split(")").length;
  const from = text.startsWith("(".repeat(Math.max(0, surplus))) ? Math.max(0, surplus) : 0;
  return cut(expression, from, text.length + (text.endsWith(")") ? Math.min(0, surplus) : 0));
}

function operandsOf(expression: Excerpt): TypedNumber[] {
  return matchesIn(expression.text, OPERANDS).map(
    ({ 0: typed, index }) => numberAt(excerpt(typed, expression.start + index)) as TypedNumber,
  );
}

/** What some working comes to. Undefined if it is no arithmetic. */
export function valueOf(working: string): number | undefined {
  const numbers = operandsOf(excerpt(working)).map((operand) => replace(operand, ` ${operand.value} `));
  try {
    const value = evaluated(jsep(applyEdits(working, numbers).replace(/[×x]/g, "*").replaceAll("÷", "/")));
    return Number.isFinite(value) ? tidy(value) : undefined;
  } catch {
    return undefined; // Its brackets don't pair.
  }
}

const OPERATIONS = new Map<string, (left: number, right: number) => number>([
  ["+", (left, right) => left + right],
  ["-", (left, right) => left - right],
  ["*", (left, right) => left * right],
  ["/", (left, right) => left / right],
]);

function evaluated(expression: jsep.Expression): number {
  const node = expression as jsep.CoreExpression;
  if (node.type === "Literal") return Number(node.value);
  if (node.type !== "UnaryExpression" && node.type !== "BinaryExpression") return NaN;
  const [left, right] =
    node.type === "UnaryExpression" ? [0, evaluated(node.argument)] : [evaluated(node.left), evaluated(node.right)];
  return OPERATIONS.get(node.operator)?.(left, right) ?? NaN;
}

/** The same text with spaces for the working of some of its sums. */
export function withoutWorking(
  source: Excerpt,
  sums: readonly Pick<SumInWords, "working">[] = sumsIn(source),
): Excerpt {
  return blanked(
    source,
    sums.map(({ working }) => working),
  );
}
