import type { Vocabulary } from "../notes/block";
import type { Nouns } from "../notes/nouns";
import type { Check } from "./check";
import type { FieldSpec } from "./field";
import type { FigureSpec } from "./figure";
import type { Game } from "./game";
import type { Lookups } from "./lookups";
import type { Rule } from "./problem";

/** What the labels of some games mean. */
export interface Lexicon {
  /** Every input that goes by a folded label. */
  inputsLabelled(key: string): readonly FieldSpec[];
  figuresLabelled(key: string): readonly FigureSpec[];
  knows(key: string): boolean;
}

/** The games, with their nouns, words, checks and tables, as one campaign has them. Nothing else says what games there are. */
export interface Ruleset extends Lookups {
  readonly games: readonly Game[];
  /** The config's formulas, as a game that is on beside any other. It is none of `games`, and is no `system`. */
  readonly formulas: Game | undefined;
  readonly nouns: Nouns;
  /** Those that belong to no game. */
  readonly checks: readonly Check[];
  /** The first rule of each code, of any game. */
  readonly rules: ReadonlyMap<string, Rule>;
  /** The campaign's own labels, each with the game's label that it stands for. Both are folded. */
  readonly taught: ReadonlyMap<string, string>;
  gameNamed(name: string): Game | undefined;
  /** The game that a name is a likely slip for. */
  gameNearlyNamed(name: string): Game | undefined;
  /** The game that a block with this noun is for, under the chosen one. */
  gameOfNoun(noun: string | undefined, chosen: Game | undefined): Game | undefined;
  /** The games whose fields a block may have when `system` is its game, or it has none. */
  gamesUnder(system: Game | undefined): readonly Game[];
  lexiconUnder(system: Game | undefined): Lexicon;
  /** For reading a note that is for this game, where blocks of the games that mix may stand too. */
  vocabularyUnder(system: Game | undefined): Vocabulary;
}
