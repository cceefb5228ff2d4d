import { URI, Utils } from "vscode-uri";
import { fileNameOf, type Files, folderOf, join } from "../campaign/files";
import { fold, shorten } from "../notes/words";
import { addressOf, type Chapter } from "./chapter";
import { embedImage } from "./images";
import { markdown, WIKI } from "./markdown";
import type { Addresses } from "./sanitise";

export interface Sources {
  files: Files;
  /** The folder that a note's images must be inside. */
  homeOf(notePath: string): string;
  /** Whether the campaign at `home` leaves this file or folder out. */
  isIgnored(path: string, home: string, isFolder: boolean): boolean;
}

/** `https:`, `C:` or `//example.com` */
const HAS_SCHEME = /^(?:[a-z][a-z\d+.-]*:|[/\\]{2})/i;

/** Turns the addresses in notes into places on the page and embedded images. */
export class AddressBook {
  readonly messages: string[] = [];
  private readonly byPath = new Map<string, Chapter>();
  private readonly byName = new Map<string, Chapter>();
  private readonly attachments = new Map<string, Map<string, string[]>>();

  constructor(
    chapters: readonly Chapter[],
    private readonly sources: Sources,
  ) {
    for (const chapter of chapters) {
      const path = withoutExtension(chapter.analysis.path);
      this.byPath.set(path, chapter);
      if (!this.byName.has(fold(fileNameOf(path)))) this.byName.set(fold(fileNameOf(path)), chapter);
    }
  }

  for(chapter: Chapter): Addresses {
    return {
      idPrefix: `${chapter.id}-`,
      link: (href) => this.link(href.trim(), chapter),
      image: (src) => this.image(src.trim(), chapter.analysis.path),
    };
  }

  private link(href: string, from: Chapter): string | undefined {
    const isWiki = href.startsWith(WIKI);
    if (!isWiki && HAS_SCHEME.test(href)) return /^(?:https?|mailto):/i.test(href) ? href : undefined;
    const [file = "", ...fragments] = href
      .slice(isWiki ? WIKI.length : 0)
      .split("#")
      .map((part) => decodePercents(part));
    const byPath = this.placesFor(withoutExtension(file), from.analysis.path).map((path) => this.byPath.get(path));
    const chapter =
      file === ""
        ? from
        : (byPath.find(Boolean) ?? (isWiki ? this.byName.get(fold(fileNameOf(withoutExtension(file)))) : undefined));
    return chapter && addressOf(chapter, fragments.at(-1));
  }

  private image(src: string, notePath: string): string | undefined {
    if (/^data:image\//i.test(src)) return src;
    const isWiki = src.startsWith(WIKI);
    const file = decodePercents(isWiki ? src.slice(WIKI.length) : src.replace(/[?#].*/s, ""));
    const home = this.sources.homeOf(notePath);
    try {
      if (!isWiki && HAS_SCHEME.test(src))
        throw new Error("it is not a file in the campaign, and the page loads nothing from elsewhere");
      const places = this.placesFor(file, notePath);
      const path = this.fileFor(file, places, isWiki, home);
      if (path === undefined) throw new Error("there is no such file, or it is among those that the campaign ignores");
      return embedImage(this.sources.files, path, home);
    } catch (error) {
      this.messages.push(
        `${fileNameOf(notePath)}: the image ${shorten(file, 120)} was left out: ${(error as Error).message}.`,
      );
      return undefined;
    }
  }

  /** A path is taken at its word. A wiki embed's bare name is looked up, and never finds an ignored file. */
  private fileFor(file: string, places: string[], isWiki: boolean, home: string): string | undefined {
    const { files, isIgnored } = this.sources;
    const placed = places.filter((place) => files.typeOf(place));
    if (!isWiki) return placed[0] ?? places[0];
    const isPrintable = (path: string): boolean => !isIgnored(path, home, false);
    return (
      (file.includes("/") ? placed[0] : placed.find(isPrintable)) ??
      this.attachmentsIn(home).get(fileNameOf(file).toLowerCase())?.find(isPrintable)
    );
  }

  /** Beside the note, or from the top of its campaign. */
  private placesFor(file: string, notePath: string): string[] {
    const home = this.sources.homeOf(notePath);
    return (file.startsWith("/") ? [home] : [folderOf(notePath) ?? home, home]).map((folder) =>
      resolvedIn(folder, file.replaceAll("\\", "/")),
    );
  }

  /** A wiki embed names a file wherever it is in the campaign. */
  private attachmentsIn(home: string): Map<string, string[]> {
    let found = this.attachments.get(home);
    if (found) return found;
    this.attachments.set(home, (found = new Map<string, string[]>()));
    const folders = [home];
    for (const folder of folders) {
      for (const { name, type } of this.entriesIn(folder)) {
        const [path, key] = [join(folder, name), name.toLowerCase()];
        if (type === "folder" && !this.sources.isIgnored(path, home, true)) folders.push(path);
        if (type === "file")
          found
            .set(key, found.get(key) ?? [])
            .get(key)
            ?.push(path);
      }
    }
    return found;
  }

  private entriesIn(folder: string): ReturnType<Files["list"]> {
    try {
      return this.sources.files.list(folder);
    } catch {
      return []; // The walk for notes has named it already.
    }
  }
}

/** `my%20map.png` is `my map.png`. A stray percent sign stands for itself. */
function decodePercents(text: string): string {
  return markdown.utils.lib.mdurl.decode(text, "");
}

/** Settles `.` and `..`. As a URI, `//server/share` keeps both slashes, and `C:/notes` gains one that must go again. */
function resolvedIn(folder: string, file: string): string {
  const { authority, path } = Utils.joinPath(URI.file(folder), file);
  if (authority) return `//${authority}${path}`;
  return folder.startsWith("/") ? path : path.slice(1);
}

function withoutExtension(path: string): string {
  return path.replace(/\.(?:md|markdown)$/i, "");
}
