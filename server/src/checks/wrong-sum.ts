import type { Checked, PassageCheck } from "../model/check";
import { problemOf } from "../model/problem";
import { sumsIn, valueOf, type WrittenSum } from "../notes/arithmetic";
import type { Document, Passage } from "../notes/document";
import { formatLike, formatSigned, hasSign, tidy } from "../notes/numbers";
import { codeSpansIn } from "../syntax/inline";
import { CELL_BREAK } from "../syntax/leaf-reader";
import { excerpt, replace, touches } from "../text/span";

export const WRONG_SUM: PassageCheck = {
  code: "wrong-sum",
  severity: "warning",
  help: "A sum that is written out in numbers, such as `3 × 25 + 140 = 225`, does not come to its result. One that is rounded either way is right. It is checked in any game, in a campaign that has a `wardwright.json` or in a note that shows a game. Code, dice, ranges, dates, changes of unit and sums with words among their terms are left alone.",
  of: "passage",
  prefilter: /=(?<=[\d½¼¾)][^\p{L}\d\n=]{0,6}=)/gu,
  counts: "sum",
  needsGame: true,
  *run(passage, document) {
    const code = codeSpansIn(excerpt(document.visible.slice(passage.start, passage.end), passage.start));
    for (const sum of sumsIn(passage))
      if (standsAlone(sum, passage) && !mayBeNoSum(sum) && !code.some((span) => touches(span, sum)))
        yield* verdictOn(sum, document);
  },
};

const REACH = 80;
const BEFORE_CLAUSE = new RegExp(`[.!?;:] |${CELL_BREAK}`);
/** An operator, in a mark or in words, with no more than the last few words after it. */
const EARLIER_TERM =
  /(?:[+×÷/^=]|\d *[-x]|\b(?:plus|minus|less|times|half|twice|double|root)\b)[^,]*$|[\d$£€#] {0,3}$|\d[\p{L} ]*\band *$|\d *\p{L}+ *-[\p{L} ]*$/iu;
/** The result goes on: as a term, as a share, or with a second part, as `2 000` and `1 hour 15 minutes` do. */
const GOES_ON =
  /^ {0,3}(?:[%+×÷/^:=]|[-x] {0,3}\d|(?:plus|minus|times|each|per|in|to|or|r|rem\w*|with)\b)|^\p{L}(?!\p{L})|^ (?:\d{3}\b|(?!and\b)\p{L}+ \d)/iu;

/** It has one step, and is no part of a longer sum. */
function standsAlone({ expression, result, hasOneStep }: WrittenSum, { text, start }: Passage): boolean {
  if (!hasOneStep || result.start < expression.start || expression.text.startsWith("+")) return false;
  const [from, to] = [expression.start - start, result.end - start];
  const clause =
    text
      .slice(Math.max(0, from - REACH), from)
      .split(BEFORE_CLAUSE)
      .at(-1) ?? "";
  const isSigned = expression.text.startsWith("-") && /\d/.test(clause);
  return !isSigned && !EARLIER_TERM.test(clause) && !GOES_ON.test(text.slice(to, to + REACH));
}

/** `4/12/2021`, `2021-04-12` or a table's `16/14/12`. */
const DATE = /^\d+(?:([-/])\d+)(?:\1\d+)+$/;

/** A date; a range, as in `1 - 3 = 2 wolves`; or a pair of sizes or scores. */
function mayBeNoSum({ expression: { text }, operands: [first, second, third], result }: WrittenSum): boolean {
  if (DATE.test(text)) return true;
  if (third || !first || !second) return false;
  return text.includes("/")
    ? !/[ (]/.test(text)
    : /\d *-/.test(text) && first.value < second.value && result.value >= 0;
}

/** One is a whole number of times the other, as between coins, feet and squares, or hours and days. */
function mayBeConverted(value: number, result: number): boolean {
  return [value / result, result / value].some((ratio) => ratio > 1 && Number.isInteger(tidy(ratio)));
}

function verdictOn({ expression, result }: WrittenSum, document: Document): Checked[] {
  const value = valueOf(expression.text) as number;
  const step = 10 ** -(/\.(\d+)$/.exec(String(result.value))?.[1]?.length ?? 0);
  if (Math.abs(value - result.value) < step - 1e-9) return [{ right: result }];
  const hasUnit = /^\W{0,4}\p{L}/u.test(document.visible.slice(result.end, result.end + 5).split(/[.,;\n]/)[0] ?? "");
  if ((hasUnit && mayBeConverted(value, result.value)) || leftToRight(expression.text) === result.value) return [];
  const rounded = Number(value.toFixed(2));
  const right = hasSign(result) ? formatSigned(rounded) : written(rounded, result.text);
  const fixes = [{ title: `Change the result to ${right}`, edits: [replace(result, right)] }];
  const message = `${expression.text.replace(/\s+/g, " ")} comes to ${right}, not ${result.text}.`;
  return [{ problem: problemOf(WRONG_SUM, result, message, { fixes }) }];
}

function written(value: number, old: string): string {
  return /,\d{3}/.test(old) ? value.toLocaleString("en") : formatLike(value, [old]);
}

/** As a pocket calculator works out `7 + 1 / 2`. */
function leftToRight(working: string): number | undefined {
  const steps = working.split(/(?<=\d) *(?=[-+×x/÷])/);
  return working.includes("(") ? undefined : valueOf("(".repeat(steps.length) + steps.join(")") + ")");
}
