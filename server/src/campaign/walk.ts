import { CONFIG_FILE } from "../analysis/config";
import { fileNameOf, isInside, isNoteFile, join, relativeTo } from "../text/paths";
import type { FolderEntry, Files } from "./files";
import { Gitignores, isIgnored, type Patterns } from "./gitignores";
import { entriesIn, realPathOf } from "./spelling";

/** The files that decide which notes a folder has. */
export const SETTINGS_FILES = [CONFIG_FILE, ".gitignore"];

export interface Found {
  path: string;
  type: "note" | "folder";
  /** Why a folder could not be listed. */
  error?: unknown;
}

/** What a walk needs to know of the campaign that a folder is in. */
export interface Grounds {
  root: string;
  ignored: Patterns | undefined;
}

/** Finds notes, past `node_modules`, dot-folders, `.gitignore`d files and a campaign's own `ignore`. */
export class Walker {
  private readonly gitignores: Gitignores;

  constructor(
    private readonly files: Files,
    private readonly groundsOf: (folder: string) => Grounds,
  ) {
    this.gitignores = new Gitignores(files);
  }

  forgetGitignores(): void {
    this.gitignores.clear();
  }

  /** Yields each folder before it is entered, and enters it if `enters` agrees. */
  *walk(start: string, top = start, enters: (folder: string) => boolean = () => true): Generator<Found> {
    const visited = [realPathOf(this.files, top)];
    const folders = [start];
    for (let folder = folders.pop(); folder !== undefined; folder = folders.pop()) {
      let entries: FolderEntry[] = [];
      try {
        entries = entriesIn(this.files, folder);
        yield { path: folder, type: "folder" };
      } catch (error) {
        yield { path: folder, type: "folder", error };
      }
      const patterns = this.patternsIn(folder, top);
      for (const entry of entries) {
        const path = join(folder, entry.name);
        const type = entry.type === "link" ? this.follow(path, visited) : entry.type;
        if (type === "file" && isNoteFile(path) && !isIgnored(path, patterns)) yield { path, type: "note" };
        else if (type === "folder" && !isPrivateFolder(entry.name) && !isIgnored(`${path}/`, patterns) && enters(path))
          folders.push(path);
      }
    }
  }

  /** Whether a walk from `top` would pass this path by. */
  skips(path: string, top: string, isFolder = false): boolean {
    if (!isInside(path, top) || path === top) return false;
    const names = relativeTo(top, path).split("/");
    let folder = top;
    for (const [index, name] of names.entries()) {
      const [inner, isFile] = [join(folder, name), !isFolder && index === names.length - 1];
      if ((!isFile && isPrivateFolder(name)) || isIgnored(isFile ? inner : `${inner}/`, this.patternsIn(folder, top)))
        return true;
      folder = inner;
    }
    return this.repeats(path, top);
  }

  /** Whether a link has led a walk from `top` out of both that folder and the campaign at `root`. */
  hasLeft(path: string, top: string, root = top): boolean {
    const [real, realRoot] = [realPathOf(this.files, path), realPathOf(this.files, root)];
    if (!this.files.has(path) || isInside(real, realPathOf(this.files, top))) return false;
    return !isInside(real, realRoot) || this.skips(join(root, relativeTo(realRoot, real)), root);
  }

  /** A link is followed only to somewhere new, so that no note is read twice and no loop is entered. */
  private follow(link: string, visited: string[]): "file" | "folder" | undefined {
    const type = this.files.typeOf(link);
    if (type === "file" && !isNoteFile(link)) return undefined;
    const real = realPathOf(this.files, link);
    // A dead link stands for a note that can't be read, unless it is the lock that Emacs keeps beside an open one.
    if (!type) return real === link && !fileNameOf(link).startsWith(".#") ? "file" : undefined;
    if (visited.some((seen) => isInside(real, seen) || isInside(seen, real))) return undefined;
    visited.push(real);
    return type;
  }

  /** Whether a path leads through a link to what is already inside `top`. */
  private repeats(path: string, top: string): boolean {
    if (!this.files.typeOf(path)) return false;
    const [real, realTop] = [realPathOf(this.files, path), realPathOf(this.files, top)];
    return (
      real !== join(realTop, relativeTo(top, path)) &&
      ((isInside(real, realTop) && (isNoteFile(real) || !isNoteFile(path))) || isInside(realTop, real))
    );
  }

  /** Nearest first. Patterns that would hide `top` itself don't count: the writer asked for it. */
  private patternsIn(folder: string, top: string): Patterns[] {
    const { root, ignored } = this.groundsOf(folder);
    const { patterns, isInRepository } = this.gitignores.over(folder);
    const home = isInside(folder, root) ? root : top;
    // Above the campaign, a .gitignore counts only where git would heed it.
    const heeded = patterns.filter((each) => isInRepository || isInside(each.folder, home));
    return [...(ignored ? [ignored] : []), ...heeded].filter(
      (each) => each.folder === top || !isInside(top, each.folder) || !isIgnored(`${top}/`, [each]),
    );
  }
}

function isPrivateFolder(folderName: string): boolean {
  return folderName.startsWith(".") || folderName === "node_modules";
}
