import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { checkJson, folderWith, textIn, wardwright } from "../support/disk";
import { character, fence, spell, trap } from "../support/notes";

const WRONG = fence("trap Door", "dormant: 7 | manifest: 0 | concealment: 4");
const codesByFile = ({ files }) =>
  Object.fromEntries(files.map(({ path, findings }) => [path, findings.map(({ code }) => code)]));

test("text gives the place, the message and the source line, and exits 1", () => {
  const { stdout, status } = wardwright(folderWith({ "crypt.md": WRONG }), "check");
  expect(stdout).toContain(
    "crypt.md:4:14: error: Concealment is 4, but dormant 7 and manifest 0 average 3.5. [mismatch]\n    concealment: 4\n                 ^\n",
  );
  expect(status).toBe(1);
});

test("JSON lists each file with a block or a finding", () => {
  const folder = folderWith({
    "crypt.md": WRONG,
    "plain.md": "# Nothing\n",
    "party.md": character`name: Mira | pe: 6`,
  });
  expect(checkJson(folder, "crypt.md", "plain.md").files).toMatchObject([
    {
      path: "crypt.md",
      blocks: [
        {
          kind: "trap",
          name: "Door",
          line: 1,
          figures: { concealment: { value: 3.5, estimate: false } },
          party: [{ name: "Mira", figures: { "notice margin": { value: -19, estimate: false } } }],
        },
      ],
      findings: [{ code: "mismatch", severity: "error", line: 4, column: 14 }],
    },
  ]);
});

test("information and hints exit 0", () =>
  expect(wardwright(folderWith({ "a.md": spell`effects: motion | difficulty: ?` }), "check").status).toBe(0));

test.each([
  ["check", "missing.md"],
  ["check", "--fox"],
  ["check", "--format", "xml"],
  ["check", "--format"],
  ["check", "--out", "x"],
  ["export"],
  ["chek"],
  [],
])("%s %s is refused in one line", (...args) => {
  expect(wardwright(folderWith({}), ...args)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/^wardwright: .+\n$/),
  });
});

test("--fix keeps the byte-order mark, line ends, permissions and links", () => {
  const dressed = (text) => `\uFEFF${text}🐉`.replaceAll("\n", "\r\n");
  const folder = folderWith({ "real.txt": dressed(WRONG) });
  fs.chmodSync(path.join(folder, "real.txt"), 0o640);
  fs.symlinkSync("real.txt", path.join(folder, "note.md"));
  expect(wardwright(folder, "check", "--fix", "note.md").status).toBe(0);
  expect(textIn(folder, "real.txt")).toBe(dressed(WRONG.replace("4", "3.5")));
  expect(fs.statSync(path.join(folder, "real.txt")).mode & 0o777).toBe(0o640);
  expect(fs.readdirSync(folder)).toEqual(["note.md", "real.txt"]);
});

test("a note that is not UTF-8 is named, left as it is, and costs the others nothing", () => {
  const bytes = Buffer.from(`Café\n${WRONG}`, "latin1");
  const folder = folderWith({ "old.md": bytes, "new.md": WRONG });
  expect(wardwright(folder, "check", "--fix").stdout).toMatch(/old.md:1:1: .*isn't saved as UTF-8 text/);
  expect(fs.readFileSync(path.join(folder, "old.md"))).toEqual(bytes);
  expect(textIn(folder, "new.md")).toContain("3.5");
});

describe("campaigns", () => {
  test("skipped folders are neither checked nor linked to, unless they are named", () => {
    const hidden = Object.fromEntries(
      ["node_modules/x", ".trash", "drafts", "out", "lore/secret"].map((folder) => [`${folder}/a.md`, WRONG]),
    );
    const folder = folderWith({
      ...hidden,
      ".gitignore": "out/\n",
      "lore/.gitignore": "secret\n",
      "wardwright.json": '{ "ignore": ["drafts/**"] }',
      "b.md": trap`like: Door`,
    });
    expect(codesByFile(checkJson(folder))).toEqual({ "b.md": ["unknown-spell"] });
    expect(codesByFile(checkJson(folder, "drafts/a.md", "out", "b.md"))).toEqual({
      "b.md": ["unknown-spell"],
      "drafts/a.md": ["mismatch"],
      "out/a.md": ["mismatch"],
    });
  });

  test("the nearest config governs, and links stay inside its folder", () => {
    const folder = folderWith({
      "wardwright.json": '{ "system": "5e", "finding": {} }',
      "spells.md": fence("spell Hush", "level: 4"),
      "inner/wardwright.json": "",
      "inner/a.md": WRONG + trap`spell: Hush`,
      "deep/b.md": WRONG + trap`spell: Hush`,
    });
    expect(codesByFile(checkJson(folder))).toEqual({
      "wardwright.json": ["bad-config"],
      "deep/b.md": ["mismatch"],
      "inner/a.md": ["mismatch", "unknown-spell"],
      "spells.md": [],
    });
    expect(codesByFile(checkJson(path.join(folder, "deep"), "b.md"))["b.md"]).toEqual(["mismatch"]);
  });

  test("links on the disk are followed once, loops are harmless, and dead ends are named", () => {
    const folder = folderWith({ "camp/a.md": trap`spell: Hush`, "shelf/hush.md": fence("spell Hush", "power: 1") });
    const links = {
      loop: ".",
      up: "..",
      "self.md": "self.md",
      "dead.md": "nowhere",
      "twin.md": "a.md",
      shelf: "../shelf",
      again: "../shelf",
    };
    for (const [name, target] of Object.entries(links)) fs.symlinkSync(target, path.join(folder, "camp", name));
    expect(Object.values(codesByFile(checkJson(path.join(folder, "camp"))))).toEqual([
      [],
      [],
      ["not-checked"],
      ["not-checked"],
    ]);
  });
});

describe("real text", () => {
  test("each example has only its planted mistakes, and every figure is as the rules give it", () => {
    const report = checkJson(".", "examples");
    const values = Object.fromEntries(
      report.files
        .flatMap(({ blocks }) => blocks)
        .map(({ name, figures }) => [
          name,
          Object.fromEntries(Object.entries(figures).map(([key, { value }]) => [key, value])),
        ]),
    );
    expect(Object.values(codesByFile(report)).flat()).toEqual([
      "stat-mismatch",
      "mismatch",
      "stat-mismatch",
      "dice-average",
    ]);
    expect(values).toMatchObject({
      "Scalding breath": { difficulty: 4 + 2 + 2 + 2 },
      "Odile's door": { difficulty: 10 + 3.5 + (9 + 4) / 2, "notice dormant": 25 },
      "The smugglers' cupboard": { margin: 85 - 60 + 20 - 20 - 12 },
      "The polite step": { difficulty: 6 + 6 + 0 + 40, "notice dormant": 12 },
      "The calling": { difficulty: 16 + 12 + 10 + 5, backlash: 1 - 8 },
      "The ringer's ear": { difficulty: 3 + 2 + 2 + 5 + 5, "detects up to": 5 },
      "Cinder Flue": { "stealth rating": "high", "disable rating": "low", "broken threshold": 42 / 2 },
      "Tipping span trap": { "average damage": 7 + 3, severity: "dangerous" },
    });
  });

  test("the markdown of our libraries has no block and no finding", () => {
    const notes = fs.readdirSync("node_modules", { recursive: true }).filter((name) => /\.md$/i.test(name));
    const folder = folderWith(
      Object.fromEntries(notes.map((name, index) => [`${index}.md`, fs.readFileSync(path.join("node_modules", name))])),
    );
    expect(notes.length).toBeGreaterThan(300);
    expect(checkJson(folder).files).toEqual([]);
  });
});

test("--fix changes nothing under a faulty config, and says what to mend", () => {
  const folder = folderWith({ "wardwright.json": '{ "value": {} }', "a.md": WRONG });
  expect(wardwright(folder, "check", "--fix").stdout).toContain("and left 1: mend wardwright.json first.");
  expect(textIn(folder, "a.md")).toBe(WRONG);
});

test("a note whose only finding is about a searcher was checked", () => {
  // 60 − 22 − 25 = 13
  const note = "Margin 22. Ann, with INT 60 in shadow (-25), needs 33.\n";
  const { stdout } = wardwright(folderWith({ "a.md": note }), "check");
  expect(stdout).toMatch(/\nChecked 1 note: 1 remark\.\n$/);
});
