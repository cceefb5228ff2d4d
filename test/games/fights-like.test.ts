import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { completionsAt } from "../../server/src/authoring/completion";
import { USUAL } from "../../server/src/games/fifth-edition/creatures/usual";
import { gradesAt } from "../../server/src/games/pathfinder/creatures/usual";
import { runs } from "../support/arbitrary";
import { analyse, codesOf, figuresOf, hoverOf, md, rewritesIn } from "../support/notes";

const FIFTH = { config: { system: "5e" } };
const BLADE = "***Blade.*** *Melee Weapon Attack:* +9 to hit. *Hit:* 22 (4d8 + 4) slashing damage.";
const THRICE = `***Multiattack.*** She makes three attacks with her blade.\n\n${BLADE}`;
const boss = (challenge, actions = THRICE) =>
  `## The Abbess\n\n**Armor Class** 17\n**Hit Points** 152 (16d10 + 64)\n${challenge && `**Challenge** ${challenge}\n`}\n### Actions\n\n${actions}\n`;
const roundOf = (actions, options = FIFTH) => figuresOf(boss("", actions), options)["damage a round"];

const rewritesAtHead = (text, options = {}) => rewritesIn(text, analyse(text, options).blocks[0].head.start, options);

describe("fifth edition", () => {
  test("AC 17, 152 hit points, +9 and 66 a round are challenge 10, whatever the label", () => {
    for (const label of ["3 (700 XP)", "10 (5,900 XP)", "20 (25,000 XP)", ""])
      expect(figuresOf(boss(label), FIFTH)).toMatchObject({
        "fights like": "≈10",
        defence: "≈10",
        offence: "≈10",
        "damage a round": "≈66",
      });
  });

  test("only one that is three steps and half as much again too strong is marked", () => {
    const codes = ["3", "6", "7", "20"].map((label) => codesOf(boss(label), FIFTH));
    expect(codes).toEqual([["rating-unusual"], ["rating-unusual"], [], []]);
  });

  const BITE = "***Bite.*** *Melee Attack Roll:* +5. *Hit:* 10 (2d6 + 3) Piercing damage plus 7 (2d6) Fire damage.";
  const BREATH = "Each creature in a cone must make a DC 15 Dexterity saving throw, taking 42 (12d6) fire damage.";
  test.each([
    [`**Multiattack.** It makes three attacks: one with its bite and two with its blade.\n\n${BITE}\n\n${BLADE}`, 61],
    [`**Multiattack.** It makes two Bite attacks, or it makes one Blade attack.\n\n${BITE}\n\n${BLADE}`, 34],
    [`**Multiattack.** It makes two melee attacks.\n\n${BITE}\n\n${BLADE}`, 44],
    [`${BLADE}\n\n**Breath (Recharge 5–6).** ${BREATH}`, 43],
    [`${BLADE}\n\n**Breaths (Recharge 6).** It uses one of the following.\n\n**Fire.** ${BREATH}`, 43],
    [`${BLADE}\n\n### Legendary Actions\n\n**Cut (Costs 2 Actions).** It makes a blade attack.`, 44],
    [`${BLADE}\n\n### Legendary Actions\n\n**Cut.** It makes a blade attack.`, 88],
  ])("a round of %j", (actions, damage) => expect(roundOf(actions)).toBe(`≈${damage}`));

  test("the campaign's spells count, and others are named as not counted", () => {
    const casts = `${BLADE}\n\n**Spellcasting.** Spell save DC 17.\n\n1/day each: *ash cloud*, *hold fast*`;
    const spell =
      "### Ash Cloud\n\n*3rd-level evocation*\n\n**Casting Time:** 1 action\n\nEach creature takes 10d6 fire damage.\n";
    expect([roundOf(casts), roundOf(casts, { ...FIFTH, others: [spell] })]).toEqual(["≈22", "≈38"]);
    expect(hoverOf(boss("‸9", casts), FIFTH)).toContain("Not counted: spells that this campaign does not define");
  });

  test("with no action, it gets its defence alone", () => {
    expect(figuresOf(boss("1", "It sulks."), FIFTH)).toEqual({ defence: "≈10", xp: 200 });
    expect(hoverOf(boss("‸1", "It sulks."), FIFTH)).toContain("its defence alone");
  });

  test("with no rating, an action writes the estimate in", () => {
    expect(rewritesAtHead(boss(""), FIFTH)).toEqual({ "Write in challenge 10 (5,900 XP)": boss("10 (5,900 XP)") });
  });

  test("an encounter keeps the stated rating, and says what the estimate would make it", () => {
    const options = { config: { system: "5e 2014", "party level": 4, "party size": 4 }, others: [boss("3")] };
    expect(figuresOf("**Enemies:** The Abbess\n", options).xp).toBe(700);
    expect(hoverOf("**Ene‸mies:** The Abbess\n", options)).toContain("By that estimate, this is ≈5,900 XP, deadly");
  });

  test("a scaled creature has no finding, and our own estimate gives back what was asked for", () => {
    const range = (min, max) => fc.integer({ min, max });
    const numbers = fc.tuple(range(12, 20), range(5, 25), range(4, 12), range(1, 5), range(2, 4), range(0, 3));
    fc.assert(
      fc.property(numbers, ([armour, dice, attack, damage, attacks, band]) => {
        const [label, bonus] = [
          ["2 (450", 2],
          ["5 (1,800", 3],
          ["9 (5,000", 4],
          ["13 (10,000", 5],
        ][band];
        const text = md`
          ## Brute

          **Armor Class** ${armour}
          **Hit Points** ${Math.floor(dice * 7.5)} (${dice}d10 + ${2 * dice})

          | STR | DEX | CON | INT | WIS | CHA |
          |-|-|-|-|-|-|
          | 16 (+3) | 10 (+0) | 14 (+2) | 10 (+0) | 12 (+1) | 10 (+0) |

          **Saving Throws** Con +${2 + bonus}
          **Skills** Perception +${1 + bonus}
          **Senses** passive Perception ${11 + bonus}
          **Challenge** ${label} XP)

          ### Actions

          **Multiattack.** It makes ${attacks} club attacks.

          **Club.** *Melee Weapon Attack:* +${attack} to hit, reach 10 ft. *Hit:* ${Math.floor(damage * 4.5) + 3} (${damage}d8 + 3) bludgeoning damage.
        `;
        const offers = Object.entries(rewritesAtHead(text, FIFTH));
        expect(offers.length).toBeGreaterThan(3);
        const stepOf = (rating) => USUAL.findIndex((row) => row.rating === rating);
        for (const [title, scaled] of offers) {
          const [top, bottom = 1] = title.split(" ").at(-1).split("/");
          const like = Number(figuresOf(scaled, FIFTH)["fights like"].slice(1));
          expect(Math.abs(stepOf(like) - stepOf(top / bottom))).toBeLessThanOrEqual(1);
          expect(codesOf(scaled, FIFTH)).toEqual([]);
          expect(scaled.replace(/[-+ \d,/]+/g, "")).toBe(text.replace(/[-+ \d,/]+/g, ""));
          expect(scaled).toMatch(/\| 16 \(\+3\) \| 10 [^]*reach 10 ft/);
        }
      }),
      runs(25),
    );
  });

  test("the table of usual numbers", () => {
    const column = (key) => USUAL.map((row) => row[key]).join(" ");
    expect(["armour", "hitPoints", "attack", "damage"].map(column)).toEqual([
      "10 11 11 12 12 13 13 14 15 15 15 15 16 17 17 17 18 19 19 19 20 21 21 21 22 23 23 23 24 25 25 25 26 27",
      "3 9 13 22 33 45 65 84 95 112 130 136 145 155 165 175 184 196 210 229 246 266 285 300 325 350 375 400 430 460 490 540 600 666",
      "2 3 3 4 5 5 5 6 7 7 7 7 8 9 9 9 10 11 11 11 12 13 13 13 14 15 15 15 16 17 17 17 18 19",
      "2 3 5 8 12 17 23 28 35 41 47 53 59 65 71 77 83 89 95 101 107 113 119 132 150 168 186 204 222 240 258 276 294 312",
    ]);
  });
});

describe("a statblock that is based on another", () => {
  const heir = (lines, name = "Heir") => `\`\`\`statblock\nname: ${name}\n${lines}\n\`\`\`\n`;
  const options = { ...FIFTH, others: [boss("10")] };
  const KICK = '  - name: Kick\n    desc: "Melee Weapon Attack: +9 to hit. Hit: 70 (20d6) bludgeoning damage."';

  test.each([
    ["extends: The Abbess", "≈66"],
    ["monster: The Abbess\nactions-:\n  - name: Multiattack", "≈22"],
    [`extends:\n  - The Abbess\nactions+:\n${KICK}`, "≈70"],
    [`extends: The Abbess\nactions:\n${KICK.replace("70 (20d6)", "7 (2d6)")}`, "≈7"],
  ])("%j", (lines, damage) => {
    expect(figuresOf(heir(lines), options)).toMatchObject({ defence: "≈10", "damage a round": damage });
  });

  test("is a foe with its parent's rating, or that of one from the books", () => {
    const others = [boss("10"), heir("extends: The Abbess"), heir("monster: Ghoul\nhp: 30", "Old Tom")];
    expect(figuresOf("**Enemies:** 1 heir, Old Tom\n", { ...FIFTH, others }).xp).toBe(6100);
  });

  test("a missing parent and a circle are named", () => {
    const messageOf = (text, others) => analyse(text, { ...FIFTH, others }).findings.map(({ message }) => message);
    expect(messageOf(heir("extends: Nobody"), [])).toEqual([expect.stringContaining("is called “Nobody”")]);
    expect(messageOf(heir("extends: Aunt"), [heir("extends: Heir", "Aunt")])).toEqual([
      "This goes round in a circle: “Aunt” is based on “Heir”.",
    ]);
  });
});

describe("Pathfinder", () => {
  const witch = (level) => md`
    ## Reed Witch *Creature ${level}*

    **Perception** +15; darkvision

    **AC** 22; **Fort** +9, **Ref** +12, **Will** +15

    **HP** 75

    **Melee** *+1 sickle* +15 [+11/+7] (agile), **Damage** 2d8+7 slashing

    **Hex** The target attempts a DC 22 Will save, or is sick for 1d4 rounds.
  `;

  test("each number is rated for its level", () => {
    expect(figuresOf(witch(5))).toEqual({
      "fights like": "≈5",
      "perception rating": "high",
      "ac rating": "high",
      "fortitude rating": "low",
      "reflex rating": "moderate",
      "will rating": "high",
      "hp rating": "moderate",
      "strike rating": "high",
      "damage rating": "high",
    });
  });

  test("one that is off by 3 either way is marked", () => {
    expect([2, 3, 7, 8].map((level) => codesOf(witch(level)).length)).toEqual([1, 0, 0, 1]);
  });

  test("scaling moves its numbers, and nothing else", () => {
    const scaled = rewritesAtHead(witch(5))["Scale it to fight like level 7"];
    expect(scaled).toMatch(
      /Creature 7[^]*\+18;[^]*25;.* \+12,.* \+15,.* \+18[^]*115[^]*\+1 sickle\* \+18 \[\+14\/\+10\].*3d8\+7/,
    );
    expect(scaled).toContain("DC 25 Will save, or is sick for 1d4 rounds");
  });

  test("our own estimate gives back the level of each template, and of each scaling of it, to within one", () => {
    for (let level = -1; level <= 24; level++) {
      const typed = `creature ${level}`;
      const { text } = completionsAt(analyse(typed), typed.length).find(({ label }) => label === `Creature ${level}`);
      for (const [title, note] of [[`${level}`, text], ...Object.entries(rewritesAtHead(text))]) {
        expect(Math.abs(figuresOf(note)["fights like"].slice(1) - title.split(" ").at(-1))).toBeLessThanOrEqual(1);
        expect(codesOf(note)).toEqual([]);
      }
    }
  });

  test("the table of usual numbers", () => {
    const measures = ["perception", "armour", "save", "hitPoints", "attack", "damage", "dc"];
    const rowAt = (level) => measures.flatMap((each) => gradesAt(level, each).map(([, value]) => value)).join(" ");
    expect(Array.from({ length: 26 }, (_, index) => rowAt(index - 1))).toEqual([
      "9 8 5 2 0 18 15 14 12 9 8 5 2 0 9 7.5 5.5 10 8 6 4 4 3 3 2 19 16 13",
      "10 9 6 3 1 19 16 15 13 10 9 6 3 1 18.5 15 12 10 8 6 4 6 5 4 3 19 16 13",
      "11 10 7 4 2 19 16 15 13 11 10 7 4 2 25 20 15 11 9 7 5 8 6 5 4 20 17 14",
      "12 11 8 5 3 21 18 17 15 12 11 8 5 3 38 30 23 13 11 9 7 11 9 8 6 22 18 15",
      "14 12 9 6 4 22 19 18 16 14 12 9 6 4 56 45 34 14 12 10 8 15 12 10 8 23 20 17",
      "15 14 11 8 6 24 21 20 18 15 14 11 8 6 75 60 45 16 14 12 9 18 14 12 9 25 21 18",
      "17 15 12 9 7 25 22 21 19 17 15 12 9 7 94 75 56 17 15 13 11 20 16 13 11 26 22 19",
      "18 17 14 11 8 27 24 23 21 18 17 14 11 8 119 95 71 19 17 15 12 23 18 15 12 27 24 21",
      "20 18 15 12 10 28 25 24 22 20 18 15 12 10 144 115 86 20 18 16 13 25 20 17 13 29 25 22",
      "21 19 16 13 11 30 27 26 24 21 19 16 13 11 169 135 101 22 20 18 15 28 22 18 15 30 26 23",
      "23 21 18 15 12 31 28 27 25 23 21 18 15 12 194 155 116 23 21 19 16 30 24 20 16 32 28 25",
      "24 22 19 16 14 33 30 29 27 24 22 19 16 14 219 175 131 25 23 21 17 33 26 22 17 33 29 26",
      "26 24 21 18 15 34 31 30 28 26 24 21 18 15 244 195 146 27 24 22 19 35 28 23 19 34 30 27",
      "27 25 22 19 16 36 33 32 30 27 25 22 19 16 269 215 161 28 26 24 20 38 30 25 20 36 32 29",
      "29 26 23 20 18 37 34 33 31 29 26 23 20 18 294 235 176 29 27 25 21 40 32 27 21 37 33 30",
      "30 28 25 22 19 39 36 35 33 30 28 25 22 19 319 255 191 31 29 27 23 43 34 28 23 39 34 31",
      "32 29 26 23 20 40 37 36 34 32 29 26 23 20 344 275 206 32 30 28 24 45 36 30 24 40 36 33",
      "33 30 28 25 22 42 39 38 36 33 30 28 25 22 369 295 221 34 32 30 25 48 37 31 25 41 37 34",
      "35 32 29 26 23 43 40 39 37 35 32 29 26 23 394 315 236 35 33 31 27 50 38 32 26 43 38 35",
      "36 33 30 27 24 45 42 41 39 36 33 30 27 24 419 335 251 37 35 33 28 53 40 33 27 44 40 37",
      "38 35 32 29 26 46 43 42 40 38 35 32 29 26 444 355 266 38 36 34 29 55 42 35 28 46 41 38",
      "39 36 33 30 27 48 45 44 42 39 36 33 30 27 469 375 281 40 38 36 31 58 44 37 29 47 42 39",
      "41 38 35 32 28 49 46 45 43 41 38 35 32 28 500 400 300 41 39 37 32 60 46 38 31 48 44 41",
      "43 39 36 33 30 51 48 47 45 43 39 36 33 30 538 430 323 43 41 39 33 63 48 40 32 50 45 42",
      "44 40 37 34 31 52 49 48 46 44 40 37 34 31 575 460 345 44 42 40 35 65 50 42 33 51 46 43",
      "46 42 38 36 32 54 51 50 48 46 42 38 36 32 625 500 375 46 44 42 36 68 52 44 35 52 48 45",
    ]);
  });
});
