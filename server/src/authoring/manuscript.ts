import type { Config } from "../analysis/config";
import { type CampaignView, destinationOf } from "../analysis/links";
import { type Note, readNote } from "../analysis/note";
import type { NoteBlock } from "../analysis/recognise";
import { Campaign } from "../campaign/campaign";
import { HOLDS_LINK } from "../syntax/links";
import { applyEdits, type Edit, type Excerpt } from "../text/span";

/** Every note of a campaign as it is now, those with nothing but prose too. */
export interface Manuscript {
  root: string;
  config: Config;
  /** By path. */
  notes: ReadonlyMap<string, Note>;
  /** Open notes that the campaign leaves out. Their links count, but no other note sees their blocks. */
  drafts: ReadonlySet<string>;
}

/** A manuscript with its index, before or after the edits. */
export class IndexedManuscript {
  private readonly campaign: Campaign;

  constructor(readonly manuscript: Manuscript) {
    this.campaign = new Campaign(manuscript.root, manuscript.config);
    for (const [path, note] of manuscript.notes) if (!manuscript.drafts.has(path)) this.campaign.put(path, note);
    this.campaign.isIndexed = true;
  }

  noteAt(path: string): Note {
    return this.manuscript.notes.get(path) as Note;
  }

  viewFrom(note: Note): CampaignView {
    return this.campaign.viewFrom(note);
  }

  /** For each block of a note, where its link leads, if that is to exactly one block. */
  linksIn(note: Note): ({ name: Excerpt; to: NoteBlock } | undefined)[] {
    const view = this.viewFrom(note);
    return note.blocks.all.map((block) => {
      const { name, matches } = destinationOf(block, view);
      const [to, rival] = matches;
      // A plain mention is the writer's prose, and no figures of its own rest on it.
      const isProse = block.isMention && block.link?.ownWords && !HOLDS_LINK.test(block.link.value.text);
      return name && to && !rival && !isProse ? { name, to } : undefined;
    });
  }

  edited(edits: ReadonlyMap<string, Edit[]>): IndexedManuscript {
    const notes = new Map(this.manuscript.notes);
    for (const [path, own] of edits)
      notes.set(path, readNote(path, applyEdits(this.noteAt(path).document.text, own), this.manuscript.config));
    return new IndexedManuscript({ ...this.manuscript, notes });
  }
}
