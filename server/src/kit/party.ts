import type { Creature } from "../model/creature";
import type { FieldSpec } from "../model/field";
import type { Term } from "../model/figure";
import type { Worksheet } from "../model/worksheet";

/** Those that the characters give, highest first. */
export function levelsIn(party: readonly Worksheet[], spec: FieldSpec<Term>): number[] {
  return party.flatMap((member) => member.peek(spec).value?.value ?? []).sort((a, b) => b - a);
}

export function meanLevel(levels: readonly number[]): number {
  return levels.reduce((total, level) => total + level) / levels.length;
}

/** Rounded to a whole level. */
export function partyLevelTerm(level: number, isEstimate: boolean): Term {
  return { label: "the party's level", value: Math.round(level), origin: isEstimate ? "assumed" : "given" };
}

/** To slip past some foes takes passing the most alert, and to notice them takes noticing the least stealthy. */
export function lookouts(foes: readonly Creature[]): Pick<Creature, "alertness" | "hiding"> {
  const ofAll = (pick: (...values: number[]) => number, key: "alertness" | "hiding"): number | undefined =>
    foes.length > 0 && foes.every((foe) => foe[key] !== undefined)
      ? pick(...foes.map((foe) => foe[key] as number))
      : undefined;
  return { alertness: ofAll(Math.max, "alertness"), hiding: ofAll(Math.min, "hiding") };
}
