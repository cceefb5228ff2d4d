import type { BlockAnalysis } from "../analysis/block";
import type { NoteAnalysis } from "../analysis/findings";
import { adviceOn, partyOf, partyRows, sweepOf } from "../analysis/party/rows";
import type { NoteBlock } from "../analysis/recognise";
import { type Field, fieldAt } from "../notes/block";
import { isInComment } from "../syntax/comments";
import { type Span, touches } from "../text/span";
import { cardOf } from "./card";
import { fieldMarkdown, saidMarkdown } from "./field-markdown";
import { fightHover } from "./fight-hover";
import { cardMarkdown, explanationMarkdown, layOut, partyTable } from "./markdown";
import { explainRoll } from "./rolls";

export interface Hover {
  span: Span;
  markdown: string;
}

export function hoverAt(note: NoteAnalysis, offset: number): Hover | undefined {
  if (isInComment(note.document, offset)) return undefined;
  const block = note.blockAt(offset);
  const inProse = (): Hover | undefined => proseHover(note, offset, block?.isBookLayout && block.system);
  if (block?.kind === "encounter") return fightHover(note, offset) ?? inProse();
  return (block && blockHover(note, block, offset)) ?? inProse() ?? fightHover(note, offset);
}

function blockHover(note: NoteAnalysis, block: NoteBlock, offset: number): Hover | undefined {
  const analysis = note.of(block);
  if (analysis.isGuess) return undefined;
  const found = fieldAt(block, offset);
  const isRating = analysis.results.some(({ result }) => found && result.rating?.field === found.field);
  if (found && isRating) return { span: found.span, markdown: cardIn(note, analysis) };
  const own = found?.field.ownWords && saidHover(note, analysis, found.field, offset);
  if (found && own) return { span: found.span, markdown: own };
  const head = [block.head, block.name].find((span) => span && touches(span, offset));
  if (head) return { span: head, markdown: cardIn(note, analysis) };
  return !found || found.field.ownWords ? undefined : labelledHover(note, analysis, found, offset);
}

function cardIn(note: NoteAnalysis, analysis: BlockAnalysis): string {
  return cardMarkdown(cardOf(note, analysis.block), sweepOf(analysis, note.view));
}

function saidHover(note: NoteAnalysis, analysis: BlockAnalysis, field: Field, offset: number): string {
  const { line, isInSums } = saidMarkdown(analysis, field);
  const own = isInSums ? fieldMarkdown(analysis, field, offset, adviceOn(analysis, field, note.view)) : undefined;
  const prose = analysis.inputs.has(field) ? proseHover(note, offset, analysis.system)?.markdown : undefined;
  // A sentence has no title to hover on, so its card comes first.
  if (field.ownWords?.inSentence) return layOut([[line], [cardIn(note, analysis)], [own], [prose]]);
  const party = partyRows(analysis, note.view).map((row) => ({
    ...row,
    verdicts: row.verdicts.filter((each) => each.field === field),
  }));
  return layOut([analysis.block.isBookLayout ? [own] : [line, own], [partyTable(party)], [prose]]);
}

function labelledHover(
  note: NoteAnalysis,
  analysis: BlockAnalysis,
  { field, span }: { field: Field; span: Span },
  offset: number,
): Hover | undefined {
  if (field.label.text === "") return undefined;
  const isDescription = !analysis.inputs.has(field) && !analysis.stated.has(field);
  if (isDescription && !touches(field.label, offset)) return undefined;
  const markdown = fieldMarkdown(analysis, field, offset, adviceOn(analysis, field, note.view));
  const prose =
    analysis.inputs.has(field) && touches(field.value, offset) ? proseHover(note, offset, analysis.system) : undefined;
  return { span, markdown: prose ? `${markdown}\n\n---\n\n${prose.markdown}` : markdown };
}

function proseHover(note: NoteAnalysis, offset: number, system = note.system): Hover | undefined {
  const passage = system?.explain && note.document.passageAt(offset);
  const explanation =
    explainRoll(note.document, offset) ?? (passage && system.explain?.(passage, offset, () => partyOf(note.view)));
  return explanation && { span: explanation.span, markdown: explanationMarkdown(explanation) };
}
