import type { Anchor } from "../notes/anchors";
import { folderOf, join, looseKey, withoutNoteEnding } from "../notes/paths";

/** Finds the note that a link names: beside its own note, from the top of the campaign or, for a wiki link, anywhere. */
export class NoteFinder {
  private readonly byPath = new Map<string, string>();
  private readonly byName = new Map<string, string>();

  constructor(
    private readonly root: string,
    paths: Iterable<string>,
  ) {
    for (const path of [...paths].sort()) {
      const parts = keyOf(path).split("/");
      this.byPath.set(keyOf(path), path);
      for (const ending of parts.map((_, index) => parts.slice(index).join("/")))
        if (!this.byName.has(ending)) this.byName.set(ending, path);
    }
  }

  find({ file, isWiki }: Pick<Anchor, "file" | "isWiki">, from: string): string | undefined {
    if (file === "") return from;
    const folders = file.startsWith("/") ? [this.root] : [folderOf(from) ?? this.root, this.root];
    const found = folders.map((folder) => this.byPath.get(keyOf(join(folder, file)))).find(Boolean);
    return found ?? (isWiki ? this.byName.get(keyOf(file)) : undefined);
  }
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
