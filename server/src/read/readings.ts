// Binds the facts of some units for the games that mix, and gives each sentence to one of them.

import type { Lookups } from "../model/lookups";
import type { NumberWording, Phrase } from "../model/phrase";
import type { Document } from "../notes/document";
import { runsOf } from "../text/lists";
import { touches } from "../text/span";
import { bind, type Binding } from "./bind";
import { type Dictionary, is, type Word } from "./dictionary";
import { type Fact, followsOnlyArrow } from "./facts";
import { isNamed, namedBinding } from "./named";
import type { GamePhrases, Meaning, PhraseBook } from "./phrase-book";
import { type Reference, referenceIn } from "./references";
import { type Sentence, sentencesOf } from "./sentences";
import { Surroundings } from "./surroundings";
import type { TextUnit } from "./text-unit";
import { type Value, valuesIn } from "./values";

export type NumberGame = GamePhrases<NumberWording>;

/** A fact with what its sentence's game makes of it. */
export interface Reading {
  fact: Fact;
  binding: Binding | undefined;
  sentence: ReadSentence;
  /** It stands in the value of an exact field, beside that field's own number. */
  isRemark?: true;
  /** Its number stands for a value in words. */
  isValue?: true;
}

export interface ReadingContext {
  document: Document;
  ruleset: Lookups;
}

/** Words that name a row of a table, with no number. */
export interface NamedRow {
  words: readonly Word[];
  phrase: Phrase;
  meaning: Meaning;
  sentence: Sentence;
}

export interface ReadSentence extends Sentence {
  /** Absent until some sentence has shown one. */
  game: NumberGame | undefined;
  readings: Reading[];
  reference?: Reference;
}

const MOST_EARLIER = 3;

interface Bound {
  sentence: Sentence;
  /** For each game, what it makes of each fact. */
  byGame: (Binding | undefined)[][];
  values: Value[][];
  game?: number;
}

/** `gameAt` says whose labelled block a sentence stands in, if it is just one game's. */
export function readSentences(
  units: readonly TextUnit[],
  { dictionary, games }: PhraseBook<NumberWording>,
  { document, ruleset }: ReadingContext,
  gameAt: (sentence: Sentence) => NumberGame | undefined,
): ReadSentence[] {
  const all: Bound[] = [];
  for (const sentences of underEachTitle(units, dictionary)) {
    const surroundings = new Surroundings(sentences);
    let earlier: (Binding | undefined)[][] = [];
    for (const sentence of sentences) {
      if (sentence.unit !== all.at(-1)?.sentence.unit) earlier = [];
      const byGame = games.map((game, index) =>
        sentence.facts.map((fact) => {
          const last = earlier[index]?.slice(-MOST_EARLIER) ?? [];
          const binding = namedBinding(fact, game, document) ?? bind(fact, game, last, surroundings);
          earlier[index] = [...last, binding];
          return binding;
        }),
      );
      const values = games.map((game) => valuesIn(sentence, game, surroundings, ruleset));
      const hosts = gameAt(sentence);
      const shown = shownGame(
        byGame.map((bindings, index) => bindings.concat(values[index]?.map(({ binding }) => binding))),
      );
      all.push({ sentence, byGame, values, game: shown ?? (hosts && games.indexOf(hosts)) });
    }
  }
  shareGames(all);
  for (const paragraph of runsOf(all, ({ sentence }) => sentence.unit.top)) keepLastSteps(paragraph);
  return all.map(({ sentence: { unit, words, facts }, byGame, values, game = likeliestGame([{ byGame }]) }) => {
    const sentence: ReadSentence = { unit, words, facts, game: games[game], readings: [] };
    sentence.readings = facts.map((fact, index) => ({ fact, sentence, binding: ownBinding(byGame, game, index) }));
    sentence.readings = withValues(
      withRevisions(withRevisions(sentence.readings, revisedFigure), revisedInput),
      values[game] ?? [],
      sentence,
    );
    if (sentence.game && sentence.readings.some(isSure))
      sentence.reference = referenceIn(sentence, sentence.game, document);
    return sentence;
  });
}

/** A step of working is no figure where another number of its paragraph may be one. */
function keepLastSteps(paragraph: readonly Bound[]): void {
  const isFollowed = new Set<number>();
  for (const { byGame } of paragraph.toReversed())
    for (const [game, bindings] of byGame.entries())
      for (const [index, binding] of [...bindings.entries()].reverse()) {
        if (!binding?.meaning?.isFigure || binding.isGuess) continue;
        if (binding.phrases[0]?.isLast && isFollowed.has(game)) bindings[index] = { ...binding, meaning: undefined };
        isFollowed.add(game);
      }
}

function underEachTitle(units: readonly TextUnit[], dictionary: Dictionary): Sentence[][] {
  const runs: Sentence[][] = [];
  for (const unit of units) {
    if (unit.opens || runs.length === 0) runs.push([]);
    for (const sentence of sentencesOf(unit, dictionary)) runs.at(-1)?.push(sentence);
  }
  return runs;
}

/** A value owns the numbers in it. A word for a figure only stands in for its number. */
function withValues(readings: Reading[], values: readonly Value[], sentence: ReadSentence): Reading[] {
  if (values.length === 0) return readings;
  const isGiven = ({ binding: { meaning } }: Value): boolean =>
    meaning?.isFigure === true && readings.some((each) => each.binding?.family === meaning.key);
  const isNamedByWriter = ({ fact }: Value): boolean =>
    readings.some((each) => isNamed(each.binding) && touches(fact.number, each.fact.number));
  const kept = values.filter((value) => !isGiven(value) && !isNamedByWriter(value));
  return [
    ...readings.filter(({ fact }) => !kept.some((value) => touches(value.fact.number, fact.number))),
    ...kept.map((value): Reading => ({ ...value, sentence, isValue: true })),
  ].sort((a, b) => a.fact.number.start - b.fact.number.start);
}

/** The binding that a number takes over from the one before it, if it revises that. */
type Revision = (old: Reading, next: Reading) => Binding | undefined;

/** Leaves out each number that is revised. */
function withRevisions(readings: readonly Reading[], revised: Revision): Reading[] {
  return readings.flatMap((reading, index) => {
    const [old, next] = [readings[index - 1], readings[index + 1]];
    if (next && revised(reading, next)) return [];
    const binding = old && revised(old, reading);
    return binding ? { ...reading, binding } : reading;
  });
}

/** "Power 6 → 7" revises a figure, or leads on to another. Either way the first is not held to the inputs. */
function revisedFigure({ binding }: Reading, next: Reading): Binding | undefined {
  const isRevised = binding?.meaning?.isFigure && next.fact.followsArrow && (next.binding?.isGuess ?? true);
  return isRevised ? { ...binding, isGuess: true } : undefined;
}

/** "It was dormant 3, but make that 5", or "concealment 5 → 7 while dormant and 2 as it fires" */
function revisedInput(old: Reading, next: Reading): Binding | undefined {
  const { words, at } = next.fact;
  if (isInput(old) && isInput(next) && followsOnlyArrow(next.fact) && isGivenInParts(old)) return next.binding;
  const isRevised = isInput(old) && old.fact.words.some((word) => is(word, "past")) && is(words[at - 1], "revises");
  return isRevised ? old.binding : undefined;
}

/** Its sentence goes on to give all the inputs that narrow it down. */
function isGivenInParts(reading: Reading): boolean {
  const { game, readings } = reading.sentence;
  const parts = narrowerThan(keyOf(reading), game);
  return parts.length > 0 && parts.every((key) => readings.some((each) => isInput(each) && keyOf(each) === key));
}

/** The inputs that narrow a field down, as dormant and manifest do concealment. */
export function narrowerThan(family: string, game: NumberGame | undefined): string[] {
  const inputs = game?.narrowing.filter(({ phrase, meaning }) => phrase.narrows === family && !meaning?.isFigure) ?? [];
  return [...new Set(inputs.map(({ meaning }) => meaning?.key ?? ""))];
}

function shownGame(byGame: Bound["byGame"]): number | undefined {
  const counts = byGame.map((bindings) => bindings.filter((each) => each?.meaning?.showsGame && !each.isGuess).length);
  return counts.some(Boolean) ? counts.indexOf(Math.max(...counts)) : undefined;
}

/** Where nothing near shows one: the game whose phrases for figures and for people account for most words. */
function likeliestGame(sentences: readonly Pick<Bound, "byGame">[]): number {
  const sizes = (sentences[0]?.byGame ?? []).map((_, game) =>
    sentences
      .flatMap(({ byGame }) => byGame[game])
      .reduce(
        (total, each) =>
          total +
          ((each?.meaning?.isFigure || each?.meaning?.isPersons) && !each.isGuess && isTelling(each) ? each.size : 0),
        0,
      ),
  );
  return sizes.some(Boolean) ? sizes.indexOf(Math.max(...sizes)) : -1;
}

/** One word, such as "difficulty", may be any game's. */
function isTelling({ size, meaning }: Binding): boolean {
  return size > 1 || meaning?.isPersons === true;
}

/** A sentence that shows no game is that of the last in its paragraph or list, or else the next there, or else the last at all. */
function shareGames(all: readonly Bound[]): void {
  const isBeside = (a: Bound, b: Bound): boolean => a.sentence.unit.top === b.sentence.unit.top && !startsAfresh(b, a);
  const spread = (order: readonly Bound[], reaches: (from: Bound, to: Bound) => boolean): void =>
    order.forEach((each, index) => {
      const from = order[index - 1];
      if (from && reaches(from, each)) each.game ??= from.game;
    });
  spread(all, (from, to) => from.sentence.unit === to.sentence.unit);
  spread(all.toReversed(), (from, to) => from.sentence.unit === to.sentence.unit);
  spread(all, isBeside);
  spread(all.toReversed(), (from, to) => isBeside(to, from));
  for (const paragraph of runsOf(all, ({ sentence }) => sentence.unit.top)) {
    const likeliest = paragraph.some(({ sentence }) => sentence.facts.some((fact) => fact.inSentence))
      ? likeliestGame(paragraph)
      : -1;
    if (likeliest >= 0) for (const each of paragraph) each.game ??= likeliest;
  }
  // Labels may each have a paragraph of their own.
  spread(all, (from, to) => !startsAfresh(to, from));
  spread(all.toReversed(), (from, to) => !startsAfresh(from, to));
}

function startsAfresh({ sentence: { unit } }: Bound, above: Bound): boolean {
  return unit.title !== undefined && unit !== above.sentence.unit;
}

/** A number has one owner. Where another game's phrase accounts for more of its words, this game only guesses. */
function ownBinding(byGame: Bound["byGame"], game: number, index: number): Binding | undefined {
  const own = byGame[game]?.[index];
  const isOutdone = byGame.some((bindings) => {
    const other = bindings[index];
    return own && other?.meaning?.showsGame && !other.isGuess && other.size > own.size;
  });
  return own && isOutdone ? { ...own, isGuess: true } : own;
}

const NEGATION_REACH = 3;

export function rowsNamedIn(sentence: Sentence, { numberless }: GamePhrases): NamedRow[] {
  const { words } = sentence;
  return numberless.flatMap(({ pattern, phrase, meaning }) => {
    const found = pattern.within(words);
    const isDenied =
      found && words.slice(Math.max(0, found.from - NEGATION_REACH), found.from).some((word) => is(word, "negation"));
    return found && meaning && !isDenied ? { words: words.slice(found.from, found.to), phrase, meaning, sentence } : [];
  });
}

/** A phrase gives it a field of the thing's own, and not a person's. */
export function isSure({ binding }: Reading): boolean {
  return binding?.meaning !== undefined && !binding.isGuess && !binding.meaning.isPersons;
}

export function isInput(reading: Reading): boolean {
  return isSure(reading) && !reading.binding?.meaning?.isFigure;
}

export function keyOf({ binding }: Reading): string {
  return binding?.meaning?.key ?? "";
}

/** The sentences of each top-level paragraph, list, table or box. */
export function byTop(sentences: readonly ReadSentence[]): ReadSentence[][] {
  return runsOf(sentences, ({ unit }) => unit.top);
}
