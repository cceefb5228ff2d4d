import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { exported, folderWith, wardwright } from "../support/disk";
import { character, fence } from "../support/notes";

const DOOR = fence("trap Door", "dormant: 7 | manifest: 0");

test.each([
  "<div hidden>Zebra</div>",
  "```ad-note\nA <span hidden>Zebra</span> door.\n```",
  "```statblock\nname: Rat <span hidden>Zebra</span>\n```",
  '<DIV class="a > b" HIDDEN="">\n\n# Zebra\n\n<div>Zebra</div>\n\n## Zebra\n\n![Zebra](map.svg)\n\n</DIV>',
  "A <span style='color:red; DISPLAY : None !important'>Zebra</span> door.",
  '<p style="visibility:hidden">Zebra',
  "A <b hidden>Zebra",
  "A <template>Zebra\n\nZebra</template>",
  "<ul><li hidden>Zebra<li>Horse</ul>",
  "<table><tr hidden><td>Zebra<tr><td>Horse</table>",
  "<img hidden src=map.svg alt=Zebra>",
  "# Hall <span hidden>Zebra</span>",
  "> <div hidden>\n>\n> Zebra\n>\n> </div>",
  "<div hidden>\n\nSee.[^1]\n\n</div>\n\n[^1]: Zebra",
  "See.[^1]\n\n[^1]: One.\n\n    Two <i hidden>Zebra</i>",
  '<style>\n.gm, #x { display: none }\n</style>\n\n<div class="box gm">Zebra</div>',
  `<div hidden>\n\n${DOOR.replace("Door", "Zebra")}\n### Trap: Zebra\n- Dormant: 1\n- Manifest: 1\n\n</div>`,
  `<div hidden>\n\n${character`name: Zebra | pe: 6`}\n</div>\n\n${DOOR}`,
  "### Trap: Pit <span hidden>Zebra</span>\n- Dormant: 1\n- Manifest: 1\n- Trigger: a step <i hidden>Zebra</i>",
  fence("trap Pit", "concealment: 1 | trigger: a step <i hidden>Zebra</i>"),
])("hidden HTML is nowhere on the page: %j", (hidden) => {
  const { html } = exported({ "a.md": `Before.\n\n${hidden}\n\nAfter.\n`, "map.svg": "MAP" });
  expect(html).not.toMatch(/zebra|base64/i);
  expect(html).toMatch(/<p>Before\.[^]*<p>After\./);
  expect(html.includes("Horse")).toBe(hidden.includes("Horse"));
});

test.each([
  "`<div hidden>` Horse",
  "```html\n<div hidden>Horse</div>\n```",
  "%% <div hidden> %%\n\n<!-- <div hidden> -->\n\nHorse",
  "Open <the hidden door> Horse",
  '<div aria-hidden="true" title="hidden" style="opacity: 0.5">Horse</div>',
  "<style>@media screen { .paper { display: none } }</style>\n\n<div class=paper>Horse</div>",
])("what only looks hidden is printed: %j", (text) => expect(exported({ "a.md": text }).html).toContain("Horse"));

test("a printed trap keeps the figures of the hidden spell that it links to", () => {
  const spell = fence("spell Lance", "nature: attack | power: 4 | finesse: 2 | range: touch");
  const gate = fence("trap Gate", "spell: Lance | difficulty: 7");
  expect(exported({ "a.md": `<div hidden>\n\n${spell}\n</div>\n\n${gate}` }).stdout).toContain("0 errors.");
});

test("no text is lost after a tag that is never closed", () => {
  const names = ["option", "style", "script", "textarea", "title", "select", "xmp", "iframe", "plaintext"];
  const openings = [...names.flatMap((name) => [`<${name}>`, `<${name} a=b>`]), '<p class="a>', "<![CDATA[", "<?"];
  const notes = openings.flatMap((tag) => [tag, `Pick ${tag}`, `<div>\n${tag}`]);
  const { html } = exported(
    Object.fromEntries(notes.map((text, at) => [`${at}.md`, `${text} one${at}.\n\ntwo${at}.`])),
  );
  expect(notes.filter((_, at) => !html.includes(`one${at}.`) || !html.includes(`two${at}.`))).toEqual([]);
  expect(exported({ "a.md": `<style>\n\n${DOOR}\n<style>p {}</style>` }).html).toContain('id="note-1-block-2"');
});

test("a name never finds an image that the campaign ignores", () => {
  const { html, stderr } = exported({
    "wardwright.json": '{ "ignore": ["drafts/**"] }',
    ".gitignore": "old/",
    "a.md": "![[map.svg]] ![[plan.svg]]",
    "drafts/map.svg": "DRAFT",
    "old/plan.svg": "OLD",
    "z/art/map.svg": "MAP",
  });
  expect(html.match(/(?<=base64,)[^"]*/g)).toEqual([btoa("MAP")]);
  expect(stderr).toMatch(/plan.svg was left out/);
});

test.each(
  Object.entries({
    "a slip of syntax": (file) => fs.writeFileSync(file, "{ “ignore”: [“drafts”] }"),
    "a misspelt ignore": (file) => fs.writeFileSync(file, '{ "ignor": ["drafts"] }'),
    "another encoding": (file) => fs.writeFileSync(file, '\uFEFF{ "ignore": ["drafts"] }', "utf16le"),
    "a dead link": (file) => fs.symlinkSync("nowhere", file),
  }),
)("export is refused under a config with %s", (_, write) => {
  const folder = folderWith({ "a.md": "Words.", "drafts/b.md": "Private." });
  write(path.join(folder, "wardwright.json"));
  const { status, stderr } = wardwright(folder, "export", "--out", "m.html");
  expect([status, fs.existsSync(path.join(folder, "m.html"))]).toEqual([2, false]);
  expect(stderr).toContain("wardwright.json");
});

test.each(["#GM", "!GM"])("a folder called %s can be ignored", (name) =>
  expect(
    exported({ "wardwright.json": `{ "ignore": ["${name}"] }`, "a.md": "Text.", [`${name}/plot.md`]: "Zebra" }).html,
  ).not.toContain("Zebra"),
);
