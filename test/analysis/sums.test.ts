import { describe, expect, test } from "vitest";
import { checkFindings, checkFix, codesOf, md, recalculated, trap } from "../support/notes";

const CAMPAIGN = { config: {} };
const HOARD = "The hoard is 3 × 25 + 140 = 225 gp.\n";

describe("a sum that is written out", () => {
  test("is a warning where it is wrong, with a fix that Recalculate leaves alone", () => {
    checkFindings(
      md`
        The hoard is 3 × 25 + 140 = 225 gp.
                                    ^^^ wrong-sum: 3 × 25 + 140 comes to 215, not 225.
      `,
      CAMPAIGN,
    );
    checkFix(HOARD, "Change the result to 215", HOARD.replace("225", "215"), CAMPAIGN);
    checkFix("Pay 900 + 600 = 1,400 gp.", "Change the result to 1,500", "Pay 900 + 600 = 1,500 gp.", CAMPAIGN);
    expect(recalculated(HOARD, CAMPAIGN)).toBe(HOARD);
  });

  test("is checked only under a config, or in a note that shows a game", () => {
    expect(codesOf(HOARD)).toEqual([]);
    expect(codesOf(`---\nsystem: 5e\n---\n${HOARD}`)).toEqual(["wrong-sum"]);
    expect(codesOf(`${trap`dormant: 5 | manifest: 1`}\n# Loot\n\n${HOARD}`)).toEqual(["wrong-sum"]);
  });

  test.each([
    "75 - 43 - 25 = 17",
    "3 × 8 = 12",
    "3 × 8 = 5 days",
    "3 × 8 = 0 days",
    "(20 - 10) x 2 + 10 = +40",
    "**4 \\* 50** = **250** XP",
    "| ale | 3 + 4 = 8 |\n|-|-|",
  ])("%j is wrong", (text) => expect(codesOf(text, CAMPAIGN)).toEqual(["wrong-sum"]));

  test.each([
    "3 × 25 + 140 = 215 gp",
    "25 / 4 = 6, or 25 / 4 = 7, or 25 / 4 = 6.3",
    "7 + 1 / 2 = 4",
    "`2 + 2 = 5`",
    "```js\n2 + 2 = 5\n```",
    "2d6 + 3 + 2 = 12",
    "1-2 = 3 wolves, and 3 - 6 = 1 bear",
    "4/12/2021 = 3 sessions",
    "16/14 = 3",
    "| 14 (2 + 3) | 12 (+1) |\n|-|-|",
    "PE 6 + Truth 4 + 4 = 14",
    "level + 2 + 3 = 9",
    "3 × 50 = 15 gp",
    "3 × 8 = 1 day",
    "2 × 7 = 2 weeks",
    "3 × 24 = 3 days",
    "3 × 50 = 3 lb",
    "2 × 3 = 42 days",
    "12 / 20 = 60%",
    "5 + 3 = 8 + 2 = 10",
    "2 + 3 = 4 + level",
    "1 200 + 300 = 1 500",
  ])("%j is left alone", (text) => expect(codesOf(text, CAMPAIGN)).toEqual([]));

  test("is not reported twice where its result is a wrong figure", () =>
    expect(codesOf(trap`dormant: 7 | manifest: 1 | concealment: (7 + 1) / 2 = 5`)).toEqual(["mismatch"]));
});
