// The amounts in a value such as `22 (4d10) fire plus 5 cold`, and which of them are dealt together.

import { UNREADABLE } from "../checks/unreadable";
import type { Reader } from "../model/field";
import type { Term } from "../model/figure";
import { problemOf } from "../model/problem";
import type { Field } from "../notes/block";
import { numberAt, type TypedNumber } from "../notes/numbers";
import { phraseOf } from "../notes/values";
import { type Excerpt, excerpt, matchesIn } from "../text/span";
import { averageOf, DICE, type Dice, parseDice } from "./dice";

export interface Amount {
  span: Excerpt;
  /** Absent for a flat number. */
  dice: Dice | undefined;
  /** The average that the writer gives. */
  average: TypedNumber | undefined;
  /** "apart": it is a remark, or for another case. */
  role: "added" | "apart" | "unsure";
  /** It is dealt some number of times that is not given: `1d6 per 10 feet`. */
  isRate: boolean;
}

/** A game's reader of damage. Both lists are alternatives for a pattern: `others` follow dice that are not to be counted. */
export function amountsReader(types: string, others: string): (value: Excerpt) => Amount[] {
  const flat = String.raw`(?<=^\+?|\bplus |\band |[+,] {1,20}|\()\d{1,7}(?=$|\s{1,3}(?:${types}|(?:[a-z]{1,14} )?damage)\b)|^\d{1,7}(?= \(|[,;] | (?:plus|or)\b)`;
  const amount = new RegExp(String.raw`(?<![\w.])(?:(\d{1,9})\s{0,4}\(\s{0,4})?(${DICE})|${flat}`, "gi");
  const isOther = new RegExp(String.raw`[ )]{0,300}(?:\([^()]{0,40}\) {0,300})?(?:${others})\b`, "iy");
  const named = new RegExp(
    String.raw`\b(?:${types})\b(?:,? (?:or |and )?(?:${types})\b){0,9}|\bdamage\b|\bdice:`,
    "gi",
  );
  const bare = (text: string): string => text.replace(REMARK, " ").replace(/\s+/g, " ").replace(named, "");
  return (value) => {
    const amounts: Amount[] = [];
    for (const { 0: whole, 1: stated, 2: rolled, index } of matchesIn(value.text, amount)) {
      const end = (isOther.lastIndex = index + whole.length);
      const dice = rolled ? parseDice(rolled) : undefined;
      const first = dice && isRepeat(dice, amounts.at(-1), value, index) ? amounts.pop() : undefined;
      if (isOther.test(value.text)) continue;
      const start = first?.span.start ?? value.start + index;
      const average = stated ? numberAt(value, index) : dice && averageAfter(value, end);
      const span = excerpt(textOf(value, start, value.start + end), start);
      amounts.push({
        span,
        dice,
        average: first?.average ?? average,
        role: "added",
        isRate: rateAt(value.text, end) !== undefined,
      });
    }
    if (amounts.length > 1) giveRoles(amounts, value, bare);
    return amounts;
  };
}

const RATE = /^[ )]*(?:[a-z]+ +){0,3}((?:per|each|every) +\d+(?: ?[a-z]+)?)/i;

/** The `per 10 feet` after an amount that ends at an offset. */
export function rateAt(text: string, end: number): string | undefined {
  return RATE.exec(text.slice(end, end + 60))?.[1];
}

/** Dice that are written again for a dice roller count once. */
function isRepeat(dice: Dice, last: Amount | undefined, value: Excerpt, at: number): boolean {
  return last?.dice?.text === dice.text && /^[ ()]*$/.test(textOf(value, last.span.end, value.start + at));
}

/** Some write the average second: `4d10 (22)`. */
function averageAfter(value: Excerpt, from: number): TypedNumber | undefined {
  const opening = /^ ?\((?=\d{1,7}\))/.exec(value.text.slice(from, from + 12));
  return opening ? numberAt(value, from + opening[0].length) : undefined;
}

/** What ties an amount to some case or time. A hit and a failed save are the case that all damage is given for. */
const CONDITION =
  /\b(?:if|when(?:ever)?|while|unless|until|after|against|vs|per|each|every|for|at|by|on(?! (?:an? )?(?:hit|fail)))\b/i;
/** Words in brackets that set no condition, or a lone bracket. */
const REMARK = new RegExp(String.raw`\((?!${CONDITION.source})[^()]{0,200}\)|[()]`, "gi");
/** `) fire damage on a critical hit` */
const OPENS_WITH_CONDITION = new RegExp(String.raw`^[ )]*(?:[a-z]+ +){0,3}\(?${CONDITION.source}`, "i");
const ALTERNATIVE = /\b(?:or|half|halved|instead|increas\w+|max\w*|up to)\b/i;
const ENDS_IN_PLUS = /(?:\bplus|\band|[+&]) *(?:an? )?(?:(?:extra|additional|further|another) )?$/i;
const END_OF_OWN_WORDS = new RegExp(String.raw`[,;.+&]|\b(?:plus|and)\b|${ALTERNATIVE.source}`, "i");

/** `bare` takes the remarks and the types of damage out of some words. */
function giveRoles(amounts: Amount[], value: Excerpt, bare: (text: string) => string): void {
  const { head } = phraseOf(value);
  const isBracketed = ({ span }: Amount): boolean => !/\S/.test(textOf(head, span.start, span.end));
  const hasRemarks = !isBracketed(amounts[0] as Amount);
  for (const amount of amounts) if (hasRemarks && isBracketed(amount)) amount.role = "apart";
  const main = amounts.filter(({ role }) => role === "added");
  const wordsAfter = (index: number): string =>
    textOf(value, (main[index] as Amount).span.end, main[index + 1]?.span.start ?? value.end);
  for (let index = 1, role: Amount["role"] = "added"; index < main.length; index++) {
    const before = wordsAfter(index - 1);
    if (role === "added") role = before.trim() ? roleBetween(bare(before), bare(wordsAfter(index))) : "unsure";
    (main[index] as Amount).role = role;
  }
}

function textOf({ text, start }: Excerpt, from: number, to: number): string {
  return text.slice(Math.max(0, from - start), Math.max(0, to - start));
}

/** In prose, whether an amount is dealt with the one before, by the words between them and those after it. */
export function isDealtToo(between: string, after: string): boolean {
  return ENDS_IN_PLUS.test(between) && !OPENS_WITH_CONDITION.test(ownWordsIn(after));
}

/** Of the words after an amount, those that speak of it. */
function ownWordsIn(after: string): string {
  return after.split(END_OF_OWN_WORDS, 1)[0] ?? "";
}

/** Of an amount that follows one that is added, by the words on each side of it. */
function roleBetween(before: string, after: string): Amount["role"] {
  const [ofLast, own] = [ownWordsIn(before), ownWordsIn(after)];
  const hasCondition = CONDITION.test(before) || CONDITION.test(own);
  if (ENDS_IN_PLUS.test(before)) return hasCondition ? "unsure" : "added";
  if (ALTERNATIVE.test(before)) return "apart";
  if (/^[ ,;]*$/.test(before) && own.trim() === "") return "added";
  return hasCondition && !CONDITION.test(ofLast) ? "apart" : "unsure";
}

/** `7 (2d6) × 3` and "3 darts, 1d4 each", once the dice themselves are taken out. */
const SEVERAL_HITS = /[\d¤]\)? ?[x×/÷] ?\d(?!\d* ?(?:ft|feet|foot))|\d ?[x×] ?[\d¤]|^\d+ \p{L}+s\b.{0,40}\beach\b/iu;
const ANY_DICE = new RegExp(String.raw`(?<![\w.])(?:\d{1,9} {0,4}\( {0,4})?${DICE}`, "g");

/** What to write in place of damage that is multiplied in a way that can't be worked out. */
export function adviceOn(value: Excerpt, amounts: readonly Amount[]): string | undefined {
  if (amounts.some(({ dice }) => dice?.isAmbiguous))
    return "Use brackets to show how much is multiplied or divided, as in “(2d6 + 1) × 3”.";
  return SEVERAL_HITS.test(value.text.replace(ANY_DICE, "¤"))
    ? "Write the damage of all the hits together, such as “3d10” for three of 1d10."
    : undefined;
}

/** For a value that is no slip, but gives no figure. */
export function leftUnsummed(value: Excerpt, message: string, reader: Reader): undefined {
  reader.report(problemOf(UNREADABLE, value, message, { severity: "info" }));
  return undefined;
}

export const UNSURE_TOTAL =
  "This damage has no total, because we can't tell which amounts are dealt together. Join those with “plus”, and put “or” before any other.";

/** One for each amount that is added. Undefined if there is no telling which are. */
export function termsOf(amounts: readonly Amount[], field: Field): Term[] | undefined {
  if (amounts.some(({ role }) => role === "unsure")) return undefined;
  return amounts
    .filter(({ role }) => role === "added")
    .map(({ span, dice, average, isRate }) => {
      const [label, value] = dice ? [`(${dice.text})`, averageOf(dice)] : ["flat", Number(span.text)];
      const doubts = isRate ? [{ label: `${label} only once`, origin: "assumed" as const }] : undefined;
      return { label, value, origin: "given", field, span, doubts, typed: !dice || average !== undefined };
    });
}
