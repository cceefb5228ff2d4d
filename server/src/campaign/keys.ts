import { keysBorrowedBy } from "../analysis/fights/borrowing";
import { keysSoughtBy } from "../analysis/fights/creatures";
import { creatureKeysOf } from "../analysis/fights/keys";
import { isLinkable } from "../analysis/links";
import type { Note } from "../analysis/note";
import type { NoteBlock } from "../analysis/recognise";
import { namesInLink } from "../notes/link-names";
import { fold } from "../text/words";

// The keys that the index files a block under, and those that a block asks for.

export function namesOf(block: NoteBlock, note: Note): string[] {
  if (block.kind === "creature") return creatureKeysOf(block, note);
  return block.name && isLinkable(block) ? [fold(block.name.text)] : [];
}

const namesByNote = new WeakMap<Note, Map<string, number[]>>();

/** The places of a note's blocks, by the keys that they are filed under. */
export function namesIn(note: Note): Map<string, number[]> {
  let places = namesByNote.get(note);
  if (places) return places;
  namesByNote.set(note, (places = new Map<string, number[]>()));
  for (const [index, block] of note.blocks.unplaced.entries())
    for (const key of namesOf(block, note)) if (!places.get(key)?.push(index)) places.set(key, [index]);
  return places;
}

/** By each block's origin. */
const sought = new WeakMap<object, string[]>();

/** The keys of the names that a block's link or its foes may mean. */
export function keysAskedBy(block: NoteBlock): string[] {
  const { link, kind, fields, origin, isMention } = block;
  if (kind === "creature") return keysBorrowedBy(block);
  if (kind !== "encounter" || isMention) return link ? namesInLink(link).map(({ text }) => fold(text)) : [];
  if (!sought.has(origin))
    sought.set(
      origin,
      fields.flatMap((field) => (field.foe ? keysSoughtBy(field) : [])),
    );
  return sought.get(origin) as string[];
}
