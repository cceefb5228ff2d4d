import { expect, test } from "vitest";
import { checkFindings, checkFix, codesOf, figuresOf, spell, trap } from "../support/notes";

test.each([
  ["3.5", 3.5],
  ["3,5", 3.5],
  ["3 1/2", 3.5],
  ["3½", 3.5],
  ["3 ½", 3.5],
  ["½", 0.5],
  ["1/2", 0.5],
  [".5", 0.5],
  ["three and a half", 3.5],
  ["+4", 4],
  ["70%", 70],
  ["seven", 7],
  ["Twenty-Five", 25],
  ["ﬁve", 5],
  ["Power 8+", 8],
  ["DC 15", 15],
  ["DC\u00A015", 15],
  ["1,000", 1000],
  ["0,125", 0.125],
  ["７", 7],
  ["7.", 7],
  ['"7"', 7],
  ["“7”", 7],
  ["'7'", 7],
  ["`7`", 7],
  ["**7**", 7],
  ["[[7]]", 7],
  ["[[Degrees|7]]", 7],
  ["~~4~~ 7", 7],
  ["7 (hard to defuse)", 7],
  ["7 # was 5", 7],
])("%s is %d", (typed, value) => {
  expect(figuresOf(spell`degree of concealment: ${typed}`).concealment).toBe(value);
});

test.each(["-1", "−1", "–1"])("%s is negative", (typed) =>
  expect(codesOf(spell`concealment: ${typed}`)).toEqual(["out-of-range"]),
);

test.each([
  "7 8",
  "5-7",
  "7 or 8",
  "1e3",
  "7x",
  "2d6",
  "1/0",
  "9".repeat(400),
  "NaN",
  "Infinity",
  "7 (open",
  "constructor",
  "?",
  "",
])("dormant: %s is pointed out", (typed) => {
  expect(codesOf(trap`dormant: ${typed} | manifest: 0`)).toEqual(["unreadable"]);
  expect(figuresOf(trap`dormant: ${typed} | manifest: 0`)).toEqual({
    "notice casting": -1,
    "notice lasting": 0,
    "manifest detection power": 1,
  });
});

test.each([
  ["4½", "3½"],
  ["4 1/2", "3 1/2"],
  ["4,5", "3,5"],
  ['"4".', '"3.5".'],
  ["**4** (roughly)", "**3.5** (roughly)"],
  ["four", "3.5"],
])("a fix turns %s into %s", (before, after) => {
  checkFix(
    trap`dormant: 7 | manifest: 0 | concealment: ${before}`,
    `Set concealment to ${/3[\d½ /.,]*[½25]/.exec(after)}`,
    trap`dormant: 7 | manifest: 0 | concealment: ${after}`,
  );
});

test("a fix writes halves as the rest of the block does, and quarters as decimals", () => {
  checkFix(
    trap`dormant: 6½ | manifest: ½ | concealment: 4`,
    "Set concealment to 3½",
    trap`dormant: 6½ | manifest: ½ | concealment: 3½`,
  );
  checkFix(
    trap`dormant: 6½ | manifest: 0 | concealment: 4`,
    "Set concealment to 3.25",
    trap`dormant: 6½ | manifest: 0 | concealment: 3.25`,
  );
});

test("a fence's body is not YAML, though YAML's habits work", () => {
  const text = spell`
    name: "Ward #3"  # the third
    # a comment: dormant 9
    trigger: Hit: 2d6, range: 3
    Caster_Skill: 14
    effects:
    - ward   # first
    - "damaging"
    notes: |
      range: city
    Sphere-of-Influence : one
  `;
  expect(figuresOf(text)).toEqual({ difficulty: "≈18", backlash: "≈0" });
  checkFindings(text);
});

test.each([
  "dormant 7 | manifest 0",
  "dormant = 7 | manifest - 0",
  "dormant: 7, manifest: 0",
  "dormant: 7; manifest 0",
  "- **Dormant:** 7 | - **Manifest**: 0",
  "dormant:: 7 | manifest:0",
])("in a fence, %s is two fields", (fields) => {
  expect(figuresOf(trap`${fields}`).concealment).toBe(3.5);
});
