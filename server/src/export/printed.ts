import { NoteAnalysis } from "../analysis/findings";
import { type Note, readNote } from "../analysis/note";
import type { NoteBlock } from "../analysis/recognise";
import { Campaign } from "../campaign/campaign";
import { atOnce, eachOf, type Progress } from "../campaign/steps";
import type { Kind } from "../notes/nouns";
import type { Tree } from "../syntax/tree";
import { MovingList } from "../text/moving-list";
import { applyEdits, type Edit, lastStartingBy, merged } from "../text/span";
import { orphanedFootnotes } from "./footnotes";
import { type Absent, NO_PARTY_TEXT, type PartyText, partyTextIn } from "./party/text";
import { editsForPrint } from "./unseen";

/** A note as a reader sees it, and the edits that made it. */
export interface Printed {
  note: Note;
  edits: Edit[];
  /** Its cuts are among the edits. */
  party: PartyText;
  /** Where each tag stands that hides text because it is never closed. */
  unclosed: number[];
}

/**
 * A campaign without what stays off the page. That is cut before a note is read, so no part of the page can show it:
 * not the contents, a footnote, a card or the run sheet. A printed block that links to a cut one still gets its figures.
 */
export class PrintedCampaign extends Campaign {
  private readonly offstage: Campaign;
  private readonly copies = new Map<string, { of: string; printed: Printed }>();

  constructor(
    private readonly source: Campaign,
    /** Those to leave out, in an edition that has no party. */
    readonly absent: Absent | undefined,
    private readonly isOutside: (path: string) => boolean,
  ) {
    super(source.root, source.config);
    this.offstage = new Campaign(source.root, source.config);
    if (absent) this.withParty = source;
  }

  override *named(key: string): Iterable<NoteBlock> {
    yield* super.named(key);
    yield* this.offstage.named(key);
  }

  override ofKind(kind: Kind): readonly NoteBlock[] {
    return kind === "character" && this.absent ? [] : super.ofKind(kind);
  }

  analyse({ note }: Printed): NoteAnalysis {
    if (note.blocks.length > 0) atOnce(this.fill());
    return new NoteAnalysis(note, this.viewFrom(note));
  }

  printed(original: Note): Printed {
    const { path, blocks } = original;
    const { text } = original.document;
    const known = this.copies.get(path);
    if (known?.of === text) return known.printed;
    let tree: Tree | undefined;
    const readTree = (): Tree => (tree ??= original.document.readTree());
    const unclosed: number[] = [];
    const unseen = editsForPrint(original, readTree, unclosed, true);
    const party = this.absent
      ? partyTextIn(original, readTree, unseen, this.absent, this.config.readAloud)
      : NO_PARTY_TEXT;
    const edits = merged([...party.cuts, ...orphanedFootnotes(text, party.cuts), ...unseen]);
    const note = edits.length === 0 ? original : readNote(path, applyEdits(text, edits), this.config);
    const isCut = ({ name }: NoteBlock): boolean =>
      name !== undefined && name.end <= (lastStartingBy(edits, name.start)?.end ?? -1);
    this.putOffstage(original, blocks.all.filter(isCut));
    const printed = { note, edits, party, unclosed };
    this.copies.set(path, { of: text, printed });
    return printed;
  }

  private putOffstage(note: Note, blocks: readonly NoteBlock[]): void {
    const unprinted = blocks.map((block): NoteBlock => ({ ...block, isUnprinted: true }));
    this.offstage.put(note.path, { ...note, blocks: new MovingList(unprinted) });
  }

  *fill(): Generator<Progress> {
    if (this.isIndexed) return;
    this.isIndexed = true;
    yield* eachOf(this.source.wholly(), "following the links", (note) =>
      this.isOutside(note.path)
        ? this.putOffstage(note, note.blocks.all)
        : this.put(note.path, this.printed(note).note),
    );
  }
}
