import type { QuotedLine } from "./lines";

/** A table that is found by its lines alone, and so inside a fence or an HTML block too. */
export interface LineTable {
  /** All of its lines, from the header down. */
  lines: QuotedLine[];
  /** More than one where tables follow each other with no gap. */
  headers: QuotedLine[];
}

/** `|---|:-:|` */
export const UNDER_HEADER = /^(?=.*\|)[|: ]*-[|: -]*$/;
/** Any other line is a row of one cell, even with no bar. */
const NO_ROW = /^(?:$|#{1,6} |```|~~~|\{\{|\}\}|<\/|<(?:h\d|div|section|aside|details|table|p|[ou]l)\b)/i;

export function tablesIn(lines: readonly QuotedLine[]): LineTable[] {
  const tables: LineTable[] = [];
  let open: LineTable | undefined;
  lines.forEach((line, index) => {
    const { text } = line.body;
    if (open && !text.includes("|") && (NO_ROW.test(text) || line.depth !== open.lines[0]?.depth)) open = undefined;
    if (text !== "" && UNDER_HEADER.test(lines[index + 1]?.body.text ?? "")) {
      if (!open) tables.push((open = { lines: [], headers: [] }));
      open.headers.push(line);
    }
    open?.lines.push(line);
  });
  return tables;
}
