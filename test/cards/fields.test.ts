// A card stands in for its fence, so it has every field that the writer typed.

import { describe, expect, test } from "vitest";
import { book } from "../support/book";
import { folderWith, textIn, wardwright } from "../support/disk";
import { fence } from "../support/notes";

const wordsOf = (text, edition = "readers", others = {}) => book({ "a.md": text, ...others }, edition).words;
const countOf = (words, text) => text.split(words).length - 1;
const statBlock = (yaml) => `\`\`\`statblock\n${yaml}\n\`\`\`\n`;

describe("a stated number", () => {
  // 2 + 4 + 0 + 4 + 5 + 3 = 18
  const lance = (more) =>
    fence(
      "spell Lance",
      `power: 2 | finesse: 4 | range: self | area of effect: 4 | duration: 5 | concealment: 3 | ${more}`,
    );

  test.each([
    ["difficulty: 20 | ignore: mismatch", "gm"],
    ["difficulty: 20 | ignore: mismatch", "readers"],
  ])("is printed with %j in the %s edition", (more, edition) =>
    expect(countOf("Difficulty 20", wordsOf(lance(more), edition))).toBe(1),
  );

  test("is not said again where a finding or the figure shows it", () => {
    expect(wordsOf(lance("difficulty: 20"), "gm").match(/Difficulty (?:is )?20/g)).toEqual(["Difficulty is 20"]);
    for (const stated of [18, 20]) expect(wordsOf(lance(`difficulty: ${stated}`))).toBe(wordsOf(lance("difficulty:")));
  });
});

test.each([
  ["spell: Fireball", "Spell Fireball"],
  ["like: a dragon's maw", "Like a dragon's maw"],
  ["dormant: 9 when wet", /Dormant 7.*Dormant 9 when wet|Dormant 9 when wet.*Dormant 7/],
  ["name: Old Snapper", /Old Snapper/],
])("a trap's %j is printed", (field, words) => {
  const all = wordsOf(fence("trap Rune", `dormant: 7 | manifest: 0 | ${field}`));
  expect(all).toMatch(words);
  expect(all).toContain("Rune");
});

test("a link that was followed is named once", () => {
  const others = { "b.md": fence("trap Pit", "dormant: 7 | manifest: 0") };
  for (const link of ["pit", "[[b#Pit]]"])
    expect(wordsOf(fence("trap Rune", `like: ${link}`), "readers", others)).not.toContain("Like");
});

test("an encounter has the writer's own fields, and not its plugin's settings", () => {
  const ambush = (more) =>
    wordsOf(`\`\`\`encounter\nname: Ambush\nparty: Zebras\nrollHP: true\ncreatures:\n  - 3: Goblin\n${more}\n\`\`\``);
  expect(ambush("tactics: they flee")).toContain("Tactics. they flee");
  expect(ambush("tactics: they flee")).not.toMatch(/Zebras|true|Name/);
  expect(ambush("tactics: |\n  They hide.\n  They flee.\nloot:\n  - a key\n  - a map\nclues: [mud, ash]")).toContain(
    "Tactics. They hide. They flee. Loot. - a key - a map Clues. [mud, ash]",
  );
  // Three goblins are worth 50 XP each.
  expect(ambush("xp: 150")).toBe(ambush(""));
  expect(ambush("xp: 175")).toContain("175");
});

test("an image in a field or in the credits is printed", () => {
  const { body, messages } = book({
    "wardwright.json": '{ "credits": ["![[logo.png]]"] }',
    "a.md": fence("trap Door", "dormant: 7 | manifest: 0 | look: ![[map.png]] ![a plan](plan.png) ![[b]]"),
    "b.md": "Text.",
    ...{ "map.png": "MAP", "plan.png": "PLAN", "logo.png": "LOGO" },
  });
  expect(messages).toEqual([]);
  expect(body.match(/(?<=base64,)[^"]*/g)).toEqual(["MAP", "PLAN", "LOGO"].map((each) => btoa(each)));
  expect(body).toContain('<a href="#note-2">b</a>');
});

test.each([
  ["name: Smell, desc: It smells., usage: 3/day", "Smell. It smells. · Usage 3/day"],
  ["name: Spit, desc: At 3 foes., uses: 3", "Spit. At 3 foes. · Uses 3"],
  [
    "name: Bite, desc: +4 to hit for 1d6 + 2., attack_bonus: 4, damage_dice: 1d6, damage_bonus: 2",
    "Bite. +4 to hit for 1d6 + 2.",
  ],
  ["name: Bite, desc: It bites., attack_bonus: 0, damage_dice: 1d6", "Bite. It bites. · Damage dice 1d6"],
  ["name: Howl!, desc: Loud.", "Howl! Loud."],
  ["name: 'Who?', desc: Loud.", "Who? Loud."],
])("the action {%s} is printed as %j", (action, words) =>
  expect(wordsOf(statBlock(`name: Rat\nactions:\n  - {${action}}`)).split("Actions ")[1]).toBe(words),
);

test("a plugin's switch is left out, but not words under its name", () => {
  expect(wordsOf(statBlock("name: Rat\ndice: false"))).toBe("a Rat");
  expect(wordsOf(statBlock("name: Rat\ndice: 2 of bone"))).toBe("a Rat Dice 2 of bone");
});

test("a creature in front matter is drawn in the appendix", () => {
  const folder = folderWith({
    "wardwright.json": '{ "system": "5e" }',
    "a.md": "**Enemies:** 1 Reed Witch",
    "b.md": "---\nstatblock: true\nname: Reed Witch\nac: 12\nhp: 22\ncr: 1\n---\n# Reed Witch\n\nLore.",
  });
  wardwright(folder, "export", "a.md", "--out", "m.html");
  const appendix = /id="appendix"[^]*id="run-sheet"/.exec(textIn(folder, "m.html"))[0];
  expect(appendix).toMatch(/<h3>Reed Witch<\/h3>.*<b>Hit Points<\/b> 22/);
  expect(appendix).not.toMatch(/hp:|Lore/);
});

describe("a creature is printed with the parent that its sums use", () => {
  const firstOf = (notes) =>
    book({ "wardwright.json": '{ "system": "5e" }', ...notes })
      .body.match(/<div class="stat-block[^]*?<\/div>/)[0]
      .replace(/<[^>]*>/g, " ")
      .replace(/\s+/g, " ");

  test("two variants of one name are not based on each other", () => {
    const words = firstOf({
      "a.md": statBlock("name: Ghoul\nmonster: Ghoul\nac: 15"),
      "b.md": statBlock("name: Ghoul\nmonster: Ghoul\nhp: 99"),
    });
    expect(words).toContain("Based on Ghoul (CR 1, AC 12, HP 22");
    expect(words).not.toContain("99");
  });

  test("a variant passes over another, to the campaign's own", () =>
    expect(
      firstOf({
        "a.md": statBlock("name: Mole\nmonster: Mole\nac: 15"),
        "b.md": statBlock("name: Mole\nmonster: Mole\nhp: 99"),
        "c.md": statBlock("name: Mole\nac: 10\nhp: 7\ncr: 1"),
      }),
    ).toContain("Armor Class 15 Hit Points 7"));

  test("the campaign's own creature in plain markdown comes before the SRD's", () =>
    expect(
      firstOf({
        "a.md": statBlock("name: Old Ghoul\nextends: Ghoul"),
        "b.md": "## Ghoul\n\n**Armor Class** 17\n**Hit Points** 45 (10d8)\n**Challenge** 3 (700 XP)",
      }),
    ).toContain("Based on Ghoul (CR 3, AC 17, HP 45"));
});
