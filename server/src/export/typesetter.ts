import type { Token } from "markdown-it";
import { escapeHtml } from "../cards/html";
import { MOST_TOKENS, TooMuchToPrint } from "../syntax/drawing/token-limit";
import { metaOf } from "../syntax/drawing/tokens";
import { quote, shorten } from "../text/words";
import { AddressBook, targetOf } from "./addresses";
import type { IndexEntry } from "./book-index";
import { Chapter } from "./chapter";
import type { Copy } from "./copy";
import type { BookEdition } from "./editions";
import { isEmbed, Trail } from "./embeds";
import { Excerpts } from "./excerpts";
import { Finder, type Sources } from "./finder";
import { markHandouts } from "./handouts";
import { dataAddress, Images } from "./images";
import type { Log } from "./log";
import { inRuns } from "./plain-runs";
import { type Addresses, sanitise } from "./sanitise";
import type { Target } from "./target";
import { withoutUnrunnable } from "./unseen";

export interface BookContext extends Sources {
  edition: BookEdition;
  log: Log;
  /** The edition's copy of a note that is embedded, and is no chapter. Undefined if it has nothing of it. */
  copyAt(path: string): Copy | undefined;
}

/** How many tokens of embedded notes are kept for the next embed. */
const MOST_KEPT_TOKENS = 100_000;
/** `#footnote1` or `#footnote-ref1:2` */
const FOOTNOTE = /^#footnote(?:-ref)?\d+(?::\d+)?$/;

/** Makes safe HTML of chapters, with their links, images and embeds in place. */
export class Typesetter {
  readonly images = new Images();
  /** Those of the chapters that have been set. */
  readonly handouts: IndexEntry[] = [];
  private readonly finder: Finder;
  private readonly book: AddressBook;
  private readonly offstage = new Map<string, Chapter | undefined>();
  private readonly excerpts = new Map<Chapter, Excerpts>();
  private readonly trail = new Trail();
  private readonly spent = { embeds: 0, tokens: 0 };

  constructor(
    chapters: readonly Chapter[],
    private readonly context: BookContext,
  ) {
    this.finder = new Finder(context);
    this.book = new AddressBook(chapters, context.homeOf);
  }

  htmlOf(chapter: Chapter, tokens: Token[]): string {
    for (const { id, name } of markHandouts(tokens, this.handouts.length))
      this.handouts.push({ list: "Handouts", name, place: chapter.outline.title, address: `#${chapter.id}-${id}` });
    return this.trail.start(chapter.copy.saved.path, () => this.set(chapter, tokens, `${chapter.id}-`));
  }

  chapterAt(path: string): Chapter | undefined {
    return this.book.at(path);
  }

  /** A `src` for an image that is named from a file's folder. Throws, with a reason for the writer, if it can't be had. */
  sourceOf(target: Target | undefined, from: string): string {
    const { path, type } = this.finder.image(target, from);
    return this.images.add(path, () => dataAddress(type, this.context.files.readBytes(path)));
  }

  private set(chapter: Chapter, tokens: Token[], idPrefix: string): string {
    const sayOn = (line: number) => (words: string) =>
      this.context.log.add(chapter.copy.saved.path, chapter.copy.lineInNote(line), words);
    const addresses: Addresses = {
      idPrefix,
      link: (href, line) =>
        FOOTNOTE.test(href) ? `#${idPrefix}${href.slice(1)}` : this.link(href, chapter, sayOn(line)),
      image: (src, alt, line) => this.image(src, alt, chapter, sayOn(line)),
    };
    const runnable = withoutUnrunnable(tokens, (token, line) =>
      sayOn(line)(`${metaOf(token).unrunnable} was left out, since only its own program can run it`),
    );
    return sanitise(inRuns(runnable), addresses);
  }

  private link(href: string, from: Chapter, say: (words: string) => void): string | undefined {
    const target = targetOf(href);
    if (!target) return /^(?:https?|mailto):/i.test(href) ? href : undefined;
    const found = this.book.addressFor(target, from);
    if (!found?.isExact)
      say(
        `the link to ${quote(shorten(target.typed, 120))} is dead: ${found ? "that note has no such heading" : "this module has no such note"}`,
      );
    return found?.address;
  }

  private image(src: string, alt: string, from: Chapter, say: (words: string) => void): ReturnType<Addresses["image"]> {
    if (/^data:image\//i.test(src)) return { src };
    const target = targetOf(src);
    if (target && isEmbed(target)) return { html: this.embed(target, from, say) };
    try {
      return { src: this.sourceOf(target, from.copy.saved.path) };
    } catch (error) {
      say(`the image ${shorten(target?.file ?? src, 120)} was left out: ${(error as Error).message}`);
      return { html: `<span class="missing-image">[Image left out${alt && `: ${escapeHtml(alt)}`}]</span>` };
    }
  }

  private embed(target: Target, from: Chapter, say: (words: string) => void): string {
    const chapter = this.chapterToEmbed(target, from);
    const tokens = chapter && this.excerptsOf(chapter).named(target);
    const outcome =
      chapter && tokens?.length
        ? this.trail.embed(chapter.copy.saved.path, target, () =>
            this.set(chapter, tokens, `embed-${++this.spent.embeds}-`),
          )
        : { reason: "there is no such note or place in this edition" };
    if ("html" in outcome) return outcome.html;
    say(`the embed of ${quote(shorten(target.typed, 120))} was left out: ${outcome.reason}`);
    return this.context.edition === "gm"
      ? `<span class="missing-image">[Left out: ${escapeHtml(target.typed)}]</span>`
      : "";
  }

  /** The file is found first, so that a name means the same note in every edition. */
  private chapterToEmbed(target: Target, from: Chapter): Chapter | undefined {
    const path = target.file === "" ? undefined : this.finder.note(target, from.copy.saved.path);
    if (path === undefined) return this.book.chapterFor(target, from);
    if (!this.book.at(path) && !this.offstage.has(path)) {
      const copy = this.context.copyAt(path);
      this.offstage.set(path, copy && new Chapter(copy, "", this.context));
    }
    return this.book.at(path) ?? this.offstage.get(path);
  }

  private excerptsOf(chapter: Chapter): Excerpts {
    const known = this.excerpts.get(chapter);
    if (known) return known;
    if (this.spent.tokens > MOST_KEPT_TOKENS) {
      // Those that are being set stay in memory whatever is let go.
      if (this.trail.depth > 1 && this.spent.tokens > MOST_TOKENS)
        throw new TooMuchToPrint("embeds too many long notes within each other");
      if (this.trail.depth === 1) {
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
