// The first step of reading: each number, with the words that govern it. This knows English, and no game.

import { excerpt } from "../text/span";
import { ENGLISH_ONLY, is, isOwnWord, type Word } from "./dictionary";
import { freeNumbersIn } from "./quantities";
import { tokensIn } from "./tokens";

export interface Fact {
  number: Word;
  /** Its clause, without brackets. Where that opens with the number, it has the labels over it in front. */
  words: readonly Word[];
  /** The number's place in those. */
  at: number;
  /** What else bears on it, nearest first: an opening phrase, the label of its line, and those of its column or parent. */
  scope: readonly (readonly Word[])[];
  /** Its sentence, from the clause of the number before. */
  earlier: readonly Word[];
  /** It is the first in its brackets, or its clause has only links before it. */
  standsAlone: boolean;
  /** Its place in `7/2`. */
  ofPair: 1 | 2 | undefined;
  /** What its words make of it, if it is a threshold: `least` for "6 or more". */
  bound: "above" | "least" | undefined;
  /** An arrow leads to it from the number before, which it may revise or follow from. */
  followsArrow: boolean;
  /** Its clause denies something, other than that less will do. */
  isDenied: boolean;
  /** It stands among running words, and not under a label. */
  inSentence: boolean;
}

const ARROW = /^(?:-+>|[→⇒])$/;
/** A sentence with more numbers is data. */
const MOST_NUMBERS = 40;
/** How many words away one may be, and still govern a number. */
const REACH = 24;
const MOST_IN_LABEL = 12;
const MOST_IN_BRACKETS = 4;
const MOST_BESIDE_LABEL = 6;

/** `headers` are the labels over the sentence, outermost first. */
export function factsIn(words: readonly Word[], headers: readonly (readonly Word[])[]): Fact[] {
  const places = freeNumbersIn(words);
  if (places.length === 0 || places.length > MOST_NUMBERS) return [];
  const label = labelOf(words, places[0] ?? 0);
  const facts: Fact[] = [];
  let free = 0;
  for (let index = 0; index < places.length;) {
    const series = seriesAt(words, places, index);
    const [first, last] = [series[0] as number, series.at(-1) as number];
    const end = endOfClause(words, places, (index += series.length) - 1);
    const before = clauseBefore(withoutRemarks(words.slice(Math.max(free, first - REACH), first)));
    const after = bare(withoutRemarks(words.slice(last + 1, end)));
    const around = Object.assign(before, { after, label, headers, isFirst: facts.length === 0 });
    for (const [place, at] of series.entries())
      facts.push(factOf(words[at] as Word, around, { place, length: series.length }, words.at(-1)?.plain === "."));
    free = end;
  }
  return facts;
}

/** The 7 of `5 → 7`. */
export function followsOnlyArrow({ followsArrow, at }: Fact): boolean {
  return followsArrow && at === 1;
}

/** The words before a colon that opens the sentence. */
export function labelOf(words: readonly Word[], before = MOST_IN_LABEL): Word[] {
  const colon = words.slice(0, Math.min(before, MOST_IN_LABEL)).findIndex(({ plain }) => plain === ":");
  return bare(words.slice(0, Math.max(0, colon)));
}

function bare(words: readonly Word[]): Word[] {
  return words.filter(({ plain }) => plain !== "(" && plain !== ")" && plain !== ".");
}

/** A few words in brackets qualify what they follow. More are a remark on something else. */
function withoutRemarks(words: readonly Word[]): readonly Word[] {
  const close = words.findLastIndex(({ plain }) => plain === ")");
  const open = close < 0 ? -1 : words.slice(0, close).findLastIndex(({ plain }) => plain === "(");
  const isRemark = open >= 0 && close - open > MOST_IN_BRACKETS && !is(words[open + 1], "preposition");
  return isRemark ? [...withoutRemarks(words.slice(0, open)), ...words.slice(close + 1)] : words;
}

/** The numbers of `25 / 8`, or else just the one. */
function seriesAt(words: readonly Word[], places: readonly number[], index: number): number[] {
  const series = [places[index] as number];
  for (let at = series[0] as number; words[at + 1]?.plain === "/" && places[index + series.length] === at + 2; at += 2)
    series.push(at + 2);
  return series;
}

function isJoint(word: Word): boolean {
  return word.type === "mark" ? ",;/=".includes(word.plain) : is(word, "joint");
}

/** The `or` of "Strength or Dexterity saving throw". */
function joinsTerms(words: readonly Word[], at: number): boolean {
  return (
    words[at]?.plain === "or" &&
    words[at - 1]?.isGames === true &&
    words[at + 1]?.isGames === true &&
    words[at + 2]?.type !== "number" &&
    words[at + 3]?.type !== "number"
  );
}

/** Where the words after a number stop being its own. */
function endOfClause(words: readonly Word[], places: readonly number[], index: number): number {
  const [at, next] = [places[index] as number, places[index + 1]];
  const limit = Math.min(next ?? words.length, at + REACH);
  for (let place = at + 1; place < limit; place++) {
    const word = words[place] as Word;
    const closing = word.plain === "(" ? words.slice(place, limit).findIndex(({ plain }) => plain === ")") : 0;
    const isDash = word.plain === "-" && word.start > (words[place - 1] as Word).end;
    if (closing > 0) place += closing;
    else if ((isJoint(word) && !joinsTerms(words, place)) || isDash || (closing < 0 && place + 1 < limit)) return place;
  }
  return limit === next ? shareOut(words, places, index) : limit;
}

/** With no joint between two numbers, the words are the second's, but for `7 asleep 2 awake` and `4 to see Power 6`. */
function shareOut(words: readonly Word[], places: readonly number[], index: number): number {
  const [at, next] = [places[index] as number, places[index + 1] as number];
  const from = at + 1 + Number(is(words[at + 1], "orMore") || words[at + 1]?.plain === "+");
  if (words[from]?.plain === ")") return from;
  if (hasWordsBehind(words, places, index)) return next;
  // The next number keeps the last run of a game's words.
  let end = next;
  while (end > from && !words[end - 1]?.isGames) end--;
  while (end > from && words[end - 1]?.isGames) end--;
  return words.slice(from, end).some(({ isGames }) => isGames) && !is(words[from], "link")
    ? end
    : withPurpose(words, from, end);
}

/** In a run of numbers with one of a game's words between each, the last shows on which side the words stand. */
function hasWordsBehind(words: readonly Word[], places: readonly number[], index: number): boolean {
  const isFollowed = (each: number): boolean => words[(places[each] as number) + 1]?.isGames === true;
  let last = index;
  while (isFollowed(last) && places[last + 1] === (places[last] as number) + 2) last++;
  return last > index && isFollowed(last);
}

/** The `to notice` of `16 to notice with Power 6`. */
function withPurpose(words: readonly Word[], from: number, end: number): number {
  return words[from]?.plain === "to" && from + 2 <= end && words[from + 1]?.isGames ? from + 2 : from;
}

interface Before {
  near: Word[];
  /** An opening phrase that a comma sets off. */
  lead: Word[];
  hasColon: boolean;
  earlier: readonly Word[];
  opensBrackets: boolean;
}

function clauseBefore(all: readonly Word[]): Before {
  const words = bare(all);
  const colon = words.findLastIndex(({ plain }) => plain === ":");
  const hasColon =
    colon >= 0 && words.slice(colon).every((word) => word.isGames || is(word, "link") || is(word, "least"));
  // A label is one phrase whatever marks it has. So is `difficulty, 10`.
  const stop = hasColon ? 0 : words.length - Number(words.length > 1 && !is(words.at(-1), "joint"));
  const endsClause = (word: Word): boolean => isJoint(word) && word.plain !== "," && word.plain !== "=";
  // The `and` of "to spot the wire and net is 10" joins only nouns.
  const joinsNouns = (at: number): boolean =>
    words[at]?.plain === "and" && isOwnWord(words[at + 1]) && is(words[at + 2], "be");
  const start =
    words
      .slice(0, hasColon ? colon : stop)
      .findLastIndex((word, at) => (hasColon ? word.plain === ";" : endsClause(word) && !joinsNouns(at))) + 1;
  const comma = Math.max(start, words.slice(0, stop).findLastIndex(({ plain }) => plain === ",") + 1);
  const near = words.slice(comma).filter(({ plain }) => plain !== ",");
  const lead = words.slice(start, comma).filter(({ plain }) => plain !== ",");
  return { near, lead, hasColon, earlier: words, opensBrackets: all.at(-1)?.plain === "(" };
}

interface Around extends Before {
  after: Word[];
  label: Word[];
  headers: readonly (readonly Word[])[];
  isFirst: boolean;
}

interface InSeries {
  place: number;
  length: number;
}

function factOf(number: Word, around: Around, series: InSeries, hasStop: boolean): Fact {
  const { lead, after, label, headers, isFirst } = around;
  const opensValue = isFirst && around.near.every((word) => word.isGames || is(word, "link") || is(word, "least"));
  const whole = opensValue ? [...underHeaders(headers, number), ...around.near] : around.near;
  const own = shareOfLabel(whole, series);
  const before = own ?? whole;
  const words = [...before, number, ...after];
  const bound = boundOf(before, after);
  const isOnlyItsOwn = !around.near.some(isOwnWord);
  return {
    number,
    words,
    at: before.length,
    scope: own
      ? []
      : [...(isOnlyItsOwn ? [lead] : []), around.hasColon ? [] : label, ...headers.toReversed()].filter(
          ({ length }) => length > 0,
        ),
    earlier: around.earlier,
    standsAlone: around.opensBrackets || around.near.every((word) => is(word, "link")),
    ofPair: !own && series.length === 2 ? ((series.place + 1) as 1 | 2) : undefined,
    bound,
    followsArrow: !isFirst && ARROW.test(around.near[0]?.text ?? ""),
    isDenied:
      bound !== "least" && (around.hasColon ? after : words).some((word) => is(word, "negation") && !word.isGames),
    inSentence: isInSentence(around, hasStop),
  };
}

/** A column's heading and its cell are read as a label and its value are. */
function underHeaders(headers: Around["headers"], number: Word): Word[] {
  const words = bare(headers.flat()).filter(({ plain }) => plain !== ":" && plain !== ",");
  return words.length > 0 ? [...words, { ...COLON, start: number.start, end: number.start }] : [];
}

const [COLON] = ENGLISH_ONLY.wordsOf(tokensIn(excerpt(":"))) as [Word];

/** Under `Notice, cast / after`, each number of `4 / 16` takes its own part of the label, with what the parts share. */
function shareOfLabel(label: readonly Word[], { place, length }: InSeries): Word[] | undefined {
  const slashes = label.flatMap(({ plain }, at) => (plain === "/" ? at : []));
  if (length === 1 || slashes.length !== length - 1) return undefined;
  const shared = Math.max(0, (slashes[0] as number) - 1);
  return [
    ...label.slice(0, shared),
    ...label.slice(place === 0 ? shared : (slashes[place - 1] as number) + 1, slashes[place]),
  ];
}

/** `6+`, "at least 6" and "nothing under 6" are the least. "Above 5" and "5 or less" are just short of it. */
function boundOf(before: readonly Word[], after: readonly Word[]): Fact["bound"] {
  const close = before.slice(
    Math.max(
      0,
      before.findLastIndex((word) => !word.isGames && !is(word, "indefinite") && word.plain !== "of"),
    ),
  );
  const [next] = after;
  if (next?.plain === "+" || after.slice(0, 3).some((word) => is(word, "orMore") || is(word, "least"))) return "least";
  if (close.some((word) => is(word, "above") && !word.isGames) || is(next, "orLess")) return "above";
  return before.some((word) => is(word, "least")) || close.some((word) => is(word, "below")) ? "least" : undefined;
}

/** A colon or a column makes a label, and so do jottings with no full stop. */
function isInSentence({ near, after, label, headers, hasColon }: Around, hasStop: boolean): boolean {
  const words = [...near, ...after].filter(({ type }) => type === "word");
  if (hasColon ? after.length > MOST_BESIDE_LABEL : words.length > MOST_BESIDE_LABEL) return true;
  if (hasColon || headers.length > 0) return false;
  const isTerse = !words.some(
    (word) => is(word, "be") || is(word, "have") || is(word, "pronoun") || is(word, "determiner"),
  );
  return !isTerse || (hasStop && label.length === 0);
}
