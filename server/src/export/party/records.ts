import { opensItem, type QuotedLine } from "../../notes/marked/lines";
import type { Marks } from "../../notes/marked/marks";
import { inOrder } from "../../notes/read-blocks";
import { countStartingBy, type Excerpt, holds, innermostAmong, type Span } from "../../notes/span";
import type { Table } from "./rosters";

// One name in a passage may be an everyday word, or a stranger's too. Two make it a record of the writer's own table.

/** A heading, a box's mark or title, or a line of nothing but tags. */
const FRAME =
  /^(?:$|#{1,6} |```|~~~|\[!|\{\{\S*$|\}\}$|\\(?:page|column)|<(?:details|summary|h\d)\b|(?:<[^<>]*> ?)+$)/i;

/** The tables, paragraphs and items of a list that are about the party, in no order. `named` has each name in the note. */
export function recordsIn(marks: Marks, tables: readonly Table[], named: readonly Excerpt[]): Span[] {
  const within = ({ start, end }: Span): Excerpt[] =>
    named.slice(countStartingBy(named, start - 1), countStartingBy(named, end - 1));
  const namesSeveral = (span: Span): boolean => new Set(within(span).map(({ text }) => text)).size > 1;
  const namesOne = (cells: readonly Span[]): boolean => cells.some((cell) => holds(named, cell));
  const isTally = (table: Table): boolean =>
    table.people !== "strangers" &&
    (table.headers.some(namesOne) || 2 * table.rows.filter(namesOne).length >= table.rows.length - 1) &&
    namesSeveral(table);
  const passages = runsOfText(marks, innermostAmong([...tables, ...marks.playersBoxes()].sort(inOrder)))
    .filter((items) => namesSeveral({ start: (items[0] as Span).start, end: (items.at(-1) as Span).end }))
    .flatMap((items) => items.filter((item) => holds(named, item)));
  return [...tables.filter(isTally), ...passages];
}

/** Each paragraph, as one span, and each list, as a span for each item. */
function runsOfText({ lines, fences }: Marks, sparedAt: (offset: number) => Span | undefined): Span[][] {
  const runs: Span[][] = [];
  const optionsAt = innermostAmong(fences.map(({ start, textStart }) => ({ start, end: textStart })));
  let above: QuotedLine | undefined;
  for (const line of lines) {
    const { body } = line;
    const isText = !FRAME.test(body.text) && !sparedAt(body.start) && !optionsAt(body.start);
    if (isText && above?.depth !== line.depth) runs.push([]);
    const [run, last] = [runs.at(-1), runs.at(-1)?.at(-1)];
    if (isText && last && !opensItem(line)) last.end = body.end;
    else if (isText) run?.push({ start: line.start + pastOuterMarks(line), end: body.end });
    above = isText ? line : undefined;
  }
  return runs;
}

/** An item goes with its own bullet. */
function pastOuterMarks({ prefix }: QuotedLine): number {
  return prefix.replace(/[^\s>]+\s*$/, "").length;
}
