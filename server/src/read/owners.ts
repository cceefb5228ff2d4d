// A number has one owner. This says when a sentence gives its numbers to something other than the thing round it.

import { is, isOwnWord, type Word } from "./dictionary";
import { labelOf } from "./facts";
import { isNamed } from "./named";
import { isVerbOf } from "./phrase-book";
import { isInput, type Reading, type ReadSentence } from "./readings";
import { holderIn, isHedged, nounAt, stemOf } from "./sentences";
import type { Thing } from "./thing";
import { tokensIn } from "./tokens";

/** A noun after one of these may be what a number is for. */
const OF = ["of", "for", "to"];

export class Owners {
  /** The words by which the thing may be known: those of its title, and of its text as far as its inputs. */
  private readonly names = new Set<string>();
  private readonly withInputs: ReadonlySet<ReadSentence>;

  constructor({ scope, host, readings, sentences, context }: Thing) {
    const lastFigure = readings.findLast(({ binding }) => binding?.meaning?.isFigure && !binding.isGuess);
    const isEarly = ({ fact, sentence }: Reading): boolean =>
      !lastFigure || fact.number.start < lastFigure.fact.number.start || sentence === lastFigure.sentence;
    this.withInputs = new Set(
      readings.filter((each) => isInput(each) && isEarly(each)).map(({ sentence }) => sentence),
    );
    const opening = sentences[0]?.words[0]?.start ?? 0;
    const told = [
      ...this.withInputs,
      ...sentences.slice(0, 1),
      ...context.filter(({ words }) => (words[0]?.start ?? 0) < opening),
    ];
    const titles = [scope.title, host?.block.name].flatMap((title) => (title ? tokensIn(title) : []));
    for (const word of [...titles, ...told.flatMap(({ words }) => words)]) this.names.add(stemOf(word));
  }

  /** Whether it may be a person's or another thing's, or is only supposed. */
  doubts(reading: Reading): boolean {
    const { sentence, binding } = reading;
    if (isNamed(binding)) return false;
    const isApart = !this.withInputs.has(sentence);
    if (isInput(reading)) return this.hasOtherHolder(sentence);
    if (
      this.hasOtherObject(reading) ||
      (isApart &&
        ((this.hasOtherHolder(sentence) && mayBeHolders(reading)) || isHedged(sentence, reading.fact.number.start)))
    )
      return true;
    // Words that only its game has may be told of in any way. Any others must plainly be about this thing, as it is now.
    const { showsGame, isUnmistakable } = binding?.meaning ?? {};
    return (
      isApart &&
      !showsGame &&
      ((!isUnmistakable && this.followsStranger(reading)) || isOfPeople(reading) || this.isOfOtherTime(reading))
    );
  }

  /** Whether it is plainly none of the thing's, and so is no rival of its numbers. */
  disowns({ binding, sentence }: Reading): boolean {
    const isOthers = ({ binding: each }: Reading): boolean =>
      each !== undefined && (each.meaning?.isPersons ?? !each.meaning);
    if (binding?.meaning?.isFigure && !binding.isGuess) return false;
    return (
      (binding !== undefined && !binding.meaning) || (sentence.readings.some(isOthers) && this.hasOtherHolder(sentence))
    );
  }

  hasOtherHolder(sentence: ReadSentence): boolean {
    return !this.withInputs.has(sentence) && this.isStranger(holderIn(sentence));
  }

  /** "The gate next door takes Power 8", or "Old numbers: difficulty 12", with no "it" to tie the number to the thing. */
  private followsStranger({ fact, sentence: { words, unit } }: Reading): boolean {
    if (unit.isInTable || [fact.words, ...fact.scope].flat().some((word) => is(word, "it"))) return false;
    // "Anyone on the road:" says who notices, and where.
    const label = is(words[0], "pronoun") ? [] : labelOf(words).filter(isOwnWord);
    const isDefinite = (word: Word, at: number): boolean =>
      word.start < fact.number.start &&
      word.plain === "the" &&
      !(at > 1 && is(words[0], "pronoun") && !OF.includes(words[at - 1]?.plain ?? ""));
    return (
      (label.length > 1 && this.isStranger(label)) ||
      words.some((word, at) => isDefinite(word, at) && this.isStranger(nounAt(words, at)) && !isOnlooker(words, at))
    );
  }

  /** Where its inputs are not told as a story, a figure that is may be one from before a revision. */
  private isOfOtherTime({ fact }: Reading): boolean {
    const isTold = (words: readonly Word[]): boolean =>
      words.some((word, at) => is(word, "past") || isRecalling(word, words[at + 1]));
    return (
      isTold([...(fact.scope[0] ?? []), ...fact.words.slice(0, fact.at)]) &&
      ![...this.withInputs].some(({ words }) => isTold(words))
    );
  }

  /** "Noticing the loose flagstone" */
  private hasOtherObject({ fact: { words, scope }, sentence: { game } }: Reading): boolean {
    return [words, scope[0] ?? []].some((clause) =>
      clause.some(
        (word, at) => isVerbOf(game, word) && opensNoun(clause[at + 1]) && this.isStranger(nounAt(clause, at + 1)),
      ),
    );
  }

  isStranger(noun: readonly Word[]): boolean {
    return noun.length > 0 && !noun.some((word) => this.names.has(stemOf(word)));
  }
}

/** Not if no person has such a number, or if a comma and a joint lead to a clause with a subject of its own. */
function mayBeHolders({ fact: { words, at, earlier }, binding }: Reading): boolean {
  if (binding?.phrases[0]?.isNobodys && words.some(({ plain }) => plain === "it")) return false;
  const isApart = earlier.some(({ plain }, place) => plain === "," && is(earlier[place + 1], "joint"));
  return !(isApart && words[0]?.plain === "the" && words.slice(0, at).some((word) => is(word, "be")));
}

/** "Their average is 9" or "12 for Mira", with no "it" to tie the number to the thing. */
function isOfPeople({ fact: { words, at } }: Reading): boolean {
  const isForName = (word: Word, place: number): boolean =>
    place > at && words[place - 1]?.plain === "for" && isOwnWord(word) && /^\p{Lu}/u.test(word.text);
  return words.some(isForName) || (is(words[0], "they") && !words.some((word) => word.plain === "it"));
}

/** "I ran it as", but not "I make that". */
function isRecalling(word: Word, next: Word | undefined): boolean {
  return is(word, "speaker") && !is(next, "reckons");
}

function opensNoun(word: Word | undefined): boolean {
  return (is(word, "determiner") && !is(word, "it")) || (isOwnWord(word) && /^\p{Lu}/u.test(word.text));
}

/** "The others can notice" */
function isOnlooker(words: readonly Word[], at: number): boolean {
  const next = words.indexOf(nounAt(words, at).at(-1) as Word) + 1;
  return is(words[next], "modal") && words[next + 1]?.isGames === true;
}
