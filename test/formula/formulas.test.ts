import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { completionsAt } from "../../server/src/authoring/completion";
import { applyEdits } from "../../server/src/text/span";
import { runs } from "../support/arbitrary";
import {
  analyse,
  cardHtmlOf,
  checkFindings,
  checkFix,
  codesOf,
  configOf,
  cursorIn,
  fence,
  figuresOf,
  hoverOf,
  md,
  recalculated,
  spell,
  trap,
} from "../support/notes";

const GUARD = { formulas: { guard: "2 * might + armour", "last stand": "max(1, floor(guard / 3))" } };
const options = { config: GUARD };
const TABLES = {
  size: { small: 1, large: 4 },
  danger: { "4 or less": "Mild", "5-9": "Grim", "10+": "Deadly" },
  die: { "1-2": "1d6", "3+": "2d6 + 1" },
  bonus: { "1-4": 2, "5-8": 3 },
};
const valueOf = (formula, fields) =>
  figuresOf(trap`${fields}`, { config: { formulas: { it: formula }, tables: TABLES } }).it;

describe("a formula", () => {
  test.each([
    fence("trap Ogre", "might: 3 | armour: 2 | guard: 9"),
    fence("npc", "name: Ogre | might: 3 | armour: 2 | guard: 9"),
    fence("", "might: 3 | armour: 2 | guard: 9"),
    fence("character Ogre", "might: 3 | armour: 2 | guard: 9"),
    "### Ogre\n- **Might:** 3\n- **Armour:** 2\n- **Guard:** 9\n",
    "**Ogre.** Might 3, Armour 2, Guard 9\n",
    "| Name | Might | Armour | Guard |\n|-|-|-|-|\n| Ogre | 3 | 2 | 9 |\n",
  ])("applies to %j, under any game", (text) => {
    for (const system of [undefined, "5e", "pf2e", "avatar"]) {
      const config = { ...GUARD, system };
      expect(figuresOf(text, { config })).toEqual({ guard: 8, "last stand": 2 });
      expect(
        analyse(text, { config }).findings.map(({ code, severity, message }) => [code, severity, message]),
      ).toEqual([["mismatch", "error", "Guard is 9, but it comes to 8: 2 × might 3 + armour 2."]]);
    }
  });

  test.each([
    "Might: 3\nGuard: 9\n",
    "The ogre has might 3 on a good day, and armour of about 2 inches.\n",
    "Might: mighty\nArmour: 2\n",
    fence("js", "might: 3 | armour: 2 | guard: 9"),
  ])("leaves %j alone", (text) => expect(codesOf(text, options)).toEqual([]));

  test("has a fix, a hover, a card and completion, and Recalculate fills it in", () => {
    const text = fence("trap Ogre", "might: 3 | armour: 2 | speed: 1 | wits: 1 | guard: 9 | last stand: ?");
    checkFix(text, "Set guard to 8", text.replace("9", "8"), options);
    expect(recalculated(text, options)).toBe(text.replace("9", "8").replace("?", "2"));
    expect(hoverOf(text.replace("Ogre", "‸Ogre"), options)).toContain("Last stand **2** = max(1, floor(guard 8 ÷ 3))");
    expect(hoverOf(text.replace("might", "‸might"), options)).toContain("Adds **+6** to guard");
    expect(cardHtmlOf(analyse(text, options))).toMatch(/House rules.*Guard<\/span> <span class="ww-value">8</);
    const { text: begun, offset } = cursorIn(trap`might: 3 | arm‸`);
    expect(completionsAt(analyse(begun, options), offset).map(({ label }) => label)).toContain("armour");
  });

  test("takes a stated figure where its inputs are left out", () =>
    expect(figuresOf(trap`guard: 13`, options)).toEqual({ "last stand": 4 }));

  test("has no value while an input is unknown", () => {
    const text = trap`might: lots | armour: 2 | guard: 9`;
    expect([figuresOf(text, options), codesOf(text, options)]).toEqual([{}, ["unreadable"]]);
  });

  test("wins over a game's figure of the same name, only where it applies", () => {
    const config = { formulas: { "detection power": "dormant + 3" } };
    expect(figuresOf(trap`dormant: 5 | manifest: 1`, { config })).toMatchObject({
      "detection power": 8,
      concealment: 3,
    });
    expect(codesOf(trap`dormant: 5 | manifest: 1 | detection power: 8`, { config })).toEqual([]);
    expect(codesOf(trap`dormant: 5 | manifest: 1 | detection power: 6`, { config })).toEqual(["mismatch"]);
    expect(codesOf(spell`concealment: 5 | detection power: 6`, { config })).toEqual([]);
  });

  test("wins over a game's inputs that would make no sum by themselves", () => {
    const config = { formulas: { difficulty: "power * 2 + range" } };
    const text = spell`power: 3 | range: 4 | difficulty: 10`;
    expect([figuresOf(text, { config }), codesOf(text, { config })]).toEqual([{ difficulty: 10 }, []]);
  });

  test("makes an entry, and no spell, of a block with no title", () =>
    expect(analyse("Might: 3\nArmour: 2\n", options).blocks.map(({ kind }) => kind)).toEqual(["entry"]));

  test.each([
    ["a - b - 1", "a: 7 | b: 2", 4],
    ["a - (b - 1)", "a: 7 | b: 2", 6],
    ["-a + b × 3 ÷ 4", "a: 7 | b: 2", -5.5],
    ["ceil(a / b) + round(a / 2)", "a: 7 | b: 3", 7],
    ["ceil(a * 0.1)", "a: 30", 3],
    ["min(a, b, 5) + max(a, b)", "a: 7 | b: 6", 12],
    ["if(a >= 7 and not (b = 2), 1, 0)", "a: 7 | b: 2", 0],
    ["if(a < 7 or b != 3, a, c)", "a: 7 | b: 2", 7],
    ["if(winged, 2, 1) * a", "winged: yes | a: 4", 8],
    ["if(role == 'Boss', 2, 1) * a", "role: boss | a: 4", 8],
    ["a > b", "a: 7 | b: 2", "yes"],
    ["sum(gear) + max(gear)", "gear: mail 4, shield 1", 9],
    ["sum(a, b)", "a: 7 | b: 2", 9],
    ["mean(harm) + mean(2d4)", "harm: 2d6 + 1 fire", 13],
    ["size[bulk] * 2", "bulk: Large", 8],
    ["bonus[a]", "a: 4.5", 2],
    ["danger[a + 1]", "a: 9", "Deadly"],
    ["mean(die[a])", "a: 3", 8],
  ])("%s of %s is %s", (formula, fields, value) => expect(valueOf(formula, fields)).toBe(value));

  test("checks a word", () => {
    const config = { formulas: { threat: "danger[a]" }, tables: TABLES };
    expect(codesOf(trap`a: 5 | threat: grim`, { config })).toEqual([]);
    checkFix(trap`a: 5 | threat: Mild`, "Set threat to Grim", trap`a: 5 | threat: Grim`, { config });
  });

  test("says why it has no value", () =>
    checkFindings(
      md`
        '''trap
        coins: 9
        heads: 0
        share: 3
               ^ out-of-range: Share has no value: it divides by heads, which is 0.
        tier: 1
              ^ out-of-range: Tier has no value: the table “bonus” has no row for coins 9.
        '''
      `,
      { config: { formulas: { share: "coins / heads", tier: "bonus[coins]" }, tables: TABLES } },
    ));
});

describe("a slip in a formula", () => {
  const problemsOf = (config) => {
    const text = JSON.stringify(config);
    return configOf(text).problems.map(({ code, span, message, fixes }) => ({
      code,
      at: text.slice(span.start, span.end),
      message,
      fixed: fixes?.[0] && JSON.parse(applyEdits(text, fixes[0].edits)).formulas.it,
    }));
  };

  test.each([
    ["2 * might +", "+", /stops short/],
    ["2 * (might + 1", "(", /never closed/],
    ["might + 1)", ")", /closes nothing/],
    ["2might", "m", /Put \* between/],
    ["might + * 2", "*", /can't be read from here/],
    ["flor(might)", "flor", /no function “flor”. Use floor/, "floor(might)"],
    ["hit points / 2", "hit points", /Join the words/, "hit_points / 2"],
    ["might ^ 2", "^", /no \^/],
    ["might > 1 ? 2 : 3", "?", /Write a choice as if/],
    ["if(might > 1, 2)", "if", /three parts/],
    ["might + 2d6", "2d6", /inside mean/],
    ["sise[bulk]", "sise", /no table called “sise”. Did you mean “size”/, "size[bulk]"],
    ["it + 1", "it", /circle: “it” needs itself/],
    ["constructor.constructor('x')()", "\"constructor.constructor('x')()\"", /sign is missing/],
    ["1 + 2", '"1 + 2"', /names no field/],
  ])("%j is underlined at %j", (formula, at, message, fixed) =>
    expect(problemsOf({ formulas: { it: formula }, tables: TABLES })).toEqual([
      { code: "bad-config", at, message: expect.stringMatching(message), fixed },
    ]),
  );

  test("a circle is told once, and costs only its own formulas", () => {
    const config = { formulas: { ...GUARD.formulas, a: "b + might", b: "c", c: "a", d: "a * 2" } };
    expect(problemsOf(config).map(({ message }) => message)).toEqual([expect.stringContaining("“a”, “b” and “c”")]);
    expect(figuresOf(trap`might: 3 | armour: 2`, { config })).toEqual({ guard: 8, "last stand": 2 });
  });

  test.each([
    [{ "1-4": 1, "7-9": 2 }, '"7-9"', /no row for 5 to 6/],
    [{ "1-4": 1, "4+": 2 }, '"4+"', /overlap/],
    [{ "1-4": 1, "5-6": 2, lots: 3 }, '"lots"', /other rows here are ranges/],
  ])("a table %j", (rows, at, message) =>
    expect(problemsOf({ tables: { t: rows } })).toMatchObject([{ at, message: expect.stringMatching(message) }]),
  );

  test.each([
    ["its length", { it: "a + ".repeat(100_000) + "a" }, /up to 1000 characters/],
    ["brackets", { it: "(".repeat(400) + "a" + ")".repeat(400) }, /30 steps deep/],
    ["signs", { it: "-".repeat(900) + "a" }, /30 steps deep/],
    [
      "a chain",
      Object.fromEntries(Array.from({ length: 60 }, (_, n) => [`f${n}`, `f${n + 1} + 1`])),
      /Up to 50 formulas/,
    ],
    [
      "their number",
      Object.fromEntries(Array.from({ length: 1_001 }, (_, n) => [`f${n}`, "a"])),
      /up to 1000 formulas/,
    ],
  ])("past the limit on %s is refused", (_what, formulas, message) =>
    expect(problemsOf({ formulas })[0].message).toMatch(message),
  );

  test("any text is a formula with a finite value or none, or has a finding within it", () => {
    const piece = fc.constantFrom(
      ..."a b it 0 2 .5 2d6 + - * / ( ) [ ] , . ' \" = < ! ? $ _ if mean sum floor size danger and not character __proto__ null this 1e999 × é".split(
        " ",
      ),
      " ",
    );
    const formula = fc.oneof(
      fc.array(piece, { maxLength: 12 }).map((pieces) => pieces.join("")),
      fc.array(piece, { maxLength: 7 }).map((pieces) => pieces.join(" ")),
      fc.string(),
    );
    fc.assert(
      fc.property(formula, (it) => {
        const config = JSON.stringify({ tables: TABLES, formulas: { it } });
        for (const { span } of configOf(config).problems)
          expect(span.start >= config.indexOf('"it"') && span.end < config.length).toBe(true);
        const { it: value } = figuresOf(trap`a: 3 | b: 0`, { config });
        expect(typeof value !== "number" || Number.isFinite(value)).toBe(true);
      }),
      runs(400),
    );
  });
});

describe("a right number is not accused", () => {
  const config = (formula) => ({
    formulas: { it: formula },
    tables: { price: { good: 1, "good+": 5, "good-": 0 }, extra: { "1-4": "-1d4", "5+": "+1d4" } },
  });
  test.each([
    ["floor(might / 3 * 6)", "might: 4 | it: 8", []],
    ["floor(might / 3 * 3)", "might: 1000000 | it: 1000000", []],
    ["speed / 3", "speed: 10 | it: 3.33", []],
    ["speed / 3", "speed: 10 | it: 3.4", ["mismatch"]],
    ["speed / 3", "speed: 10 | it: 3", ["mismatch"]],
    ["price[grade] * 2", "grade: good | it: 2", []],
    ["price[grade] * 2", "grade: good+ | it: 10", []],
    ["extra[build]", "build: 2 | it: -1d4", []],
    ["extra[build]", "build: 6 | it: 1d4", []],
    ["extra[build]", "build: 2 | it: +1d4", ["mismatch"]],
  ])("%s with %s gives %j", (formula, fields, codes) =>
    expect(codesOf(trap`${fields}`, { config: config(formula) })).toEqual(codes),
  );

  test.each(["The march is 30 + 45 = 1 hour 15 minutes.", "The hoard is 500 × 4 = 2 000 gp."])("in %s", (text) =>
    expect(codesOf(text, options)).toEqual([]),
  );
});
