import { describe, expect, test } from "vitest";
import { analyse, byName } from "../support/notes";

const blocksOf = (text) => {
  const note = analyse(`---\nsystem: 5e\nparty size: 4\nparty level: 4\n---\n${text}`);
  return note.blocks.map((block) => [block.kind, byName(note.of(block).figures)]);
};

describe("a no-break space, where ⍽ stands, hides no block", () => {
  test.each([
    ["encounter", "**4⍽players:** 3 ghouls"],
    ["encounter", "**Wave⍽1:** 3 ghouls"],
    ["creature", "## Rat\n\n**Armor⍽Class** 20\n**Hit⍽Points** 9 (2d8)"],
    ["spell", "## Spark\n\n*2nd-level⍽evocation*\n\n**Casting⍽Time:** 1 action\n\nIt deals 3d6 fire damage."],
    ["trap", "A pressure⍽plate drops a block. Those below make a DC⍽13 Dexterity saving⍽throw."],
  ])("%s: %s", (kind, text) => {
    const clean = blocksOf(text.replaceAll("⍽", " "));
    expect(clean.map(([each]) => each)).toEqual([kind]);
    expect(blocksOf(text.replaceAll("⍽", "\u00A0"))).toEqual(clean);
  });
});

test.each([
  "A creature that steps on the tile",
  "A [creature](rules/people/of/the/world.md) that carelessly steps on the tile",
  "<b>Anyone</b> who *passes through* the arch",
])("a hazard is found by who sets it off: %s", (opening) => {
  const blocks = blocksOf(`${opening} must make a DC 13 Dexterity saving throw or take 2d6 fire damage.`);
  expect(blocks.map(([kind]) => kind)).toEqual(["trap"]);
});
