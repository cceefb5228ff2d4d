import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { runs } from "../support/arbitrary";
import {
  analyse,
  checkFix,
  codesOf,
  fence,
  figuresOf,
  fixesOf,
  md,
  recalculated,
  spell,
  trap,
  underlined,
} from "../support/notes";

/** `{4|4.5}` is a wrong number and the right one. */
const CHOICE = /\{([^{}|]+)\|([^{}|]+)\}/;
const wrong = (text) => text.replace(CHOICE, "$1");
const right = (text) => text.replace(CHOICE, "$2");

function checkBoth(text, code) {
  expect(underlined(right(text))).toEqual([]);
  expect(underlined(wrong(text))).toEqual([`${code} ${CHOICE.exec(text)[1]}`]);
  expect(Object.values(fixesOf(wrong(text)))[0]).toBe(right(text));
}

const LID =
  "The lid has concealment 7 while dormant and 2 as it fires, which averages 3.5. Finding it takes Power 6 or more.\n";

test("the number of a room is no figure", () => {
  const lid = "The lid has concealment 7 while dormant and 2 as it fires.";
  expect(underlined(`${lid} See room 4 for the average.`)).toEqual([]);
  expect(underlined(`${lid} Average: room 4.`)).toEqual([]);
  expect(underlined(`${lid} Average: 4.`)).toEqual(["mismatch 4"]);
});

test("a sentence is a trap with the figures of a fence, and each fix changes only its number", () => {
  expect(underlined(LID)).toEqual(["sentence-mismatch 3.5", "sentence-mismatch 6"]);
  expect(analyse(LID).blocks.map(({ kind, name }) => `${kind} ${name.text}`)).toEqual(["trap The lid"]);
  expect(figuresOf(LID)).toMatchObject({
    concealment: 4.5,
    "notice dormant": 25,
    "detection power": 8,
    "notice lasting": 5,
  });
  checkFix(LID, "Set concealment to 4.5", LID.replace("3.5", "4.5"));
  checkFix(LID, "Set detection power to 8", LID.replace("6", "8"));
  expect(recalculated(LID)).toBe(LID);
});

test.each([
  "The bell is veiled at concealment 6, so catching the spell as it is cast is difficulty {11|7} and 20 afterwards.",
  "The bell is veiled at concealment 6, so catching the spell as it is cast is difficulty 7 and {16|20} afterwards.",
  "Odile spends 5 degrees of concealment on the dormant\nspell and 2 on its manifestation, for an average\nof {3|3.5} in all.",
  "A ward of concealment 3 was cast an hour ago. Roll PE + Fire vs {12|8} to feel it, within 12 m.",
  "It has concealment 5, and no detection of less than Power {5|6} will show it.",
  "It has concealment 5, so a detection must have a Power greater than {4|5}.",
  "It has concealment 4. It was difficulty 1 to notice as it was cast and is {8|12} for the rest of the night.",
  "1. Concealment is 10 dormant and 4 on manifestation.\n2. The working average is therefore {8|7}.",
  "Dormant concealment is 8, and manifestation 3. A detection of Power {8|9} can show it.",
  "Concealment is 10 dormant and 4 for the manifestation. What is the average? It is {6|7}.",
  "It has concealment 5. A Power {4|6} spell finds it.",
  "Her Concealment skill is 70 and the job is difficulty 20. In a rush (-20), that leaves an effective skill of {50|30}.",
  "He hid himself with no materials, and his Concealment skill is 70. The effective skill is {50|20}.",
  "The thief had an effective skill of 40 to hide it. I rolled 55, so the recorded margin is {15|-15}.",
  "Enhanced senses lift her sight from Line of Sight (+10) to Local Area (+20), which is difficulty {+20|+30} plus duration.",
  "Enhanced senses lift her sight from Line of Sight (+10) to Local Area (+20). With +5 for the duration, the difficulty is {45|35}.",
  `${trap`dormant: 4 | manifest: 2`}\nThe hinge is oiled.\n\nNoticing it while it waits is difficulty {16|12}.`,
])("in the sentence %j, the wrong number is found and the right one is left", (text) =>
  checkBoth(text, "sentence-mismatch"),
);

test.each([
  "[Alarm; Conc. dorm. 6, manif. 0, av. 3; notice diff. {16|20}]",
  "- Concealment: 2 asleep / 5 sprung\n- Power to detect, dormant: {6|3}",
  "Degree of concealment ........ 4\nSpot, ongoing ................ {8|12}",
  "```\nConcealment .... 4\nLeast Power .... {4|5}\nNotice ......... 12\n```",
  "```stash\neffective skill: 62\nGM rolled: 27\nrecorded margin: {45|35}\n```",
  "- **Dormant concealment:** 5\n- **Manifestation concealment:** 1\n- **Least detection Power, dormant:** {5|6}",
  "dormant:: 4\nmanifest:: 0\n[notice_dormant:: {8|12}]",
  "Concealment\n: 4\n\nNotice afterwards\n: {8|12}",
  "---\ndormant_concealment: 10\nmanifest_concealment: 3\nnotice_dc: {20|25}\n---\n",
  "---\nward:\n  concealment:\n    dormant: 3\n    manifest: 1\n  detection:\n    power: {3|4}\n---\n",
  "| | Lid | Latch |\n|-|-|-|\n| Dormant | 5 | 3 |\n| Manifest | 1 | 1 |\n| To spot | 16 | {5|8} |",
  "| Stat | Value | Stat | Value |\n|-|-|-|-|\n| Asleep, conc. | 5 | Spot | {12|16} |\n| Sprung, conc. | 1 | Detect | 6+ |",
  "| Ward | Conc. | Notice (cast / after) |\n|-|-|-|\n| Bell | 5 | 4 / {12|16} |",
  "| Cache | Skill | Diff. | Mods | Effective | Roll | Recorded |\n|-|-|-|-|-|-|-|\n| Ham | 60 | 10 | +20 | 70 | 41 | {39|29} |",
  "Degree of concealment\tNotice the casting\tNotice later\n4\t1\t{16|12}\n5\t4\t16",
  fence("trap", "concealment asleep: 6 | concealment when sprung: 1 | min detect power: {6|7}"),
  "**Concealment skill:** 60\n**Difficulty:** 10\n**Roll:** 33\n**Recorded margin:** {27|17}",
])("under the labels %j, the wrong number is found and the right one is left", (text) => checkBoth(text, "mismatch"));

describe("each degree of the notice table", () => {
  const CASTING = [-1, -1, -1, -1, 1, 4, 7, 11, 15, 19, 24];
  const LASTING = [0, 2, 5, 8, 12, 16, 20, 25, 25, 25, 25];
  const table = (degree, casting, lasting) =>
    `| Degree of concealment | Obviousness when first cast | Obviousness for the rest of the duration |\n|-|-|-|\n` +
    `| ${degree} | Plain to some senses [difficulty of ${casting}] | Hard to make out - [difficulty of ${lasting}] |\n`;

  test.each(CASTING.map((_, degree) => degree))("%i is read, and checked in both columns", (degree) => {
    const [casting, lasting] = [CASTING[degree], LASTING[degree]];
    expect(underlined(table(degree, casting, lasting))).toEqual([]);
    expect(underlined(table(degree, casting + 2, lasting))).toEqual([`mismatch ${casting + 2}`]);
    expect(underlined(table(degree, casting, lasting + 1))).toEqual([`mismatch ${lasting + 1}`]);
  });
});

test("a difficulty may go by its name", () => {
  expect(codesOf(spell`concealment: 5 | notice: Heroic`)).toEqual([]);
  expect(codesOf(spell`concealment: 6 | notice: Heroic`)).toEqual(["mismatch"]);
});

test("a row may be named at length, and a field by its heading in the book", () => {
  const door = trap`hiding: constructing a secret door in a new wall | hider skill: 60 | modifiers: access to proper tools`;
  expect(figuresOf(door)["effective skill"]).toBe(60 - 20 + 20);
  const bolt = spell`effects: damaging (10) | Range of Effect: a few hundred metres | Duration of Effect: 4`;
  expect(figuresOf(bolt).difficulty).toBe(10 + 10 + 4);
});

test("a sense may have a field for each range, and a difficulty before duration states enhanced senses", () => {
  const eye = (stated) =>
    spell`normal range: line of sight | enhanced range: local area | difficulty: ${stated}, before duration`;
  expect(figuresOf(eye(30))["enhanced senses"]).toBe(30);
  expect(codesOf(eye(30))).toEqual([]);
  expect(analyse(eye(20)).findings).toMatchObject([{ severity: "error", message: expect.stringContaining("30") }]);
});

describe("a number is wrong only if it is wrong however its words are read", () => {
  test.each([
    "It has concealment 5, and noticing it is difficulty 4.",
    "It has concealment 5, and noticing it is difficulty 16.",
    "It has concealment 4, and noticing the casting is difficulty 1.\n\nRoll up the map, for it will be past 11.",
    "The peak is dormant, and its springs power 2 mills.\n\nThe ward has concealment 5, and takes Power 6 to detect.",
    "- Conc 9\n- Notice later 25\n\n* Next month: 4 rooms, 1 power cut",
    "1. A cloak of concealment 5, and noticing it is difficulty 16.\n2. A spyglass, 8 power, is lost with the rest of it.",
    "It has concealment 3.\n\nThe farmer took no notice until 7 of his ewes were lame.",
    "- Diary: Concealment 72, difficulty 10, effective 62.\n- The power is off at the mill from 6 onwards.",
    "Enhanced senses, Line of Sight (+10) to Local Area (+20), is difficulty 30.\n\nPilots who have difficulty finding buoy 88 should say so.",
    "It has concealment 3. A Power 9 spell finds it.",
    "It has concealment 3. A Power 2 detection won't find it.",
    "It has concealment 3, and noticing it is difficulty 8. Disarming it is difficulty 14.",
    `${trap`dormant: 4 | manifest: 2`}\n${trap`dormant: 5 | manifest: 1`}\nThe lamps are out.\n\nNoticing it is difficulty 12.`,
  ])("%j is left alone", (text) => expect(underlined(text)).toEqual([]));

  test("words that may mean something else are unread", () => {
    const row = (last) =>
      `| Skill | Difficulty | Effective | Roll | Chalked |\n|-|-|-|-|-|\n| 50 | 10 | 40 | 44 | ${last} |`;
    expect([-4, -14, 14].map((last) => underlined(row(last)))).toEqual([[], ["unread -14"], ["unread 14"]]);
    expect(underlined("It has concealment 3, and the difficulty is 14.")).toEqual(["unread 14"]);
    expect(
      underlined("She hid it with Concealment 60 at difficulty 10, effective 50. I rolled 33, so chalk 7."),
    ).toEqual(["unread 7"]);
  });

  test.each([
    [
      "a number in no sum",
      "She hid it with skill 70 at difficulty 10. The damp costs 15, so the effective skill is N.",
      45,
    ],
    [
      "a word in another sentence",
      "She left in a hurry. With Concealment skill 70 at difficulty 10, her effective skill is N.",
      40,
    ],
    [
      "a modifier with no sign",
      "She hid it with skill 70, difficulty 10 and 40 for the matter of tools, an effective skill of N.",
      20,
    ],
  ])("a sum that %s would make right is unread, and any other is wrong", (_, text, value) => {
    expect(underlined(text.replace("N", value))).toEqual([`unread ${value}`]);
    expect(underlined(text.replace("N", 33))).toEqual(["sentence-mismatch 33"]);
  });

  test.each([
    "- The mural\n  - concealment 1, notice difficulty 2\n  - gossip\n    - the duke took power at 14\n",
    "Far side first:\n\n- Seal: conc. 5. To notice, diff 16.\n",
    "Her effective Concealment skill was 20 and I rolled 64, so record -44.\n\nThey notice without difficulty that 5 are gone.\n",
    "It has concealment 3 while dormant.\n\nI'll thank nobody to notice that the bag once held 30.\n",
    "It has concealment 6. Catching the casting is difficulty 7. When it is simmering, difficulty 20.\n",
  ])("what stands near %j is no part of it", (text) => expect(underlined(text)).toEqual([]));

  test.each([
    "His effective Concealment skill for the job was 45.\n\nThe roll was 19. The margin to record is {36|26}.",
    "Its degree of concealment is seven. It is old, and the difficulty of noticing it is {twenty|25}.",
    "The chest is full of crabs, and has been since the wreck last spring. Dormant\nconcealment 7, manifestation 2, so the average is {4|4.5}.",
    "1. Begin with his Concealment skill of 80.\n2. Subtract 20 for limited time.\n3. Subtract the difficulty, 10.\n4. His effective skill is {60|50}.",
    "A secret door in a new wall, by a mason of skill 58, so effective 58 - 20 = 38. He rolled 45, so the margin is {-17|-7}.",
    "It has eight degrees of concealment on the dormant spell, one on the manifestation, and so an average of {5|4.5}.",

    "- The hush has concealment 7. Noticing the casting is difficulty {15|11}.\n- The arrow is hidden at 4 when it wakes.",
    "1. **Given** that she has Concealment 65\n2. **And** the job is difficulty 20\n3. **When** she rolls 14 against her effective 45\n4. **Then** the recorded margin is {29|31}.",
    "The box is invested. Six on the dormant side and two for when it goes off, which is {five|4} on average.",
    "The bolster has concealment 8 dormant and 5 as it fires.\n\nThe beer has concealment 3, so detection needs Power {2|4} minimum.",
  ])("%j is one entry", (text) => checkBoth(text, "sentence-mismatch"));

  test("a wrong effective skill is one finding, and Recalculate mends the margin with it", () => {
    const cache = (effective, margin) =>
      trap`hiding: 10 | hider skill: 60 | roll: 30 | effective skill: ${effective} | margin: ${margin}`;
    expect(underlined(cache(60, 30))).toEqual(["mismatch 60"]);
    expect(underlined(cache(60, 20))).toEqual(["mismatch 60"]);
    expect(underlined(cache(60, 25))).toEqual(["mismatch 60", "mismatch 25"]);
    expect(recalculated(cache(60, 30))).toBe(cache(50, 20));
  });
});

test("each paragraph, bullet and bracket with its own inputs is its own block", () => {
  const text = md`
    The gate has concealment 2, so noticing it now is difficulty 5.

    The well has concealment 4, so noticing it now is difficulty 12.

    - Lamp: conc 5, notice 16
    - Ham: Concealment 60, diff 10, eff 50
    - Bell: dorm 3, manif 1, avg 2
  `;
  expect(analyse(text).blocks.map(({ name }) => name.text)).toEqual(["The gate", "The well", "Lamp", "Ham", "Bell"]);
  expect(underlined(text)).toEqual([]);
});

test.each([
  "The mill has stood dormant for 8 years, and 3 men had difficulty moving 2 stones.",
  "Concealment of a fever is fined 5 pounds, by the power of 12 judges. Notice 4 is on the door.",
  "Fog gives concealment (20% miss chance). Noticing the ogre is a DC 15 check.",
  "Concealment needs a DC 5 flat check, and Perception DC 18 to notice.",
  "Set the margin: 10, and roll the log over at 50 lines. The effective size is 40.",
  "His effective skill is 14, he rolls 10, and the margin of success is good.",
  "```js\nconst concealment = 5, notice = 12;\n```",
  "%% It has concealment 5, and noticing it is difficulty 3. %%",
])("%j is none of ours", (text) => expect([...analyse(text).things, ...analyse(text).findings]).toEqual([]));

const WORDS =
  `concealment conc. dormant manifest average notice Power detect difficulty casting afterwards skill effective roll
  margin rushed tools enhanced senses Line of Sight Local Area duration 0 3 4.5 7 12 25 60 +20 -20 3½ seven and so of the
  , . ; : / ( ) = + - ** | [ ]`.split(/\s+/);
const soup = fc
  .array(
    fc.oneof(
      { arbitrary: fc.constantFrom(...WORDS), weight: 9 },
      fc.constantFrom("\n", "\n\n", "\n- ", "\n> ", "\n# ", "\t", "\n|-|-|\n"),
    ),
    { maxLength: 80, size: "max" },
  )
  .map((words) => words.join(" "));

test("in any run of the games' words, findings are inside the note, and a sentence's fix replaces just a number", () => {
  let fixed = 0;
  fc.assert(
    fc.property(soup, (text) => {
      const note = analyse(text);
      for (const { span, code, fixes, message } of note.findings) {
        expect(0 <= span.start && span.start <= span.end && span.end <= text.length).toBe(true);
        expect(message).not.toMatch(/undefined|NaN/);
        if (code !== "sentence-mismatch") continue;
        const [{ start, end }] = fixes[0].edits;
        expect(text.slice(start, end)).toMatch(/^[+-]?\s*(?:[\d.½]+|seven)$/);
        fixed++;
      }
      expect(underlined(text.replaceAll("\n", "\r\n")).length).toBe(note.findings.length);
    }),
    runs(500),
  );
  expect(fixed).toBeGreaterThan(0);
});

test("a passage past the limit says that it was not read, if it has a game's word", () => {
  const lines = "x: 1\n".repeat(10_000);
  expect(codesOf(`It has concealment 5, so it takes Power 9 to find.\n${lines}`)).toEqual(["too-large"]);
  expect(codesOf(`${lines}${lines}\n~~~trap\nconcealment: 1\n~~~\n`)).toEqual([]);
});
