import { cut, type Excerpt, matchesIn } from "../text/span";
import { isUnderHeader } from "./block-rules";
import { linkCharacter, WIKI_CLOSE, WIKI_OPEN } from "./links";
import type { Line } from "./nodes";
import { type Tag, tagAt } from "./tags";

/** One row of a table, whether it is set out with bars or with tags. */
export interface Row extends Line {
  /** Without their marks or tags. One that spans several columns or rows is followed by empty ones. */
  cells: Excerpt[];
  /** The first, and any other over a ruled line, where tables follow each other with no gap. */
  isHeader: boolean;
}

/** A bar, or what may hold one that parts no cells: `\|` or `[[a|b]]`. */
const BAR_OR_LITERAL = new RegExp(String.raw`\\.|${WIKI_OPEN}${linkCharacter()}*${WIKI_CLOSE}|\|`, "g");

/** The rest of a row is one more. */
const MOST_CELLS = 200;

/** An empty cell is placed just after its opening bar. */
export function cellsOn(line: Excerpt): Excerpt[] {
  const cells: Excerpt[] = [];
  let from = line.text.startsWith("|") ? 1 : 0;
  for (const { 0: found, index } of matchesIn(line.text, BAR_OR_LITERAL)) {
    if (found !== "|" || index < from) continue;
    if (cells.length === MOST_CELLS) break;
    cells.push(cut(line, from, index));
    from = index + 1;
  }
  if (from < line.text.length) cells.push(cut(line, from));
  return cells;
}

/** The rows of some lines with bars, less the ruled ones. */
export function barredRows(lines: readonly Line[]): Row[] {
  const rows: Row[] = [];
  for (const [index, line] of lines.entries()) {
    const above = rows.at(-1);
    if (above && (index === 1 || !line.text.includes(" - ")) && isUnderHeader(line.text)) above.isHeader = true;
    else rows.push(rowOf(line, cellsOn(line), index === 0));
  }
  return rows;
}

/** Tables that follow each other with no gap, each from its own header on. */
export function tablesAmong(rows: readonly Row[]): Row[][] {
  const tables: Row[][] = [];
  for (const row of rows) if (row.isHeader || !tables.at(-1)?.push(row)) tables.push([row]);
  return tables;
}

function rowOf(
  { text, start, end, number, outer, previousEnd, indent }: Line,
  cells: Excerpt[],
  isHeader: boolean,
): Row {
  return { text, start, end, number, outer, previousEnd, indent, cells, isHeader };
}

/** A table from a web page or a spreadsheet has tabs between its cells. Undefined for any other lines. */
export function tabbedRows(lines: readonly Line[]): Row[] | undefined {
  if (lines.length < 2 || !lines.every(({ text }) => /[^\s:*-]\t+\S/.test(text))) return undefined;
  const cellsIn = (line: Line): Excerpt[] =>
    matchesIn(line.text, /[^\t]+/g).map(({ 0: cell, index }) => cut(line, index, index + cell.length));
  return lines.map((line, index) => rowOf(line, cellsIn(line), index === 0));
}

const ROW_OR_CELL = /<\/?t[rdh]\b/gi;
const MOST_SPANNED = 20;

/** The first rows of the text of an HTML table, which is all on one line. They are numbered from `first`. */
export function taggedRows(table: Excerpt, first: number, most: number): Row[] {
  const grid = new Grid(table, first);
  ROW_OR_CELL.lastIndex = 0;
  for (let found; grid.rows.length < most && (found = ROW_OR_CELL.exec(table.text));) {
    const tag = tagAt(table.text, found.index);
    if (tag) grid.take(tag);
  }
  grid.endRow(table.text.length, table.text.length);
  return grid.rows;
}

function spanOf({ attributes }: Tag, name: string): number {
  return Math.min(Number(attributes.get(name)) || 1, MOST_SPANNED);
}

class Grid {
  readonly rows: Row[] = [];
  private cells: Excerpt[] = [];
  private rowStart: number | undefined;
  private cell: Tag | undefined;
  /** For each column, the first row that no cell from above reaches into. */
  private readonly freeFrom: number[] = [];

  constructor(
    private readonly table: Excerpt,
    private readonly first: number,
  ) {}

  take(tag: Tag): void {
    if (tag.name === "tr") this.endRow(tag.start, tag.isClosing ? tag.end : tag.start);
    else this.endCell(tag.start);
    if (tag.isClosing) return;
    this.rowStart ??= tag.start;
    if (tag.name !== "tr") this.cell = tag;
  }

  endRow(innerEnd: number, end: number): void {
    this.endCell(innerEnd);
    const { rows, cells, rowStart } = this;
    if (rowStart !== undefined && cells.length > 0) {
      const own = cut(this.table, rowStart, end);
      const { text, start } = own;
      const number = this.first + rows.length;
      rows.push({
        text,
        start,
        end: own.end,
        number,
        outer: own,
        previousEnd: start,
        indent: 0,
        cells,
        isHeader: rows.length === 0,
      });
    }
    this.cells = [];
    this.rowStart = undefined;
  }

  private endCell(end: number): void {
    const { cell, cells, freeFrom, rows, table } = this;
    if (!cell) return;
    this.cell = undefined;
    const [columns, height] = cell.attributes.size > 0 ? [spanOf(cell, "colspan"), spanOf(cell, "rowspan")] : [1, 1];
    while ((freeFrom[cells.length] ?? 0) > rows.length) cells.push(cut(table, cell.start, cell.start));
    for (let column = 0; column < columns; column++) {
      freeFrom[cells.length] = rows.length + height;
      cells.push(cut(table, column === 0 ? cell.end : end, end));
    }
  }
}

/** It is a line of prose that runs on under a table, with no bar. */
export function isRunOn({ cells, start }: Row): boolean {
  return cells.length === 1 && cells[0]?.start === start;
}
