// The facts of a section's text, bound for a game whose blocks are told by their subject.

import type { Game } from "../../model/game";
import { layoutField } from "../../model/layouts";
import type { Subject, SubjectWording } from "../../model/phrase";
import type { Field } from "../../notes/block";
import type { Document } from "../../notes/document";
import { excerpt, type Excerpt } from "../../text/span";
import { bind } from "../bind";
import { is, isOwnWord, textOf, type Word } from "../dictionary";
import { type Fact, followsOnlyArrow, labelOf } from "../facts";
import { namedBinding } from "../named";
import { type Found, Pattern } from "../pattern";
import { type GamePhrases, type Meaning, PhraseBook } from "../phrase-book";
import { nounAt, type Sentence, sentencesOf } from "../sentences";
import type { TextUnit } from "../text-unit";
import { isSigned, tokensIn } from "../tokens";

/** Words that call something a trap or the like. */
export interface Naming {
  subject: Subject;
  /** The noun, with the words that describe it. */
  words: readonly Word[];
  /** It says more than "trap". */
  isSpecific: boolean;
  /** "A pit" and "pits" bring something in. "The pit" speaks of it again. */
  isNew: boolean;
}

export interface Statement {
  words: readonly Word[];
  namings: Naming[];
  /** If it has a trigger: the noun after that, which may be none. */
  triggered: readonly Word[] | undefined;
  /** `after` is the rest of the number's clause. */
  fields: { field: Field; meaning: Meaning; after: readonly Word[] }[];
}

/** A title, a lead-in or a label. */
export interface Caption {
  text: Excerpt;
  words: readonly Word[];
  naming: Naming | undefined;
}

const NEGATION_REACH = 3;
const MOST_DESCRIBING = 2;
const WORD_REACH = 6;
const MOST_IN_CAPTION = 14;

export class SubjectReader {
  private readonly book: PhraseBook<SubjectWording>;
  private readonly phrases: GamePhrases<SubjectWording>;
  private readonly subjects: [Subject, Pattern][];
  private readonly triggers: Pattern[];
  /** A unit's title is asked for twice in a row. */
  private latest: Caption | undefined;

  constructor(
    game: Game,
    readonly wording: SubjectWording,
  ) {
    this.book = new PhraseBook([[game, wording]]);
    this.phrases = this.book.games[0] as GamePhrases<SubjectWording>;
    this.subjects = wording.subjects.map((subject) => [subject, new Pattern(subject.says, this.phrases.classNamed)]);
    this.triggers = wording.triggers.map(({ says }) => new Pattern(says, this.phrases.classNamed));
  }

  get dictionary(): PhraseBook["dictionary"] {
    return this.book.dictionary;
  }

  has(words: readonly Word[], name: string): boolean {
    const own = this.phrases.classNamed(name);
    return words.some(({ classes }) => classes.has(own));
  }

  /** Undefined for text that is too long to be one. */
  captionOf(text: Excerpt): Caption | undefined {
    if (this.latest?.text === text) return this.latest;
    const words = this.dictionary.wordsOf(tokensIn(text)).filter(({ plain }) => plain !== ".");
    return words.length > MOST_IN_CAPTION
      ? undefined
      : (this.latest = { text, words, naming: this.namingsIn(words)[0] });
  }

  /** The words before a colon that opens a unit. */
  labelIn([first]: readonly Statement[]): Caption | undefined {
    const words = labelOf(first?.words ?? []);
    return words.length > 0
      ? { text: excerpt(textOf(words), words[0]?.start), words, naming: this.namingsIn(words)[0] }
      : undefined;
  }

  /** `part` is the title of the part of a thing that the unit stands in. */
  statementsOf(unit: TextUnit, part: readonly Word[], document: Document): Statement[] {
    return sentencesOf(unit, this.dictionary).map((sentence) => ({
      words: sentence.words,
      namings: this.namingsIn(sentence.words),
      triggered: this.triggeredIn(sentence),
      fields: revised(sentence.facts).flatMap((fact) =>
        this.fieldOf(part.length > 0 ? { ...fact, scope: [...fact.scope, part] } : fact, document),
      ),
    }));
  }

  private fieldOf(fact: Fact, document: Document): Statement["fields"] {
    const { meaning, isGuess } = namedBinding(fact, this.phrases, document) ?? bind(fact, this.phrases) ?? {};
    if (!meaning || isGuess) return [];
    const { number, words, at, scope } = fact;
    const near = [
      ...words.slice(at + 1, at + WORD_REACH),
      ...words.slice(Math.max(0, at - WORD_REACH), at).reverse(),
      ...(scope[0] ?? []),
    ];
    const kept = near.filter((word) => meaning.keepsWords?.some((name) => this.has([word], name)));
    const text = isSigned(number)
      ? number.text
      : [`${meaning.mark ?? ""}${number.text}`, ...kept.map((word) => word.text)].join(" ");
    const field = layoutField(meaning.key, { text, start: number.start, end: number.end }, true);
    return [{ meaning, field, after: words.slice(at + 1) }];
  }

  private triggeredIn({ words }: Sentence): Statement["triggered"] {
    for (const pattern of this.triggers) {
      const found = pattern.within(words);
      if (found) return nounAt(words, words[found.to + 1]?.plain === "of" ? found.to + 2 : found.to);
    }
    return undefined;
  }

  /** In the order of the wording's subjects, one for each. */
  namingsIn(words: readonly Word[]): Naming[] {
    const namings: Naming[] = [];
    for (const [subject, pattern] of this.subjects) {
      let found = pattern.within(words);
      while (found && !isAffirmed(words, found.from, found.to)) found = pattern.within(words, found.to);
      const isInAnother = namings.some(({ words: taken }) => found && taken.includes(words[found.to - 1] as Word));
      if (found && !isInAnother)
        namings.push(namingOf(subject, words, found, (word) => this.has([word], "kind") || this.has([word], "hidden")));
    }
    return namings;
  }
}

/** In "DC 11 → 16 Dexterity save", the new number takes the old one's place among its words. */
function revised(facts: readonly Fact[]): Fact[] {
  const kept: Fact[] = [];
  for (const fact of facts) {
    const old = followsOnlyArrow(fact) ? kept.pop() : undefined;
    kept.push(
      old
        ? { ...old, number: fact.number, words: [...old.words.slice(0, old.at), ...fact.words.slice(fact.at)] }
        : fact,
    );
  }
  return kept;
}

/** It is not denied, and is no verb: "no traps", "to trap its victim". */
function isAffirmed(words: readonly Word[], from: number, to: number): boolean {
  const isVerb =
    to === from + 1 &&
    (is(words[to], "determiner") || is(words[to], "it")) &&
    !is(words[from - 1], "determiner") &&
    !words[from - 1]?.isGames;
  return !isVerb && !words.slice(Math.max(0, from - NEGATION_REACH), to).some((word) => is(word, "negation"));
}

/** "The pantry door is trapped" */
function predicateOf(subject: Subject, words: readonly Word[], { from, to }: Found): Naming {
  const start = words.slice(0, from).findLastIndex((word) => word.type === "mark" && word.plain !== "-") + 1;
  const noun = [start, 0].map((at) => nounAt(words, at, true)).find(({ length }) => length > 0);
  return { subject, words: noun ?? words.slice(to - 2, to - 1), isSpecific: noun !== undefined, isNew: false };
}

/** `isKind` tells the game's own words that may describe one. */
function namingOf(subject: Subject, words: readonly Word[], found: Found, isKind: (word: Word) => boolean): Naming {
  if (subject.isPredicate) return predicateOf(subject, words, found);
  const { to } = found;
  let { from } = found;
  const isNouns = (word: Word | undefined): boolean =>
    word?.type === "word" && (word.isGames || isOwnWord(word) || is(word, "owner"));
  while (from < to - 1 && !isNouns(words[from])) from++;
  let start = from;
  const describes = (word: Word | undefined): boolean => isOwnWord(word) || (word !== undefined && isKind(word));
  while (start > from - MOST_DESCRIBING && describes(words[start - 1])) start--;
  const own = words.slice(startOfNoun(words, start, from), to);
  const isDefinite = words
    .slice(Math.max(0, start - 1), from + 1)
    .some((word) => is(word, "determiner") && !is(word, "indefinite"));
  return {
    subject,
    words: own,
    isSpecific: own.length > 1 || !own[0]?.plain.startsWith(subject.noun),
    isNew: !isDefinite && !subject.isWeak,
  };
}

/** The words from `start` describe the noun at `from` only if they open its phrase. Otherwise they are a verb and its subject. */
function startOfNoun(words: readonly Word[], start: number, from: number): number {
  const before = words[start - 1];
  if (!before) return from - start < MOST_DESCRIBING ? start : from;
  if (before.plain === "-") return Math.min(start + 1, from);
  return isOwnWord(before) || is(before, "pronoun") || is(before, "have") ? from : start;
}
