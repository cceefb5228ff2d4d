// What markdown-it's tables lose: it parts cells at the bar of `[[Keep|the keep]]`, and drops any past the header's.

import type { MarkdownIt, StateCore, Token } from "markdown-it";
import { excerpt, type Excerpt } from "../../text/span";
import { cellsOn } from "../tables";
import type { Env } from "./tokens";

export function wholeRows(markdown: MarkdownIt): void {
  markdown.core.ruler.before("inline", "wardwright_whole_rows", (state) => {
    const { src, env } = state;
    // The preview leaves a plain table as every other program draws it.
    const isPrinted = (env as Env).noteName !== undefined;
    if (!isPrinted && !src.includes("[[")) return;
    let lines: string[] | undefined;
    for (const { line, cells } of bodyRowsIn(state)) {
      const text = (lines ??= src.split("\n"))[line] ?? "";
      if (text.includes("[[") || (isPrinted && text.split("|").length > cells.length + 1)) cutAgain(text, cells);
    }
  });
}

interface BodyRow {
  line: number;
  /** Their inline tokens. */
  cells: Token[];
  table: Token;
}

function bodyRowsIn({ tokens }: StateCore): BodyRow[] {
  const rows: BodyRow[] = [];
  let table: Token | undefined;
  tokens.forEach((token, index) => {
    if (token.type === "table_open") table = token;
    else if (token.type === "td_open") rows.at(-1)?.cells.push(tokens[index + 1] as Token);
    else if (table && token.map && token.type === "tr_open" && tokens[index + 1]?.type === "td_open")
      rows.push({ line: token.map[0], cells: [], table });
  });
  return rows;
}

/** Those of a line of the note, which may be in a quote. */
export function typedCellsOn(line: string): Excerpt[] {
  const row = line.replace(/^[>\s]+/, "");
  return cellsOn(excerpt(row.trimEnd(), line.length - row.length));
}

/** The last cell takes those that have no column. */
function cutAgain(line: string, cells: readonly Token[]): void {
  const typed = typedCellsOn(line).map(({ text }) => text.replaceAll("\\|", "|"));
  const last = cells.length - 1;
  for (const [column, cell] of cells.entries())
    cell.content = column < last ? (typed[column] ?? "") : typed.slice(last).filter(Boolean).join(" · ");
}

/** In characters. With more in a row, three cells side by side are too narrow for a column of a page. */
const MOST_IN_TERSE_ROW = 120;

/** Marks the tables of three columns or more that are mostly sentences. */
export function wordyTables(state: StateCore): void {
  const spare = new Map<Token, number>();
  for (const { cells, table } of bodyRowsIn(state).filter(({ cells: { length } }) => length > 2)) {
    const characters = cells.reduce((sum, { content }) => sum + content.length, 0);
    spare.set(table, (spare.get(table) ?? 0) + MOST_IN_TERSE_ROW - characters);
  }
  for (const [table, characters] of spare) if (characters < 0) table.attrJoin("class", "wordy");
}
