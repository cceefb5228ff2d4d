import type { Game, TemplateFields } from "../../model/game";
import { formatSigned } from "../../notes/numbers";
import { CHARACTER_LEVEL, HERO, PERCEPTION, SAVE_SCORES, SKILL_SCORES } from "./characters";
import { CREATURE } from "./creatures/calculation";
import { EVERY_LEVEL, type Measure, usualAt as usualFor } from "./creatures/usual";
import { FIGHTS } from "./encounters";
import { ATTACK, COMPLEXITY, DAMAGE, DISABLE, LEVEL, SAVE, STEALTH, TRAITS } from "./fields";
import { HAZARD } from "./hazard";
import { CLUES, LAYOUTS } from "./layouts";
import { RANK } from "./phrases";
import { type Guidelines, guidelinesAt, ID } from "./tables";

/** Dice and a bonus that average this, or 5 if it is less. */
function diceFor(average: number): string {
  const count = 2 * Math.floor(average / 22);
  const [dice, mean] = count > 0 ? [`${count}d10`, 5.5 * count] : average >= 7 ? ["2d6", 7] : ["2d4", 5];
  return average > mean ? `${dice}+${average - mean}` : dice;
}

/** A simple hazard with the high DCs of its level. */
function usualAt(level: number): TemplateFields {
  const { check, save, attack, damage } = guidelinesAt(level) as Guidelines;
  return [
    [LEVEL, String(level)],
    [COMPLEXITY, "simple"],
    [TRAITS, "mechanical, trap"],
    [STEALTH, `DC ${check[1][1]} (trained)`],
    [DISABLE, `Thievery DC ${check[1][1]} (trained)`],
    ["trigger", "Someone steps on it"],
    [SAVE, `DC ${save[1][1]} basic Reflex`],
    [ATTACK, formatSigned(attack.simple)],
    [DAMAGE, diceFor(damage.simple)],
  ];
}

/** As Fantasy Statblocks would have it, with the usual numbers of its level. */
function creatureAt(level: number): TemplateFields {
  const usual = (measure: Measure): number => Math.round(usualFor(level, measure));
  const save = formatSigned(usual("save"));
  return [
    ["level", `Creature ${level}`],
    ["modifier", String(usual("perception"))],
    ["ac", String(usual("armour"))],
    ["saves", `Fort ${save}, Ref ${save}, Will ${save}`],
    ["hp", String(usual("hitPoints"))],
    ["melee", `jaws ${formatSigned(usual("attack"))}, Damage ${diceFor(usual("damage"))} piercing`],
  ];
}

export const PATHFINDER: Game = {
  id: ID,
  title: "Pathfinder",
  also: ["Pathfinder 2e", "Pathfinder 2", "pathfinder2e", "pf2", "pf 2e", "Pathfinder second edition"],
  blurb: "second edition (pf2e): its hazards, creatures and fights",
  needsTitle: true,
  nouns: [{ word: "hazard", kind: "trap", isFenceOnly: true }],
  plainValue: new RegExp(String.raw`\b(?:${RANK})\b|\b(?:fort|fortitude|ref|reflex|will|thievery) [+-]?\d`, "i"),
  capitals: ["dc", "hp", "xp"],
  clues: CLUES,
  layouts: LAYOUTS,
  fights: FIGHTS,
  calculations: [HAZARD, HERO, CREATURE],
  tables: [],
  templates: [
    {
      title: "hazard",
      noun: "hazard",
      fields: usualAt(1),
      byLevel: new Map(EVERY_LEVEL.map((level) => [level, usualAt(level)])),
    },
    {
      title: "creature",
      noun: "statblock",
      isNamedInside: true,
      fields: creatureAt(1),
      byLevel: new Map(EVERY_LEVEL.map((level) => [level, creatureAt(level)])),
    },
    {
      title: "character",
      noun: "character",
      fields: [
        [CHARACTER_LEVEL, "1"],
        [PERCEPTION, "+5 (trained)"],
        [SKILL_SCORES, "thievery +7 (trained)"],
        [SAVE_SCORES, "fort +5, ref +7, will +5"],
      ],
    },
  ],
};
