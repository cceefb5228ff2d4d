import { cut, type Excerpt } from "../text/span";
import { LESS, MORE_THAN, UNITS } from "./mentions/english";
import { loneNumber, numbersIn, type TypedNumber } from "./numbers";
import { phraseOf } from "./values";

/** A number that a value may be giving for its figure. */
export interface Claim extends TypedNumber {
  /** It is one to be exceeded, as in "greater than 5". */
  isExceeded: boolean;
}

/** "greater than rating", ">", "above", but not "nothing over" or "not more than". */
const EXCEEDED_AFTER = new RegExp(
  String.raw`(?<!\b(?:not?|nothing|never) )(?:\b(?:${MORE_THAN})|>)\s*(?:[a-z]+ )?$`,
  "i",
);
/** "5 or less misses it" */
const EXCEEDED_BEFORE = new RegExp(String.raw`^ or (?:${LESS})\b`, "i");
/** Words that make the next number the one to reach: "vs", "against difficulty", "at least". */
const TARGET_AFTER =
  /(?:\b(?:vs|v|versus|against|difficulty|target|at least|nothing (?:under|below|less than))\b\.?:?|[≥=])\s*(?:of )?$/i;
/** The `m` of `12 m` or `12-m`. */
const WORD_AFTER = /^[ -]?([a-z]+)/i;
/** The word that says what a number is: the "rating" of "rating of at least". */
const WORD_BEFORE = /\b([a-z]+)\s*(?:of |(?:greater|more|higher) than |above |over |at least |[>≥]=? ?)?$/i;

/**
 * The numbers that a stated figure's value may mean. `isSure` says that its words single out just one, and
 * `isLone` that it has no other.
 * `unit` is the word that goes before this figure's number, if it has one. `units` are those of all figures.
 */
export function claimsIn(
  value: Excerpt,
  lead: RegExp,
  units: readonly string[],
  unit?: string,
): { claims: Claim[]; isSure: boolean; isLone: boolean } {
  const { head, asides } = phraseOf(value);
  const lone = loneNumber(head, lead);
  const last =
    lone ?? (head.text.includes("=") ? loneNumber(cut(head, head.text.lastIndexOf("=") + 1), lead) : undefined);
  const isLone = lone !== undefined && asides.every((aside) => numbersIn(aside).length === 0);
  if (last) return { claims: [{ ...last, isExceeded: false }], isSure: true, isLone };

  const numbers = numbersIn(value)
    .map((number) => inContext(number, value, lead, units))
    .filter(({ isMeasure }) => !isMeasure);
  const named = numbers.filter(({ word }) => word !== undefined && word === unit);
  const unnamed = numbers.filter(({ word }) => word === undefined);
  const governed = named.length > 0 ? named : unnamed.filter(({ isTarget, claim }) => isTarget || claim.isExceeded);
  const likeliest = [governed, unnamed].find(({ length }) => length > 0) ?? numbers;
  return { claims: likeliest.map(({ claim }) => claim), isSure: governed.length === 1, isLone };
}

function inContext(
  number: TypedNumber,
  value: Excerpt,
  lead: RegExp,
  units: readonly string[],
): { claim: Claim; word?: string; isTarget: boolean; isMeasure: boolean } {
  const from = number.start - value.start;
  const before = value.text.slice(Math.max(0, from - 40), from).replace(/\s+/g, " ");
  const after = value.text.slice(from + number.text.length, from + number.text.length + 30).replace(/\s+/g, " ");
  const nearest = WORD_BEFORE.exec(before)?.[1]?.toLowerCase() ?? "";
  const word = units.includes(nearest) ? nearest : undefined;
  return {
    claim: {
      ...number,
      isExceeded: EXCEEDED_AFTER.test(before) || (word !== undefined && EXCEEDED_BEFORE.test(after)),
    },
    word,
    isTarget: TARGET_AFTER.test(before) || (nearest !== "" && lead.exec(nearest)?.[0] === nearest),
    isMeasure: /^[ -]?'/.test(after) || UNITS.has(WORD_AFTER.exec(after)?.[1]?.toLowerCase() ?? ""),
  };
}
