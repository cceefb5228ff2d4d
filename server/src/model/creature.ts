import type { Field } from "../notes/block";
import type { Doubt } from "./figure";

/** The keys of a creature's fields that name others: one that it takes its numbers from, and a spell that it casts. */
export const [BASED_ON, CASTS] = ["based on", "casts"];

/** The few numbers of a creature that a fight needs. */
export interface Creature {
  name: string;
  /** Its challenge rating or its level. */
  rating: number | undefined;
  /** Its own, where that is not simply its rating's. */
  xp?: number;
  /** Its XP in its lair, where that is more. */
  lairXp?: number;
  /** What had to be assumed to tell its XP. */
  doubt?: Doubt;
  /** The rating that it fights like, where that is far off its own. */
  fightsLike?: number;
  /** Only for a hazard: whether it is worth less than a creature of its rating. */
  isMinor?: boolean;
  hitPoints?: number;
  armour?: number;
  speed?: string;
  initiative?: number;
  /** What a sneak must reach, and what it adds to hide. */
  alertness?: number;
  hiding?: number;
  /** The book that it is from, if it is none of the campaign's. */
  source?: string;
}

/** What a creature takes from the rest of its campaign. */
export interface Borrowed {
  /** The fields of those that it is based on, nearest first. */
  parents: readonly (readonly Field[])[];
  /** One from the books that it is based on. */
  base: Creature | undefined;
  /** The fields of each spell that it casts, by folded name, where the campaign defines it. */
  spells: ReadonlyMap<string, readonly Field[] | undefined>;
}
