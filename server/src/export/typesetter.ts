import type { Token } from "markdown-it";
import { lookup } from "mrmime";
import type { NoteAnalysis } from "../analysis/findings";
import { escapeHtml } from "../cards/html";
import { MOST_TOKENS, TooMuchToPrint } from "../notes/dialects/token-limit";
import { isNoteFile } from "../notes/paths";
import { quote, shorten } from "../notes/words";
import { AddressBook, type Target, targetOf } from "./addresses";
import { type Chapter, chapterOf, tokensOf } from "./chapter";
import type { Copy } from "./copy";
import type { Edition } from "./editions";
import { Excerpts } from "./excerpts";
import { Finder, type Sources } from "./finder";
import { Images } from "./images";
import type { Log } from "./log";
import { markdown } from "./markdown";
import { type Addresses, sanitise } from "./sanitise";

export interface Setting extends Sources {
  edition: Edition;
  log: Log;
  /** The edition's copy of a note that is embedded, and is no chapter. Undefined if it has nothing of it. */
  copyAt(path: string): Copy | undefined;
}

/** So that notes which embed each other many times over can't fill the memory. */
const MOST = { embedsInOne: 200, depth: 20, embeddedCharacters: 50_000_000, keptTokens: 100_000 };
/** `#footnote1` or `#footnote-ref1:2` */
const FOOTNOTE = /^#footnote(?:-ref)?\d+(?::\d+)?$/;

/** Makes safe HTML of chapters, with their links, images and embeds in place. */
export class Typesetter {
  readonly images: Images;
  private readonly finder: Finder;
  private readonly book: AddressBook;
  private readonly offstage = new Map<string, Chapter | undefined>();
  private readonly excerpts = new Map<Chapter, Excerpts>();
  /** What is being set, outermost first. */
  private readonly trail: string[] = [];
  private readonly spent = { embeds: 0, embedsInOne: 0, characters: 0, tokens: 0 };

  constructor(
    chapters: readonly Chapter[],
    private readonly setting: Setting,
  ) {
    this.images = new Images(setting.files);
    this.finder = new Finder(setting);
    this.book = new AddressBook(chapters, setting.homeOf);
  }

  htmlOf(chapter: Chapter, analysis: NoteAnalysis | undefined): string {
    return this.set(chapter, tokensOf(chapter, analysis), `${chapter.copy.saved.path}#`, `${chapter.id}-`);
  }

  private set(chapter: Chapter, tokens: Token[], key: string, idPrefix: string): string {
    const sayOn = (line: number) => (words: string) =>
      this.setting.log.add(chapter.copy.saved.path, chapter.copy.lineInNote(line), words);
    const addresses: Addresses = {
      idPrefix,
      link: (href, line) =>
        FOOTNOTE.test(href) ? `#${idPrefix}${href.slice(1)}` : this.link(href, chapter, sayOn(line)),
      image: (src, alt, line) => this.image(src, alt, chapter, sayOn(line)),
    };
    this.trail.push(key);
    const html = sanitise(markdown.renderer.render(tokens, markdown.options, {}), addresses);
    this.trail.pop();
    return html;
  }

  private link(href: string, from: Chapter, say: (words: string) => void): string | undefined {
    const target = targetOf(href);
    if (!target) return /^(?:https?|mailto):/i.test(href) ? href : undefined;
    const found = this.book.addressFor(target, from);
    // Most links in the players' text lead to the GM's, and are meant to be plain words there.
    if (!found?.isExact && this.setting.edition !== "players")
      say(
        `the link to ${quote(shorten(target.typed, 120))} is dead: ${found ? "that note has no such heading" : "this module has no such note"}`,
      );
    return found?.address;
  }

  private image(src: string, alt: string, from: Chapter, say: (words: string) => void): ReturnType<Addresses["image"]> {
    if (/^data:image\//i.test(src)) return { src };
    const target = targetOf(src);
    const isNote = target && (isNoteFile(target.file) || (target.isWiki && !lookup(target.file.toLowerCase())));
    if (isNote) return { html: this.embed(target, from, say) };
    const found = target ? this.imageFile(target, from.copy.saved.path) : NOT_A_FILE;
    if (typeof found !== "string") return found;
    say(`the image ${shorten(target?.file ?? src, 120)} was left out: ${found}`);
    return { html: `<span class="missing-image">[Image left out${alt && `: ${escapeHtml(alt)}`}]</span>` };
  }

  /** Or else the reason why not. */
  private imageFile({ file, isWiki }: Target, notePath: string): { src: string } | string {
    const path = this.finder.find(file, notePath, !isWiki || file.includes("/"));
    if (path === undefined) return "there is no such file, or it is among those that the campaign ignores";
    try {
      return { src: this.images.add(path, this.setting.homeOf(notePath)) };
    } catch (error) {
      return (error as Error).message;
    }
  }

  private embed(target: Target, from: Chapter, say: (words: string) => void): string {
    const { spent, trail, setting } = this;
    const leaveOut = (reason: string): string => {
      say(`the embed of ${quote(shorten(target.typed, 120))} was left out: ${reason}`);
      return setting.edition === "players"
        ? ""
        : `<span class="missing-image">[Left out: ${escapeHtml(target.typed)}]</span>`;
    };
    const chapter = this.chapterToEmbed(target, from);
    const tokens = chapter && this.excerptsOf(chapter).named(target);
    if (!chapter || !tokens?.length)
      return leaveOut(
        setting.edition === "players"
          ? "it has no text for the players"
          : "there is no such note or place in this edition",
      );
    const key = `${chapter.copy.saved.path}#${[...target.within, target.fragment].join("#").toLowerCase()}`;
    if (trail.includes(key)) return leaveOut("it leads round in a circle");
    spent.embedsInOne = trail.length > 1 ? spent.embedsInOne + 1 : 0;
    if (this.isSpent()) return leaveOut("there are too many embeds within embeds, or too much embedded text");
    const html = this.set(chapter, tokens, key, `embed-${++spent.embeds}-`);
    spent.characters += html.length;
    return `<div class="embed">${html}</div>`;
  }

  private isSpent(): boolean {
    const { embedsInOne, characters } = this.spent;
    return embedsInOne > MOST.embedsInOne || this.trail.length > MOST.depth || characters > MOST.embeddedCharacters;
  }

  /** The file is found first, so that a name means the same note in every edition. */
  private chapterToEmbed(target: Target, from: Chapter): Chapter | undefined {
    const file = isNoteFile(target.file) ? target.file : `${target.file}.md`;
    const path = target.file === "" ? undefined : this.finder.find(file, from.copy.saved.path, false);
    if (path === undefined) return this.book.chapterFor(target, from);
    if (!this.book.at(path) && !this.offstage.has(path)) {
      const copy = this.setting.copyAt(path);
      this.offstage.set(path, copy && chapterOf(copy, "", this.setting.edition));
    }
    return this.book.at(path) ?? this.offstage.get(path);
  }

  private excerptsOf(chapter: Chapter): Excerpts {
    const known = this.excerpts.get(chapter);
    if (known) return known;
    if (this.spent.tokens > MOST.keptTokens) {
      // Those that are being set stay in memory whatever is let go.
      if (this.trail.length > 1 && this.spent.tokens > MOST_TOKENS)
        throw new TooMuchToPrint("embeds too many long notes within each other");
      if (this.trail.length === 1) {
        this.excerpts.clear();
        this.spent.tokens = 0;
      }
    }
    const excerpts = new Excerpts(chapter);
    this.excerpts.set(chapter, excerpts);
    this.spent.tokens += excerpts.size;
    return excerpts;
  }
}

const NOT_A_FILE = "it is not a file in the campaign, and the page loads nothing from elsewhere";
