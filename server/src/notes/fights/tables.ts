// Foes in a table: a row for each kind of foe, for each size of party, or for each encounter.

import { blankMarkup } from "../../syntax/inline";
import type { Row } from "../../syntax/tables";
import { cut, excerpt, type Excerpt, touches } from "../../text/span";
import type { Block, Field } from "../block";
import { isNoEntry, wordsOfCell } from "../forms/table";
import { encounterBlock } from "./block";
import { COUNT, describe, foesIn, hasCount, soleFoeIn } from "./foes";
import { isFoesLabel, opensFoes, rosterOf } from "./labelled";
import { hasUnreadNumber, qualified, STATED, statedField } from "./stated";

const COUNT_COLUMN = /^(?:count|qty|quantity|number|no|num|amount|how many|)$/;
const RATING_COLUMN = /^(?:cr|challenge(?: rating)?|level|lvl)$/;
const STATED_COLUMNS = new Map([
  ["xp", STATED.xp],
  ["total xp", STATED.xp],
  ["adjusted xp", STATED.adjusted],
  ["difficulty", STATED.verdict],
  ["threat", STATED.verdict],
  [STATED.level, STATED.level],
  [STATED.size, STATED.size],
]);
/** A column that may say whom a row is for. "Level" may as well be its foes'. */
const PARTY_COLUMN = /\b(?:levels?|lvl|apl|tier|party|players|pcs|characters)\b/;
const LONE_COUNT = new RegExp(`^${COUNT}$`, "i");

const plainOf = (cell: Excerpt): Excerpt => cut(excerpt(blankMarkup(cell.text), cell.start));

/** The fields of a table that is one encounter. None if it is not. `isLabelled` says that a label of foes stands over it. */
export function foesInTable([header, ...rows]: readonly Row[], isLabelled: boolean): Field[] {
  const columns = header?.cells.map(wordsOfCell) ?? [];
  const named = columns.findIndex((words) => isFoesLabel(words) || (isLabelled && words === "name"));
  const rosters = header?.cells.map((cell) => rosterOf(plainOf(cell).text)) ?? [];
  const rating = columns.findIndex((words) => RATING_COLUMN.test(words));
  const byRow = rows.map(
    ({ cells: [first] }) =>
      first &&
      rosterOf(plainOf(first).text + (/^(?:players|pcs|party size)$/.test(columns[0] ?? "") ? " players" : "")),
  );
  if (byRow.length > 0 && byRow.every(Boolean))
    return rows.flatMap(({ cells }, index) =>
      cells[Math.max(1, named)] ? foesIn(cells[Math.max(1, named)] as Excerpt, { roster: byRow[index] }) : [],
    );
  const isCount = (index: number): boolean =>
    rosters[index] !== undefined ||
    (COUNT_COLUMN.test(columns[index] ?? "") &&
      (columns[index] !== "" || (index > 0 && header?.cells[index]?.text === "#")));
  const counts = [...columns.keys()].filter(isCount);
  if (counts.length === 0 || (named < 0 && !isLabelled)) return [];
  return rows.flatMap(({ cells }) => {
    const name = cells[named < 0 ? columns.findIndex((_, index) => !isCount(index)) : named];
    if (!name || isNoEntry(name)) return [];
    const remark = cells[rating] && `${columns[rating]} ${plainOf(cells[rating]).text}`;
    const typed = counts.map((index) => plainOf(cells[index] ?? excerpt("", name.end)));
    const isCounted = typed.some(({ text }) => text !== "");
    if (!isCounted && opensFoes(plainOf(name).text)) return [];
    const others = cells.filter((cell, index) => cell !== name && index !== rating && !counts.includes(index));
    // An empty count is none where another size of party has one, and is otherwise unknown.
    return typed.flatMap((count, place) => {
      const isNone = count.text === "" ? isCounted : /^(?:-+|0)$/.test(count.text);
      const field = isNone ? undefined : soleFoeIn(name, { remark, roster: rosters[counts[place] as number] });
      if (!field) return [];
      if (isCounted || !hasCount(field)) [field.label, field.foe.isChoice] = [count, !LONE_COUNT.test(count.text)];
      for (const cell of others) describe(field, `(${plainOf(cell).text})`);
      return field;
    });
  });
}

/** Beside a column of XP, one with some other heading may hold foes too: the first in which most cells have a count. */
function countedColumnIn(columns: readonly string[], rows: readonly Row[]): number {
  if (!columns.some((words) => STATED_COLUMNS.get(words) === STATED.xp)) return -1;
  const isCounted = (cell: Excerpt | undefined): boolean => cell !== undefined && foesIn(cell).some(hasCount);
  return columns.findIndex((_, index) => 2 * rows.filter(({ cells }) => isCounted(cells[index])).length > rows.length);
}

/** For a table with a column of foes, which have their own counts. Under no label of ours, they are read as a loose sentence's are. */
export function encountersInRows([header, ...rows]: readonly Row[], heading: Excerpt | undefined): Block[] {
  const columns = header?.cells.map(wordsOfCell) ?? [];
  const labelled = columns.findIndex(isFoesLabel);
  const named = labelled < 0 ? countedColumnIn(columns, rows) : labelled;
  return rows.flatMap((row) => {
    const cell = row.cells[named];
    const foes = cell ? foesIn(cell) : [];
    if (!cell || !foes.some(hasCount)) return [];
    if (labelled < 0) for (const { foe } of foes) Object.assign(foe, { run: 0, hasMoreSaid: true });
    const stated = row.cells.flatMap((each, index) => {
      const [key, value] = [STATED_COLUMNS.get(columns[index] ?? ""), plainOf(each)];
      return key && /^(?:[\d,]+|\p{L}+)$/u.test(value.text) ? statedField(key, value) : [];
    });
    const first = named > 0 && row.cells[0] ? plainOf(row.cells[0]) : undefined;
    const name = first && /\p{L}{2}/u.test(first.text) ? first : heading;
    const read = stated.map(({ value }) => value);
    const isQualified = row.cells.some(
      (each, index) =>
        PARTY_COLUMN.test(columns[index] ?? "") &&
        !read.some((value) => touches(value, each)) &&
        hasUnreadNumber(plainOf(each), []),
    );
    return encounterBlock(row, cell, name, [...foes, ...(isQualified ? qualified(stated) : stated)], { isGuess: true });
  });
}
