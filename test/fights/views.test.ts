import { describe, expect, test } from "vitest";
import { analyseWithLinks } from "../../server/src/analysis/links";
import { readNote } from "../../server/src/analysis/note";
import { completionsAt } from "../../server/src/authoring/completion";
import { hintsIn } from "../../server/src/authoring/hints";
import { linksTo, nameAt } from "../../server/src/authoring/navigation";
import { rename } from "../../server/src/authoring/rename";
import { applyEdits } from "../../server/src/text/span";
import { analyse, cursorIn, hoverOf, md, rewritesOf } from "../support/notes";

const config = { system: "5e 2014", "party size": 4, "party level": 4 };
const HOUND = md`
  ## Mire Hound

  _Medium beast, unaligned_

  **Armor Class** 13

  **Hit Points** 22 (4d8 + 4)

  **Challenge** 2 (450 XP)
`;
const options = { config, others: [HOUND] };
const hints = (text, more = options) =>
  hintsIn(analyse(text, more), { start: 0, end: Infinity }).map(({ text }) => text);

const actionsOf = (marked) => rewritesOf(marked, options);

describe("hints and hover", () => {
  test("a hint gives the verdict, or with no party the levels that it is fair for", () => {
    const fight = "**Enemies:** 3 ghouls, 1 ghast\n";
    expect(hints(fight)).toEqual(["1,050 XP · deadly"]);
    expect(hints(fight, { config: { system: "5e" } })).toEqual(["1,050 XP · fair at level 5"]);
    expect(hints("**Enemies:** 3 ghouls, 1 zorb\n")).toEqual(["at least 600 XP"]);
  });

  test("hover gives the sum, the thresholds and other sizes of party", () => {
    const hover = hoverOf("**Ene‸mies:** 3 ghouls, 1 ghast\n", options);
    expect(hover).toContain("3 × Ghoul 200 + Ghast 450");
    expect(hover).toContain("hard 1,500 · deadly 2,000 · ▶ this 2,100");
    expect(hover).toContain("3 characters deadly · 4 characters deadly · 5 characters hard · 6 characters medium");
  });

  test("hover on a name gives its numbers", () => {
    expect(hoverOf("**Enemies:** 3 gho‸uls\n", options)).toMatch(
      /Ghoul\*\* · CR 1 · SRD 5\.1\s+200 XP · AC 12 · HP 22/,
    );
  });

  test("who sees whom first", () => {
    const wren = "```character Wren\nlevel: 4\nperception: +3\nstealth: +5\n```\n";
    // A goblin has Stealth +6, and a passive Perception of 9.
    expect(hoverOf("**Ene‸mies:** 2 goblins\n", { config, others: [wren] })).toMatch(/Wren.*85%/);
  });

  test("a sentence says what its fight would be, and one action makes it one", () => {
    const sentence = "Two **mire ho‸unds** attack.\n";
    expect(hoverOf(sentence, options)).toContain("would be **900 XP · medium**");
    expect(Object.values(actionsOf(sentence))).toEqual(["Two **mire hounds** attack.\n\n**Enemies:** 2 mire hounds\n"]);
  });
});

describe("tuning", () => {
  test("stated figures follow", () => {
    expect(actionsOf("**Ene‸mies:** 2 ghouls\n**XP:** 400\n**Difficulty:** Easy\n")).toMatchObject({
      "Make it hard: 4 ghouls": "**Enemies:** 4 ghouls\n**XP:** 800\n**Difficulty:** Hard\n",
      "Make it trivial: 1 ghoul": "**Enemies:** 1 ghoul\n**XP:** 200\n**Difficulty:** Trivial\n",
    });
  });

  test.each([
    ["Foes: a gho‸ul\n", "Foes: 4 ghouls\n"],
    ["Foes: Gho‸ul\n", "Foes: 4 Ghouls\n"],
    ["Foes: Gho‸ul x2\n", "Foes: Ghoul x4\n"],
    ["`encounter: Gho‸ul`\n", "`encounter: 4: Ghoul`\n"],
    ["```encounter\ncreatures:\n  - 2: Gho‸ul\n```\n", "```encounter\ncreatures:\n  - 4: Ghoul\n```\n"],
  ])("%j keeps its form", (before, after) => {
    expect(Object.entries(actionsOf(before)).find(([title]) => title.startsWith("Make it hard"))[1]).toBe(after);
  });

  test("a roster for another size of party keeps the verdict", () => {
    expect(actionsOf("**Ene‸mies:** 4 ghouls\n")).toMatchObject({
      "Add a roster for 5 characters: 5 ghouls": "**Enemies:** 4 ghouls\n**5 players:** 5 ghouls\n",
    });
  });
});

describe("names", () => {
  const { text, offset } = cursorIn("**Enemies:** 2 mire ho‸unds\n\n`encounter: 1: Mire Hound`\n");

  test("lead to their creature, and back", () => {
    const note = analyse(text, options);
    const [hound] = nameAt(note, offset).blocks;
    expect(hound.path).toBe("/c/1.md");
    expect(linksTo(hound, note.view, note).map(({ name }) => name.text)).toEqual(["mire hounds", "Mire Hound"]);
  });

  function renamed(fights, newName) {
    const { view } = analyse(fights, options);
    const manuscript = { root: "/c", config: view.config, notes: view.notes, drafts: new Set() };
    const { edits, refusal } = rename(manuscript, "/c/1.md", 5, newName);
    return refusal ?? applyEdits(fights, edits.get("/c/0.md"));
  }

  test("are renamed in their own number", () => {
    expect(renamed(text, "Fen Wolf")).toBe("**Enemies:** 2 fen wolves\n\n`encounter: 1: Fen Wolf`\n");
  });

  test("are not renamed if a fight would lose its foe", () => {
    expect(renamed("**Enemies:** 2 curs (use mire hound stats)\n", "Fen Wolf")).toContain("line 1 of 0.md");
  });

  test.each(["**Enemies:** 2 wolves, 3 mi‸\n", "**Enemies:** ‸\n", "```encounter\ncreatures:\n  - 2: Mi‸\n```\n"])(
    "are completed in %j, the campaign's first",
    (marked) => {
      const { text, offset } = cursorIn(marked);
      const offers = completionsAt(analyse(text, options), offset);
      expect(applyEdits(text, [{ ...offers[0].span, text: offers[0].text }])).toBe(
        marked.replace(/(?:mi)?‸/i, "Mire Hound"),
      );
      expect(offers.map(({ label }) => label)).toContain("Mimic");
    },
  );
});

test("a change to one creature reworks only the fights that name it", () => {
  const note = analyse("**Enemies:** 2 ghouls\n\nLater.\n\n**Enemies:** 2 mire hounds\n", options);
  const worked = () => note.blocks.map((block) => analyseWithLinks(block, note.view));
  const before = worked();
  note.view.put("/c/1.md", readNote("/c/1.md", HOUND.replace("2 (450", "3 (700"), note.view.config));
  const after = worked();
  expect(after[0]).toBe(before[0]);
  expect(after[1].figures[0].value).toBe(1400);
});

test("no action makes a foe's own total false, or writes a linked name in other words", () => {
  expect(actionsOf("**Ene‸mies:** 3 ghouls (600 XP), 1 ghast (450 XP)\n")).toEqual({});
  expect(Object.keys(actionsOf("**Ene‸mies:** 4 [[Beasts#Mire Hound|hounds]]\n")).join()).toMatch(
    /^(?:Make it \w+: \d+ hounds,?)+$/,
  );
});

test("a creature with no rating does not raise the multiplier", () => {
  const rat = "## Barn Rat\n\n**Armor Class** 12\n**Hit Points** 9 (2d8)\n";
  const note = analyse("**Enemies:** 1 ghoul, 6 barn rats\n", { config, others: [rat] });
  expect(note.of(note.blocks[0]).fight.least.figures[0].value).toBe(200);
});
