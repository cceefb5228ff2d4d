import type { Anchor } from "../syntax/anchors";
import { fileNameOf, folderOf, join, looseKey, noteNameOf, withoutNoteEnding } from "../text/paths";

/** Finds the note that a link names: beside its own note, from the top of its campaign or, if it may, by its name in any folder. */
export class NoteFinder {
  private readonly byPath = new Map<string, string[]>();
  /** The one nearest the top, for each ending of a path. */
  private readonly byName = new Map<string, string>();

  constructor(
    paths: Iterable<string>,
    private readonly rootOf: (notePath: string) => string,
  ) {
    const split = [...paths].sort().map((path) => ({ path, parts: keyOf(path).split("/") }));
    for (const { path, parts } of split.sort((a, b) => a.parts.length - b.parts.length)) {
      this.byPath.set(parts.join("/"), [...(this.byPath.get(parts.join("/")) ?? []), path]);
      for (const ending of parts.map((_, index) => parts.slice(index).join("/")))
        if (!this.byName.has(ending)) this.byName.set(ending, path);
    }
  }

  find({ file, isWiki }: Pick<Anchor, "file" | "isWiki">, from: string): string | undefined {
    if (file === "") return from;
    const placed = foldersFor(file, from, this.rootOf(from))
      .map((folder) => this.byPath.get(keyOf(join(folder, file))))
      .find(Boolean);
    // Some disks keep two names that differ only by case.
    const name = fileNameOf(withoutNoteEnding(file));
    const found = placed?.find((path) => noteNameOf(path) === name) ?? placed?.[0];
    return found ?? (isWiki ? this.byName.get(keyOf(file)) : undefined);
  }
}

/** Where a path in a note may start from, in the order to try them. */
export function foldersFor(file: string, notePath: string, root: string): string[] {
  return file.startsWith("/") ? [root] : [folderOf(notePath) ?? root, root];
}

/** A path without its case, its extension, or any `.` and `..`. */
function keyOf(path: string): string {
  const parts: string[] = [];
  for (const part of looseKey(withoutNoteEnding(path)).split(/[/\\]/)) {
    if (part === "..") parts.pop();
    else if (part !== "." && part !== "") parts.push(part);
  }
  return parts.join("/");
}
