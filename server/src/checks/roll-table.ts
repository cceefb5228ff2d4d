import type { PassageCheck } from "../model/check";
import { type Fix, type Problem, problemOf } from "../model/problem";
import { type Document, type Passage, PASSAGE_REACH } from "../notes/document";
import {
  covers,
  goesOnFrom,
  resultsOf,
  ROLL_TABLE_PREFILTER,
  type RollRow,
  type RollTable,
  rollTablesIn,
} from "../notes/roll-tables";
import { replace } from "../text/span";
import { listOf } from "../text/words";

/** "add your level", "with a +2", "subtract" */
const SPEAKS_OF_MODIFIER = /\b(?:modifi\w+|add(?:s|ed|ing)?|plus|minus|subtract\w*|bonus\w*|penalt\w+|adjust\w*)\b|\+/i;
const COMMON_DICE = [4, 6, 8, 10, 12, 20, 100];
const MOST_LISTED = 6;
const MOST_ROWS = 2_000;

export const ROLL_TABLE: PassageCheck = {
  code: "roll-table",
  severity: "warning",
  help: "A table headed by a die misses one of its results, repeats one, or has one that can't be rolled. It is checked in any game. A header that adds to the die, such as `d20 + level`, is left alone, and so is a table with an open row past the die, such as `21+`, or with extra rows where the text above or below speaks of a modifier. So is a column that starts above the die's lowest result and has no more than a third of its results.",
  of: "passage",
  prefilter: ROLL_TABLE_PREFILTER,
  counts: "roll table",
  *run(passage, document) {
    for (const table of rollTablesIn(document, passage.leaf).filter(({ rows }) => rows.length <= MOST_ROWS)) {
      const problem = problemIn(table, passage, document);
      if (!problem || !(isData(table) || isOneOfTwoHalves(table, passage, document))) yield { problem };
    }
  },
};

/** A die may head a column of other numbers, such as the hit points that it gives at each level. */
function isData(table: RollTable): boolean {
  const results = resultsOf(table);
  const covered = results.filter((result) => table.rows.some((row) => covers(row, result)));
  return covered[0] !== results[0] && covered.length <= results.length / 3;
}

/** A long table may be cut in two, with perhaps a page break or a heading between the halves. */
function isOneOfTwoHalves(table: RollTable, { start }: Passage, document: Document): boolean {
  const index = document.leaves.countStartingBy(start) - 1;
  const tablesIn = (from: number, to: number): RollTable[] =>
    document.leaves.slice(Math.max(0, from), to).flatMap((leaf) => rollTablesIn(document, leaf));
  return (
    tablesIn(index - PASSAGE_REACH, index).some((other) => goesOnFrom(other, table)) ||
    tablesIn(index + 1, index + 1 + PASSAGE_REACH).some((other) => goesOnFrom(table, other))
  );
}

function problemIn(table: RollTable, passage: Passage, document: Document): Problem | undefined {
  const { rows, die, header } = table;
  const results = resultsOf(table);
  const rowsFor = results.map((result) => rows.filter((row) => covers(row, result)));
  const missing = results.filter((_, index) => rowsFor[index]?.length === 0);
  const repeated = results.filter((_, index) => (rowsFor[index]?.length ?? 0) > 1);
  const [least, most] = [results[0] as number, results.at(-1) as number];
  const isBeyond = (end: number): boolean => Number.isFinite(end) && (end < least || end > most);
  const beyond = rows.find(({ ranges }) => ranges.some(([from, to]) => from <= to && (isBeyond(from) || isBeyond(to))));
  if (missing.length + repeated.length === 0 && !beyond) return undefined;
  if (beyond && isModified(rows, [least, most], passage, document)) return undefined;

  const faults = [
    missing.length > 0 && `no row for ${runsOf(missing, results)}`,
    repeated.length > 0 && `more than one row for ${runsOf(repeated, results)}`,
    beyond && `a row for ${beyond.cell.text}, though ${die.name} gives only ${least} to ${most}`,
  ].filter((fault) => typeof fault === "string");
  const culprit = rowsFor.find(({ length }) => length > 1)?.[1] ?? beyond ?? rowAfter(missing[0] as number, rows);
  const fixes = [...otherDie(table), ...closingUp(table, culprit, results)];
  return problemOf(ROLL_TABLE, culprit?.cell ?? header, `This ${die.name} table has ${listOf(faults)}.`, { fixes });
}

/** Whether something is added to the die. Only then could a table need a row such as `21+`. */
function isModified(
  rows: readonly RollRow[],
  [least, most]: [number, number],
  table: Passage,
  document: Document,
): boolean {
  const isOpenBeyond = ([from, to]: [number, number]): boolean =>
    (from > most && to === Infinity) || (to < least && from === -Infinity);
  return (
    rows.some(({ ranges }) => ranges.some(isOpenBeyond)) ||
    [document.passageBefore(table), document.paragraphAfter(table)].some((near) =>
      SPEAKS_OF_MODIFIER.test(near?.text ?? ""),
    )
  );
}

/** The row just after a missing result, or the last. */
function rowAfter(result: number, rows: readonly RollRow[]): RollRow | undefined {
  return rows.find(({ ranges }) => (ranges[0]?.[0] ?? 0) >= result) ?? rows.at(-1);
}

/** "4, 7–9 and 12" */
function runsOf(some: readonly number[], all: readonly number[]): string {
  const runs: number[][] = [];
  const chosen = new Set(some);
  for (const [index, result] of all.entries()) {
    if (!chosen.has(result)) continue;
    if (chosen.has(all[index - 1] ?? NaN)) runs.at(-1)?.push(result);
    else runs.push([result]);
  }
  const words = runs.map((run) => (run.length > 1 ? `${run[0]}–${run.at(-1)}` : String(run[0])));
  return listOf(words.length > MOST_LISTED ? [...words.slice(0, MOST_LISTED), "others"] : words);
}

/** Rows that run from 1 to 8 with no gap are right for a d8. */
function otherDie({ rows, header }: RollTable): Fix[] {
  let reached = 0;
  for (const { ranges } of rows) for (const [from, to] of ranges) reached = from === reached + 1 ? to : NaN;
  const text = header.text.replace(/(\d?)(d)(?:\d+|%)/i, (_, count, d) => `${count && "1"}${d}${reached}`);
  const isPlain = header.text.length === header.end - header.start;
  return COMMON_DICE.includes(reached) && isPlain
    ? [{ title: `Change the die to d${reached}`, edits: [replace(header, text)] }]
    : [];
}

/** Makes a row run from the end of the one above to the start of the one below. */
function closingUp({ rows }: RollTable, row: RollRow | undefined, results: readonly number[]): Fix[] {
  const index = rows.indexOf(row as RollRow);
  const [above, below] = [
    rows[index - 1]?.ranges.at(-1)?.[1] ?? -Infinity,
    rows[index + 1]?.ranges[0]?.[0] ?? Infinity,
  ];
  const free = results.filter((result) => above < result && result < below);
  if (!row || free.length === 0 || row.cell.text.length !== row.cell.end - row.cell.start) return [];
  const width = rows.some(({ cell }) => /^0\d/.test(cell.text)) ? 2 : 1;
  const written = (result: number | undefined): string =>
    String(width === 2 && result === 100 ? 0 : result).padStart(width, "0");
  const text = free.length > 1 ? `${written(free[0])}–${written(free.at(-1))}` : written(free[0]);
  return text.replace("–", "-") === row.cell.text
    ? []
    : [{ title: `Change this row to ${text}`, edits: [replace(row.cell, text)] }];
}
