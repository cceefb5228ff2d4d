import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import fc from "fast-check";
import { slug } from "github-slugger";
import MarkdownIt from "markdown-it";
import { describe, expect, test } from "vitest";
import { TextDocument } from "vscode-languageserver-textdocument";
import { runs } from "../support/arbitrary";
import { checkJson, folderWith, serverOn } from "../support/disk";
import { fence, trap } from "../support/notes";

const FIELDS = "nature: attack | power: 4 | finesse: 2 | range: touch";
const LANCE = fence("spell Fire lance", FIELDS);
const HEADED = `## Fire lance\n\n${fence("spell", FIELDS)}`;

/** The notes after a rename at the last place where `at` stands in one of them, which is open. */
async function renameIn(client, files, file, at, newName) {
  await client.open(file, files[file]);
  const { changes } = await client.ask("rename", file, files[file].lastIndexOf(at), { newName });
  const edits = new Map(Object.entries(changes).map(([uri, own]) => [fileURLToPath(uri), own]));
  return Object.fromEntries(
    Object.entries(files).map(([name, text]) => [
      name,
      TextDocument.applyEdits(TextDocument.create("", "", 0, text), edits.get(fileURLToPath(client.uriOf(name))) ?? []),
    ]),
  );
}

const renamed = async (files, newName = "Ice lance", at = "Fire lance") =>
  renameIn(await serverOn([folderWith(files)]), files, Object.keys(files)[0], at, newName);

const codesIn = (files) => JSON.stringify(checkJson(folderWith(files))).match(/(?<="code":")[a-z-]+/g) ?? [];

test("closed notes that changed or appeared unseen are edited as they are now", async () => {
  const folder = folderWith({ "magic.md": LANCE, "gate.md": trap`spell: Fire lance` });
  const client = await serverOn([folder]);
  await client.open("magic.md", LANCE);
  await client.ask("references", "magic.md", "Fire");
  const now = { "gate.md": `# Gate\nThe old arcade\n\n${trap`spell: Fire lance`}`, "new.md": trap`like: Fire lance` };
  for (const [name, text] of Object.entries(now)) fs.writeFileSync(path.join(folder, name), text);
  expect(await renameIn(client, { "magic.md": LANCE, ...now }, "magic.md", "Fire", "Flame spear")).toMatchObject({
    "gate.md": `# Gate\nThe old arcade\n\n${trap`spell: Flame spear`}`,
    "new.md": trap`like: Flame spear`,
  });
});

describe("a wiki link's heading never falls back to another block", () => {
  const GREATER = "nature: attack | power: 9 | finesse: 2 | range: touch";
  const BASE = `# Fireball\n\n${fence("spell Fireball", FIELDS)}\n## Notes\n\nHot.\n\n`;
  const gate = (link, difficulty) => trap`spell: ${link} | difficulty: ${difficulty}`;

  test.each([
    [`## Greater fireball\n\n${fence("spell", GREATER)}`, "[[Fireball#Inferno]]"],
    [`## Greater fireball\n\n${fence("spell Greater fireball", GREATER)}`, "[[Fireball#Greater fireball|Inferno]]"],
    [fence("spell Greater fireball", GREATER), "[[Fireball#Inferno]]"],
  ])("it follows rename %#", async (greater, link) => {
    const files = { "Fireball.md": BASE + greater, "gate.md": gate("[[Fireball#Greater fireball]]", 12) };
    const after = await renamed(files, "Inferno", "Greater fireball");
    expect(after["gate.md"]).toBe(gate(link, 12));
    expect(codesIn(after)).toEqual([]);
  });

  test.each([
    ["[[Fireball#Greater fireball]]", "", ["unknown-spell"]],
    ["[[Fireball#Greater fireball|fireball]]", "", ["unknown-spell"]],
    ["[[Fireball#Greater fireball]]", `## Greater fireball\n\n${fence("spell Inferno", GREATER)}`, ["unknown-spell"]],
    ["[[Other#Notes|Fireball]]", "", ["unknown-spell"]],
    ["[[Fireball#Notes]]", "", []],
    ["[[Fireball#^a1]]", "", []],
  ])("%s (case %#)", (link, more, codes) => {
    expect(codesIn({ "Fireball.md": BASE + more, "gate.md": gate(link, 7) })).toEqual(codes);
  });
});

test.each([
  ["Fire lance.md", "[[Fire lance]]", "[[Fire lance|Ice lance]]"],
  ["lore/Fire lance.md", "[[lore/Fire lance|it]]", "[[lore/Fire lance#Ice lance|it]]"],
  ["Fire lance.md", "[[Fire lance|Fire lance]]", "[[Fire lance|Ice lance]]"],
  ["magic.md", "[[Fire lance]]", "[[Ice lance]]"],
  ["magic.md", "[[Magic#Fire lance|it]]", "[[Magic#Ice lance|it]]"],
])("with the spell in %s, %s becomes %s", async (file, before, after) => {
  const files = await renamed({ [file]: LANCE, "gate.md": trap`spell: ${before} | difficulty: 7` });
  expect(files["gate.md"]).toBe(trap`spell: ${after} | difficulty: 7`);
  expect(codesIn(files)).toEqual([]);
});

test.each([
  [
    LANCE,
    "[[Fire lance]] or [[fire lance|the lance]], not `[[Fire lance]]`",
    "[[Ice lance]] or [[Ice lance|the lance]], not `[[Fire lance]]`",
  ],
  [LANCE, "[[magic#Fire lance|it]] [it](magic.md#fire-lance)", "[[magic#Ice lance|it]] [it](magic.md#ice-lance)"],
  [LANCE, "[it](magic.md#Fire%20lance)", "[it](magic.md#Ice%20lance)"],
  [
    HEADED,
    "[it](magic.md#Fire%20lance) [it](<magic.md#Fire lance>)",
    "[it](magic.md#Ice%20lance) [it](<magic.md#Ice lance>)",
  ],
  [
    `# Old\n## Fire lance\n# New\n${HEADED}`,
    "[[magic#Old#Fire lance]] [[magic#New#Fire lance]]",
    "[[magic#Old#Fire lance]] [[magic#New#Ice lance]]",
  ],
])("links in prose follow, each in its own style (%#)", async (magic, before, after) =>
  expect((await renamed({ "magic.md": magic, "tale.md": before }))["tale.md"]).toBe(after),
);

test("a link in prose that names the spell's file stays", async () =>
  expect((await renamed({ "Fire lance.md": LANCE, "tale.md": "[[Fire lance]]" }))["tale.md"]).toBe("[[Fire lance]]"));

test("an alias in a table does not split its cell", async () => {
  const table = (link) => `| Trap | Spell | Dormant | Manifest |\n|-|-|-|-|\n| Gate | ${link} | 4 | 0 |\n`;
  const files = await renamed({ "Fire lance.md": LANCE, "gate.md": table("[[Fire lance]]") });
  expect(files["gate.md"]).toBe(table("[[Fire lance\\|Ice lance]]"));
});

test("links to a heading follow it, in notes of mere prose too", async () => {
  const prose = (anchor, words) =>
    [
      `---\nsee: "[[my magic#${words}]]"\n---`,
      `[a](../my%20magic.md#${anchor} "title") [b](</my magic.md#${anchor}>) <a href="../my magic.md#${anchor}">c</a>`,
      `[[my magic#${words}|d]] ![[My Magic.md#Spells#${words}]] [[my magic#${anchor}]]`,
      `[e]: ../my%20magic#${anchor}`,
      "Not [f](#fire-lance), [g](other.md#fire-lance), `[[my magic#Fire lance]]` or Fire lance.",
      "```text\n[[my magic#Fire lance]]\n```\n",
    ].join("\n\n");
  const files = await renamed({
    "my magic.md": `# Spells\n\n[up](#fire-lance)\n\n${HEADED}`,
    "tales/one.md": prose("fire-lance", "Fire lance"),
  });
  expect(files["tales/one.md"]).toBe(prose("ice-lance", "Ice lance"));
  expect(files["my magic.md"]).toContain("[up](#ice-lance)\n\n## Ice lance");
});

test("a later heading of the same words keeps its links", async () => {
  const files = await renamed(
    { "magic.md": `${HEADED}\n## fire lance\n`, "a.md": "[a](magic.md#fire-lance) [b](magic.md#fire-lance-1)" },
    "Ice lance",
  );
  expect(files["a.md"]).toBe("[a](magic.md#ice-lance) [b](magic.md#fire-lance)");
});

test("renaming one of two namesakes takes none of their links with it", async () => {
  const files = await renamed({ "a.md": LANCE, "b.md": LANCE, "gate.md": trap`spell: Fire lance` });
  expect(files).toMatchObject({ "a.md": fence("spell Ice lance", FIELDS), "gate.md": trap`spell: Fire lance` });
});

test.each([
  ["A/B", { "gate.md": trap`spell: [[Fire lance]]` }, /line 2 of gate.md/],
  ["A#B", { "gate.md": "See\n\n[[magic#Fire lance]]" }, /line 3 of gate.md/],
  ["A^B", { "gate.md": "[[magic#Fire lance]]" }, /line 1 of gate.md/],
  ["*A*", {}, /would be read as “A”/],
  ["A (trap)", {}, /would be read as “A”/],
  ["A %% B", {}, /comment/],
  ["A <!-- B", {}, /comment/],
  ["Ice lance", { "old.md": Buffer.from("café", "latin1") }, /old.md can't be updated.*UTF-8/],
])("a rename to %s is refused with a reason (case %#)", async (name, others, reason) => {
  await expect(renamed({ "magic.md": HEADED, ...others }, name)).rejects.toThrow(reason);
});

test("a name that is a link to a note is not renamed", async () => {
  await expect(renamed({ "a.md": HEADED.replace("Fire lance", "[[Fire lance]]") })).rejects.toThrow("holds a link");
});

test("after any rename that is not refused, every link still leads there", async () => {
  const folder = folderWith({});
  const client = await serverOn([folder]);
  const markdown = new MarkdownIt({ html: true });
  const headingIn = (text) => markdown.render(text).match(/<h2>(.*)<\/h2>/)[1];
  const shown = (html) => markdown.utils.unescapeAll(html.replace(/<[^>]*>/g, ""));
  const homes = fc.constantFrom(
    ["Fire lance", HEADED],
    ["Fire lance", `## Fire lance\n\n${LANCE}`],
    [
      "Spell: Fire lance",
      "## Spell: Fire lance\n\n- System: age-of-magic\n- Nature: attack\n- Power: 4\n- Finesse: 2\n",
    ],
  );
  const links = fc.constantFrom(
    ...["Fire lance", "“Fire lance” ", "Fire lance (page 3)", "[Fire lance](x.md)", "[[Fire lance]]"],
    ...["[[FILE#Fire lance]]", "[[FILE#Fire lance|it]]", "[[FILE|Fire lance]]"],
  );
  const forms = fc.constantFrom(
    (link) => trap`spell: ${link}`,
    (link) => `### Trap: Gate\n\n- **Spell:** ${link}\n- **Dormant:** 3\n`,
    (link) => `| Trap | Spell | Dormant |\n|-|-|-|\n| Gate | ${link.replace("|", "\\|")} | 4 |\n`,
  );
  const pieces = fc.constantFrom(..."Ice¦Ice¦é¦ ¦ B¦/¦#¦^¦ (x)¦*¦_¦%%¦<!--¦:¦.¦\\¦&¦, power 3¦ trap¦'¦🔥".split("¦"));
  const names = fc.array(pieces, { minLength: 1, maxLength: 4 }).map((parts) => parts.join("").trim());
  const outcomes = new Set();
  await fc.assert(
    fc.asyncProperty(homes, fc.constantFrom("magic", "Fire lance"), links, forms, names, async (...drawn) => {
      const [[heading, text], file, link, form, name] = drawn;
      const home = `${file}.md`;
      const prose = (anchor, words) => `[it](<${home}#${anchor}>) [[${file}#${words}]]`;
      const files = {
        [home]: text,
        "gate.md": form(link.replace("FILE", file)),
        "a.md": prose(slug(heading), heading),
      };
      for (const [each, content] of Object.entries(files)) await client.open(each, content);
      const after = await renameIn(client, files, home, "Fire lance", name).catch((error) => {
        expect(error.code, error.message).toBe(-32803); // a refusal, not a crash
      });
      outcomes.add(after === undefined);
      if (after) {
        for (const [each, content] of Object.entries(after)) await client.open(each, content);
        const linkAt = after["gate.md"].search(/(?<=spell: |Spell:\*\* |\| Gate \| )./);
        const [{ uri, range }, ...others] = await client.ask("definition", "gate.md", linkAt);
        expect([uri, client.document(home).getText(range), others]).toEqual([client.uriOf(home), name, []]);
        const words = shown(headingIn(after[home])).trim();
        expect(after["a.md"]).toBe(prose(slug(words), words));
        if (link === "[[Fire lance]]" && file === "Fire lance") expect(after["gate.md"]).toMatch(/\[\[Fire lance\\?\|/);
      }
      for (const each of Object.keys(files)) await client.close(each);
    }),
    runs(300),
  );
  expect(outcomes.size).toBe(2);
});
