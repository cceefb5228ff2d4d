// Values that are words or measures, such as the "30 metres" of "a range of 30 metres". Their fields' own readers say
// where each ends.

import { sizeOf } from "../model/figure";
import type { Lookups } from "../model/lookups";
import { tryReading } from "../model/worksheet";
import { excerpt } from "../text/span";
import type { Binding } from "./bind";
import { is, textOf, type Word } from "./dictionary";
import type { Fact } from "./facts";
import type { Found } from "./pattern";
import type { CompiledPhrase, GamePhrases, Meaning } from "./phrase-book";
import type { Sentence } from "./sentences";
import type { Surroundings } from "./surroundings";
import { isSigned } from "./tokens";

/** Its fact's words are just those that its phrase took. */
export interface Value {
  fact: Fact;
  binding: Binding;
}

const MOST_IN_VALUE = 9;
/** After one of these a value is more than was read: "a day or two", "10 m per level". */
const GOES_ON = ["or", "per", "times", "each", "plus", "+", "×"];
/** A longer sentence is data. */
const MOST_WORDS = 150;

/** In order, and apart. */
export function valuesIn(sentence: Sentence, game: GamePhrases, surroundings: Surroundings, ruleset: Lookups): Value[] {
  const { words } = sentence;
  const entries = game.valued.filter(
    ({ neighbour, company }) =>
      surroundings.has(neighbour, words[0]?.start ?? 0) && (!company || company.within(words)),
  );
  const values: Value[] = [];
  for (let at = 0; entries.length > 0 && at < words.length && words.length <= MOST_WORDS; at++) {
    const taken = values.at(-1)?.fact.words.at(-1)?.end ?? -1;
    const isFree = (value: Value | undefined): value is Value => (value?.fact.words[0]?.start ?? -Infinity) >= taken;
    const value = entries.map((entry) => valueAt(sentence, at, entry, ruleset)).find(isFree);
    if (value) values.push(value);
  }
  return values;
}

/** The longest that starts at a place. */
function valueAt(sentence: Sentence, at: number, entry: CompiledPhrase, ruleset: Lookups): Value | undefined {
  const { words } = sentence;
  const run = words.slice(at, at + MOST_IN_VALUE);
  const stop = run.findIndex(({ type, plain }, index) => type === "mark" && (index === 0 || !",-/".includes(plain)));
  for (let last = at + (stop < 0 ? run.length : stop) - 1; last >= at; last--) {
    const found = entry.pattern.round(words, at, last);
    if (!found || !mayEndAt(sentence, last, found)) continue;
    if (found.to === last + 1 && GOES_ON.includes(words[found.to]?.plain ?? "")) return undefined;
    const size = sizeOfRun(words, at, last, entry, ruleset);
    if (size !== undefined) return valueOf(words, { at, last, size }, found, entry);
  }
  return undefined;
}

/** The 3 of "range 3 floors" counts something. */
function mayEndAt({ words, facts }: Sentence, last: number, { to }: Found): boolean {
  const end = words[last] as Word;
  return (
    end.type === "word" || (end.type === "number" && (to > last + 1 || facts.some(({ number }) => number === end)))
  );
}

/** Undefined if those words are no value, or have an article that is no part of it, as "a damaging effect" has. */
function sizeOfRun(
  words: readonly Word[],
  at: number,
  last: number,
  entry: CompiledPhrase,
  ruleset: Lookups,
): number | undefined {
  const meaning = entry.meaning as Meaning;
  const textFrom = (from: number): string => textOf(words.slice(from, last + 1));
  if (meaning.isFigure) return sizeOfName(textFrom(at), words, at, meaning);
  const size = sizeAs(meaning, textFrom(at), ruleset);
  const { classes, isGames } = words[at] as Word;
  const mayBePadding = last > at && classes.size > 0 && !isGames && entry.pattern.round(words, at + 1, last);
  return mayBePadding && sizeAs(meaning, textFrom(at + 1), ruleset) === size ? undefined : size;
}

function valueOf(
  words: readonly Word[],
  { at, last, size }: Record<"at" | "last" | "size", number>,
  found: Found,
  { meaning, phrase }: CompiledPhrase,
): Value {
  const text = textOf(words.slice(at, last + 1));
  const rating = meaning?.isFigure ? [] : ratingAt(words, found.to);
  const own = rating.find(({ type }) => type === "number");
  const number: Word = {
    ...(words[at] as Word),
    type: "number",
    plain: "",
    text: own ? `${text} (${own.text})` : text,
    end: (rating.at(-1) ?? (words[last] as Word)).end,
    value: own?.value ?? size,
  };
  const [before, after] = [words.slice(found.from, at), own ? [] : words.slice(last + 1, found.to)];
  const { key: family, or = [] } = meaning as Meaning;
  return {
    fact: { ...PLAIN, number, words: [...before, number, ...after], at: before.length },
    binding: { meaning, family, phrases: [phrase], isGuess: false, or, size: found.size + 1 },
  };
}

const PLAIN = {
  scope: [],
  earlier: [],
  standsAlone: false,
  ofPair: undefined,
  bound: undefined,
  followsArrow: false,
  isDenied: false,
  inSentence: true,
};

function sizeAs({ spec, key }: Meaning, text: string, ruleset: Lookups): number | undefined {
  if (!("read" in spec)) return undefined;
  const { value, problems } = tryReading(spec, { label: excerpt(""), key, value: excerpt(text), lines: [] }, ruleset);
  return problems.length === 0 ? sizeOf(value) : undefined;
}

/** A word for a number is an everyday one too, so it counts only with a capital, and not at the start of a sentence. */
function sizeOfName(
  text: string,
  words: readonly Word[],
  at: number,
  { names = [], spec }: Meaning,
): number | undefined {
  const before = words[at - 1];
  const isMarked = "words" in spec || (before !== undefined && /^\p{Lu}/u.test(text));
  const isWhole = !is(before, "negation") && !names.some((name) => name === `${before?.plain} ${text.toLowerCase()}`);
  return isMarked && isWhole && names.includes(text.toLowerCase()) ? NaN : undefined;
}

/** The writer's own, as in "combat duration (5)" or "melee range +5". */
function ratingAt(words: readonly Word[], at: number): Word[] {
  const [first, second, third] = words.slice(at, at + 3);
  if (first && isSigned(first)) return [first];
  return first?.plain === "(" && second?.type === "number" && third?.plain === ")" ? [first, second, third] : [];
}
