import type { Block, Field, Layout } from "./block";
import type { Excerpt, Span } from "./span";

/** Copies of blocks as they stand after `by` characters and `lines` lines were put in above them. */
export function shifted(blocks: readonly Block[], by: number, lines: number): Block[] {
  const span = ({ start, end }: Span): Span => ({ start: start + by, end: end + by });
  const excerpt = ({ text, start, end }: Excerpt): Excerpt => ({ text, start: start + by, end: end + by });
  const field = (old: Field): Field => ({
    label: excerpt(old.label),
    key: old.key,
    value: excerpt(old.value),
    lines: old.lines.map(({ value, line }) => ({ value: excerpt(value), line: span(line) })),
    removal: old.removal && span(old.removal),
    header: old.header && excerpt(old.header),
    loose: old.loose,
    vacant: old.vacant,
    headsPassage: old.headsPassage,
  });
  // The rows of a table share one list of its lines.
  const tables = new Map<readonly Span[], Span[]>();
  const layout = (old: Layout): Layout => {
    if (old.form !== "row") return { form: old.form, after: old.after + by, model: old.model && field(old.model) };
    const table = tables.get(old.table) ?? old.table.map(span);
    tables.set(old.table, table);
    return { form: "row", row: span(old.row), table };
  };
  return blocks.map((old) => ({
    noun: old.noun,
    name: old.name && excerpt(old.name),
    start: old.start + by,
    end: old.end + by,
    head: span(old.head),
    line: old.line + lines,
    fenced: old.fenced,
    fields: old.fields.map(field),
    unread: old.unread.map((each) => ({ ...span(each), isLong: each.isLong })),
    layout: layout(old.layout),
  }));
}
