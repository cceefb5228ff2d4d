import { URI, Utils } from "vscode-uri";
import type { Entry, Files } from "../campaign/files";
import { foldersFor } from "../campaign/note-finder";
import { fileNameOf, join, looseKey } from "../notes/paths";

export interface Sources {
  files: Files;
  /** The folder that a note's images must be inside. */
  homeOf(notePath: string): string;
  /** Whether the campaign at `home` leaves this file or folder out. */
  isIgnored(path: string, home: string, isFolder: boolean): boolean;
}

/** Paths, by their files' names. */
class Names {
  private readonly paths = new Map<string, string[]>();

  add(path: string): void {
    const key = looseKey(fileNameOf(path));
    if (!this.paths.get(key)?.push(path)) this.paths.set(key, [path]);
  }

  /** Those with this name. Any that have its folders too come first. */
  like(file: string): string[] {
    const named = this.paths.get(looseKey(fileNameOf(file))) ?? [];
    const tail = looseKey(`/${file.replace(/^(?:\.{0,2}\/)+/, "")}`);
    return [...named.filter((path) => looseKey(path).endsWith(tail)), ...named];
  }
}

/** Finds the files that notes name. */
export class Finder {
  private readonly names = new Map<string, Names>();

  constructor(private readonly sources: Sources) {}

  /** A path is taken at its word if `trustsPath`. Otherwise, or by its name in another folder, no ignored file is found. */
  find(file: string, notePath: string, trustsPath: boolean): string | undefined {
    const { files, isIgnored, homeOf } = this.sources;
    const home = homeOf(notePath);
    const isPrintable = (path: string): boolean => !isIgnored(path, home, false);
    const placed = foldersFor(file, notePath, home)
      .map((folder) => resolvedIn(folder, file))
      .filter((place) => files.typeOf(place));
    return (trustsPath ? placed[0] : placed.find(isPrintable)) ?? this.namesIn(home).like(file).find(isPrintable);
  }

  private namesIn(home: string): Names {
    let names = this.names.get(home);
    if (names) return names;
    this.names.set(home, (names = new Names()));
    const folders = [home];
    for (const folder of folders) {
      for (const { name, type } of this.entriesIn(folder)) {
        const path = join(folder, name);
        if (type === "folder" && !this.sources.isIgnored(path, home, true)) folders.push(path);
        if (type === "file") names.add(path);
      }
    }
    return names;
  }

  private entriesIn(folder: string): Entry[] {
    try {
      return this.sources.files.list(folder);
    } catch {
      return []; // The walk for notes has named it already.
    }
  }
}

/** Settles `.` and `..`. As a URI, `//server/share` keeps both slashes, and `C:/notes` gains one that must go again. */
function resolvedIn(folder: string, file: string): string {
  const { authority, path } = Utils.joinPath(URI.file(folder), file);
  if (authority) return `//${authority}${path}`;
  return folder.startsWith("/") ? path : path.slice(1);
}
