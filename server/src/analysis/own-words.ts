import { comparisonsIn } from "../checks/guards";
import type { Stated, WorkedBlock } from "../model/check";
import type { FieldSpec } from "../model/field";
import type { Block, Field } from "../notes/block";
import type { Document } from "../notes/document";
import { EMPHASIS, LINE_DIVIDER } from "../syntax/patterns";
import type { Span } from "../text/span";

// What the views need to know of a block that was read from the writer's own words.

/** The figure that a field states. Of several that its words may mean, the one that it is right for. */
export function statementOf(field: Field, block: WorkedBlock): Stated | undefined {
  const stated = block.stated.get(field);
  const right = field.ownWords && comparisonsIn(block, "right").find((each) => each.field === field);
  return stated && right ? { ...stated, spec: right.figure.spec, figure: right.figure } : stated;
}

/** One item that a sentence gives, as its list would have it: a row's name, a number, or both. */
export function itemText({ key, value }: Field, { table }: FieldSpec): string {
  const row = table?.find(key)?.name;
  if (!row) return value.text;
  return /\d/.test(value.text) ? `${row} (${value.text})` : row;
}

/** The `**` of `**Lid**`, or the `[` of `[Alarm; …`. */
const OPENS_TITLE = new RegExp(String.raw`(?:${EMPHASIS}|\[)$`);
/** The `**` of `Lid**` or `Lid.**`, the colon of `Lid:`, or the dash of `Lid — `. */
const CLOSES_TITLE = new RegExp(String.raw`^(?:[.!]?${EMPHASIS}| *(?:[:—–]|${LINE_DIVIDER}))`);
const MOST_MARKS = 40;

/** Its name is only the first words of a sentence, or its first number, for want of a title. */
export function isNamedByOpening({ name, fields, layout, fenced }: Block, document: Document): boolean {
  const hasLabelledForm = fenced || layout.form !== "inline" || layout.model !== undefined;
  if (!name || hasLabelledForm) return false;
  const isPartOfField = ({ value, label, ownWords }: Field): boolean =>
    value.start === name.start || (!ownWords?.inSentence && label.start === name.start);
  return fields.some(isPartOfField) || !isSetOff(name, document);
}

function isSetOff(name: Span, document: Document): boolean {
  const leaf = document.leafAt(name.start);
  const { visible } = document;
  if (
    !leaf ||
    leaf.kind === "heading" ||
    leaf.kind === "title" ||
    document.cellAt(name.start)?.end === name.end ||
    visible.slice(name.end, leaf.end).trim() === ""
  )
    return true;
  const before = visible.slice(Math.max(0, name.start - MOST_MARKS), name.start);
  return OPENS_TITLE.test(before) || CLOSES_TITLE.test(visible.slice(name.end, name.end + MOST_MARKS));
}

/** The ` has` of `**The lid** has`, where the sentence goes on after its subject. */
const SENTENCE_GOES_ON = new RegExp(String.raw`^${EMPHASIS}?,?\s+\p{Ll}`, "u");

/** Whether its name stands apart from its sentences. */
export function hasTitle(block: Block, document: Document): boolean {
  const after = document.visible.slice(block.head.end, block.head.end + MOST_MARKS);
  const isSubject = document.leafAt(block.head.end)?.kind === "paragraph" && SENTENCE_GOES_ON.test(after);
  return block.name !== undefined && !isSubject && !isNamedByOpening(block, document);
}
