import type { Creature } from "../../../model/fight";
import type { Sheet } from "../../../model/sheet";
import { CHALLENGE, DEPENDANTS, HIT_POINTS, numberIn, PASSIVE, SPEED, XP } from "../creatures/fields";
import { modifierOf, PASSIVE_BASE, XP_BY_CHALLENGE } from "../tables";

const [DEXTERITY, WISDOM, STEALTH, PERCEPTION] = ["dexterity", "wisdom", "stealth", "perception"];

export const CREATURE_KEYS = [
  CHALLENGE.name,
  XP.name,
  HIT_POINTS.name,
  PASSIVE.name,
  DEPENDANTS.armourClass,
  DEPENDANTS.initiative,
  SPEED,
  DEXTERITY,
  WISDOM,
  STEALTH,
  PERCEPTION,
];

/** By the numbers that its stat block states, but for its XP, which follows from its rating. */
export function creatureOf({ kind, own }: Sheet, name: string): Creature | undefined {
  if (kind !== "creature") return undefined;
  const valueOf = (key: string): number | undefined => {
    const field = own.find((each) => each.key === key);
    return field && numberIn(field);
  };
  const [dexterity, wisdom] = [DEXTERITY, WISDOM]
    .map(valueOf)
    .map((score) => (score === undefined ? undefined : modifierOf(score)));
  const [rating, perception = wisdom] = [CHALLENGE.name, PERCEPTION].map(valueOf);
  return {
    name,
    rating: XP_BY_CHALLENGE.has(rating ?? NaN) ? rating : undefined,
    xp: rating === 0 && valueOf(XP.name) === 0 ? 0 : undefined,
    hitPoints: valueOf(HIT_POINTS.name),
    armour: valueOf(DEPENDANTS.armourClass),
    speed: own.find(({ key }) => key === SPEED)?.value.text.replace(/\s+/g, " "),
    initiative: valueOf(DEPENDANTS.initiative) ?? dexterity,
    alertness: valueOf(PASSIVE.name) ?? (perception === undefined ? undefined : PASSIVE_BASE + perception),
    hiding: valueOf(STEALTH) ?? dexterity,
  };
}
