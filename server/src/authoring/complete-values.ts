import type { NoteAnalysis } from "../analysis/findings";
import { linkableFrom } from "../analysis/links";
import { isNamedByOpening } from "../analysis/own-words";
import { withAllThatFollows } from "../analysis/restating";
import { compareAll } from "../checks/comparison";
import { correctionOf } from "../checks/mismatch";
import { LINK } from "../kit/common-fields";
import type { FieldSpec } from "../model/field";
import { shown } from "../model/figure";
import type { Lookups } from "../model/lookups";
import type { Row, Table } from "../model/table";
import { written } from "../model/writing";
import type { Field } from "../notes/block";
import type { Document } from "../notes/document";
import { formatNumber } from "../notes/numbers";
import { itemsOf, phraseOf } from "../notes/values";
import { emphasisMarksIn } from "../syntax/lead-in";
import { EMPHASIS, LINE_DIVIDER } from "../syntax/patterns";
import { fileNameOf } from "../text/paths";
import { editedText, excerpt, lineAt, type Span, touches } from "../text/span";
import { fold } from "../text/words";
import type { Completion } from "./offer";
import { type Grammar, oldNameAt, type OldValue, oldValueAt } from "./old-value";
import { addsOf, isList, meaningsOf, type ValueAt } from "./value-at";

/** With a `text`, it has the marks that stood among the old words. */
type Offer = Pick<Completion, "label" | "adds" | "help"> & { text?: string };

/** Each takes the place of the whole value, or the whole item of a list, that the cursor is in. */
export function valueCompletions(note: NoteAnalysis, at: ValueAt): Completion[] {
  const { analysis, field, value, offset } = at;
  const { ruleset } = analysis.sheet;
  if (analysis.inputs.get(field) === LINK) {
    const offers = linkableFrom(analysis.block, note.view).flatMap((block) => {
      const { name, noun, kind, path } = block;
      const home = path === note.path ? note.document : note.view.notes?.get(path)?.document;
      return name && !(home && isNamedByOpening(block, home))
        ? [{ label: name.text, help: `${noun ?? kind} in ${fileNameOf(path)}` }]
        : [];
    });
    const old = oldNameAt(value, offset, (name) => offers.some(({ label }) => fold(label) === fold(name)));
    return inPlaceOf(old, offers, note.document, at);
  }
  const figure = analysis.stated.get(field)?.figure;
  if (figure) {
    const offer = { label: written(figure, formatNumber), help: `It comes to ${shown(figure)}.` };
    const { old = oldValueAt(value, offset, grammarOf([], ruleset)), text } = restated(at, note.document);
    return inPlaceOf(old, [{ ...offer, text }], note.document, at);
  }

  const meanings = meaningsOf(analysis, field);
  const specs = meanings.map(({ spec }) => spec);
  const old = oldValueAt(value, offset, grammarOf(specs, ruleset));
  const offers = meanings.flatMap(({ spec, game }) =>
    offersOf(spec, ruleset, field, old).map((offer) => ({
      ...offer,
      help: [meanings.length > 1 ? game?.title : undefined, offer.help].filter(Boolean).join(": ") || spec.help,
    })),
  );
  return inPlaceOf(old, offers, note.document, at);
}

/** A figure is mended as its quick fix would mend it, with its working and its word. */
function restated({ analysis, field, value }: ValueAt, document: Document): { old?: Span; text?: string } {
  const comparison = compareAll(analysis).find((each) => each.field === field && touches(value, each.target));
  if (!comparison || comparison.verdict === "blank" || comparison.verdict === "unsaid") return {};
  const { edits = [] } = withAllThatFollows(correctionOf(comparison, analysis), document);
  const old = { start: Math.min(...edits.map(({ start }) => start)), end: Math.max(...edits.map(({ end }) => end)) };
  return { old, text: editedText(excerpt(document.visible.slice(old.start, old.end), old.start), edits) };
}

export function grammarOf(specs: readonly FieldSpec[], ruleset: Lookups): Grammar {
  const tables = specs.flatMap(({ table }) => (table ? [ruleset.table(table)] : []));
  const isWordsOnly = ({ rows }: Table): boolean => rows.every(({ value }) => value === undefined);
  return {
    isList: specs.some(isList),
    ruleWords: specs.flatMap((spec) =>
      spec.table && !isList(spec)
        ? [...spec.table.rows.filter(({ group }) => group).map(({ name }) => name), ...(spec.examples ?? [])]
        : [],
    ),
    isKnown: (text) => tables.some((table) => table.find(text)),
    exampleWords: specs.flatMap(({ examples = [] }) => examples.flatMap((example) => example.split(" "))),
    hasBrackets: specs.some(({ examples }) => examples?.some((example) => example.includes("("))),
    hasScores: specs.some(({ shape, table }) => shape === "phrases" && table && isWordsOnly(table)),
  };
}

/** Beside a table, a field's examples are further rule words. */
function offersOf(spec: FieldSpec, ruleset: Lookups, field: Field, old: OldValue): Offer[] {
  const table = spec.table && ruleset.table(spec.table);
  const rows = table
    ? rowsToOffer(spec, table, field, old).map((row) => ({ label: row.name, adds: addsOf(row, table), help: row.help }))
    : [];
  const wantsExamples = isList(spec) || old.isRuleWord === (table !== undefined);
  const examples = wantsExamples ? (spec.examples ?? []) : [];
  return [...rows, ...examples.map((label) => ({ label, help: spec.describe?.(label, ruleset) }))];
}

/** A list takes the rows that it lacks. Anything else takes a row, and then the rule words that add to it. */
function rowsToOffer(spec: FieldSpec, table: Table, field: Field, old: OldValue): Row[] {
  const others = itemsOf(field).filter((item) => !touches(item, old));
  const listed = others.map(
    (item) => table.find(phraseOf(item).head.text) ?? table.find(item.text.replace(/[+-]?\d+/, "")),
  );
  const fresh = table.rows.filter((row) => !listed.includes(row));
  if (isList(spec)) return fresh.filter(({ group }) => !group || !listed.some((row) => row?.group === group));
  return table.rows.filter((row) => (row.group ? old.isRuleWord && fresh.includes(row) : !old.isRuleWord));
}

/** An editor wants the cursor inside what is replaced, so what lies between the two is written back as it was. */
function inPlaceOf(old: Span, offers: readonly Offer[], { text, hidden }: Document, { offset }: ValueAt): Completion[] {
  const span = { start: Math.min(old.start, offset), end: Math.max(old.end, offset) };
  const words = text.slice(old.start, old.end);
  const gap = text.slice(old.end, span.end);
  const [opening, closing] = strandedMarks(text, old);
  const lead = text.slice(span.start, old.start) + (needsSpace(text, old.start) ? " " : "");
  const comments = hidden
    .filter(({ start, end }) => old.start < start && end < old.end)
    .map(({ start, end }) => ` ${text.slice(start, end)}`);
  const trail = comments.join("") + (gap.trim() === "" && span.end === lineAt(text, offset).end ? "" : gap);

  const typed = text.slice(span.start, offset);
  const isCurrent = ({ label }: Offer): boolean => label.toLowerCase() === words.toLowerCase();
  const isHalfTyped =
    offset >= old.end &&
    !offers.some(isCurrent) &&
    offers.some(({ label }) => ` ${label.toLowerCase()}`.includes(` ${typed.toLowerCase()}`));
  return offers.map((offer) => ({
    ...offer,
    kind: "value",
    span,
    text: lead + (offer.text ?? opening + offer.label + closing) + trail,
    filter: isHalfTyped ? undefined : typed + offer.label,
    isCurrent: isCurrent(offer),
  }));
}

const AWAITS_SPACE = new RegExp(`(?::${EMPHASIS}?|[,;]|${LINE_DIVIDER})$`);

/** `range:‸`, `**Range:**‸` or `ward,‸`, but not `**Range:** **‸**`. */
function needsSpace(text: string, start: number): boolean {
  return AWAITS_SPACE.test(text.slice(Math.max(0, start - 3), start));
}

/** In `**1** day`, the marks that close the emphasis stand among the old words. They move to the new ones' edge. */
function strandedMarks(text: string, { start, end }: Span): [opening: string, closing: string] {
  const marks = emphasisMarksIn(text.slice(start, end));
  const [first, last] = [marks[0], marks.at(-1)];
  const closing = first && text.endsWith(first, start) ? first : "";
  const opening = last && text.startsWith(last, end) ? last : "";
  return opening && closing ? ["", ""] : [opening, closing];
}
