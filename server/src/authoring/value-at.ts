import type { BlockAnalysis } from "../analysis/block";
import { possibleCalculations } from "../analysis/calculations";
import type { NoteAnalysis } from "../analysis/findings";
import type { NoteBlock } from "../analysis/recognise";
import { COMMON_FIELDS } from "../kit/common-fields";
import { answersTo, fieldsOf, type FieldSpec } from "../model/field";
import type { Game } from "../model/game";
import type { Row, Table } from "../model/table";
import type { Field } from "../notes/block";
import { formatNumber, formatSigned } from "../notes/numbers";
import { isInComment } from "../syntax/comments";
import { fenceMarksOn } from "../syntax/fences";
import { plainSpaces } from "../syntax/line-state";
import { prefixOf } from "../syntax/prefixes";
import { excerpt, type Excerpt, lineAt, touches } from "../text/span";

/** The value that the cursor is in. */
export interface ValueAt {
  analysis: BlockAnalysis;
  field: Field;
  /** What the cursor's line holds of it, out to the cursor, with spaces for any comment. */
  value: Excerpt;
  offset: number;
}

export interface Meaning {
  spec: FieldSpec;
  /** Absent once the block has settled whose field it is. */
  game?: Game;
}

/** The start of ` # ask Sam`, or else the end. */
const HASH_REMARK = /(?<=\s)#(?:\s|$)|$/;
/** What may stand between a value and a cursor that is about to add to it: `ward, ‸`. */
const LEADS_ON = /^[\s,;]*$/;

function takesTyping(block: NoteBlock, line: Excerpt, offset: number): boolean {
  return !block.isQuiet && !isOnFrame(block, line, offset);
}

export function valueAt(note: NoteAnalysis, offset: number): ValueAt | undefined {
  const { text, visible } = note.document;
  const line = lineAt(text, offset);
  const block = note.blockAt(offset) ?? note.blockAt(line.end);
  const field =
    block && takesTyping(block, line, offset) ? fieldBeingTyped(text, note.of(block), line, offset) : undefined;
  if (!block || !field) return undefined;

  const own = [field.value, ...field.lines.map(({ value }) => value)].find((part) => touches(line, part.start));
  const start = Math.min(offset, own?.start ?? line.start + prefixOf(line).length);
  const end = start + visible.slice(start, Math.min(own?.end ?? start, line.end)).search(HASH_REMARK);
  const isInLabel = field.label.start >= line.start && visible.slice(offset, own?.start).includes(":");
  if (isInComment(note.document, offset) || isInLabel || !LEADS_ON.test(visible.slice(end, offset))) return undefined;
  const value = excerpt(plainSpaces(visible.slice(start, Math.max(end, offset))), start);
  return { analysis: note.of(block), field, value, offset };
}

/** On the block's title, or on one of its fence's own lines. */
export function isOnFrame(block: NoteBlock, line: Excerpt, offset: number): boolean {
  return touches(block.head, offset) || fenceMarksOn(line.text.slice(prefixOf(line).length)) !== "";
}

function fieldBeingTyped(
  text: string,
  { block, ruleset, system }: BlockAnalysis,
  line: Excerpt,
  offset: number,
): Field | undefined {
  if (block.layout.form === "row")
    return block.fields.find(({ value }) =>
      [text.slice(offset, value.start), text.slice(value.end, offset)].every((gap) => gap.trim() === ""),
    );
  const field = block.fields.findLast(({ label, ownWords }) => !ownWords && label.text !== "" && label.end < offset);
  if (!field || field.label.start >= line.start) return field;
  // An item under a list's label stands further in than the label does.
  const isIndented = prefixOf(line).length > prefixOf(lineAt(text, field.label.start)).length;
  return ruleset.lexiconUnder(system).inputsLabelled(field.key).some(isList) &&
    field.value.text.trim() === "" &&
    isIndented
    ? field
    : undefined;
}

export function isList({ shape }: FieldSpec): boolean {
  return shape === "list" || shape === "phrases";
}

/** Until a part is on, a label such as `range` could be any game's. */
export function meaningsOf({ inputs, sheet, system, ruleset }: BlockAnalysis, field: Field): Meaning[] {
  const known =
    inputs.get(field) ??
    [...COMMON_FIELDS, ...sheet.calculations.flatMap(fieldsOf)].find((spec) => answersTo(spec, field.key));
  if (known) return [{ spec: known }];
  const all = possibleCalculations(sheet.kind, system, ruleset).flatMap(({ game, calculation }) =>
    fieldsOf(calculation)
      .filter((spec) => answersTo(spec, field.key))
      .map((spec) => ({ spec, game })),
  );
  const distinct = all.filter(({ spec }, index) => all.findIndex((other) => other.spec === spec) === index);
  return distinct.some(({ game }) => game === system) ? distinct.filter(({ game }) => game === system) : distinct;
}

/** What a row adds: `≈ +15`. */
export function addsOf({ value, origin }: Row, table: Table): string | undefined {
  if (value === undefined) return undefined;
  return (origin === "suggested" ? "≈ " : "") + (table.options.isUnsummed ? formatNumber(value) : formatSigned(value));
}
