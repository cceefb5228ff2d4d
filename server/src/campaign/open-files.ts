import { isSettingsFile } from "../analysis/config";
import { NoteAnalysis } from "../analysis/findings";
import { type Note, rereadNote } from "../analysis/note";
import { isInside } from "../text/paths";
import type { Text } from "../text/text";
import type { Campaign } from "./campaign";

interface OpenFile {
  text: Text;
  /** It is "gone" once it was deleted or renamed on the disk, and only its tab is left. */
  onDisk: "saved" | "never" | "gone";
  /** Absent until it is read after a change. */
  note?: Note;
  /** The last note that was read, while the config is the same. */
  earlier?: Note;
  /** Whether a walk would leave it out, as of `earlier`. */
  isSkipped?: boolean;
  analysis?: { of: NoteAnalysis; version: number };
}

/** What the open files need to know of the place where they are. */
export interface Surroundings {
  campaignOf(path: string): Campaign;
  /** Whether a file is on the disk under just this path. */
  isListed(path: string): boolean;
  /** Whether anything answers to this path. */
  exists(path: string): boolean;
  isSkipped(path: string, campaign: Campaign): boolean;
}

/** The notes and configs that are open in the editor. Each note is read only when something needs it. */
export class OpenFiles {
  private readonly files = new Map<string, OpenFile>();

  constructor(private readonly around: Surroundings) {}

  has(path: string): boolean {
    return this.files.has(path);
  }

  textOf(path: string): Text | undefined {
    return this.files.get(path)?.text;
  }

  /** As of the last `readChanged`. */
  noteAt(path: string): Note | undefined {
    return this.files.get(path)?.note;
  }

  edit(path: string, text: Text): void {
    const { earlier, isSkipped, onDisk = this.placeOnDisk(path) } = this.files.get(path) ?? {};
    this.files.set(path, { text, earlier, isSkipped, onDisk });
  }

  close(path: string): void {
    this.files.delete(path);
  }

  /** Has each read afresh, as when a config has changed. */
  forgetNotes(): void {
    for (const file of this.files.values()) file.note = file.earlier = undefined;
  }

  /** Looks on the disk for those at or under a path, and yields each that has come or gone. */
  *lookFor(changed: string): Generator<string> {
    for (const [path, file] of this.files) {
      if (!isInside(path, changed)) continue;
      const isThere = this.around.isListed(path);
      if (isThere === (file.onDisk === "saved")) continue;
      file.onDisk = isThere ? "saved" : "gone";
      file.note = file.earlier = undefined;
      yield path;
    }
  }

  /** Reads each note that has changed, and yields it with its campaign, and whether that leaves it out. */
  *readChanged(): Generator<{ note: Note; campaign: Campaign; isGone: boolean; isSkipped: boolean }> {
    for (const [path, file] of this.files) {
      if (file.note || isSettingsFile(path)) continue;
      const campaign = this.around.campaignOf(path);
      if (!file.earlier) file.isSkipped = this.around.isSkipped(path, campaign);
      file.note = file.earlier = rereadNote(path, file.text, campaign.config, file.earlier);
      yield { note: file.note, campaign, isGone: file.onDisk === "gone", isSkipped: file.isSkipped === true };
    }
  }

  /** The same one, until the note changes, or else the campaign does and it has leant on that. */
  analysisOf(path: string, campaign: Campaign): NoteAnalysis | undefined {
    const file = this.files.get(path);
    if (!file?.note) return undefined;
    const { note, analysis } = file;
    if (analysis?.of.note === note && (analysis.version === campaign.version || !analysis.of.dependsOnCampaign))
      return analysis.of;
    file.analysis = { of: new NoteAnalysis(note, campaign.viewFrom(note)), version: campaign.version };
    return file.analysis.of;
  }

  private placeOnDisk(path: string): OpenFile["onDisk"] {
    return this.around.isListed(path) ? "saved" : this.around.exists(path) ? "gone" : "never";
  }
}
