import { describe, expect, test } from "vitest";
import { analyse, byName, fence, recalculated } from "../support/notes";

const DOOR = "### Trap: Door\n- Dormant: 7\n- Manifest: 1\n";
const bolt = (range, more) =>
  `### Spell: Bolt\n- Power: 3\n- Finesse: 2\n- Duration: instant\n- Range: ${range}\n${more}\n`;
const loudIn = (text, options = {}) =>
  analyse(text, options)
    .findings.filter(({ severity }) => severity === "error" || severity === "warning")
    .map(({ severity, code }) => `${severity} ${code}`);
const figuresIn = (text, name) => {
  const note = analyse(text);
  return note.things.map((block) => byName(note.of(block).figures)[name]);
};

function expectLeftAlone(text) {
  for (const each of [text, text.replaceAll("\n", "\r\n")])
    expect([loudIn(each), recalculated(each)]).toEqual([[], each]);
}

test("a dash between a label and its number may be a minus", () => {
  // 60 − 20 − 65 = −25
  const hidden = (margin) => `### Trap: Door\n- Hiding: 20\n- Hider skill: 60\n- Roll: 65\n- margin ${margin}\n`;
  expectLeftAlone(hidden("– 25"));
  expect(loudIn(hidden("25"))).toEqual(["error mismatch"]);
});

describe("a label that the writer's own words part from its block", () => {
  test.each([
    `${DOOR}- Lock\n  - Notice: 5\n`,
    `${DOOR}- **Keyhole:**\n  - Notice: 5\n`,
    `${DOOR}- Once it has fired:\n  - Detection power: 2\n`,
    `${DOOR}- Guard: Bob, PE 4, detection power 3\n`,
    `${DOOR}\nMira has a wand, detection power 3.\n`,
    `${DOOR}\nMira (PE 6)\n- Detection power: 4\n`,
    `${DOOR}\n#### The chest beside it\n- Concealment: 2\n- Detection power: 3\n`,
    bolt("touch", "- Resist: Willpower, difficulty 11."),
    bolt("touch", "- **Resisting** – **Difficulty:** 11"),
    bolt("touch", "").replace("\n", "\n\nTo counter it:\n\n- Difficulty: 11\n\nTo cast it:\n\n"),
    bolt("touch", "\nTo dodge it, roll Agility. Difficulty 11."),
    bolt("touch", "\nTo counter it:\n\n- Difficulty: 11"),
    bolt("touch", "- Difficulty: 6\n\nThe scroll lies in the library. Area 4."),
    bolt("touch", "\nTo dodge it:\n\n| Roll | Agility |\n|-|-|\n| Difficulty | 11 |"),
    bolt("touch", "\nTo dodge it:\n\n| Roll | Agility |\n|-|-|\n| Area | 1 m |\n| Difficulty | 11 |"),
    bolt("touch", "\nTo counter it:\n\n- Area: 1 m\n- Difficulty: 11"),
    `${DOOR}\n| Lock | Iron |\n|-|-|\n| Concealment | 2 |\n`,
    bolt("30 m. The target may be unseen.", "- Difficulty: 10"),
    bolt("30 m\n  - it works on the unseen", "- Difficulty: 10"),
    "```trap Door\ndormant: 7\nmanifest: 1\nlock:\n  notice: 5\n```\n",
    "| Trap | Dormant | Notice | Manifest | Notice |\n|-|-|-|-|-|\n| Door | 7 | 25 | 1 | 2 |\n",
  ])("is neither accused nor rewritten in %j", expectLeftAlone);

  test.each([
    `${DOOR}\n> [!tip] Mira's wand\n> Detection power: 4\n`,
    bolt("touch", "\n#### Countering it\n\nDifficulty: 11"),
    bolt("touch", "\n#### Countering it\n\n| | |\n|-|-|\n| Area | 1 m |\n| Difficulty | 11 |"),
    bolt("touch", "\n| Counterspell | Value |\n|-|-|\n| Area | 1 m |\n| Difficulty | 11 |"),
  ])("is only a warning under a lesser title, or in a table of its own: %j", (text) =>
    expect([loudIn(text), recalculated(text)]).toEqual([["warning mismatch"], text]),
  );

  test.each([
    `${DOOR}- Lock\n  - It is iron.\n- Concealment: 3\n`,
    `${DOOR}\nIt is warm.\n\n- Concealment: 3\n`,
    `${DOOR}\n> [!tip] Hint\n> It is warm.\n\nConcealment: 3\n`,
    "### Trap: Door\n- Magic:\n  - Dormant: 7\n  - Manifest: 1\n  - Concealment: 3\n",
    "### Trap: Door\nIt is oak. Dormant 7, manifest 1, concealment 3\n",
  ])("but one with its inputs is mended: %j", (text) => expect(recalculated(text)).toBe(text.replace(" 3\n", " 4\n")));
});

test("a figure that is asked for is filled in wherever it stands", () =>
  expect(recalculated(`${DOOR}\nFigures:\n- Concealment: ?\n`)).toBe(`${DOOR}\nFigures:\n- Concealment: 4\n`));

describe("struck-out text is not read", () => {
  test.each([
    "### Trap: Door\n~~Dormant 5, manifest 0, concealment 2.5~~\nDormant 7, manifest 1, concealment 4\n",
    "### Trap: Door\n~~Dormant: 5\nManifest: 0\nConcealment: 2~~\nDormant: 7\nManifest: 1\n",
    "### Trap: Door\nDormant 7, manifest 1. ~~It was weaker; detection power 6.~~\n",
    "| Trap | Door |\n|-|-|\n| Dormant | 7 |\n| ~~Dormant~~ | ~~5~~ |\n| Manifest | 1 |\n",
    "| Trap | Door |\n|-|-|\n| Dormant | 7 |\n| Manifest | 1 |\n| ~~Concealment~~ | 3 |\n",
    "The lid is dormant 7, manifest 1. <s>Noticing it is <b>difficulty 13</b>.</s>\n",
  ])("%j", (text) => {
    expectLeftAlone(text);
    expect(figuresIn(text, "concealment")).toEqual([4]);
  });
});

test.each([
  "| Trap | Dormant | Manifest |\n|-|-|-|\n| Door | 7 | 1 |\n| Trap | Manifest | Dormant |\n|-|-|-|\n| Chest | 0 | 2 |\n",
  "| Trap | Door |\n|-|-|\n| Dormant | 7 |\n| Manifest | 1 |\n| Trap | Chest |\n| Dormant | 2 |\n| Manifest | 0 |\n",
])("two tables with no gap are two: %j", (text) => {
  expectLeftAlone(text);
  expect(figuresIn(text, "detection power")).toEqual([8, 3]);
});

test.each([
  `${DOOR}- Concealment: 3 <!-- wardwright: none -->\n`,
  `${DOOR}- Detection power: 2<!-- wardwright: manifest detection power -->\n`,
  fence("trap", "dormant: 7 | manifest: 1 | concealment: 3 %% wardwright: none %%"),
  `${DOOR}- Concealment: 3 <!-- wardwright-ignore unread --> <!-- wardwright-ignore mismatch -->\n`,
])("each of the writer's comments has the last word over a label: %j", expectLeftAlone);

describe("numbers in markup", () => {
  test.each([
    [`${DOOR}- Notice casting: &minus;2\n`, `${DOOR}- Notice casting: -1\n`],
    [`${DOOR}- Concealment: 3&frac12;\n`, `${DOOR}- Concealment: 4\n`],
    [`${DOOR}- Concealment: **3** ½\n`, `${DOOR}- Concealment: **4**\n`],
  ])("are mended whole: %j", (before, after) => expect(recalculated(before)).toBe(after));

  test("are read past an entity or a footnote's mark", () => {
    const text = "The lid has concealment&#160;5. Finding it takes Power&thinsp;6[^1].\n";
    expect([figuresIn(text, "detection power"), analyse(text).findings]).toEqual([[6], []]);
  });
});

test.each([
  `${DOOR}- Detection power: 7+1\n`,
  bolt("1.000 m", "- Difficulty: 11"),
  `${DOOR}\nThe hoard is 1.200 + 300 = 1.500 coins.\n`,
  `${DOOR}\nThe hoard is 2(3 + 4) = 14.\n`,
  "The lid has concealment 4 + 1. Finding it takes Power 6.\n",
  "The lid has concealment 5. Finding it takes Power 5+1.\n",
  "The lid has concealment 5 -> 7 while dormant and 2 as it fires. Finding it takes Power 8.\n",
  "| d6 | d6 | Event |\n|-|-|-|\n| 1-3 | 1-3 | a |\n| 1-3 | 4-6 | b |\n| 4-6 | 1-3 | c |\n| 4-6 | 4-6 | d |\n",
])("nothing is wrong with %j", expectLeftAlone);

test.each([" ", "\u00A0"])("each thing in a paragraph has its own name, with %j for a space", (space) => {
  const text = "The old lid is dormant 5, manifest 1. The chest is dormant 2, manifest 0.\n".replaceAll(" ", space);
  expect(analyse(text).things.map(({ name }) => name.text)).toEqual(["The old lid", "The chest"]);
});

test("a modifier that holds only in some case may be left out of the sum", () => {
  // 55 − 10 = 45
  const stash = (label) =>
    `> [!todo] Stash\n> **Skill:** 55\n> **Difficulty:** 10 (food)\n> **Effective skill:** 45\n> **${label}:** -20\n`;
  expectLeftAlone(stash("If rushed"));
  expect(loudIn(stash("Rushed"))).toEqual(["warning mismatch"]);
});

test.each([
  // 40 − 30 − 40 − 20 = −50, and −50 − 46 = −96
  "Concealment 40, hiding a jet, no materials, and limited time. That is -50, I rolled 46, margin -96.\n",
  "Concealment 40, hiding a jet, no materials, and limited time. 40 - 30 - 40 - 20 is -50, I rolled 46, margin -96.\n",
  "Dowsing: detection +3, range local area +20, so 23 so far. Saule asked if it's cheaper and yes, line of sight is +10 so that part would be 13.\n",
])("a subtotal, or an afterthought, makes no right number wrong in %j", expectLeftAlone);

test("a sum that starts below zero has the sign on its number", () =>
  // 20 − 60 = −40, and −40 − 46 = −86
  expect(analyse("```trap\nhiding: 60\nhider skill: 20\nroll: 46\nmargin: 5\n```\n").findings[0].message).toMatch(
    /comes to -86: effective skill -40 − roll 46/,
  ));

test("a label with no colon is not read a second time with its value", () => {
  const text = "**Trap: Gate.** Range line of sight, Size man-sized (5), Duration combat, Effects ward, damaging\n";
  expect(analyse(text).blocks[0].fields.map(({ key }) => key)).toEqual(["range", "size", "duration", "effects"]);
});
