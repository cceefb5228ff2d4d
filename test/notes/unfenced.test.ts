import { describe, expect, test } from "vitest";
import { analyse, checkFindings, checkFix, codesOf, fence, figuresOf, md } from "../support/notes";

const blocksOf = (text, options) => analyse(text, options).things.map(({ kind, name }) => `${kind} ${name?.text}`);

describe.each(
  Object.entries({
    bullets: "### Trap: Door\n- **Dormant:** 7\n- **Manifest**: 0\n- __Concealment__ 4\n",
    "plain lines": "## Door (trap)\n\nIt is warm.\n\nDormant: 7  \nManifest: 0  \nConcealment: 4\n",
    "a callout": "> [!trap]- Door\n>Dormant: 7\n>Manifest: 0\n>Concealment: 4\n",
    "a callout under a title": "### Trap: Door\n\n> [!info]\n> Dormant: 7\n> Manifest: 0\n> Concealment: 4\n",
    "two columns": "| Trap | Door |\n|---|---|\n| Dormant | 7 |\n| **Manifest:** | 0 |\n| Concealment | 4 |\n",
    "a headless table": "# Door\n\n| Dormant | 7 |\n|---|---|\n| Manifest | 0 |\n| Concealment | 4 |\n",
    "a row": "| # | Trap | Dormant | Manifest | Concealment |\n|-|-|-|-|-|\n| 1 | **Door** | 7 | 0 | 4 |\n",
    "one line": "**Door.** Dormant 7, manifest 0; concealment 4. It is warm to the touch.\n",
    "bold labels on a line":
      "> **Trap — Door.** *Magical.* Oak.\n> **Dormant:** 7 **Manifest:** 0. **Concealment:** 4.\n",
    "a lead-in": "**Door** (magical trap)\nConcealment 7 dormant / 0 manifest (average 4).\n",
    "a labelled title": "Trap: Door\nDormant: 7\nManifest: 0\nConcealment: 4\n",
    "nested bullets": "- **Trap: Door**\n  - Concealment: 4\n    - Dormant: 7\n    - Manifest: 0\n",
    "a plain name": "## Traps\n- Door: dormant 7, manifest 0, concealment 4\n",
    tasks: "## Door\n- [ ] Dormant: 7\n- [x] Manifest: 0\n- [ ] Concealment: 4\n",
    "a lesser heading": "### Trap: Door\nDormant: 7\nManifest: 0\n#### Hiding it\nConcealment: 4\n",
    "an aside": "### Trap: Door\nDormant: 7\n> [!gm] Secret\n> Manifest: 0\n\nConcealment: 4\n",
    "a short sentence after": "**Trap: Door.** Dormant 7 + manifest 0 = concealment 4. It hums.\n",
    "a sentence in brackets": "- **Door** (dormant 7, manifest 0, concealment 4)\n",
  }),
)("%s", (_, text) => {
  test("is a trap with the same figures, finding and fixes", () => {
    expect(blocksOf(text)).toEqual(["trap Door"]);
    expect(figuresOf(text)).toMatchObject({ concealment: 3.5, "notice dormant": 25, "detection power": 8 });
    checkFix(text, "Set concealment to 3.5", text.replace("4", "3.5"));
    checkFix(text, "Keep 4: set dormant to 8", text.replace("7", "8"));
  });
});

describe("where one block ends", () => {
  test("each one-line form is a block, and so is each row", () => {
    const line = "Power 2, Finesse 4, Range touch, Duration 1 hour = Difficulty 10\n";
    expect(codesOf(`## Spells\n\n${line}${line}\n- ${line}`)).toEqual([]);
    expect(blocksOf(`## Spells\n\n${line}${line}\n- ${line}`)).toHaveLength(3);
    expect(
      blocksOf("| Trap | Dormant | Manifest |\n|-|-|-|\n| A | 1 | 2 |\n| B | lots | 2 |\n| C | — | — |\n"),
    ).toEqual(["trap A", "trap B"]);
  });

  test("a title, or a repeat after a gap, starts another", () => {
    const fields = "Dormant: 7\nManifest: 0\n";
    expect(blocksOf(`## Hall\n\n**Left door**\n${fields}\n**Right door**\n${fields}\n${fields}`)).toEqual([
      "trap Left door",
      "trap Right door",
      "trap Hall",
    ]);
    expect(codesOf(`${fields}Dormant: 5\n`)).toEqual(["unread"]);
    expect(codesOf(`## Trap: Door\n${fields}Dormant: 5\n`)).toEqual(["duplicate-field"]);
  });

  test("prose and bold remarks inside a titled block don't end it", () => {
    checkFindings(md`
      ### Trap: Door

      **Dormant:** 7

      **Reset.** After an hour.

      > Power 3 wands do nothing here.

      **Manifest:** 0

      **Concealment:** 4
                       ^ mismatch: Concealment is 4, but dormant 7 and manifest 0 average 3.5.
    `);
  });

  test("Spell: is a title, or under a trap its link", () => {
    expect(blocksOf("**Spell:** Hush\nConcealment: 3\nManifest: 3\n")).toEqual(["spell Hush"]);
    const others = [fence("spell Hush", "power: 2")];
    expect(
      figuresOf("### Trap: Door\n- **Spell:** [[Hush]]\n- **Dormant:** 3\n- **Manifest:** 1\n", { others }).difficulty,
    ).toBe("≈4");
  });
});

describe("no term is dropped in silence", () => {
  const LANCE = "### Spell: Lance\nPower 3, Finesse 2, Range 1, Duration 0";

  test.each([
    ["\nConcealment: subtle", "unreadable"],
    ["\nConcaelment 3", "misspelled-field"],
    [", Concaelment 3", "unread"],
  ])("%j gives %s, and no mismatch", (more, code) =>
    expect(codesOf(`${LANCE}${more}\nDifficulty: 9\n`)).toEqual([code]),
  );

  test("but a sentence that opens like a field is left alone", () => {
    expect(
      codesOf(
        "### Trap: Door\nDormant: 7\nManifest: 0\nPower 8 is needed to detect it.\nConcealment 5 would be safer.\n",
      ),
    ).toEqual([]);
  });

  test("a value may wrap, or stand under its label", () => {
    const ball = "### Spell: Ball\n- Effects: damaging\n- Range: melee\n- Duration: combat\n";
    expect(
      figuresOf(`${ball}- Extra: a bonus (+15),\n  flames (+5)\n- Effect: A ball of fire leaps out.\n`).difficulty,
    ).toBe(40);
    expect(codesOf("Dormant: 7\nManifest: 0\n**Concealment:**\n4\n")).toEqual(["mismatch"]);
  });

  test("a name on a line of its own starts another block", () => {
    expect(
      codesOf("## Traps\nDoor\nDormant: 7\nManifest: 0\n\nChest\nConcealment: 4\nDormant: 5\nManifest: 2\n"),
    ).toEqual(["mismatch"]);
  });
});

describe("evidence", () => {
  test.each([
    "## Spell: Alarm\nEffect: Ward\n",
    "## Mira\nPower: 3\nFinesse: 2\n",
    "### Trap: Pit\nConcealment: DC 15\n",
    "### Trap: Pit\nConcealment: 30\nDisarm: 15\n",
    "> [!trap]\n> Power: 80%\n",
    "| Spell | Effect | Range | Duration |\n|-|-|-|-|\n| Bolt | 2d6 damage | 30 ft | Instant |\n| Push | Damage, and it falls prone | Touch | Instant |\n",
    "Dormant: yes\nManifest: package.json\n",
    "Hiding: behind the curtain\nRoll: 12\n",
    "The seed lies dormant 7 years, and will manifest 3 times.\n",
    "## Spell: Alarm\nLevel: 1\nEffect: Ward\nRange: 30 feet\nDuration: 8 hours\n",
    "Sense: darkvision 60 ft.\n",
    "## The party\n\n| Name | Class | STR | INT | Skills |\n|-|-|-|-|-|\n| Bo | Bard | 9 | 14 | Stealth +5 |\n",
  ])("%j is none of ours", (text) => {
    expect(blocksOf(text)).toEqual([]);
    expect(codesOf(text)).toEqual([]);
  });

  test.each([
    ["Concealment: 3\nManifest: 2\n", "spell"],
    ["Power: 3\nFinesse: 2\nRange: touch\nSkill: Fire\n", "spell"],
    ["Effects: ward, lock\nRange: melee\nDuration: days\nTrigger: a knock\n", "trap"],
    ["Effect: Teleportation, cart sized\nRange: Country\nDuration: Instant\n", "spell"],
    ["Sense: melee to city\n", "spell"],
    ["Concealment skill: 40\nDifficulty: 10\n", "trap"],
    ["## Flying Anvil (spell)\nDegree of concealment: 5\n", "spell"],
    ["## Item: Ring\nDormant: 5\n", "trap"],
  ])("%j is a %s", (text, kind) => expect(blocksOf(text).map((block) => block.split(" ")[0])).toEqual([kind]));

  test("under a chosen game, a title and one field will do", () => {
    expect(blocksOf("## Spell: Alarm\nEffect: Ward\n", { config: { system: "avatar" } })).toEqual(["spell Alarm"]);
    expect(blocksOf("### Pit trap\n**Save:** DC 13 Dexterity\n", { config: { system: "5e" } })).toEqual([
      "trap Pit trap",
    ]);
    expect(blocksOf("### Ogre\n**Save:** DC 13 Dexterity\n", { config: { system: "5e" } })).toEqual([]);
  });
});

test("a new field is written in the block's own form", () => {
  const add = (before, after) => checkFix(before, "Add manifest: 0", after);
  add("### Trap: A\n- **Dormant:** 7\n\nText.\n", "### Trap: A\n- **Dormant:** 7\n- **Manifest:** 0\n\nText.\n");
  add("### Trap: A\n1. Dormant: 7\n   - by a mason\n", "### Trap: A\n1. Dormant: 7\n   - by a mason\n2. Manifest: 0\n");
  add("### Trap: A\nSkill: Air<br>Dormant: 7\n", "### Trap: A\nSkill: Air<br>Dormant: 7, Manifest: 0\n");
  add("**Trap: A.** Dormant 7.\n", "**Trap: A.** Dormant 7, Manifest 0.\n");
  add("| Trap | A |\n|-|-|\n| Dormant | 7 |\n", "| Trap | A |\n|-|-|\n| Dormant | 7 |\n| Manifest | 0 |\n");
  add(
    "| Trap | Dormant |\n|-|-|\n| A | 7 |\n| B | |\n",
    "| Trap | Dormant | Manifest |\n|-|-| --- |\n| A | 7 | 0 |\n| B | |  |\n",
  );
  add(
    "| Trap | Dormant | Manifest |\n|-|-|-|\n| A | 7 | |\n",
    "| Trap | Dormant | Manifest |\n|-|-|-|\n| A | 7 | 0 |\n",
  );
});
