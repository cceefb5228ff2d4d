// The creatures of the two System Reference Documents, as facts alone. `npm run bestiary` writes their table.

import type { Creature } from "../../../model/creature";
import type { FightRules } from "../../../model/fight";
import { fold } from "../../../text/words";
import BESTIARY from "./bestiary.json";

const SOURCES = { 2014: "SRD 5.1", 2024: "SRD 5.2.1" };
type Edition = keyof typeof SOURCES;

const known = new Map<Edition, Map<string, Creature>>();

/** Each row is a name, a rating, AC, hit points, speed, initiative, passive Perception, Stealth, an XP if it is 0, and any XP in its lair. */
function creaturesOf(edition: Edition): Map<string, Creature> {
  const creatures = known.get(edition) ?? new Map<string, Creature>();
  if (creatures.size > 0) return creatures;
  for (const [name = "", ...cells] of BESTIARY[edition].map((row) => row.split(";"))) {
    const [rating, armour, hitPoints, , initiative, alertness, hiding, xp, lairXp] = cells.map((cell) =>
      cell === "" ? undefined : Number(cell),
    );
    creatures.set(fold(name), {
      name,
      rating,
      armour,
      hitPoints,
      speed: cells[3],
      initiative,
      alertness,
      hiding,
      xp,
      lairXp,
      source: SOURCES[edition],
    });
  }
  known.set(edition, creatures);
  return creatures;
}

export const BOOKS: NonNullable<FightRules["books"]> = {
  named(name, edition) {
    const [first, second] = (edition === "2024" ? ([2024, 2014] as const) : ([2014, 2024] as const)).map((each) =>
      creaturesOf(each).get(name),
    );
    return first ?? second;
  },
  names: () => ([2014, 2024] as const).flatMap((edition) => [...creaturesOf(edition).values()].map(({ name }) => name)),
};
