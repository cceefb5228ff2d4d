import { isInside, join, looseKey, relativeTo } from "../text/paths";
import type { FolderEntry, Files } from "./files";

// One file may answer to several paths: in another case, with its accents composed or not, or through a link.

/** A folder's entries, with accents composed wherever the disk answers to that too. VS Code names them so on a Mac. */
export function entriesIn(files: Files, folder: string): FolderEntry[] {
  const entries = files.list(folder);
  let names: Set<string> | undefined;
  return entries.map((entry) => {
    const name = entry.name.normalize();
    if (name === entry.name) return entry;
    names ??= new Set(entries.map((each) => each.name));
    return !names.has(name) && files.has(join(folder, name)) ? { ...entry, name } : entry;
  });
}

/** Undefined if a walk from `top` would meet nothing that answers to the path. */
export function spellingOf(files: Files, path: string, top: string): string | undefined {
  if (!files.has(path)) return undefined;
  if (path === top || !isInside(path, top)) return path;
  return relativeTo(top, path)
    .split("/")
    .reduce((folder, name) => join(folder, listedName(files, folder, name)), top);
}

function listedName(files: Files, folder: string, name: string): string {
  try {
    const names = entriesIn(files, folder).map((entry) => entry.name);
    return names.includes(name) ? name : (names.find((each) => looseKey(each) === looseKey(name)) ?? name);
  } catch {
    return name; // A folder that may be entered, but not listed.
  }
}

/** The path by which a walk from one of some folders would come to this file. */
export function walkedPath(files: Files, path: string, folders: readonly string[]): string {
  const top = folders.find((folder) => isInside(path, folder));
  if (top !== undefined) return spellingOf(files, path, top) ?? path;
  const real = realPathOf(files, path);
  for (const folder of folders) {
    const realTop = realPathOf(files, folder);
    if (!isInside(real, realTop)) continue;
    const inFolder = real === realTop ? folder : join(folder, relativeTo(realTop, real));
    return spellingOf(files, inFolder, folder) ?? path;
  }
  return path;
}

/** The path itself, if nothing is there. */
export function realPathOf(files: Files, path: string): string {
  try {
    return files.realPath(path);
  } catch {
    return path;
  }
}
