import { blankMarkup } from "../syntax/inline";
import type { Leaf } from "../syntax/nodes";
import { IN_CELL } from "../syntax/prefilters";
import { isRunOn, type Row } from "../syntax/tables";
import { LIMITS } from "../text/limits";
import { flatMap } from "../text/lists";
import { cut, excerpt, type Excerpt } from "../text/span";
import type { Document } from "./document";

export interface Die {
  /** As a message names it. */
  name: string;
  count: number;
  sides: number;
  /** Every result, in order. */
  results: number[];
}

/** The results that one row is for. An open end is infinite. */
export interface RollRow {
  cell: Excerpt;
  ranges: [from: number, to: number][];
}

/** One die's column, or several side by side that go on from each other. */
export interface RollTable {
  header: Excerpt;
  die: Die;
  rows: RollRow[];
}

/** Is found in the header of any roll table. */
export const ROLL_TABLE_PREFILTER = new RegExp(String.raw`d(?:\d{1,3}|%)${IN_CELL}`, "gim");

const BESIDE_DIE = "(?:(?:die |dice |table )?(?:rolls?|results?|totals?)|die|dice)";
/** `d8`, `Roll (2d6)` or `d100 result`, but not `d20 + level`. */
const DIE_HEADER = new RegExp(
  String.raw`^(?:${BESIDE_DIE}:? ?)?[([]?(\d?)d(\d{1,3}|%)[)\]]?(?: \(?${BESIDE_DIE}\)?)?[:.]?$`,
  "i",
);
/** `4`, `1-3`, `19+`, `2 or less` or `≤2` */
const RESULTS =
  /^([<≤>≥]=? ?)?(\d{1,4})\.?(?: ?(?:-{1,2}|to) ?(\d{1,4})|( ?\+| (?:or|and) (?:more|higher|above|up|greater|over))|( (?:or|and) (?:less|lower|below|under|fewer)))?%?$/i;
const MOST_COLUMNS = 60;

export function rollTablesIn(document: Document, leaf: Leaf): RollTable[] {
  if (leaf.kind !== "table") return [];
  const cellsIn = ({ cells }: Row): Excerpt[] =>
    cells.slice(0, MOST_COLUMNS).map((cell) => cut(cell, 0, LIMITS.lineCharacters));
  const [first = [], second = []] = document.firstRowsOf(leaf, 2).map(cellsIn);
  // Under an empty header, the first row stands for it.
  const hasHeader = first.some(({ text }) => text !== "");
  const headers = (hasHeader ? first : second).map(asRead);
  // Two dice with no column between them pick a row together, so each of their results comes up again and again.
  const named = headers.map(({ text }) => dieNamed(text));
  const dice = named.map((die, column) => (named[column - 1] || named[column + 1] ? undefined : die));
  if (!dice.some(Boolean)) return [];

  const body = document
    .rowsOf(leaf)
    .slice(hasHeader ? 1 : 2)
    .filter((row) => !isRunOn(row));
  return tablesUnder(headers, dice, body.map(cellsIn));
}

function tablesUnder(
  headers: readonly Excerpt[],
  dice: readonly (Die | undefined)[],
  body: readonly Excerpt[][],
): RollTable[] {
  const tables: RollTable[] = [];
  const unread = new Set<string>();
  for (const [column, header] of headers.entries()) {
    const before = tables.at(-1);
    // A column that only goes on from the last may have no header of its own.
    const die = dice[column] ?? (header.text === "" ? before?.die : undefined);
    const rows = die && rowsOf(cellsDown(body, column), die);
    if (rows && before && goesOnFrom(before, { die, rows })) before.rows = before.rows.concat(rows);
    else if (rows && dice[column] && rows.length > 1) tables.push({ header, die, rows });
    else if (!rows && dice[column]) unread.add(dice[column].name);
  }
  return tables.filter(({ die }) => !unread.has(die.name));
}

/** Those that are empty go on with the row above. */
function cellsDown(body: readonly Excerpt[][], column: number): Excerpt[] {
  return flatMap(body, (row) => (row[column] ? asRead(row[column]) : [])).filter(({ text }) => /[\p{L}\d]/u.test(text));
}

/** Whether the second starts about where the first leaves off, and not afresh. */
export function goesOnFrom(first: RollTable, second: Pick<RollTable, "die" | "rows">): boolean {
  const startOf = ({ rows }: Pick<RollTable, "rows">): number => rows[0]?.ranges[0]?.[0] ?? 0;
  const middle = first.rows[first.rows.length >> 1]?.ranges[0]?.[0] ?? 0;
  return first.die.name === second.die.name && startOf(second) >= middle && startOf(second) > startOf(first);
}

function asRead(cell: Excerpt): Excerpt {
  if (/^[a-z\d]*$/i.test(cell.text)) return cell;
  const words = cut(excerpt(blankMarkup(cell.text), cell.start));
  return { ...words, text: words.text.replace(/\s+/g, " ") };
}

function dieNamed(header: string): Die | undefined {
  const [, many, faces] = DIE_HEADER.exec(header) ?? [];
  const [count, sides] = [Number(many || 1), faces === "%" || faces === "00" ? 100 : Number(faces)];
  if (!faces || count < 1 || sides < 2) return undefined;
  const name = `${count > 1 ? count : ""}d${sides}`;
  const all: number[] = [];
  for (let result = count; result <= count * sides; result++) all.push(result);
  // d66 and d666 are dice read as digits.
  const isDigits = count === 1 && /^([468])\1+$/.test(faces);
  const isRolled = (result: number): boolean =>
    String(result).length === faces.length &&
    [...String(result)].every((digit) => digit !== "0" && digit <= faces.charAt(0));
  return { name, count, sides, results: isDigits ? all.filter(isRolled) : all };
}

/** Undefined if any cell is more than results. */
function rowsOf(cells: readonly Excerpt[], die: Die): RollRow[] | undefined {
  const rows: RollRow[] = [];
  for (const [index, cell] of cells.entries()) {
    const ranges = cell.text
      .split(/ ?(?:[,/&]|\b(?:or|and)\b(?= \d)) ?/)
      .map((piece) => rangeOf(piece, die, index === 0));
    if (!ranges.every((range) => range !== undefined)) return undefined;
    rows.push({ cell, ranges });
  }
  return rows;
}

function rangeOf(text: string, { count, sides }: Die, isFirst: boolean): [number, number] | undefined {
  const [, sign = "", first, last, orMore, orLess] = RESULTS.exec(text) ?? [];
  if (!first) return undefined;
  // `00` is 100, as a d10's `0` is 10, unless the table starts with it.
  const valueOf = (digits: string): number =>
    count === 1 && /^0+$/.test(digits) && 10 ** digits.length === sides ? sides : Number(digits);
  const [from, step] = [isFirst ? Number(first) : valueOf(first), /[=≤≥]/.test(sign) ? 0 : 1];
  if (/[<≤]/.test(sign) || orLess) return [-Infinity, sign ? from - step : from];
  if (sign || orMore) return [sign ? from + step : from, Infinity];
  return [from, last ? valueOf(last) : from];
}

export function covers({ ranges }: RollRow, result: number): boolean {
  return ranges.some(([from, to]) => from <= result && result <= to);
}

/** A d100 may be read from 00 to 99, and a d10 from 0 to 9. */
export function resultsOf({ die, rows }: RollTable): number[] {
  const isFromZero =
    die.count === 1 &&
    /^10+$/.test(String(die.sides)) &&
    rows[0]?.ranges[0]?.[0] === 0 &&
    !rows.some((row) => covers(row, die.sides));
  return isFromZero ? die.results.map((result) => result - 1) : die.results;
}
