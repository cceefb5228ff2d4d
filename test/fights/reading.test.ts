import { describe, expect, test } from "vitest";
import { analyse, byName, checkFindings, checkFix, codesOf, figuresOf, md } from "../support/notes";

const config = { system: "5e 2014", "party size": 4, "party level": 4 };
const HOUND = md`
  ## Mire Hound

  _Medium beast, unaligned_

  **Armor Class** 13

  **Hit Points** 22 (4d8 + 4)

  **Speed** 40 ft.

  **Challenge** 2 (450 XP)
`;
const options = { config, others: [HOUND] };
const fenced = (body) => `\`\`\`encounter\n${body}\n\`\`\`\n`;

/** The XP of each listed fight, with its least and its most where it has no one XP. */
function xpOf(text, more = options) {
  const note = analyse(text, more);
  return note.things
    .filter(({ kind }) => kind === "encounter")
    .map((block) => byName(note.of(block).figures))
    .map((figures) => figures.xp ?? [figures["least xp"], figures["most xp"]]);
}

describe("forms", () => {
  test.each([
    [fenced("creatures:\n  - Ghoul\n  - 3: Goblin\n  - 2 Wolf"), [450]],
    [fenced("creatures:\n  - 1d4: Goblin"), [[50, 200]]],
    [fenced("creatures:\n  - [Goblin, Jim]\n  - 2: Thug, 32, 11, 0, 70"), [190]],
    [fenced("creatures:\n  - creature: Lurker\n    hp: 9\n    xp: 30\n  - Ogre, ally"), [30]],
    [fenced("name: A\ncreatures:\n  - Ghoul\n---\nname: B\ncreatures:\n  - 2: [[Mire Hound]]"), [200, 900]],
    [fenced("creatures:\n  - 2: [[Ghoul, Old Tom], 30, 12]\n  - 1: [[Ghast, Nan]]"), [850]],
    ["**1 Wight** (700 XP) and **6 Skeletons** (50 XP each), for 1,000 XP total\n", [1000]],
    ["They wait: `encounter: 2: Mire Hound, 1: Ghoul`\n", [1100]],
    ["**Enemies:** a pair of wolves and three mire hounds\n", [1450]],
    ["Foes: 2-4 goblins\n", [[100, 200]]],
    ["**Monsters**\n\n- Ghoul x3\n- 1 ghast (the leader)\n", [1050]],
    ["### Creatures\n\n- 3 dock toughs (use **thug** stats)\n", [300]],
    ["**Enemies:** 2 reed witches (CR 1/2)\n", [200]],
    ["**Enemies:** 2 ghouls\n**Allies:** 4 guards\n", [400]],
    ["**Enemies:**\n- **Wave 1:** 2 ghouls\n- **Wave 2:** 1 ghast\n", [850]],
    ["- **2-3 players:** 1 ghoul\n- **4-5 players:** 3 ghouls\n", [600]],
    ["| Creature | 3 Players | 4 Players |\n|---|---|---|\n| Ghoul | 2 | 3 |\n| Ghast | - | 1 |\n", [1050]],
    ["| d4 | Enemies |\n|---|---|\n| 1-2 | 2 ghouls |\n| 3-4 | 1 ogre |\n", [400, 450]],
    ["Four **mire hounds** attack (1,800 XP).\n", [1800]],
    ["**Enemies:** 2 ghouls or 1 ghast, and 1 wolf\n", [[50, undefined]]],
  ])("%j", (text, xp) => {
    for (const saved of [text, text.replaceAll("\n", "\r\n")]) expect(xpOf(saved)).toEqual(xp);
  });

  test.each([
    "Four **mire hounds** attack.\n",
    "The miller lost two wolves and a ghoul last winter.\n",
    "Once the two ghouls are laid to rest, award a milestone of 500 XP.\n",
    "**Enemies:** the Thieves' Guild, her brother\n",
    "## Monsters\n\n1. [[Mire Hound]]\n2. Something with wings\n",
    "## Monsters\n\n- [Ghoul](ghoul.md)\n- [Ghast](ghast.md)\n",
    "A gnoll band crosses the hills (60 XP).\n",
    "Four zombies (cut to 11 hp) rise. This yields 100 XP.\n",
    "They see 4 guards hold off 6 howling kobolds, for 150 XP.\n",
  ])("%j is neither listed nor accused", (text) => {
    expect([xpOf(text), codesOf(text, options)]).toEqual([[], []]);
  });

  test("a list and the fence beside it are one fight", () => {
    expect(xpOf(`Creatures:\n- 2: Ghoul\n\n${fenced("creatures:\n  - 2: Ghoul")}`)).toEqual([400]);
  });

  test("with no game, goblins alone make no fight", () => {
    expect(xpOf("**Enemies:** 3 goblins\n", {})).toEqual([]);
  });

  test("a fence of just the note's own creature is a button", () => {
    expect(xpOf(`---\nname: Ghoul\n---\n${fenced("creatures:\n  - 1: Ghoul")}`)).toEqual([]);
  });
});

describe("names", () => {
  test("the campaign's own creature wins, by its name or an alias", () => {
    const own = `---\naliases: [Bog Dog]\n---\n${HOUND.replace("Mire Hound", "Ghoul")}`;
    expect(xpOf("**Enemies:** 1 ghoul, 2 bog dogs\n", { config, others: [own] })).toEqual([1350]);
  });

  test("an unknown one gets the nearest names, and a place for its rating", () => {
    checkFix(
      "**Enemies:** 2 wolves, 1 skelton\n",
      "Change to “Skeleton”",
      "**Enemies:** 2 wolves, 1 Skeleton\n",
      options,
    );
    checkFix("**Foes:** 1 wolf, 1 zorb\n", "Add its rating: (CR ?)", "**Foes:** 1 wolf, 1 zorb (CR ?)\n", options);
  });
});

describe("stated figures", () => {
  test("a wrong total and a wrong verdict", () => {
    checkFindings(
      md`
        3 ghouls, 1 ghast: 950 XP, Easy
                           ^^^ mismatch: XP is 950, but it comes to 1,050: 3 × Ghoul 200 + Ghast 450.
                                   ^^^^ mismatch: This is deadly for 4 of level 4, not easy: it comes to 2,100, against easy 500, medium 1,000, hard 1,500 and deadly 2,000.
      `,
      options,
    );
    checkFix("Enemies: 3 ghouls\nXP: 500\n", "Change to 600", "Enemies: 3 ghouls\nXP: 600\n", options);
  });

  test.each([
    "**XP:** 1,050",
    "**XP:** 2100",
    "**XP:** 262",
    "**Adjusted XP:** 2,100",
    "**Difficulty:** Moderate",
    "**Difficulty:** Easy (5L5)",
  ])("%s is right", (line) => {
    expect(codesOf(`**Enemies:** 3 ghouls, 1 ghast\n${line}\n`, options)).toEqual([]);
  });

  test.each([
    "**Enemies:** 4 goblins. Two more arrive later.\n**XP:** 300\n",
    "**Enemies:** 4 goblins (two more arrive later)\n**XP:** 300\n",
    "**Enemies:** 4 goblins\n**XP:** 300 (with the trap)\n",
  ])("%j may be right, and is not accused", (text) => expect(codesOf(text, options)).toEqual([]));

  test("an XP beside each foe is that foe's", () => {
    expect(codesOf("**Enemies:** 3 ghouls (600 XP), 1 ghast (450 XP)\n", options)).toEqual([]);
    expect(codesOf("3 ghouls (600 XP) and 1 ghast (450 XP) attack.\n", options)).toEqual([]);
  });

  test("nothing is judged by a partial sum", () => {
    expect(codesOf("**Enemies:** 3 ghouls, 1 zorb\n**XP:** 950\n", options)).toEqual(["unknown-creature"]);
  });
});

describe("the party", () => {
  const fight = "**Enemies:** 3 ghouls, 1 ghast\n";
  const verdictOf = (text, more) => figuresOf(text, more, -1)["difficulty 2014"];

  test("comes from the encounter, then front matter, then the config, then a sentence", () => {
    const told = "An adventure for four 6th-level characters.\n\n";
    expect(verdictOf(told + fight, { config: { system: "5e" } })).toBe("easy");
    expect(verdictOf(told + fight, options)).toBe("deadly");
    expect(verdictOf(`---\nparty level: 5\n---\n${fight}`, options)).toBe("medium");
    expect(verdictOf(`---\nparty level: 5\n---\n${fight}Party level: 10\n`, options)).toBe("trivial");
  });
});

describe("refusals", () => {
  test("a fence that is not YAML gets one finding", () => {
    expect(codesOf(fenced("creatures:\n  - 3: Goblin\n - [Wolf\n  x: : y"), options)).toEqual(["unreadable"]);
  });

  test("a count past the limit", () => {
    expect(codesOf("**Enemies:** 99999999 goblins\n", options)).toEqual(["too-large"]);
  });
});

test.each([
  ["a second label", "**Enemies:** 1 ghoul\n**Enemies:** 1 ghast\n"],
  ["a roster that is given again", "**4 players:** 1 ghoul\n**4 players:** 1 ghast\n"],
])("%s starts another fight", (_, text) => expect(xpOf(text)).toEqual([200, 450]));
