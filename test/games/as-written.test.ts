import { describe, expect, test } from "vitest";
import { hintsIn } from "../../server/src/authoring/hints";
import { exported } from "../support/disk";
import {
  analyse,
  checkFindings,
  checkFix,
  codesOf,
  fence,
  figuresOf,
  hoverOf,
  md,
  partyRowsOf,
  trap,
} from "../support/notes";

const WRONG = "\n\nIt takes 12 (4d6) fire damage.\n";
const kinds = (text, options = {}) => analyse(text, options).blocks.map(({ noun, name }) => `${noun} ${name?.text}`);

describe("which game", () => {
  test.each([
    "Make a Wisdom ([[Skills#Perception|Perception]]) check.",
    "*Melee Weapon Attack:* +4 to hit.",
    "_Ranged Attack Roll:_ +4.",
    "*Dexterity Saving Throw:* DC 12.",
    "It is a DC 13 Con save.",
    "**Challenge** 2 (450 XP)",
    "**Components:** V, S",
  ])("%j shows fifth edition", (sign) => {
    expect(codesOf(sign + WRONG)).toEqual(["dice-average"]);
    expect(codesOf(sign + WRONG, { config: { system: "none" } })).toEqual([]);
    for (const system of ["none", "cairn", "avatar"])
      expect(codesOf(`---\nsystem: ${system}\n---\n${sign}${WRONG}`)).toEqual([]);
    expect(codesOf(`%% ${sign} %%${WRONG}`)).toEqual([]);
    expect(codesOf(WRONG, { others: [sign] })).toEqual([]);
  });

  test.each([
    "It is DC 15, with advantage.",
    "Passive Perception 12 sees it.",
    "A DC 15 Reflex save.",
    "CR 2 (600 XP)",
  ])("%j shows nothing", (words) => expect(codesOf(words + WRONG)).toEqual([]));

  test.each(["D&D", "dnd5e", "5e 2024"])("%s names it", (system) =>
    expect(codesOf(WRONG, { config: { system } })).toEqual(["dice-average"]),
  );

  test("showing one game silences no other's block, and choosing one silences no stat block", () => {
    const door = trap`dormant: 7 | manifest: 0 | concealment: 4 | damage: 2d6`;
    expect(codesOf(`Wisdom (Perception)\n\n${door}`)).toEqual(["mismatch"]);
    expect(figuresOf("Wisdom (Perception)\n\n# The party\n\n| Name | PE |\n|-|-|\n| Ann | 6 |\n")).toHaveProperty(
      "notice total",
      6,
    );
    const ogre = "**AC** 11\n**HP** 50 (7d10 + 21)\n**Challenge** 2 (500 XP)\n\n# Next";
    expect(codesOf(ogre + WRONG, { config: { system: "avatar" } })).toEqual(["dice-average", "stat-mismatch"]);
  });

  test("labels that were not written for us are never at fault", () => {
    const text =
      "Wisdom (Perception)\n\n### Trap: Chute\n- **Save:** Dexterity, 12 or so\n- **Spell:** Grease\n- **Damage:** 2d6\n";
    expect([kinds(text), codesOf(text)]).toEqual([["trap Chute"], []]);
  });
});

describe("traps", () => {
  const BLADE = md`
    ## Hall

    ***Swinging axe trap.*** A DC 14 Wisdom (Perception) check spots the slot, and a DC 15 Dexterity check with thieves'
    tools jams it. Otherwise, anyone who passes must make a DC 13 Dexterity saving throw or take 11 (2d10) damage.
  `;

  test.each([
    ["a lead-in", BLADE],
    [
      "a subtitle",
      md`
        # Swinging axe trap
        *Mechanical trap*

        The DC to spot the slot is 14. A DC 17 Intelligence (Investigation) check finds it too.

        Disarming it takes a Dexterity check (DC 15). Prying the axe loose takes a DC 20 Strength check.

        It deals 2d10 slashing damage, or 1d10 with a Dexterity saving throw (DC 13).
      `,
    ],
    [
      "parts",
      md`
        ### Swinging axe trap
        **Trigger.** A step on the third stair.

        **Effect.** Dexterity save, DC 13, or 11 (2d10) slashing damage.

        #### Countermeasures
        Perception, DC 14, and thieves' tools, DC 15.

        **Treasure.** A DC 10 Wisdom (Perception) check finds a ring.
      `,
    ],
    [
      "the 2024 layout",
      md`
        ### Swinging axe trap
        *Deadly Trap (Levels 1–4)*

        **Trigger:** A creature passes.

        *Dexterity Saving Throw:* DC 13. *Failure:* 11 (2d10) Slashing damage. *Success:* 5 (1d10) Slashing damage.

        ***Detect and Disarm.*** A DC 14 Wisdom (Perception) check finds it, and a DC 15 Dexterity (Sleight of Hand) check stops it.

        ***At Higher Levels.*** At levels 5–10 it deals 22 (4d10) damage, with a DC 17 Dexterity saving throw.
      `,
    ],
    [
      "labels among sentences",
      "### Trap: Swinging axe trap\n- **Disarm:** DC 15\n- **Effect:** DC 13 Dexterity saving throw or 2d10 damage. DC 14 Perception sees it.\n",
    ],
  ])("are read from %s", (_, text) => {
    expect([kinds(text), codesOf(text)]).toEqual([["trap Swinging axe trap"], []]);
    expect(figuresOf(text)).toMatchObject({
      "notice dc": 14,
      "disarm dc": 15,
      "save dc": 13,
      "average damage": 11,
    });
    expect(figuresOf(text)["save severity"]).toBe(text.includes("(Levels") ? undefined : "dangerous");
  });

  test("an attack and several amounts are read", () => {
    const text =
      "The dart trap attacks with a +8 bonus for 2 (1d4) piercing damage. Its victim makes a DC 11 Constitution saving throw or takes 7 (2d6) poison damage.";
    expect(kinds(text)).toEqual(["trap Dart trap"]);
    expect(figuresOf(text)).toMatchObject({ "attack bonus": 8, "average damage": 9 });
  });

  test("a line may wrap anywhere, in a quote too", () => {
    const words =
      "The pit trap needs a DC 12 Dexterity saving throw against 7 (2d6) piercing damage plus 3 (1d6) cold damage".split(
        " ",
      );
    for (let at = 1; at < words.length; at++) {
      const text = `> The floor of the long hall is sound enough for most of the way. ${words.slice(0, at).join(" ")}\n> ${words.slice(at).join(" ")}.\n`;
      expect(figuresOf(text), text).toMatchObject({ "save dc": 12, "average damage": 10 });
    }
  });

  test("a save is a hazard's where being in a place sets it off, but not in a creature, a spell or an item", () => {
    const burn =
      "A creature that touches the coals must make a DC 12 Dexterity saving throw or take 7 (2d6) fire damage.\n";
    expect(kinds(`## Forge\n\n${burn}`)).toEqual(["hazard Coals, in Forge"]);
    expect(kinds(`## Forge\n\n${burn.replace(" that touches the coals", "")}`)).toEqual([]);
    expect(kinds(`## Imp\n**AC** 13\n**HP** 10 (3d4 + 3)\n**CR** 1\n### Actions\n${burn}`)).toEqual(["creature Imp"]);
    expect(kinds(`## Ember\n*1st-level evocation*\n\n**Casting Time:** 1 action\n### Sparks\n${burn}`)).toEqual([
      "spell Ember",
    ]);
    expect(kinds(`## Rod\n*Wondrous item, rare*\n\n${burn}`)).toEqual([]);
  });

  test.each([
    "A DC 15 Wisdom (Perception) check finds the key. A DC 12 Dexterity check picks its lock.",
    "A DC 15 Wisdom (Perception) check notices the pit fiend by the fire pit.",
    "## Traps\n\nWisdom (Perception)\n\n| Danger | Save DC | Attack |\n|-|-|-|\n| Setback | 10–11 | +3 to +5 |\n| Deadly | 16-20 | +9 to +12 |",
  ])("%j is none", (text) => expect(kinds(text)).toEqual([]));

  test("under a heading for several, each lead-in is one", () =>
    expect(
      kinds(
        "## Traps\n\n**Net.** A DC 10 Wisdom (Perception) check.\n\n**Darts.** A DC 12 Wisdom (Perception) check.\n",
      ),
    ).toEqual(["trap Net", "trap Darts"]));

  test("the party needs no game chosen, and gives its level to a trap that has none", () => {
    const party = (levels) =>
      `# The party\n\n| Name | Level | Perception | Saves |\n|-|-|-|-|\n${levels.map((level) => `| Ann ${"I".repeat(level)} | ${level} | +4 | Dex +2 |\n`).join("")}`;
    const severity = (text, levels) => figuresOf(text, { others: [party(levels)] })["damage severity"];
    expect([severity(BLADE, [3]), severity(BLADE, [5, 6]), severity(BLADE, [4, 6])]).toEqual([
      "dangerous",
      "setback",
      "≈setback",
    ]);
    expect(severity(BLADE.replace("***Sw", "*Simple trap (level 1–4, deadly threat)*\n\n***Sw"), [9])).toBe(
      "dangerous",
    );
    expect(partyRowsOf(BLADE, { others: [party([3])] })[0].verdicts.map(({ text }) => text)).toEqual([
      "passive Perception 14 notices it",
      "55% to spot it",
      "50% to save",
    ]);
  });

  test("a stated severity is shown beside ours, and is no finding", () => {
    const text = "### ‸Axe\n*Simple trap (level 1–4, deadly threat)*\n\n*Dexterity Saving Throw:* DC 13.\n";
    expect(hoverOf(text)).toContain("Severity **≈dangerous** (your text says “deadly”)");
    expect(codesOf(trap`system: 5e | save: DC 13 | severity: deadly`)).toEqual([]);
  });

  test("they are on the run sheet, and creatures and spells are not", () => {
    const page = exported({ "a.md": `${BLADE}\n## Imp\n**AC** 13\n**HP** 10 (3d4 + 3)\n**CR** 1\n` }).html;
    const sheet = page.slice(page.indexOf('id="run-sheet"'));
    expect(sheet).toMatch(/Swinging axe trap[^]*Notice DC <b>14/);
    expect(sheet).not.toContain("Imp");
  });
});

describe("spells", () => {
  const spell = (subtitle, above = "4th") => md`
    ### Hail of Nails
    ${subtitle}

    **Casting Time:** 1 action
    **Components:** V, S

    Each takes 4d6 piercing damage and 1d6 cold damage. It takes 2d6 piercing damage whenever it moves.

    **At Higher Levels.** The damage grows by 1d6 for each slot level above ${above}.
  `;

  test.each(["*4th-level conjuration*", "*4th-level, Conjuration*", "_Level 4 Conjuration (Wizard)_", "**Level:** 4"])(
    "%s gives a dispel DC and damage",
    (subtitle) => {
      const note = analyse(spell(subtitle));
      expect([kinds(spell(subtitle)), note.findings, hintsIn(note, { start: 0, end: 999 })]).toEqual([
        ["spell Hail of Nails"],
        [],
        [],
      ]);
      expect(figuresOf(spell(subtitle))).toEqual({ "dispel dc": 14, "average damage": 17 });
    },
  );

  test("one that grows above another level is flagged", () => {
    checkFindings(md`
      *2nd-level evocation*
      **Casting Time:** 1 action
      It grows for each slot level above 3rd.
                                         ^^^ spell-scaling: This spell is level 2, but it grows for each slot level above 3rd.
    `);
    checkFix(spell("*4th-level conjuration*", "1st"), "Change to “above 4th”", spell("*4th-level conjuration*"));
  });

  test("a trap's link can name one, and a fence of that name wins", () => {
    const linking = trap`spell: Hail of Nails`;
    const others = [spell("*4th-level conjuration*")];
    expect(figuresOf(linking, { others })).toMatchObject({ "average damage": 17 });
    others.push(fence("spell Hail of Nails", "system: 5e | damage: 2d4"));
    expect(figuresOf(linking, { others })).toMatchObject({ "average damage": 5 });
  });
});

test.each([
  ["It deals 3 (1d6), N (2d6), or 10 (3d6).", 7],
  ["It takes 3 (1d6) fire damage, 7 (2d6), or N (3d6) if it is large.", 10],
  ["The door has AC 12 and N (4d8 + 8) hit points.", 26],
  ["Hit:7 (2d6)piercing damage plusN (1d6)fire damage.", 3],
  ["Armor Class15Hit PointsN (4d8 + 4)Speed30 ft.", 22],
])("the average in %j is checked", (text, right) => {
  const config = { system: "5e" };
  expect([right, right + 1].map((number) => codesOf(text.replace("N", number), { config }))).toEqual([
    [],
    ["dice-average"],
  ]);
});

test("a character's hit points, with the first die in full, are no average", () => {
  const codes = (points) =>
    codesOf(`**Class** Rogue\n\n**Hit Points** ${points} (4d8 + 8)`, { config: { system: "5e" } });
  expect([codes(8 + 3 * 5 + 8), codes(30)]).toEqual([[], ["dice-average"]]);
});
