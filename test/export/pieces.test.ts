import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { book, campaignOf } from "../support/book";
import { folderWith, wardwright } from "../support/disk";

const WHOLE = "---\nplayers: true\n---\n";
const MAP = '<svg xmlns="http://www.w3.org/2000/svg"><text y="20">North</text></svg>';
const pieceOf = (text, others = {}) => campaignOf({ "a.md": text, ...others }).review().pieces[0];
const handout = (text) => `> [!handout]\n${text.replace(/^/gm, "> ")}`;

test("an address with folders finds nothing in other folders, and an image is named by where it was found", () => {
  const files = { "gm/map.svg": MAP, "gm/plot.md": "Zebra", "art/town/inn.svg": MAP };
  expect(pieceOf(handout("![](players/map.svg) ![[Handouts/plot]] ![[town/inn.svg]]"), files)).toMatchObject({
    words: "[Image art/town/inn.svg, with the words: North]",
    cuts: [{ words: "players/map.svg" }, { words: "Handouts/plot" }],
  });
});

test.each([
  '```dataview\nLIST FROM "zebra"\n```',
  "`= [[Zebra]].age`",
  "@UUID[Actor.zebra12345678901]",
  "`=this.zebra`",
  "`=this.file.name`",
  "> [!read-aloud] The zebra slams the door.",
])("%j is left out of a whole note, and listed", (text) => {
  const { words, cuts } = pieceOf(`---\nplayers: true\nzebra: okapi\n---\nHorse.\n\n${text}\n\n\`code\``);
  expect(words).toBe("Horse.\ncode");
  expect(cuts).toHaveLength(1);
});

test.each([
  ["> [!read-aloud] Read aloud: Who goes there", "Who goes there"],
  ["| Item | Cost |\n|-|-|\n| Rope | 1 gp | sold out |", "Item | Cost |\nRope | 1 gp · sold out |"],
  [
    "3. Pull the ~~blue~~ green lever.\n4. Go 10<sup>2</sup> steps",
    "3. Pull the [struck out: blue] green lever.\n4. Go 10^2 steps",
  ],
  ['<ol type="A" start="2"><li>Red<ul><li>Dark</li></ul></li><li>Blue</li></ol>', "B. Red\n- Dark\nC. Blue"],
  ["`[^a]` and[^b]\n\n```\n[^c]\n```", "[^a] and\n[^c]"],
  ["-\n- One\n\n  Two", "-\n- One\nTwo"],
  ["See [the map][m].\n\n[m]: map.md\n[note]: # (zebra)", "See the map."],
])("%j reads %j", (text, words) => expect(pieceOf(WHOLE + text).words).toBe(words));

test("a heading that only shows a property gives way to the title", () =>
  expect(pieceOf("---\nplayers: true\ntitle: Town\n---\n# `=this.file.name`\n\nHorse.").words).toBe("Town\nHorse."));

test("lines of speech are no definitions of links", () => {
  const speech = "[Guard]: Halt!\n[Thief]: Never!\n[Guard]: Then die.";
  expect(pieceOf(handout(speech)).words).toBe(speech);
});

test("a footnote comes with all its paragraphs, and with its own footnotes", () =>
  expect(
    pieceOf(
      `${handout("The king[^k] died.")}\n\n[^k]: Aldric.\n\n    He ruled[^r].\n\n\tHe fell.\n\nZebra\n\n[^r]: Badly.`,
    ).words,
  ).toBe("The king[1] died.\n1. Aldric.\nHe ruled[2].\nHe fell.\n2. Badly."));

test.each(["```\nIt is DC 15.\n```", "Type `go (north)` now."])("a doubt in the code %j has no fix", (text) =>
  expect(pieceOf(handout(text)).doubts.map(({ place }) => place)).toEqual([undefined]),
);

test("a page of one piece has the campaign's title nowhere", () =>
  expect(book({ "a.md": handout("Horse."), "wardwright.json": '{ "title": "Zebra" }' }, "players").html).not.toContain(
    "Zebra",
  ));

test.each([
  [".", "adv"],
  ["adv", "."],
])("with no config, what is shared from %s is exported from %s", (sharedFrom, exportedFrom) => {
  const folder = folderWith({ "adv/a.md": handout("Horse.") });
  wardwright(path.join(folder, sharedFrom), "share", "--yes");
  wardwright(path.join(folder, exportedFrom), "export", "--for", "players", "--out", "p.html");
  expect(fs.readFileSync(path.join(folder, exportedFrom, "p.html"), "utf8")).toContain("Horse.");
});
