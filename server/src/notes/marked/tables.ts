import { type Excerpt, excerpt, innermostAmong, type Span } from "../../text/span";
import { cellsOf } from "../cells";
import type { QuotedLine } from "./lines";
import type { Wrapper } from "./wrappers";

/** A table that is found by its marks alone, and so inside a fence or an HTML block too. */
export interface LooseTable extends Span {
  /** Each row's cells, as typed. */
  rows: Excerpt[][];
  /** More than one where tables follow each other with no gap. */
  headers: Excerpt[][];
}

/** `|---|:-:|` */
const UNDER_HEADER = /^(?=.*\|)[|: ]*-[|: -]*$/;
/** Any other line is a row of one cell, even with no bar. */
const NO_ROW = /^(?:$|#{1,6} |```|~~~|\{\{|\}\}|<\/|<(?:h\d|div|section|aside|details|table|p|[ou]l)\b)/i;

export function markdownTablesIn(lines: readonly QuotedLine[]): LooseTable[] {
  const tables: LooseTable[] = [];
  let [open, depth] = [undefined as LooseTable | undefined, 0];
  lines.forEach((line, index) => {
    const { body } = line;
    if (!body.text.includes("|") && (line.depth !== depth || NO_ROW.test(body.text))) open = undefined;
    const isHeader = body.text !== "" && UNDER_HEADER.test(lines[index + 1]?.body.text ?? "");
    if (isHeader && !open) {
      tables.push((open = { start: body.start, end: body.end, rows: [], headers: [] }));
      depth = line.depth;
    }
    if (!open) return;
    open.end = body.end;
    if (UNDER_HEADER.test(body.text)) return;
    open.rows.push(cellsOf(body));
    if (isHeader) open.headers.push(open.rows.at(-1) as Excerpt[]);
  });
  return tables;
}

/** The wrappers are in order. A cell has its tags. */
export function htmlTablesIn(wrappers: readonly Wrapper[], text: string): LooseTable[] {
  const all = wrappers
    .filter(({ kind }) => kind === "table")
    .map(({ start, end }): LooseTable => ({ start, end, rows: [], headers: [] }));
  const tableAt = innermostAmong(all);
  for (const { kind, start, end } of wrappers) {
    const table = /^t[rdh]$/.test(kind) ? tableAt(start) : undefined;
    if (!table) continue;
    if (kind === "tr" || table.rows.length === 0) table.rows.push([]);
    if (kind !== "tr") table.rows.at(-1)?.push(excerpt(text.slice(start, end), start));
    table.headers[0] ??= table.rows[0] as Excerpt[];
  }
  return all;
}
