import type { Hidden } from "../syntax/comment-scanner";
import { type Comments, commentsOf, movedComments, type Uncommented } from "../syntax/comments";
import { Directives } from "../syntax/directives";
import { type FrontMatter, readFrontMatter } from "../syntax/front-matter";
import { LeafReader } from "../syntax/leaf-reader";
import { type Branch, depthOf, isCode, isPastLimit, type Leaf, newLeaf, sharedDepthOf } from "../syntax/nodes";
import { isInOutline, Outline } from "../syntax/outline";
import { parse, type Parsed } from "../syntax/parse";
import { reparse } from "../syntax/reparse";
import { depthOfHeading } from "../syntax/scopes";
import { Tree } from "../syntax/tree";
import { type Change, changeBetween } from "../text/change";
import { MovingList } from "../text/moving-list";
import { countStartingBy, type Excerpt, lastStartingBy, type Span } from "../text/span";
import type { Text } from "../text/text";
import type { Nouns } from "./nouns";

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

/** A check of a passage may look at this many leaves on each side of it. */
export const PASSAGE_REACH = 4;
/** The rest of a longer header is not searched for each number below it. */
const MOST_IN_HEADER = 200;

/** What is known of a note before it is parsed. */
interface Surface {
  comments: Comments;
  frontMatter: FrontMatter;
}

function surfaceOf(source: Text, nouns: Nouns): Surface {
  const comments = commentsOf(source, (words) => nouns.holdsAdventureText(words));
  return { comments, frontMatter: readFrontMatter(comments.visible.toString()) };
}

/** A note's markdown, parsed once and only when asked. Every offset is into the note as it was saved. */
export class Document extends LeafReader implements Uncommented {
  readonly hidden: readonly Hidden[];
  readonly frontMatter: FrontMatter;
  private parsed: MovingList<Leaf> | undefined;
  /** An edit keeps only the leaves up to date. */
  private root: Branch | undefined;

  private headings: Outline | undefined;
  private knownDirectives: Directives | undefined;
  private isAnyPastLimit: boolean | undefined;

  constructor(
    readonly source: Text,
    readonly nouns: Nouns,
    private readonly surface = surfaceOf(source, nouns),
  ) {
    super(surface.comments.visible);
    this.hidden = surface.comments.hidden;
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
    if (this.isAnyPastLimit === false)
      document.isAnyPastLimit = document
        .leavesIn({ start: change.start, end: change.end + change.by })
        .some(isPastLimit);
    return document.directives.areAsBefore(this.directives, change) ? { document, change } : { document };
  }

  get leaves(): MovingList<Leaf> {
    return (this.parsed ??= new MovingList(this.parseAll().leaves));
  }

  get hasLeafPastLimit(): boolean {
    return (this.isAnyPastLimit ??= this.leaves.unplaced.some(isPastLimit));
  }

  get directives(): Directives {
    return (this.knownDirectives ??= new Directives(this));
  }

  /** All of it, with its branches. After an edit that takes a whole parse, so typing never asks for it. */
  readTree(): Tree {
    if (!this.root) {
      const { leaves } = this.parseAll();
      this.parsed ??= new MovingList(leaves);
    }
    return new Tree(this.wholeSource, this.root);
  }

  private parseAll(): Parsed {
    const { end } = this.frontMatter;
    const parsed = parse(this.wholeSource.slice(end), end);
    this.root = parsed.root;
    return parsed;
  }

  /** Those that start within a span. */
  leavesIn({ start, end }: Span): Leaf[] {
    return this.leaves.slice(this.leaves.countStartingBy(start - 1), this.leaves.countStartingBy(end - 1));
  }

  /** Front matter is none of the `leaves`, but may be read as one. */
  get frontMatterLeaf(): Leaf | undefined {
    const { end } = this.frontMatter;
    return end > 0 ? newLeaf("front matter", 0, end) : undefined;
  }

  get isParsed(): boolean {
    return this.parsed !== undefined;
  }

  get outline(): Outline {
    const headings = (): Leaf[] => this.leaves.all.filter(isInOutline);
    return (this.headings ??= new Outline(
      headings().map((leaf) => ({ ...leaf, typed: this.headingText(leaf).text })),
      this.source.length,
    ));
  }

  leafAt(offset: number): Leaf | undefined {
    const leaf = this.leaves.lastStartingBy(offset);
    return leaf && offset <= leaf.end ? leaf : undefined;
  }

  /** How many asides must stay open for a heading or a box's title to hold. */
  depthOfTitle(leaf: Leaf): number {
    const { leaves } = this;
    return leaf.kind === "heading" && depthOf(leaf) > 0
      ? depthOfHeading(leaf, leaves.at(leaves.countStartingBy(leaf.start)))
      : depthOf(leaf);
  }

  /** Whether nothing but a box's marks and title stand before a leaf in its aside. */
  opensAside(leaf: Leaf): boolean {
    const depth = depthOf(leaf);
    if (depth === 0) return false;
    const next = this.leaves.countStartingBy(leaf.start - 1);
    const above = this.leaves.slice(Math.max(0, next - PASSAGE_REACH), next);
    const marks = above.slice(above.findLastIndex(({ kind }) => kind !== "markup" && kind !== "title") + 1);
    return [...marks, leaf].some((each) => sharedDepthOf(each) < depth);
  }

  /** Undefined in code, front matter and the gaps between blocks. */
  passageAt(offset: number): Passage | undefined {
    const leaf = this.leafAt(offset);
    return leaf && this.passageOf(leaf);
  }

  passageOf(leaf: Leaf): Passage | undefined {
    return this.isProse(leaf) ? new LazyPassage(leaf, () => this.wordsOf(leaf)) : undefined;
  }

  passageBefore({ start }: Passage): Passage | undefined {
    const next = this.leaves.countStartingBy(start - 1);
    const leaf = this.leaves.slice(Math.max(0, next - PASSAGE_REACH), next).findLast(({ kind }) => kind !== "markup");
    return leaf && this.passageOf(leaf);
  }

  /** None where a heading or a table comes next, which would start something new. */
  paragraphAfter({ start }: Passage): Passage | undefined {
    const next = this.leaves.countStartingBy(start);
    const leaf = this.leaves.slice(next, next + PASSAGE_REACH).find(({ kind }) => kind !== "markup");
    return leaf?.kind === "paragraph" ? this.passageOf(leaf) : undefined;
  }

  /** The passages in a stretch where a global pattern is found. With none, the note is not even parsed. */
  *passagesWith(prefilter: RegExp, { start, end }: Span): Generator<Passage> {
    const stretch = this.sourceOf({ start, end });
    for (let from = 0; ;) {
      prefilter.lastIndex = from;
      if (!prefilter.test(stretch)) return;
      const found = prefilter.lastIndex;
      const leaf = this.leafAt(start + found - 1);
      from = Math.max(found, (leaf?.end ?? 0) - start);
      const passage = leaf && this.passageOf(leaf);
      if (passage) yield passage;
    }
  }

  /** Whether a reader of the adventure takes it as text, and not as code. */
  isProse({ kind, words }: Leaf): boolean {
    return kind === "fence" ? this.nouns.holdsAdventureText(words) : kind !== "code" && kind !== "markup";
  }

  isInCode(offset: number): boolean {
    const leaf = this.leafAt(offset);
    return leaf !== undefined && isCode(leaf) && !this.isProse(leaf);
  }

  /** Whether it is text, and no fence of ours, which is complete in itself. */
  isFreeText(leaf: Leaf): boolean {
    return this.isProse(leaf) && !this.isBlockFence(leaf);
  }

  /** Whether it is a fence of ours. */
  isBlockFence({ words }: Leaf): boolean {
    return words !== "" && this.nouns.fenceWord.test(words);
  }

  /** The last cell of a table that starts by an offset, with the heading of its column. */
  cellAt(offset: number): (Span & { column: string }) | undefined {
    const leaf = this.leafAt(offset);
    const rows = leaf?.kind === "table" ? this.rowsOf(leaf) : [];
    const cells = lastStartingBy(rows, offset)?.cells ?? [];
    const index = countStartingBy(cells, offset) - 1;
    const column = rows[0]?.cells[index]?.text.slice(0, MOST_IN_HEADER) ?? "";
    return cells[index] && { start: cells[index].start, end: cells[index].end, column };
  }

  /** Lets go of all that can be worked out again, for a note that is only kept. */
  forgetParse(): void {
    this.parsed = this.headings = this.root = undefined;
    this.forgetSource();
  }
}
