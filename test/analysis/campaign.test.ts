import { describe, expect, test } from "vitest";
import {
  byName,
  character,
  checkFindings,
  checkFix,
  codesOf,
  configOf,
  fence,
  figuresOf,
  hoverOf,
  md,
  partyRowsOf,
  spell,
  trap,
} from "../support/notes";

describe("links", () => {
  const lance = (more = "") => ({
    others: [fence("spell Fire lance", `nature: attack | power: 4 | finesse: 2 | range: touch${more}`)],
  });

  test.each([
    "spell: Fire lance",
    "like: fire-LANCE",
    "spell: [[Magic#Fire lance|the lance]]",
    "spell: [[lore/Fire lance]]",
    "spell: [Fire lance](magic.md)",
    "spell: “Fire lance”.",
    "spell: Fire lance (page 3)",
  ])("%s takes its inputs", (link) => {
    expect(figuresOf(trap`${link}`, lance()).difficulty).toBe(7);
  });

  test("own fields win, and stated figures don't carry over", () => {
    const text = trap`spell: Fire lance | power: 1`;
    expect(figuresOf(text, lance(" | difficulty: 99")).difficulty).toBe(4);
    expect(codesOf(text, lance(" | difficulty: 99"))).toEqual([]);
  });

  test("an own concealment replaces both degrees, and an own degree a lone concealment", () => {
    expect(figuresOf(trap`spell: Fire lance`, lance(" | concealment: 4"))["notice dormant"]).toBe(12);
    expect(figuresOf(trap`spell: Fire lance | concealment: 2`, lance(" | dormant: 7 | manifest: 0"))).toMatchObject({
      "notice dormant": 5,
      difficulty: 9,
    });
    expect(
      figuresOf(trap`spell: Fire lance | dormant: 4`, lance(" | dormant: 7 | manifest: 0 | concealment: 3.5"))
        .concealment,
    ).toBe(2);
    expect(codesOf(trap`spell: Fire lance | dormant: 4`, lance(" | concealment: 4"))).toEqual(["missing-field"]);
  });

  test("a linked spell's problem is told on the link, unless the block overrides it", () => {
    checkFindings(
      trap`
        spell: Fire lance
               ^^^^^^^^^^ unreadable: From “Fire lance”: “vast” can't be read as area. Try “single target”, “1 m”, “3 m” or “7 m”, or put a rating of your own in brackets.
        difficulty: 7
      `,
      lance(" | area: vast"),
    );
    expect(codesOf(trap`spell: Fire lance | area: 1 m`, lance(" | area: vast"))).toEqual([]);
    expect(codesOf(trap`spell: Fire lance`, lance(" | skill: Stasis"))).toEqual(["rule-conflict"]);
    expect(codesOf(trap`spell: Fire lance`, lance(" | aera: 3 m"))).toEqual(["misspelled-field"]);
  });

  test("a broken link is one finding, and nothing is assumed in its place", () => {
    const text = trap`spell: Fire lnace | power: 2 | dormant: 7 | difficulty: 9`;
    expect(codesOf(text, lance())).toEqual(["unknown-spell"]);
    expect(figuresOf(text, lance())).toEqual({ "notice dormant": 25, "detection power": 8 });
    checkFix(trap`spell: Fire lnace`, "Change to “Fire lance”", trap`spell: Fire lance`, lance());
    expect(codesOf(trap`spell: Fire lance`, { others: [...lance().others, ...lance().others] })).toEqual([
      "unknown-spell",
    ]);
  });

  test("a circle is one finding", () => {
    expect(codesOf(fence("spell A", "like: A"))).toEqual(["unknown-spell"]);
    expect(codesOf(fence("spell Z", "like: B") + fence("spell A", "like: B") + fence("spell B", "like: A"))).toEqual([
      "unknown-spell",
    ]);
  });

  test("a chain may be longer than the stack", () => {
    const chain = Array.from({ length: 15_000 }, (_, index) => fence(`spell S${index}`, `like: S${index + 1}`)).join(
      "",
    );
    expect(figuresOf(chain + fence("spell S15000", "power: 3")).difficulty).toBe("≈3");
  });
});

describe("the party", () => {
  const others = [
    md`
      ## The party

      | Name | PE  | INT | Magic            | Talent | Detection power |
      | ---- | --- | --- | ---------------- | ------ | --------------- |
      | Mira | 6   | 55  | Water 4, Truth 2 | active | 6               |
      | Tobb | 7   | 40  | none             | none   |                 |
    `,
  ];
  const rows = (text, options = { others }) =>
    Object.fromEntries(partyRowsOf(text, options).map(({ name, figures }) => [name, byName(figures)]));

  test("each character's total is set against the trap", () => {
    expect(rows(trap`skill: Fire | dormant: 7 | manifest: 0`)).toEqual({
      Mira: { "notice total": 14, "notice margin": -11, detects: false },
      Tobb: { "notice total": 7, "notice margin": -18 },
    });
    expect(rows(spell`skill: Air | concealment: 4`).Mira).toEqual({
      "notice total": 12,
      "notice margin": 0,
      detects: true,
    });
    expect(rows(spell`concealment: 6`).Mira.detects).toBe(false);
  });

  test("a search is worked out for searching and for passing by, counting the -50 once", () => {
    const expected = { "search target": 80, "find chance": 80, "passing search target": 30, "passing find chance": 30 };
    const cache = "hiding: food cache | hider skill: 20 | roll: 35";
    expect(rows(trap`${cache}`).Mira).toEqual(expected);
    expect(rows(trap`${cache} | search modifiers: not searching`).Mira).toEqual(expected);
  });

  test("fifth edition has passive notice, and chances to spot and to save", () => {
    const options = {
      config: { system: "5e" },
      others: [character`name: Ilse | perception: +5 | saves: dex +2, int: -1`, character`name: Mute`],
    };
    expect(rows(trap`notice: DC 15 | save: DC 13 Dexterity`, options)).toEqual({
      Ilse: { "notices passively": true, "spot chance": 55, "save chance": 50 },
    });
  });

  test("a character's card shows the reverse", () => {
    const mira = character`pe: 6 | talent: latent | skills: water 6, truth 2 | detection power: 6`;
    expect(figuresOf(mira)).toEqual({ "notice total": 12, "notices up to": 4, "detects up to": 5 });
    expect(hoverOf(`‸${mira}`)).toContain("Against Water or Fire magic the total is 16, which notices up to degree 5.");
  });

  test("a score that can't be read is pointed out, and gives no total", () => {
    const unsure = character`name: Bo | pe: 6 | skills: fier 3`;
    expect(codesOf(unsure)).toEqual(["unreadable"]);
    expect(rows(spell`concealment: 1`, { others: [unsure] })).toEqual({ Bo: {} });
    expect(hoverOf(`‸${spell`concealment: 1`}`, { others: [unsure] })).toContain(
      "**Bo**&emsp; | one of their scores can't be read",
    );
    expect(hoverOf(spell`‸concealment: 1`, { others: [unsure, ...others] })).not.toContain("Nobody");
  });

  test("the party's table may stand under a lesser heading, but not under the next section", () => {
    const table = (name) => `| Name | PE |\n|-|-|\n| ${name} | 5 |\n\n`;
    const text = `## Party\n\n### Heroes\n\n${table("Ann")}## Foes\n\n${table("Orc")}`;
    expect(Object.keys(rows(spell`concealment: 1`, { others: [text] }))).toEqual(["Ann"]);
  });

  test("a detection spell says which traps it would reveal", () => {
    const traps = [
      fence("trap Low", "dormant: 5 | manifest: 9"),
      fence("trap High", "dormant: 6 | manifest: 0"),
      fence("trap Pit", "hiding: 5"),
    ];
    expect(hoverOf(`‸${spell`nature: detection | power: 6`}`, { others: traps })).toContain(
      "**Reveals** Low  \n**Misses** High\n",
    );
  });
});

describe("house rules", () => {
  const config = `\uFEFF{ // ours
    "values": {
      "avatar": { "range": { "City": 12 }, "effects": { "necromancy": 25 } },
      "age-of-magic": { "duration": { "autonomous": 1 }, "notice lasting": { "degree 3.5": 10 } },
      "basis": { "hiding": { "pit under leaves": 15 } },
    },
  }`;

  test("they change and add rows, which are exact", () => {
    expect(configOf(config).problems).toEqual([]);
    expect(figuresOf(spell`effects: necromancy | range: 3 km | duration: combat`, { config }).difficulty).toBe(42);
    expect(
      figuresOf(spell`power: 1 | finesse: 0 | range: self | duration: 1 day, autonomous`, { config }).difficulty,
    ).toBe(6);
    expect(figuresOf(spell`concealment: 3½`, { config })["notice lasting"]).toBe(10);
    expect(figuresOf(trap`hiding: a pit under leaves`, { config })["hiding difficulty"]).toBe(15);
    expect(codesOf(spell`effects: lock | range: city (15)`, { config })).toEqual(["rating-mismatch"]);
  });

  test.each([
    '"sytem": "avatar"',
    '"system": "gurps"',
    '"system": 5',
    '"__proto__": { "system": "5e" }',
    '"findings": { "constructor": "off" }',
    '"findings": { "mismatch": "loud" }',
    '"ignore": 5',
    '"values": []',
    '"values": { "basis": { "hiding": { "self": "ten" } } }',
    '"values": { "basis": { "hiding": { "self": 1e999 } } }',
    '"values": { "basis": { "__proto__": { "x": 1 } } }',
    '"system": "avatar" "ignore": []',
  ])("%s is one finding, and the rest applies", (broken) => {
    const { problems, severities } = configOf(`{ "findings": { "fill-in": "off" }, ${broken} }`);
    expect(problems.map(({ code }) => code)).toEqual(["bad-config"]);
    expect(severities.get("fill-in")).toBe("off");
  });

  test.each(["[".repeat(200_000), "null", "{", "“system”"])("hopeless file %# is one finding", (text) =>
    expect(configOf(text).problems).toHaveLength(1),
  );
});
