import { slug } from "github-slugger";
import { NoteFinder } from "../campaign/note-finder";
import { fileNameOf } from "../text/paths";
import type { Chapter } from "./chapter";
import { markdown, WIKI } from "./markdown";
import type { Target } from "./target";

/** `https:`, `C:` or `//example.com` */
const HAS_SCHEME = /^(?:[a-z][a-z\d+.-]*:|[/\\]{2})/i;

/** Undefined for an address outside the campaign. */
export function targetOf(address: string): Target | undefined {
  const isWiki = address.startsWith(WIKI);
  if (!isWiki && HAS_SCHEME.test(address)) return undefined;
  const parts = (isWiki ? address.slice(WIKI.length) : address.replace(/\?[^#]*/, "")).split("#");
  // `my%20map.png` is `my map.png`. A stray percent sign stands for itself.
  const [file = "", ...fragments] = parts.map((part) => markdown.utils.lib.mdurl.decode(part, "").trim());
  return {
    isWiki,
    file: file.replaceAll("\\", "/"),
    fragment: fragments.at(-1) || undefined,
    within: fragments.slice(0, -1).filter(Boolean),
    typed: [file, ...fragments].join("#"),
  };
}

/** Where on the page each note and each place in it is. */
export class AddressBook {
  private readonly byPath = new Map<string, Chapter>();
  private readonly finder: NoteFinder;
  private readonly blocks = new Map<string, string>();

  constructor(chapters: readonly Chapter[], homeOf: (notePath: string) => string) {
    for (const chapter of chapters) {
      this.byPath.set(chapter.copy.saved.path, chapter);
      for (const [name, id] of chapter.blockIds)
        if (!this.blocks.has(name)) this.blocks.set(name, `#${chapter.id}-${id}`);
    }
    this.finder = new NoteFinder(this.byPath.keys(), homeOf);
  }

  /** The chapter at just this path. */
  at(path: string): Chapter | undefined {
    return this.byPath.get(path);
  }

  /** By its path, or else by its name in any folder. */
  chapterFor({ file }: Target, from: Chapter): Chapter | undefined {
    if (file === "") return from;
    const find = (name: string): string | undefined =>
      this.finder.find({ file: name, isWiki: true }, from.copy.saved.path);
    return this.at(find(file) ?? find(fileNameOf(file) || file) ?? "");
  }

  /** `isExact` is false where only the note was found, and not the place in it. */
  addressFor(target: Target, from: Chapter): { address: string; isExact: boolean } | undefined {
    const chapter = this.chapterFor(target, from);
    if (!chapter) {
      const block = target.isWiki ? this.blocks.get(slug(target.fragment ?? target.file)) : undefined;
      return block === undefined ? undefined : { address: block, isExact: true };
    }
    if (this.at(chapter.copy.saved.path) !== chapter) return undefined;
    const address = target.fragment === undefined ? `#${chapter.id}` : chapter.addressOf(target);
    return { address: address ?? `#${chapter.id}`, isExact: address !== undefined };
  }
}
