// Binds the facts of some units for the games that mix, and gives each sentence to one of them.

import type { NumberWording, Phrase } from "../model/phrase";
import type { Document } from "../notes/document";
import { bind, type Binding } from "./bind";
import { is, type Word } from "./dictionary";
import type { Fact } from "./facts";
import { namedBinding } from "./named";
import type { GamePhrases, Meaning, PhraseBook } from "./phrase-book";
import { type Sentence, sentencesOf } from "./sentences";
import type { TextUnit } from "./text-unit";

export type NumberGame = GamePhrases<NumberWording>;

/** A fact with what its sentence's game makes of it. */
export interface Reading {
  fact: Fact;
  binding: Binding | undefined;
  sentence: ReadSentence;
  /** It stands in the value of an exact field, beside that field's own number. */
  isRemark?: true;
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
}

const MOST_EARLIER = 3;

interface Bound {
  sentence: Sentence;
  /** For each game, what it makes of each fact. */
  byGame: (Binding | undefined)[][];
  game?: number;
}

/** `gameAt` says whose labelled block a sentence stands in, if it is just one game's. */
export function readSentences(
  units: readonly TextUnit[],
  { dictionary, games }: PhraseBook<NumberWording>,
  document: Document,
  gameAt: (sentence: Sentence) => NumberGame | undefined,
): ReadSentence[] {
  const all: Bound[] = [];
  for (const unit of units) {
    const earlier = games.map((): (Binding | undefined)[] => []);
    for (const sentence of sentencesOf(unit, dictionary)) {
      const byGame = games.map((game, index) =>
        sentence.facts.map((fact) => {
          const last = earlier[index]?.slice(-MOST_EARLIER) ?? [];
          const binding = namedBinding(fact, game, document) ?? bind(fact, game, last);
          earlier[index] = [...last, binding];
          return binding;
        }),
      );
      const hosts = gameAt(sentence);
      all.push({ sentence, byGame, game: shownGame(byGame) ?? (hosts && games.indexOf(hosts)) });
    }
  }
  shareGames(all);
  return all.map(({ sentence: { unit, words, facts }, byGame, game = -1 }) => {
    const sentence: ReadSentence = { unit, words, facts, game: games[game], readings: [] };
    sentence.readings = facts.map((fact, index) => ({ fact, sentence, binding: ownBinding(byGame, game, index) }));
    sentence.readings = withRevisedFigures(sentence.readings);
    return sentence;
  });
}

/** "Power 6 → 7" revises a figure, or leads on to another. Either way the first is not held to the inputs. */
function withRevisedFigures(readings: readonly Reading[]): Reading[] {
  const isRevised = (reading: Reading | undefined, next: Reading | undefined): boolean =>
    reading?.binding?.meaning?.isFigure === true && next?.fact.followsArrow === true && (next.binding?.isGuess ?? true);
  return readings.flatMap((reading, index) => {
    const old = readings[index - 1];
    if (isRevised(reading, readings[index + 1])) return [];
    return old?.binding && isRevised(old, reading)
      ? { ...reading, binding: { ...old.binding, isGuess: true } }
      : reading;
  });
}

function shownGame(byGame: Bound["byGame"]): number | undefined {
  const counts = byGame.map((bindings) => bindings.filter((each) => each?.meaning?.showsGame && !each.isGuess).length);
  return counts.some(Boolean) ? counts.indexOf(Math.max(...counts)) : undefined;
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

/** A phrase gives it a field. */
export function isSure({ binding }: Reading): boolean {
  return binding?.meaning !== undefined && !binding.isGuess;
}

export function isInput(reading: Reading): boolean {
  return isSure(reading) && !reading.binding?.meaning?.isFigure;
}

export function keyOf({ binding }: Reading): string {
  return binding?.meaning?.key ?? "";
}
