import { describe, expect, test } from "vitest";
import { analyse, checkFindings, checkFix, codesOf, figuresOf, recalculated, spell, trap } from "../support/notes";

const DEGREES = "dormant: 7 | manifest: 0";

describe("stated figures", () => {
  test("a blank one is filled in", () => {
    for (const blank of [" ?", "", " ", " # later"]) {
      checkFix(
        trap`${DEGREES} | detection power:${blank} | reset: never`,
        "Fill in 8",
        trap`${DEGREES} | detection power: 8${blank.includes("#") ? blank : ""} | reset: never`,
      );
    }
    checkFix(
      "Dormant: 7\nManifest: 0\n**Concealment:**\n",
      "Fill in 3.5",
      "Dormant: 7\nManifest: 0\n**Concealment:** 3.5\n",
    );
  });

  test("a sentence is right if it gives the number", () => {
    expect(codesOf(trap`${DEGREES} | to notice: PE + magic vs 25, or Power 8+ detection`)).toEqual([]);
    expect(codesOf(trap`${DEGREES} | to notice: PE + magic vs 20`)).toEqual(["mismatch"]);
    expect(codesOf(trap`${DEGREES} | concealment: (7 + 0) / 2 = 4`)).toEqual(["mismatch"]);
  });

  test("a word is checked too", () => {
    checkFix(
      trap`hiding: 0 | hider skill: 90 | roll: 5 | mood: Satisfied`,
      "Set mood to pleased",
      trap`hiding: 0 | hider skill: 90 | roll: 5 | mood: Pleased`,
    );
  });

  test("against an estimate, a difference is only information", () => {
    expect(analyse(spell`effects: lock | difficulty: 9`).findings).toMatchObject([
      { code: "estimate-mismatch", severity: "info", message: expect.stringContaining("≈4") },
    ]);
  });
});

describe("labels", () => {
  test("a misspelt one is one finding, and the figures wait for it", () => {
    checkFindings(trap`
      dormnat: 7
      ^^^^^^^ misspelled-field: No rule reads “dormnat”, so its value is not in the sums. Did you mean “dormant”?
      manifest: 0
      concealment: 4
      role: guard
    `);
    expect(figuresOf(spell`power: 2 | rnage: long`)).toEqual({});
    checkFix(trap`Dormnat: 7`, "Change to “dormant”", trap`Dormant: 7`);
  });

  test.each(["casting range: 10 m", "duraton 3", "final difficulty: 4", "fineses: 2"])("%s is pointed out", (field) => {
    expect(codesOf(spell`power: 2 | ${field}`)).toEqual(["misspelled-field"]);
  });

  test.each(["disarm difficulty: 15", "range: touch | echo range: 30 m", "rage: blind"])(
    "%s is description",
    (field) => {
      expect(codesOf(spell`power: 2 | ${field}`)).toEqual([]);
    },
  );

  test.each(["tower: 3", "__proto__: 1", "constructor: 2"])("%s is unread, and no misspelling", (field) => {
    expect(codesOf(spell`power: 2 | ${field}`)).toEqual(["unread"]);
  });

  test("of an input given twice, the last counts", () => {
    const text = trap`dormant: 2 | manifest: 0 | dormant concealment: 7`;
    expect(figuresOf(text).concealment).toBe(3.5);
    checkFix(text, "Remove this one", trap`manifest: 0 | dormant concealment: 7`);
  });
});

test("findings can be silenced in a block, and graded in the config", () => {
  expect(codesOf(spell`effects: ward, damaging (12) | size: wee | ignore: rating-mismatch`)).toEqual(["unreadable"]);
  expect(codesOf(spell`power: 1 | ignore: mismach`)).toEqual(["unreadable"]);
  expect(codesOf(trap`dormant: 3`, { config: { findings: { "missing-field": "off" } } })).toEqual([]);
  expect(analyse(trap`dormant: 3`, { config: { findings: { "missing-field": "error" } } }).findings[0].severity).toBe(
    "error",
  );
});

describe("Recalculate", () => {
  test("mends wrong and blank figures", () => {
    expect(recalculated(trap`${DEGREES} | concealment: 4 | detected by: Power 7+ | notice: ?`)).toBe(
      trap`${DEGREES} | concealment: 3.5 | detected by: Power 8+ | notice: 25`,
    );
  });

  test.each([
    ["an estimate", spell`effects: lock | difficulty: ?`],
    ["a block with another warning", trap`${DEGREES} | concealment: 4 | skil: Fire`],
    [
      "a difficulty that could be either game's",
      trap`effects: damaging | range: melee | duration: combat | hiding: self | difficulty: 10`,
    ],
  ])("leaves %s", (_, text) => {
    expect(analyse(text).findings.length).toBeGreaterThan(0);
    expect(recalculated(text)).toBe(text);
  });
});

describe("limits", () => {
  const WRONG = trap`${DEGREES} | concealment: 4`;

  test("a note past the limit is refused, and one of 5 MB is not", () => {
    expect(codesOf(WRONG + "word ".repeat(1_700_000))).toEqual(["too-large"]);
    expect(codesOf("A line of prose.\n\n".repeat(300_000) + WRONG)).toEqual(["mismatch"]);
  });

  test("a long line costs its own block the sums that may need it", () => {
    const text = spell`power: 2 | range: ${"9".repeat(10_001)}` + WRONG;
    expect(codesOf(text)).toEqual(["too-large", "mismatch"]);
    expect(figuresOf(text)).toEqual({});
    expect(codesOf(`![map](data:image/png;base64,${"A".repeat(20_000)})\n\n${WRONG}`)).toEqual(["mismatch"]);
  });

  test("so does a block of too many lines, and a note of too many blocks keeps its first", () => {
    expect(codesOf(spell`power: 2 | ${"notes: more | ".repeat(1500)}range: long` + WRONG)).toEqual([
      "too-large",
      "mismatch",
    ]);
    expect(codesOf(WRONG + "```trap\n```\n".repeat(100_000))).toEqual(["mismatch", "too-large"]);
  });

  test("deep nesting costs only its own lines", () =>
    expect(codesOf(`${"- > ".repeat(200)}x\n\n${WRONG}`)).toEqual(["too-large", "mismatch"]));

  test("findings stop at 1,000, but Recalculate does not", () => {
    const codes = codesOf(WRONG.repeat(2500));
    expect([codes.length, codes.at(-1)]).toEqual([1001, "too-large"]);
    expect(recalculated(WRONG.repeat(2500))).not.toContain("concealment: 4");
  });
});
