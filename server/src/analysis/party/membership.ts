import type { FieldSpec } from "../../model/field";
import type { Document } from "../../notes/document";
import { switchIn } from "../../notes/note-settings";
import { soleValue } from "../../notes/values";
import { fold } from "../../text/words";
import type { IndexedNote } from "../index-view";
import type { NoteBlock } from "../recognise";

const NO = /^(?:false|no)$/i;

export const IN_PARTY: FieldSpec<boolean> = {
  name: "party",
  help: "With “false”, this character is not in the party, and no trap is set against them.",
  read: (field) => !NO.test(soleValue(field).text),
};

/** Whether it is a character whom neither their block nor their note's front matter keeps out of the party. */
export function isInParty(block: NoteBlock, document: Document): boolean {
  return block.kind === "character" && !saysNo(block) && switchIn(document, IN_PARTY.name) !== false;
}

/**
 * Whether it keeps the character out wherever else they are listed. Front matter does so only in their own note, since
 * a note of last year's party may list some who still play.
 */
export function keepsOut(block: NoteBlock, note: IndexedNote): boolean {
  if (block.kind !== "character" || !block.name || block.isDismissed) return false;
  if (saysNo(block)) return true;
  return switchIn(note.document, IN_PARTY.name) === false && namesIn(note.blocks) === 1;
}

const nameCounts = new WeakMap<IndexedNote["blocks"], number>();

function namesIn(blocks: IndexedNote["blocks"]): number {
  const count =
    nameCounts.get(blocks) ??
    new Set(blocks.unplaced.flatMap(({ kind, name }) => (kind === "character" ? fold(name?.text ?? "") : []))).size;
  nameCounts.set(blocks, count);
  return count;
}

function saysNo({ fields }: NoteBlock): boolean {
  return fields.some((field) => field.key === IN_PARTY.name && NO.test(soleValue(field).text));
}

/** One character: all the blocks that have their name, and one that has the fields of them all. */
export interface Person {
  blocks: NoteBlock[];
  whole: NoteBlock;
}

const known = new WeakMap<readonly NoteBlock[], Person[]>();

/** The same list gives the same people. Where two blocks give one score, the later counts. */
export function peopleAmong(characters: readonly NoteBlock[]): Person[] {
  let people = known.get(characters);
  if (people) return people;
  const byName = new Map<string | NoteBlock, NoteBlock[]>();
  for (const block of characters) {
    const key = fold(block.name?.text ?? "") || block;
    if (!byName.get(key)?.push(block)) byName.set(key, [block]);
  }
  people = [...byName.values()].map((blocks) => {
    const first = blocks[0] as NoteBlock;
    return { blocks, whole: blocks.length > 1 ? { ...first, fields: blocks.flatMap(({ fields }) => fields) } : first };
  });
  known.set(characters, people);
  return people;
}
