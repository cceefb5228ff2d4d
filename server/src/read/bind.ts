// The second step of reading: which field a fact gives, and how sure that is.

import type { Phrase } from "../model/phrase";
import { flatMap } from "../text/lists";
import { is, isOwnWord, type Word } from "./dictionary";
import type { Fact } from "./facts";
import type { Found, Pattern } from "./pattern";
import type { CompiledPhrase, GamePhrases, Meaning } from "./phrase-book";
import type { Surroundings } from "./surroundings";
import { isSigned } from "./tokens";

/** What one game makes of a fact. */
export interface Binding {
  /** Absent for a number that has another owner. */
  meaning: Meaning | undefined;
  /** The key of the field that its meaning narrows, or else its own. */
  family: string;
  /** The one that governs the number, and then any that narrows it. */
  phrases: readonly Phrase[];
  isGuess: boolean;
  /** The other figures that it may state. */
  or: readonly string[];
  /** How many words its phrases account for. */
  size: number;
}

/** `earlier` is what the game made of the last few numbers of its paragraph, which a bare number may take its meaning from. */
export function bind(
  fact: Fact,
  game: GamePhrases,
  earlier: readonly (Binding | undefined)[] = [],
  surroundings?: Surroundings,
): Binding | undefined {
  const direct = bestOf(
    flatMap(game.numbered, (entry) => {
      const general = isAfter(entry.phrase.follows, earlier.at(-1)) && bindingBy(entry, fact);
      return general && (!entry.neighbour || surroundings?.has(entry.neighbour, fact.number.start))
        ? [narrowed(general, fact, game, [fact.words, ...fact.scope]) ?? general]
        : [];
    }),
  );
  const previous = direct
    ? earlier.findLast((each) => each?.family === direct.family && !each.isGuess)
    : earlier.at(-1);
  const mayFollow =
    previous?.meaning && !previous.isGuess && (direct?.isGuess ?? true) && (isBare(fact) || isSaidOfIt(fact));
  const following = mayFollow
    ? narrowed({ ...previous, phrases: [], size: 0 }, fact, game, [fact.words, ...fact.scope])
    : undefined;
  const binding = following ?? direct;
  return binding?.meaning && !fitsGrammar(fact, binding.meaning) ? { ...binding, isGuess: true } : binding;
}

function isAfter(key: string | undefined, previous: Binding | undefined): boolean {
  return key === undefined || (previous?.meaning?.key === key && !previous.isGuess);
}

function fits({ number, words, at }: Fact, { range, allowsPercent, isNoBonus }: Meaning): boolean {
  if (isNoBonus && number.text.startsWith("+")) return false;
  const isPercent = words[at + 1]?.plain === "%";
  return (!isPercent || allowsPercent === true) && range[0] <= number.value && number.value <= range[1];
}

function bindingBy({ phrase, meaning, pattern, company, forerunner }: CompiledPhrase, fact: Fact): Binding | undefined {
  const { words, at, scope } = fact;
  if (forerunner && !forerunner.within(fact.earlier)) return undefined;
  const found = (!meaning || fits(fact, meaning)) && hasShape(fact, pattern) ? pattern.round(words, at) : undefined;
  const beside = found && company && firstOf([words, ...scope], (each) => company.within(each));
  if (!found || (company && !beside)) return undefined;
  return {
    meaning,
    family: meaning?.key ?? "",
    phrases: [phrase],
    isGuess: phrase.isGuess === true,
    or: othersMeantBy(phrase, meaning),
    size: found.size + (beside?.size ?? 0) + Number(pattern.number === `#${fact.ofPair}`),
  };
}

function othersMeantBy(phrase: Phrase, meaning: Meaning | undefined): readonly string[] {
  return phrase.or ?? meaning?.or ?? [];
}

function hasShape({ number, ofPair, standsAlone }: Fact, pattern: Pattern): boolean {
  if (pattern.number === "(#)") return standsAlone;
  return pattern.number === "±" ? isSigned(number) : pattern.number === "#" || pattern.number === `#${ofPair}`;
}

function firstOf(
  scopes: readonly (readonly Word[])[],
  find: (words: readonly Word[]) => Found | undefined,
): Found | undefined {
  for (const words of scopes) {
    const found = find(words);
    if (found) return found;
  }
  return undefined;
}

/** The longest that is no guess. Two inputs that fit as well as each other make a guess, and two figures either. */
function bestOf(bindings: readonly Binding[]): Binding | undefined {
  const [best, ...rest] = bindings.toSorted((a, b) => Number(a.isGuess) - Number(b.isGuess) || b.size - a.size);
  if (!best?.meaning) return best;
  const tied = rest.filter(
    ({ isGuess, size, meaning }) => isGuess === best.isGuess && size === best.size && meaning !== best.meaning,
  );
  if (tied.length === 0) return best;
  const areFigures = [best, ...tied].every(({ meaning }) => meaning?.isFigure);
  const or = [...best.or, ...tied.flatMap(({ meaning, or: more }) => [meaning?.key ?? "", ...more])];
  return areFigures ? { ...best, or } : { ...best, isGuess: true };
}

/** By the nearest of `scopes` that has a word for it. */
function narrowed(
  general: Binding,
  fact: Fact,
  game: GamePhrases,
  scopes: readonly (readonly Word[])[],
): Binding | undefined {
  const entries = game.narrowing.filter(
    ({ phrase, meaning }) =>
      phrase.narrows === general.family &&
      (meaning?.isFigure || !general.meaning?.isFigure) &&
      fits(fact, meaning as Meaning),
  );
  for (const words of entries.length > 0 ? scopes : []) {
    const best = bestOf(
      entries.flatMap(({ phrase, meaning, pattern }): Binding[] => {
        const found = pattern.within(words);
        return found
          ? [
              {
                ...general,
                meaning,
                phrases: [...general.phrases, phrase],
                or: othersMeantBy(phrase, meaning),
                size: found.size,
              },
            ]
          : [];
      }),
    );
    if (best) return { ...best, size: best.size + general.size };
  }
  return undefined;
}

/** No word before it is the writer's own, which might say what else it is. */
function isBare({ words, at }: Fact): boolean {
  const last = words[at - 1];
  return (
    !words.slice(0, at).some((word) => isOwnWord(word) || isOwner(word)) && (!last || last.isGames || is(last, "link"))
  );
}

/** "Once the boat is out it is 8", where "it" can only be the number before. */
function isSaidOfIt({ words, at }: Fact): boolean {
  const linked = words.slice(0, at).findLastIndex((word) => !is(word, "link"));
  return words.slice(linked + 1, at).some(({ plain }) => plain === "it" || plain === "its") && !words.some(isOwner);
}

function isOwner(word: Word): boolean {
  return is(word, "owner") && !word.isGames;
}

/** An input is a plain number. Nothing that is denied, or that is for another purpose, is a field's. */
function fitsGrammar(fact: Fact, meaning: Meaning): boolean {
  const { isFigure, showsGame, isPersons } = meaning;
  const { number, isDenied } = fact;
  // What a person rolls for is told in many ways, and they may well fail.
  if (isPersons) return !hasOtherOwner(fact) && (isFigure || !number.working);
  if ((isDenied && isFigure) || hasOtherOwner(fact) || (!showsGame && hasOtherPurpose(fact))) return false;
  return fitsBound(fact, meaning);
}

function fitsBound({ bound, number, inSentence, words, at }: Fact, { isFigure, spec, keepsWords }: Meaning): boolean {
  const isBounded = bound !== undefined && keepsWords === undefined && !words[at - 1]?.isGames;
  if (!isFigure) return !isBounded && !(number.working && inSentence);
  return bound !== "above" || ("style" in spec && spec.style === "threshold");
}

/** "Difficulty 14 to unpick", or "Unpicking it is difficulty 14". */
function hasOtherPurpose({ words, at }: Fact): boolean {
  const isVerb = (word: Word | undefined): boolean => isOwnWord(word) && word.plain.endsWith("ing");
  const opensWithVerb = isVerb(words[0]) && (is(words[1], "it") || words.slice(1, at).some((word) => is(word, "be")));
  return opensWithVerb || (words[at + 1]?.plain === "to" && isOwnWord(words[at + 2]));
}

const OWNER_REACH = 3;

export function isForSomethingElse(fact: Fact): boolean {
  return fact.isDenied || hasOtherOwner(fact) || hasOtherPurpose(fact);
}

/** Whether a price, a lock or the like stands beside it. */
function hasOtherOwner({ words, at }: Fact): boolean {
  const isBeside = (place: number): boolean =>
    place < at
      ? words.slice(place + 1, at).every((word) => word.isGames || is(word, "link"))
      : place <= at + OWNER_REACH && words.slice(at + 1, place).every((word) => is(word, "preposition"));
  return words.some((word, place) => isOwner(word) && isBeside(place));
}
