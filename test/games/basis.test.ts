import { expect, test } from "vitest";
import { checkFindings, checkFix, codesOf, figuresOf, trap } from "../support/notes";

test("the published check", () => {
  expect(figuresOf(trap`hider skill: 73 | difficulty: 40 | modifiers: −10`)).toEqual({
    "hiding difficulty": 40,
    "effective skill": 23,
  });
});

test("the published contest", () => {
  expect(figuresOf(trap`hiding: 0 | skill: 64% | roll: 42 | searcher int: 48`)).toMatchObject({
    margin: 22,
    mood: "satisfied",
    "search target": 26,
    "find chance": 26,
  });
});

test.each([
  ["food cache", 10],
  ["self", 10],
  ["secret door (new wall)", 20],
  ["secret door in new wall", 20],
  ["aircraft (from overhead)", 30],
  ["adding a secret door to an existing stone wall", 60],
  ["food cache (25)", 25],
  ["a pit under leaves (15)", 15],
])("hiding %s is %i", (what, difficulty) => {
  expect(figuresOf(trap`hiding: ${what}`)).toEqual({ "hiding difficulty": difficulty });
  expect(codesOf(trap`hiding: ${what}`)).toEqual([]);
});

test.each([
  ["proper materials and tools", 20],
  ["proper materials (and tools), rushed", 0],
  ["no materials", -40],
  ["limited time (80%)", -20],
  ["proper materials, limited time (-30)", -10],
  ["bad light -10; a helper (+5)", -5],
  ["none", 0],
])("modifiers %s come to %i", (modifiers, sum) => {
  expect(figuresOf(trap`hiding: 0 | hider skill: 50 | hiding modifiers: ${modifiers}`)["effective skill"]).toBe(
    50 + sum,
  );
});

test.each([
  ["24", "pleased"],
  ["25", "satisfied"],
  ["75", "satisfied"],
  ["76", "not pleased"],
  ["2 critical", "very pleased"],
  ["99 (critical)", "very displeased"],
])("at effective skill 50, a roll of %s leaves the hider %s", (roll, mood) => {
  expect(figuresOf(trap`hiding: 0 | hider skill: 50 | roll: ${roll}`).mood).toBe(mood);
});

test("the searcher's modifiers count, and the chance stays within 0 to 100", () => {
  const search = (fields) => figuresOf(trap`hiding: 0 | hider skill: 50 | searcher int: 60 | ${fields}`);
  expect(search("roll: 40 | search modifiers: object is in shadows, not searching, familiar")).toMatchObject({
    "search target": -5,
    "find chance": 0,
  });
  expect(search("roll: 100")).toMatchObject({ "search target": 110, "find chance": 100 });
});

test("with no roll, the chance is the mean over all rolls, and is checked at the precision typed", () => {
  // Targets run from -15 to 84, so the chances sum to 84 × 85 ÷ 2 = 3570.
  const fields = "hiding: 0 | hider skill: 64 | searcher int: 48";
  expect(figuresOf(trap`${fields}`)).toEqual({ "hiding difficulty": 0, "effective skill": 64, "find chance": 35.7 });
  expect(
    ["36%", "35.7", "35%", "35.8%"].map((chance) => codesOf(trap`${fields} | find chance: ${chance}`).length),
  ).toEqual([0, 0, 1, 1]);
});

test("a stated margin stands in for a roll that is not there, but never for one that is", () => {
  expect(figuresOf(trap`hiding: self | margin: 22 | searcher int: 48`)["search target"]).toBe(26);
  expect(figuresOf(trap`hiding: 0 | hider skill: 64 | roll: 42 | margin: 5 | searcher int: 48`)["search target"]).toBe(
    26,
  );
});

test("nor for an input that can't be read", () => {
  expect(figuresOf(trap`difficulty: lots | hider skill: 64 | roll: 42 | margin: 5 | searcher int: 48`)).toEqual({});
});

test("findings", () => {
  checkFindings(trap`
    hiding: secret door
            ^^^^^^^^^^^ unreadable: “secret door” can't be read as hiding. Did you mean “secret door in new wall” or “secret door in existing wall”?
    hider skill: 50
    hiding modifiers: proper materials, no materials
                                        ^^^^^^^^^^^^ rule-conflict: The hider can't have both proper materials and no materials. Keep one.
    search modifiers: shadows (30)
                               ^^ unreadable: Does 30 help or hinder? Write +30 or -30.
    roll: 101
          ^^^ out-of-range: The roll is 101, but it must be a whole number from 1 to 100.
  `);
  checkFix(trap`hiding: secret door`, "Change to “secret door in new wall”", trap`hiding: secret door in new wall`);
  checkFix(
    trap`hiding: secret door`,
    "Change to “secret door in existing wall”",
    trap`hiding: secret door in existing wall`,
  );
  checkFix(
    trap`hiding: 5 | modifiers: rushed, shadows`,
    "Move “shadows” to “search modifiers”",
    trap`hiding: 5 | modifiers: rushed | search modifiers: shadows`,
  );
  for (const typed of ["not in shadows", "shadows (-30%)", "rain (-10) / dark (-5)"])
    expect(codesOf(trap`hiding: 5 | search modifiers: ${typed}`)).toEqual(["unreadable"]);
});
