import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { describe, expect, test } from "vitest";
import { applyEdits } from "../../server/src/text/span";
import { rewritesAt } from "../../server/src/authoring/actions";
import { FORMS, pick, runs, validFields } from "../support/arbitrary";
import {
  analyse,
  byName,
  codesOf,
  fence,
  figuresOf,
  fixesOf,
  prefixed,
  recalculated,
  ticksFor,
  underlined,
} from "../support/notes";

const WRAPPERS = [
  (text) => prefixed(text, "> "),
  (text) => prefixed(`[!note]\n${text}`, "> "),
  (text) => prefixed(`[!info|wide]-\n\n${text}`, "> "),
  (text) => `${ticksFor(text)}ad-note\n${text}\n${ticksFor(text)}`,
  (text) => `${ticksFor(text)}ad-info\ncollapse: open\nicon: lamp\n\n${text}\n${ticksFor(text)}`,
  (text) => `<div>\n\n${text}\n\n</div>`,
  (text) => `<div class=wide>\n${text}\n</div>`,
  (text) => `<section class="boxed" style="margin: 12px">\n\n${text}\n\n</section>`,
  (text) => `<details>\n\n${text}\n\n</details>`,
  (text) => `<BLOCKQUOTE>\n${text}\n</BLOCKQUOTE>`,
  (text) => `{{note\n${text}\n}}`,
  (text) => `{{wide,margin-top:20px\n\n${text}\n\n}}`,
  (text) => prefixed(text, "- ", "  "),
];

const markdown = new MarkdownIt({ breaks: true });
/** The same in tags, on many lines or on one. Code would become `<pre>`, which is no fence. */
const SPELLINGS = [
  (text) => text,
  (text) => (text.includes("```") ? text : markdown.render(text).trim()),
  (text) => (text.includes("```") ? text : markdown.render(text).replace(/(?<!<br>)\n/g, "")),
];

const IMP = `## Imp

*Tiny fiend, lawful evil*

- **Armor Class** 13
- **Hit Points** 10 (3d4 + 6)

| STR | DEX | CON | INT | WIS | CHA |
|-|-|-|-|-|-|
| 6 (-2) | 17 (+4) | 13 (+1) | 11 (+0) | 12 (+1) | 14 (+2) |

- **Senses** passive Perception 11
- **Challenge** 1 (100 XP)

### Actions

***Sting.*** *Melee Weapon Attack:* +5 to hit. *Hit:* 5 (1d4 + 3) piercing damage.`;

/** Each with the blocks and the findings that it has by the rules. */
const CONTENTS = [
  [fence("trap Door", "dormant: 7 | manifest: 0 | concealment: 4").trim(), "trap Door", "mismatch"],
  ["### Trap: Door\n\n- **Dormant:** 7\n- **Manifest:** 0\n- **Concealment:** 4", "trap Door", "mismatch"],
  ["**Door** (trap)\n\nDormant: 7\n\nManifest: 0\n\nConcealment: 4", "trap Door", "mismatch"],
  ["| Trap | Door |\n|-|-|\n| Dormant | 7 |\n| Manifest | 0 |\n| Concealment | 4 |", "trap Door", "mismatch"],
  [
    "| Trap | Dormant | Manifest | Concealment |\n|-|-|-|-|\n| Door | 7 | 0 | 4 |\n| Lid | 4 | 2 | 3 |",
    "trap Door,trap Lid",
    "mismatch",
  ],
  ["## The party\n\n| Name | PE |\n|-|-|\n| Odo | 6 |", "character Odo", ""],
  [
    "**Lid.** It has concealment 7 while dormant and 1 as it fires.\n\nNoticing it is difficulty 12.",
    "trap Lid",
    "sentence-mismatch",
  ],
  ["| d6 | Weather |\n|-|-|\n| 1-2 | Rain |\n| 4-6 | Fog |", "", "roll-table"],
  ["A DC 12 Dexterity saving throw is no help. It takes 12 (4d6) fire damage.", "", "dice-average"],
  ["| Foe | Check | Damage |\n|-|-|-|\n| Rat | Wisdom (Perception) | 9 (2d6) |", "", "dice-average"],
  [IMP, "creature Imp", "stat-mismatch,stat-mismatch,stat-mismatch"],
  [
    "```statblock\nname: Rat\nac: 10\nhp: 9\nhit_dice: 2d6\nstats: [2, 11, 10, 2, 10, 4]\ncr: 0\n```",
    "creature Rat",
    "dice-average",
  ],
  [
    "### Ember\n\n*4th-level evocation*\n\n**Casting Time:** 1 action\n\nIt grows for each slot level above 5th.",
    "spell Ember",
    "spell-scaling",
  ],
  [
    "### Pit\n\n*Mechanical trap*\n\nA DC 15 Wisdom (Perception) check spots it.\n\nMake a DC 13 Dexterity saving throw or take 7 (2d6) damage.\n\n_At Higher Levels._ The saving throw is DC 16.",
    "trap Pit",
    "",
  ],
  [
    "## Ash Vent Hazard 3\n\n**Stealth** DC 20 (trained)\n\n**Disable** DC 18 Thievery\n\n**HP** 42 (BT 20)",
    "trap Ash Vent",
    "stat-mismatch",
  ],
];

function answerOf(text) {
  const note = analyse(text);
  return {
    blocks: note.blocks.map((block) => [block.kind, block.noun, block.name?.text, byName(note.of(block).figures)]),
    findings: note.findings.map(({ code, severity, span, message }) => [
      code,
      severity,
      text.slice(span.start, span.end),
      message,
    ]),
  };
}

test.each(CONTENTS)("%j is read", (text, blocks, codes) => {
  const answer = answerOf(text);
  expect(answer.blocks.map(([kind, , name]) => `${kind} ${name}`).join()).toBe(blocks);
  expect(
    answer.findings
      .map(([code]) => code)
      .sort()
      .join(),
  ).toBe(codes);
});

const layers = fc.array(pick(...WRAPPERS), { maxLength: 3 });
const wrapped = (text, wrappers) => wrappers.reduce((inner, wrap) => wrap(inner), text);

test("every kind of content gives the same blocks and findings in every wrapper, up to three deep", () => {
  fc.assert(
    fc.property(
      pick(...CONTENTS),
      pick(...SPELLINGS),
      layers,
      pick("\n", "\r\n", "\r"),
      ([content], spell, wrappers, lineEnd) => {
        const text = `${wrapped(spell(content), wrappers)}\n`.replaceAll("\n", lineEnd);
        expect(answerOf(text), text).toEqual(answerOf(content));
      },
    ),
    runs(700),
  );
});

test("so do two with headings, in one wrapper or each in its own", () => {
  const headed = pick(...CONTENTS.map(([content]) => content).filter((content) => content.startsWith("#")));
  fc.assert(
    fc.property(headed, headed, layers, layers, fc.boolean(), (first, second, outer, own, isShared) => {
      const text = isShared
        ? wrapped(`${first}\n\n${second}`, outer)
        : `${wrapped(first, outer)}\n\n${wrapped(second, own)}`;
      expect(answerOf(text), text).toEqual(answerOf(`${first}\n\n${second}`));
    }),
    runs(200),
  );
});

test("so does any trap of ours in any form, and Recalculate mends it there", () => {
  fc.assert(
    fc.property(validFields, pick(...Object.values(FORMS)), layers, (fields, form, wrappers) => {
      const content = form([...fields, ["detection power", "99"]]).join("\n");
      const text = wrapped(content, wrappers);
      expect(answerOf(text), text).toEqual(answerOf(content));
      expect(recalculated(text), text).toBe(wrapped(recalculated(content), wrappers));
    }),
    runs(300),
  );
});

const namesIn = (text) => analyse(text).blocks.map(({ name }) => name?.text);
const DEGREES = "Dormant: 7\nManifest: 0";
const PIT = "A DC 15 Wisdom (Perception) check spots the trap.";

describe("a title holds no further than its aside", () => {
  const ASIDES = [
    "> [!tip]\n> ## Advice\n> Go slowly.",
    "> [!tip]\n> ## Advice",
    "> [!tip] Advice\n> Go slowly.",
    "```ad-tip\ntitle: Advice\nGo slowly.\n```",
    "{{note\n## Advice\nGo slowly.\n}}",
    '<div class="note"><h2>Advice</h2><p>Go slowly.</p></div>',
    "<details><summary>Advice</summary>Go slowly.</details>",
  ];
  test.each(ASIDES)("%j", (aside) => {
    for (const trap of [
      DEGREES,
      fence("trap", "dormant: 7"),
      "It has concealment 7 while dormant and 1 as it fires.",
      PIT,
    ])
      expect(namesIn(`## Pit trap\n\n${aside}\n\n${trap}`)).toEqual(["Pit trap"]);
  });

  test.each([
    "{{wide\n## Hall\nDust.\n}}",
    "<div>\n\n## Hall\n\nDust.\n\n</div>",
    '<div class="banner"><h2>Hall</h2></div>',
  ])("but %j only lays a heading out", (heading) =>
    expect(namesIn(`## Gate\n\n${heading}\n\n${DEGREES}`)).toEqual(["Hall"]),
  );
});

test("a creature in HTML has its own name", () => {
  const html = markdown.render(IMP).replace(/<p><em>Tiny.*/, "");
  expect(namesIn(`# The cellar\n\n<div class="statblock">${html}</div>`)).toEqual(["Imp"]);
});

test("a hazard is read in a pf2e-stats fence", () => {
  const text =
    "# Hall\n\n```pf2e-stats\n# Ash Vent\n## Hazard 3\n==Trap==\n**Stealth** DC 20 (trained)\n\n---\n\n**HP** 42 (BT 20)\n```";
  expect([namesIn(text), codesOf(text)]).toEqual([["Ash Vent"], ["stat-mismatch"]]);
});

test.each(["_At Higher Levels._", "*At Higher Levels*.", "**At Higher Levels.**", "<i>At Higher Levels.</i>"])(
  "%s takes its paragraph and its table out of a trap",
  (title) => {
    const table = "<table><tr><th>Levels<th>Save DC<tr><td>High<td>19</table>";
    const text = `### Net\n\n_Nuisance Trap (Levels 1–4)_\n\nMake a DC 10 Dexterity saving throw.\n\n${title} The save is DC 16.\n\n${table}`;
    expect(figuresOf(text)["save dc"]).toBe(10);
  },
);

test("a cell that spans rows or columns moves no other", () => {
  const rows = '<tr><td rowspan="2">Wet<td>1-2<tr><td>3<tr><td colspan=1>Dry<td>4-6';
  expect(codesOf(`<table><tr><th>Kind<th>d6${rows}</table>`)).toEqual([]);
  expect(codesOf(`<table><tr><th>Kind<th>d8${rows}</table>`)).toEqual(["roll-table"]);
});

test.each([
  "<table>\n<tr><th>Trap</th><th>Dormant</th><th>Manifest</th></tr>\n<tr><td>Door</td><td>7</td><td>0</td></tr>\n</table>",
  "<table><tr><th>Trap<th>Door<tr><td><b>Dormant</b><td>7<tr><td><b>Manifest</b><td>0</table>",
  "<h3>Trap: Door</h3><ul><li><b>Dormant:</b> 7</li><li><b>Manifest:</b> 0</li></ul>",
  "> <h3>Trap: Door</h3>\n> <p>Dormant: 7</p>\n> <p>Manifest: 0</p>",
])("figures are written into %j as HTML, and are read back", (text) => {
  const action = rewritesAt(analyse(text), text.indexOf("7"), () => 1).find(({ title }) =>
    title.startsWith("Write figures"),
  );
  const after = applyEdits(text, action.edits);
  expect(after).toMatch(/notice dormant.*25/is);
  expect(after).not.toContain("|");
  expect([namesIn(after), codesOf(after), codesOf(after.replace("25", "26"))]).toEqual([["Door"], [], ["mismatch"]]);
});

test("a field that is given twice in HTML is underlined, and no fix offers to cut it from among the tags", () => {
  const text = "<h3>Trap: Door</h3><ul><li>Manifest: 0</li><li>Dormant: 2</li><li>Dormant: 7</li></ul>";
  expect([underlined(text), fixesOf(text)]).toEqual([["duplicate-field Dormant"], {}]);
});

test("a row of a table is named by its lead-in, and one that opens with a sentence is only an example", () => {
  const row = "**Cargo Shift.** Anyone who enters makes a DC 13 Dexterity saving throw or takes 7 (2d6) damage.";
  expect(namesIn(`| d6 + level | Event |\n|-|-|\n| ${row} | Loud |`)).toEqual(["Cargo Shift"]);
  expect(namesIn("Wisdom (Perception)\n\n| Example | Save DC |\n|-|-|\n| A trap shows their fears. | 15 |")).toEqual(
    [],
  );
});
