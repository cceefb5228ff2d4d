import { describe, expect, test } from "vitest";
import { atOnce } from "../../server/src/campaign/steps";
import { book, exportOf, OUT } from "../support/book";
import { folderWith, textIn, wardwright } from "../support/disk";
import { fence } from "../support/notes";

const DOOR = fence("trap Door", "dormant: 7 | manifest: 0");
const titlesOf = ({ body }) => Array.from(body.matchAll(/<h1[^>]*>(.*?)<\/h1>/g), ([, title]) => title).slice(0, -1);
const page = (text, others = {}) => book({ "a.md": text, ...others });

describe("a book's structure", () => {
  test("a folder's name is set as a title", () => {
    const folder = folderWith({ "the-lair-of-the-gm/a.md": "Horse." });
    wardwright(folder, "export", "the-lair-of-the-gm", "--out", "m.html");
    expect(textIn(folder, "m.html")).toContain("<h1>The Lair of the GM</h1>");
  });

  test("the title is the config's, or else the folder's", () => {
    expect(page("# Combat").html).toContain("<title>folderword</title>");
    expect(page("# Combat", { "wardwright.json": '{ "title": "A <b> C" }' }).html).toContain("<title>A &lt;b&gt; C<");
  });

  test.each([
    ['---\ntitle: "The Keep" # ours\n---\n# Gate\n\nText', "The Keep"],
    ["---\ntitle: The Keep\n---\n# The Keep\n\nText", "The Keep"],
    ["# The Keep\n\n## Gate", "The Keep"],
    ['<H1 align="center">The Keep</H1>\n<p>Text</p>', "The Keep"],
    ["# Gate\n\n# Yard", "a"],
    ["Text.\n\n# Combat", "a"],
    ["## Gate", "a"],
  ])("%j is titled %s", (text, title) => expect(titlesOf(page(text))).toEqual([title]));

  test("folders are parts, and the config's order comes before the natural one", () => {
    const names = ["Afterword", "Intro", "Town/10 Inn", "Town/2 Well", "Town/Gate", "Caves/Pit"];
    const files = Object.fromEntries(names.map((name) => [`notes/${name}.md`, "Text."]));
    const result = book({
      ...files,
      "wardwright.json": '{ "order": ["intro", "notes/Town/Gate.md", "Caves/", "Lost"] }',
    });
    expect(titlesOf(result)).toEqual(["Intro", "Town", "Gate", "2 Well", "10 Inn", "Caves", "Pit", "Afterword"]);
    expect(result.messages).toEqual(["wardwright.json: “order” names “Lost”, which is not in this module."]);
  });

  test("the run sheet gives each trap's true place", () => {
    const text = `Text.\n\n# Cellar\n\n## Vault\n\n> ## A sign\n\n### Trap: Pit\n- Dormant: 1\n- Manifest: 1\n\n${DOOR}\n# Roof\n\n${DOOR}`;
    const { words } = book({ "Keep/Tower.md": text, "Intro.md": "# Welcome" });
    expect(words.match(/(?:Pit|Door) Keep.*?(?= Notice)/g)).toEqual([
      "Pit Keep › Tower › Cellar › Vault",
      "Door Keep › Tower › Cellar › Vault",
      "Door Keep › Tower › Roof",
    ]);
  });

  test("dead links and missing images are listed with their lines", () => {
    const text = `%% one\ntwo %%\nFine: [[b]] [c](b.md#hall) [[Door]]\n[[Gone]]\n\n| a |\n|-|\n| [x](b.md#roof) |\n\n<div>\n<img src="lost.png">\n</div>\n`;
    expect(page(text, { "far/b.md": `## Hall\n${DOOR}` }).messages).toEqual([
      "a.md:4: the link to “Gone” is dead: this module has no such note.",
      "a.md:8: the link to “b.md#roof” is dead: that note has no such heading.",
      expect.stringMatching(/^a.md:11: the image lost.png was left out/),
    ]);
  });

  test("a wrong number in prose is marked", () =>
    expect(page("Make a DC 12 Wisdom (Perception) check.\n\nIt deals 9 (2d6) fire damage.\n\nNext.").words).toMatch(
      /fire damage\. ⚠ .*2d6 averages 7\. Next\./,
    ));

  test("an image is on the page once, however often it is shown", () => {
    const { html } = page("![](map.png) ![[map.png|A map|right|300x200]] ![Top|50](art/map.png#center)", {
      "art/map.png": "MAP",
    });
    expect(html.split(btoa("MAP"))).toHaveLength(2);
    expect(html).toContain('img[data-image="0"] { content: url("data:image/png;base64,');
    expect(html.match(/<img [^>]*>/g)).toEqual([
      '<img data-image="0" alt="" />',
      '<img data-image="0" alt="A map" width="300" height="200" class="ww-right" />',
      '<img data-image="0" alt="Top" width="50" class="ww-center" />',
    ]);
  });
});

describe("real markup", () => {
  test.each([
    ["> [!read-aloud]\n> Dust.", "read-aloud"],
    ["> [!recite]\n> Dust.", "read-aloud"],
    ["> [!quote] Read Aloud\n> Dust.", "read-aloud"],
    ['<div class="description">Dust.</div>', "read-aloud"],
    ["{{descriptive\nDust.\n}}", "read-aloud"],
    ["```ad-note\ntitle: Read aloud\nDust.\n```", "read-aloud"],
    ["> [!gm-only]\n> Dust.", "gm-only"],
    ['<section class="secret">Dust.</section>', "gm-only"],
  ])("%j is drawn as %s", (text, look) => expect(page(text).body).toMatch(new RegExp(`class="[^"]*${look}"[^]*Dust`)));

  test("Obsidian's marks, tasks, ids and rolls", () => {
    const { words, body } = page(
      "- [x] ==Done== ^one\n- [ ] `dice: 2d6` [[#^one|up]] x^2\n\n| a |\n|-|\n| [[a\\|here]] |",
    );
    expect(words).toMatch(/^a ☑ Done ☐ 2d6 up x\^2 a here Run/);
    expect(body).toMatch(/<mark>Done<\/mark><span id="note-1-\^one">[^]*href="#note-1-\^one"/);
  });

  const B = `## Hall\n\nDust.[^1] ![](pic.png)\n\n${DOOR}\n## Roof\n\n- One\n- Two ^two\n\n> Sung\n\n^song\n\n[^1]: Grey.`;
  test.each([
    ["b#Hall", /^Hall Dust\. \[1\] Door .*Notice it waiting 25.* Grey\. \S+$/],
    ["b#Roof", /^Roof One Two Sung$/],
    ["b#^two", /^Two$/],
    ["b#^song", /^Sung$/],
    ["far/b", /^Hall Dust.*Sung Grey/],
  ])("an embed of %s", (target, expected) => {
    const { words, messages, html } = page(`From\n\n![[${target}]]\n\nUntil`, { "far/b.md": B, "far/pic.png": "PIC" });
    expect(/From (.*) Until/.exec(words)[1]).toMatch(expected);
    expect(messages).toEqual([]);
    for (const [, id] of html.matchAll(/href="#([^"]+)"/g)) expect(html).toContain(`id="${id}"`);
  });

  test("a circle of embeds is a message, and a tree of them is cut short", () => {
    expect(page("![[b]]", { "b.md": "\n![[a]]" }).messages[0]).toBe(
      "b.md:2: the embed of “a” was left out: it leads round in a circle.",
    );
    const tree = Object.fromEntries(Array.from({ length: 15 }, (_, at) => [`${at}.md`, `![[${at + 1}]] `.repeat(3)]));
    expect(book({ ...tree, "15.md": "Leaf" }).messages.join()).toContain("too many embeds");
  });

  test("one named note has its embeds followed, but never into what is ignored", () => {
    const folder = folderWith({
      "wardwright.json": '{ "ignore": "drafts" }',
      "a.md": "![[b]] ![[c]] ![[drafts/c]]",
      "b.md": "Horse",
      "drafts/c.md": "Zebra",
    });
    wardwright(folder, "export", "a.md", "--out", "m.html");
    expect(textIn(folder, "m.html").match(/Horse|Zebra/g)).toEqual(["Horse"]);
  });

  test("none of Homebrewery's markup is printed, and other notes keep their braces", () => {
    const brew =
      "```metadata\ntitle: x\n```\n\n{{toc\n- [x](#p2)\n}}\n{{note,color:red\nOne {{bold two}}\n<br>\n}}\n:\n\\column\n**Range** :: 30\nArea::5\n{wide}\n\n{{pageNumber,auto}}\n{{footnote Part 1}}\n\\page\nEnd";
    expect(page(brew).words).toMatch(/^a One two Range 30 Area: 5 End Run/);
    expect(page("Dear {{name}}, use std::map.").words).toMatch(/^a Dear \{\{name\}\}, use std::map\. Run/);
  });

  test("a statblock fence is drawn, and one that is not YAML loses no word", () => {
    const yaml =
      "name: Rat\nsize: Tiny\ntype: beast\nac: 10\nhp: 1\nhit_dice: 1d4-1\nstats: [2, 11, 9, 2, 10, 4]\nsaves:\n  - dexterity: 2\nmood: <b>cross\nactions:\n  - name: Bite\n    desc: It *nips*.";
    expect(page(`\`\`\`statblock\n${yaml}\n\`\`\``).words).toContain(
      "Rat Tiny beast Armor Class 10 Hit Points 1 (1d4-1) STR DEX CON INT WIS CHA 2 (-4) 11 (+0) 9 (-1) 2 (-4) 10 (+0) 4 (-3) Saving Throws Dexterity +2 Mood &lt;b&gt;cross Actions Bite. It nips.",
    );
    expect(page("```statblock\nname: Rat\ndesc: Hit: 1: a [b\n```").words).toContain("name: Rat desc: Hit: 1: a [b");
  });

  test("each creature in plain markdown has a frame of its own", () => {
    const creature = (name) =>
      `## ${name}\n**Armor Class** 12\n**Hit Points** 9 (2d8)\n**Challenge** 1 (200 XP)\n\n### Actions\nBite.\n\n`;
    const frames = page(`Before.\n\n${creature("Rat")}${creature("Bat")}## After`).body.match(
      /<div class="stat-block">[^]*?<\/div>/g,
    );
    expect(frames).toEqual(
      ["Rat", "Bat"].map((name) => expect.stringMatching(`${name}</h2>[^]*12<br>[^]*Bite.</p>\\s*</div>`)),
    );
  });

  test("a card renders its fields' emphasis and links, and a trap in front matter has one", () => {
    expect(
      page(fence("trap Door", "concealment: 1 | trigger: a *step* in [[b]], 2*3*4"), { "b.md": "" }).body,
    ).toContain('a <em>step</em> in <a href="#note-2">b</a>, 2*3*4');
    expect(book({ "Glyph.md": "---\ndormant: 7\nmanifest: 0\n---\n" }).words).toMatch(
      /^Glyph Glyph trap .* Notice it waiting 25/,
    );
  });
});

test("a file that takes the page's name during an export is kept", () => {
  const { files, steps } = exportOf({ "a.md": "Words." });
  steps.next();
  files.replace(OUT, "Mine.");
  expect(() => atOnce(steps)).toThrow(/did not export/);
  expect(files.read(OUT)).toBe("Mine.");
});
