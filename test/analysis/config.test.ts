import { describe, expect, test } from "vitest";
import { unreadConfig } from "../../server/src/analysis/read-config";
import { GAMES } from "../../server/src/games";
import { applyEdits } from "../../server/src/text/span";
import { configOf, figuresOf, spell } from "../support/notes";

describe("ignore", () => {
  test.each([
    ['"drafts/**"', ["drafts/**"]],
    [String.raw`["drafts\\**"]`, ["drafts/**"]],
    [String.raw`[".\\drafts\\", "!drafts\\done.md"]`, ["/drafts/", "\\!drafts/done.md", "!drafts/done.md"]],
    [String.raw`"gm\notes\traps.md"`, ["gm/notes/traps.md"]],
    [String.raw`["\\#1.md", "old\\a \\[b\\].md"]`, ["\\#1.md", "old/a \\[b\\].md"]],
    ['["a"], "Ignore": "b", "ignore": ["c"]', ["a", "b", "c"]],
  ])("%s is read as meant", (typed, ignore) => {
    expect(configOf(`{ "ignore": ${typed} }`)).toMatchObject({ ignore, problems: [], mayHideNotes: false });
  });
});

test.each([
  [undefined, false],
  ["// nothing yet", false],
  ['{ "findings": { "mismatch": "loud" } }', false],
  ['{ "system": "gurps" }', false],
  ['{ "values": { "avatar": { "range": { "city": "9" } } } }', false],
  ['{ "values": { "avatar": { "range": { "cty": 9 } } } }', false],
  ['{ "findings": { "system": "5e" } }', false],
  ['{ "findings": { "ignore": ["drafts"] } }', true],
  ['{ "ignore": ["a", 5] }', true],
  ['{ "ignore": { "drafts": true } }', true],
  ['{ "ignore": "../drafts" }', true],
  [String.raw`{ "ignore": "C:\\game\\drafts" }`, true],
  [String.raw`{ "ignore": "drafts\**" }`, true],
  ['{ "ignored": ["drafts"] }', true],
  ["{ “ignore”: [] }", true],
  ['["drafts"]', true],
  ["[".repeat(101), true],
])("config %# says whether its faults may have cost a pattern", (text, mayHideNotes) => {
  expect(configOf(text)).toMatchObject({ mayHideNotes });
});

test("a file that can't be read may have cost anything", () => {
  expect(unreadConfig("it is too large", GAMES)).toMatchObject({ mayHideNotes: true });
});

describe("house rows", () => {
  const withRows = (game, table, rows) => JSON.stringify({ values: { [game]: { [table]: rows } } });

  test.each([
    ["avatar", "range", "cty", "city"],
    ["avatar", "range", "Line of sihgt", "line of sight"],
    ["avatar", "effects", "damge", "damaging"],
    ["age-of-magic", "investment", "10 minuts", "10 minutes"],
  ])("%s %s “%s” is nearly “%s”", (game, table, typed, meant) => {
    const text = withRows(game, table, { [typed]: 12 });
    const { problems } = configOf(text);
    expect(problems).toMatchObject([{ code: "bad-config", severity: "warning" }]);
    expect(applyEdits(text, problems[0].fixes[0].edits)).toBe(withRows(game, table, { [meant]: 12 }));
  });

  test("a near row applies, and is taken as meant once the real one is set too", () => {
    const text = spell`effects: damaging | range: county | duration: combat`;
    expect(figuresOf(text, { config: withRows("avatar", "range", { county: 12 }) }).difficulty).toBe(27);
    expect(configOf(withRows("avatar", "range", { county: 12, country: 25 }))).toMatchObject({
      problems: [],
    });
  });

  test.each([
    ["avatar", "effects", "necromancy"],
    ["avatar", "effects", "heat"],
    ["avatar", "duration", "2 hours"],
    ["age-of-magic", "notice lasting", "degree 3.5"],
    ["age-of-magic", "range", "2 km"],
    ["age-of-magic", "area", "300 km"],
    ["age-of-magic", "investment", "3 per day"],
  ])("%s %s “%s” is a new row", (game, table, name) => {
    expect(configOf(withRows(game, table, { [name]: 3 })).problems).toEqual([]);
  });

  test("values given twice both apply, and a row that they share is pointed out", () => {
    const twice = (second) =>
      `{ "values": { "avatar": { "range": { "city": 12 } } }, "Values": { "avatar": ${second} } }`;
    const config = twice('{ "effects": { "lock": 1 } }');
    expect(figuresOf(spell`effects: lock | range: city | duration: combat`, { config }).difficulty).toBe(18);
    expect(configOf(twice('{ "range": { "City": 9 } }')).problems).toMatchObject([
      { message: expect.stringContaining("set twice") },
    ]);
  });
});
