import { describe, expect, test } from "vitest";
import { updatesAt } from "../../server/src/authoring/updates";
import { applyEdits } from "../../server/src/text/span";
import { analyse, checkFindings, fence, figuresOf, md, underlined } from "../support/notes";

const door = (dormant, more = "") => fence("trap The Porter's Door", `dormant: ${dormant} | manifest: 0${more}`);
const marked = (text, ...others) => underlined(text, { others });
const FIGURES = "| Trap | Notice | Detection power |\n|-|-|-|\n";
const INPUTS = "| Trap | Dormant | Manifest | Notice | Detection power |\n|-|-|-|-|-|\n";

describe("text that names a block elsewhere is checked against it", () => {
  const MENTIONS = [
    "It takes Power 8 to find [[the Porter's Door]].",
    "It takes Power 8 to find [[Gatehouse#The Porter's Door|it]].",
    "Finding [the Porter's Door](gatehouse.md) takes Power 8.",
    "The Porter's Door takes Power 8 to find.",
    "## Porter's Door\n\nFinding it takes Power 8.",
    "The urn has concealment 2, so it takes Power 3 to find. The Porter's Door takes Power 8 to find.",
  ];

  test.each(MENTIONS)("%j", (text) => {
    expect(marked(text, door(7))).toEqual([]);
    expect(marked(text, door(4))).toEqual(["sentence-mismatch 8"]);
  });

  test.each(MENTIONS.slice(0, -1))("with no such block, %j is left in peace", (text) =>
    expect(marked(text)).toEqual([]),
  );

  test("in a note that shows a game, it is called unchecked", () =>
    expect(marked(MENTIONS.at(-1))).toEqual(["unread 8"]));

  test("its message says which block, and it is no thing of its own", () => {
    checkFindings(
      md`
        The Porter's Door takes Power 6 to find while it is dormant.
                                      ^ sentence-mismatch: For “The Porter's Door”, detection power is 6, but a detection must be stronger than dormant 7, so it takes Power 8.
      `,
      { others: [door(7)] },
    );
    expect(analyse(MENTIONS[3], { others: [door(7)] }).things).toEqual([]);
  });

  test("one changed input explains several figures", () =>
    expect(marked(`${FIGURES}| The Porter's Door | 25 | 8 |\n| The well | 1 | 1 |\n`, door(4))).toEqual([
      "mismatch 25",
      "mismatch 8",
    ]));

  test("a vague name, or one that several blocks have, is only unread", () => {
    const urn = fence("trap The urn", "dormant: 3 | manifest: 1");
    expect(marked("The urn takes Power 9 to find.", urn)).toEqual(["unread 9"]);
    expect(marked(MENTIONS[3], door(4), door(5))).toEqual(["unread Porter's Door"]);
    expect(marked("Same as the door above, but dormant 2.", door(7))).toEqual(["unread door"]);
  });

  test("a link to a person takes no number from the trap beside it", () =>
    expect(marked("The urn has concealment 2. [[Mira]] can find it only with Power 9 or more.")).toEqual([
      "sentence-mismatch 9",
    ]));
});

test("a variant takes the rest from its model", () => {
  const text = "As [[the Porter's Door]], but dormant 4.";
  expect(figuresOf(text, { others: [door(7)] })).toMatchObject({ concealment: 2, "notice dormant": 12 });
  expect(marked(`${text} Finding it takes Power 5.`, door(7))).toEqual([]);
  expect(marked(`${text} Finding it takes Power 8.`, door(7))).toEqual(["sentence-mismatch 8"]);
});

describe("a block that is given again", () => {
  const row = (dormant, manifest) => `${INPUTS}| The Porter's Door | ${dormant} | ${manifest} | 25 | 8 |\n`;

  test("is listed once while it agrees", () => {
    expect(marked(row(7, 0), door(7))).toEqual([]);
    expect(analyse(row(7, 0), { others: [door(7)] }).things).toEqual([]);
  });

  test("may not drift", () => expect(marked(row(7, 0), door(4))).toEqual(["mismatch 7"]));

  test("is another thing, for all we know, if its name is one plain word", () => {
    const [plain, other] = [
      row(7, 0).replace("The Porter's ", ""),
      (dormant) => door(dormant).replace("The Porter's ", ""),
    ];
    expect(marked(plain, other(4))).toEqual(["unread 7"]);
    expect(analyse(plain, { others: [other(7)] }).things).toHaveLength(1);
  });

  test("may be told of as it once was", () =>
    expect(marked("The Porter's Door had dormant 7 in my first draft.", door(4))).toEqual(["unread 7"]));

  test("may be another thing if several inputs differ", () => {
    expect(marked(row(7, 3), door(4))).toEqual(["unread 7"]);
    expect(analyse(row(7, 3), { others: [door(4)] }).things).toHaveLength(1);
  });

  test("a passage can't drift from the fence that was made from it", () =>
    expect(
      marked(
        `The urn has concealment 5 while dormant and 1 as it fires.\n\n${fence("trap The urn", "dormant: 3 | manifest: 2")}`,
      ),
    ).toEqual(["sentence-mismatch 5", "sentence-mismatch 1"]));
});

describe("one action updates all that follows from an input", () => {
  function updated(texts, at) {
    const note = analyse(texts[0], { others: texts.slice(1) });
    const [update] = updatesAt(note, texts[0].indexOf(at), note.view);
    const editsOf = (index) => update?.notes.find((each) => each.note.path === `/c/${index}.md`)?.edits ?? [];
    return { ...update, texts: texts.map((text, index) => applyEdits(text, editsOf(index))) };
  }

  const campaign = (dormant, [old, average, notice, word, power]) => [
    `${door(dormant, ` | concealment: (${old} + 0) / 2 = ${average} | notice: ${notice} (${word})`)}
It takes Power ${power} to find it. Noticing it while it waits is difficulty ${notice}.\n`,
    `${FIGURES}| The Porter's Door | ${notice} | ${power} |\n\n## Again\n\n${INPUTS}| [[The Porter's Door]] | ${old} | 0 | ${notice} | ${power} |\n`,
    fence("trap Postern", `like: The Porter's Door | detection power: ${power}`) +
      fence("trap Wicket", "like: Postern | dormant: 2 | detection power: 9"),
  ];

  test("in its fence, its sentences, an appendix and the blocks that link to it", () =>
    expect(updated(campaign(4, [7, 3.5, 25, "Impossible", 8]), "dormant")).toMatchObject({
      title: "Update all that follows from dormant 4",
      isExact: false,
      texts: campaign(4, [4, 2, 12, "Extremely difficult", 5]),
    }));

  test("it leaves what does not follow, and is exact within a fence", () => {
    const text = door(4, " | detection power: 8 | notice casting: 7");
    expect(updated([text], "dormant")).toMatchObject({ isExact: true, texts: [text.replace("8", "5")] });
  });

  test("it is not offered where all is in step, or for a guess", () => {
    expect(updated(campaign(7, [7, 3.5, 25, "Impossible", 8]), "dormant").title).toBeUndefined();
    const urn = fence("trap The urn", "dormant: 3 | manifest: 1");
    expect(updated([urn, "The urn takes Power 9 to find."], "dormant").title).toBeUndefined();
  });

  test("a hider's skill reaches the searcher's target", () => {
    const told = (effective, margin, target) =>
      `Tib hid it with Concealment 74 at difficulty 10, effective ${effective}. I rolled 42, so the margin is ${margin}. Ann has INT 48 and needs ${target} or under.`;
    expect(updated([told(54, 12, 36)], "74").texts).toEqual([told(64, 22, 26)]);
  });
});
