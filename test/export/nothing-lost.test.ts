import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { describe, expect, test } from "vitest";
import { analyserFor } from "../../server/src/campaign/snapshot";
import { extendPreview } from "../../server/src/cards/preview";
import { GAMES } from "../../server/src/games";
import { runs } from "../support/arbitrary";
import { book } from "../support/book";
import { figuresOf } from "../support/notes";

const analyser = analyserFor([], GAMES);
const preview = extendPreview(new MarkdownIt({ html: true }), GAMES, (text) => analyser("/a.md", text));
const wordsIn = (html) =>
  html
    .replace(/<[^>]*>/g, " ")
    .replace(/\s+/g, " ")
    .trim();
const chapterOf = (text, others = {}) =>
  /id="note-1">(?:<h1>a<\/h1>)?([^]*?)<div class="(?:chapter|run-sheet)/.exec(
    book({ "a.md": text, ...others }).body,
  )[1];
const brew = (text) => `\\page\n\n${text}`;

describe("the page and the preview", () => {
  test.each([
    ["Then `dice: [[Tables#^marsh-weather]]` or `dice: 2d6|avg`.", "Then roll on Tables › marsh weather or 2d6."],
    ["| Who | Where |\n|-|-|\n| [[Ash|the captain]] | a \\| b |", "Who Where the captain a | b"],
    ["Find [[/r (1d6+2)*10 # gold]] or [[/r 2d6/2]].", "Find (1d6+2)*10 or 2d6/2."],
    [
      "```statblock\nname: Bat\nspeed: {fly: 30}\nsaves: [{dex: 2}]\nactions:\n  - {name: Nip, desc: Ouch.}\n  - {name: Claw, damage: 2d6}\n```",
      "Bat Speed Fly 30 Saving Throws Dex +2 Actions Nip. Ouch. Claw. Damage 2d6",
    ],
    ["Take [[/r 2d6]] or [[/r 1d4[fire]]]{a burn}, @Damage[2d6[fire]].", "Take 2d6 or a burn, 2d6 fire."],
    [
      "A @Check[type:reflex|dc:20|basic:true] save in a @Template[cone|distance:30].",
      "A DC 20 basic Reflex save in a 30-foot cone.",
    ],
    ["Make a [[/save ability=dexterity dc=15]].", "Make a DC 15 Dexterity save."],
    ["Bite `[one-action]`, roar [two-actions], parry `pf2:r`.", "Bite ◆, roar ◆◆, parry ↺."],
    ["```pf2e-stats\n# Imp\n**Speed** 20\n---\n**Bite** `[one-action]`\n```", "Imp Speed 20 Bite ◆"],
    ["| dice: 1d2 | Bite ⬺ |\n|-|-|", "1d2 Bite ◆◆"],
    ["One\n\n\\pagebreakNum\n\nTwo\n```\n```\nThree", "One Two Three"],
    [brew("{{note,margin:1px;width:1/2+3\nred{color:red} 2^nd^\n}}"), "red 2 nd"],
    [brew(":-: The end"), "The end"],
  ])("draw %j", (text, words) => {
    expect([wordsIn(chapterOf(text)), wordsIn(preview.render(text))]).toEqual([words, words]);
  });

  test.each([
    [brew('<div class="wide">\n### Hall\n**Dark.**\n</div>'), /<h3[^>]*>Hall<\/h3>\s*<p[^>]*><strong>Dark/],
    [
      brew("| a | b |\n|:--10%--:|---|\n| wide ||\n| c | d |\n| e ^| f |"),
      /colspan="2"[^>]*>wide[^]*rowspan="2"[^>]*>c e</,
    ],
  ])("lay out %j", (text, html) => {
    for (const each of [chapterOf(text), preview.render(text)]) expect(each).toMatch(html);
  });
});

test("a note's properties are printed as their values, in its title and the contents too", () => {
  const text =
    '---\nname: Old Meg\nkin: ["[[Tam]]", Sal]\n---\n# `=this.name`\n\nOf `= this.kin`, in `=this.file.name`. `VIEW[{name}]`, {{ name }}';
  const { html, words } = book({ "hut.md": text });
  expect(words).toContain("Old Meg Of Tam, Sal, in hut. Old Meg, Old Meg");
  expect(html).not.toContain("this.");
});

test("what can't be run or seen is left out, with a message", () => {
  const { words, messages } = book({
    "a.md": "A `$= dv.pages().length`\n\n```dataview\nLIST\n```\n\n<div hidden>\n\nLost",
  });
  expect(words).not.toMatch(/dv\.|LIST|Lost/);
  expect(messages.map((each) => each.split(",")[0]).sort()).toEqual([
    "a.md:1: the query “$= dv.pages().length” was left out",
    "a.md:3: this “dataview” block was left out",
    "a.md:7: a tag that hides its text is never closed",
  ]);
});

test("a link to one of Homebrewery's pages leads there", () => {
  const { body, messages } = book({ "a.md": "[On](#p2)\n\n\\page\n\n[Back](#p1)" });
  expect(body).toMatch(/href="#note-1-p2"[^]*id="note-1-p2"/);
  expect(messages).toEqual([]);
});

test("a statblock prints what it inherits, and not what it takes away", () => {
  const rat =
    "name: Rat\nac: 11\nhp: 4\nstats: [2, 11, 9, 2, 10, 4]\ncr: 0\nactions:\n  - name: Bite\n    desc: Teeth.\n  - name: Tail\n    desc: Swish.";
  const king =
    "name: King\nextends: Rat\nhp: 9\nactions-:\n  - name: Tail\nactions+:\n  - name: Decree\n    desc: Squeak.";
  const fenced = (yaml) => `\`\`\`statblock\n${yaml}\n\`\`\`\n`;
  const words = wordsIn(chapterOf(fenced(king), { "b.md": fenced(rat) }));
  expect(words).toMatch(/^King Armor Class 11 Hit Points 9 .* Actions Bite\. Teeth\. Decree\. Squeak\.$/);
  expect(wordsIn(chapterOf(fenced("monster: Ghoul")))).toContain("Based on Ghoul (CR 1, AC 12, HP 22");
});

test("Foundry's checks and damage are read as numbers", () => {
  const hazard =
    "## Vent *Hazard 3*\n\n**Stealth** DC 20\n\n**Effect** It deals @Damage[(2d6+4)[fire]] damage (@Check[type:reflex|dc:21|basic:true] save).\n";
  expect(figuresOf(hazard)).toMatchObject({ "save dc": 21, "average damage": 11 });
});

test("every word of a note is on the GM's page, or its line is named in a message", () => {
  const PRINTED = [
    "@",
    "## @",
    "- [ ] @",
    "> [!gm] @\n> @",
    "| @ | @ |\n|-|-|\n| @ ||",
    "| @ | @ |\n|-|-|\n| [[x|@]] | @ |\n| @ | @ | @ |",
    "```ad-note\ntitle: @\n@\n```",
    "```pf2e-stats\n# @\n@\n---\n@\n```",
    "```statblock\nname: @\nextends: @\n@: [@, @]\n```",
    "```trap @\ndormant: 2\nnote: @\n```",
    "```encounter\nname: @\ncreatures:\n  - 2: @\n```",
    "`encounter: 2: @` `dice: [[@#^@]]`",
    "[[x|@]]",
    "{{note\n@ :: @\n}}",
    "<div>\n@\n</div>",
    "<@> ^@^ ==@== [[/r 1d6]]{@}",
    "\\page",
    "@[^1]\n\n[^1]: @",
    "```js\n@\n```",
  ];
  const pieces = fc.uniqueArray(fc.constantFrom(...PRINTED, "```dataview\n@\n```", "<div hidden>\n\n@"), {
    minLength: 1,
    maxLength: 8,
  });
  fc.assert(
    fc.property(pieces, (chosen) => {
      let count = 0;
      const text = chosen
        .join("\n\n")
        .replace(/@/g, () => `zq${"abcdefghij"[Math.floor(count / 10)]}${"abcdefghij"[count++ % 10]}`);
      const { html, messages } = book({ "a.md": text });
      const left = text.replace(/```dataview\n.*|<div hidden>[^]*/g, "");
      for (const [word] of left.matchAll(/zq[a-j]{2}/g)) expect(html.toLowerCase(), text).toContain(word);
      expect(
        messages.some((message) => message.includes("left out")),
        text,
      ).toBe(left !== text);
    }),
    runs(60),
  );
});

describe("plain markdown among a writer's HTML", () => {
  test.each([
    ["<title>The keep\n\nThe *door* is shut.", "&lt;title&gt;The keep The door is shut."],
    ["<div>\n\nOne.\n\n<p>Two.\n\nThree.\n\n</div>\n\nFour.", "One. Two. Three. Four."],
    ['<img src="\0' + '1" alt="map">\n\nOnly once.', "[Image left out: map] Only once."],
  ])("%j is printed whole", (text, words) => {
    expect(wordsIn(chapterOf(text))).toBe(words);
  });

  test("its links and headings get the page's addresses, and no other", () => {
    expect(chapterOf('## A "b"\n\n[x](ftp://host/x) [y](#a-b) [z](https://example.com/?a&b)')).toContain(
      '<h2 id="note-1-a-b">A &quot;b&quot;</h2>\n<p><a>x</a> <a href="#note-1-a-b">y</a> <a href="https://example.com/?a&amp;b">z</a></p>',
    );
  });
});

test("a cell with no column joins the last one on the page, and stays out of the preview as markdown has it", () => {
  const table = "| a | b |\n|-|-|\n| 1 | 2 | 3 |";
  expect([wordsIn(chapterOf(table)), wordsIn(preview.render(table))]).toEqual(["a b 1 2 · 3", "a b 1 2"]);
});

test.each([
  [10, "<table>"],
  [100, '<table class="wordy">'],
])("a table with three cells of %i characters opens with %s", (length, tag) => {
  expect(chapterOf(`| a | b | c |\n|-|-|-|\n|${`${"x".repeat(length)}|`.repeat(3)}`)).toContain(tag);
});

test("a list of foes above their fence gets no strip beside the fence's card", () => {
  const note = "---\nsystem: 5e\n---\n## Den\n\nCreatures:\n- 2 wolves\n\n```encounter\ncreatures:\n  - 2: Wolf\n```";
  expect(chapterOf(note).match(/ww-(?:strip|card)/g)).toEqual(["ww-card"]);
});

test("readers get the number that the writer gave, where ours is an estimate", () => {
  const spell =
    "```spell Sway\neffects: personality control\nrange: city\nduration: hours\ntargets: few\ndifficulty: 77\n```";
  expect(book({ "a.md": spell }, "readers").words).toContain("Difficulty 77");
});

test("a star in a field's code gets no backslash", () =>
  expect(chapterOf("```trap\nconcealment: 2\nloot: `1d6*10` gold\n```")).toContain("<code>1d6*10</code>"));

test("the appendix has both of two creatures with one name", () => {
  const chapter = (rating) =>
    `**Enemies:** 1 Boss\n\n## Boss\n\n**Armor Class** 12\n**Hit Points** 9 (2d8)\n**Challenge** ${rating}\n`;
  const { body } = book({ "wardwright.json": '{ "system": "5e" }', "a.md": chapter(1), "b.md": chapter(5) });
  expect(body.match(/<b>Boss<\/b> <a href="#note-\d"/g)).toHaveLength(2);
});

test("a style sheet's import goes whole, though its address has a semicolon", () => {
  const css = '@import url("https://fonts.example/css?wght@400;700");\nh1 { color: teal; }';
  const { html } = book({ "wardwright.json": '{ "css": "a.css" }', "a.css": css, "a.md": "Text." });
  expect(html).toContain("h1 { color: teal; }");
  expect(html).not.toContain('700"');
});

test("a heading in one of Homebrewery's boxes is not in the contents", () => {
  const { html } = book({ "a.md": brew("# Keep\n\n## Gate\n\n{{note\n## Aside\n}}\n\n## Yard") });
  expect(wordsIn(/<nav[^]*<\/nav>/.exec(html)[0])).toContain("Keep Gate Yard");
});

test.each([
  ["5e", "HP 99"],
  ["5e 2024", "HP 170"],
])("under %s, a statblock that is based on the Archmage prints %s", (system, facts) =>
  expect(chapterOf(`---\nsystem: ${system}\n---\n\`\`\`statblock\nname: Old Mab\nextends: Archmage\n\`\`\``)).toContain(
    facts,
  ),
);
