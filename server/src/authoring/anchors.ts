import type { Heading, Outline } from "../analysis/headings";
import type { Note } from "../analysis/note";
import { folderOf, isNoteFile, join } from "../campaign/files";
import { readFrontMatter } from "../notes/front-matter";
import { ProseMap } from "../notes/prose";
import { type Excerpt, excerpt } from "../notes/span";

/** A link to a heading, anywhere in a note's text. */
export interface Anchor {
  isWiki: boolean;
  /** Empty for a link within its own note. */
  file: string;
  /** What follows the `#`. */
  fragment: Excerpt;
}

/** `` `[[a#b]]` `` only shows a link. */
const CODE = "`[^`\\n]{1,500}`";
/** `[[Magic#Fire lance|the lance]]`. Of `[[Magic#Spells#Fire lance]]` each heading is a link. */
const WIKI = String.raw`\[\[([^[\]|#\n]{0,300})#([^[\]|\\\n]{1,300})(?=\\?\||\]\])`;
/** `[x](`, `[x]: ` and `href=` */
const OPENING = String.raw`(?:\]\(|\]:|\bhref=)[ \t]{0,8}`;
/** `<my magic.md#fire-lance>`, `"my magic.md#fire-lance"` */
const WRAPPED = String.raw`[<"']([^<>"#\n]{0,300})#([^<>"'\n]{1,300})(?=[>"'])`;
/** `magic(2).md#fire-lance` */
const BARE = String.raw`((?:[^\s()#<>]|\([^\s()#]{0,30}\)){0,300})#([^\s()<>]{1,300})`;
const ANCHOR = new RegExp(`${CODE}|${WIKI}|${OPENING}(?:${WRAPPED}|${BARE})`, "dg");

/** Every link to a heading, in order, but for those in code. */
export function anchorsIn({ text }: Note): Anchor[] {
  const anchors = [...text.matchAll(ANCHOR)].flatMap((match): Anchor[] => {
    const group = [1, 3, 5].find((each) => match[each] !== undefined);
    if (group === undefined) return [];
    const isWiki = group === 1;
    const file = match[group] as string;
    const [start] = match.indices?.[group + 1] as [number, number];
    return Array.from((match[group + 1] as string).matchAll(/[^#]+/g), (part) => ({
      isWiki,
      file: isWiki ? file.trim() : decoded(file),
      fragment: excerpt(part[0], start + part.index),
    }));
  });
  if (anchors.length === 0) return [];
  const prose = new ProseMap(text);
  const { end } = readFrontMatter(text);
  return anchors.filter(({ fragment }) => fragment.start < end || prose.isProse(fragment.start));
}

export function headingOf({ isWiki, fragment }: Anchor, outline: Outline): Heading | undefined {
  if (!isWiki) return outline.withAnchor(decoded(fragment.text));
  return fragment.text.startsWith("^") ? undefined : outline.withWords(fragment.text);
}

function decoded(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address; // A % that is no escape stands for itself.
  }
}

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
  const bare = isNoteFile(path) ? path.slice(0, path.lastIndexOf(".")) : path;
  const parts: string[] = [];
  for (const part of bare.normalize().toLowerCase().split(/[/\\]/)) {
    if (part === "..") parts.pop();
    else if (part !== "." && part !== "") parts.push(part);
  }
  return parts.join("/");
}
