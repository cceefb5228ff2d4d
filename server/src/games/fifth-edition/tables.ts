import { published, Table } from "../../model/table";

// System Reference Document 5.1, Wizards of the Coast, CC BY 4.0. Every value here is published.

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

// As alternatives for a pattern.
export const ABILITIES = ABILITY_TABLE.rows.flatMap((row) => [row.name, ...(row.also ?? [])]).join("|");
export const SKILLS = `Acrobatics, Animal Handling, Arcana, Athletics, Deception, History, Insight, Intimidation,
  Investigation, Medicine, Nature, Perception, Performance, Persuasion, Religion, Sleight of Hand, Stealth,
  Survival`.replace(/,\s+/g, "|");
export const DAMAGE_TYPES =
  "acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant|slashing|thunder";

export const OTHER_UNITS =
  "rounds?|turns?|minutes?|hours?|days?|weeks?|months?|years?|feet|foot|ft|miles?|[csegp]p|gold|charges?|pounds?|lbs?";

export const PASSIVE_BASE = 10;
export const PASSIVE_ADVANTAGE = 5;
export const SAVE_DC_BASE = 8;
export const DISPEL_BASE = 10;
export const DISPELLED_OUTRIGHT_UP_TO = 3;
