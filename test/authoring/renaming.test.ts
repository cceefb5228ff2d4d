import { expect, test } from "vitest";
import { readNote } from "../../server/src/analysis/note";
import { rename } from "../../server/src/authoring/rename";
import { applyEdits } from "../../server/src/text/span";
import { configOf, cursorIn, fence } from "../support/notes";

/** The second note after a rename at the cursor in the first, or else the refusal. */
function renamed(marked, other, newName, { file = "home", system = undefined, more = "" } = {}) {
  const config = configOf(JSON.stringify({ system }));
  const { text, offset } = cursorIn(marked);
  const texts = Object.entries({ [`/c/${file}.md`]: text, "/c/other.md": other, "/c/more.md": more });
  const notes = new Map(texts.map(([path, each]) => [path, readNote(path, each, config)]));
  const { edits, refusal } = rename({ root: "/c", config, notes, drafts: new Set() }, texts[0][0], offset, newName);
  return refusal ?? applyEdits(other, edits.get("/c/other.md") ?? []);
}

const door = (name = "Porter's Door") => fence(`trap ‸${name}`, "dormant: 7 | manifest: 0");

test.each([
  "See %% [[Porter's Door]] %% and <!-- [[home#Porter's Door]] --> here.\n",
  "%%\n[it](home.md#porters-door)\n%%\n",
  "It takes Power 8 to find the Porter's Door.\n",
])("a rename leaves %j as it is", (text) => {
  expect(renamed(door(), text, "Red Gate")).toBe(text);
  expect(renamed(`## ‸Porter's Door\n\n${fence("trap", "dormant: 7 | manifest: 0")}`, text, "Red Gate")).toBe(text);
});

test.each([
  ["Porter's Door", "Red Gate", "[[the Porter's Door]]", "[[the Red Gate]]"],
  ["Porter's Door", "The Red Gate", "[[the Porter's Door]]", "[[The Red Gate]]"],
  ["The Porter's Door", "The Red Gate", "the [[Porter's Door]]", "the [[Red Gate]]"],
  ["Porter's Door", "Red Gate", "[[Porter's Door]]", "[[Red Gate]]"],
  ["Porter's Door", "Red Gate", "[Porter's Door](home.md)", "[Red Gate](home.md)"],
])("a link in a sentence follows %s to %s from %s", (name, newName, before, after) => {
  const tale = (link) => `It takes Power 8 to find ${link}.\n\n# Cellar\n\nAs ${link}, but dormant 4.\n`;
  expect(renamed(door(name), tale(before), newName)).toBe(tale(after));
});

test("a link in a sentence follows a name with a number in it", () =>
  expect(renamed(door(), "It takes Power 8 to find [[Porter's Door]].\n", "Door 3")).toContain("[[Door 3]]"));

test("a trap that is told as another keeps its numbers", () => {
  const like = (words) => `As ${words}, but dormant 4.\n`;
  expect(renamed(door(), like("Porter's Door"), "Red Gate")).toBe(like("Red Gate"));
  expect(renamed(door(), like("[[Porter's Door]]"), "Red Gate", { file: "Porter's Door" })).toBe(
    like("[[Porter's Door|Red Gate]]"),
  );
});

test("a row that gives a trap again does not stop a change of case", () => {
  const row = "| Trap | Dormant | Manifest |\n|-|-|-|\n| Porter's Door | 7 | 0 |\n";
  expect(renamed(door(), row, "Porter's door")).toBe(row);
});

test("a character with two entries stays one character", () => {
  expect(renamed(fence("character ‸Mira", "pe: 6"), fence("character Mira", "int: 55"), "Myra")).toBe(
    fence("character Myra", "int: 55"),
  );
});

const hound = (cr = 2) => `## Mire Hound\n\n**Armor Class** 13\n**Hit Points** 22 (4d8 + 4)\n**Challenge** ${cr}\n`;
const HOUND = hound().replace("Mire", "‸Mire");
const FIFTH = { system: "5e" };

test.each([
  [HOUND, "**Enemies:** 3 MIRE HOUNDS\n", "**Enemies:** 3 BOG DOGS\n"],
  [HOUND, ...["Mire Hound", "Bog Dog"].map((name) => fence("statblock", `name: Alpha | extends: ${name} | hp: 40`))],
  [HOUND, ...["Mire Hound", "Bog Dog"].map((name) => fence("statblock", `monster: "${name}"`))],
  [HOUND, ...["Mire Hound", "Bog Dog"].map((name) => fence("statblock", `monster: "[[${name}]]"`))],
  [
    HOUND,
    ...["Mire Hound", "Bog Dog"].map((name) => fence("statblock", `name: Alpha | extends: "[[${name}]]" | hp: 40`)),
  ],
  [HOUND, ...["Mire Hound", "Bog Dog"].map((name) => fence("statblock", `extends: [Wolf, ${name}] # old`))],
  [HOUND, ...["Mire Hound", "Bog Dog"].map((name) => `> ~~~statblock\n> extends:\n>   - '${name}'\n> ~~~\n`)],
  [
    fence("statblock", "name: ‸Mire Hound | ac: 13 | hp: 22 | cr: 2"),
    "**Enemies:** 3 mire hounds\n",
    "**Enemies:** 3 bog dogs\n",
  ],
])("what names a creature follows it (%#)", (home, before, after) =>
  expect(renamed(home, before, "Bog Dog", FIFTH)).toBe(after),
);

test("a creature takes no links from its namesake, and no fights from one of the books", () => {
  expect(renamed(HOUND, "See [[Mire Hound]].\n", "Bog Dog", { ...FIFTH, more: hound(3) })).toBe(
    "See [[Mire Hound]].\n",
  );
  expect(renamed(HOUND, "**Enemies:** 2 wolves\n", "Wolf", FIFTH)).toContain("line 1 of other.md");
});

test.each([
  ["shield, *ember lash* (self only), sleep", "shield, *ash whip* (self only), sleep"],
  ["*ember* lashy, ember lash", "*ember* lashy, ash whip"],
  ["Ember Lash, ember lash storm", "Ash Whip, ember lash storm"],
  ["[[Ember Lash]], [Ember Lash](a.md)", "[[Ember Lash|Ash Whip]], [Ash Whip](a.md)"],
])("a creature's spells, %j, follow a spell's new name", (before, after) => {
  const spell = `## ‸Ember Lash\n\n*1st-level evocation*\n\n**Casting Time:** 1 action\n**Range:** 30 feet\n**Components:** V\n**Duration:** Instantaneous\n\nIt takes 3d6 fire damage.\n`;
  const caster = (list) => `${hound()}\n**Spellcasting.** It casts:\n\n1st level (2 slots): ${list}\n`;
  expect(renamed(spell, caster(before), "Ash Whip", { ...FIFTH, file: "Ember Lash" })).toBe(caster(after));
});
