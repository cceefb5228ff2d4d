import type { NoteAnalysis } from "../analysis/findings";
import type { NoteBlock } from "../analysis/recognise";
import { isBareFenceLine } from "../syntax/fences";
import { continuation, prefixOf } from "../syntax/prefixes";
import { type Excerpt, lineAt, lineEndOf } from "../text/span";
import { labelCompletions } from "./complete-labels";
import { valueCompletions } from "./complete-values";
import { foeCompletions } from "./foe-names";
import { canHoldBlock } from "./insertion";
import type { Completion } from "./offer";
import { draftsFor } from "./templates";
import { isOnFrame, valueAt } from "./value-at";

export function completionsAt(note: NoteAnalysis, offset: number): Completion[] {
  const line = lineAt(note.document.text, offset);
  const block = note.blockAt(offset) ?? note.blockAt(line.end);
  const foes = foeCompletions(note, offset);
  if (foes.length > 0 || block?.kind === "encounter") return foes;
  if (block && isOnFrame(block, line, offset)) return [];

  const at = valueAt(note, offset);
  const isItem = at !== undefined && at.field.label.start < line.start;
  const growing = block ?? openBlockAbove(note, line);
  const start = Math.min(offset, line.start + prefixOf(line).length);
  const labels = growing && !isItem ? labelCompletions(note.of(growing), note.document.text, line, start, offset) : [];
  if (at && labels.length === 0) return valueCompletions(note, at);
  return [...labels, ...templatesAt(note, offset)];
}

/** A block of labelled lines grows at its end, as does a fence that is not closed yet. */
function openBlockAbove(analysis: NoteAnalysis, line: Excerpt): NoteBlock | undefined {
  const { text } = analysis.document;
  const above = analysis.blockAt(line.start - lineEndOf(text).length);
  const isOpen = above?.fenced
    ? !isBareFenceLine(lineAt(text, above.end))
    : above?.layout.form === "lines" || above?.layout.form === "cells";
  return isOpen ? above : undefined;
}

/** Templates go on a line that is empty, or holds just the start of a template's name. */
function templatesAt(note: NoteAnalysis, offset: number): Completion[] {
  const { text } = note.document;
  const line = lineAt(text, offset);
  const prefix = prefixOf(line);
  const typed = line.text.slice(prefix.length).trimEnd().toLowerCase();
  const drafts = draftsFor(note.system, note.ruleset)
    .flatMap((draft) => (/\d/.test(typed) ? draft.levels : draft))
    .filter(({ title }) => title.toLowerCase().startsWith(typed));
  if (drafts.length === 0 || offset < line.start + prefix.length || !canHoldBlock(note.document, line)) return [];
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
