import type { BlockAnalysis } from "../analysis/block";
import { COMMON_FIELDS, LINK, NAME } from "../analysis/common-fields";
import type { NoteAnalysis } from "../analysis/findings";
import type { NoteBlock } from "../analysis/note";
import { possibleParts } from "../analysis/parts";
import { written } from "../analysis/stated";
import { inputsLabelled } from "../analysis/vocabulary";
import { shown } from "../games/figure";
import { answersTo, type FieldSpec, fieldsOf, type Game } from "../games/game";
import type { Row, Table } from "../games/table";
import type { Field } from "../notes/block";
import { formatNumber, formatSigned } from "../notes/numbers";
import { ProseMap } from "../notes/prose";
import { type Excerpt, lineAt, lineEndOf, type Span, touches } from "../notes/span";
import { itemsOf, phraseOf } from "../notes/values";
import { capitalise, fold } from "../notes/words";
import { continuation } from "../notes/write-fields";
import { draftsFor, LINE_PREFIX } from "./templates";

/** In the order to show them. */
export interface Completion {
  kind: "label" | "value" | "template";
  label: string;
  /** What it adds: `≈ +15`. */
  adds?: string;
  help?: string;
  span: Span;
  text: string;
  snippet?: string;
}

const TRIGGER = { name: "trigger", help: "What sets it off. It is description, shown on the card." };

/** `isRequested` is false where a typed character, and not the writer, asked. */
export function completionsAt(note: NoteAnalysis, offset: number, isRequested: boolean): Completion[] {
  const line = lineAt(note.note.text, offset);
  const start = Math.min(offset, line.start + (LINE_PREFIX.exec(line.text)?.[0].length ?? 0));
  const typed = note.note.text.slice(start, offset);
  const isLineEnd = line.text.slice(offset - line.start).trim() === "";
  const block = note.blockAt(offset) ?? note.blockAt(line.end);
  if (block && (touches(block.head, offset) || /^(?:```|~~~)/.test(line.text.slice(start - line.start)))) return [];

  const field = block && fieldBeingTyped(note.note.text, block, line, offset);
  const isItem = field !== undefined && field.label.start < line.start && block?.layout.form !== "row";
  const growing = block ?? openBlockAbove(note, line);
  if (growing && isLineEnd && !isItem && /^(?:\*\*)?[\p{L} -]{0,30}$/u.test(typed)) {
    const labels = labelCompletions(note.of(growing), typed, { start, end: offset });
    if (growing.fenced && labels.length > 0) return labels;
    if (labels.length > 0 && (isRequested || start > line.start))
      return [...labels, ...(isRequested ? templatesAt(note, offset) : [])];
  }
  if (block && field) return valueCompletions(note, note.of(block), field, line, offset);
  return isRequested && !block?.fenced ? templatesAt(note, offset) : [];
}

/** A block of labelled lines grows at its end, as does a fence that is not closed yet. */
function openBlockAbove(analysis: NoteAnalysis, line: Excerpt): NoteBlock | undefined {
  const { text } = analysis.note;
  const above = analysis.blockAt(line.start - lineEndOf(text).length);
  const isOpen = above?.fenced ? !/(?:```|~~~)\s*$/.test(lineAt(text, above.end).text) : above?.layout.form === "lines";
  return isOpen ? above : undefined;
}

/** Templates go on a line that is empty, or holds just the start of a template's name. */
function templatesAt(note: NoteAnalysis, offset: number): Completion[] {
  const { text, system } = note.note;
  const line = lineAt(text, offset);
  const prefix = LINE_PREFIX.exec(line.text)?.[0] ?? "";
  const typed = line.text.slice(prefix.length).trimEnd().toLowerCase();
  const drafts = draftsFor(system, note.view.config.rules).filter(({ title }) => title.toLowerCase().startsWith(typed));
  if (drafts.length === 0 || offset < line.start + prefix.length || new ProseMap(text).isCode(offset)) return [];
  const lineBreak = lineEndOf(text) + continuation(prefix);
  const span = { start: line.start + prefix.length, end: line.end };
  return drafts.map(({ title, plain, snippet }) => ({
    kind: "template",
    label: title,
    help: plain.join("\n"),
    span,
    text: plain.join(lineBreak),
    snippet: snippet.join(lineBreak),
  }));
}

function labelCompletions(analysis: BlockAnalysis, typed: string, span: Span): Completion[] {
  const { block, sheet, system, figures, stated } = analysis;
  const canJoin = possibleParts(sheet, system)
    .filter(
      ({ part }) =>
        !sheet.parts.includes(part) && !(sheet.traits.has("casting") && part.traits?.(sheet).includes("casting")),
    )
    .sort((a, b) => Number(b.game === system) - Number(a.game === system));
  const specs = [
    ...sheet.parts.flatMap(fieldsOf),
    ...canJoin.flatMap(({ part }) => part.switches),
    ...(sheet.traits.has("casting") || sheet.parts.length > 0 ? [] : canJoin.flatMap(({ part }) => part.inputs)),
    ...(block.kind === "trap" ? [TRIGGER] : []),
    ...figures
      .map(({ spec }) => spec)
      .filter((spec) => ![...stated].some(([field, each]) => each.spec === spec && !touches(field.label, span))),
    ...COMMON_FIELDS.filter(
      (spec) =>
        (spec !== LINK || block.kind !== "character") &&
        (spec !== NAME || !block.name || block.name.start < block.start),
    ),
  ];
  const present = block.fields.filter(({ label }) => !touches(label, span));
  const marks = typed.startsWith("**") ? "**" : "";
  const isCapital = /^\p{Lu}/u.test(present[0]?.label.text ?? "");
  const wanted = fold(typed);
  return specs
    .filter(
      (spec, index) =>
        specs.findIndex(({ name }) => name === spec.name) === index && !present.some(({ key }) => answersTo(spec, key)),
    )
    .filter(({ name }) => fold(name).startsWith(wanted) || (block.fenced && fold(name).includes(wanted)))
    .map(({ name, help }) => ({
      kind: "label",
      label: name,
      help,
      span: { ...span, start: span.start + marks.length },
      text: `${isCapital ? capitalise(name) : name}:${marks} `,
    }));
}

function fieldBeingTyped(text: string, block: NoteBlock, line: Excerpt, offset: number): Field | undefined {
  if (block.layout.form === "row")
    return block.fields.findLast(
      ({ value }) =>
        value.start <= offset + 1 && !line.text.slice(value.end - line.start, offset - line.start).includes("|"),
    );
  const field = block.fields.findLast(({ label }) => label.text !== "" && label.end < offset);
  if (!field || field.label.start >= line.start) return field;
  // An item under a list's label stands further in than the label does.
  const column = LINE_PREFIX.exec(line.text)?.[0].length ?? 0;
  const isList = inputsLabelled(field.key).some(({ shape }) => shape === "list" || shape === "phrases");
  return isList &&
    field.value.text.trim() === "" &&
    column > (LINE_PREFIX.exec(lineAt(text, field.label.start).text)?.[0].length ?? 0)
    ? field
    : undefined;
}

function valueCompletions(
  note: NoteAnalysis,
  analysis: BlockAnalysis,
  field: Field,
  line: Excerpt,
  offset: number,
): Completion[] {
  const { text } = note.note;
  const valueStart =
    field.value.start >= line.start
      ? Math.min(field.value.start, offset)
      : line.start + (LINE_PREFIX.exec(line.text)?.[0].length ?? 0);
  const before = text.slice(valueStart, offset);
  const isLink = analysis.inputs.get(field) === LINK;
  const lead = (isLink ? /^[\s["]*/ : /^(?:.*(?:[,;]| and | \+ ))?[\s[`"*]*/).exec(before)?.[0] ?? "";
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
    const others = [...note.view.ofKind("spell"), ...note.view.ofKind("trap")].filter(
      (other) => other !== analysis.block,
    );
    return others.flatMap(({ name, noun, kind, path }) =>
      name ? [offer(name.text, { help: `${noun ?? kind} in ${path.slice(path.lastIndexOf("/") + 1)}` })] : [],
    );
  }
  const figure = analysis.stated.get(field)?.figure;
  if (figure) return [offer(written(figure, formatNumber), { help: `It comes to ${shown(figure)}.` })];

  const isFollowing = /[,;+]| and /.test(lead);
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
