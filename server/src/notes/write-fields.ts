import { STRUCK_OUT } from "../syntax/inline";
import type { Leaf } from "../syntax/nodes";
import { EMPHASIS_CLOSING, EMPHASIS_OPENING, LINE_BREAK_TAG, STRESS_OR_CODE } from "../syntax/patterns";
import { withColumns, withRows } from "../syntax/table-edits";
import type { Row } from "../syntax/tables";
import {
  type Edit,
  editedText,
  type Excerpt,
  insert,
  lastStartingBy,
  lineAt,
  lineEndOf,
  replace,
  type Span,
} from "../text/span";
import { capitalise } from "../text/words";
import type { Block, Field } from "./block";
import type { Document } from "./document";
import { wordsOfCell } from "./forms/table";
import { plain } from "./values";

export interface NewField {
  label: string;
  value: string;
}

/** Sets a field's value, inside whatever marks are round it. */
export function setValue(field: Field, value: string): Edit {
  if (field.value.text.trim() === "") return replace(field.value, ` ${value}`);
  const old = plain(field.value);
  if (old.text === "") return fillMarks(field.value, value);
  return replace({ start: old.start, end: old.end - (old.text.endsWith("%") ? 1 : 0) }, value);
}

const UP_TO_LAST_STRUCK = new RegExp(`^.*(?:${STRUCK_OUT})`, "i");
/** `****`, `""` or `“”` */
const EMPTY_PAIR = new RegExp(String.raw`^([${STRESS_OR_CODE}"']+)\1$|^(?:“”|‘’)$`);

/** Writes into a value that is only marks: after what is struck out, or else between a pair such as `""`. */
function fillMarks({ text, start }: Excerpt, value: string): Edit {
  const struck = UP_TO_LAST_STRUCK.exec(text)?.[0];
  if (struck) return insert(start + struck.length, ` ${value}`);
  return insert(start + (EMPTY_PAIR.test(text) ? text.length / 2 : 0), value);
}

export function setLabel(field: Field, label: string): Edit {
  return replace(field.label, inCaseOf(field, label));
}

/** The `**` of `- **`. */
const ENDS_IN_OPENING = new RegExp(`(?:${EMPHASIS_OPENING})$`);

const HAS_CLOSING = new RegExp(EMPHASIS_CLOSING, "i");

/** Adds fields in the block's own form, copying the prefix, marks and case of a field that is there. */
export function addFields(document: Document, block: Block, additions: readonly NewField[]): Edit[] {
  const text = document.visible.toString();
  const { layout } = block;
  if (additions.length === 0) return [];
  if (layout.form === "row") return addColumns(document, block, layout.row, additions);
  const { model, after, form } = layout;
  if (!model) return [];
  if (form === "cells") return addRows(document, model, additions);

  const line = lineAt(text, model.label.start);
  const before = text.slice(line.start, model.label.start);
  const between = text.slice(model.label.end, model.value.start);
  const joiner = model.value.text.trim() === "" ? `${between || ":"} ` : between;
  const opening = ENDS_IN_OPENING.exec(before)?.[0] ?? "";
  const unclosed = HAS_CLOSING.test(joiner) ? "" : opening;
  const written = additions.map(({ label, value }) => inCaseOf(model, label) + joiner + value + unclosed);
  if (form === "inline") return [insert(after, written.map((field) => `, ${opening}${field}`).join(""))];

  const numbered = (later: number): string =>
    before.replace(/\d+(?=[.)]\s)/, (number) => String(Number(number) + later));
  const hardBreak = block.fenced ? "" : (HARD_BREAK.exec(text.slice(block.start, after + 1))?.[1] ?? "");
  const [above, behind] = text.endsWith(hardBreak, after) ? ["", hardBreak] : [hardBreak, ""];
  const lines = written.map((field, index) => above + lineEndOf(text) + numbered(index + 1) + field + behind);
  return [insert(after, lines.join(""))];
}

/** The two spaces, the backslash or the tag that keeps a line apart from the next. */
const HARD_BREAK = new RegExp(String.raw`( {2}|\\|${LINE_BREAK_TAG})[\r\n]`, "i");

/** Each label has the marks of the model's. */
function addRows(document: Document, model: Field, additions: readonly NewField[]): Edit[] {
  const table = document.leafAt(model.label.start) as Leaf;
  const row = lastStartingBy(document.rowsOf(table), model.label.start) as Row;
  const labelled = (label: string): string => editedText(row.cells[0] as Excerpt, [setLabel(model, label)]);
  return [
    withRows(
      document,
      table,
      row,
      additions.map(({ label, value }) => [labelled(label), value]),
    ),
  ];
}

function addColumns(document: Document, block: Block, own: Span, additions: readonly NewField[]): Edit[] {
  const table = document.leafAt(own.start) as Leaf;
  const rows = document.rowsOf(table);
  const [header, { cells }] = [(rows[0] as Row).cells.map(wordsOfCell), lastStartingBy(rows, own.start) as Row];
  const edits: Edit[] = [];
  const fresh = additions.filter(({ label, value }) => {
    const cell = cells[header.indexOf(label)];
    if (cell) edits.push(setValue({ label: cell, key: label, value: cell, lines: [] }, value));
    return !cell;
  });
  const cellsFor = (row: Row): string[] =>
    fresh.map(({ label, value }) =>
      row === rows[0] ? inCaseOf(block.fields[0], label) : row.start === own.start ? value : "",
    );
  return fresh.length === 0 ? edits : [...edits, ...withColumns(document, table, cellsFor)];
}

function inCaseOf(model: Field | undefined, label: string): string {
  return casedLike(model?.label.text ?? "", label);
}

/** Some words in capitals, or with a first capital, if those that they stand for or beside are. */
export function casedLike(typed: string, words: string): string {
  if (/^\p{Lu}{4}/u.test(typed)) return words.toUpperCase();
  return /^\p{Lu}/u.test(typed) ? capitalise(words) : words;
}
