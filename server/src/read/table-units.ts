import { leadInOf } from "../syntax/lead-in";
import { excerpt, type Excerpt, type Span } from "../text/span";
import { isNoEntry } from "../notes/forms/table";
import type { RuleWords, LabelledTokens } from "./text-unit";
import { type Token, tokensIn } from "./tokens";

interface Cell extends Excerpt {
  tokens: Token[];
}

export interface TableUnit {
  span: Span;
  parts: LabelledTokens[];
  title: Excerpt | undefined;
}

const SHARES = { all: 2, half: 1, some: 1, none: 0 };
const MOST_COLUMNS = 60;
/** A longer heading is no label, and is not weighed again for each cell below it. */
const MOST_IN_HEADER = 20;

/** A unit for each row of a table, or for each column if its labels run down the side. */
export function tableUnits(cells: readonly Excerpt[][], ruleWords: RuleWords): TableUnit[] {
  const [header = [], ...rows] = cells.map((row) =>
    row
      .slice(0, MOST_COLUMNS)
      .map((cell): Cell => ({ text: cell.text, start: cell.start, end: cell.end, tokens: tokensIn(cell) })),
  );
  const shareIn = (cells: readonly (Cell | undefined)[]): number =>
    cells.reduce((total, cell) => total + (cell && isWords(cell) ? SHARES[ruleWords(cell.tokens)] : 0), 0) /
    (cells.length || 1);
  const overNumbers = header.filter(
    (_, column) => column > 0 && rows.some((row) => row[column] && !isWords(row[column])),
  );
  const besideNumbers = rows.filter((row) => !row.every(isWords)).map(([first]) => first);
  const isByRow = header.every(isWords) && shareIn(overNumbers) >= shareIn(besideNumbers);
  return isByRow ? rows.flatMap((row) => rowUnit(row, header, ruleWords) ?? []) : columnUnits(header, rows, ruleWords);
}

function isWords({ tokens }: Cell): boolean {
  return tokens.every(({ type, text }) => type !== "number" || !/\d/.test(text));
}

function headersOf(...cells: (Cell | undefined)[]): Token[][] {
  return cells.flatMap((cell) => (cell && cell.tokens.length <= MOST_IN_HEADER ? [cell.tokens] : []));
}

function rowUnit(row: readonly Cell[], header: readonly Cell[], ruleWords: RuleWords): TableUnit | undefined {
  const [first] = row;
  if (!first || isNoEntry(first)) return undefined;
  const name =
    row.slice(0, 2).find((cell) => /\p{L}{2}/u.test(cell.text) && (cell === first || isWords(cell))) ?? first;
  const isSideLabel = name === first && isWords(first) && ruleWords(first.tokens) === "all";
  return {
    span: { start: first.start, end: (row.at(-1) as Cell).end },
    parts: row.map((cell, column) => ({
      tokens: cell.tokens,
      headers: headersOf(header[column], isSideLabel ? first : undefined),
    })),
    title: isSideLabel ? undefined : (leadInOf(name)?.words ?? excerpt(name.text, name.start)),
  };
}

/** Each value takes the nearest column of labels on its left, so that pairs may stand side by side. */
function columnUnits(header: readonly Cell[], rows: readonly Cell[][], ruleWords: RuleWords): TableUnit[] {
  const hasLabels = (column: number): boolean =>
    rows.every((row) => !row[column] || isWords(row[column])) &&
    rows.some((row) => ruleWords(row[column]?.tokens ?? []) !== "none");
  const units: TableUnit[] = [];
  let labels = 0;
  for (const [column, top] of header.entries()) {
    if (column === 0 || hasLabels(column)) {
      labels = column;
      continue;
    }
    const isOneOfSeveral = column > labels + 1 || (header.length > column + 1 && !hasLabels(column + 1));
    const isHeader = isWords(top) && ruleWords(top.tokens) === "all";
    const parts = [header, ...rows].flatMap((row) =>
      row[column] ? { tokens: row[column].tokens, headers: headersOf(row[labels], isHeader ? top : undefined) } : [],
    );
    units.push({
      span: { start: top.start, end: rows.at(-1)?.[column]?.end ?? top.end },
      parts,
      title: isOneOfSeveral && !isHeader ? excerpt(top.text, top.start) : undefined,
    });
  }
  return units;
}
