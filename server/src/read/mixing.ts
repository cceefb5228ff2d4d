import type { NumberWording } from "../model/phrase";
import type { Ruleset } from "../model/ruleset";
import { PhraseBook } from "./phrase-book";

/** The phrases of the games that mix, as one campaign has them. */
interface Phrases {
  book: PhraseBook<NumberWording>;
  /** A global pattern, found near any number that could make a block. */
  prefilter: RegExp;
  /** The same for any number that could be read at all. */
  echo: RegExp;
}

const known = new WeakMap<Ruleset, Phrases>();

export function phrasesOf(ruleset: Ruleset): Phrases {
  let phrases = known.get(ruleset);
  if (phrases) return phrases;
  const games = ruleset.games.flatMap((game) => (game.wording ? [[game, game.wording] as const] : []));
  const keywords = new Set([
    ...games.flatMap(([, { keywords: own }]) => own),
    ...[...ruleset.taught.keys()].map((label) => label.replaceAll(" ", "[\\W_]{1,3}")),
  ]);
  const anyOf = (patterns: readonly string[]): RegExp => new RegExp(patterns.join("|") || "(?!)", "gi");
  let book: Phrases["book"] | undefined;
  phrases = {
    get book() {
      return (book ??= new PhraseBook(games, ruleset.taught));
    },
    prefilter: anyOf([...keywords]),
    echo: anyOf([...keywords, ...games.flatMap(([, { echoes }]) => echoes)]),
  };
  known.set(ruleset, phrases);
  return phrases;
}
