// A value may hold several numbers, of which only some are its field's.

import { describe, expect, test } from "vitest";
import { analyse, checkFix, codesOf, fence, figuresOf, recalculated, spell, trap, underlined } from "../support/notes";

const FIFTH = { config: { system: "5e" } };
const hazard = (body) => fence("hazard Vent", `level: 3 | ${body}`);
const titled = (lines) => `## Vent Hazard 3\n**Stealth** DC 20\n${lines}\n`;
const severitiesOf = (text, options = {}) => analyse(text, options).findings.map(({ severity }) => severity);

describe.each([
  ["fifth edition", (damage) => trap`system: 5e | damage: ${damage}`],
  ["Pathfinder", (damage) => hazard(`damage: ${damage}`)],
])("damage in %s", (_, blockOf) => {
  test.each([
    ["2d10 piercing; 4d10 on a critical hit", 11],
    ["2d10 piercing; on a critical hit, 4d10", 11],
    ["11 (2d10) fire on a failed save, 5 (1d10) fire on a success", 11],
    ["2d10 fire, then 2d10 fire at the start of each turn", 11],
    ["2d10 fire, or 1d10 fire plus 1d6 acid", 11],
    ["2d6 (fire) plus 1d6 (acid)", 7 + 3],
    ["2d6 fire or cold plus 1d6 acid", 7 + 3],
    ["2D6 FIRE, COLD, OR ACID PLUS 1D6 POISON", 7 + 3],
    ["2d6 fire, 1d6 acid", 7 + 3],
    ["2d6 fire 1d6 acid", 7 + 3],
    ["fire (2d6) and acid (1d6)", 7 + 3],
    ["2d6 fire (4d6 on a critical hit) plus 1d6 acid", 7 + 3],
    ["2d6 from the fall plus 1d6 from the spikes", 7 + 3],
    ["2d6 piercing on a hit, plus an extra 1d6 poison on a failed save", 7 + 3],
    ["2d6 fire plus 1d6 acid, or half on a success", 7 + 3],
    ["2d6 fire plus 1d6 acid (half on a success)", 7 + 3],
    ["1d6 fire plus (1d4 + 1) × 2 acid", 3 + 7],
    ["10 plus 2d6 fire", 10 + 7],
    ["10 (bludgeoning)", 10],
    ["20 feet of falling (10 bludgeoning)", 10],
  ])("“%s” is %i", (damage, average) => {
    expect([figuresOf(blockOf(damage))["average damage"], codesOf(blockOf(damage))]).toEqual([average, []]);
  });

  test.each([
    "1d6 per 10 feet, 10d6 in all",
    "5 (1d10) on a success, 11 (2d10) on a failure",
    "2d10 piercing, 4d10 on a failed save",
    "2d10 piercing plus 2d10 on a critical hit",
    "2d10 piercing plus 2d10 (if it is wet)",
    "2d6 fire, then 2d6 cold",
  ])("“%s” has no total, and is no fault", (damage) => {
    expect(figuresOf(blockOf(damage))).not.toHaveProperty("average damage");
    expect(severitiesOf(blockOf(damage))).toEqual(["info"]);
  });

  test("several hits have no total", () =>
    expect(figuresOf(blockOf("3 darts, 1d4 each"))).not.toHaveProperty("average damage"));
});

test("in prose too, damage for each 10 feet is an estimate", () => {
  const pit = (words) =>
    `A DC 12 Perception check finds the pit trap. Anyone who falls takes 3 (1d6) bludgeoning ${words}.`;
  expect(figuresOf(pit("damage for every 10 feet"), FIFTH)["average damage"]).toBe("≈3");
  expect(figuresOf(pit("damage"), FIFTH)["average damage"]).toBe(3);
});

test("a severity is rewritten only from damage that is sure", () => {
  const said = (damage, word) => trap`level: 3 | damage: ${damage} | damage severity: ${word}`;
  const [critical, fall] = ["2d10 piercing; 4d10 on a critical hit", "1d6 per 10 feet, 10d6 in all"];
  for (const word of ["dangerous", "deadly"]) {
    expect(recalculated(said(critical, word), FIFTH)).toBe(said(critical, "dangerous"));
    for (const damage of [fall, "1d6 bludgeoning per 10 feet"])
      expect(recalculated(said(damage, word), FIFTH)).toBe(said(damage, word));
  }
});

describe("a hazard's fields", () => {
  test.each([
    ["save: 15-foot cone, DC 20 basic Reflex", "save dc", 20],
    ["save: DC 5 flat check, then Reflex DC 20", "save dc", 20],
    ["save: within 10 feet, DC 20", "save dc", 20],
    ["save: 30 feet, Will 20", "save dc", 20],
    ["save: 20 basic Reflex", "save dc", 20],
    ["save: 20", "save dc", 20],
    ["attack: +1 spear +14", "attack bonus", 14],
    ["attack: 2 spears +14", "attack bonus", 14],
    ["attack: 2d6 + 3, sword +14/+9", "attack bonus", 14],
    ["attack: 14 to hit", "attack bonus", 14],
    ["attack: +3 to hit", "attack bonus", 3],
    ["disable: 2 successful Thievery checks, DC 22", "disable dc", 22],
    ["disable: 2 Thievery or Crafting checks at DC 22", "disable dc", 22],
    ["disable: 22 Thievery or DC 24 Athletics", "disable dc", 22],
    ["disable: 22", "disable dc", 22],
    ["disable: DC 22 Thievery, or a DC 5 flat check if it is wet", "disable dc", 22],
    ["disable: Thievery DC 22; a failure needs a Reflex save (DC 15)", "disable dc", 22],
    ["disable: Thievery DC 22 will jam it", "disable dc", 22],
    ["damage: 2d6 fire plus 1d6 + 2 persistent fire plus 1d6 acid", "average damage", 7 + 3],
  ])("“%s” has a %s of %i", (line, name, value) =>
    expect([figuresOf(hazard(line))[name], codesOf(hazard(line))]).toEqual([value, []]),
  );

  test.each(["2d6 (fire) plus 1d6 (acid)", "2d6 fire or cold plus 1d6 acid"])("a book's Strike may deal %s", (damage) =>
    expect(figuresOf(titled(`**Melee** +1 spear +14, **Damage** ${damage}`))).toMatchObject({
      "attack bonus": 14,
      "average damage": 7 + 3,
    }),
  );

  test("a save beside the way to disable it is not one more way", () => {
    const disable = "**Disable** DC 22 Thievery (trained) to jam it. Anyone touching it attempts a DC 17 Reflex save.";
    expect(figuresOf(titled(disable))["disable dc"]).toBe(22);
  });

  test.each(["damage: 2d6 persistent fire", "damage: none", "attack: none", "save: none", "stealth: n/a", "hp: none"])(
    "“%s” gives no figure and no finding",
    (line) => expect([Object.keys(figuresOf(hazard(line))), codesOf(hazard(line))]).toEqual([[], []]),
  );

  test.each(["save: 15-foot cone", "attack: 2 spears", "damage: lots"])("“%s” lacks its number", (line) =>
    expect(codesOf(hazard(line))).toEqual(["unreadable"]),
  );

  test.each(["hp", "Hit Points", "Pipe hit points"])("a threshold is checked under “%s”", (label) => {
    expect(underlined(titled(`**${label}** 42 (BT 20)`))).toEqual(["stat-mismatch 20"]);
    expect(figuresOf(titled(`**${label}** 1,042 (bt 521)`))["broken threshold"]).toBe(521);
  });
});

describe("a spell's save and attack", () => {
  const cast = (line) => spell`system: 5e | proficiency: +2 | ability modifier: +3 | ${line}`;

  test.each([
    "attack: ranged (120 ft)",
    "attack: 3 rays",
    "attack: ranged, 1d10 + 3 fire",
    "save: Dexterity (1/2 damage)",
    "save: Wisdom, again after 1 minute",
    "attack: 3 rays, +5 to hit",
    "save: 20 ft cone, DC 13 Dexterity",
  ])("“%s” is no fault", (line) => expect(codesOf(cast(line))).toEqual([]));

  test.each(["attack: +6", "attack: ranged (+6)", "save: Dexterity 14", "save: DC 14 Dexterity (1/2 damage)"])(
    "“%s” is one",
    (line) => expect(codesOf(cast(line))).toHaveLength(1),
  );
});

describe("a bonus outside the bracket", () => {
  const hit = (average) => `*Hit:* ${average} (2d6) + 3 bludgeoning damage.\n`;
  const ogre = (points, constitution) =>
    `## Ogre\n**Armor Class** 12\n**Hit Points** ${points}\n\nSTR 10 (+0) DEX 10 (+0) CON ${constitution}\n`;

  test.each([7, 10])("may be in an average of %i, or not", (average) => {
    expect(codesOf(hit(average), FIFTH)).toEqual([]);
    const field = trap`damage: ${average} (2d6) + 3 bludgeoning`;
    expect([codesOf(field, FIFTH), figuresOf(field, FIFTH)["average damage"]]).toEqual([[], 10]);
    const pit = `### Pit trap\nMake a DC 13 Dexterity saving throw or take ${average} (2d6) + 3 bludgeoning damage.\n`;
    expect(figuresOf(pit, FIFTH)["average damage"]).toBe(10);
  });

  test("is mended to the nearer reading, and is never another roll's average", () => {
    checkFix(hit(11), "Set the average to 10", hit(10), FIFTH);
    checkFix(hit(6), "Set the average to 7", hit(7), FIFTH);
    expect(underlined("It takes 10 (2d6) + 3 (1d6) fire damage.\n", FIFTH)).toEqual(["dice-average 10"]);
  });

  test.each([
    ["58 (9d8) + 18", "14 (+2)"],
    ["40 (9d8) + 18", "14 (+2)"],
    ["40 (9d8) + 18", "10 (+0)"],
    ["90 (9d8) + 18", "14 (+2)"],
  ])("hit points of %s are right with a Constitution of %s", (points, constitution) =>
    expect(codesOf(ogre(points, constitution), FIFTH)).toEqual([]),
  );

  test("follows the Constitution where the hit points have it", () =>
    checkFix(
      ogre("58 (9d8) + 18", "16 (+3)"),
      "Set the hit dice bonus to +27",
      ogre("67 (9d8) + 27", "16 (+3)"),
      FIFTH,
    ));
});

describe("a creature", () => {
  const lord = (points, actions) =>
    `## Lord\n\n**Armor Class** 20\n**Hit Points** ${points}\n\n### Actions\n\n${actions}\n`;
  const BITE = "**Bite.** Melee Weapon Attack: +4 to hit, reach 5 ft.\none target. Hit: 7 (2d6)\npiercing damage.";

  test("may have a comma in its hit points", () =>
    expect(figuresOf(lord("1,050 (100d20)", BITE), FIFTH)).toEqual(figuresOf(lord("1050 (100d20)", BITE), FIFTH)));

  const BREATH = "**Hot Breath (Recharge 5-6).** Each creature makes a DC 18 save or takes 14 (4d6) fire damage.";
  const ACTIONS = `**Multiattack.** It makes two bite attacks.\n\n${BITE}\n\n${BREATH}`;
  test.each([
    ["as the books have them", ACTIONS],
    ["in lower case", ACTIONS.toLowerCase()],
    ["in capitals", ACTIONS.replace(/\n(?=[a-z])/g, " ").toUpperCase()],
  ])("has its actions read %s", (_, actions) => {
    // The breath catches two, and then it bites twice in each of two rounds.
    expect(figuresOf(lord("9 (2d8)", actions), FIFTH)["damage a round"]).toBe("≈19");
  });

  // Each averages 16, which is high at level 5.
  test.each([
    "2D8+7 slashing",
    "2d8+7 slashing plus 2d6 + 2 persistent bleed",
    "2d8+7 (2d8+7) slashing plus 2d6 (2d6) persistent bleed",
    "2d8+7 slashing plus 2d6 (2d6) [[rules/conditions.md#Persistent%20Damage|persistent bleed]]",
    "`dice: 2d8` 2d8 slashing + `dice: 2d6` 2d6 fire",
    "(2d8+7) 2d8 + 7 slashing plus `dice: 2d6` 2d6 persistent bleed",
    "2d8 slashing or piercing plus 2d6 fire",
  ])("whose Strike deals %s has high damage at level 5", (damage) => {
    const witch = `### Witch *Creature 5*\n**AC** 22\n**HP** 75\n**Melee** claw +15, **Damage** ${damage}\n`;
    expect(figuresOf(witch)["damage rating"]).toBe("high");
  });
});
