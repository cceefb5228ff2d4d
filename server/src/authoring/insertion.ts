import type { NoteAnalysis } from "../analysis/findings";
import type { Note } from "../analysis/note";
import { isInComment } from "../notes/comments";
import { readFrontMatter } from "../notes/front-matter";
import { applyEdits, type Edit, type Excerpt, insert, lastStartingBy, lineAt, lineEndOf, replace } from "../notes/span";
import { type Leaf, readStructure } from "../notes/structure";
import { continuation } from "../notes/write-fields";
import { draftsFor, prefixOf } from "./templates";

/** `room` leaves an empty line at its own end. A snippet goes there, where an editor adds no indentation to it. */
export type Insertion = { room: Edit; templates: { title: string; snippet: string }[] } | { refusal: string };

const NEVER_CLOSED =
  "The cursor is in a fence, a comment or some HTML that is never closed, and a new block would become part of it. Close it, or put the cursor above it.";
const TOO_LARGE =
  "This note is too long to read, so there is no telling where a block could go. Split it into chapters.";

/** Where a new block can go: on the cursor's line if that is free, or else below whatever the cursor stands in. */
export function insertionAt(analysis: NoteAnalysis, offset: number): Insertion {
  const { text, system, problems } = analysis.note;
  if (text === "" && problems.length > 0) return { refusal: TOO_LARGE };
  const { leaves } = readStructure(text);
  const end = endOfSurroundings(analysis, leaves, offset);
  if (end > text.length) return { refusal: NEVER_CLOSED };

  const line = lineAt(text, end);
  const leaf = leafAt(leaves, line.end);
  const lineEnd = lineEndOf(text);
  const isEmpty = line.text === prefixOf(line) && (!leaf || leaf.start === line.start);
  const own = isEmpty ? line.text : continuation(prefixOf(leaf ? lineAt(text, leaf.start + 1) : line));
  // Indentation may be a list's, which the block should share, or that of code, which it must not.
  for (const prefix of [own, own.replace(/(?<=^|> )\s+$/, "")]) {
    const gap = continuation(prefix).trimEnd() + lineEnd;
    const rooms = isEmpty ? [replace(line, ""), replace(line, gap)] : [insert(line.end, lineEnd + gap)];
    const room = rooms.find((each) => holdsFence(text, each, prefix));
    if (!room) continue;
    const templates = draftsFor(system).map(({ title, snippet }) => ({
      title,
      snippet: prefix + snippet.join(lineEnd + continuation(prefix)),
    }));
    return { room, templates };
  }
  return { refusal: NEVER_CLOSED };
}

/** Whether a block could take the place of a line, and leave all else as it is. */
export function canHoldBlock(note: Note, line: Excerpt): boolean {
  const { text } = note;
  const { leaves } = readStructure(text);
  const leaf = leafAt(leaves, line.end);
  const splitsLeaf = leaf !== undefined && leaf.type !== "paragraph" && (leaf.type === "fence" || leaf.end > line.end);
  return (
    !splitsLeaf &&
    line.start >= readFrontMatter(text).end &&
    !isInComment(note, line.end) &&
    holdsFence(text, replace(line, ""), prefixOf(line))
  );
}

/** Past the end of the text, for a comment that is never closed. */
function endOfSurroundings(analysis: NoteAnalysis, leaves: readonly Leaf[], offset: number): number {
  const { text, hidden } = analysis.note;
  let end = Math.max(offset, readFrontMatter(text).end);
  // A comment may begin in one paragraph and end in another.
  for (let reached = -1; reached < end && end <= text.length;) {
    reached = lineAt(text, end).end;
    const comment = lastStartingBy(hidden, reached - 1);
    if (comment?.unclosed && reached <= comment.end) return Infinity;
    const around = [leafAt(leaves, reached), comment];
    end = Math.max(reached, analysis.blockAt(reached)?.end ?? 0, ...around.map((span) => span?.end ?? 0));
  }
  return end;
}

function leafAt(leaves: readonly Leaf[], offset: number): Leaf | undefined {
  const leaf = lastStartingBy(leaves, offset);
  return leaf && offset <= leaf.end ? leaf : undefined;
}

/** Tries it: a fence at the end of the edit must be read as one, from its first line to its last. */
function holdsFence(text: string, room: Edit, prefix: string): boolean {
  const fence = `${prefix}\`\`\`x${lineEndOf(text)}${continuation(prefix)}\`\`\``;
  const start = room.start + room.text.length;
  const { leaves } = readStructure(applyEdits(text, [replace(room, room.text + fence)]));
  const leaf = leafAt(leaves, start);
  return leaf?.type === "fence" && leaf.start === start && leaf.end === start + fence.length;
}
