import type { Document } from "../notes/document";
import type { Kind } from "../notes/nouns";
import type { MovingList } from "../text/moving-list";
import type { Config } from "./config";
import type { NoteBlock } from "./recognise";

export interface IndexedNote {
  path: string;
  document: Document;
  blocks: MovingList<NoteBlock>;
}

/** What finding a foe needs of a campaign. */
export interface IndexView {
  readonly config: Config;
  /** False while notes are still to be read, when a missing name proves nothing. */
  readonly isIndexed: boolean;
  readonly notes?: { get(path: string): IndexedNote | undefined };
  /** The spells and traps with a folded name, or the creatures under one of their keys. */
  named(key: string): Iterable<NoteBlock>;
  /** In the order of their notes. The characters are those of the party. */
  ofKind(kind: Kind): readonly NoteBlock[];
}
