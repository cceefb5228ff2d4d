// Which of a sentence's numbers could be one of the rules at all. This is grammar, and knows no game.

import { is, isOwnWord, type Word } from "./dictionary";
import { isSigned } from "./tokens";

const DIGITS = /[\d½¼¾]/;

export function isInDigits({ text }: Word): boolean {
  return DIGITS.test(text);
}

/** The places of the numbers that measure, count or name nothing, and are in no range or unfinished sum. */
export function freeNumbersIn(words: readonly Word[]): number[] {
  const places: number[] = [];
  let hasSpeltOut = false;
  for (let at = 0; at < words.length; at++) {
    const word = words[at] as Word;
    if (word.type !== "number" || measures(words, at) || names(words, at) || isInExpression(words, at)) continue;
    if (isOpenSum(words, at) || isOpenSum(words, at - 1)) continue;
    const isSpeltOut = !isInDigits(word);
    if (isSpeltOut && !isSpeltOutNumber(words, at, hasSpeltOut)) continue;
    hasSpeltOut ||= isSpeltOut;
    places.push(at);
  }
  return places;
}

/** `10 feet`, `10-foot`, `3 goblins`, `5 concealed doors` or `7 of his ewes`, but not `Power 6 finds it` or `a concealment 5 ward`. */
function measures(words: readonly Word[], at: number): boolean {
  const [before, number, next, third] = [words[at - 1], words[at] as Word, words[at + 1], words[at + 2]];
  if (next?.plain === "-" && next.start === number.end && third?.type === "word") return !third.isGames;
  const isGoverned = is(before, "quantity");
  if (is(next, "unit")) return !(isGoverned && is(third, "it"));
  return !isSigned(number) && !isGoverned && counts(words, at);
}

function counts(words: readonly Word[], at: number): boolean {
  const [before, next, third] = [words[at - 1], words[at + 1], words[at + 2]];
  if (next?.plain === "of" || next?.plain === "out")
    return is(third, "pronoun") || is(third, "determiner") || third?.plain === "of";
  return next?.isGames ? isPlural(third) && !before?.isGames : isOwnWord(next) && isCountedBy(words, at);
}

function isPlural(word: Word | undefined): boolean {
  return is(word, "unit") || (isOwnWord(word) && /[^s]s$/.test(word.plain));
}

function isCountedBy(words: readonly Word[], at: number): boolean {
  const [{ plain }, after] = [words[at + 1] as Word, words[at + 2]];
  if (/(?:ed|ing)$/.test(plain) || is(after, "determiner") || is(after, "pronoun")) return false;

  return isPlural(words[at + 1]) || !(is(wordLinkedTo(words, at), "quantity") || words[at - 1]?.isGames);
}

/** `room 4`, `£5` or `HID-06` */
function names(words: readonly Word[], at: number): boolean {
  const [before, number] = [words[at - 1], words[at] as Word];
  if (!before || before.isGames || isSigned(number)) return false;
  const isHyphened = before.plain === "-" && before.end === number.start && words[at - 2]?.end === before.start;
  return is(before, "counter") || /\p{Sc}/u.test(before.plain) || (isHyphened && !words[at - 2]?.isGames);
}

/** One end of `10–11`, the 3 of `2d6 + 3`, the 7 of `7 (2d6)`, or the 8 of `8 plus your Strength modifier`. */
function isInExpression(words: readonly Word[], at: number): boolean {
  const [before, number, next, third] = [words[at - 1], words[at] as Word, words[at + 1], words[at + 2]];
  const isAverage = next?.plain === "(" && /^\d*d\d/.test(third?.text ?? "");
  const followsDice = isSigned(number) && before?.type === "word" && /\d$/.test(before.text);
  const isInRange = isRange(number, next, third) || isRange(words[at - 2], before, number);
  return isInRange || isAverage || followsDice || (isAddedTo(number, next, third) && words[at + 3]?.type !== "number");
}

/** `4 + 1`, with no result and no word for what is added. */
function isOpenSum(words: readonly Word[], at: number): boolean {
  const [first, second, next] = [words[at], words[at + 1], words[at + 2]];
  if (first?.type !== "number" || second?.type !== "number" || !second.text.startsWith("+")) return false;
  return !isSigned(first) && (!next || next.plain === ".");
}

function isAddedTo(number: Word, next: Word | undefined, third: Word | undefined): boolean {
  const isPlus = next?.plain === "plus" || (next?.plain === "+" && next.start > number.end);
  return isPlus && third?.type === "word" && !third.isGames && !isSigned(number);
}

/** `10–11` or `+3 to +5` */
function isRange(low: Word | undefined, between: Word | undefined, high: Word | undefined): boolean {
  if (low?.type !== "number" || high?.type !== "number") return false;
  return between?.plain === "-"
    ? between.start === low.end
    : between?.plain === "to" && isSigned(low) && isSigned(high);
}

/** A number in words is mostly a pronoun or a count. It needs a game's word beside it, or another such number before. */
function isSpeltOutNumber(words: readonly Word[], at: number, followsAnother: boolean): boolean {
  const [before, isOne] = [words[at - 1], /^one$/i.test(words[at]?.text ?? "")];
  const isPronoun = isOne
    ? words.slice(Math.max(0, at - 2), at).some((word) => is(word, "determiner"))
    : before?.plain === "the";
  const isListed = followsAnother && (is(before, "joint") || before?.plain === ",");
  return !isPronoun && (isListed || wordLinkedTo(words, at)?.isGames === true || leadsToGamesWord(words, at, isOne));
}

/** The nearest before a place, past any that only link. */
function wordLinkedTo(words: readonly Word[], at: number): Word | undefined {
  let from = at - 1;
  while (from > at - MOST_LINKS && is(words[from], "link") && !words[from]?.isGames) from--;
  return words[from];
}

const MOST_LINKS = 8;

/** `six degrees` or `one on the manifestation` */
function leadsToGamesWord(words: readonly Word[], at: number, needsPreposition: boolean): boolean {
  if (!is(words[at + 1], "when")) return !needsPreposition && words[at + 1]?.isGames === true;
  return words[at + (is(words[at + 2], "determiner") ? 3 : 2)]?.isGames === true;
}
