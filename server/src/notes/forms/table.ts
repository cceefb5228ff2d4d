import { blankMarkup, withoutTags } from "../../syntax/inline";
import { unemphasised } from "../../syntax/lead-in";
import { HOLDS_LINK } from "../../syntax/links";
import type { Line } from "../../syntax/nodes";
import type { Row } from "../../syntax/tables";
import { anyWordOf } from "../../text/english";
import { LIMITS } from "../../text/limits";
import { cut, excerpt, type Excerpt, type Span } from "../../text/span";
import { fold } from "../../text/words";
import { type Block, type Field, unreadLine, type Vocabulary } from "../block";
import { CHARACTER } from "../nouns";
import { isSheetTitle, NAME_COLUMN } from "../party";
import { readTitle } from "../titles";
import { isStruckOut, plain } from "../values";
import { guessBeside } from "../words-over";

export function cellField(labelCell: Excerpt, value: Excerpt): Field {
  const label = unemphasised(labelCell);
  return { label, key: wordsOfCell(label), value, lines: [] };
}

export function wordsOfCell({ text }: Excerpt): string {
  return fold(withoutTags(text));
}

/** The shapes of field, such as `list`, that make a column more than description. */
const SHAPE_OF_COLUMN = /^(?:value|list|phrases)$/;

/** Whether the header names fields, so that each row below is a block of its own. */
export function hasRowForEach(header: readonly Excerpt[], vocabulary: Vocabulary): boolean {
  const [label, value] = header.map(wordsOfCell);
  if (header.length === 2 && vocabulary.opensValue(label ?? "", value ?? "")) return false;
  return header.slice(1).some((cell) => SHAPE_OF_COLUMN.test(vocabulary.shapeOf(wordsOfCell(cell)) ?? ""));
}

/** `notes`, as the header of a third column. */
const REMARKS = /^(?:notes?|remarks?|comments?)$/;

/** Whether the rows are a label and a value, with perhaps a remark. */
export function hasLabelColumn(header: readonly Excerpt[]): boolean {
  return header.length === 2 || (header.length === 3 && REMARKS.test(fold(header[2]?.text ?? "")));
}

/** `--` or `n/a` */
const NOT_APPLICABLE = /^(?:-+|n\/a)$/i;

/** A block for each row of a table whose columns are fields. `plural` is what the heading above calls them. */
export function readRows(
  { start, end }: Span,
  rows: readonly Row[],
  plural: string | undefined,
  vocabulary: Vocabulary,
): Block[] {
  const { nouns } = vocabulary;
  const columns = (rows[0] as Row).cells.map((cell) => cellField(cell, cell));
  // Of two columns with one heading, each is for something that the table does not say.
  for (const [index, column] of columns.entries())
    if (columns.some((other) => other !== column && other.key === column.key))
      column.beside = guessBeside({ text: `column ${index}` });
  const namedBy = columns.findIndex(
    ({ key }) =>
      key === "name" ||
      (plural === CHARACTER && NAME_COLUMN.test(key)) ||
      readTitle(excerpt(key), nouns).noun ||
      nouns.named(key),
  );
  const nameColumn =
    namedBy >= 0 ? namedBy : columns.findIndex(({ key, label }) => !vocabulary.shapeOf(key) && label.text !== "#");
  const noun = nouns.in(columns[nameColumn]?.key ?? "") ?? plural;
  const table = { start, end };
  return rows.slice(1).flatMap((line): Block | [] => {
    const isOverlong = line.text.length > LIMITS.lineCharacters;
    const cells = line.cells.slice(0, columns.length).filter((cell) => cell.end - line.start <= LIMITS.lineCharacters);
    if ([cells[0], cells[nameColumn]].some((cell) => cell && isNoEntry(cell))) return [];
    if (noun === CHARACTER && namesNobody(cells[nameColumn] ?? excerpt(""))) return [];
    const fields: Field[] = [];
    cells.forEach((value, index) => {
      if (index === nameColumn || NOT_APPLICABLE.test(plain(value).text)) return;
      const { label, key, beside } = columns[index] as Field;
      fields.push({ label, key, value, lines: [], beside, vacant: value.text === "" });
    });
    const head = cells[nameColumn]?.text ? cells[nameColumn] : undefined;
    const title = head && readTitle(head, nouns);
    return {
      noun: noun ?? title?.noun,
      name: noun === CHARACTER ? head && shownName(head) : title?.name,
      start: line.start,
      end: line.end,
      head: headOf(line, head),
      fenced: false,
      fields,
      unread: isOverlong ? [unreadLine(line)] : [],
      layout: { form: "row", row: { start: line.start, end: line.end }, table },
    };
  });
}

/** A character is known by the words that a link to them shows. */
export function shownName(cell: Excerpt): Excerpt {
  const shown = HOLDS_LINK.test(cell.text) ? cut(excerpt(blankMarkup(cell.text), cell.start)) : undefined;
  return shown?.text ? shown : unemphasised(cell);
}

/** A row with no name is marked at its first character. */
function headOf(line: Line, name: Excerpt | undefined): Span {
  return name ? { start: name.start, end: name.end } : { start: line.start, end: line.start + 1 };
}

/** "Total", "Party average", "Totals (all traps)" */
const SUMS_UP =
  /^(?:(?:grand|party|group|sub) ?)?(?:totals?|sum|averages?|avg|mean|best|worst|highest|lowest)(?: (?:of|for|all|difficulty|cost)\b.*)?$/;

/** The row sums up the others, or is struck out. */
export function isNoEntry(name: Excerpt): boolean {
  return SUMS_UP.test(wordsOfCell(name)) || (isStruckOut(name) && /\p{L}/u.test(name.text));
}

const PRONOUN = new RegExp(`^${anyWordOf("pronoun")}$`);

/** It stands where a character's name would, and is none. */
export function namesNobody(name: Excerpt): boolean {
  const words = wordsOfCell(name);
  return isNoEntry(name) || REMARKS.test(words) || PRONOUN.test(words) || isSheetTitle(words);
}
