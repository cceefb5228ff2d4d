import ignore, { type Ignore } from "ignore";
import { folderOf, isInside, join, relativeTo } from "../text/paths";
import type { Files } from "./files";

/** Patterns in the syntax of `.gitignore`, and the folder that they are relative to. */
export interface Patterns {
  folder: string;
  ignorecase: boolean;
  matcher: Ignore;
}

export function patternsOf(folder: string, lines: string | readonly (string | Ignore)[], ignorecase = true): Patterns {
  return { folder, ignorecase, matcher: ignore({ allowRelativePaths: true, ignorecase }).add(lines) };
}

/** A folder's path ends in a slash. The patterns are nearest first. */
export function isIgnored(path: string, patterns: readonly Patterns[]): boolean {
  for (const { folder, matcher } of patterns) {
    if (!isInside(path, folder)) continue;
    const { ignored, unignored } = matcher.test(relativeTo(folder, path));
    if (ignored || unignored) return ignored;
  }
  return false;
}

interface InForce {
  /** Nearest first, up to the top of the repository or else of the disk. */
  patterns: Patterns[];
  isInRepository: boolean;
}

/** Reads each `.gitignore` once, as git would. */
export class Gitignores {
  private readonly known = new Map<string, InForce>();

  constructor(private readonly files: Files) {}

  clear(): void {
    this.known.clear();
  }

  /** Those for what a folder holds. */
  over(folder: string): InForce {
    let found = this.known.get(folder);
    if (found) return found;
    const isTop = this.files.typeOf(join(folder, ".git")) !== undefined;
    const parent = isTop ? undefined : folderOf(folder);
    const { patterns, isInRepository } =
      parent === undefined ? { patterns: [], isInRepository: isTop } : this.over(parent);
    const inherited = isIgnored(`${folder}/`, patterns) ? patterns : patterns.map((each) => lettingIn(folder, each));
    this.known.set(folder, (found = { patterns: [...this.readIn(folder), ...inherited], isInRepository }));
    return found;
  }

  private readIn(folder: string): Patterns[] {
    const { files } = this;
    const file = join(folder, ".gitignore");
    try {
      // Git ignores case just where the disk does.
      return files.typeOf(file) === "file"
        ? [patternsOf(folder, files.read(file) ?? "", files.has(join(folder, ".GITIGNORE")))]
        : [];
    } catch {
      return []; // One that can't be read hides nothing.
    }
  }
}

/** Once a nearer `!build/` has brought a folder back, patterns that hid it must judge each thing in it afresh. */
function lettingIn(folder: string, patterns: Patterns): Patterns {
  if (!isIgnored(`${folder}/`, [patterns])) return patterns;
  const literal = relativeTo(patterns.folder, folder).replace(/[\\*?[\]]/g, "\\$&");
  return patternsOf(patterns.folder, [patterns.matcher, `!/${literal}/`], patterns.ignorecase);
}
