import Slugger, { slug } from "github-slugger";
import MarkdownIt from "markdown-it";
import { lastStartingBy, type Span } from "../notes/span";
import { headingText, readStructure } from "../notes/structure";
import { fold } from "../notes/words";
import type { Note } from "./note";
import type { NoteBlock } from "./recognise";

/** Its span runs to the next heading of any level. */
export interface Heading extends Span {
  level: number;
  /** As a reader sees it, without emphasis or links. */
  words: string;
  /** What follows the `#` in a markdown link to it. */
  anchor: string;
  /** Where it ends along with its lesser headings. */
  sectionEnd: number;
}

const markdown = new MarkdownIt({ html: true });

/** A note's headings, as links name them. */
export class Outline {
  readonly headings: Heading[] = [];
  private readonly byAnchor = new Map<string, Heading>();
  private readonly byWords = new Map<string, Heading>();

  constructor(text: string) {
    const structure = readStructure(text);
    const slugger = new Slugger();
    const open: Heading[] = [];
    for (const leaf of structure.leaves.filter(({ type }) => type === "heading")) {
      const { start, level } = leaf;
      const words = wordsOf(headingText(structure, leaf).text);
      const heading = { start, end: text.length, sectionEnd: text.length, level, words, anchor: slugger.slug(words) };
      const previous = this.headings.at(-1);
      if (previous) previous.end = start;
      while ((open.at(-1)?.level ?? 0) >= level) (open.pop() as Heading).sectionEnd = start;
      open.push(heading);
      this.headings.push(heading);
      this.byAnchor.set(heading.anchor, heading);
      if (!this.byWords.has(fold(words))) this.byWords.set(fold(words), heading);
    }
  }

  /** The heading that `[x](a.md#fire-lance)` leads to. */
  withAnchor(fragment: string): Heading | undefined {
    return fragment ? this.byAnchor.get(slug(fragment)) : undefined;
  }

  /** The heading that `[[a#Fire lance]]` leads to. */
  withWords(fragment: string): Heading | undefined {
    return this.byWords.get(fold(fragment)) ?? this.withAnchor(fragment);
  }
}

function wordsOf(typed: string): string {
  const tokens = markdown.parseInline(typed, {})[0]?.children ?? [];
  return tokens
    .map(({ type, content }) => (type === "html_inline" ? "" : content))
    .join("")
    .trim();
}

const outlines = new WeakMap<Note, Outline>();

export function outlineOf(note: Note): Outline {
  const outline = outlines.get(note) ?? new Outline(note.visible);
  outlines.set(note, outline);
  return outline;
}

/** Whether a link to a heading may mean this block: the heading is there, and stands over this block or over none. */
export function headingAllows(note: Note, words: string, block: NoteBlock): boolean {
  const heading = outlineOf(note).withWords(words);
  if (!heading) return false;
  const holdsBlock = (end: number): boolean => (lastStartingBy(note.blocks, end - 1)?.start ?? -1) >= heading.start;
  const end = [heading.end, heading.sectionEnd].find(holdsBlock);
  return end === undefined || (heading.start <= block.start && block.start < end);
}
