import { type Config, CONFIG_FILE, isConfigFile, isSameConfig, isSettingsFile } from "../analysis/config";
import { NoteAnalysis } from "../analysis/findings";
import type { Note } from "../analysis/note";
import type { Game } from "../model/game";
import { fileNameOf, folderOf, isInside, isNoteFile, join } from "../text/paths";
import type { Text } from "../text/text";
import { Campaign } from "./campaign";
import type { Files } from "./files";
import { type Patterns, patternsOf } from "./gitignores";
import { OpenFiles } from "./open-files";
import { configIn, givesNote, noteOnDisk } from "./read";
import { Roots } from "./roots";
import { spellingOf } from "./spelling";
import { type Found, type Grounds, Walker } from "./walk";

export interface WorkspaceEvents {
  /** There is indexing to do: the host calls `step`, at once or when it has time. */
  onWork(): void;
  /** A note's entry in the index changed or, with no path, something that any note may depend on. */
  onChange?(path?: string): void;
  /** A note outside every folder joins the first folder's campaign. */
  adoptsStrays?: boolean;
  /** Whether the host has read a note itself, so that indexing need not. */
  hasRead?(path: string): boolean;
}

/** Sorts notes into campaigns and keeps their indexes true. Open buffers beat the disk. */
export class Workspace {
  readonly walker: Walker;
  private readonly campaigns = new Map<string, Campaign>();
  private readonly roots = new Roots(
    (folder) => this.openFiles.has(join(folder, CONFIG_FILE)) || this.files.has(join(folder, CONFIG_FILE)),
    (folder) => this.folders.includes(folder),
  );
  private readonly openFiles = new OpenFiles({
    campaignOf: (path) => this.campaignOf(path),
    isListed: (path) => this.isListed(path),
    exists: (path) => this.files.has(path),
    isSkipped: (path, { root }) => this.walker.skips(path, root),
  });
  private readonly patterns = new WeakMap<Config, Patterns>();
  private readonly wanted = new Set<Campaign>();
  private readonly jobs = new Map<Campaign | string, Iterator<unknown>>();

  constructor(
    private readonly files: Files,
    private readonly games: readonly Game[],
    public folders: readonly string[],
    private readonly events: WorkspaceEvents,
  ) {
    this.walker = new Walker(files, (folder) => this.groundsOf(folder));
  }

  campaignOf(path: string): Campaign {
    return this.campaignAt(folderOf(path));
  }

  campaignAt(folder: string | undefined): Campaign {
    if (folder === undefined && this.folders[0] !== undefined) return this.campaignAt(this.folders[0]);
    const root =
      (folder === undefined ? undefined : this.roots.over(folder)) ??
      (this.events.adoptsStrays ? this.campaignAt(this.folders[0]).root : "");
    let campaign = this.campaigns.get(root);
    if (!campaign) {
      campaign = new Campaign(root, this.configAt(root), (asked) => this.want(asked));
      this.campaigns.set(root, campaign);
    }
    return campaign;
  }

  /** Without looking for any more. */
  metCampaigns(): Campaign[] {
    return [...this.campaigns.values()];
  }

  /** The campaigns that have been met so far, with those of the folders. */
  knownCampaigns(): Campaign[] {
    for (const folder of this.folders) this.campaignAt(folder);
    this.readOpenNotes();
    return [...this.campaigns.values()];
  }

  /** Those that are indexed, or are being. */
  wantedCampaigns(): Campaign[] {
    return this.knownCampaigns().filter((campaign) => this.wanted.has(campaign));
  }

  want(campaign: Campaign): void {
    if (this.wanted.has(campaign)) return;
    this.wanted.add(campaign);
    this.queue(campaign, this.index(campaign, campaign.root));
  }

  /** Reads one more file. Says whether there may be more. */
  step(): boolean {
    for (const [key, job] of this.jobs) {
      if (job.next().done) this.jobs.delete(key);
      return true;
    }
    return false;
  }

  /** Reads a note from the disk, and leaves it to the caller whether its campaign needs it. */
  read(found: Found): Note {
    return noteOnDisk(this.files, found, this.campaignOf(found.path).config);
  }

  /** Puts it in its campaign, unless that skips it. `isFromWalk` spares asking. */
  keep(note: Note, isFromWalk = false): Note {
    const campaign = this.campaignOf(note.path);
    if (isFromWalk || !this.walker.skips(note.path, campaign.root)) this.put(campaign, note.path, note);
    return note;
  }

  load(path: string): Note {
    return this.keep(this.read({ path, type: "note" }));
  }

  /** As it stands now, in its buffer or on the disk. */
  noteAt(path: string): Note {
    this.readOpenNotes();
    return this.openFiles.noteAt(path) ?? this.read({ path, type: "note" });
  }

  analyse(note: Note): NoteAnalysis {
    return new NoteAnalysis(note, this.campaignOf(note.path).viewFrom(note));
  }

  /** The analysis of an open note, or of a closed one that is in the index. */
  analysisOf(path: string): NoteAnalysis | undefined {
    this.readOpenNotes();
    const campaign = this.campaignOf(path);
    const open = this.openFiles.analysisOf(path, campaign);
    if (open?.note.blocks.length) this.want(campaign);
    const closed = open ? undefined : campaign.notes.get(path);
    return closed ? this.analyse(closed) : open;
  }

  /** Every note of a campaign as it stands now, for what must not rest on a change that nobody reported. It corrects the index. */
  *currentNotes(campaign: Campaign, except: ReadonlySet<string> = new Set()): Generator<Note> {
    this.lookForOpenFiles(campaign.root);
    const gone = new Set(campaign.paths());
    for (const found of this.walk(campaign, campaign.root)) {
      if (!givesNote(found)) continue;
      gone.delete(found.path);
      if (except.has(found.path)) continue;
      this.readOpenNotes();
      const old = campaign.notes.get(found.path);
      const open = this.openFiles.noteAt(found.path);
      const note = open ?? noteOnDisk(this.files, found, campaign.config, old);
      if (!open && note !== old) this.put(campaign, found.path, note);
      yield note;
    }
    for (const path of gone) if (!this.openFiles.has(path)) this.put(campaign, path, undefined);
  }

  /** A file was opened or edited. It is read only when something needs it. */
  edit(path: string, text: Text): void {
    this.openFiles.edit(path, text);
    if (isConfigFile(path)) this.configChanged(path);
    else if (isSettingsFile(path)) this.gameFilesChanged(path);
  }

  close(path: string): void {
    this.openFiles.close(path);
    this.campaignOf(path).outsiders.delete(path);
    this.fileChanged(path);
  }

  /** A file or a folder was created, changed or deleted on the disk. `isSpeltRight` spares asking whether just its case changed. */
  fileChanged(path: string, isSpeltRight = false): void {
    if (isConfigFile(path)) return this.configChanged(path);
    this.gameFilesChanged(path);
    if (fileNameOf(path) === ".gitignore") {
      this.walker.forgetGitignores();
      return [...this.campaigns.values()].forEach((campaign) => this.reindex(campaign));
    }
    this.lookForOpenFiles(path);
    if (this.openFiles.has(path)) return;
    const type = this.files.typeOf(path);
    const campaign = this.campaignOf(path);
    if (isNoteFile(path) && type !== "folder") return this.noteChanged(path, campaign, isSpeltRight);
    this.put(campaign, path, undefined);
    // A folder comes or goes as one event, and may take a config or a .gitignore with it.
    if (type === "file" || this.walker.skips(path, campaign.root, true)) return;
    if (this.roots.has(path)) this.reset();
    else if (type && this.wanted.has(campaign) && this.campaignAt(path) === campaign)
      this.queue(path, this.index(campaign, path));
  }

  setFolders(folders: readonly string[]): void {
    this.folders = folders;
    this.reset();
  }

  private noteChanged(path: string, campaign: Campaign, isSpeltRight: boolean): void {
    const isInCampaign = this.wanted.has(campaign) && isInside(path, campaign.root);
    const belongs =
      isInCampaign &&
      (isSpeltRight ? this.files.has(path) : this.isListed(path)) &&
      !this.walker.skips(path, campaign.root);
    this.put(campaign, path, belongs ? noteOnDisk(this.files, { path, type: "note" }, campaign.config) : undefined);
  }

  /** Whether a file is there under just this path. Some disks answer to the old one after a change of case. */
  private isListed(path: string): boolean {
    return spellingOf(this.files, path, this.campaignOf(path).root || (folderOf(path) ?? path)) === path;
  }

  private lookForOpenFiles(changed: string): void {
    for (const path of this.openFiles.lookFor(changed)) this.events.onChange?.(path);
  }

  private readOpenNotes(): void {
    for (const { note, campaign, isGone, isSkipped } of this.openFiles.readChanged()) {
      const { path } = note;
      const isOutsider = isGone || isSkipped;
      if (isOutsider) campaign.outsiders.set(path, { note, isGone });
      else campaign.outsiders.delete(path);
      this.put(campaign, path, isOutsider ? undefined : note);
      if (isOutsider) this.events.onChange?.(path);
    }
  }

  private walk(campaign: Campaign, start: string): Iterable<Found> {
    return start === "" ? [] : this.walker.walk(start, campaign.root, (folder) => this.campaignAt(folder) === campaign);
  }

  private *index(campaign: Campaign, start: string): Generator<void> {
    for (const found of this.walk(campaign, start)) {
      if (givesNote(found) && !this.openFiles.has(found.path) && !this.events.hasRead?.(found.path))
        this.put(campaign, found.path, noteOnDisk(this.files, found, campaign.config));
      yield;
    }
    if (start !== campaign.root) return;
    campaign.isIndexed = true;
    campaign.unsettle();
    this.events.onChange?.();
  }

  private put(campaign: Campaign, path: string, note: Note | undefined): void {
    if (campaign.put(path, note)) this.events.onChange?.(path);
  }

  private queue(key: Campaign | string, job: Iterator<unknown>): void {
    this.jobs.set(key, job);
    this.events.onWork();
  }

  private configChanged(path: string): void {
    const folder = folderOf(path) ?? "";
    const campaign = this.campaigns.get(folder);
    const config = this.configAt(folder);
    if (campaign ? isSameConfig(config, campaign.config) : config.text === undefined) return;
    if (!campaign || config.text === undefined || campaign.config.text === undefined)
      return this.roots.has(folder) ? this.reset() : undefined;
    campaign.config = config;
    this.reindex(campaign);
  }

  /** For any that are at or under a path. */
  private gameFilesChanged(path: string): void {
    for (const { root, config } of [...this.campaigns.values()])
      if (config.gameFiles.some(({ name }) => isInside(join(root, name), path)))
        this.configChanged(join(root, CONFIG_FILE));
  }

  /** Old entries stay until they are read again, so that links don't flicker meanwhile. */
  private reindex(campaign: Campaign): void {
    this.openFiles.forgetNotes();
    campaign.unsettle();
    if (this.wanted.has(campaign)) this.queue(campaign, this.sweepAndIndex(campaign));
    this.events.onChange?.();
  }

  private *sweepAndIndex(campaign: Campaign): Generator<void> {
    for (const path of campaign.paths()) {
      if (this.walker.skips(path, campaign.root)) this.put(campaign, path, undefined);
      yield;
    }
    yield* this.index(campaign, campaign.root);
  }

  /** The borders between campaigns have moved. */
  private reset(): void {
    const paths = [...this.campaigns.values()].flatMap(({ notes }) => [...notes.keys()]);
    for (const cache of [this.campaigns, this.roots, this.wanted, this.jobs]) cache.clear();
    this.walker.forgetGitignores();
    this.openFiles.forgetNotes();
    for (const path of paths) this.events.onChange?.(path);
    this.events.onChange?.();
  }

  private configAt(root: string): Config {
    return configIn(root, this.files, this.games, (path) => this.openFiles.textOf(path)?.toString());
  }

  private groundsOf(folder: string): Grounds {
    const { root, config } = this.campaignAt(folder);
    if (config.ignore.length > 0 && !this.patterns.has(config))
      this.patterns.set(config, patternsOf(root, config.ignore));
    return { root, ignored: this.patterns.get(config) };
  }
}
