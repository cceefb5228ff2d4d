// What a writer types is what is printed.

import { describe, expect, test } from "vitest";
import { book } from "../support/book";

const wordsOf = (text, edition = "gm", others = {}) => book({ "a.md": text, ...others }, edition).words;
const handout = (text) => `> [!handout]\n${text.replace(/^/gm, "> ")}`;
/** In the book, and on the players' page. */
const printed = (text, others = {}) => [wordsOf(text, "gm", others), wordsOf(handout(text), "players", others)];

test.each([
  "It holds 2d6*10 gp and 1d4*100 sp. Crates: 3*4 and 5*6, or (1+2)*(3+4) and (5)*6.",
  "Dear <a friend>, come to <address> at <time>, and bring <object of the quest>.",
  "Meet me there.\n\n<address>\n\nBring it.",
])("%j is printed as it is", (text) => {
  const expected = text.replaceAll("<", "&lt;").replaceAll(">", "&gt;").replaceAll("\n\n", " ");
  for (const words of printed(text)) expect(words).toContain(expected);
});

test.each([
  ["*It deals 2*3 damage*", "<em>It deals 2*3 damage</em>"],
  ["Dear <a friend>, <a href='https://example.com'>read</a>", /Dear &lt;a friend&gt;, <a href/],
  ["<div>Dear <a friend>.</div>", "<div>Dear &lt;a friend&gt;.</div>"],
  ["One <b>two\n\nthree</b> four", "<b>two"],
  ["One<br>two <font color=red>three", /One<br \/>two <font color="red">three/],
  ["| a |\n|-|\n| <center><ul><li>b<li>c</ul> |", "<center><ul><li>b</li><li>c</li></ul>"],
  ['One <span title="<b>">two</span>', ">two</span>"],
  ["<table>\n<tr><td>a<td>b", "<td>a</td><td>b"],
  ["# a\n\n## Dear <name>", /<a href="[^"]+">Dear &lt;name&gt;<\/a>/],
])("%j keeps its markup", (text, html) => expect(book({ "a.md": text }).html).toMatch(html));

test.each(["Roses are red\\\nViolets are blue", "Roses are red\\\n**Violets:** blue"])(
  "the backslash in %j only breaks the line",
  (text) => {
    for (const { body } of [
      book({ "a.md": text }),
      ...["gm", "players"].map((each) => book({ "a.md": handout(text) }, each)),
    ])
      expect(body).toMatch(/red<br ?\/?>\s*(?:<strong>)?Violets/);
  },
);

test.each([
  ["@Damage[(4d6/2)[fire]]", "4d6/2 fire"],
  ["@Damage[(2d6+4)[fire],1d6[persistent,bleed]|options:area]", "2d6+4 fire plus 1d6 persistent bleed"],
  ["@Damage[((1d6+1)*(2+1))[fire]]", "(1d6+1)*(2+1) fire"],
  ["[[/r 2d6-(1d4+1)]]", "2d6-(1d4+1)"],
  ["[[/r (1d6+1)-(1d4+1)]]", "(1d6+1)-(1d4+1)"],
  ["[[/r {1d6,1d8}kh]]", "{1d6,1d8}kh"],
  ["[[/r 4d6x>=5]]", "4d6x&gt;=5"],
  ["[[/damage formula=2d6 type=fire]]", "2d6 fire"],
  ['[[/damage type=fire/cold formula="2d6 + 3" average=true]]', "2d6 + 3 fire or cold"],
  ["[[/damage 2d6 fire average & 1d4 cold]]", "2d6 fire plus 1d4 cold"],
  ["@Template[type:line|width:10|distance:60]", "60-foot line (10 feet wide)"],
  ["@Template[cone]", "cone"],
  ["[[/check ability=str skill=athletics dc=15]]", "DC 15 Str (Athletics) check"],
  ["[[/check dexterity stealth 15]]", "difficulty 15 Dexterity/Stealth check"],
  ["[[/save str dex 15]]", "difficulty 15 Str or Dex save"],
  ["@Check[athletics,acrobatics|dc:20|traits:action:climb]", "DC 20 Athletics or Acrobatics"],
  ["@Check[name:Trap 2|type:Reflex|dc:20|basic]", "DC 20 basic Reflex"],
  ["@Check[reflex|dc:resolve(@actor.level+10)|basic:false]", "Reflex"],
])("Foundry's %s is printed as %s", (code, words) => {
  for (const each of printed(`From ${code} until`)) expect(each).toContain(`From ${words} until`);
});

test("no-break spaces in markup change nothing, and those in prose stay", () => {
  const clean = [
    "---\nmayor: Orla\n---\n\\page",
    "`=this.mayor` rolls `dice: 2d6` or [[/r 1d4]]. ^roll",
    "- [ ] task",
    ":-: End",
    "species:: elf",
    "```statblock\nname: Rat\nactions:\n  - name: Bite\n    desc: Ow.\n```",
    "## Room 1",
    "[[#Room 1|there]] [[#^roll]]",
  ].join("\n\n");
  const pageOf = (text) => book({ "a.md": text }).html.replaceAll("\u00A0", " ");
  expect(pageOf(clean.replaceAll(" ", "\u00A0"))).toBe(pageOf(clean));
  expect(book({ "a.md": "Go 10\u00A0feet\u00A0: stop." }).body).toContain("Go 10\u00A0feet\u00A0: stop.");
});

describe("links and embeds", () => {
  const B =
    "Oak. ^door\n\n## Room\u00A01\n\nDust.\n\n## Door\n\n- one\n- two ^row\n  - sub\n- three\n\n> [!note] T\n> Inner ^in";

  test.each([
    ["b#Room 1", "room-1", "Room 1 Dust."],
    ["b#^Door", "^door", "Oak."],
    ["b#^row", "^row", "two sub"],
    ["b#^in", "^in", "Inner"],
  ])("both find %s", (target, id, words) => {
    const { body, messages } = book({ "a.md": `[[${target}]]`, "b.md": B });
    expect(messages).toEqual([]);
    expect(body).toContain(`href="#note-2-${id}"`);
    expect(body).toContain(`id="note-2-${id}"`);
    for (const each of printed(`From\n\n![[${target}]]\n\nUntil`, { "b.md": B }))
      expect(each).toContain(`From ${words} Until`);
  });

  test("a heading is no block with an id", () =>
    expect(book({ "a.md": "[[#^hall]]\n\n## Hall" }).messages.join()).toContain("is dead"));

  test.each(["Map", "Log", "Gif", "Captain.log"])("a note called %s is embedded", (name) => {
    for (const words of printed(`From ![[${name}]] until`, { [`${name}.md`]: "Calm." }))
      expect(words).toContain("From Calm. until");
  });
});

test("a handout in HTML or in braces is in the index", () => {
  const { body } = book({
    "a.md": '<div class="handout">\n\n### The letter\n\nHi.\n\n</div>\n\n<p id="own" class="handout">Ho.</p>',
    "b.md": "{{handout\n### The map\n}}",
  });
  const entries = [...body.slice(body.indexOf("<h2>Handouts")).matchAll(/href="#([^"]+)">([^<]+)/g)];
  expect(entries.map(([, , name]) => name)).toEqual(["Handout", "The letter", "The map"]);
  for (const [, id] of entries) expect(body).toContain(`id="${id}"`);
});

test("a part opens once, though another stands within it", () => {
  const { html } = book({ "a.md": "w", "A/a.md": "x", "A/B/y.md": "y", "A/z.md": "z" });
  expect(Array.from(html.matchAll(/<h1 class="part"[^>]*>([^<]*)/g), ([, name]) => name)).toEqual(["A", "A › B"]);
  expect(html).toMatch(/<li class="apart"><a[^>]*>z</);
});

test.each([
  ["@media (max-width: 600px) { .side { display: none } }", true],
  ["@media screen { .side { display: none } }", true],
  [".side { display: none } @media print { .side { display: block } }", true],
  ["@media screen, print { .side { display: none } }", false],
  [".side { display: none } @media (min-width: 900px) { .side { display: block } }", false],
  ["@media screen { p { color: red } } .side { display: none }", false],
])("under %j, whether the book has the text is %s, and the players never do", (sheet, isInBook) => {
  const text = `---\nplayers: true\n---\n<style>${sheet}</style>\n\n<div class="side">Zebra</div>\n\nHorse.`;
  expect(wordsOf(text).includes("Zebra")).toBe(isInBook);
  expect(wordsOf(text, "players")).toBe("Horse.");
});
