import { expect, test } from "vitest";
import { atOnce } from "../../server/src/campaign/steps";
import { exportModule } from "../../server/src/export/job";
import { book, campaignOf, OUT } from "../support/book";
import { configOf } from "../support/notes";

const withConfig = (settings, files = {}, edition = "gm") =>
  book({ "wardwright.json": JSON.stringify(settings), "a.md": "Rain.", ...files }, edition);
const HOUND =
  "# Notes\n\nKept back.\n\n## Mire Hound\n\n**Armor Class** 13\n\n**Hit Points** 22 (4d8 + 4)\n\n**Challenge** 2 (450 XP)\n";
const FIGHT = "## The ford\n\n**Enemies:** 2 mire hounds, 1 ghoul\n\n> [!handout] A **torn** map\n> North.\n";

test("the settings shape the book", () => {
  const settings = {
    title: 'A "Tale"',
    author: "<i>Me",
    cover: "c.svg",
    credits: ["*Thanks*"],
    columns: 2,
    paper: "letter",
  };
  const { html, messages } = withConfig(settings, { "c.svg": "<svg/>" });
  expect(messages).toEqual([]);
  expect(html).toMatch(/size: Letter; @top-left \{ content: "A \\22 Tale\\22 "[^]*\.chapter \{ columns: 2/);
  expect(html).toMatch(/class="author">&lt;i&gt;Me<\/p><img src="data:image\/svg\+xml;base64[^]*<em>Thanks/);
});

test("a wrong setting names its choices", () => {
  expect(configOf('{ "columns": 3 }').problems.map(({ message }) => message)).toEqual(["“columns” needs 1 or 2."]);
});

test("a missing cover or style sheet is a message, and the page is still written", () => {
  const { words, messages } = withConfig({ cover: "no.png", css: "../no.css" });
  expect(words).toContain("Rain.");
  expect(messages.join(" ")).toMatch(
    /the cover no.png was left out: there is no such file.*the style sheet ..\/no.css was left out/,
  );
});

test("a style sheet can't run or load anything", () => {
  const css = String.raw`@import "a.css"; p { color: teal; background: \75rl(b.png) } h1 { background: image-set("c.png" 1x) } </style><script>`;
  const { html, messages } = withConfig({ css: "book.css" }, { "book.css": css });
  expect(html).toContain("color: teal");
  expect(html).not.toMatch(/[abc]\.(?:css|png)|<script/);
  expect(messages).toHaveLength(1);
});

test("one chapter brings its creatures, an index and the SRD's notices", () => {
  const campaign = campaignOf({ "wardwright.json": '{ "system": "5e" }', "a.md": FIGHT, "b.md": HOUND });
  const scope = campaign.scope();
  atOnce(
    exportModule({ ...scope, notes: scope.notes.filter(({ path }) => path.endsWith("a.md")), edition: "gm" }, OUT),
  );
  const [, end] = campaign.files.read(OUT).split('id="appendix"');
  expect(end).toMatch(/<b>Ghoul<\/b> CR 1 · AC 12[^]*Mire Hound[^]*4d8 \+ 4/);
  expect(end).toMatch(/<h2>Fights<\/h2>.*The ford.*<h2>Handouts<\/h2>.*A torn map[^]*System Reference Document 5\.1/);
  expect(end).not.toContain("Kept back");
});

test("the readers get none of our remarks or estimates, and each fight for the party that the book states", () => {
  const files = {
    "a.md": `---\nparty size: 5\nparty level: 3\n---\n${FIGHT}\n**Pit trap.** DC 13 Dexterity saving throw, or 9 (2d6) fire damage.\n`,
    "b.md": HOUND,
    "c.md": "```spell Ward\nsystem: avatar\neffects: ward\nduration: hours\n```\n",
    "Party.md": "| Name | Level | Perception |\n|-|-|-|\n| Zed | 9 | +1 |\n",
  };
  expect(withConfig({ system: "5e" }, files).words).toMatch(/⚠[^]*≈|≈[^]*⚠/);
  const { words } = withConfig({ system: "5e" }, files, "readers");
  expect(words).not.toMatch(/≈|⚠|suggested|†/);
  expect(words).toMatch(/deadly.* for 5 of level 3/);
});

test("a private creature gives the readers its rating, and neither its name nor its numbers", () => {
  const files = {
    "a.md": "**Enemies:** the butler\n",
    "b.md": `---\nprivate: true\naliases: [the butler]\n---\n${HOUND}`,
  };
  expect(withConfig({ system: "5e" }, files).words).toMatch(/1 × Mire Hound.*HP 22/);
  const { words } = withConfig({ system: "5e" }, files, "readers");
  expect(words).toContain("1 × the butler CR 2 · 450 XP");
  expect(words).not.toMatch(/Hound|22/);
});
