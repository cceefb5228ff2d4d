import { describe, expect, test } from "vitest";
import { readNote } from "../../server/src/analysis/note";
import { configOf, analyse, checkFix, codesOf, fence, figuresOf, hoverOf, spell, trap } from "../support/notes";

const FIFTH = { config: { system: "5e" } };

describe("a figure in a sentence", () => {
  const detected = (words) => trap`dormant: 5 | manifest: 0 | detected by: ${words}`;

  test.each([
    "Power greater than N",
    "Power > N",
    "above Power N",
    "any Power over N, within 6 m",
    "nothing at Power N or less",
  ])("%s is to be exceeded", (words) => {
    expect(codesOf(detected(words.replace("N", "5")))).toEqual([]);
    checkFix(detected(words.replace("N", "6")), "Set detection power to above 5", detected(words.replace("N", "5")));
  });

  test.each(["Power 6+", "at least Power 6", "nothing under 6", "a detection of Power 6 or more"])(
    "%s is to be reached",
    (words) => {
      expect(codesOf(detected(words))).toEqual([]);
      expect(codesOf(detected(words.replace("6", "5")))).toEqual(["mismatch"]);
    },
  );

  test.each(["PE + Fire vs N, within 12 m", "PE + Fire against N (12 if warned)", "vs N, or Power 12"])(
    "in %s, only the governed number counts",
    (words) => {
      const text = (number) => trap`concealment: 4 | to notice: ${words.replace("N", number)}`;
      expect(codesOf(text(12))).toEqual([]);
      checkFix(text(16), "Set notice dormant to 12", text(12));
    },
  );
});

describe("the party", () => {
  const TABLE = "| Name | PE |\n|-|-|\n| Ann | 5 |\n";
  const members = (text, path = "/a.md") =>
    readNote(path, text, configOf(undefined)).blocks.all.map(({ name }) => name.text);

  test("a column for each skill counts", () => {
    const others = ["## The party\n| Name | PE | Fire | Truth |\n|-|-|-|-|\n| Ann | 5 | 7 | 2 |\n| Bo | 5 | | 3 |\n"];
    expect(hoverOf(`‸${trap`skill: Fire | concealment: 4`}`, { others })).toMatch(
      /Ann.*meets it by 0.*\n.*Bo.*short by 4/,
    );
  });

  test.each([
    `## Player characters\n${TABLE}`,
    `## The PCs\n### Scores\n${TABLE}`,
    `## Party scores\n${TABLE}`,
    `## The Tuesday party\n${TABLE}`,
    `## Notes\n\n> [!info] The party\n${TABLE.replace(/^(?=.)/gm, "> ")}`,
    `## Notes\n\n**The party**\n\n${TABLE}`,
    `## Party\n${TABLE}| ~~Ed~~ | 9 |\n| ~~Jo~~ (dead) | 9 |\n| **Total** | 14 |\n| Average | 7 |\n`,
    `## Party\n${TABLE}\n### Rivals\n#### Scores\n${TABLE.replace("Ann", "Orc")}`,
  ])("is Ann in %j", (text) => expect(members(text)).toEqual(["Ann"]));

  test.each(["The rival party", "Enemy party", "The search party", "A party of goblins", "Non-player characters"])(
    "is nobody under %s",
    (title) => expect(members(`## ${title}\n${TABLE}`)).toEqual([]),
  );

  test("is any table in a note that is named for it", () => {
    for (const name of ["Party.md", "01 the party.md", "player-characters.md"])
      expect(members(TABLE, `/${name}`)).toEqual(["Ann"]);
    for (const name of ["Rival party.md", "Party games.md", "party/Orcs.md"])
      expect(members(TABLE, `/${name}`)).toEqual([]);
  });
});

test("a sample modifier may be replaced, but not turned round", () => {
  const text = (modifier) => trap`hiding: self | hider skill: 50 | modifiers: ${modifier}`;
  checkFix(text("no materials (+40)"), "Set the rating to -40", text("no materials (-40)"));
  checkFix(text("proper materials -20"), "Set the rating to +20", text("proper materials +20"));
  expect(codesOf(text("no materials (-30)"))).toEqual([]);
});

test("an Avatar area is a term, or makes an estimate that says why", () => {
  const blast = (more) => spell`effects: damaging | range: melee | duration: combat | ${more}`;
  expect(figuresOf(blast("area of effect: 20 m radius")).difficulty).toBe("≈20");
  expect(hoverOf(`‸${blast("radius: 20 m")}`)).toContain("how many targets the area holds had to be assumed");
  expect(figuresOf(blast("area: 20 m (12)")).difficulty).toBe(32);
  expect(figuresOf(blast("area: 20 m | targets: one")).difficulty).toBe(22);
});

test.each([
  "**Gate** (trap) Spell: Fire lance, dormant 4, manifest 0.",
  "**Gate** (trap) Trigger: a knock, dormant 4, manifest 0.",
])("words don't swallow the fields after them in %s", (text) => {
  const options = { others: [fence("spell Fire lance", "power: 1")] };
  expect(figuresOf(text, options)).toMatchObject({ concealment: 2, "notice dormant": 12 });
  expect(codesOf(text, options)).toEqual([]);
});

describe("choosing a game turns nothing off without a word", () => {
  const UNFENCED = "Dormant: 7\nManifest: 0\nConcealment: 4\n";
  const FENCED = trap`dormant: 7 | manifest: 0 | concealment: 4 | notice: 25`;
  const under = (system, text) => `---\nsystem: ${system}\n---\n${text}`;

  test("a misspelt game is read as meant", () => {
    expect(codesOf(under("age-of-magik", UNFENCED))).toEqual(["unreadable", "mismatch"]);
    checkFix(under("age-of-magik", ""), "Change to “age-of-magic”", under("age-of-magic", ""));
  });

  test("another game's name is quiet, unless it hides a block", () => {
    expect(codesOf(under("cairn", UNFENCED))).toEqual(["not-checked"]);
    for (const system of ["cairn", "dnd4e", "4th edition"]) expect(codesOf(under(system, "Words.\n"))).toEqual([]);
  });

  test("under fifth edition, another game's block is read by that game", () => {
    for (const text of [FENCED, UNFENCED]) expect(codesOf(text, FIFTH)).toEqual(["mismatch"]);
    const others = [fence("spell Lance", "power: 2 | finesse: 1 | range: self | duration: instant")];
    expect(codesOf(trap`spell: Lance | difficulty: 9`, { ...FIFTH, others })).toEqual(["mismatch"]);
  });

  test("a block of both says which numbers were left", () => {
    expect(analyse(trap`save: DC 12 | dormant: 7 | manifest: 0`, FIFTH).findings).toMatchObject([
      { code: "not-checked", message: expect.stringContaining("Age of Magic numbers") },
    ]);
  });
});

describe.each([
  ["2d6 × 3", 21],
  ["2d6x3", 21],
  ["2d6 * 3", 21],
  ["3 × 2d6", 21],
  ["4d6 / 2", 7],
  ["3d6 ÷ 2", 5],
  ["1d6 × 3 + 2", 12],
  ["(2d6 + 1) × 3", 24],
  ["4d8 + -3", 15],
])("%s averages %d", (dice, average) => {
  const forms = [
    (number) => trap`damage: ${number} (${dice}) fire`,
    (number) => `It takes ${number} (${dice}) fire damage.\n`,
  ];

  test.each(forms)("in form %#", (form) => {
    expect(codesOf(form(average), FIFTH)).toEqual([]);
    checkFix(form(average + 3), `Set the average to ${average}`, form(average), FIFTH);
  });
});

test("dice that can't be worked out are never given a wrong average", () => {
  for (const damage of ["10 (2d6 + 1 × 3)", "10 (2d6 + Str)", "14 (2d6 doubled)"]) {
    expect(codesOf(trap`damage: ${damage}`, FIFTH)).toEqual(["unreadable"]);
    expect(codesOf(`It takes ${damage} fire damage.\n`, FIFTH)).toEqual([]);
  }
  expect(figuresOf(trap`damage: 1d6/10 feet`, FIFTH)["average damage"]).toBe(3);
});
