import { answersTo, fieldsOf, type FieldSpec } from "../model/field";
import type { FigureSpec } from "../model/figure";
import type { Game } from "../model/game";
import { type NumberWording, type Phrase, type Phrasing, says, type Wording } from "../model/phrase";
import { Dictionary, type Word } from "./dictionary";
import { Pattern } from "./pattern";

/** A field or a figure that has phrases. */
export interface Meaning extends Phrasing {
  key: string;
  spec: FieldSpec | FigureSpec;
  isFigure: boolean;
}

/** A phrase, ready to match. With no meaning, its number is another's. */
export interface CompiledPhrase {
  phrase: Phrase;
  meaning: Meaning | undefined;
  pattern: Pattern;
  company: Pattern | undefined;
  neighbour: Pattern | undefined;
  forerunner: Pattern | undefined;
}

/** One game's phrases. */
export interface GamePhrases<Its extends Wording = Wording> {
  game: Game;
  wording: Its;
  meanings: readonly Meaning[];
  /** Those with a number, those with a value in words, those that narrow a number down, and those with none. */
  numbered: CompiledPhrase[];
  valued: CompiledPhrase[];
  narrowing: CompiledPhrase[];
  numberless: CompiledPhrase[];
  classNamed(name: string): string;
  compile(pattern: string): Pattern;
}

/** The one vocabulary of some games, from the phrases of their fields and figures. */
export class PhraseBook<Its extends Wording = Wording> {
  readonly dictionary: Dictionary;
  readonly games: readonly GamePhrases<Its>[];

  /** `taught` maps a campaign's own folded labels to those of the games. */
  constructor(games: readonly (readonly [Game, Its])[], taught: ReadonlyMap<string, string> = new Map()) {
    this.dictionary = new Dictionary(games.map(([, wording]) => wording));
    this.games = games.map(([game, wording]) => this.phrasesOf(game, wording, taught));
  }

  private phrasesOf(game: Game, wording: Its, taught: ReadonlyMap<string, string>): GamePhrases<Its> {
    const classNamed = (name: string): string => this.dictionary.classNamed(name, wording);
    const compiled = new Map<string, Pattern>();
    const compile = (pattern: string): Pattern =>
      compiled.get(pattern) ?? (compiled.set(pattern, new Pattern(pattern, classNamed)).get(pattern) as Pattern);
    const entryOf = (phrase: Phrase, meaning?: Meaning): CompiledPhrase => ({
      phrase,
      meaning,
      pattern: compile(phrase.says),
      company: phrase.with === undefined ? undefined : compile(phrase.with),
      neighbour: phrase.near === undefined ? undefined : compile(phrase.near),
      forerunner: phrase.after === undefined ? undefined : compile(phrase.after),
    });
    const meanings = meaningsOf(game);
    const entries = [
      ...wording.otherNumbers.map((phrase) => entryOf(phrase)),
      ...meanings.flatMap((meaning) => meaning.phrases.map((phrase) => entryOf(phrase, meaning))),
    ];
    for (const [index, [label, meant]] of [...taught].entries()) {
      const meaning = meanings.find(({ spec }) => answersTo(spec, meant));
      if (!meaning) continue;
      this.dictionary.learn(label, `taught${index}`);
      entries.unshift(entryOf(says(`taught${index} = #`, "", ""), meaning));
    }
    return {
      game,
      wording,
      meanings,
      numbered: entries.filter(({ pattern }) => pattern.number && pattern.number !== "@"),
      valued: entries.filter(({ pattern }) => pattern.number === "@"),
      compile,
      narrowing: entries.filter(({ phrase }) => phrase.narrows),
      numberless: entries.filter(({ pattern, phrase }) => !pattern.number && !phrase.narrows),
      classNamed,
    };
  }
}

export function isVerbOf(game: GamePhrases<NumberWording> | undefined, { classes }: Word): boolean {
  return game?.wording.verbs.some((verb) => classes.has(game.classNamed(verb))) === true;
}

function meaningsOf({ calculations }: Game): Meaning[] {
  const specs = new Set(calculations.flatMap((calculation) => [...fieldsOf(calculation), ...calculation.figures]));
  return [...specs].flatMap((spec) =>
    spec.phrasing ? { ...spec.phrasing, key: spec.name, spec, isFigure: !("read" in spec) } : [],
  );
}
