import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { completionsAt } from "../../server/src/authoring/completion";
import { fieldHelpAt } from "../../server/src/authoring/field-help";
import { readGameFile } from "../../server/src/formula/games";
import { starterGame } from "../../server/src/formula/starter";
import {
  analyse,
  byName,
  character,
  codesOf,
  configOf,
  cursorIn,
  fence,
  figuresOf,
  partyRowsOf,
  recalculated,
  spell,
  trap,
  underlined,
} from "../support/notes";

const STARTER = starterGame("Lantern");
const using = (game, more = {}) => ({ config: { games: ["a.game.json"], ...more }, files: { "a.game.json": game } });
const options = using(STARTER);
const problemsOf = (game) => {
  const text = typeof game === "string" ? game : JSON.stringify({ name: "Lantern", ...game });
  const problems = [];
  readGameFile(text, problems);
  return problems.map(({ span, message }) => `${text.slice(span.start, span.end)} ${message}`);
};

describe("a game's file", () => {
  test.each([
    ["that New Game starts from", STARTER],
    ["of BASIS", fs.readFileSync("server/src/games/basis/basis.game.json", "utf8")],
    ["in the manual", /```jsonc\n(\{\n {2}"name"[^]*?)```/.exec(fs.readFileSync("docs/own-game.md", "utf8"))[1]],
  ])("%s has no fault, and passes its own examples", (_which, text) => expect(problemsOf(text)).toEqual([]));

  test.each([
    fence("snare Wire", "cunning: 3 | size: small | harm: 2d6 | veil: 9"),
    "### Wire\n- Cunning: 3\n- Size: small\n- Harm: 2d6\n- Veil: 9\n",
    "| Snare | Cunning | Size | Harm | Veil |\n|-|-|-|-|-|\n| Wire | 3 | small | 2d6 | 9 |\n",
  ])("reads %j", (text) => {
    expect(figuresOf(text, options)).toEqual({ veil: 8, threat: "grim" });
    expect(underlined(text, options)).toEqual(["mismatch 9"]);
    expect(analyse(text, options).blocks[0].kind).toBe("trap");
  });

  test("is read in sentences, and only warns there", () => {
    const text = "The wire was set with a cunning of 3, and its size is small, so its veil is 9. It costs 12.";
    expect(underlined(text, options)).toEqual(["sentence-mismatch 9"]);
    expect(recalculated(text, options)).toBe(text);
    expect(underlined("The fox has cunning enough for 3, and a veil of 2 metres.", options)).toEqual([]);
  });

  test("a field that is left out takes its default, but a misspelt one does not", () => {
    expect(figuresOf(trap`cunning: 3`, options)).toEqual({ veil: 6 });
    expect(underlined(trap`cunning: 3 | siez: small | veil: 8`, options)).toEqual(["misspelled-field siez"]);
    expect(underlined(trap`cunning: -1 | size: tiny | veil: 8`, options)).toEqual([
      "out-of-range -1",
      "unreadable tiny",
    ]);
  });

  test("sets each character against a trap", () => {
    const party = "## The party\n\n| Name | Wits |\n|-|-|\n| Ada | 8 |\n| Bo | 7 |\n";
    expect(
      partyRowsOf(trap`cunning: 4`, { ...options, others: [party, character`pe: 3`] }).map(
        ({ name, figures, finds }) => [name, byName(figures), finds],
      ),
    ).toEqual([
      ["Ada", { "spots it": "yes" }, "will"],
      ["Bo", { "spots it": "no" }, "can't"],
    ]);
  });

  test("gives templates, completion and help", () => {
    const at = (typed, ask) => {
      const { text, offset } = cursorIn(typed);
      return ask(analyse(text, options), offset);
    };
    expect(at("Snar‸", completionsAt).map(({ text }) => text)).toEqual([
      "```snare New snare\ncunning: 3\nsize: small\nharm: 2d6\nveil: ?\n```",
    ]);
    expect(at(fence("snare", "cunning: 3 | si‸"), completionsAt)[0].label).toBe("size");
    expect(at(fence("snare", "cunning: 3 | size: ‸"), fieldHelpAt).markdown).toMatch(/harder to see.*\n.*small/);
  });

  test("takes house values, and wins over our labels", () => {
    expect(
      figuresOf(trap`cunning: 3 | size: small`, using(STARTER, { values: { lantern: { size: { small: 5 } } } })),
    ).toEqual({ veil: 11 });
    const game = using({
      name: "Spark",
      fields: { power: "", finesse: "" },
      figures: { difficulty: "power * finesse" },
    });
    expect([
      figuresOf(spell`power: 3 | finesse: 4`, game),
      codesOf(spell`power: 3 | finesse: 4 | difficulty: 12`, game),
    ]).toEqual([{ difficulty: 12 }, []]);
    expect(figuresOf(trap`dormant: 5 | manifest: 1`, game)).toMatchObject({ concealment: 3 });
  });

  test.each([
    [{ fields: { might: {} }, figures: { guard: "2 * mihgt" } }, /^mihgt .*Did you mean “might”/],
    [{ fields: { might: { defualt: 1 } } }, /^"defualt" .*Use “default”/],
    [{ fields: { might: { default: "lots" } } }, /^"lots" Might needs one number/],
    [{ fields: { might: {} }, figures: { guard: "character.might" } }, /^character Only a figure under “party”/],
    [{ fields: { name: {} } }, /^"name" Every block may have/],
    [{ templates: { "big snare": {} } }, /^"big snare" .*can't head a fence/],
    [
      {
        fields: { might: {} },
        figures: { guard: "2 * might" },
        examples: [{ given: { might: 3 }, gives: { guard: 7 } }],
      },
      /^7 This example says 7, but guard comes to 6: 2 × might 3/,
    ],
    [
      { fields: { might: {} }, figures: { guard: "2 * might" }, examples: [{ gives: { guard: 7 } }] },
      /^"guard" .*it needs “might”/,
    ],
    ["{}", /^\{ A game needs a name/],
  ])("%j has one finding", (game, finding) => expect(problemsOf(game)).toEqual([expect.stringMatching(finding)]));

  test("with a fault, nothing is recalculated", () => {
    const text = trap`cunning: 3 | veil: 9`;
    expect(recalculated(text, options)).not.toBe(text);
    expect(recalculated(text, using(STARTER.replace('"veil": 8', '"veil": 7')))).toBe(text);
  });

  test.each([
    ["../a.game.json", /in this folder or below it/],
    ["/etc/a.json", /in this folder or below it/],
    ["C:\\a.json", /in this folder or below it/],
    ["notes.md", /names of JSON files/],
    ["b.game.json", /was not read: there is no such file/],
  ])("%s is not read", (name, message) => {
    const { problems } = configOf(JSON.stringify({ games: [name] }), undefined, { [name.replace("b.", "")]: STARTER });
    expect(problems.map((problem) => problem.message)).toEqual([expect.stringMatching(message)]);
  });
});

describe("a game as its own book prints it", () => {
  const game = using({
    name: "Dread",
    tables: { weapon: { club: "1d8" }, edge: { "9 or less": 0, "10+": "+1d4" } },
    fields: { STR: "", POW: "", weapon: "", wage: "" },
    figures: {
      edge: "edge[str]",
      blow: "mean(weapon) + mean(edge)",
      mana: "pow / 5",
      nerve: { formula: "pow", allows: "lower" },
      bribe: "3 * wage",
    },
  });

  test("dice come from a row or from a range", () => {
    expect(figuresOf(trap`str: 12 | weapon: club`, game)).toEqual({ edge: "+1d4", blow: 7 });
    expect(figuresOf(trap`str: 8 | weapon: club`, game)).toEqual({ edge: "0", blow: 4.5 });
  });

  test.each([
    ["STR 8 POW 60 SIZ 4\nEdge +1D4 Mana 12 Nerve 41\n", ["mismatch +1D4"]],
    [trap`str: 8 | edge: none | pow: 60 | nerve: 61 | mana: 7/12`, ["mismatch 61"]],
    [trap`wage: 15 gp | bribe: $50`, ["mismatch 50"]],
    ["Her POW is 85 and she has lost 3 mana.", ["unread 3"]],
    ["Her POW is 85, so she has 17 mana.", []],
  ])("%j", (text, findings) => expect(underlined(text, game)).toEqual(findings));

  test("capitals are kept", () =>
    expect(analyse(trap`pow: 60 | mana: 9`, game).findings[0].message).toBe(
      "Mana is 9, but it comes to 12: POW 60 ÷ 5.",
    ));
});

test("a list beside another number counts as its total, and a chosen row keeps its dice", () => {
  const game = JSON.stringify({
    name: "Lantern",
    tables: { weapon: { axe: "1d8" } },
    fields: { gear: { holds: "list" }, weapon: {}, armed: { holds: "yes or no" } },
    figures: { soak: "max(1, gear)", best: "max(gear)", blow: "mean(if(armed, weapon, 1d2))" },
  });
  expect(figuresOf(trap`gear: mail 4, shield 2 | armed: yes | weapon: axe`, using(game))).toEqual({
    soak: 6,
    best: 4,
    blow: 4.5,
  });
});

test("a field with one bound names only that", () => {
  const game = JSON.stringify({
    name: "Lantern",
    fields: { luck: { most: 10 }, wits: { whole: true } },
    figures: { fate: "luck + wits" },
  });
  expect(analyse(trap`luck: 12 | wits: 2.5 | fate: 3`, using(game)).findings.map(({ message }) => message)).toEqual([
    "Luck is 12, but it must be 10 or less.",
    "Wits is 2.5, but it must be a whole number.",
  ]);
});
