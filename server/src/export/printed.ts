import { NoteAnalysis } from "../analysis/findings";
import { type Note, readNote } from "../analysis/note";
import type { NoteBlock } from "../analysis/recognise";
import { Campaign } from "../campaign/campaign";
import { MovingList } from "../notes/moving-list";
import { applyEdits, lastStartingBy } from "../notes/span";
import { editsForPrint } from "./unseen";

/**
 * Analyses notes as a reader sees them. Hidden text is cut before they are read, so no part of the page can show it:
 * not the contents, a footnote, a card or the run sheet.
 */
export function analyseForPrint(
  notes: readonly Note[],
  campaignOf: (path: string) => Campaign,
  isOutside: (path: string) => boolean,
): NoteAnalysis[] {
  const campaigns = new Map<Campaign, PrintedCampaign>();
  return notes.map((note) => {
    const source = campaignOf(note.path);
    const campaign = campaigns.get(source) ?? new PrintedCampaign(source);
    campaigns.set(source, campaign);
    if (note.blocks.length > 0) campaign.fill(isOutside);
    const printed = campaign.printed(note);
    return new NoteAnalysis(printed, campaign.viewFrom(printed));
  });
}

/** A campaign without the blocks that stay off the page. A printed block that links to one still gets its figures. */
class PrintedCampaign extends Campaign {
  private readonly offstage: Campaign;
  private readonly copies = new Map<string, { of: string; note: Note }>();

  constructor(private readonly source: Campaign) {
    super(source.root, source.config);
    this.offstage = new Campaign(source.root, source.config);
  }

  override *named(key: string): Iterable<NoteBlock> {
    yield* super.named(key);
    yield* this.offstage.named(key);
  }

  fill(isOutside: (path: string) => boolean): void {
    if (this.isIndexed) return;
    this.isIndexed = true;
    for (const note of this.source.wholly())
      if (isOutside(note.path)) this.offstage.put(note.path, note);
      else this.put(note.path, this.printed(note));
  }

  printed(original: Note): Note {
    const { path, blocks } = original;
    const { text } = original.document;
    const known = this.copies.get(path);
    if (known?.of === text) return known.note;
    const edits = editsForPrint(original);
    const note = edits.length === 0 ? original : readNote(path, applyEdits(text, edits), this.config);
    const isCut = ({ name }: NoteBlock): boolean =>
      name !== undefined && name.end <= (lastStartingBy(edits, name.start)?.end ?? -1);
    this.offstage.put(path, { ...original, blocks: new MovingList(blocks.all.filter(isCut)) });
    this.copies.set(path, { of: text, note });
    return note;
  }
}
