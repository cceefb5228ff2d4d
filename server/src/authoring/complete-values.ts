import type { BlockAnalysis } from "../analysis/block";
import { COMMON_FIELDS, LINK } from "../analysis/common-fields";
import type { NoteAnalysis } from "../analysis/findings";
import type { NoteBlock } from "../analysis/note";
import { possibleParts } from "../analysis/parts";
import { written } from "../analysis/stated";
import { inputsLabelled } from "../analysis/vocabulary";
import { fileNameOf } from "../campaign/files";
import { shown } from "../games/figure";
import { answersTo, type FieldSpec, fieldsOf, type Game } from "../games/game";
import type { Row, Table } from "../games/table";
import type { Field } from "../notes/block";
import { formatNumber, formatSigned } from "../notes/numbers";
import { type Excerpt, lineAt, type Span, touches } from "../notes/span";
import { itemsOf, phraseOf } from "../notes/values";
import type { Completion } from "./completion";
import { prefixOf } from "./templates";
import { linkableFrom } from "../analysis/links";

export function fieldBeingTyped(text: string, block: NoteBlock, line: Excerpt, offset: number): Field | undefined {
  if (block.layout.form === "row")
    return block.fields.findLast(
      ({ value }) =>
        value.start <= offset + 1 && !line.text.slice(value.end - line.start, offset - line.start).includes("|"),
    );
  const field = block.fields.findLast(({ label }) => label.text !== "" && label.end < offset);
  if (!field || field.label.start >= line.start) return field;
  // An item under a list's label stands further in than the label does.
  const column = prefixOf(line).length;
  const isList = inputsLabelled(field.key).some(({ shape }) => shape === "list" || shape === "phrases");
  return isList && field.value.text.trim() === "" && column > prefixOf(lineAt(text, field.label.start)).length
    ? field
    : undefined;
}

export function valueCompletions(
  note: NoteAnalysis,
  analysis: BlockAnalysis,
  field: Field,
  line: Excerpt,
  offset: number,
): Completion[] {
  const { text } = note.note;
  const valueStart = Math.min(
    offset,
    field.value.start >= line.start ? field.value.start : line.start + prefixOf(line).length,
  );
  const before = text.slice(valueStart, offset);
  const isLink = analysis.inputs.get(field) === LINK;
  const lead = (isLink ? /^[\s["]*/ : /^(?:.*(?:[,;(]| and | \+ ))?[\s[`"*]*/).exec(before)?.[0] ?? "";
  const span = {
    start: valueStart + lead.length,
    end: offset + (/^[\p{L}\d]*/u.exec(line.text.slice(offset - line.start))?.[0].length ?? 0),
  };
  const space = /[:,;|]\**$/.test(text.slice(Math.max(0, span.start - 3), span.start)) ? " " : "";
  const offer = (label: string, details: Partial<Completion> = {}): Completion => ({
    kind: "value",
    label,
    span,
    text: space + label,
    ...details,
  });

  if (isLink) {
    return linkableFrom(analysis.block, note.view).flatMap(({ name, noun, kind, path }) =>
      name ? [offer(name.text, { help: `${noun ?? kind} in ${fileNameOf(path)}` })] : [],
    );
  }
  const figure = analysis.stated.get(field)?.figure;
  if (figure) return [offer(written(figure, formatNumber), { help: `It comes to ${shown(figure)}.` })];

  if (lead.includes("(") && !lead.includes(")") && analysis.inputs.get(field)?.shape) return [];
  const isFollowing = /[,;+(]| and /.test(lead);
  const meanings = meaningsOf(analysis, field);
  return meanings.flatMap(({ spec, game }) => {
    const named = (help: string | undefined): string | undefined =>
      [meanings.length > 1 ? game?.title : undefined, help].filter(Boolean).join(": ") || spec.help;
    const table = spec.table && analysis.sheet.rules.table(spec.table);
    const rows = table ? rowsToOffer(spec, table, field, span, isFollowing) : [];
    const examples = (table ? isFollowing : !isFollowing) ? (spec.examples ?? []) : [];
    return [
      ...rows.map((row) => offer(row.name, { adds: addsOf(row, table as Table), help: named(row.help) })),
      ...examples.map((example) => offer(example, { help: named(spec.describe?.(example, analysis.sheet.rules)) })),
    ];
  });
}

/** Until a part is on, a label such as `range` could be any game's. */
function meaningsOf({ inputs, sheet, system }: BlockAnalysis, field: Field): { spec: FieldSpec; game?: Game }[] {
  const known =
    inputs.get(field) ??
    [...COMMON_FIELDS, ...sheet.parts.flatMap(fieldsOf)].find((spec) => answersTo(spec, field.key));
  if (known) return [{ spec: known }];
  const all = possibleParts(sheet, system).flatMap(({ game, part }) =>
    fieldsOf(part)
      .filter((spec) => answersTo(spec, field.key))
      .map((spec) => ({ spec, game })),
  );
  const distinct = all.filter(({ spec }, index) => all.findIndex((other) => other.spec === spec) === index);
  return distinct.some(({ game }) => game === system) ? distinct.filter(({ game }) => game === system) : distinct;
}

/** After a comma come more items of a list, or else the rule words that add to a row. */
function rowsToOffer(spec: FieldSpec, table: Table, field: Field, span: Span, isFollowing: boolean): Row[] {
  const others = itemsOf(field).filter((item) => !touches(item, span));
  const listed = others.map(
    (item) => table.find(phraseOf(item).head.text) ?? table.find(item.text.replace(/[+-]?\d+/, "")),
  );
  const fresh = table.rows.filter((row) => !listed.includes(row));
  if (spec.shape === "list" || spec.shape === "phrases")
    return fresh.filter(({ group }) => !group || !listed.some((row) => row?.group === group));
  return fresh.filter(({ group }) => (group !== undefined) === isFollowing);
}

function addsOf({ value, origin }: Row, table: Table): string | undefined {
  if (value === undefined) return undefined;
  return (origin === "suggested" ? "≈ " : "") + (table.options.isUnsummed ? formatNumber(value) : formatSigned(value));
}
