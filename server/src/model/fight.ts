// What a game needs to say for its encounters to be rated.

import type { Creature } from "./creature";
import type { Doubt, Figure } from "./figure";
import type { Outcome } from "./outcome";
import type { Worksheet } from "./worksheet";

/** A party has this many characters, unless something says otherwise. */
export const USUAL_SIZE = 4;
export const SIZE_DOUBT: Doubt = { label: "the party's size", origin: "assumed" };
export const LEVEL_DOUBT: Doubt = { label: "the party's level", origin: "assumed" };

export interface Counted {
  creature: Creature;
  count: number;
}

/** The party that a fight is rated for. */
export interface FightParty {
  /** One for each character. */
  levels: readonly number[];
  /** Nothing says how many they are, so the usual number was taken. */
  isAssumed: boolean;
  /** Some of those levels are only the others'. */
  isLevelAssumed?: boolean;
}

export function doubtsAbout({ isAssumed, isLevelAssumed }: FightParty): Doubt[] {
  return [...(isAssumed ? [SIZE_DOUBT] : []), ...(isLevelAssumed ? [LEVEL_DOUBT] : [])];
}

/** One way of rating a fight: by an edition's rules. */
export interface Scale {
  /** That of the figure whose value is the verdict. */
  name: string;
  edition?: string;
  /** What is set against the thresholds. */
  amount: number;
  thresholds: readonly (readonly [verdict: string, amount: number])[];
  verdict: string;
  /** Empty unless the verdict is an estimate. */
  doubts: readonly Doubt[];
  /** Those that may be stated. */
  accepts: readonly string[];
  /** What the party can take between two rests, in the same measure. */
  day?: number;
}

export interface Rating {
  /** Absent where it can't be told. */
  xp: number | undefined;
  /** Empty unless the XP is an estimate. */
  doubts: readonly Doubt[];
  /** One foe's, for each of the counted. */
  each: readonly (number | undefined)[];
  /** Any more that follow from the XP, as `adjusted xp` does. */
  figures: Figure<number>[];
  /** None without a party. */
  scales: Scale[];
  /** The other totals that a writer may rightly give as its XP. */
  alsoRight: readonly number[];
  warnings: string[];
}

export interface FightRules {
  /** The verdicts of each scale, mildest first. */
  verdicts: ReadonlyMap<string, readonly string[]>;
  /** Those that make a fair fight. */
  fair: readonly string[];
  /** "CR 1/4" */
  ratingText(rating: number | "?", isMinor?: boolean): string;
  /** What is needed to run it, such as "AC 12". */
  factsOf(creature: Creature): (string | false)[];

  /** For a block of the campaign. Undefined if it is nothing to fight. */
  creatureOf(sheet: Worksheet, name: string): Creature | undefined;
  /** What a remark such as "CR 2" makes of a name. `known` is the creature of that name, if there is one. */
  remarked(remark: string, name: string, known: Creature | undefined, adjustment?: string): Creature | undefined;
  /** The folded words, such as "elite", that may stand before a creature's name. `remarked` is given the one that does. */
  adjustments?: readonly string[];
  /** Those of its books, by folded name. `edition` is what the writer's `system` says. */
  books?: { named(name: string, edition: string | undefined): Creature | undefined; names(): Iterable<string> };
  levelOf(member: Worksheet): number | undefined;
  rate(foes: readonly Counted[], party: FightParty | undefined): Rating;
  /** Who sees whom first. */
  versus(member: Worksheet, foes: readonly Creature[]): Outcome | undefined;
}
