import type { NoteAnalysis } from "../analysis/findings";
import type { NoteBlock } from "../analysis/note";
import { ProseMap } from "../notes/prose";
import { type Excerpt, lineAt, lineEndOf, type Span, touches } from "../notes/span";
import { continuation } from "../notes/write-fields";
import { labelCompletions } from "./complete-labels";
import { fieldBeingTyped, valueCompletions } from "./complete-values";
import { draftsFor, prefixOf } from "./templates";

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

/** `isRequested` is false where a typed character, and not the writer, asked. */
export function completionsAt(note: NoteAnalysis, offset: number, isRequested: boolean): Completion[] {
  const line = lineAt(note.note.text, offset);
  const start = Math.min(offset, line.start + prefixOf(line).length);
  const block = note.blockAt(offset) ?? note.blockAt(line.end);
  if (block && (touches(block.head, offset) || /^(?:```|~~~)/.test(line.text.slice(start - line.start)))) return [];

  const field = block && fieldBeingTyped(note.note.text, block, line, offset);
  const isItem = field !== undefined && field.label.start < line.start && block?.layout.form !== "row";
  const growing = block ?? openBlockAbove(note, line);
  const labels = growing && !isItem ? labelCompletions(note.of(growing), note.note.text, line, start, offset) : [];
  if (labels.length > 0 && growing?.fenced) return labels;
  if (labels.length > 0 && (isRequested || start > line.start || line.text.startsWith("|")))
    return [...labels, ...(isRequested ? templatesAt(note, offset) : [])];
  if (block && field) return valueCompletions(note, note.of(block), field, line, offset);
  return isRequested && !block?.fenced ? templatesAt(note, offset) : [];
}

/** A block of labelled lines grows at its end, as does a fence that is not closed yet. */
function openBlockAbove(analysis: NoteAnalysis, line: Excerpt): NoteBlock | undefined {
  const { text } = analysis.note;
  const above = analysis.blockAt(line.start - lineEndOf(text).length);
  const isOpen = above?.fenced
    ? !/(?:```|~~~)\s*$/.test(lineAt(text, above.end).text)
    : above?.layout.form === "lines" || above?.layout.form === "cells";
  return isOpen ? above : undefined;
}

/** Templates go on a line that is empty, or holds just the start of a template's name. */
function templatesAt(note: NoteAnalysis, offset: number): Completion[] {
  const { text, system } = note.note;
  const line = lineAt(text, offset);
  const prefix = prefixOf(line);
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
