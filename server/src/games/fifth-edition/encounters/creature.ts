import type { Creature } from "../../../model/creature";
import type { Worksheet } from "../../../model/worksheet";
import { estimateOf, fieldUnder, isFarAbove, numberUnder } from "../creatures/estimate";
import { CHALLENGE, DEPENDANTS, HIT_POINTS, LAIR_XP, PASSIVE, SPEED, XP } from "../creatures/fields";
import { usualAt } from "../creatures/usual";
import { modifierOf, PASSIVE_BASE, XP_BY_CHALLENGE } from "../tables";
import { lairXpAt } from "./rate";

const [DEXTERITY, WISDOM, STEALTH, PERCEPTION] = ["dexterity", "wisdom", "stealth", "perception"];

/** By the numbers that its stat block states, but for its XP, which follows from its rating. */
export function creatureOf(sheet: Worksheet, name: string): Creature | undefined {
  if (sheet.kind !== "creature") return undefined;
  const own = statedBy(sheet, name);
  const given = Object.entries(own).filter(([, value]) => value !== undefined);
  const base = sheet.borrowed?.base;
  const creature = base ? { ...base, source: undefined, lairXp: undefined, ...Object.fromEntries(given) } : own;
  const step = estimateOf(sheet)?.step;
  return isFarAbove(step, creature.rating) ? { ...creature, fightsLike: usualAt(step).rating } : creature;
}

function statedBy(sheet: Worksheet, name: string): Creature {
  const valueOf = (key: string): number | undefined => numberUnder(key, sheet);
  const [dexterity, wisdom] = [DEXTERITY, WISDOM]
    .map(valueOf)
    .map((score) => (score === undefined ? undefined : modifierOf(score)));
  const [rating, perception = wisdom] = [CHALLENGE.name, PERCEPTION].map(valueOf);
  return {
    name,
    rating: XP_BY_CHALLENGE.has(rating ?? NaN) ? rating : undefined,
    xp: rating === 0 && valueOf(XP.name) === 0 ? 0 : undefined,
    lairXp: valueOf(LAIR_XP.name) === undefined ? undefined : lairXpAt(rating),
    hitPoints: valueOf(HIT_POINTS.name),
    armour: valueOf(DEPENDANTS.armourClass),
    speed: fieldUnder(SPEED, sheet)?.value.text.replace(/\s+/g, " "),
    initiative: valueOf(DEPENDANTS.initiative) ?? dexterity,
    alertness: valueOf(PASSIVE.name) ?? (perception === undefined ? undefined : PASSIVE_BASE + perception),
    hiding: valueOf(STEALTH) ?? dexterity,
  };
}
