import { describe, expect, test } from "vitest";
import { rulesetOf } from "../../server/src/analysis/ruleset";
import { suggestedRowsAt } from "../../server/src/authoring/actions";
import { completionsAt } from "../../server/src/authoring/completion";
import { hintsIn } from "../../server/src/authoring/hints";
import { withHouseValue, withSuggestedValues, withSystem } from "../../server/src/campaign/house-rules";
import { GAMES } from "../../server/src/games";
import { applyEdits, insert, replace } from "../../server/src/text/span";
import { analyse, character, configOf, cursorIn, fence, figuresOf, rewritesOf, spell, trap } from "../support/notes";

function complete(marked, options = {}) {
  const { text, offset } = cursorIn(marked);
  return completionsAt(analyse(text, options), offset).map((each) => ({
    ...each,
    result: applyEdits(text, [replace(each.span, each.text)]),
  }));
}
const labels = (...args) => complete(...args).map(({ label }) => label);

const rewrites = (marked, options = {}) => rewritesOf(marked, options, 42);

describe("templates", () => {
  test.each([undefined, "5e", "avatar"])("under system %s, each has figures to show and no finding", (system) => {
    const options = { config: system && { system } };
    const templates = complete("> [!note]\n> ‸\n", options);
    expect(templates).toHaveLength(18);
    for (const { result, label } of templates) {
      const note = analyse(result, options);
      expect(result, label).toMatch(/^(?:> .*\n)+$/);
      expect(note.findings, label).toEqual([]);
      const { inputs, figures } = note.of(note.blocks[0]);
      expect(inputs.size + figures.length, label).toBeGreaterThan(0);
    }
  });

  test("every tab stop is a plain placeholder, with the usual value", () => {
    const templates = complete("‸");
    expect(templates).toHaveLength(18);
    for (const { snippet, text } of templates) expect(snippet.replace(/\$\{\d+:(.+)\}$/gm, "$1")).toBe(text);
  });

  test.each([
    "The trap is ‸",
    "Note:‸",
    "<!--\n‸\n-->\n",
    "```js\n‸\n```\n",
    "```js\n‸",
    "%%\n\n‸\n\n%%\n",
    "<div>\n‸\n</div>\n",
    "---\ntitle: x\n‸\n---\n",
    "### Trap: A\nDormant: 1\nManifest: 1\n\nIt has a range,‸",
  ])("%j offers nothing", (marked) => {
    expect(complete(marked)).toEqual([]);
  });
});

describe("completion", () => {
  test("labels are those that fit the block and are not there yet", () => {
    const offered = labels(spell`effects: lock | range: city | ‸`);
    expect(offered.slice(0, 4)).toEqual(["detects", "sense", "duration", "size"]);
    expect(offered).toEqual(expect.arrayContaining(["dormant", "difficulty"]));
    for (const label of ["range", "effects", "finesse", "pe"]) expect(offered).not.toContain(label);
    expect(labels(character`‸`)).toEqual(expect.arrayContaining(["pe", "int"]));
  });

  test("a label is written as its neighbours are", () => {
    expect(complete("### Trap: A\n- **Dormant:** 7\n- **man‸")[0].result).toBe(
      "### Trap: A\n- **Dormant:** 7\n- **Manifest:** ",
    );
    for (const typed of ["**Man‸**", "man‸"])
      expect(complete(`### Trap: A\n- **Dormant:** 7\n- ${typed}`)[0].result).toMatch(/\n- \*\*Manifest:\*\* $/);
    expect(complete("| Trap | A |\n|-|-|\n| Dormant | 7 |\n| man‸ | |\n")[0].result).toContain("| Manifest | |");
    expect(complete("```trap\ndetects\n‸ ").every(({ span }) => span.start <= span.end)).toBe(true);
    expect(complete("```trap\ndor‸")[0].result).toBe("```trap\ndormant: ");
  });

  test("values come in table order, with what they add", () => {
    expect(complete(spell`effects: lock | range:‸`).slice(1, 4)).toMatchObject([
      { label: "melee", adds: "+5", result: spell`effects: lock | range: melee` },
      { label: "line of sight", adds: "+10" },
      { label: "city", adds: "≈ +15", help: "up to 10 km" },
    ]);
    expect(complete(spell`effects: lock | range: line of si‸`)[2].result).toBe(
      spell`effects: lock | range: line of sight`,
    );
  });

  test("lists, rule words, skills and links complete too", () => {
    expect(labels(spell`effects: ward, ‸`)).not.toContain("ward");
    expect(complete(spell`effects: ward,‸`).find(({ label }) => label === "lock").result).toBe(
      spell`effects: ward, lock`,
    );
    expect(labels(spell`effects: | - ward | - ‸`)).toContain("lock");
    expect(labels(spell`power: 1 | duration: 1 day, ‸`)).toEqual(["autonomous", "total concentration", "reducing"]);
    expect(labels(spell`power: 1 | investment: 1 day, ‸`)[0]).toBe("once");
    expect(labels(character`skills: air 3, ‸`).slice(0, 2)).toEqual(["Earth", "Fire"]);
    expect(labels(trap`spell: ‸`, { others: [fence("spell Fire lance", "")] })).toEqual(["Fire lance"]);
    expect(labels(trap`trigger: a knock, ‸`)).toEqual([]);
  });
});

test("inlay hints show ratings and headline figures, and repeat nothing", () => {
  const hinted = (text) =>
    applyEdits(
      text,
      hintsIn(analyse(text), { start: 0, end: text.length }).map((hint) => insert(hint.offset, `«${hint.text}»`)),
    );
  expect(
    hinted(
      fence("trap Door", "effects: ward, damaging | range: city (12) | duration: 5 | concealment: 3 | notice: 8") +
        "range: city\n",
    ),
  ).toBe(
    fence(
      "trap Door«Power 4 · difficulty ≈33»",
      "effects: ward«≈ +6», damaging«+10» | range: city (12) | duration: 5 | concealment: 3 | notice: 8",
    ) + "range: city\n",
  );
});

describe("actions", () => {
  test("Write figures states the headline figures, marking estimates", () => {
    expect(rewrites(trap`‸effects: lock | concealment: 3 | detection power: ?`)["Write figures into the block"]).toBe(
      trap`effects: lock | concealment: 3 | detection power: 4 | notice dormant: 8 | difficulty: ≈4`,
    );
  });

  test("the least degree that gets past the party is applied, and the stated average follows", () => {
    const options = { others: [character`pe: 14 | detection power: 6`] };
    expect(Object.values(rewrites(trap`‸dormant: 3 | manifest: 1 | concealment: 2`, options))[0]).toBe(
      trap`dormant: 6 | manifest: 1 | concealment: 3.5`,
    );
    expect(Object.values(rewrites(spell`‸concealment: 2`, options))[0]).toBe(spell`concealment: 6`);
  });

  test("a roll is recorded only where there is none", () => {
    const title = "Roll d100 and record it";
    expect(rewrites(trap`‸hiding: self | hider skill: 50`)[title]).toBe(
      trap`hiding: self | hider skill: 50 | roll: 42`,
    );
    expect(rewrites(trap`‸hiding: self | roll: ?`)[title]).toBe(trap`hiding: self | roll: 42`);
    expect(rewrites(trap`‸hiding: self | roll: 3`)[title]).toBeUndefined();
  });

  test("a template goes under a trap's heading, and removes nothing", () => {
    const converted = rewrites("### Trap 6c: ‸Second door\r\nAs the first.\r\n", { config: { system: "basis" } })[
      "Insert a template to fill in (BASIS)"
    ];
    expect(converted).toMatch(/^### Trap 6c: Second door\r\n\r\n```trap\r\n(?:.+\r\n)+```\r\nAs the first\.\r\n$/);
    expect(analyse(converted).blocks[0].name.text).toBe("Second door");
    expect(Object.keys(rewrites("## ‸Alarm (spell)\n"))).toHaveLength(3);
    for (const marked of ["## The ‸trap room\n", "A ‸trap\n", `## ‸Trap: A\n\n${trap`dormant: 1`}`])
      expect(rewrites(marked)).toEqual({});
  });
});

describe("writing the config", () => {
  const text = spell`effects: damaging | range: city | duration: combat`;
  const [{ table, row }] = suggestedRowsAt(analyse(text), text.indexOf("city"));

  test("the first draft changes nothing until a line is filled in", () => {
    const draft = withSuggestedValues(undefined, rulesetOf(GAMES));
    expect(configOf(draft).problems).toEqual([]);
    expect(figuresOf(text, { config: draft }).difficulty).toBe("≈30");
    expect(figuresOf(text, { config: draft.replace('// "city": 15', '"city": 12') }).difficulty).toBe(27);
    expect(configOf(withSuggestedValues('{ "system": "avatar" }', rulesetOf(GAMES)))).toMatchObject({
      problems: [],
      system: { id: "avatar" },
    });
  });

  test.each([
    undefined,
    withSuggestedValues(undefined, rulesetOf(GAMES)),
    '{ // mine\r\n  "values": { "Avatar": { "Range": { "world": 50 } } }\r\n}',
  ])("a house value is recorded in config %#, keeping its comments", (before) => {
    const { text: config, value } = withHouseValue(before, table, row, rulesetOf(GAMES));
    expect(config.slice(value.start, value.end)).toBe("15");
    expect(figuresOf(text, { config }).difficulty).toBe(30);
    expect(configOf(withSystem(config, "5e"))).toMatchObject({ problems: [], system: { id: "5e" } });
    for (const [comment] of before?.matchAll(/\/\/ (?!"city").*/g) ?? [])
      expect(withSystem(config, "5e")).toContain(comment);
  });
});
