// How one stated value stands to one figure.

import type { Uncounted, WorkedBlock } from "../model/check";
import type { Figure } from "../model/figure";
import { type writerFor, written } from "../model/writing";
import { sumsIn } from "../notes/arithmetic";
import type { Field } from "../notes/block";
import { formatNumber } from "../notes/numbers";
import { truthIn } from "../notes/truth";
import { currentValue, isBlank, isNone, phraseOf, soleValue } from "../notes/values";
import { type StatedNumber, statedNumbersIn } from "../read/stated-number";
import type { Excerpt } from "../text/span";
import { capitalise, fold, foldKeepingSigns } from "../text/words";

export interface Outcome {
  /** "unsaid": the value does not single out a number or a word. "follows": it is rightly worked from a wrong one. */
  verdict: "right" | "blank" | "wrong" | "unsaid" | "follows";
  /** What a fix would replace. */
  target: Excerpt;
  /** What it would put there, and the same as a message says it. */
  right: string;
  rightInWords: string;
  /** The writer's own value, as a message says it. */
  said: string;
  /** What a message adds to the figure's number, for a value in words. */
  saysAlso?: string;
  /** Its number, if it is one. */
  value?: number;
  /** It would be right if a field that no rule reads were counted. */
  isInDoubt?: boolean;
  /** Its value is a lone number, a word, a revision or a written sum. */
  isWhole: boolean;
}

type Write = ReturnType<typeof writerFor>;

export function outcomeOf(field: Field, figure: Figure, block: WorkedBlock, write: Write): Outcome {
  const target = currentValue(field);
  const right = written(figure, write);
  const whole = { target, right, rightInWords: right, said: target.text, isWhole: true };
  if (isBlank(field)) return { ...whole, verdict: "blank" };
  if (isNone(target.text) && String(figure.value) === "0") return { ...whole, verdict: "right" };
  return { ...whole, ...(figure.spec.words ? ofWord(target, figure) : ofNumber(field, figure, block, write)) };
}

function ofWord(value: Excerpt, figure: Figure): Partial<Outcome> & Pick<Outcome, "verdict"> {
  const { head } = phraseOf(value);
  const right = String(figure.value);
  const { words = [] } = figure.spec;
  if (fold(head.text) === fold(right) && foldKeepingSigns(head.text) !== foldKeepingSigns(right))
    return { verdict: "wrong", target: head, said: head.text };
  const typed = wordIn(head, words);
  const [said] = words.filter((word) => ` ${typed} `.includes(` ${word} `)).sort((a, b) => b.length - a.length);
  if (said === fold(right) || typed === fold(right)) return { verdict: "right" };
  if (!said || typed.replace(/^a /, "") !== said) return { verdict: "unsaid" };
  return { verdict: "wrong", target: head, said, right: /^\p{Lu}/u.test(head.text) ? capitalise(right) : right };
}

/** Folded. Of a figure that is a yes or a no, `true` says "yes". */
function wordIn({ text }: Excerpt, words: readonly string[]): string {
  const truth = words.join() === "yes,no" ? truthIn(text) : undefined;
  return truth === undefined ? fold(text) : truth ? "yes" : "no";
}

/** `7 + 3`, where the total is still to come. */
const OPEN_SUM = /^\d+ ?\+/;

function ofNumber(
  field: Field,
  figure: Figure,
  block: WorkedBlock,
  write: Write,
): Partial<Outcome> & Pick<Outcome, "verdict"> {
  const units = block.figures.flatMap(({ spec }) => spec.unit ?? []);
  const value = currentValue(field);
  const { numbers, reading } = statedNumbersIn(value, figure.spec, block.sheet.ruleset.numberLead, units);
  const isSure = reading !== "unclear";
  const bound = figure.spec.style === "threshold" || field.ownWords?.scores ? field.ownWords?.bound : undefined;
  for (const stated of numbers) stated.bound ??= bound;
  const isNegated = ({ value: number }: StatedNumber): boolean => number > 0 && figure.value === -number;
  if (numbers.some((stated) => accepts(figure, stated, isSure) || (field.followsDash && isNegated(stated))))
    return { verdict: "right" };
  const [only] = numbers;
  if (!only || !isSure) return ofUnsure(value, numbers, figure, write);
  const [above, less] = isStrict(figure, only) ? ["above ", 1] : ["", 0];
  const number = (figure.value as number) - less;
  const right = write(number, only);
  return {
    verdict: "wrong",
    target: field.ownWords ? { ...only, end: field.value.end } : only,
    right,
    rightInWords: above + right,
    said: above + formatNumber(only.value),
    value: only.value,
    isInDoubt: hasUncountedTerm(field, figure, only.value - number, block),
    isWhole: reading === "whole",
  };
}

/** A value that singles out no number is right only if it is the game's name for the figure. */
function ofUnsure(
  value: Excerpt,
  numbers: readonly StatedNumber[],
  figure: Figure,
  write: Write,
): Partial<Outcome> & Pick<Outcome, "verdict"> {
  const name = figure.spec.nameOf?.(Number(figure.value));
  if (fold(value.text) === name?.toLowerCase()) return { verdict: "right" };
  if (name && figure.spec.phrasing?.names?.includes(fold(value.text)))
    return { verdict: "wrong", right: name, rightInWords: name, saysAlso: `, which is ${name}` };
  const [digits, more] = OPEN_SUM.test(value.text) ? [] : numbers.filter(({ text }) => /\d/.test(text));
  const right = write(figure.value as number, numbers.length === 1 ? numbers[0] : undefined);
  return { verdict: "unsaid", target: digits && !more ? digits : value, right };
}

/** "Greater than 5" says 6 of a threshold. Of any other figure, "beat 12" may as well mean "reach 12". */
function isStrict({ spec }: Figure, stated: StatedNumber): boolean {
  return stated.bound === "above" && spec.style === "threshold";
}

function accepts(figure: Figure, stated: StatedNumber, isAlone: boolean): boolean {
  const { spec, alsoRight } = figure;
  const value = figure.value as number;
  if (stated.bound === "above" && Math.floor(stated.value) + 1 === value) return true;
  if (stated.bound === "below" && stated.value - 1 === value) return true;
  if (isStrict(figure, stated)) return false;
  if (stated.bound === "enough") return stated.value >= value;
  // A third has to be cut short somewhere, but a whole number for it is a rounding that no rule asked for.
  const mayBeRounded =
    spec.style === "chance" || (value !== Number(value.toFixed(6)) && !Number.isInteger(stated.value));
  const slack = (mayBeRounded ? 0.5 / 10 ** decimalsIn(stated) : 0) + 1e-9;
  return (
    Math.abs(stated.value - value) <= slack ||
    stated.value === alsoRight?.value ||
    (isAlone && spec.allows === (stated.value > value ? "higher" : "lower"))
  );
}

function decimalsIn({ text, value }: StatedNumber): number {
  return /[.,](\d+)$/.exec(text)?.[1]?.length ?? (Number.isInteger(value) ? 0 : 1);
}

/** Whether the writer's working has a term that no field gives, or a field that no rule reads would close the gap. */
function hasUncountedTerm(field: Field, figure: Figure, gap: number, { uncounted }: WorkedBlock): boolean {
  const operands = field.ownWords?.operands ?? sumsIn(soleValue(field))[0]?.operands.length ?? 0;
  if (figure.isSum && operands > figure.terms.filter(({ value }) => value !== 0).length) return true;
  return (figure.isSum || !figure.formula) && couldClose(gap, uncounted);
}

/** Whether counting them, one way or the other, would close a gap between a stated figure and ours. */
function couldClose(gap: number, uncounted: readonly Uncounted[]): boolean {
  const values = uncounted.map(({ value }) => value ?? 0);
  return [...values, values.reduce((sum, value) => sum + value, 0)].some((value) => Math.abs(value) === Math.abs(gap));
}
