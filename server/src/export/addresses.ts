import { posix } from "node:path";
import { unescape } from "node:querystring";
import { fileNameOf, type Files, folderOf, join } from "../campaign/files";
import { isPrivateFolder } from "../campaign/walk";
import { fold, shorten } from "../notes/words";
import { addressOf, type Chapter } from "./chapter";
import { WIKI } from "./markdown";
import type { Addresses } from "./sanitise";

export interface Sources {
  files: Files;
  /** The folder that a note's images must be inside. */
  homeOf(notePath: string): string;
  /** A `data:` address. Throws, with a reason for the writer, if the image can't or mustn't be used. */
  embed(path: string, home: string): string;
}

const HAS_SCHEME = /^(?:[a-z][a-z\d+.-]*:|[/\\]{2})/i;

/** Turns the addresses in notes into places on the page and embedded images. */
export class AddressBook {
  readonly messages: string[] = [];
  private readonly byPath = new Map<string, Chapter>();
  private readonly byName = new Map<string, Chapter>();
  private readonly attachments = new Map<string, Map<string, string>>();

  constructor(
    chapters: readonly Chapter[],
    private readonly sources: Sources,
  ) {
    for (const chapter of chapters) {
      const path = withoutExtension(chapter.analysis.note.path);
      this.byPath.set(path, chapter);
      if (!this.byName.has(fold(fileNameOf(path)))) this.byName.set(fold(fileNameOf(path)), chapter);
    }
  }

  for(chapter: Chapter): Addresses {
    return {
      idPrefix: `${chapter.id}-`,
      link: (href) => this.link(href.trim(), chapter),
      image: (src) => this.image(src.trim(), chapter.analysis.note.path),
    };
  }

  private link(href: string, from: Chapter): string | undefined {
    const isWiki = href.startsWith(WIKI);
    if (!isWiki && HAS_SCHEME.test(href)) return /^(?:https?|mailto):/i.test(href) ? href : undefined;
    const [file = "", ...fragments] = href
      .slice(isWiki ? WIKI.length : 0)
      .split("#")
      .map((part) => unescape(part));
    const byPath = this.placesFor(withoutExtension(file), from.analysis.note.path).map((path) => this.byPath.get(path));
    const chapter =
      file === ""
        ? from
        : (byPath.find(Boolean) ?? (isWiki ? this.byName.get(fold(fileNameOf(withoutExtension(file)))) : undefined));
    return chapter && addressOf(chapter, fragments.at(-1));
  }

  private image(src: string, notePath: string): string | undefined {
    if (/^data:image\//i.test(src)) return src;
    const isWiki = src.startsWith(WIKI);
    const file = unescape(isWiki ? src.slice(WIKI.length) : src.replace(/[?#].*/s, ""));
    const home = this.sources.homeOf(notePath);
    try {
      if (!isWiki && HAS_SCHEME.test(src))
        throw new Error("it is not a file in the campaign, and the page loads nothing from elsewhere");
      const places = this.placesFor(file, notePath);
      const path =
        places.find((place) => this.sources.files.typeOf(place)) ??
        (isWiki ? this.attachmentsIn(home).get(fileNameOf(file).toLowerCase()) : undefined);
      return this.sources.embed(path ?? (places[0] as string), home);
    } catch (error) {
      this.messages.push(
        `${fileNameOf(notePath)}: the image ${shorten(file, 120)} was left out: ${(error as Error).message}.`,
      );
      return undefined;
    }
  }

  /** Beside the note, or from the top of its campaign. */
  private placesFor(file: string, notePath: string): string[] {
    const home = this.sources.homeOf(notePath);
    return (file.startsWith("/") ? [home] : [folderOf(notePath) ?? home, home]).map((folder) =>
      posix.join(folder, file.replaceAll("\\", "/")),
    );
  }

  /** A wiki embed names a file wherever it is in the campaign. */
  private attachmentsIn(home: string): Map<string, string> {
    let found = this.attachments.get(home);
    if (found) return found;
    this.attachments.set(home, (found = new Map<string, string>()));
    const folders = [home];
    for (const folder of folders) {
      for (const { name, type } of this.sources.files.list(folder)) {
        if (type === "folder" && !isPrivateFolder(name)) folders.push(join(folder, name));
        else if (type === "file" && !found.has(name.toLowerCase())) found.set(name.toLowerCase(), join(folder, name));
      }
    }
    return found;
  }
}

function withoutExtension(path: string): string {
  return path.replace(/\.(?:md|markdown)$/i, "");
}
