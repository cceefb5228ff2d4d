import { parseDice, spreadOf } from "../kit/dice";
import type { Explanation } from "../model/game";
import type { Document } from "../notes/document";
import { formatNumber } from "../notes/numbers";
import { covers, resultsOf, rollTablesIn } from "../notes/roll-tables";
import { touches } from "../text/span";

/** Hover on a row's results in a roll table. */
export function explainRoll(document: Document, offset: number): Explanation | undefined {
  const leaf = document.leafAt(offset);
  for (const table of leaf ? rollTablesIn(document, leaf) : []) {
    const row = table.rows.find(({ cell }) => touches(cell, offset));
    if (!row) continue;
    const { name, count } = table.die;
    const results = resultsOf(table);
    const chances = count > 1 ? spreadOf(parseDice(name)) : results.map(() => 1 / results.length);
    if (!chances) return undefined;
    const chance = results.reduce(
      (total, result, index) => total + (covers(row, result) ? (chances[index] ?? 0) : 0),
      0,
    );
    const percent = Math.round(1000 * chance) / 10;
    const mark = Math.abs(percent - 100 * chance) < 1e-9 ? "" : "about ";
    return {
      span: row.cell,
      title: `${row.cell.text} on ${name}`,
      summary: `${mark}${formatNumber(percent)}% of rolls`,
    };
  }
  return undefined;
}
