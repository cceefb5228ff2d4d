// Right notes that are easy to misread. Each expected number is worked out from the rules.
import { describe, expect, test } from "vitest";
import { pluralOf } from "../../server/src/notes/fights/plurals";
import { analyse, byName, character, codesOf, fence, figuresOf, partyRowsOf, trap } from "../support/notes";

const [FIFTH, PATHFINDER] = ["5e", "pf2e"].map((system) => ({ config: { system } }));

function firstRow(text, member, options = {}) {
  return byName(partyRowsOf(text, { ...options, others: [member] })[0]?.figures ?? []);
}

describe("fifth edition", () => {
  const ANA = character`name: Ana | perception: +5 | investigation: +0 | saves: dex +5, con +0`;

  test.each(["Sword +8", "Ranged +8", "2d6 + 3, +8"])("“attack: %s” is +8", (attack) =>
    expect(figuresOf(trap`attack: ${attack}`, FIFTH)["attack severity"]).toBe("dangerous"),
  );

  test.each([
    "notice: Investigation DC 12 or Perception DC 18 | save: Dexterity DC 12, then Constitution DC 15",
    "notice: DC 12 Investigation or DC 18 Perception | save: DC 12 Dexterity, then DC 15 Constitution",
  ])("each DC keeps its own skill in %s", (fields) =>
    expect(firstRow(trap`${fields}`, ANA, FIFTH)).toMatchObject({ "spot chance": 45, "save chance": 30 }),
  );

  test("a check of Medicine is not rolled with Perception", () =>
    expect(firstRow(trap`notice: DC 15 Medicine | save: DC 15 Dexterity`, ANA, FIFTH)).toEqual({ "save chance": 55 }));

  test.each(["Thug, 5d8, 11, 0, 25", "Thug,32,11,0,25", "[[Thug, Jim], 32, 11, 0, 25]"])(
    "two of “%s” are worth 50 XP",
    (foe) => expect(figuresOf(`\`\`\`encounter\ncreatures:\n  - 2: ${foe}\n\`\`\``, FIFTH).xp).toBe(50),
  );

  test.each(["Total XP: 1 350", "Worth 1 350 XP"])("“%s” is not accused", (line) =>
    expect(codesOf(`Enemies: 3 ogres\n${line}\n`, FIFTH)).toEqual([]),
  );
});

describe("a statblock that is based on another", () => {
  const heir = (name, parent) => `\`\`\`statblock\nname: ${name}\nextends: ${parent}\n\`\`\`\n\n`;

  test("is read beside another under one heading", () =>
    expect(
      analyse(`## Crypt\n\n${heir("Old Tom", "Ghoul")}${heir("Old Mab", "Ghast")}`, FIFTH).blocks.map(
        ({ name }) => name.text,
      ),
    ).toEqual(["Old Tom", "Old Mab"]));

  test("may keep its parent's name, as another note's does", () =>
    expect(codesOf(heir("Ghoul", "Ghoul"), { ...FIFTH, others: [heir("Ghoul", "Ghoul")] })).toEqual([]));

  test.each([
    ["5e", 99],
    ["5e 2024", 170],
  ])("takes the numbers of the edition %s", (system, hitPoints) => {
    const note = analyse("**Enemies:** 1 Old Mab\n", { config: { system }, others: [heir("Old Mab", "Archmage")] });
    expect(note.of(note.blocks[0]).fight.foes[0].creature.hitPoints).toBe(hitPoints);
  });
});

describe("Pathfinder", () => {
  test("persistent damage is left out, with its bonus", () =>
    expect(
      figuresOf(fence("hazard", "level: 3 | damage: 2d8+4 slashing plus 2d6+2 persistent bleed"))["average damage"],
    ).toBe(13));

  test("Stealth +11 slips past Perception +7 three times in four", () => {
    const member = character`name: Ann | level: 2 | perception: +9 (expert) | skills: stealth +11 (trained)`;
    const creature = "## Hound *Creature 2*\n\n**Perception** +7\n**AC** 18\n**HP** 30\n";
    expect(firstRow(creature, member, PATHFINDER)["sneak chance"]).toBe(75);
  });

  test("a hazard is worth the same by itself and as a foe", () => {
    const hazard = fence("hazard Flue", "level: 3 | complexity: simple | traits: complex, trap | stealth: DC 20");
    const options = { config: { system: "pf2e", "party size": 4, "party level": 3 } };
    expect([
      figuresOf(hazard, options).xp,
      figuresOf("**Enemies:** 1 Flue\n", { ...options, others: [hazard] }).xp,
    ]).toEqual([8, 8]);
  });
});

test("a BASIS character may have the skill Concealment", () =>
  expect(
    firstRow(
      trap`hiding: food cache | hider skill: 60 | roll: 30`,
      "# Party\n\n| Name | INT | Concealment |\n|-|-|-|\n| Oswin | 65 | 40 |\n",
    )["find chance"],
  ).toBe(45));

test("plurals", () =>
  expect("Chief, Thief, Mongoose, Caiman, Box, Ox, Lizardman".split(", ").map(pluralOf).join(", ")).toBe(
    "Chiefs, Thieves, Mongooses, Caimans, Boxes, Oxen, Lizardmen",
  ));
