// Homebrewery's additions to tables.

import type { Token } from "markdown-it";
import { typedCellsOn } from "./tables";

/** Takes the widths out of `|:--10%--:|`, and keeps every offset. */
export function withoutColumnWidths(text: string): string {
  return text.replace(/^[> ]{0,12}\|[-|: \d%]{3,500}$/gm, (line) =>
    line.replace(/(?<=-) ?\d{1,3}% ?(?=-)/g, (width) => "-".repeat(width.length)),
  );
}

/** A cell with no room at all joins the one to its left, and one that ends in `^` joins the one above. */
export function withCellsJoined(tokens: readonly Token[], text: string): Token[] {
  if (!/\|\||\^\|/.test(text)) return [...tokens];
  const lines = text.split("\n");
  const result: Token[] = [];
  let [typed, above, row]: [(string | undefined)[], Cell[], Cell[]] = [[], [], []];
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index] as Token;
    if (token.type === "thead_open" || token.type === "tbody_open") row = [];
    if (token.type === "tr_open") [typed, above, row] = [tightCellsOn(lines[token.map?.[0] ?? -1] ?? ""), row, []];
    const isCell = token.type === "td_open" || token.type === "th_open";
    const own = isCell ? { open: token, inline: tokens[index + 1] as Token } : undefined;
    const host = own && hostOf(own, typed[row.length], row, above);
    if (own) row.push(host ?? own);
    if (host) index += 2;
    else result.push(token);
  }
  return result;
}

interface Cell {
  open: Token;
  inline: Token;
}

/** The text of each cell that has no space before its closing bar. */
function tightCellsOn(line: string): (string | undefined)[] {
  return typedCellsOn(line).map(({ text, end }) => (line[end] === "|" ? text : undefined));
}

function hostOf(
  { inline }: Cell,
  typed: string | undefined,
  row: readonly Cell[],
  above: readonly Cell[],
): Cell | undefined {
  const grow = (cell: Cell | undefined, span: string): void =>
    cell?.open.attrSet(span, String(Number(cell.open.attrGet(span) ?? 1) + 1));
  const [left, over] = [row.at(-1), above[row.length]];
  if (typed === "" && left) {
    if (left !== over) grow(left, "colspan");
    return left;
  }
  if (!typed?.endsWith("^") || !over) return undefined;
  grow(over, "rowspan");
  over.inline.content = `${over.inline.content} ${inline.content.slice(0, -1)}`.trim();
  return over;
}
