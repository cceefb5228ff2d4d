import { lookup } from "mrmime";
import { URI, Utils } from "vscode-uri";
import type { FolderEntry, Files } from "../campaign/files";
import { foldersFor } from "../campaign/note-finder";
import { fileNameOf, isInside, isNoteFile, join, looseKey } from "../text/paths";
import type { Target } from "./target";

export interface Sources {
  files: Files;
  /** The folder that a note's images must be inside. */
  homeOf(notePath: string): string;
  /** Whether the campaign at `home` leaves this file or folder out. */
  isIgnored(path: string, home: string, isFolder: boolean): boolean;
}

export interface ImageFile {
  path: string;
  type: string;
}

const MOST_MEGABYTES = 25;

/** Paths, by their files' names. */
class Names {
  private readonly paths = new Map<string, string[]>();

  add(path: string): void {
    const key = looseKey(fileNameOf(path));
    if (!this.paths.get(key)?.push(path)) this.paths.set(key, [path]);
  }

  /** Those with this name and its folders, and then, unless `needsFolders`, those with only the name. */
  like(file: string, needsFolders = false): string[] {
    const named = this.paths.get(looseKey(fileNameOf(file))) ?? [];
    const tail = looseKey(`/${file.replace(/^(?:\.{0,2}\/)+/, "")}`);
    return [...named.filter((path) => looseKey(path).endsWith(tail)), ...(needsFolders ? [] : named)];
  }
}

/** Finds the files that notes name. */
export class Finder {
  private readonly names = new Map<string, Names>();

  constructor(
    private readonly sources: Sources,
    /** An address with folders finds no namesake in other folders. */
    private readonly needsFolders = false,
  ) {}

  /** A path is taken at its word if `trustsPath`. Otherwise, or by its name in another folder, no ignored file is found. */
  private find(file: string, notePath: string, trustsPath: boolean): string | undefined {
    const { files, isIgnored, homeOf } = this.sources;
    const home = homeOf(notePath);
    const isPrintable = (path: string): boolean => !isIgnored(path, home, false);
    const placed = foldersFor(file, notePath, home)
      .map((folder) => resolvedIn(folder, file))
      .filter((place) => files.typeOf(place));
    return (
      (trustsPath ? placed[0] : placed.find(isPrintable)) ??
      this.namesIn(home).like(file, this.needsFolders).find(isPrintable)
    );
  }

  /** Whether a link or an image has a file at all. Most are found by name, which asks nothing of the disk. */
  has(file: string, notePath: string): boolean {
    const home = this.sources.homeOf(notePath);
    return (
      [`${file}.md`, file].some((name) => this.namesIn(home).like(name).length > 0) ||
      [`${file}.md`, file].some((name) => this.find(name, notePath, true))
    );
  }

  /** The note that an embed names. Undefined if there is none. */
  note({ file }: Pick<Target, "file">, notePath: string): string | undefined {
    return file === "" ? notePath : this.find(isNoteFile(file) ? file : `${file}.md`, notePath, false);
  }

  /** Throws, with a reason for the writer, unless it is an image inside the note's campaign. */
  image(target: Target | undefined, notePath: string): ImageFile {
    if (!target) throw new Error("it is not a file in the campaign, and the page loads nothing from elsewhere");
    const { files, homeOf } = this.sources;
    const found = this.find(target.file, notePath, !target.isWiki || target.file.includes("/"));
    if (found === undefined) throw new Error("there is no such file, or it is among those that the campaign ignores");
    const path = files.realPath(found);
    if (!isInside(path, files.realPath(homeOf(notePath)))) throw new Error("it is outside the campaign's folder");
    const type = lookup(path.toLowerCase());
    if (!type?.startsWith("image/") || files.typeOf(path) !== "file") throw new Error("it is not an image");
    if (files.sizeOf(path) > MOST_MEGABYTES * 1e6) throw new Error(`it is larger than ${MOST_MEGABYTES} MB`);
    files.readBytes(path, 1); // It is left out now, if it can't be read.
    return { path, type };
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

  private entriesIn(folder: string): FolderEntry[] {
    try {
      return this.sources.files.list(folder);
    } catch {
      return []; // The walk for notes has named it already.
    }
  }
}

/** Settles `.` and `..`. As a URI, `//server/share` keeps both slashes, and `C:/notes` gains one that must go again. */
export function resolvedIn(folder: string, file: string): string {
  const { authority, path } = Utils.joinPath(URI.file(folder), file);
  if (authority) return `//${authority}${path}`;
  return folder.startsWith("/") ? path : path.slice(1);
}
