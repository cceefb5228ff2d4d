import { UNREADABLE } from "../../checks/unreadable";
import { answersTo, type FieldSpec } from "../../model/field";
import type { Game } from "../../model/game";
import type { Lexicon, Ruleset } from "../../model/ruleset";
import { type Block, type Field, spanOf } from "../../notes/block";
import type { Document } from "../../notes/document";
import { LIMITS } from "../../notes/limits";
import { touches } from "../../notes/span";
import { analyseBlock, type BlockAnalysis } from "../block";
import { type NoteBlock, underItsGame } from "../recognise";
import { type Entry, isEvident } from "./entries";
import { fieldsOfEntry } from "./fields";

export interface Setting {
  document: Document;
  path: string;
  system: Game | undefined;
  ruleset: Ruleset;
}

/** Gives a labelled block what an entry says beyond the fields that it already understands. */
export function addTo(host: NoteBlock, entry: Entry, { ruleset, system, path }: Setting): void {
  const analysis = analyseBlock(host, ruleset);
  if (
    host.kind === "character" ||
    (analysis.system && !analysis.system.mixes) ||
    host.fields.length > LIMITS.linesPerBlock
  )
    return;
  const lexicon = ruleset.lexiconUnder(undefined);
  const mayOverrule = !host.fenced && isEvident(entry);
  const kept = host.fields.filter(
    (field) => field.said || isUnderstood(field, analysis) || (lexicon.knows(field.key) && !mayOverrule),
  );
  const specsOf = (key: string): readonly FieldSpec[] => lexicon.inputsLabelled(key);
  const given = (key: string): boolean => kept.some((field) => specsOf(key).some((spec) => answersTo(spec, field.key)));
  const isInside = ({ value }: Field): boolean => touches(host, value);
  const added = fieldsOfEntry(entry, given).filter((field) => {
    if (kept.some((other) => holds(other, field) && !isAside(field, other, analysis))) return false;
    const isWords = !/\d/.test(field.value.text) || field.label.start === field.value.start;
    if (field.said?.isFigure) return true;
    return field.key === ""
      ? !isInside(field)
      : !given(field.key) && (isInside(field) ? !isWords || !host.fenced : !host.fenced);
  });
  if (added.length === 0) return;
  const isReplaced = (field: Field): boolean =>
    !kept.includes(field) && added.some((other) => holds(field, other) && isMostOf(other, field, lexicon));
  host.fields = [...host.fields.filter((field) => !isReplaced(field)), ...added].sort(
    (a, b) => a.value.start - b.value.start,
  );
  host.end = Math.max(host.end, ...added.map(({ value }) => value.end));
  host.start = Math.min(host.start, ...added.map(({ value }) => value.start));
  underItsGame(host, path, system, ruleset);
}

/** The `average 3` of `manifest: 2 (average 3)`, which the field itself takes for a remark. */
function isAside({ said, key, label }: Field, field: Field, { inputs, stated }: BlockAnalysis): boolean {
  const spec = inputs.get(field) ?? stated.get(field)?.spec;
  const before = field.value.text.slice(0, Math.max(0, label.start - field.value.start));
  return (
    said?.isFigure === true &&
    !said.isGuess &&
    inputs.has(field) &&
    !field.said &&
    spec !== undefined &&
    !answersTo(spec, key) &&
    /\d.*\(/.test(before)
  );
}

function isUnderstood(field: Field, { block, inputs, stated, problems }: BlockAnalysis): boolean {
  if (!block.fenced && block.fields.some((other) => other !== field && other.key === field.key)) return false;
  const figure = stated.get(field)?.figure;
  const isUsed = inputs.has(field) || figure !== undefined;
  return isUsed && !problems.some((problem) => problem.field === field && problem.code === UNREADABLE.code);
}

function holds(field: Field, { value }: Pick<Field, "value">): boolean {
  return field.value.start <= value.start && value.end <= Math.max(field.value.end, spanOf(field).end);
}

/** A description that only mentions a number stays on the card. */
function isMostOf(mention: Field, field: Field, lexicon: Lexicon): boolean {
  return lexicon.knows(field.key) || mention.said?.inSentence === false || field.value.text.length < 30;
}

/** Whether one of the entry's numbers stands under a label of the block that we know. */
export function sharesField({ fields }: Block, { matches }: Entry, ruleset: Ruleset): boolean {
  const lexicon = ruleset.lexiconUnder(undefined);
  return fields.some(
    (field) => !field.said && lexicon.knows(field.key) && matches.some((match) => holds(field, match)),
  );
}
