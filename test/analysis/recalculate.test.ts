import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { rewritesAt } from "../../server/src/authoring/actions";
import { applyEdits } from "../../server/src/text/span";
import { anyNote, runs, validFields, writing } from "../support/arbitrary";
import { analyse, character, codesOf, fence, figuresOf, recalculated, spell, trap } from "../support/notes";

const DOOR = "dormant: 7 | manifest: 0";

test.each([
  ["~~4~~", "~~4~~ 3.5"],
  ["**~~4~~**", "**~~4~~ 3.5**"],
  ["<del>4</del>", "<del>4</del> 3.5"],
  ["~~4~~ ~~5~~ ?", "~~4~~ ~~5~~ 3.5"],
  ['""', '"3.5"'],
  ["&nbsp;", "3.5&nbsp;"],
])("a figure that is only %s becomes %s", (before, after) => {
  expect(recalculated(trap`${DOOR} | concealment: ${before}`)).toBe(trap`${DOOR} | concealment: ${after}`);
  expect(codesOf(trap`${DOOR} | concealment: ${after}`)).toEqual([]);
});

describe("nothing is rewritten", () => {
  test.each([
    '{ "values": { "age-of-magic": { "range": { "touch": "9" } } } }',
    '{ "value": { "age-of-magic": { "range": { "touch": 9 } } } }',
    "{ “values”: { “age-of-magic”: { “range”: { “touch”: 9 } } } }",
    '{ "findings": { "bad-config": "off" }, "value": {} }',
  ])("under the config %s", (config) => {
    const text = spell`power: 1 | finesse: 1 | range: touch | duration: instant | difficulty: 11`;
    expect(recalculated(text, { config })).toBe(text);
  });

  const CACHE = "hiding: food cache | skill: 55";

  test.each([
    ["materials: none | time: limited", 55 - 10 - 40 - 20],
    ["proper materials: yes | limited time: -30", 55 - 10 + 20 - 30],
    ["modifiers: bad light -10 | materials: proper", 55 - 10 - 10 + 20],
  ])("where %s are the modifiers", (modifiers, effective) => {
    const text = trap`${CACHE} | ${modifiers} | roll: 40 | effective skill: ${effective}`;
    expect(figuresOf(text).margin).toBe(effective - 40);
    expect(codesOf(text)).toEqual([]);
  });

  test("where a field that no rule reads may be a term, and a number that it would explain is not accused", () => {
    const text = (stated) => trap`${CACHE} | bad light: -10 | effective skill: ${stated}`;
    expect(analyse(text(35)).findings).toMatchObject([
      { severity: "info", message: expect.stringContaining("“bad light”") },
    ]);
    expect(codesOf(text(34))).toEqual(["mismatch"]);
    for (const stated of [35, 34, "?"]) expect(recalculated(text(stated))).toBe(text(stated));
    const heir = trap`like: Base | effective skill: 35`;
    expect(recalculated(heir, { others: [fence("trap Base", `${CACHE} | bad light: -10`)] })).toBe(heir);
  });

  test("where an input can't be read, even if that is silenced", () => {
    const text = trap`${DOOR} | skill: Fier | ignore: unreadable | concealment: 4`;
    expect(recalculated(text)).toBe(text);
  });

  test.each([
    "| Trap | Dormant | Manifest | Concealment |\n|-|-|-|-|\n| A | 6 | 2 | 4 |\n| B | 4 | 2 | 3 |\n| **Total** | 10 | 4 | 9 |\n",
    "### Trap: A\n**Dormant:** 7\n**Manifest:** 0\n\n**Notice:**\n\nThe air over the lid shimmers.\n",
    "### Trap: A\n**Dormant:** 7\n**Manifest:** 0\n**Notice:**\n> The air over the lid shimmers.\n",
  ])("in %j", (text) => {
    expect(codesOf(text)).toEqual([]);
    expect(recalculated(text)).toBe(text);
  });
});

test("a number that is about something else stops nothing, and nor does a paragraph after a list", () => {
  expect(recalculated(trap`${DOOR} | charges: 3 | concealment: 4`)).toContain("concealment: 3.5");
  expect(recalculated(trap`hiding: self | skill: 55 | disarm: 15 | effective skill: 1`)).toContain(
    "effective skill: 45",
  );
  expect(recalculated("### Trap: A\n- Dormant: 7\n- Manifest: 0\n- Notice:\n\nIt hums.\n")).toContain("- Notice: 25\n");
});

describe("our own figures follow our own actions", () => {
  const act = (text, title, roll = 0, options = {}) => {
    const action = rewritesAt(analyse(text, options), text.indexOf("\n") + 1, () => roll).find((each) =>
      each.title.startsWith(title),
    );
    return applyEdits(text, action.edits);
  };
  const CACHE = "hiding: self | hider skill: 50 | searcher int: 60";

  test("written before a roll", () => {
    const rolled = act(act(trap`${CACHE}`, "Write"), "Roll", 30);
    expect(rolled).toBe(trap`${CACHE} | find chance: 50% | effective skill: 40 | roll: 30`);
  });

  test.each(["roll: ? | ", "roll: | ", ""])("written after a roll that is then cleared to %j", (cleared) => {
    const text = trap`${CACHE} | ${cleared}margin: 10 | find chance: 50%`;
    expect(codesOf(text)).toEqual([]);
    expect(act(text, "Roll", 5)).toMatch(/(?=[^]*roll: 5\n)[^]*margin: 35\nfind chance: 25%/);
  });

  test("when a degree is raised, but a figure that was wrong stays for the writer", () => {
    const text = trap`dormant: 3 | manifest: 1 | notice: 8 | detection power: 9`;
    expect(act(text, "Set dormant", 0, { others: [character`pe: 16`] })).toBe(
      trap`dormant: 6 | manifest: 1 | notice: 20 | detection power: 9`,
    );
  });
});

const FIGURES = ["concealment", "detection power", "notice", "difficulty", "effective skill", "margin", "find chance"];
const stated = fc.uniqueArray(fc.tuple(fc.constantFrom(...FIGURES), fc.constantFrom("?", "99", "0", "2½", "-4")), {
  selector: ([label]) => label,
  minLength: 1,
});

test("Recalculate changes only stated figures, and a second run changes nothing", () => {
  let changed = 0;
  fc.assert(
    fc.property(validFields, stated, writing, (fields, figures, write) => {
      const text = write([...fields, ...figures]);
      const once = recalculated(text);
      // The note with a gap for each figure: what is round the gaps must come through letter for letter.
      const around = write([...fields, ...figures.map(([label]) => [label, "§"])]).split("§");
      const pattern = around.map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("[-−–\\d.½?]+");
      expect(once).toMatch(new RegExp(`^${pattern}$`));
      expect(recalculated(once)).toBe(once);
      if (once !== text) changed++;
    }),
    runs(150),
  );
  expect(changed).toBeGreaterThan(45);
});

test("in any text at all, a second run changes nothing", () => {
  fc.assert(
    fc.property(anyNote, fc.constantFrom("", "concealment: ?\n", "notice: 1\n"), (note, figure) => {
      const once = recalculated(note.replace(/(?<=manifest.*\n)/i, figure));
      expect(recalculated(once)).toBe(once);
    }),
    runs(150),
  );
});

test("a list below a table, in a block that began above it, is read once", () => {
  const text = `# Gate\n\nIt takes\nthe toll: salt.\n\n| Trap | Notice |\n|-|-|\n| Door | 16 |\n\n- Concealment skill 60, difficulty 10\n- Rolled 33, margin 27\n`;

  const unchosen = analyse(text);
  expect(unchosen.findings.map(({ code, span }) => code + text.slice(span.start, span.end))).toEqual(["mismatch27"]);
});
