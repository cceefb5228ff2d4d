import { published, suggested, Table } from "../../model/table";

// System Reference Documents 5.1 and 5.2.1, Wizards of the Coast, CC BY 4.0. Every value but the overall severity's is published.

export const ID = "5e";

export const SEVERITIES = ["setback", "dangerous", "deadly"] as const;

/** The least that is dangerous, and the least that is deadly. Anything lower is a setback. */
export const SAVE_DC_FROM = [12, 16];
export const ATTACK_BONUS_FROM = [6, 9];

/** How many d10 make a setback, a dangerous and a deadly trap. */
export const DAMAGE_BY_LEVEL = [
  { levels: "1-4", upTo: 4, d10s: [1, 2, 4] },
  { levels: "5-10", upTo: 10, d10s: [2, 4, 10] },
  { levels: "11-16", upTo: 16, d10s: [4, 10, 18] },
  { levels: "17-20", upTo: 20, d10s: [10, 18, 24] },
];

export const ABILITY_TABLE = new Table(
  ID,
  "abilities",
  ["Strength", "Dexterity", "Constitution", "Intelligence", "Wisdom", "Charisma"].map((name) =>
    published(name, undefined, { also: [name.slice(0, 3)] }),
  ),
  { filler: "save saves saving throw" },
);

/** Each skill, with its ability. */
export const SKILL_ABILITIES = new Map(
  Object.entries({
    Strength: ["Athletics"],
    Dexterity: ["Acrobatics", "Sleight of Hand", "Stealth"],
    Intelligence: ["Arcana", "History", "Investigation", "Nature", "Religion"],
    Wisdom: ["Animal Handling", "Insight", "Medicine", "Perception", "Survival"],
    Charisma: ["Deception", "Intimidation", "Performance", "Persuasion"],
  }).flatMap(([ability, skills]) => skills.map((skill) => [skill, ability] as const)),
);

export const ABILITY_NAMES = ABILITY_TABLE.rows.map(({ name }) => name);

/** By challenge rating. A creature of rating 0 may be worth none. */
export const XP_BY_CHALLENGE = new Map<number, number>([
  [0, 10],
  [1 / 8, 25],
  [1 / 4, 50],
  [1 / 2, 100],
  ...[
    200, 450, 700, 1100, 1800, 2300, 2900, 3900, 5000, 5900, 7200, 8400, 10000, 11500, 13000, 15000, 18000, 20000,
    22000, 25000, 33000, 41000, 50000, 62000, 75000, 90000, 105000, 120000, 135000, 155000,
  ].map((xp, index) => [index + 1, xp] as const),
]);

/** What the next challenge rating is worth. */
export function xpAbove(xp = Infinity): number | undefined {
  return [...XP_BY_CHALLENGE.values()].find((amount) => amount > xp);
}

export function proficiencyAt(challenge: number): number {
  return 1 + Math.max(1, Math.ceil(challenge / 4));
}

export function modifierOf(score: number): number {
  return Math.floor((score - 10) / 2);
}

// As alternatives for a pattern.
export const ABILITIES = ABILITY_TABLE.rows.flatMap((row) => [row.name, ...(row.also ?? [])]).join("|");
export const SKILLS = [...SKILL_ABILITIES.keys()].join("|");
export const SCHOOLS = "abjuration|conjuration|divination|enchantment|evocation|illusion|necromancy|transmutation";
export const DAMAGE_TYPES =
  "acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant|slashing|thunder";

export const OTHER_UNITS =
  "rounds?|turns?|minutes?|hours?|days?|weeks?|months?|years?|feet|foot|ft|miles?|[csegp]p|gold|charges?|pounds?|lbs?";

export const UNARMOURED = 10;
export const PASSIVE_BASE = 10;
export const PASSIVE_ADVANTAGE = 5;
export const SAVE_DC_BASE = 8;
export const DISPEL_BASE = 10;
export const DISPELLED_OUTRIGHT_UP_TO = 3;

export const SEVERITY_TABLE = new Table(ID, "severity", [
  suggested("overall", 1, {
    help: "which of a trap's save, attack and damage counts: 1 the highest, 2 the next, 3 the lowest",
  }),
]);
