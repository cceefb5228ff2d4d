import { analyseBlock, type BlockAnalysis } from "../analysis/block";
import { possibleCalculations } from "../analysis/calculations";
import type { Finding, NoteAnalysis } from "../analysis/findings";
import { whyUnteachable } from "../analysis/lexicon";
import type { NoteBlock } from "../analysis/recognise";
import { comparisonsIn } from "../checks/guards";
import { MISSING_FIELD } from "../checks/missing-field";
import { UNREAD } from "../checks/unread";
import { answersTo, fieldsOf, type FieldSpec } from "../model/field";
import type { FigureSpec } from "../model/figure";
import type { Fix } from "../model/problem";
import type { Field } from "../notes/block";
import type { Document } from "../notes/document";
import { loneNumber } from "../notes/numbers";
import { setLabel } from "../notes/write-fields";
import { NO_FIELD } from "../read/named";
import { directiveComment } from "../syntax/comment-scanner";
import { blankMarkup, withoutTags } from "../syntax/inline";
import { type Edit, excerpt, insert, touches } from "../text/span";
import { fold, nearest } from "../text/words";

// What a number that was not read exactly may have been meant as.

/** One of the campaign's own labels, and ours that it could stand for. */
export interface Lesson {
  label: string;
  meant: string;
  finding: Finding | undefined;
}

/** A number, with the finding on it if it has one. */
export interface InDoubt {
  block: NoteBlock;
  field: Field;
  finding: Finding | undefined;
}

/** Each meaning is tried by working the block out again, which an absurd block is not worth. */
const MOST_FIELDS = 100;

/** A label is changed. A number in a sentence gets a comment after it, which leaves the writer's words as they are. */
export function namingFixes(note: NoteAnalysis, { block, field }: InDoubt): Fix[] {
  const { document } = note;
  if (hasOwnLabel(field, document))
    return meaningsFor(note, block, field, () => true).map((name) => ({
      title: `Change to “${name}”`,
      edits: [setLabel(field, name)],
    }));
  const typed = document.visible.slice(field.value.start, field.value.end);
  if (
    !loneNumber(excerpt(blankMarkup(typed).trim())) ||
    document.directives.fieldNamedAt(field.value.end) !== undefined
  )
    return [];
  const marking = (name: string): Edit[] => [insert(field.value.end, directiveComment("field", name))];
  return [
    ...meaningsFor(note, block, field, ({ phrasing }) => phrasing !== undefined && !phrasing.joinedBy).map((name) => ({
      title: `Say that ${typed} is the ${name}`,
      edits: marking(name),
    })),
    { title: `Say that ${typed} is no number of this ${block.noun ?? block.kind}`, edits: marking(NO_FIELD) },
  ];
}

export function lessonsFor(note: NoteAnalysis, { block, field, finding }: InDoubt): Lesson[] {
  const label = fold(field.label.text);
  if (!hasOwnLabel(field, note.document) || whyUnteachable(label, note.ruleset.games) || note.ruleset.taught.has(label))
    return [];
  return meaningsFor(note, block, field, () => true).map((meant) => ({ label, meant, finding }));
}

/** The fields and figures that the block lacks and that would read the value, likeliest first. */
function meaningsFor(
  note: NoteAnalysis,
  block: NoteBlock,
  field: Field,
  isOnOffer: (spec: FieldSpec | FigureSpec) => boolean,
): string[] {
  if (block.fields.length > MOST_FIELDS) return [];
  const analysis = note.of(block);
  const { sheet, system, ruleset, inputs, problems } = analysis;
  const isUnread = problems.some((problem) => problem.field === field && problem.rule === UNREAD);
  // Under a label of ours, a value that was read may be in doubt, but what it stands for is not.
  if (!field.ownWords && inputs.has(field) && !isUnread) return [];
  const specs = [
    ...sheet.calculations.flatMap((calculation) => [...fieldsOf(calculation), ...calculation.figures]),
    ...possibleCalculations(sheet.kind, system, ruleset).flatMap(({ calculation }) => calculation.switches),
  ];
  const isPresent = (spec: FieldSpec | FigureSpec): boolean =>
    block.fields.some((other) => other !== field && answersTo(spec, other.key));
  const names = new Set(specs.filter((spec) => isOnOffer(spec) && !isPresent(spec)).map(({ name }) => name));
  names.delete(fold(field.label.text));
  const alike = nearest(field.label.text, names, (name) => [name]);
  return [...names]
    .flatMap((name) => {
      const fit = fitOf(name, field, analysis);
      return fit === undefined ? [] : { name, fit: fit + (alike.includes(name) ? WORTH.likeness : 0) };
    })
    .sort((a, b) => b.fit - a.fit)
    .map(({ name }) => name);
}

const WORTH = { rightFigure: 4, likeness: 3, input: 1, problem: -1, newPart: -2 };

/** How well the block would work with the field under this label. Undefined if its value would not be read. */
function fitOf(name: string, field: Field, { block, ruleset, linked, sheet }: BlockAnalysis): number | undefined {
  const named: Field = { ...field, key: fold(name), ownWords: undefined };
  const fields = block.fields.map((each) => (each === field ? named : each));
  const trial = analyseBlock({ ...block, fields, isGuess: undefined, strays: undefined }, ruleset, { target: linked });
  const isInput = trial.inputs.has(named);
  const isRefused = trial.sheet.problems.some(
    (problem) =>
      problem.field === named &&
      !problem.code.endsWith("mismatch") &&
      problem.code !== MISSING_FIELD.code &&
      problem.code !== UNREAD.code,
  );
  if (isRefused || !(isInput || trial.stated.get(named)?.figure)) return undefined;
  return (
    WORTH.rightFigure * comparisonsIn(trial, "right").length +
    WORTH.input * Number(isInput) +
    WORTH.problem * trial.problems.length +
    WORTH.newPart * Number(trial.sheet.calculations.length > sheet.calculations.length)
  );
}

/** The `:** ` of `**Veil:** 7`, dot leaders, or the edge of a cell. */
const ONLY_MARKS = /^[^\p{L}\p{N}]*$/u;

/** Whether its label can be replaced without rewording anything: it stands just before the value, or heads its column. */
function hasOwnLabel({ ownWords, label, value }: Field, document: Document): boolean {
  if (!ownWords) return true;
  if (ownWords.inSentence || label.text === "" || label.end > value.start) return false;
  const leaf = document.leafAt(value.start);
  const headsColumn = leaf?.kind === "table" && document.firstRowsOf(leaf, 1).some((header) => touches(header, label));
  return headsColumn || ONLY_MARKS.test(withoutTags(document.visible.slice(label.end, value.start)));
}
