import type { FigureSpec } from "../model/figure";
import { valueOf } from "../notes/arithmetic";
import type { Bound } from "../notes/block";
import { loneNumber, numberAt, numberWithUnit, type TypedNumber } from "../notes/numbers";
import { phraseOf } from "../notes/values";
import { cut, type Excerpt } from "../text/span";
import { asQuantity, ENGLISH_ONLY, is } from "./dictionary";
import { type Fact, factsIn } from "./facts";
import { tokensIn } from "./tokens";

/** A number that a value may be giving for its figure. */
export interface StatedNumber extends TypedNumber {
  bound: Bound | undefined;
}

export interface StatedNumbers {
  /** The likeliest. */
  numbers: StatedNumber[];
  /** `whole` is a value with no other number, and `governed` one whose words single this one out. */
  reading: "whole" | "governed" | "unclear";
}

const WORD_REACH = 3;
/** `7 + 1` */
const ONLY_WORKING = /^\d{1,6} ?\+ ?\d{1,6}$/;
/** The `7/` of `7/12`. */
const OUT_OF = /^\d+ ?\/ ?(?=\d)/;

/**
 * The number that a figure's value states under one of our labels. `lead` matches the games' words for a number.
 * `units` are the words that mark the numbers of any of its block's figures.
 */
export function statedNumbersIn(
  value: Excerpt,
  { unit, allowsUnit }: FigureSpec,
  lead: RegExp,
  units: readonly string[],
): StatedNumbers {
  const { head, asides } = phraseOf(value);
  const lone = loneNumber(head, lead) ?? (allowsUnit && numberWithUnit(cut(head, OUT_OF.exec(head.text)?.[0].length)));
  const last =
    lone ?? (head.text.includes("=") ? loneNumber(cut(head, head.text.lastIndexOf("=") + 1), lead) : undefined);
  const isWhole = lone && asides.every((aside) => tokensIn(aside).every(({ type }) => type !== "number"));
  if (last) return { numbers: [{ ...last, bound: undefined }], reading: isWhole ? "whole" : "governed" };
  const total = ONLY_WORKING.test(head.text) ? valueOf(head.text) : undefined;
  if (total !== undefined) return { numbers: [{ ...head, value: total, bound: undefined }], reading: "unclear" };

  // A game's word for a number makes it no count of whatever follows.
  const words = ENGLISH_ONLY.wordsOf(tokensIn(value)).map((word) =>
    lead.exec(word.plain)?.[0] === word.plain && word.type === "word" ? asQuantity(word) : word,
  );
  const facts = factsIn(words, []);
  const before = ({ words: clause, at }: Fact): typeof words => clause.slice(Math.max(0, at - WORD_REACH), at);
  const unitOf = (fact: Fact): string | undefined => before(fact).findLast(({ plain }) => units.includes(plain))?.plain;
  const isTarget = (fact: Fact): boolean =>
    fact.bound !== undefined || before(fact).some((word) => word.isGames || is(word, "against"));
  const unmarked = facts.filter((fact) => !unitOf(fact));
  const marked = facts.filter((fact) => unit !== undefined && unitOf(fact) === unit);
  const governed = marked.length > 0 ? marked : unmarked.filter(isTarget);
  const likeliest = [governed, unmarked].find(({ length }) => length > 0) ?? facts;
  return {
    numbers: likeliest.map(({ number, bound }) => ({
      ...(numberAt(number) ?? number),
      bound: bound === "above" ? bound : undefined,
    })),
    reading: governed.length === 1 ? "governed" : "unclear",
  };
}
