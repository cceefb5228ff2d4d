import type { NoteAnalysis } from "../analysis/findings";
import { bold, escapeMarkdown } from "../cards/markdown";
import type { FieldSpec } from "../model/field";
import { shown } from "../model/figure";
import type { Row, Table } from "../model/table";
import { touches } from "../text/span";
import { shorten } from "../text/words";
import { grammarOf } from "./complete-values";
import { oldValueAt } from "./old-value";
import { addsOf, meaningsOf, type ValueAt, valueAt } from "./value-at";

/** What to show beside a value while it is typed. */
export interface FieldHelp {
  /** The field's name, as plain text. */
  title: string;
  markdown: string;
}

/** It lies over the lines above, so a long table shows only this many rows. */
const MOST_ROWS = 14;

/** The field's meaning and its table. There is none for description, or outside a value. */
export function fieldHelpAt(note: NoteAnalysis, offset: number): FieldHelp | undefined {
  const at = valueAt(note, offset);
  if (!at) return undefined;
  const { analysis, field } = at;
  const stated = analysis.stated.get(field);
  if (stated) {
    const sum = stated.figure ? ` It comes to ${bold(shown(stated.figure))}.` : "";
    return { title: stated.spec.name, markdown: escapeMarkdown(stated.spec.help) + sum };
  }
  // Outside a fence, a label that no sum has taken up is as likely to open a sentence.
  const mayBeProse = !analysis.block.fenced && !analysis.inputs.has(field) && field.value.text.trim() !== "";
  const meanings = mayBeProse ? [] : meaningsOf(analysis, field);
  const paragraphs = meanings.map(({ spec, game }) => {
    const whose = game && meanings.length > 1 ? `*${escapeMarkdown(game.title)}:* ` : "";
    return [whose + escapeMarkdown(spec.help), choicesOf(spec, at)].filter(Boolean).join("  \n");
  });
  return meanings[0] && { title: meanings[0].spec.name, markdown: paragraphs.join("\n\n") };
}

function choicesOf(spec: FieldSpec, { analysis, value, offset, field }: ValueAt): string | undefined {
  const { ruleset } = analysis.sheet;
  const old = oldValueAt(value, offset, grammarOf([spec], ruleset));
  const typed = value.text.slice(old.start - value.start, old.end - value.start);
  if (!spec.table) return examplesOf(spec, typed, (example) => spec.describe?.(example, ruleset));

  const table = ruleset.table(spec.table);
  const counted = analysis.figures
    .flatMap(({ terms }) => terms)
    .find((term) => term.field === field && term.row && term.span && touches(term.span, old));
  return rowsOf(table, table.find(typed) ?? (counted?.row && table.find(counted.row.name)), typed);
}

function examplesOf(
  { examples = [] }: FieldSpec,
  typed: string,
  describe: (example: string) => string | undefined,
): string | undefined {
  const meaning = examples.includes(typed) ? describe(typed) : undefined;
  if (meaning) return `${bold(typed)}: ${escapeMarkdown(meaning)}`;
  return examples.length > 0 ? `Such as ${examples.slice(0, MOST_ROWS).map(escapeMarkdown).join(" · ")}` : undefined;
}

/** The rows run on as a sentence does, with the one that counts in bold. */
function rowsOf(table: Table, marked: Row | undefined, typed: string): string {
  const { rows } = table;
  const begun = rows.findIndex(({ name }) => name.toLowerCase().startsWith(typed.toLowerCase()));
  const centre = marked ? rows.indexOf(marked) : begun;
  const from = Math.max(0, Math.min(centre - MOST_ROWS / 2, rows.length - MOST_ROWS));
  const cells = rows.slice(from, from + MOST_ROWS).map((row) => {
    const adds = addsOf(row, table)?.replace(" ", "");
    const name = (row === marked ? bold : escapeMarkdown)(shorten(row.name, 40));
    return adds ? `${name}\u00A0\`${adds}\`` : name;
  });
  return [...(from > 0 ? ["…"] : []), ...cells, ...(from + MOST_ROWS < rows.length ? ["…"] : [])].join(" · ");
}
