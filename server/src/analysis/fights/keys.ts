// The keys that creatures are filed under.

import { settingsIn } from "../../syntax/front-matter";
import { noteNameOf } from "../../text/paths";
import { fold } from "../../text/words";
import type { IndexedNote } from "../index-view";
import type { NoteBlock } from "../recognise";

/** Creatures are filed apart from what links may name: by name, by alias, and by their note's name. */
export const [NAME, ALIAS, NOTE] = ["creature:", "alias:", "note:"];

export function creatureKey(name: string): string {
  return NAME + fold(name);
}

/** The keys that a creature is filed under. Only a note's one creature takes that note's name and aliases. */
export function creatureKeysOf({ name, aliases }: NoteBlock, note: IndexedNote): string[] {
  return [...(name ? [creatureKey(name.text)] : []), ...(aliases ?? aliasesIn(note))];
}

const knownAliases = new WeakMap<IndexedNote, string[]>();

export function aliasesIn(note: IndexedNote): string[] {
  let keys = knownAliases.get(note);
  if (keys) return keys;
  const { visible, frontMatter } = note.document;
  const settings = visible.slice(0, frontMatter.end);
  const listed = /^alias(?:es)?:\s*\n((?:\s*- .*\n?){1,20})/m.exec(settings)?.[1]?.split("\n") ?? [];
  const aliases = [...settingsIn(settings, "alias(?:es)?").flatMap((value) => value.split(",", 20)), ...listed]
    .map(fold)
    .filter(Boolean);
  const isOnlyOne = note.blocks.unplaced.filter(({ kind }) => kind === "creature").length === 1;
  keys = isOnlyOne ? [...aliases.map((alias) => ALIAS + alias), NOTE + fold(noteNameOf(note.path))] : [];
  knownAliases.set(note, keys);
  return keys;
}
