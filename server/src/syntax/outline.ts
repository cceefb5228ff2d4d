import Slugger, { slug } from "github-slugger";
import MarkdownIt from "markdown-it";
import type { Span } from "../text/span";
import { fold } from "../text/words";
import { type Leaf, MARKS } from "./nodes";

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

  /** `length` is the note's. */
  constructor(found: readonly { start: number; level: number; typed: string }[], length: number) {
    const slugger = new Slugger();
    const open: Heading[] = [];
    for (const { start, level, typed } of found) {
      const words = headingWords(typed);
      const heading = { start, end: length, sectionEnd: length, level, words, anchor: slugger.slug(words) };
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

  /** The heading that `[[a#Fire lance]]` leads to. For `[[a#Spells#Fire lance]]`, `within` has "Spells". */
  withWords(fragment: string, within: readonly string[] = []): Heading | undefined {
    if (within.length > 0) return headingAlong(this.headings, [...within, fragment]);
    return this.byWords.get(fold(fragment)) ?? this.withAnchor(fragment);
  }
}

/** The first heading with the last of some names that stands under headings with the others. */
export function headingAlong<Each extends Pick<Heading, "level" | "words">>(
  headings: readonly Each[],
  names: readonly string[],
): Each | undefined {
  const wanted = names.map(fold);
  const levels: number[] = [];
  return headings.find(({ level, words }) => {
    while ((levels.at(-1) ?? 0) >= level) levels.pop();
    return fold(words) === wanted[levels.length] && levels.push(level) === wanted.length;
  });
}

/** As a reader sees them. */ export function headingWords(typed: string): string {
  const tokens = markdown.parseInline(typed, {})[0]?.children ?? [];
  return tokens
    .map(({ type, content }) => (type === "html_inline" ? "" : content))
    .join("")
    .trim();
}

/** A link can lead only to markdown's own headings, and to none in a fence. */
export function isInOutline({ kind, isTagged, within }: Leaf): boolean {
  for (let nesting = within; nesting; nesting = nesting.outer) if (nesting.mark === MARKS.fence) return false;
  return kind === "heading" && !isTagged;
}
