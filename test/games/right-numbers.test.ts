// A number that may be right is never an error, and never rewritten. A plain slip beside each still is.

import { describe, expect, test } from "vitest";
import { checkFindings, codesOf, fence, figuresOf, recalculated, spell, trap } from "../support/notes";

function expectSpared(text: string, codes: string[]): void {
  expect(codesOf(text)).toEqual(codes);
  expect(recalculated(text)).toBe(text);
}

describe("Age of Magic", () => {
  const BASE = "power: 2 | finesse: 2";
  const ON_SELF = `${BASE} | range: self | duration: instant`;

  test.each([
    ["range: 30 m (target unseen) | duration: instant", 4, 1],
    ["range: self | duration: 1 hour (autonomous after casting)", 3, 3],
    ["range: self | duration: 3 (autonomous after casting)", 3, 3],
    ["range: self | duration: instant | area: 15 m (as a radius)", 4, 1],
  ])("a rule word among a remark's own makes an estimate: %s", (fields, rating, more) => {
    expect(figuresOf(spell`${BASE} | ${fields}`).difficulty).toBe(`≈${4 + rating}`);
    expectSpared(spell`${BASE} | ${fields} | difficulty: ${4 + rating + more}`, ["estimate-mismatch"]);
  });

  test.each([
    ["range: 30 m (target unseen, 5) | duration: instant", 5],
    ["range: 30 m, unseen (an unseen target) | duration: instant", 5],
    ["range: 5 (medium unseen) | duration: instant", 5],
    ["range: 30 m (across the yard) | duration: instant", 4],
    ["range: self | duration: instant | area: 15 m (a sphere of fire)", 4],
  ])("a remark that leaves no doubt makes none: %s", (fields, rating) => {
    expect(figuresOf(spell`${BASE} | ${fields}`).difficulty).toBe(4 + rating);
    expect(codesOf(spell`${BASE} | ${fields}`)).toEqual([]);
  });

  test.each(["0", "none"])("investment %s leaves a spell uninvested", (investment) => {
    const attack = `${BASE} | nature: attack | range: short | concealment: 5 | investment: ${investment}`;
    expectSpared(spell`${attack} | notice: 4`, []);
    expectSpared(spell`${ON_SELF} | concealment: 2.5 | investment: ${investment}`, []);
    expect(figuresOf(trap`${attack}`)["notice dormant"]).toBe(16);
  });

  test("the least investment is still one", () =>
    expect(figuresOf(spell`${ON_SELF} | concealment: 5 | investment: 1 minute, once`)["notice dormant"]).toBe(16));

  test("a whole number after an investment is its average, where that is right", () => {
    expectSpared(spell`${ON_SELF} | investment: 1 month, 10 per day (7) | difficulty: 11`, []);
    expectSpared(spell`${ON_SELF} | investment: 1 month, 10 per day (8) | difficulty: 11`, []);
    for (const investment of ["1 month, 10 per day (9)", "1 month (6), 10 per day (7)"])
      expect(codesOf(spell`${ON_SELF} | investment: ${investment}`)).toEqual(["rating-mismatch"]);
  });

  test.each(["", " | power: 2"])("a duration of 0 is instantaneous, with or without a casting%s", (casting) =>
    expect(Object.keys(figuresOf(spell`concealment: 4 | duration: 0${casting}`))).not.toContain("notice lasting"),
  );
});

describe("Avatar", () => {
  const BOLT = "effects: damaging | duration: combat | range: melee";

  test("backlash is an estimate until the block says how it is cast", () => {
    const cast = `${BOLT} | targets: one | extra: 20 | caster skill: 30`;
    expect(figuresOf(spell`${cast}`).backlash).toBe("≈2");
    expectSpared(spell`${cast} | backlash: -2`, ["estimate-mismatch"]);
    expect(codesOf(spell`${cast} | cast as: spot | backlash: -2`)).toEqual(["mismatch"]);
  });

  test("enhanced senses has no difficulty without the sense's normal range, or a price of the writer's", () => {
    const rest = "range: local area | duration: combat";
    expect(figuresOf(spell`detects: enhanced senses | ${rest}`)).toEqual({});
    expectSpared(spell`detects: enhanced senses | ${rest} | difficulty: 48`, ["missing-field"]);
    expect(figuresOf(spell`detects: enhanced senses (20) | ${rest}`).difficulty).toBe(3 + 20 + 20 + 5);
  });

  test("the GM may have counted a size that the rules don't, which can only raise a figure", () => {
    const sized = `${BOLT} | size: man`;
    for (const stated of ["difficulty: 25", "difficulty: 28", "caster skill: 20 | cast as: spot | backlash: +1"])
      expectSpared(spell`${sized} | ${stated}`, ["unused-field", "estimate-mismatch"]);
    expect(recalculated(spell`${sized} | difficulty: 15`)).toBe(spell`${sized} | difficulty: 20`);
  });

  test("flight may have a remark, or a rating of the writer's", () => {
    const flying = (effect: string): string => spell`effects: ${effect} | size: 0 | range: 0 | duration: 0`;
    expect(codesOf(flying("flight (self only)"))).toEqual([]);
    expect(figuresOf(flying("flight (self only)")).difficulty).toBe(`≈${5 + 6}`);
    expect(figuresOf(flying("flight (14)")).difficulty).toBe(14);
  });
});

describe("BASIS", () => {
  const HIDDEN = "hiding: 20 | hider skill: 70";

  test("a critical's mood may be right for a roll that is not marked as one", () => {
    expectSpared(trap`${HIDDEN} | roll: 1 | mood: very pleased`, ["estimate-mismatch"]);
    expectSpared(trap`${HIDDEN} | roll: 100 | mood: very displeased`, ["estimate-mismatch"]);
    for (const mood of ["very displeased", "satisfied"])
      expect(recalculated(trap`${HIDDEN} | roll: 1 | mood: ${mood}`)).toBe(trap`${HIDDEN} | roll: 1 | mood: pleased`);
  });

  test("a modifier in words that no row has makes an estimate, which names it", () => {
    checkFindings(trap`
      hiding: 20
      hider skill: 70
      materials: improvised
      effective skill: 40
                       ^^ estimate-mismatch: Effective skill is 40, but it comes to ≈50: skill 70 − difficulty 20 + the modifier for “materials: improvised” ≈0. That is an estimate: the modifier for “materials: improvised” had to be assumed.
    `);
    expectSpared(trap`${HIDDEN} | time: half the usual | effective skill: 10`, ["estimate-mismatch"]);
    expect(figuresOf(trap`${HIDDEN} | roll: 40 | searcher int: 50 | shadows: deep`)["search target"]).toBe("≈40");
    const others = [fence("trap Base", `${HIDDEN} | materials: improvised`)];
    expect(figuresOf(trap`like: Base`, { others })["effective skill"]).toBe("≈50");
  });

  test.each(["rushed: no", "limited time: false", "trigger: a loose board"])("%s is no modifier", (field) =>
    expect(figuresOf(trap`${HIDDEN} | ${field}`)["effective skill"]).toBe(50),
  );

  test("an INT check may be the margin or the search target", () => {
    const contest = (stated: number): string =>
      trap`hiding: 0 | hider skill: 64 | roll: 42 | searcher int: 48 | INT check: ${stated}`;
    expectSpared(contest(22), []);
    expectSpared(contest(26), []);
    expectSpared(contest(31), ["unread"]);
  });
});

describe("a formula", () => {
  const tierOf = (formulas: object, score = 4): unknown =>
    figuresOf(trap`body: ${score} | mind: ${score} | soul: ${score}`, { config: { formulas } }).tier;

  test.each([
    { "mean score": "body/3 + mind/3 + soul/3", tier: "floor(mean_score)" },
    { tier: "body/3 + mind/3 + soul/3" },
    { tier: "floor(sum(body/3, mind/3, soul/3))" },
    { third: "body / 3", tier: "floor(third + third + third)" },
    { tier: "if(body/3 + mind/3 = 2 * soul/3, body, 0)" },
    { tier: "if(body/3 + mind/3 >= 2 * soul/3, body, 0)" },
  ])("loses nothing by thirds: %j", (formulas) => {
    for (const score of [4, 5, 1000]) expect(tierOf(formulas, score)).toBe(score);
  });

  test.each([
    ["A+", "A+", 2],
    ["A+", "a+", 2],
    ["A+", "A", 1],
    ["A+", "A-", 1],
    ["A+", "A++", 1],
    ["A-", "A−", 2],
    ["4+", "4", 1],
    ["-1d4", "1d4", 1],
    ["well-made", "well made", 2],
  ])("sets the word %s against %s", (word, rank, top) =>
    expect(figuresOf(trap`rank: ${rank}`, { config: { formulas: { top: `if(rank = '${word}', 2, 1)` } } }).top).toBe(
      top,
    ),
  );

  test("that is a yes or a no may be stated as true or false", () => {
    const options = { config: { formulas: { strong: "might > 3" } } };
    const codes = (might: number, strong: string): string[] =>
      codesOf(trap`might: ${might} | strong: ${strong}`, options);
    expect([codes(5, "true"), codes(5, "✓"), codes(2, "False")]).toEqual([[], [], []]);
    expect([codes(5, "false"), codes(2, "true")]).toEqual([["mismatch"], ["mismatch"]]);
  });
});
