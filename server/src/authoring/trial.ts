// An edit is tried on a copy of its note before it is offered.

import type { NoteAnalysis } from "../analysis/findings";
import { type Note, readNote, rereadNote } from "../analysis/note";
import type { NoteBlock } from "../analysis/recognise";
import type { Document } from "../notes/document";
import { applyEdits, type Edit, editedText, excerpt, type Excerpt, inOrder, lastStartingBy } from "../text/span";
import { endOfTopBlock } from "./insertion";

export function noteAfter({ note, view }: NoteAnalysis, edits: readonly Edit[]): Note {
  return rereadNote(note.path, applyEdits(note.document.text, edits), view.config, note);
}

/** Gives the place of an offset once some edits are made. One at the start of an edit stays before its text. */
export function offsetMover(edits: readonly Edit[]): (offset: number) => number {
  let growth = 0;
  const moves = edits
    .toSorted(inOrder)
    .map(({ start, end, text }) => ({ start, by: (growth += text.length - (end - start)) }));
  return (offset) => offset + (lastStartingBy(moves, offset - 1)?.by ?? 0);
}

/** How far from an edit a block may be read otherwise for it. */
const REACH = 1_500;

/**
 * What some insertions, in order, would do to a block and to those round it. Only the text near them is read, since the
 * light bulb asks at every move of the cursor.
 */
export function effectOf(
  { document, path, system, view }: NoteAnalysis,
  edits: readonly Edit[],
  own: NoteBlock,
): { keepsIt: boolean; spoilsOthers: boolean } {
  const near = topBlocksRound(
    Math.min(own.start, edits[0]?.start ?? own.start),
    edits.at(-1)?.end ?? own.end,
    document,
  );
  const read = (changes: readonly Edit[]): NoteBlock[] =>
    readNote(path, editedText(near, changes), { ...view.config, system }).blocks.all.filter(
      (each) => !each.isDismissed,
    );
  const placesOf = ({ fields }: NoteBlock, from = near.start): number[] => fields.map(({ value }) => from + value.end);
  const owners = new Map(read(edits).flatMap((block) => placesOf(block).map((place) => [place, block] as const)));
  const moved = offsetMover(edits);
  const staysWhole = (places: readonly number[]): boolean => {
    const heirs = new Set(places.map((place) => owners.get(moved(place))));
    return heirs.size <= 1 && !heirs.has(undefined);
  };
  const its = new Set(placesOf(own, 0));
  const others = read([]).flatMap((block) => (block.isMention ? [] : [placesOf(block)]));
  return {
    keepsIt: staysWhole([...its]),
    spoilsOthers: others.some((places) => !places.some((place) => its.has(place)) && !staysWhole(places)),
  };
}

function topBlocksRound(start: number, end: number, document: Document): Excerpt {
  const { leaves, text } = document;
  let first = leaves.countStartingBy(start - REACH) - 1;
  while (first > 0 && !leaves.at(first)?.isTop) first--;
  const from = first > 0 ? (leaves.at(first)?.start ?? 0) : 0;
  return excerpt(text.slice(from, Math.max(end, endOfTopBlock(Math.min(end + REACH, text.length), document))), from);
}
