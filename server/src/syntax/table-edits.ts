import { type Edit, editedText, excerpt, insert, lineEndOf, replace } from "../text/span";
import type { LeafReader } from "./leaf-reader";
import type { Leaf } from "./nodes";
import type { Row } from "./tables";

/** The edits that add cells to the end of each row. Those that lack cells are filled out first. */
export function withColumns(reader: LeafReader, table: Leaf, cellsFor: (row: Row) => readonly string[]): Edit[] {
  const rows = reader.rowsOf(table);
  const [header] = rows as [Row];
  const padded = (row: Row, cells: readonly string[]): string[] => [
    ...Array<string>(Math.max(0, header.cells.length - row.cells.length)).fill(""),
    ...cells,
  ];
  if (table.isTagged)
    return rows.map((row) => {
      const name = row.isHeader ? "th" : "td";
      const cells = padded(row, cellsFor(row)).map((cell) => `<${name}>${cell}</${name}>`);
      return insert(row.start + row.text.search(/<\/tr>$|$/i), cells.join(""));
    });
  const byStart = new Map(rows.map((row) => [row.start, row]));
  return reader.linesOf(table).map((line) => {
    const row = byStart.get(line.start);
    const cells = row ? padded(row, cellsFor(row)) : cellsFor(header).map(() => "---");
    return insert(line.end, (line.text.endsWith("|") ? "" : " |") + cells.map((cell) => ` ${cell} |`).join(""));
  });
}

/** The edit that adds rows to the end of a table, each set out as `model` is. */
export function withRows(reader: LeafReader, table: Leaf, model: Row, rows: readonly (readonly string[])[]): Edit {
  const text = reader.visible.toString();
  const typed = excerpt(text.slice(model.outer.start, model.outer.end), model.outer.start);
  const [gap, end] = table.isTagged ? ["", (reader.rowsOf(table).at(-1) as Row).end] : [lineEndOf(text), table.end];
  const written = rows.map(
    (cells) =>
      gap +
      editedText(
        typed,
        model.cells.map((cell, column) => replace(cell, cells[column] ?? "")),
      ).trimEnd(),
  );
  return insert(end, written.join(""));
}
