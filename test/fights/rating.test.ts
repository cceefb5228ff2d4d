import { describe, expect, test } from "vitest";
import { FIGHTS as FIFTH } from "../../server/src/games/fifth-edition/encounters";
import { FIGHTS as PATHFINDER } from "../../server/src/games/pathfinder/encounters";
import { figuresOf, md } from "../support/notes";

const party = (size, level) => ({ levels: Array(size).fill(level), isAssumed: false });
const foes = (count, creature) => [{ count, creature: { name: "", ...creature } }];
const amountsOf = (scale) => scale.thresholds.map(([, amount]) => amount);
const forParty = (system, size, level) => ({ config: { system, "party size": size, "party level": level } });

describe("fifth edition", () => {
  test("3 ghouls and a ghast, for four of level 4", () => {
    expect(figuresOf("**Enemies:** 3 ghouls and a ghast\n", forParty("5e", 4, 4))).toEqual({
      xp: 1050,
      "adjusted xp": 2100,
      "difficulty 2014": "deadly",
      "difficulty 2024": "moderate",
    });
  });

  test.each([
    [4, 1, 0, 200],
    [5, 3, 1, 1125],
    [6, 15, 2, 46800],
  ])("%i of level %i have the book's budget", (size, level, step, budget) => {
    expect(amountsOf(FIFTH.rate([], party(size, level)).scales[1])[step]).toBe(budget);
  });

  test.each(
    `1 50 75 100 25 50 75 100 300
    2 100 150 200 50 100 150 200 600
    3 150 225 400 75 150 225 400 1200
    4 250 375 500 125 250 375 500 1700
    5 500 750 1100 250 500 750 1100 3500
    6 600 1000 1400 300 600 900 1400 4000
    7 750 1300 1700 350 750 1100 1700 5000
    8 1000 1700 2100 450 900 1400 2100 6000
    9 1300 2000 2600 550 1100 1600 2400 7500
    10 1600 2300 3100 600 1200 1900 2800 9000
    11 1900 2900 4100 800 1600 2400 3600 10500
    12 2200 3700 4700 1000 2000 3000 4500 11500
    13 2600 4200 5400 1100 2200 3400 5100 13500
    14 2900 4900 6200 1250 2500 3800 5700 15000
    15 3300 5400 7800 1400 2800 4300 6400 18000
    16 3800 6100 9800 1600 3200 4800 7200 20000
    17 4500 7200 11700 2000 3900 5900 8800 25000
    18 5000 8700 14200 2100 4200 6300 9500 27000
    19 5500 10700 17200 2400 4900 7300 10900 30000
    20 6400 13200 22000 2800 5700 8500 12700 40000`
      .split("\n")
      .map((row) => row.trim().split(" ").map(Number)),
  )("the thresholds of level %i", (level, ...cells) => {
    const [older, newer] = FIFTH.rate([], party(1, level)).scales;
    expect([...amountsOf(newer), ...amountsOf(older), older.day]).toEqual(cells);
  });

  test.each([
    [
      [1, 2],
      [1.5, 2, 2.5, 3, 4, 5],
    ],
    [
      [3, 5],
      [1, 1.5, 2, 2.5, 3, 4],
    ],
    [
      [6, 9],
      [0.5, 1, 1.5, 2, 2.5, 3],
    ],
  ])("the multipliers for %j characters", (sizes, multipliers) => {
    for (const size of sizes)
      for (const counts of [
        [1, 2, 3, 7, 11, 15],
        [1, 2, 6, 10, 14, 40],
      ]) {
        const adjusted = (count) => FIFTH.rate(foes(count, { xp: 100 }), party(size, 1)).scales[0].amount;
        expect(counts.map((count) => adjusted(count) / count / 100)).toEqual(multipliers);
      }
  });

  test.each([
    [99, "trivial", "low"],
    [100, "easy", "low"],
    [200, "medium", "low"],
    [201, "medium", "moderate"],
    [300, "hard", "moderate"],
    [400, "deadly", "high"],
    [401, "deadly", "beyond high"],
  ])("one foe of %i XP, for four of level 1", (xp, ...verdicts) => {
    expect(FIFTH.rate(foes(1, { xp }), party(4, 1)).scales.map(({ verdict }) => verdict)).toEqual(verdicts);
  });

  test("a rating of 0 is 10 XP, unless its stat block says 0", () => {
    expect(figuresOf("**Enemies:** 2 rats\n", { config: { system: "5e" } }).xp).toBe(20);
    const others = ["## Newt\n\n**Armor Class** 11\n\n**Hit Points** 1\n\n**Challenge** 0 (0 XP)\n"];
    expect(figuresOf("**Enemies:** 2 newts\n", { config: { system: "5e" }, others }).xp).toBe(0);
  });

  test("a range of counts gives a range", () => {
    expect(figuresOf("**Enemies:** 1d4 ghouls\n", forParty("5e 2014", 4, 4))).toMatchObject({
      "least xp": 200,
      "most xp": 800,
      "difficulty 2014": "trivial to hard",
    });
  });

  test("a sum that lacks a foe is only a least, and has no verdict", () => {
    expect(figuresOf("**Enemies:** 3 ghouls and a zorblat\n", forParty("5e", 4, 4))).toEqual({ "least xp": 600 });
  });

  test("a verdict for a party of unknown size is an estimate", () => {
    const figures = figuresOf("**Enemies:** 3 ghouls, 1 ghast\n", { config: { system: "5e", "party level": 4 } });
    expect(figures).toMatchObject({ xp: 1050, "difficulty 2014": "≈deadly" });
  });
});

describe("Pathfinder", () => {
  test("two creatures and a simple hazard of level 3, for four of level 3", () => {
    const note = "**Enemies:** 2 reed witches (Creature 3), a pit (simple hazard 3)\n";
    expect(figuresOf(note, forParty("pf2e", 4, 3))).toEqual({ xp: 88, threat: "moderate" });
  });

  test("the XP of each difference in level", () => {
    const xp = [-5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5].map(
      (by) => PATHFINDER.rate(foes(1, { rating: 10 + by }), party(4, 10)).xp,
    );
    expect(xp).toEqual([0, 10, 15, 20, 30, 40, 60, 80, 120, 160, undefined]);
  });

  test.each([
    [3, [30, 40, 60, 90, 120]],
    [4, [40, 60, 80, 120, 160]],
    [5, [50, 80, 100, 150, 200]],
  ])("the budgets for %i", (size, budgets) => {
    expect(amountsOf(PATHFINDER.rate([], party(size, 1)).scales[0])).toEqual(budgets);
  });

  test.each([
    [{ xp: 99 }, "moderate"],
    [{ xp: 100 }, "severe"],
    [{ rating: 6 }, "beyond extreme"],
  ])("%j is %s for four of level 1", (creature, verdict) => {
    expect(PATHFINDER.rate(foes(1, creature), party(4, 1)).scales[0].verdict).toBe(verdict);
  });

  test.each([
    ["elite", 3, 60],
    ["weak", 3, 30],
    ["elite", 0, 30],
    ["weak", 1, 10],
  ])("%s, on a creature of level %i", (word, level, xp) => {
    const others = [
      md`
        ## Mire Hound Creature ${level}

        **Perception** +7

        **AC** 18; **Fort** +9, **Ref** +8, **Will** +5

        **HP** 40
      `,
    ];
    expect(figuresOf(`**Enemies:** 1 ${word} mire hound\n`, { ...forParty("pf2e", 4, 3), others }).xp).toBe(xp);
  });
});
