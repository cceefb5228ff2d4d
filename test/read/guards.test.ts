import { describe, expect, test } from "vitest";
import { hintsIn } from "../../server/src/authoring/hints";
import { listHiddenThings } from "../../server/src/cards/overview";
import { atOnce } from "../../server/src/campaign/steps";
import { analyse, figuresOf, hoverOf, trap, underlined } from "../support/notes";

const loud = (text) => underlined(text).filter((finding) => !finding.startsWith("unread"));
const RUNE = "The rune has dormant concealment 5 and manifest concealment 2.";

describe("a number has one owner", () => {
  test.each([
    "Mira's PE is 12, and she sees the door.",
    "On average 3 goblins pass each hour.",
    "A Power 4 spell is too feeble to find it.",
    "It can be countered with Power 4 or more.",
    "Noticing the loose flagstone is difficulty 7.",
    "The loose flagstone is difficulty 7 to notice.",
    "Spotting it before it fires is difficulty 16.",
    "Petra has detection Power 4.",
    "Petra needs 9 to notice it.",
    "Once it is spotted, unpicking it is difficulty 14.",
    "There are 3 dormant volcanoes on the map, and 4 concealed doors.",
    "The gate next door takes Power 8 to find.",
    "Old numbers, for the record: difficulty 12 to notice.",
    "I first wrote Power 5 to detect.",
    "Before the change it was difficulty 12 to notice.",
    "In another game the sentry has Spot +7.",
    "Dispelling it once found takes Power 9 or more.",
    "If she had less time, noticing it would be difficulty 8.",
  ])("after a trap, %j is not accused", (sentence) => {
    for (const gap of [" ", "\n\n", "\n- "]) {
      expect(loud(RUNE + gap + sentence)).toEqual([]);
      expect(figuresOf(RUNE + gap + sentence)).toMatchObject({ concealment: 3.5, "detection power": 6 });
    }
  });

  test.each([
    "The spell has Power 3 and Finesse 2, touch range, a duration of 1 hour and concealment 4.",
    "It has concealment 5 until it fires, and 2 after that.",
    "| Skill | Difficulty | Effective | Roll | Chalked |\n|-|-|-|-|-|\n| 50 | 10 | 40 | 44 | -4 |",
    "The gate has concealment 5.\n\nTib hid the key: Concealment 60, difficulty 10, roll 23. Spotting it is difficulty 27.",
  ])("%j is not accused", (text) => expect(loud(text)).toEqual([]));

  test("the thing itself may be named", () =>
    expect(underlined(`${RUNE} Noticing the rune is difficulty 7.`)).toEqual(["sentence-mismatch 7"]));
});

describe("one slip must explain it", () => {
  const lid = (average, notice, power) =>
    `The lid has concealment 7 while dormant and 1 as it fires, which averages ${average}. Noticing it is difficulty ${notice}, and finding it takes Power ${power}.`;

  test("one wrong number is a warning", () => expect(underlined(lid(4, 25, 7))).toEqual(["sentence-mismatch 7"]));

  test("so is each that one changed input would account for", () =>
    expect(underlined(lid(3, 16, 6))).toEqual(["sentence-mismatch 3", "sentence-mismatch 16", "sentence-mismatch 6"]));

  test("if it takes several, the block is a guess, with one remark and no hint, card or row", () => {
    const text = lid(3, 12, 9);
    const note = analyse(text);
    expect(underlined(text)).toEqual(["unread 3"]);
    expect(note.findings[0].message).toMatch(
      /we may have misread the passage\. 2 other numbers here weren't checked\.$/,
    );
    expect(hintsIn(note, { start: 0, end: text.length })).toEqual([]);
    expect(hoverOf(text.replace("7", "‸7"))).toBeUndefined();
    expect(atOnce(listHiddenThings(note))).toEqual([]);
  });

  test("exact readings are errors however many there are", () =>
    expect(underlined(trap`dormant: 7 | manifest: 1 | concealment: 3 | detection power: 9`)).toEqual([
      "mismatch 3",
      "mismatch 9",
    ]));
});

describe("rivals", () => {
  test.each([
    ["a remark", trap`dormant: 7 (5 at night) | manifest: 1 | detection power: N`],
    ["a variant", "## Lid\n\n- Dormant: 7\n- Manifest: 1\n- Detection power: N\n\nFor a weaker party use dormant 5.\n"],
    ["a second thought", "The lid is dormant 7, or dormant 5 for novices, and manifest 1. Finding it takes Power N."],
  ])("a figure is right for either input of %s", (_, text) => {
    expect([8, 6].map((power) => underlined(text.replace("N", power)))).toEqual([[], []]);
    expect(loud(text.replace("N", 7))).toEqual([expect.stringMatching(/mismatch 7$/)]);
  });

  test("a plain revision means only its new value", () =>
    expect(underlined("The lid has concealment 7 (was 5). Finding it takes Power 6.")).toEqual([
      "sentence-mismatch 6",
    ]));

  test.each([
    ["an input that went unread", "The lid has concealment 5, which I later made 7. Finding it takes Power 8.", 8],
    ["the right number beside it", "The lid has concealment 7. Finding it takes Power 6. No, wait: 8.", 6],
    [
      "a term in words that we don't know",
      "Her Concealment is 70 and the job is difficulty 5. The bell rang, so her effective skill is 45.",
      45,
    ],
  ])("%s makes it a remark", (_, text, number) => expect(underlined(text)).toEqual([`unread ${number}`]));
});

test("a block that only a guess makes is shown once the guess comes out right", () => {
  const hints = (text) => hintsIn(analyse(text), { start: 0, end: text.length }).length;
  expect([8, 14].map((number) => hints(`It has concealment 3, and the difficulty is ${number}.`))).toEqual([1, 0]);
});

test("a block has at most one unread", () =>
  expect(analyse(trap`concealment: 3 | veil: 7 | shimmer: 2 | glow: 1`).findings).toMatchObject([
    { code: "unread", message: expect.stringMatching(/“veil”\. 2 other numbers here weren't checked\.$/) },
  ]));

test("an input that is told as past gives way to the one that is made of it", () =>
  expect(underlined("It was dormant 3, but I made it 5. The manifestation is 0, so the average is 1.5.")).toEqual([
    "sentence-mismatch 1.5",
  ]));

test("labels that fall in two paragraphs of prose do not make those one thing", () =>
  expect(
    underlined(
      "The hoist drops a sack.\nDormant concealment 5, manifestation 3.\nIts average is 3.\n\nThe cup sticks fast. Dormant concealment 10, manifestation 2. It takes Power 7 to find it.\n",
    ),
  ).toEqual(["sentence-mismatch 3", "sentence-mismatch 7"]));

test("a passage with a great many wrong numbers is a guess, and none of them is accused", () => {
  const text = `The lid has concealment 5. ${"Noticing it is difficulty 12. ".repeat(12)}`;
  expect(underlined(text).filter((each) => !each.startsWith("unread"))).toEqual([]);
  // Degree 5 is noticed at 16.
  expect(underlined("The lid has concealment 5. Noticing it is difficulty 12.")).toEqual(["sentence-mismatch 12"]);
});
