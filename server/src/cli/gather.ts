import { isSettingsFile } from "../analysis/config";
import type { Note } from "../analysis/note";
import { Summary } from "../analysis/summary";
import { ShelvedNote } from "../campaign/shelved";
import type { Campaign } from "../campaign/campaign";
import { givesNote } from "../campaign/read";
import { walkedPath } from "../campaign/spelling";
import type { Found } from "../campaign/walk";
import { Workspace } from "../campaign/workspace";
import { GAMES } from "../games";
import { disk, isDeadLink, toPath } from "../hosts/node/files";
import { folderOf, naturalOrder } from "../text/paths";
import { Refusal } from "./output";

/** The notes at some paths. The rest of their campaigns is read only if a link or the party is needed. */
export class Gathered {
  readonly workspace: Workspace = new Workspace(disk, GAMES, [toPath(".")], {
    adoptsStrays: true,
    hasRead: (path) => this.has(path),
    onWork: () => {
      while (this.workspace.step());
    },
  });
  /** The notes that were kept, in natural order. One that can't be read is a note that says so. */
  readonly notes: Note[] = [];
  /** The paths that the writer gave, as a walk would spell them. */
  readonly named: string[];
  readonly campaigns = new Set<Campaign>();
  /** Has counted the notes that were not kept. */
  readonly summary = new Summary();
  /** For each note, the named paths that led to it. */
  private readonly starts = new Map<string, string[]>();
  private readonly walked = new Set<string>();
  private readonly readAgain = (path: string): Note => this.workspace.read({ path, type: "note" });

  constructor(
    paths: readonly string[],
    private readonly keeps: (note: Note, workspace: Workspace) => boolean,
    private readonly options = { entersOtherCampaigns: true },
  ) {
    const missing = paths.find((path) => path === "" || !(disk.typeOf(toPath(path)) || isDeadLink(toPath(path))));
    if (missing !== undefined) throw new Refusal(`There is no file or folder called “${missing}”.`);
    this.named = paths.map((path) => walkedPath(disk, toPath(path), this.workspace.folders));
    for (const start of paths.length > 0 ? this.named : this.workspace.folders) this.read(start);
    this.notes.sort((a, b) => naturalOrder(a.path, b.path));
  }

  has(path: string): boolean {
    return this.starts.has(path);
  }

  /** Whether every note of a campaign is among these. */
  covers({ root }: Campaign): boolean {
    return this.walked.has(root);
  }

  /** Whether a note was only met through a link to somewhere outside the campaign. */
  isOutside(path: string): boolean {
    const { workspace } = this;
    return (this.starts.get(path) ?? [workspace.campaignOf(path).root]).every((start) =>
      workspace.walker.hasLeft(path, start, workspace.campaignAt(start).root),
    );
  }

  private read(start: string): void {
    const { workspace } = this;
    const isFolder = disk.typeOf(start) === "folder";
    const home = workspace.campaignAt(isFolder ? start : folderOf(start));
    const isIndexed = isFolder && !workspace.walker.skips(start, home.root, true);
    this.campaigns.add(home);
    const enters = (folder: string): boolean =>
      this.options.entersOtherCampaigns || workspace.campaignAt(folder) === home;
    const finds: Iterable<Found> = isFolder
      ? workspace.walker.walk(start, start, enters)
      : [{ path: start, type: "note" }];
    for (const found of finds) {
      if (found.type === "folder") {
        this.campaigns.add(workspace.campaignAt(found.path));
        this.walked.add(found.path);
      }
      if (givesNote(found) && !isSettingsFile(found.path)) this.take(found, start, isIndexed);
    }
  }

  private take(found: Found, start: string, isIndexed: boolean): void {
    const earlier = this.starts.get(found.path);
    this.starts.set(found.path, [...(earlier ?? []), start]);
    if (earlier) return;
    const note = this.workspace.read(found);
    if (this.keeps(note, this.workspace)) this.notes.push(this.workspace.keep(note, isIndexed));
    else {
      this.summary.add(note);
      if (note.blocks.length > 0) this.workspace.keep(new ShelvedNote(note, this.readAgain), isIndexed);
    }
  }
}
