import { describe, expect, test } from "vitest";
import { book } from "../support/book";
import {
  byName,
  character,
  codesOf,
  fence,
  figuresOf,
  fixesOf,
  hoverOf,
  md,
  partyRowsOf,
  trap,
} from "../support/notes";

const FIFTH = { config: { system: "5e" } };

describe("a severity is given only when all its parts are known", () => {
  const SPIKES = "***Spike trap.*** Make a DC 11 Dexterity saving throw or take 70 (20d6) piercing damage.\n";

  test("with no level it is given for each", () => {
    expect(figuresOf(SPIKES).severity).toBeUndefined();
    expect(figuresOf(SPIKES)["severity by level"]).toBe("≈deadly at levels 1-10, dangerous at 11-16, setback at 17-20");
  });

  test("a deadly save needs no level", () => expect(figuresOf(SPIKES.replace("11", "16")).severity).toBe("≈deadly"));

  test("the GM gets it for the party's level, and readers get no estimate", () => {
    const files = { "a.md": SPIKES, "b.md": character`name: Ann | level: 3 | perception: +4` };
    expect(book(files).words).toContain("Severity ≈deadly");
    expect(book(files, "readers").words).not.toMatch(/Severity|setback|Ann/);
  });

  test.each(["Deadly", "Nuisance"])("a 2024 %s Trap is not rated on the 2014 scale", (word) => {
    const text = `### ‸Axe\n*${word} Trap (Levels 1–4)*\n\n*Dexterity Saving Throw:* DC 11. *Failure:* 5 (1d10) Slashing damage.\n`;
    expect(figuresOf(text.replace("‸", ""))).toEqual({ "average damage": 5, "save dc": 11 });
    expect(hoverOf(text)).toContain(`${word} Trap`);
  });
});

describe("hit points", () => {
  test("may be the dice's maximum, but damage may not", () => {
    expect(codesOf("HP: 70 (7d10)\n\n| Name | HP |\n|-|-|\n| Ox | 26 (3d8 + 2) |\n", FIFTH)).toEqual([]);
    expect(codesOf("It takes 12 (2d6) fire damage.\n", FIFTH)).toEqual(["dice-average"]);
  });

  test("are not held to the average where most of the note's are the maximum", () => {
    expect(codesOf("HP: 70 (7d10)\n\nHP: 16 (2d8)\n\nHP: 30 (4d8)\n", FIFTH)).toEqual([]);
    expect(codesOf("HP: 70 (7d10)\n\nHP: 9 (2d8)\n\nHP: 30 (4d8)\n", FIFTH)).toEqual(["dice-average"]);
  });

  const statblock = (lines, con = 10) =>
    fence("statblock", `name: Ox | ac: 10 | ${lines} | stats: [10, 10, ${con}, 10, 10, 10] | cr: 1`);

  test("of a statblock are checked against dice with no bonus", () => {
    expect(Object.keys(fixesOf(statblock("hp: 90 | hit_dice: 2d8")))).toEqual(["Set the average to 9"]);
    expect(codesOf(statblock("hp: 13 | hit_dice: 2d8", 14))).toEqual([]);
  });

  test.each([
    "skillsaves:\n  - name: Perception\n    desc: +4",
    'skillsaves:\n  - name: "Perception"\n    desc: "+4"',
    "skillsaves+:\n  - perception: 4",
    "monster: Owl",
  ])("a statblock's Perception may be given as %j", (skills) => {
    const text = statblock("hp: 9 | SKILLS | senses: passive Perception 14").replace("SKILLS", skills);
    expect(codesOf(text)).toEqual([]);
    expect(codesOf(text.replace("n 14", "n 13"))).toEqual(skills.startsWith("monster") ? [] : ["stat-mismatch"]);
  });
});

const IMP = md`
  ## Imp
  **AC** 12 **Initiative** +2 (12)
  **HP** 9 (2d8)
  STR 10 (+0) DEX 14 (+2) CON 10 (+0) INT 10 (+0) WIS 14 (+2) CHA 10 (+0)
  **Skills** Perception +4, Stealth +4
  **Senses** passive Perception 14
  **CR** 4 (XP 1,100; PB +2)
  Its spellcasting ability is Wisdom (spell save DC 12, +4 to hit with spell attacks).
`;

describe("a stat block", () => {
  test("may have digits that a PDF has parted", () => {
    const pasted = IMP.replaceAll("14 (", "1 4 (").replace("n 14", "n 1 4").replace("DC 12", "DC 1 2");
    expect(codesOf(`${pasted}\nHit: 1 1 (2d8+2) piercing damage.\n`)).toEqual([]);
    expect(figuresOf(pasted)["dexterity modifier"]).toBe(2);
    expect(codesOf("Hit: 1 3 (2d8+2) piercing damage.\n", FIFTH)).toEqual(["unread"]);
  });

  test("may have disadvantage on its passive Perception", () =>
    expect(codesOf(IMP.replace("n 14", "n 9"))).toEqual([]));

  test("is worth the next rating's XP in its lair", () => {
    const lair = (xp) => IMP.replace("1,100;", `1,100, or ${xp} in lair;`);
    expect(codesOf(lair("1,800"))).toEqual([]);
    expect(fixesOf(lair("9,999"))).toEqual({ "Set XP in its lair to 1,800": lair("1,800") });
  });

  test("has all follow from two changed scores, or names what is left", () => {
    const changed = IMP.replaceAll("14 (", "16 (");
    expect(fixesOf(changed)["Update all that follows from Dexterity and Wisdom, except any attacks"]).toBe(md`
      ## Imp
      **AC** 13 **Initiative** +3 (13)
      **HP** 9 (2d8)
      STR 10 (+0) DEX 16 (+3) CON 10 (+0) INT 10 (+0) WIS 16 (+3) CHA 10 (+0)
      **Skills** Perception +5, Stealth +5
      **Senses** passive Perception 15
      **CR** 4 (XP 1,100; PB +2)
      Its spellcasting ability is Wisdom (spell save DC 13, +5 to hit with spell attacks).
    `);
    const unrated = IMP.replace(/\*\*CR.*\n/, "")
      .replace("DEX 14", "DEX 16")
      .replace("** 12", "** 13 (leather)");
    expect(Object.keys(fixesOf(unrated))[0]).toBe(
      "Update all that follows from Dexterity, except Armor Class, Stealth and any attacks",
    );
  });
});

test("a spell may grow for each spell level above its own", () => {
  const spell = (above) =>
    `## Bolt\n*4th-level evocation*\n\n**Casting Time:** 1 action\n\nIt grows for each spell level above ${above}.\n`;
  expect([codesOf(spell("5th")), codesOf(spell("4th"))]).toEqual([["spell-scaling"], []]);
});

test("a roll table with an open row past its die is for a roll with a bonus", () =>
  expect(
    codesOf("Make a Survival check.\n\n| d20 | Find |\n|-|-|\n| 1-10 | None |\n| 11-20 | Roots |\n| 21+ | Deer |\n"),
  ).toEqual([]));

describe("a Pathfinder hazard", () => {
  const hazard = (line) => fence("hazard Vent", `level: 3 | complexity: simple | ${line}`);

  function rowOf(line, scores) {
    return byName(
      partyRowsOf(hazard(line), {
        others: [character`name: Ann | level: 2 | perception: +9 (trained) | skills: ${scores}`],
      })[0].figures,
    );
  }

  // +7 needs an 11 to reach 18, and +5 a 10 to reach 15.
  test.each([
    ["DC 18 Thievery (expert) or Crafting (trained)", "crafting +7 (trained)", 50],
    ["DC 18 Thievery (expert) or Crafting (trained)", "thievery +7 (trained)", undefined],
    ["DC 18 Arcana, Crafting, or Thievery (expert)", "arcana +7 (trained)", undefined],
    ["DC 18 Thievery to wedge the lid (expert)", "thievery +7 (trained)", undefined],
    ["DC 18 Thievery (E)", "thievery +7 (trained)", undefined],
    ["DC 18 Thievery (E)", "thievery +7 (expert)", 50],
    ["DC 18 Engineering Lore (trained)", "sailing lore +7 (trained)", undefined],
    ["DC 18 Engineering Lore (trained)", "sailing lore +9 (trained), engineering lore +7 (trained)", 50],
    ["DC 18 Engineering Lore", "sailing lore +7 (trained)", undefined],
    ["DC 15 Acrobatics to approach, followed by DC 18 Thievery (master)", "acrobatics +5 (trained)", undefined],
    [
      "Acrobatics DC 15 to approach followed by Thievery DC 18 (trained)",
      "acrobatics +5 (trained), thievery +7 (trained)",
      27.5,
    ],
  ])("is disabled by %s, for %s", (disable, skills, chance) => {
    const row = rowOf(`disable: ${disable}`, skills);
    expect([row["can disable"], row["disable chance"]]).toEqual([chance !== undefined, chance]);
  });

  test("may be found by either of two DCs", () =>
    expect(rowOf("stealth: DC 28 (expert), or DC 18 for the scorch marks", "none")).toMatchObject({
      "gets a check": "passing by",
      "find chance": 60,
    }));

  test("takes the DC that holds while it waits", () =>
    expect(figuresOf(hazard("stealth: DC 0 if open, otherwise DC 21"))["stealth dc"]).toBe(21));

  test("is found by detect magic where it says so", () =>
    expect(figuresOf(hazard("traits: magical | stealth: DC 25 (expert) or detect magic"))["detect magic"]).toBe(true));

  // A simple hazard of level 3 is worth 4, 6, 8 and 12 XP to a party of level 5, 4, 3 and 2.
  test.each([
    [[5, 5, 5, 2], 4],
    [[5, 5, 4, 4], 4],
    [[3, 3, 3, 5], 8],
    [[3, 4, 5], 6],
    [[2, 2, 2, 3], "≈12"],
  ])("has XP for a party of %j", (levels, xp) => {
    const others = levels.map(
      (level, index) => character`name: P${index} | level: ${level} | perception: +9 (trained)`,
    );
    expect(figuresOf(hazard("stealth: DC 20"), { others }).xp).toBe(xp);
  });
});

test("an embed or a link with two headings means the one under the other", () => {
  const crypt = "## Room 1\n### Treasure\nCopper.\n## Room 2\n### Treasure\nGold.\n";
  const { body } = book({ "a.md": "![[Crypt#Room 2#Treasure]]\n\n[[Crypt#Room 2#Treasure]]\n", "Crypt.md": crypt });
  const [own] = body.split('id="note-2"');
  expect(own).toMatch(/Gold[^]*href="#note-2-treasure-1"/);
  expect(own).not.toContain("Copper");
});

test.each([
  [
    "a long table",
    `| a | b | c |\n|-|-|-|\n${"| 1 | 2 | 3 |\n".repeat(50_000)}`,
    /a\.md has more than 600,000 pieces of markup/,
  ],
  ["many blocks", trap`like: A`.repeat(10_001), /a\.md has more than 10,000 spells and traps/],
  ["many lines", "a\n".repeat(200_001), /a\.md has more than 200,000 lines/],
])("the export of %s is refused with its limit", (_, text, refusal) =>
  expect(() => book({ "a.md": text })).toThrow(refusal),
);
