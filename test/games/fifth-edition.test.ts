import { describe, expect, test } from "vitest";
import {
  analyse,
  character,
  checkFindings,
  checkFix,
  codesOf,
  fence,
  figuresOf,
  hoverOf,
  md,
  spell,
  trap,
} from "../support/notes";

const FIFTH = { config: { system: "5e" } };

describe("blocks", () => {
  test.each([
    [5, "setback"],
    [11, "setback"],
    [12, "dangerous"],
    [15, "dangerous"],
    [16, "deadly"],
    [25, "deadly"],
  ])("save DC %i is %s", (dc, severity) => {
    expect(figuresOf(trap`save: DC ${dc} Dexterity`, FIFTH)).toEqual({
      "save dc": dc,
      "save severity": severity,
      severity: `≈${severity}`,
    });
  });

  test.each([
    ["+2", "setback"],
    ["+5", "setback"],
    ["+6 to hit", "dangerous"],
    ["8", "dangerous"],
    ["+9 (one target)", "deadly"],
    ["+14", "deadly"],
  ])("attack %s is %s", (bonus, severity) => {
    expect(figuresOf(trap`attack: ${bonus}`, FIFTH)["attack severity"]).toBe(severity);
  });

  test.each([
    [4, 1, 2, 4],
    [5, 2, 4, 10],
    [16, 4, 10, 18],
    [17, 10, 18, 24],
  ])("damage at level %i", (level, ...d10s) => {
    const severity = (dice) => figuresOf(trap`level: ${level} | damage: ${dice}`, FIFTH)["damage severity"];
    expect(d10s.map((count) => severity(`${count}d10`))).toEqual(["setback", "dangerous", "deadly"]);
    expect(d10s.map((count) => severity(`${count}d10 - 1`))).toEqual(["setback", "setback", "dangerous"]);
  });

  test.each([
    ["22 (4d10) fire plus 7 (2d6) poison", 29],
    ["5 (1d4 + 3)", 5],
    ["1 (1d4 - 1)", 1],
    ["1d4 − 3", 1],
    ["2d6 fire plus 5 cold", 12],
    ["10", 10],
    ["22 (4d10) fire, or 11 (2d10) on a save", 22],
    ["1d6 per 10 feet", "≈3"],
    ["1d10 fire (2d10 at 5th level)", 5],
    ["fire (2d6)", 7],
    ["2d6 poison and poisoned for 1d4 hours", 7],
  ])("damage %s averages %s", (damage, average) => {
    expect(figuresOf(trap`damage: ${damage}`, FIFTH)["average damage"]).toBe(average);
    expect(codesOf(trap`damage: ${damage}`, FIFTH)).toEqual([]);
  });

  test("each average is checked on its own, once", () => {
    checkFindings(
      trap`
        damage: 22 (4d10) fire plus 8 (2d6) poison
                                    ^ dice-average: The average is given as 8, but 2d6 averages 7.
      `,
      FIFTH,
    );
    expect(codesOf(trap`system: 5e | damage: 8 (2d6)`)).toEqual(["dice-average"]);
    expect(codesOf(trap`damage: 8 (2d6) fire | ignore: dice-average`, FIFTH)).toEqual([]);
  });

  test("what can't be summed is pointed out", () => {
    expect(codesOf(trap`damage: 5 (1d10) x 3`, FIFTH)).toEqual(["unreadable"]);
    expect(codesOf(spell`ability modifier: 16`, FIFTH)).toEqual(["out-of-range"]);
    expect(codesOf(spell`level: 3 | dispel dc: 13`, FIFTH)).toEqual(["unused-field"]);
    expect(codesOf(spell`proficiency: 2 | ability modifier: 16 (+3) | save: DC 13 Dex | attack: +9`, FIFTH)).toEqual([
      "mismatch",
    ]);
  });

  test("a trap as adventures already write it has no findings", () => {
    const text =
      "## Spike Trap\n**Level:** Any\n**Notice:** Scorch marks\n**Disarm:** Jam the plate, as in area 3 above\n**Attack:** none\n**Save:** DC 10 Dex, then DC 18 Con\n**Damage:** 2d10 piercing\n";
    expect(codesOf(text, FIFTH)).toEqual([]);
    expect(figuresOf(text, FIFTH)).toMatchObject({ "average damage": 11, "save severity": "deadly" });
  });

  test("a trap takes its highest severity", () => {
    expect(figuresOf(trap`level: 3rd | save: Dex 10 | attack: +6 | damage: 4d10`, FIFTH).severity).toBe("≈deadly");
  });

  test("a spell's save DC, attack and dispel DC", () => {
    expect(figuresOf(spell`level: 5 | proficiency: +3 | ability modifier: +4`, FIFTH)).toEqual({
      "save dc": 15,
      "spell attack": 7,
      "dispel dc": 15,
    });
    expect(figuresOf(spell`level: 3`, FIFTH)).toEqual({});
    expect(hoverOf(`‸${spell`level: cantrip`}`, FIFTH)).toContain("outright");
    checkFix(
      spell`proficiency: 2 | ability modifier: 3 | spell attack: +6`,
      "Set spell attack to +5",
      spell`proficiency: 2 | ability modifier: 3 | spell attack: +5`,
      FIFTH,
    );
  });

  test("its blocks are no other game's, and it is off without system", () => {
    expect(figuresOf(trap`damage: 2d6 | concealment: 4`, FIFTH)).toEqual({ "average damage": 7, severity: "≈setback" });
    expect(figuresOf(trap`save: DC 13 | damage: 8 (2d6)`)).toEqual({});
    expect(figuresOf(trap`system: age of magic | concealment: 4`, FIFTH).concealment).toBe(4);
  });

  test("its dice are not checked inside another game's block", () => {
    const other = trap`system: avatar | effects: damaging | trigger: it deals 12 (4d6) fire damage`;
    expect(codesOf(other, FIFTH)).toEqual([]);
    expect(codesOf(other.replace("avatar", "5e").replace("effects", "notes"), FIFTH)).toEqual(["dice-average"]);
  });

  test("a link does not take a spell's level for the party's", () => {
    const others = [fence("spell Blast", "level: 3 | damage: 8d6")];
    expect(figuresOf(trap`spell: Blast`, { ...FIFTH, others })).toEqual({
      "average damage": 28,
      "severity by level": "≈deadly at levels 1-4, dangerous at 5-10, setback at 11-20",
    });
  });
});

describe("averages in prose", () => {
  test.each([
    "Hit: 5 (1d6 + 3) piercing damage",
    "<strong>Hit Points</strong> 142 (20d8 + 60)",
    "takes 21 (`4d10`) fire damage",
    "regains 7(1d4+4) hit points",
    "*Hit:* **12** (4d6) bludgeoning, piercing, or slashing damage",
    "- **Hit Points** 1,020 (100d20 − 10)",
    "HP: 9\u00A0(2d8\u00A0+\u00A02)",
    "its hit point maximum is reduced by 11 (3d6).",
    "> it takes 12\n> (4d6) fire\n> damage",
    "| Name | HP |\n|---|---|\n| Rat | 3 (1d6 + 1) |",
    "<table><tr><th>Hit Points</th>\n<td>9&nbsp;(2d8&nbsp;+&nbsp;2)</td></tr></table>",
    "Hit: 5 (1d6 + 2) slashing damage, or 7 (1d8 + 2) slashing damage with two hands",
    "Hit: 5 (1d6 + 2) or 7 (1d8 + 2) slashing damage",
    "deals an extra 8 (2d6) damage",
    "takes 9 (1d6 +\n3) piercing damage",
    "Hit: 5 (1d6 + 2) slashing damage, or 9 (1d8 + 2) with two hands.",
    "**Hit Points** 15 (2d8+2; bloodied 7)",
    "#### Hit Points\n\n15 (2d8+2)",
    "*Hit:* `dice:1d6+3|noform|avg|text(9)` (`1d6 + 3`) piercing damage",
    '```statblock\n"hp": !!int "15"\n"hit_dice": "2d8 + 2"\n```',
    '```statblock\n"desc": "*Hit:* 9\\\n  \\ (1d6\\\n  \\ + 3) piercing damage."\n```',
    "<div>\n\n    <p>Hit: 9 (1d6 + 3) piercing damage</p>",
    "7 (1d6 + 1d4 + 2) acid damage",
    "takes 12 ([[/r 4d6]]) cold damage",
    '```statblock\nactions:\n  - desc: "Hit: 5 (1d6 + 3) piercing damage."\n```',
    "```statblock\nhp: 26\nhit_dice: 4d8 + 4\n```",
    "```ad-danger\nIt takes 12 (4d6) fire damage.\n```",
  ])("%j is wrong, but only under 5e", (text) => {
    expect(codesOf(`${text}\n`, FIFTH)).toEqual(["dice-average"]);
    expect(codesOf(`${text}\n`)).toEqual([]);
    expect(codesOf(`---\nsystem: pf2e\n---\n${text}\n`, FIFTH)).toEqual([]);
  });

  test.each([
    "Hit: 6 (1d6 + 3) piercing damage",
    "The damage grows at levels 5 (2d10), 11 (3d10) and 17 (4d10) damage.",
    "The fire damage recharges on a 5 or 6 (1d6).",
    "Longsword +5 (1d8 + 3) slashing damage",
    "Range 20/60 (1d6) piercing damage",
    "a save of DC 15 (2d6) fire damage",
    "Claws x2 (1d6) slashing damage",
    "a fall into area 12 (2d6 bludgeoning damage)",
    "Dex 15 (4d6 fire damage)",
    "Longsword 1d8 + 3 (1d10 + 3) slashing damage",
    "takes up to 12 (2d6) damage",
    "**Hit Points** 36 (3d8+12) (max)",
    "summons 3 (1d4) fire elementals",
    "finds 3 (1d4) healing potions",
    "It takes 3 (2d4) rounds to deal damage.",
    "There are 4 (2d6) goblins, which deal damage.",
    "```js\n// takes 12 (4d6) fire damage\n```",
    "    takes 12 (4d6) fire damage",
    "<!-- takes 12 (4d6) fire damage -->",
    "Old: <!-- takes 12 (4d6) fire damage --> none.",
    "```statblock\nhp: 135\nhit_dice: 18d10\n```",
  ])("%j is quiet", (text) => expect(codesOf(`${text}\n`, FIFTH)).toEqual([]));

  test("the fix changes the number alone", () => {
    checkFix(
      "It takes **12** (`4d6`) piercing damage.\n",
      "Set the average to 14",
      "It takes **14** (`4d6`) piercing damage.\n",
      FIFTH,
    );
    expect(analyse("Hit: 5 (1d6 + 3) piercing damage", FIFTH).findings[0].message).toBe(
      "The average is given as 5, but 1d6 + 3 averages 6 (6.5, rounded down).",
    );
  });
});

describe("hover in prose", () => {
  const party = { ...FIFTH, others: [character`name: Ilse | perception: +5 | saves: dex +2, int -1`] };

  test("dice show their least, mean, most and spread", () => {
    // 2d4 has 1, 2, 3, 4, 3, 2 and 1 ways in 16.
    expect(hoverOf("Roll `2d‸4 + 1` now.", FIFTH)).toBe(
      "**2d4 + 1** · least 3, mean 6, most 9\n\n```text\n3 ▃▅▆█▆▅▃ 9\n```",
    );
    expect(hoverOf("99999d9‸9999", FIFTH)).toBe("**99999d99999** · least 99999, mean 4999950000, most 9999800001");
  });

  test("a check shows each character's chance", () => {
    expect(hoverOf("a DC ‸15 Wisdom ([Perception](rules.md#Perception)) check", party)).toContain(
      "| Ilse | +5 | 55% | 79.75% |",
    );
    expect(hoverOf("a DC 13 Dexterity ‸saving throw", party)).toContain("| Ilse | +2 | 50% | 75% |");
    expect(hoverOf("with ‸passive Perception 16", party)).toContain("| Ilse | 15 | misses | notices |");
  });

  test("with no party it shows a table by bonus, where 1 and 20 are not special", () => {
    expect(hoverOf("a DC ‸21 Strength check", FIFTH)).toContain("| Chance | 0% | 0% | 10% | 20% | 30% | 40% | 50% |");
    expect(hoverOf("a DC ‸5 Strength check", FIFTH)).toContain("| Chance | 75% | 80% | 90% | 100% |");
  });

  test("there is none without system, in code, or on other words", () => {
    expect(hoverOf("Roll 2d‸4.")).toBeUndefined();
    expect(
      hoverOf(
        md`
          '''js
          roll("2d‸4")
          '''
        `,
        FIFTH,
      ),
    ).toBeUndefined();
    expect(hoverOf("Ro‸ll 2d4.", FIFTH)).toBeUndefined();
  });
});
