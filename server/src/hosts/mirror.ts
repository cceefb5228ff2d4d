import pLimit from "p-limit";
import { isSettingsFile } from "../analysis/config";
import type { FolderEntry } from "../campaign/files";
import { SETTINGS_FILES, type Walker } from "../campaign/walk";
import { LIMITS } from "../text/limits";
import { fileNameOf, folderOf, isInside, isNoteFile, join } from "../text/paths";
import { MemoryFiles } from "./memory";
import { Questions } from "./questions";

/** Files that only the editor can reach. Each call rejects with a reason for the writer. */
export interface Remote {
  list(folder: string): Promise<(FolderEntry & { isLink: boolean })[]>;
  read(path: string, mostBytes: number | undefined): Promise<Uint8Array>;
  write(path: string, text: string): Promise<void>;
}

export interface MirrorEvents {
  /** Those that are open in the editor. What is above them is not looked at. */
  folders(): readonly string[];
  /** A config or a `.gitignore` has been found. */
  onSettings(path: string): void;
}

/** There is no telling where it leads, so it might repeat a note or bring in a private one. */
const LINK = "it is a link, and links are followed only on a disk";
const AT_ONCE = 16;

/** A copy in memory of as much of some remote files as has been needed, since the core can't wait for one. */
export class Mirror extends MemoryFiles {
  private readonly links = new Set<string>();
  private readonly lists = new Questions(this.listings, (folder) => this.fetchListing(folder));
  private readonly reads = new Questions(this.contents, (path) => this.fetchBytes(path));
  /** For work on many files, so that one that the writer waits for need not queue. */
  private readonly inBulk = pLimit(AT_ONCE);
  private readonly oneByOne = pLimit(1);
  /** What the work of `withAllItNeeds` has lacked and written. */
  private trial: { folders: Set<string>; files: Set<string>; written: Map<string, string> } | undefined;

  constructor(
    private readonly remote: Remote,
    private readonly events: MirrorEvents,
  ) {
    super();
  }

  /** Fetches what decides the campaign of a file or a folder. */
  async reach(path: string): Promise<void> {
    const isTop = this.events.folders().includes(path);
    const above: string[] = [];
    for (let folder = folderOf(path); folder !== undefined; folder = folderOf(folder))
      if (!this.isAboveAll(folder) || (folder === folderOf(path) && !isTop)) above.push(folder);
    await Promise.all(above.map((folder) => this.enter(folder)));
    if (isTop || super.typeOf(path) === "folder") await this.enter(path);
  }

  /** Fetches one file that a config names. Says whether it had not been read before. */
  async fetch(path: string): Promise<boolean> {
    const isNew = !this.contents.has(path);
    await this.reach(path);
    if (super.typeOf(path) === "file") await this.reads.once(path);
    return isNew && this.contents.has(path);
  }

  /** Fetches all that a walk from `root` would read. */
  async fill(root: string, walker: Walker, folder = root): Promise<void> {
    await this.inBulk(() => this.enter(folder));
    const inner: string[] = [];
    const notes = [...walker.walk(folder, root, (each) => inner.push(each) < 0)].filter(({ type }) => type === "note");
    await Promise.all([
      this.inBulk.map(notes, ({ path }) => this.reads.once(path)),
      ...inner.map((each) => this.fill(root, walker, each)),
    ]);
  }

  /** Fetches again what it has at or under some paths. Gives those paths, or the new folders that they are in. */
  async refresh(paths: readonly string[]): Promise<string[]> {
    const changed = [...new Set(paths.flatMap((path) => this.outermostNew(path) ?? []))];
    const folders = changed.filter((path) => this.lists.has(path));
    const parents = changed.flatMap((path) => folderOf(path) ?? []).filter((each) => this.lists.has(each));
    const listed = new Set([...parents, ...folders.flatMap((folder) => this.lists.under(folder))]);
    await this.inBulk.map(listed, (folder) => this.lists.afresh(folder));
    const known = folders.flatMap((folder) => this.reads.under(folder));
    const read = new Set([...changed.filter((path) => isNoteFile(path) || this.reads.has(path)), ...known]);
    await this.inBulk.map(read, (path) => (this.has(path) ? this.reads.afresh(path) : this.reads.forget(path)));
    await this.inBulk.map(listed, (folder) => this.enter(folder));
    return changed;
  }

  /** Does some work again until it lacks no file, and then sends what it wrote. Files that only it needed are let go. */
  withAllItNeeds<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.oneByOne(async () => {
      const borrowed: string[] = [];
      try {
        for (;;) {
          const { folders, files, written } = (this.trial = {
            folders: new Set<string>(),
            files: new Set<string>(),
            written: new Map<string, string>(),
          });
          const outcome = work();
          await outcome.catch(() => {});
          this.trial = undefined;
          if (folders.size + files.size === 0) {
            const result = await outcome;
            for (const [path, text] of written) await this.remote.write(path, text);
            return result;
          }
          borrowed.push(...[...files].filter((path) => !isNoteFile(path)));
          await this.inBulk.map(folders, (folder) => this.enter(folder));
          await this.inBulk.map(files, (path) => this.reads.once(path));
        }
      } finally {
        for (const path of borrowed) this.reads.forget(path);
      }
    });
  }

  override typeOf(path: string): "file" | "folder" | undefined {
    const folder = folderOf(path);
    if (this.trial && folder !== undefined && !this.listings.has(folder) && !this.isAboveAll(folder))
      this.trial.folders.add(folder);
    return super.typeOf(path);
  }

  override replace(path: string, text: string): void {
    if (!this.trial) throw new Error("it can't be written from here");
    this.trial.written.set(path, text);
  }

  protected override found<Value>(among: ReadonlyMap<string, Value | Error>, path: string): Value {
    if (this.trial && !among.has(path) && this.has(path))
      this.trial[among === this.contents ? "files" : "folders"].add(path);
    return super.found(among, path);
  }

  private async enter(folder: string): Promise<void> {
    await this.lists.once(folder);
    for (const path of SETTINGS_FILES.map((name) => join(folder, name))) {
      if (super.typeOf(path) !== "file") continue;
      const isNew = !this.reads.has(path);
      await this.reads.once(path);
      if (isNew) this.events.onSettings(path);
    }
  }

  private isAboveAll(folder: string): boolean {
    const open = this.events.folders();
    return open.some((each) => isInside(each, folder)) && !open.some((each) => isInside(folder, each));
  }

  /** Undefined for a path in a folder that has never been needed. */
  private outermostNew(path: string): string | undefined {
    const folder = folderOf(path);
    if (this.lists.has(path) || this.lists.has(folder ?? "")) return path;
    return folder === undefined || super.typeOf(folder) ? undefined : this.outermostNew(folder);
  }

  private async fetchListing(folder: string): Promise<Map<string, FolderEntry["type"]>> {
    if (this.links.has(folder)) throw new Error(LINK);
    const entries = await this.remote.list(folder);
    for (const { name, isLink } of entries) this.links[isLink ? "add" : "delete"](join(folder, name));
    return new Map(entries.map(({ name, type }) => [name, type]));
  }

  private async fetchBytes(path: string): Promise<Uint8Array> {
    if (this.links.has(path)) throw new Error(LINK);
    return this.remote.read(
      path,
      isNoteFile(path) || isSettingsFile(path) || SETTINGS_FILES.includes(fileNameOf(path))
        ? LIMITS.noteBytes
        : undefined,
    );
  }
}
