import type { Hidden } from "../syntax/comment-scanner";
import { type Comments, commentsOf, movedComments, type Uncommented } from "../syntax/comments";
import { type FrontMatter, readFrontMatter } from "../syntax/front-matter";
import { blankAddresses, blankMarkup } from "../syntax/inline";
import { Outline } from "../syntax/outline";
import { FENCE_MARKS } from "../syntax/patterns";
import { reparse } from "../syntax/reparse";
import { type Change, changeBetween } from "../text/change";
import { LIMITS } from "../text/limits";
import { MovingList } from "../text/moving-list";
import { cut, excerpt, type Excerpt, lineAt, type Span } from "../text/span";
import { lineIn, type Text } from "../text/text";
import { cellsOf } from "./cells";
import type { Nouns } from "./nouns";
import { type Leaf, plainSpaces, readLeaves } from "./structure";

/** One line without its quote marks, list marker and indentation. */
export interface Line extends Excerpt {
  /** Counted from wherever the caller began. */
  number: number;
  /** The whole line, without its line end. */
  outer: Span;
  /** The end of the line before. */
  previousEnd: number;
}

/** The words of one paragraph, heading, table or other leaf, as a reader sees them. Markup and line ends are spaces. */
export interface Passage extends Excerpt {
  leaf: Leaf;
}

/** Some checks need only its leaf. */
class LazyPassage implements Passage {
  readonly start: number;
  readonly end: number;
  private words: string | undefined;

  constructor(
    readonly leaf: Leaf,
    private readonly read: () => string,
  ) {
    ({ start: this.start, end: this.end } = leaf);
  }

  get text(): string {
    return (this.words ??= this.read());
  }
}

const HEADING_MARKS = /^#{1,6}(?=\s|$)/;
/** The ` ##` or ` {#id}` that may close a heading. */
const HEADING_TAIL = /\s(?:#{1,20}|\{#[\w-]{1,80}\})$/;
/** A longer header is not looked up for each number below it. */
const MOST_IN_HEADER = 1_000;

/** What is known of a note before it is parsed. */
interface Surface {
  comments: Comments;
  frontMatter: FrontMatter;
}

function surfaceOf(source: Text, nouns: Nouns): Surface {
  const comments = commentsOf(source, nouns);
  return { comments, frontMatter: readFrontMatter(comments.visible.toString()) };
}

/** A note's markdown, parsed once and only when asked. Every offset is into the note as it was saved. */
export class Document implements Uncommented {
  readonly visible: Text;
  readonly hidden: readonly Hidden[];
  readonly frontMatter: FrontMatter;
  private parsed: MovingList<Leaf> | undefined;
  private spaced: string | undefined;
  private headings: Outline | undefined;

  constructor(
    readonly source: Text,
    readonly nouns: Nouns,
    private readonly surface = surfaceOf(source, nouns),
  ) {
    ({ visible: this.visible, hidden: this.hidden } = surface.comments);
    this.frontMatter = surface.frontMatter;
  }

  /** All of it as one string, which costs a copy after each edit. */
  get text(): string {
    return this.source.toString();
  }

  /** The note with another text. `change` holds all the top-level blocks that differ, unless they all may. */
  edited(source: Text): { document: Document; change?: Change } {
    const { frontMatter } = this;
    const typed = changeBetween(this.source, source);
    const comments =
      typed.start > frontMatter.settledAt && movedComments(this.surface.comments, this.source, source, typed);
    const document = new Document(source, this.nouns, comments ? { comments, frontMatter } : undefined);
    const edit = comments ? typed : changeBetween(this.visible, document.visible);
    const body = frontMatter.end;
    if (body !== document.frontMatter.end || (body > 0 && edit.start <= body)) return { document };
    const { leaves, change } = reparse(this.leaves, document.visible, body, edit);
    document.parsed = leaves;
    return { document, change };
  }

  get leaves(): MovingList<Leaf> {
    return (this.parsed ??= new MovingList(
      readLeaves(this.sourceOf({ start: this.frontMatter.end, end: Infinity }), this.frontMatter.end),
    ));
  }

  /** Those that start within a span. */
  leavesIn({ start, end }: Span): Leaf[] {
    return this.leaves.slice(this.leaves.countStartingBy(start - 1), this.leaves.countStartingBy(end - 1));
  }

  /** Front matter is none of the `leaves`, but may be read as one. */
  get frontMatterLeaf(): Leaf | undefined {
    const { end } = this.frontMatter;
    const leaf: Leaf = {
      type: "front matter",
      start: 0,
      end,
      quoteDepth: 0,
      level: 0,
      isTop: true,
      indents: undefined,
      words: "",
    };
    return end > 0 ? leaf : undefined;
  }

  get isParsed(): boolean {
    return this.parsed !== undefined;
  }

  get outline(): Outline {
    const headings = (): Leaf[] => this.leaves.all.filter(({ type }) => type === "heading");
    return (this.headings ??= new Outline(
      headings().map((leaf) => ({ ...leaf, typed: this.headingText(leaf).text })),
      this.source.length,
    ));
  }

  leafAt(offset: number): Leaf | undefined {
    const leaf = this.leaves.lastStartingBy(offset);
    return leaf && offset <= leaf.end ? leaf : undefined;
  }

  /** A leaf's first lines, numbered from `first`, with every kind of space made plain. */
  linesOf(leaf: Pick<Leaf, "start" | "end" | "indents">, first = 0, most = Infinity): Line[] {
    return this.cutIntoLines(leaf, this.sourceOf(leaf), first, most);
  }

  /** The same with spaces for its tags and addresses, which hold no number of the rules. */
  wordedLinesOf(leaf: Leaf): Line[] {
    return this.cutIntoLines(leaf, blankAddresses(this.sourceOf(leaf)), 0, Infinity);
  }

  private cutIntoLines(leaf: Pick<Leaf, "start" | "indents">, source: string, first: number, most: number): Line[] {
    const lines: Line[] = [];
    let previousEnd = Math.max(
      0,
      leaf.start - (this.visible.slice(Math.max(0, leaf.start - 2), leaf.start) === "\r\n" ? 2 : 1),
    );
    for (let from = 0; from <= source.length && lines.length < most;) {
      const feed = source.indexOf("\n", from);
      const next = feed < 0 ? source.length : feed;
      const to = source[next - 1] === "\r" ? next - 1 : next;
      const indent = from + (leaf.indents?.[lines.length] ?? 0);
      const { text, start, end } = cut(excerpt(source.slice(indent, to), leaf.start + indent));
      const outer = { start: leaf.start + from, end: leaf.start + to };
      lines.push({ text, start, end, number: first + lines.length, outer, previousEnd });
      [from, previousEnd] = [next + 1, outer.end];
    }
    return lines;
  }

  firstLineOf(leaf: Leaf): Line {
    const end = Math.min(leaf.end, lineIn(this.visible, leaf.start).end);
    return this.linesOf({ start: leaf.start, end, indents: leaf.indents }, 0, 1)[0] as Line;
  }

  headingText(heading: Leaf): Excerpt {
    const line = this.firstLineOf(heading);
    const text = cut(line, HEADING_MARKS.exec(line.text)?.[0].length, LIMITS.lineCharacters);
    return cut(text, 0, HEADING_TAIL.exec(text.text)?.index);
  }

  /** The words after a fence's opening marks. */
  fenceWords(fence: Leaf): Excerpt {
    const opening = this.firstLineOf(fence);
    return cut(opening, FENCE_MARKS.exec(opening.text)?.[0].length);
  }

  /** The lines inside a fence. */
  fenceBody(fence: Leaf): Line[] {
    const [opening, ...rest] = this.linesOf(fence);
    const marks = FENCE_MARKS.exec(opening?.text ?? "")?.[0] ?? "";
    const last = rest.at(-1)?.text ?? "";
    return last.startsWith(marks) && FENCE_MARKS.exec(last)?.[0] === last ? rest.slice(0, -1) : rest;
  }

  /** Undefined in code, front matter and the gaps between blocks. */
  passageAt(offset: number): Passage | undefined {
    const leaf = this.leafAt(offset);
    return leaf && this.passageOf(leaf);
  }

  passageOf(leaf: Leaf): Passage | undefined {
    if (!this.isProse(leaf)) return undefined;
    const read = (): string => {
      const lines = this.sourceOf(leaf)
        .split("\n")
        .map((line, index) => line.slice(leaf.indents?.[index]).padStart(line.length));
      return blankMarkup(lines.join(" ").replaceAll("\r", " "));
    };
    return new LazyPassage(leaf, read);
  }

  passageBefore({ start }: Passage): Passage | undefined {
    const leaf = this.leaves.lastStartingBy(start - 1);
    return leaf && this.passageOf(leaf);
  }

  /** The passages in a stretch where a global pattern is found. With none, the note is not even parsed. */
  *passagesWith(cue: RegExp, { start, end }: Span): Generator<Passage> {
    const stretch = this.visible.slice(start, end);
    for (let from = 0; ;) {
      cue.lastIndex = from;
      if (!cue.test(stretch)) return;
      const found = cue.lastIndex;
      const leaf = this.leafAt(start + found - 1);
      from = Math.max(found, (leaf?.end ?? 0) - start);
      const passage = leaf && this.passageOf(leaf);
      if (passage) yield passage;
    }
  }

  /** Whether a reader of the adventure takes it as text, and not as code. HTML is often indented. */
  isProse(leaf: Leaf): boolean {
    if (leaf.type === "fence") return this.nouns.holdsAdventureText(leaf.words);
    return leaf.type !== "code" || this.firstLineOf(leaf).text.startsWith("<");
  }

  /** Whether it is a fence of ours. */
  isBlockFence({ words }: Leaf): boolean {
    return words !== "" && this.nouns.fenceWord.test(words);
  }

  /** The heading of the table column that an offset is in. */
  columnAt(offset: number): string | undefined {
    const leaf = this.leafAt(offset);
    if (leaf?.type !== "table") return undefined;
    const near = (from: number, to: number, at: number): string => lineAt(this.visible.slice(from, to), at - from).text;
    const header = near(leaf.start, leaf.start + MOST_IN_HEADER, leaf.start);
    const row = near(Math.max(leaf.start, offset - MOST_IN_HEADER), offset, offset);
    if (Math.max(header.length, row.length) >= MOST_IN_HEADER) return undefined;
    const cellsIn = (text: string): Excerpt[] => cellsOf(excerpt(text.replace(/^[>\s]*/, "")));
    return cellsIn(header)[cellsIn(`${row}x`).length - 1]?.text;
  }

  /** Some of `visible`, with every kind of space made plain. */
  sourceOf({ start, end }: Span): string {
    const { visible } = this;
    if (typeof visible !== "string") return plainSpaces(visible.slice(start, end));
    return (this.spaced ??= plainSpaces(visible)).slice(start, end);
  }

  /** Lets go of all that can be worked out again, for a note that is only kept. */
  forgetParse(): void {
    this.parsed = this.headings = this.spaced = undefined;
  }
}
