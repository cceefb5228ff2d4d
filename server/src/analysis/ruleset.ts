import { CHECKS } from "../checks";
import { commonTables } from "../kit/common-fields";
import type { Check } from "../model/check";
import type { Game } from "../model/game";
import type { Rule } from "../model/problem";
import type { Lexicon, Ruleset } from "../model/ruleset";
import type { Table } from "../model/table";
import type { Vocabulary } from "../notes/block";
import { COMMON_NOUNS, Nouns } from "../notes/nouns";
import { numberLead } from "../notes/numbers";
import { phraseOf } from "../notes/values";
import { excerpt } from "../text/span";
import { capitalise, fold, isNear } from "../text/words";
import { Labels, vocabularyOf } from "./lexicon";

/** `housed` maps each table that house rules have changed to its changed self. */
export function rulesetOf(
  games: readonly Game[],
  housed: ReadonlyMap<Table, Table> = new Map(),
  taught: ReadonlyMap<string, string> = new Map(),
  formulas?: Game,
): Ruleset {
  return new CampaignRuleset(games, housed, taught, formulas);
}

/** Every rule of the games, after those that belong to none. */
export function checksOf(games: readonly Game[]): { check: Check; game?: Game }[] {
  const own = (game: Game): Check[] => [
    ...(game.checks ?? []),
    ...game.calculations.flatMap(({ checks }) => checks ?? []),
  ];
  return [
    ...CHECKS.map((check) => ({ check })),
    ...games.flatMap((game) => [...new Set(own(game))].map((check) => ({ check, game }))),
  ];
}

/** A name shorter than this is one slip from another game's: `4e`. */
const SHORTEST_MISSPELT = 6;

class CampaignRuleset implements Ruleset {
  readonly checks = CHECKS;
  readonly nouns: Nouns;
  readonly rules = new Map<string, Rule>();
  readonly numberLead: RegExp;
  private readonly tables: Map<Table, Table>;
  private readonly byName: Map<string, Game>;
  private readonly mixing: readonly Game[];
  private readonly capitals: Set<string>;
  private readonly lexicons = new Map<Game | undefined, Lexicon>();
  /** By the ids of the chosen games. */
  private readonly vocabularies = new Map<string, Vocabulary>();

  constructor(
    readonly games: readonly Game[],
    housed: ReadonlyMap<Table, Table>,
    readonly taught: ReadonlyMap<string, string>,
    readonly formulas: Game | undefined,
  ) {
    this.nouns = new Nouns([...COMMON_NOUNS, ...games.flatMap(({ nouns }) => nouns ?? [])]);
    for (const { check } of checksOf(games)) if (!this.rules.has(check.code)) this.rules.set(check.code, check);
    this.numberLead = numberLead(games.flatMap(({ numberWords }) => numberWords ?? []));
    this.byName = new Map(
      games.flatMap((game) => [game.id, game.title, ...game.also].map((name) => [fold(name), game])),
    );
    this.mixing = [...games.filter(({ mixes }) => mixes), ...(formulas ? [formulas] : [])];
    this.capitals = new Set(games.flatMap(({ capitals }) => capitals ?? []));
    this.tables = new Map([...housed, ...commonTables(games, [...this.rules.keys()])]);
  }

  table(table: Table): Table {
    return this.tables.get(table) ?? table;
  }

  titled(name: string): string {
    return capitalise(name.replace(/\w+/g, (word) => (this.capitals.has(word) ? word.toUpperCase() : word)));
  }

  gameNamed(name: string): Game | undefined {
    return this.byName.get(fold(name));
  }

  gameNearlyNamed(name: string): Game | undefined {
    const typed = fold(name).replaceAll(" ", "");
    const digitsOf = (text: string): string => text.replace(/\D/g, "");
    const isSlip = (known: string): boolean =>
      typed === known ||
      (known.length >= SHORTEST_MISSPELT && digitsOf(known) === digitsOf(typed) && isNear(typed, known));
    return [...this.byName].find(([known]) => isSlip(known.replaceAll(" ", "")))?.[1];
  }

  gameOfNoun(noun: string | undefined, chosen: Game | undefined): Game | undefined {
    const owns = (game: Game): boolean => game.nouns?.some(({ word }) => word === noun) === true;
    return chosen && owns(chosen) ? chosen : (this.games.find(owns) ?? chosen);
  }

  gamesUnder(system: Game | undefined): readonly Game[] {
    if (!system || system.mixes) return this.mixing;
    return this.formulas ? [system, this.formulas] : [system];
  }

  lexiconUnder(system: Game | undefined): Lexicon {
    const lexicon = this.lexicons.get(system) ?? new Labels(this.gamesUnder(system));
    this.lexicons.set(system, lexicon);
    return lexicon;
  }

  vocabularyUnder(system: Game | undefined): Vocabulary {
    return this.vocabularyFor(system ? [system] : []);
  }

  private vocabularyFor(chosen: readonly Game[]): Vocabulary {
    const key = chosen.map(({ id }) => id).join();
    const known = this.vocabularies.get(key);
    if (known) return known;
    const vocabulary = vocabularyOf(chosen, this, (name) => {
      if (name === "character")
        return this.vocabularyFor([...new Set([...chosen, ...this.games.filter(({ clues }) => clues)])]);
      const game =
        name === ""
          ? undefined
          : (this.gameOfNoun(name, undefined) ?? this.gameNamed(phraseOf(excerpt(name)).head.text));
      return !game || game.mixes || chosen.includes(game) ? vocabulary : this.vocabularyFor([...chosen, game]);
    });
    this.vocabularies.set(key, vocabulary);
    return vocabulary;
  }
}
