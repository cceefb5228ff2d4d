import type { NoteAnalysis } from "../analysis/findings";
import { isRefused } from "../analysis/note";
import type { Document } from "../notes/document";
import { isInComment } from "../syntax/comments";
import { isBareFenceLine } from "../syntax/fences";
import { plainSpaces } from "../syntax/line-state";
import { continuation, indentationBelow, prefixOf, unindented } from "../syntax/prefixes";
import { rawHtmlIn } from "../syntax/raw-html";
import {
  applyEdits,
  type Edit,
  type Excerpt,
  insert,
  isInAny,
  lastStartingBy,
  lineAt,
  lineEndOf,
  lineStartsIn,
  replace,
} from "../text/span";
import { type Draft, draftsFor } from "./templates";

export interface Offered {
  title: string;
  snippet: string;
  /** The same for each level, if the writer is to choose one. */
  levels: Offered[];
}

/** `room` leaves an empty line at its own end. A snippet goes there, where an editor adds no indentation to it. */
export type Insertion = { room: Edit; templates: Offered[] } | { refusal: string };

const NEVER_CLOSED =
  "The cursor is in a fence, a comment or some HTML that is never closed, and a new block would become part of it. Close it, or put the cursor above it.";
const TOO_LONG =
  "This note is too long to read, so there is no telling where a block could go. Split it into chapters.";

export function insertionAt(analysis: NoteAnalysis, offset: number): Insertion {
  const { document, system, ruleset } = analysis;
  if (isRefused(analysis.note)) return { refusal: TOO_LONG };
  const place = placeAt(analysis, offset) ?? placeBelowBox(analysis, offset);
  if (!place) return { refusal: NEVER_CLOSED };
  const offered = ({ title, snippet, levels }: Draft): Offered => ({
    title,
    snippet: linesAt(place, snippet, document),
    levels: levels.map(offered),
  });
  return { room: place.room, templates: draftsFor(system, ruleset).map(offered) };
}

export interface Place {
  room: Edit;
  prefix: string;
}

/** The text that goes at the end of a place's room. */
export function linesAt({ prefix }: Place, lines: readonly string[], { text }: Document): string {
  return prefix + lines.join(lineEndOf(text) + continuation(prefix));
}

/** Where a new block can go: on the cursor's line if that is free, or else below whatever the cursor stands in. */
export function placeAt(analysis: NoteAnalysis, offset: number): Place | undefined {
  const { document } = analysis;
  const { text } = document;
  const end = endOfSurroundings(analysis, offset);
  if (end > text.length) return undefined;

  const line = lineAt(text, end);
  const leaf = document.leafAt(line.end);
  const lineEnd = lineEndOf(text);
  const isEmpty = line.text === prefixOf(line) && (!leaf || leaf.start === line.start);
  const own = plainSpaces(isEmpty ? line.text : continuation(prefixOf(leaf ? lineAt(text, leaf.start + 1) : line)));
  // Indentation may be a list's, which the block should share, or that of code, which it must not.
  for (const prefix of [...(isEmpty ? deeperBelow(text, line) : []), own, unindented(own)]) {
    const gap = continuation(prefix).trimEnd() + lineEnd;
    const rooms = isEmpty ? [replace(line, ""), replace(line, gap)] : [insert(line.end, lineEnd + gap)];
    const room = rooms.find((each) => holdsFence(document, each, prefix));
    if (room) return { room, prefix };
  }
  return undefined;
}

/** A box such as `ad-note` is a fence too, and the block's marks may close it. */
function placeBelowBox(analysis: NoteAnalysis, offset: number): Place | undefined {
  const { text } = analysis.document;
  const closing = lineStartsIn(text).find((start) => start > offset && isBareFenceLine(lineAt(text, start)));
  return closing === undefined ? undefined : placeAt(analysis, closing);
}

/** The end of the paragraph, list, quote or front matter that holds an offset. */
export function endOfTopBlock(offset: number, { leaves, frontMatter, text }: Document): number {
  if (offset < frontMatter.end) return text.slice(0, frontMatter.end).trimEnd().length;
  let next = leaves.countStartingBy(offset);
  while (leaves.at(next) && !leaves.at(next)?.isTop) next++;
  return lineAt(text, Math.max(offset, leaves.at(next - 1)?.end ?? 0)).end;
}

/** An empty line has no indentation, though it stands in a list's item if the text below it does. */
function deeperBelow(text: string, line: Excerpt): string[] {
  const below = indentationBelow(text, line.end);
  return below?.trimEnd() === line.text.trimEnd() && below.length > line.text.length ? [below] : [];
}

/** Whether a block could take the place of a line, and leave all else as it is. */
export function canHoldBlock(document: Document, line: Excerpt): boolean {
  const leaf = document.leafAt(line.end);
  const splitsLeaf = leaf !== undefined && leaf.kind !== "paragraph" && (leaf.kind === "fence" || leaf.end > line.end);
  return (
    !splitsLeaf &&
    line.start >= document.frontMatter.end &&
    !isInComment(document, line.end) &&
    holdsFence(document, replace(line, ""), prefixOf(line))
  );
}

/** Past the end of the text, for a comment that is never closed. */
function endOfSurroundings(analysis: NoteAnalysis, offset: number): number {
  const { document } = analysis;
  const { text, hidden, leaves } = document;
  const html = rawHtmlIn(document.visible.toString());
  let end = Math.max(offset, document.frontMatter.end);
  // A comment may begin in one paragraph and end in another.
  for (let reached = -1; reached < end && end <= text.length;) {
    reached = lineAt(text, end).end;
    const comment = lastStartingBy(hidden, reached - 1);
    if (comment?.unclosed && reached <= comment.end) return Infinity;
    // One that dismisses what is below it must stay just above that.
    const dismisses =
      comment?.directives?.some(({ kind, opensLine }) => kind === "ignore" && opensLine) && reached <= comment.end;
    const dismissed = comment && dismisses ? leaves.at(leaves.countStartingBy(comment.start)) : undefined;
    const around = [document.leafAt(reached), comment, dismissed, lastStartingBy(html, reached)];
    end = Math.max(reached, analysis.blockAt(reached)?.end ?? 0, ...around.map((span) => span?.end ?? 0));
  }
  return end;
}

/** Tries it: a fence at the end of the edit must be read as one, from its first line to its last. */
export function holdsFence(document: Document, room: Edit, prefix: string): boolean {
  const { text } = document;
  const fence = `${prefix}\`\`\`x${lineEndOf(text)}${continuation(prefix)}\`\`\``;
  const start = room.start + room.text.length;
  const trial = document.edited(applyEdits(text, [replace(room, room.text + fence)])).document;
  const leaf = trial.leafAt(start);
  const isWhole = leaf?.kind === "fence" && leaf.start === start && leaf.end === start + fence.length;
  return isWhole && !isInAny(rawHtmlIn(trial.visible.slice(0, leaf.end)), start);
}
