// A bestiary or a book of spells is large, and a campaign uses little of it. So a check of many notes keeps only its names.

import { aliasesIn } from "../analysis/fights/keys";
import { emptyNote, type Note } from "../analysis/note";
import type { NoteBlock } from "../analysis/recognise";
import type { Field } from "../notes/block";
import type { Document } from "../notes/document";
import { MovingList } from "../text/moving-list";

/** It has only creatures and spells as a book lays them out, which others look up by name. */
export function isReference({ blocks }: Note): boolean {
  return blocks.all.every(({ kind, isBookLayout, isMention }) =>
    kind === "encounter" ? isMention : isBookLayout && (kind === "creature" || kind === "spell"),
  );
}

const EMPTY = emptyNote("");

/** Stands in for such a note in the index. It has `read` give the note again, once, if more than a name is wanted. */
export class ShelvedNote implements Note {
  readonly path: string;
  readonly system: Note["system"];
  readonly isOnlyShown: boolean;
  readonly blocks: MovingList<NoteBlock>;
  readonly clues = EMPTY.clues;
  readonly problems = EMPTY.problems;
  readonly passages = EMPTY.passages;
  readonly checkpoints = EMPTY.checkpoints;
  private known: Note | undefined;

  constructor(
    note: Note,
    private readonly read: (path: string) => Note,
  ) {
    ({ path: this.path, system: this.system, isOnlyShown: this.isOnlyShown } = note);
    this.blocks = new MovingList<NoteBlock>(
      note.blocks.all.flatMap((block, index) => (block.isMention ? [] : new ShelvedBlock(block, note, this, index))),
    );
  }

  get whole(): Note {
    return (this.known ??= this.read(this.path));
  }

  get document(): Document {
    return this.whole.document;
  }
}

class ShelvedBlock implements NoteBlock {
  readonly kind: NoteBlock["kind"];
  readonly noun: string | undefined;
  readonly name: NoteBlock["name"];
  readonly aliases: string[] | undefined;
  readonly path: string;
  readonly system: NoteBlock["system"];
  readonly start: number;
  readonly end: number;
  readonly head: NoteBlock["head"];
  readonly layout: NoteBlock["layout"];
  readonly unread: NoteBlock["unread"];
  readonly origin = this;
  readonly link = undefined;
  readonly fenced = false;
  readonly isQuiet = true;
  readonly isBookLayout = true;

  constructor(
    block: NoteBlock,
    note: Note,
    private readonly home: ShelvedNote,
    private readonly index: number,
  ) {
    ({ kind: this.kind, noun: this.noun, path: this.path, system: this.system, unread: this.unread } = block);
    ({ start: this.start, end: this.end, head: this.head, layout: this.layout } = block);
    // A piece of a note's text would keep all of it in memory, so the names are copied.
    [this.name, this.aliases] = structuredClone([block.name, block.kind === "creature" ? aliasesIn(note) : undefined]);
  }

  get fields(): Field[] {
    return this.home.whole.blocks.at(this.index)?.fields ?? [];
  }
}
