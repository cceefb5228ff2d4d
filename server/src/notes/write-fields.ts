import { STRUCK_OUT } from "../syntax/inline";
import { EMPHASIS_OPENING } from "../syntax/patterns";
import { type Edit, type Excerpt, excerpt, insert, lineAt, lineEndOf, replace, type Span } from "../text/span";
import { capitalise, fold } from "../text/words";
import type { Block, Field, Layout } from "./block";
import { cellsOf } from "./cells";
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
const EMPTY_PAIR = /^([*_`"']+)\1$|^(?:“”|‘’)$/;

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

/** Adds fields in the block's own form, copying the prefix, marks and case of a field that is there. */
export function addFields(text: string, block: Block, additions: readonly NewField[]): Edit[] {
  const { layout } = block;
  if (additions.length === 0) return [];
  if (layout.form === "row") return addColumns(text, block, layout, additions);
  const { model, after, form } = layout;
  if (!model) return [];

  const line = lineAt(text, model.label.start);
  const before = text.slice(line.start, model.label.start);
  const between = text.slice(model.label.end, model.value.start);
  const joiner = model.value.text.trim() === "" ? `${between || ":"} ` : between;
  const opening = ENDS_IN_OPENING.exec(before)?.[0] ?? "";
  const unclosed = /[*_`"”<]/.test(joiner) ? "" : opening;
  const written = additions.map(({ label, value }) => inCaseOf(model, label) + joiner + value + unclosed);
  if (form === "inline") return [insert(after, written.map((field) => `, ${opening}${field}`).join(""))];

  const numbered = (later: number): string =>
    before.replace(/\d+(?=[.)]\s)/, (number) => String(Number(number) + later));
  const closing = form === "cells" && line.text.trimEnd().endsWith("|") ? " |" : "";
  const needsHardBreak = !block.fenced && form !== "cells" && lacksHardBreak(text, block.start, after);
  const lineBreak = (needsHardBreak ? "  " : "") + lineEndOf(text);
  return [insert(after, written.map((field, index) => lineBreak + numbered(index + 1) + field + closing).join(""))];
}

/** Whether earlier lines end in the two spaces that break a line, and the one that ends at `end` does not. */
function lacksHardBreak(text: string, start: number, end: number): boolean {
  return / {2}[\r\n]/.test(text.slice(start, end)) && !text.endsWith("  ", end);
}

function addColumns(
  text: string,
  block: Block,
  layout: Layout & { form: "row" },
  additions: readonly NewField[],
): Edit[] {
  const cellsIn = (row: Span) => cellsOf(excerpt(text.slice(row.start, row.end), row.start));
  const header = cellsIn(layout.table[0] as Span).map((cell) => fold(cell.text));
  const edits: Edit[] = [];
  const fresh = additions.filter(({ label, value }) => {
    const cell = cellsIn(layout.row)[header.indexOf(label)];
    if (cell) edits.push(setValue({ label: cell, key: label, value: cell, lines: [] }, value));
    return !cell;
  });
  if (fresh.length === 0) return edits;

  layout.table.forEach((row, index) => {
    const cells = fresh.map(({ label, value }) => {
      if (index < 2) return index === 0 ? inCaseOf(block.fields[0], label) : "---";
      return row.start === layout.row.start ? value : "";
    });
    const missing = Array<string>(Math.max(0, header.length - cellsIn(row).length)).fill("");
    const added = [...missing, ...cells].map((cell) => ` ${cell} |`).join("");
    edits.push(insert(row.end, (text[row.end - 1] === "|" ? "" : " |") + added));
  });
  return edits;
}

function inCaseOf(model: Field | undefined, label: string): string {
  const typed = model?.label.text ?? "";
  if (/^\p{Lu}{4}/u.test(typed)) return label.toUpperCase();
  return /^\p{Lu}/u.test(typed) ? capitalise(label) : label;
}

/** What a new line needs in front of it to stay inside the same quotes and list item as `prefix`. */
export function continuation(prefix: string): string {
  return prefix.replace(/[^>\s]/g, " ");
}
