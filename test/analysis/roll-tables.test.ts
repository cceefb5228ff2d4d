import { expect, test } from "vitest";
import { analyse, checkFindings, checkFix, hoverOf, md, recalculated } from "../support/notes";

/** The rows' results are parted by semicolons. */
const table = (header, rows) =>
  `| ${header} | Find |\n|---|---|\n${rows
    .split(";")
    .map((row) => `| ${row} | a thing |\n`)
    .join("")}`;
const said = (text) => analyse(text).findings.map(({ message }) => message);

test("it names what is missing and what is repeated, in any game", () =>
  checkFindings(md`
    | d12 | Find |
    |---|---|
    | 1–3 | Rope |
    | 3-6 | Nails |
      ^^^ roll-table: This d12 table has no row for 7–8 and 12 and more than one row for 3.
    | 9–11 | Tar |
  `));

test.each([
  ["d4", "1;2;3;4"],
  ["**1d6**", "1-2;3, 4;5 or 6"],
  ["Roll (2d6)", "2 or less;3–11;12"],
  ["d20", "1-18;19+"],
  ["d%", "01-50;51-00"],
  ["d100", "00-49;50-99"],
  ["d10", "1-5;6-9;0"],
  ["d66", "11-16;21-36;41–66"],
  ["`dice: d4`", "1-2;;3-4"],
])("a %s table of %s is right, until its last row is given twice", (header, rows) => {
  expect([analyse(table(header, rows)).note.passages.length, said(table(header, rows))]).toEqual([1, []]);
  expect(said(table(header, `${rows.split(";").at(-1)};${rows}`))).toHaveLength(1);
});

test.each([
  ["a header that adds", table("d20 + level", "1-5;9")],
  ["extra rows under a modifier", `Roll, and add 2 at night.\n\n${table("d6", "1-5;7;8")}`],
  ["extra rows over a modifier", `${table("d6", "1-3;4-6;7-8")}\nAdd the leader's Charisma modifier.\n`],
  ["numbers for each die", "| Level | d6 | d8 | d10 |\n|-|-|-|-|\n| 1 | 6 | 8 | 10 |\n| 2 | 10 | 13 | 16 |\n"],
  ["a short second half", `${table("d8", "1;2;3;4;5;6")}\n${table("d8", "7;8")}`],
  ["a header that is no die", `Roll a d6.\n\n${table("Roll", "1;2;4")}`],
  ["rows that are more than results", table("d6", "1;odd;4")],
  ["columns that go on", "| d6 | A | d6 | B |\n|-|-|-|-|\n| 1 | a | 4 | b |\n| 2 | a | 5 | b |\n| 3 | a | 6 | b |\n"],
  [
    "a column with no header that goes on",
    "| | | | |\n|-|-|-|-|\n| **d4** | A | | |\n| 1 | a | 3 | b |\n| 2 | a | 4 | b |\n",
  ],
  ["columns that each start afresh", "| d4 | A | d4 | B |\n|-|-|-|-|\n| 1-2 | a | 1 | b |\n| 3-4 | a | 2-4 | b |\n"],
  ["two halves", `${table("d8", "1;2;3;4")}\n${table("d8", "5;6;7;8")}`],
  ["two halves on two pages", `${table("d8", "1;2;3;4")}\n\\page\n\n### Finds, continued\n\n${table("d8", "5;6;7;8")}`],
  ["a block's id below", `${table("d4", "1-2;3-4")}^finds\n`],
])("%s is left alone", (_, text) => expect(said(text)).toEqual([]));

test("a row that can't be rolled is named, and the die or the row can be changed", () => {
  const long = table("d6", "1-4;5-6;7-8");
  expect(said(long)).toEqual(["This d6 table has a row for 7-8, though d6 gives only 1 to 6."]);
  checkFix(long, "Change the die to d8", long.replace("d6", "d8"));
  checkFix(table("d8", "1-3;5-6;7-8"), "Change this row to 4–6", table("d8", "1-3;4–6;7-8"));
  expect(recalculated(long)).toBe(long);
});

test.each([
  ["the next heading's modifier", `${table("d6", "1-3;4-6;7-8")}\n## Add your level\n`],
  ["a few rows from 1", table("d20", "1;2;3;4")],
  ["a first row that is lost", table("d6", "3-4;5-6")],
])("%s is no excuse", (_, text) => expect(said(text)).toHaveLength(1));

test("hover gives a row's chance", () => {
  expect(hoverOf(table("d8", "‸1-3;4-8"))).toBe("**1-3 on d8** · 37.5% of rolls");
  // 6, 7 and 8 come up in 5, 6 and 5 ways of 36.
  expect(hoverOf(table("2d6", "2-5;‸6-8;9+"))).toBe("**6-8 on 2d6** · about 44.4% of rolls");
});
