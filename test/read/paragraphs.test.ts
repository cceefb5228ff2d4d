import { describe, expect, test } from "vitest";
import { underlined } from "../support/notes";

const RUNE = "The rune has dormant concealment 5 and manifest concealment 2.";
const HAM = "Tib hid it with Concealment 60 at difficulty 10, effective 50. I rolled 33, so the margin is 17.";

describe("each paragraph of prose keeps its own numbers", () => {
  test("a label in the middle of one is no part of the list above", () =>
    expect(
      underlined(
        `**Box**\ndormant: 7\nmanifest: 1\n\nThe second ledger is under the wagon floor. Concealment 65, difficulty 10, effective 45.`,
      ),
    ).toEqual(["sentence-mismatch 45"]));

  test("a bonus in another does not join a finished sum, or swallow the next", () =>
    expect(
      underlined(`${HAM}\n\nTom wants a +4 bonus.\n\n- Concealment still 50, difficulty 10\n- effective skill 70`),
    ).toEqual(["mismatch 70"]));

  test("a searcher takes the margin that is told with them", () =>
    expect(underlined(`${HAM}\n\nBack to the cart (recorded 44). Hob's INT is 60, so he needs 26 or under.`)).toEqual([
      "sentence-mismatch 26",
    ]));

  test("a person's scores don't take the thing's difficulty with them", () =>
    expect(underlined("The glamour has concealment 4. Bev rolls PE 6 against difficulty 14 to notice it.")).toEqual([
      "sentence-mismatch 14",
    ]));

  test.each(["Their average is 9.", "That is 12 to notice for Mira."])("%j is someone else's", (sentence) =>
    expect(underlined(`${RUNE} ${sentence}`)).not.toContainEqual(expect.stringContaining("mismatch")),
  );
});

describe("working and remarks are no fields", () => {
  test.each([
    "Concealment 65, diff 10, rushed -20, so 65-10-20 = eff 35. I rolled 22, so write down 13.",
    "The mason has Concealment 90 at difficulty 60 with tools (+20). Effective skill, 90 - 60 + 20, or 50.",
    "It has concealment 2, and one who looks in (the casting being long past) will notice it at a difficulty of 5.",
  ])("%j is right", (text) => expect(underlined(text)).toEqual([]));

  test("only the last step is the figure", () => {
    const steps =
      "Enhanced senses, Line of Sight (+10) to Local Area (+20): the gap doubled gives 20, and with 10 more makes";
    expect(underlined(`${steps} 30.`).join()).not.toContain("mismatch");
    expect(underlined(`${steps} 45.`)).toEqual(["sentence-mismatch 45"]);
  });
});

describe("a figure that was not checked says so", () => {
  const LONE = "\n\n## The sofa\n\nIt has been running for hours, so it is difficulty 16 to notice.";

  test("where its inputs are missing, in a note that shows a game", () => {
    expect(underlined(RUNE + LONE)).toEqual(["unread 16"]);
    expect(underlined(LONE)).toEqual([]);
  });

  test("where it is right only for a waiting trap's manifestation", () =>
    expect(underlined("It is dormant 2 and manifest 5. Noticing it is difficulty 16.")).toEqual(["unread 16"]));
});
