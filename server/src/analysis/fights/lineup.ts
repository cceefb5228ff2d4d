// A fight's foes as each view lists them.

import type { Creature } from "../../model/creature";
import type { FightRules } from "../../model/fight";
import { withCommas } from "../../text/words";
import type { Fight } from "./fight";
import { markOf } from "./figures";
import { countText, type Foe, nameText } from "./foes";

export interface FoeLine {
  /** "3 × Ghoul" */
  who: string;
  /** Its rating, its XP, and then what is needed to run it. */
  facts: string[];
  /** How many there may be, and what it takes to fell one. */
  most: number;
  hitPoints: number | undefined;
}

/** The foes that this party meets, and then its allies. */
export function lineupOf(fight: Fight): FoeLine[] {
  return [...fight.foes, ...fight.all.filter(({ isAlly }) => isAlly)].map((foe) => foeLine(foe, fight));
}

export function foeLine(foe: Foe, { rules, party }: Fight): FoeLine {
  const { creature, count, wave, isAlly } = foe;
  const about = isAlly ? "an ally" : wave;
  const rating = creature && !isAlly ? rules.rate([{ creature, count: 1 }], party) : undefined;
  const xp = rating?.each[0];
  const worth = xp !== undefined && (creature?.rating ?? creature?.xp) !== undefined;
  return {
    who: `${countText(foe)} × ${nameText(foe)}${about ? ` (${about})` : ""}`,
    facts: creature ? factsOf(creature, rules, worth && `${markOf(rating)}${withCommas(xp)} XP`) : [],
    most: count?.most ?? 0,
    hitPoints: creature?.hitPoints,
  };
}

export function factsOf(creature: Creature, rules: FightRules, xp: string | false = false): string[] {
  const { rating, isMinor } = creature;
  return [rating !== undefined && rules.ratingText(rating, isMinor), xp, ...rules.factsOf(creature)].filter(
    (fact) => fact !== false,
  );
}
