// The creatures of the two System Reference Documents, as facts alone. `npm run bestiary` writes their table.

import type { Combatant, FightRules } from "../../../model/fight";
import { fold } from "../../../text/words";
import BESTIARY from "./bestiary.json";
import { lairXpAt } from "./rate";

export const SOURCES = { 2014: "SRD 5.1", 2024: "SRD 5.2.1" };
type Edition = keyof typeof SOURCES;

/** Those to which SRD 5.2.1 gives an XP in their lair. */
const HAS_LAIR = /^(?:(?:Adult|Ancient) \w+ Dragon|Aboleth|Kraken|Lich|Mummy Lord|Sphinx of (?:Lore|Valor)|Vampire)$/;

const known = new Map<Edition, Map<string, Combatant>>();

/** Each row is a name, a rating, AC, hit points, speed, initiative, passive Perception, Stealth, and an XP if it is 0. */
function creaturesOf(edition: Edition): Map<string, Combatant> {
  const creatures = known.get(edition) ?? new Map<string, Combatant>();
  if (creatures.size > 0) return creatures;
  for (const [name = "", ...cells] of BESTIARY[edition].map((row) => row.split(";"))) {
    const [rating, armour, hitPoints, , initiative, alertness, hiding, xp] = cells.map((cell) =>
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
      lairXp: HAS_LAIR.test(name) ? lairXpAt(rating) : undefined,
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
