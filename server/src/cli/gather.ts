import type { Note } from "../analysis/note";
import type { Campaign } from "../campaign/campaign";
import { folderOf, naturalOrder } from "../campaign/files";
import { isConfigFile, Workspace } from "../campaign/workspace";
import { disk, toPath } from "../disk/files";
import { Refusal, shownPath } from "./output";

export interface Gathered {
  workspace: Workspace;
  /** The notes that were kept, in natural order. */
  notes: Note[];
  /** How many were read. */
  count: number;
  campaigns: Set<Campaign>;
  skipped: { path: string; reason: string }[];
}

/** Reads the notes at some paths. The rest of their campaigns is read only if a link or the party is needed. */
export function gather(paths: readonly string[], keeps: (note: Note) => boolean): Gathered {
  const workspace: Workspace = new Workspace(disk, [toPath(".")], {
    adoptsStrays: true,
    onWork() {
      while (workspace.step());
    },
  });
  const gathered: Gathered = { workspace, notes: [], count: 0, campaigns: new Set(), skipped: [] };
  const missing = paths.find((path) => path === "" || !disk.typeOf(toPath(path)));
  if (missing !== undefined) throw new Refusal(`There is no file or folder called “${missing}”.`);

  const seen = new Set<string>();
  for (const start of (paths.length > 0 ? paths : ["."]).map(toPath)) {
    const isFolder = disk.typeOf(start) === "folder";
    const home = workspace.campaignAt(isFolder ? start : folderOf(start));
    const isIndexed = isFolder && !workspace.walker.skips(start, home.root, true);
    gathered.campaigns.add(home);
    for (const { path, type, error } of isFolder
      ? workspace.walker.walk(start)
      : [{ path: start, type: "note", error: undefined }]) {
      try {
        if (error) throw error;
        if (type === "folder") gathered.campaigns.add(workspace.campaignAt(path));
        if (type === "folder" || isConfigFile(path) || seen.has(path)) continue;
        seen.add(path);
        const note = workspace.load(path, isIndexed);
        gathered.count++;
        if (keeps(note)) gathered.notes.push(note);
      } catch (failure) {
        const reason = (failure as Error).message;
        if (path === start) throw new Refusal(`Can't read ${shownPath(path)}: ${reason}.`);
        gathered.skipped.push({ path: shownPath(path), reason });
      }
    }
  }
  gathered.notes.sort((a, b) => naturalOrder(a.path, b.path));
  return gathered;
}
