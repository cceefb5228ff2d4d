import { countStartingBy, excerpt, type Excerpt, type Span, withoutOverlaps } from "../../text/span";
import { type Audience, audienceOf, type Box, classNames, isGmTitle } from "../audiences";
import { ADMONITION, ADMONITION_OPTION, CALLOUT_LINE } from "../callouts";
import type { Document } from "../document";
import { tagsIn, tagsInNote } from "../html/tags";
import { inOrder } from "../read-blocks";
import { plainSpaces } from "../structure";
import { opensItem, pastQuoteMarks, type QuotedLine, quotedLines } from "./lines";
import { type Wrapper, wrappersOfBraces, wrappersOfTags } from "./wrappers";

/** A box for the players. It starts at its own mark, past those of any quote or list round it. */
export interface PlayersBox extends Span {
  audience: Exclude<Audience, "gm-only">;
  /** Where what it holds starts, past its mark and its title. */
  textStart: number;
  /** Where what it holds ends. */
  innerEnd: number;
  /** How many quote marks, its own among them, each of its lines has. */
  depth: number;
  title?: Excerpt;
  /** Where a line runs on under a callout with no quote mark, and so is not taken. */
  lazyAt?: number;
}

/** A fence that is found by its lines alone, and so inside another fence too. */
export interface LineFence extends Span {
  words: string;
  box: Box | undefined;
  line: QuotedLine;
  /** Past its opening line and any options. */
  textStart: number;
  /** Where its last line starts. Undefined if it is never closed. */
  closing: number | undefined;
  /** It is an `ad-…` fence, and so is every fence round it. What it holds is then no code. */
  holdsText: boolean;
}

const FENCE_OPENING = /^(`{3,}|~{3,})[ \t]*([^`]*)$/;
const BOX_TAGS = ["{{", "div", "section", "aside", "blockquote", "p"];
/** The start of a tag, up to the end of its classes, whether or not it has its `>`. */
const TAG_WITH_CLASS = /(?<![`\\])<[a-z]\w{0,12}\s[^<>\n]{0,200}?\bclass\s*=\s*["'“‘]?([\w -]{1,200})/gi;
const MOST_OPTIONS = 6;

/**
 * The marks of a note that has no comments. Text for the players is found narrowly, and never in code. Text for the GM
 * is found widely, so that a doubt keeps it back.
 */
export class Marks {
  readonly text: string;
  readonly lines: QuotedLine[];
  /** Those that a page would have. */
  readonly wrappers: Wrapper[];
  /** Those too that stand in fences and indented text. */
  readonly looseWrappers: Wrapper[];
  readonly fences: LineFence[];
  /** All of those, in order. */
  readonly enclosures: (Wrapper | LineFence)[];
  private readonly tagStarts: Set<number>;
  /** For each line, the innermost fence that opens above it. */
  private readonly homes: (LineFence | undefined)[] = [];

  constructor(
    readonly document: Document,
    readonly readAloud: readonly string[],
  ) {
    const text = (this.text = plainSpaces(document.visible.toString()));
    const body = document.frontMatter.end;
    const isCode = (offset: number): boolean => offset < body || this.isCode(offset);
    const tags = tagsIn(text, body);
    this.tagStarts = new Set(tags.map(({ start }) => start));
    this.lines = quotedLines(text, body);
    this.fences = this.readFences();
    this.wrappers = [...wrappersOfTags(tagsInNote(text), text), ...wrappersOfBraces(text, isCode)].sort(inOrder);
    this.looseWrappers = [...wrappersOfTags(tags, text), ...wrappersOfBraces(text, (offset) => offset < body)];
    this.enclosures = [...this.wrappers, ...this.looseWrappers, ...this.fences].sort(inOrder);
  }

  audienceOf(box: Box | undefined): Audience | undefined {
    return box && audienceOf(box, this.readAloud);
  }

  audienceOfWrapper({ names, kind, title }: Wrapper): Audience | undefined {
    if (title !== "" && isGmTitle(title)) return "gm-only";
    const audience = names.length > 0 ? this.audienceOf({ names, title: undefined }) : undefined;
    return audience === "gm-only" || BOX_TAGS.includes(kind) ? audience : undefined;
  }

  /** Wherever it stands on its line. */
  calloutOn({ body }: QuotedLine): Box | undefined {
    const [, type, options = "", title = ""] =
      CALLOUT_LINE.exec(body.text.replace(/^\[!\s*([\w -]{1,40}?)\s*(?=[\]|])/, joined)) ?? [];
    return type ? { names: [type, ...options.split(/[\s|,]+/)], title } : undefined;
  }

  /** In order, and none within another. */
  playersBoxes(): PlayersBox[] {
    const boxes = [...this.playersCallouts(), ...this.playersWrappers(), ...this.playersFences()];
    return withoutOverlaps(boxes.sort((a, b) => a.start - b.start));
  }

  /** The first mark whose end can't be told. */
  unclosed(): Excerpt | undefined {
    const marked = this.wrappers.filter((wrapper) => this.audienceOfWrapper(wrapper));
    const lastOfKind = new Map(marked.map((wrapper) => [wrapper.kind, wrapper]));
    // The closing mark that a box seems to have may be meant for one round it.
    const mayHaveLent = ({ kind, start, end }: Wrapper): boolean => {
      const at = lastOfKind.get(kind)?.start ?? -1;
      return start < at && at < end;
    };
    const starts = [
      ...this.wrappers.filter(
        (each) => each.closing === undefined && (this.audienceOfWrapper(each) || mayHaveLent(each)),
      ),
      ...this.fences.filter(({ closing, box }) => closing === undefined && this.audienceOf(box)),
      ...this.brokenTags(),
    ].map(({ start }) => start);
    const first = starts.reduce((least, start) => Math.min(least, start), Infinity);
    return starts.length > 0
      ? excerpt(/^[^\n>]*>?/.exec(this.text.slice(first, first + 60))?.[0].trim() ?? "", first)
      : undefined;
  }

  private brokenTags(): Span[] {
    return Array.from(this.text.matchAll(TAG_WITH_CLASS))
      .filter(({ index }) => index >= this.document.frontMatter.end && !this.tagStarts.has(index))
      .filter(([, names = ""]) => this.audienceOf({ names: classNames(names), title: undefined }))
      .map(({ index }) => ({ start: index, end: index }));
  }

  private readFences(): LineFence[] {
    const all: LineFence[] = [];
    const open: { fence: LineFence; marks: string }[] = [];
    this.lines.forEach((line, index) => {
      const home = (this.homes[index] = open.at(-1)?.fence);
      const [, marks, words = ""] = FENCE_OPENING.exec(line.body.text) ?? [];
      if (!marks) return;
      if (words === "" && marks.startsWith(open.at(-1)?.marks ?? "none")) {
        Object.assign(open.pop()?.fence ?? {}, { closing: line.start, end: line.end });
        return;
      }
      const { box, textStart } = this.admonitionAt(index, words);
      const holdsText = box !== undefined && home?.holdsText !== false;
      const fence = {
        start: line.body.start,
        end: this.text.length,
        words,
        box,
        line,
        textStart,
        closing: undefined,
        holdsText,
      };
      all.push(fence);
      open.push({ fence, marks });
    });
    return all;
  }

  /** What an `ad-…` fence holds is none. */
  isCode(offset: number): boolean {
    return /fence|code/.test(this.document.leafAt(offset)?.type ?? "") && !this.admonitionRound(offset);
  }

  /** The innermost `ad-…` fence that holds an offset as text. */
  admonitionRound(offset: number): LineFence | undefined {
    const home = this.homes[countStartingBy(this.lines, offset) - 1];
    return home?.holdsText && ADMONITION.test(this.document.leafAt(offset)?.words ?? "") ? home : undefined;
  }

  /** Whether a line's last quote mark is markdown's, and is no code or HTML. */
  isQuoted({ body, depth }: QuotedLine): boolean {
    const home = this.admonitionRound(body.start);
    const leaf = this.document.leafAt(body.start);
    return home ? depth > home.line.depth : Boolean(leaf?.quoteDepth) && !/fence|code|html/.test(leaf?.type ?? "");
  }

  private admonitionAt(index: number, words: string): Pick<LineFence, "box" | "textStart"> {
    const [, type, given = ""] = ADMONITION.exec(words) ?? [];
    let [title, textStart] = ["", (this.lines[index] as QuotedLine).end];
    for (const { body, end } of type ? this.lines.slice(index + 1, index + 1 + MOST_OPTIONS) : []) {
      const option = ADMONITION_OPTION.exec(body.text);
      if (!option) break;
      title ||= option[1] ?? "";
      textStart = end;
    }
    return { box: type ? { names: [type], title: title || given } : undefined, textStart };
  }

  private playersAudience(audience: Audience | undefined): PlayersBox["audience"] | undefined {
    return audience === "gm-only" ? undefined : audience;
  }

  private *playersCallouts(): Generator<PlayersBox> {
    const { lines } = this;
    for (let index = 0; index < lines.length; index++) {
      const line = lines[index] as QuotedLine;
      const { depth, body } = line;
      const audience = depth > 0 && this.playersAudience(this.audienceOf(this.calloutOn(line)));
      if (!audience || !this.isQuoted(line)) continue;
      index = this.lastLineOfQuote(index);
      const [{ end }, next] = [lines[index] as QuotedLine, lines[index + 1]];
      const start = line.start + pastQuoteMarks(line, depth) - 1;
      yield {
        audience,
        start,
        end,
        textStart: line.end,
        innerEnd: end,
        depth,
        title: this.titleOf(this.calloutOn(line), body.end),
        lazyAt: next && this.runsOn(next, depth) ? end : undefined,
      };
    }
  }

  /** The index of the line that ends the innermost quote or callout of another. */
  lastLineOfQuote(index: number): number {
    const { depth } = this.lines[index] as QuotedLine;
    let last = index;
    while (this.goesOn(this.lines[last + 1], depth)) last++;
    return last;
  }

  /** It is the last such text before `end`. */
  titleOf(box: Box | undefined, end: number): Excerpt | undefined {
    return box?.title ? excerpt(box.title, this.text.lastIndexOf(box.title, end - box.title.length)) : undefined;
  }

  private runsOn({ start, body, depth }: QuotedLine, calloutDepth: number): boolean {
    const isInSameLeaf = (this.document.leafAt(body.start)?.start ?? start) < start;
    return body.text !== "" && depth < calloutDepth && isInSameLeaf && !FENCE_OPENING.test(body.text);
  }

  /** Whether a line is more of a callout at some depth. Another callout's marker ends it, even with no gap. */
  private goesOn(line: QuotedLine | undefined, depth: number): boolean {
    if (!line || line.depth < depth || opensItem(line, depth)) return false;
    const leaf = this.document.leafAt(line.body.start);
    return !(line.depth === depth && this.calloutOn(line)) && !(leaf?.isTop && leaf.start === line.start);
  }

  private playersWrappers(): PlayersBox[] {
    return this.wrappers.flatMap((wrapper) => {
      const { start, end, textStart, closing } = wrapper;
      const audience = this.playersAudience(this.audienceOfWrapper(wrapper));
      const depth = this.document.leafAt(start)?.quoteDepth ?? 0;
      return audience && closing !== undefined ? { audience, start, end, textStart, innerEnd: closing, depth } : [];
    });
  }

  private playersFences(): PlayersBox[] {
    return this.fences.flatMap(({ start, end, textStart, closing, box, line }) => {
      const audience = this.playersAudience(this.audienceOf(box));
      const leaf = this.document.leafAt(start);
      if (!audience || closing === undefined || leaf?.type !== "fence") return [];
      if (leaf.start < line.start && !this.admonitionRound(start)) return [];
      return {
        audience,
        start,
        end: Math.min(end, leaf.end),
        textStart,
        innerEnd: Math.min(closing, leaf.end),
        depth: line.depth,
        title: this.titleOf(box, textStart),
      };
    });
  }
}

/** `[!GM only` as `[!GM-only`. */
function joined(_marker: string, type: string): string {
  return `[!${type.replaceAll(" ", "-")}`;
}
