import { calloutOn } from "../../syntax/boxes";
import { leadInOf, looseHeadingOn } from "../../syntax/lead-in";
import { type Branch, isCode, isMarkdowns, isQuote, type Leaf, type Line } from "../../syntax/nodes";
import { EMPHASIS, STRESS, UNMARKED } from "../../syntax/patterns";
import { quoteMarksBefore, withOwnLines } from "../../syntax/prefixes";
import { spacedSpoilersIn, spoilersIn } from "../../syntax/spoilers";
import { isRunOn, type Row } from "../../syntax/tables";
import { asideRound, type Cursor, nextSibling, type Section, Tree } from "../../syntax/tree";
import {
  countStartingBy,
  excerpt,
  holds,
  innermostAmong,
  inOrder,
  lineCounter,
  lineStartsIn,
  type Span,
} from "../../text/span";
import { type Aside, asideOn, markedAside } from "./asides";
import { bannerOn, closingsAmong } from "./banners";
import { audienceOfBox, type PlayersBox } from "./boxes";
import { audienceOf, ENDS_IN_COLON, isGmColumn, isGmLeadIn, isGmName, isGmTitle, isGmWork, isQuotation } from "./words";

// Text for the GM is found widely, even in code, since a doubt should keep it back.

/** Some text for the players, past which no mark in it reaches. */
type Home = Pick<PlayersBox, "audience" | "start" | "end" | "innerEnd">;

/** All that is marked for the GM, in order. The homes are in order too. `title` is a heading that is no mark. */
export function gmTextIn(tree: Tree, homes: readonly Home[], readAloud: readonly string[], title?: Section): Span[] {
  return new GmText(tree, homes, readAloud, true).read(title);
}

/** The heading of a whole note, if it is one such as "Secrets of the Deep", which would take a mere section. */
export function doubtfulTitleOf({ sections, text }: Tree, body: Span): Section | undefined {
  const [first] = sections;
  if (first?.level !== 1 || !isGmTitle(first.words) || isGmWork(first.words) || hasAside(first.words)) return undefined;
  return (text.slice(body.start, first.start) + text.slice(first.end)).trim() === "" ? first : undefined;
}

/** A heading with any mark for the GM is no longer printed whole, so what it heads goes too. */
function isGmHeading(words: string): boolean {
  return isGmTitle(words) || hasAside(words);
}

function hasAside(words: string): boolean {
  return asideOn(excerpt(words), false) !== undefined;
}

/** `GM note:` with no emphasis, or in brackets. A colon in later brackets is an aside's. */
const PLAIN_LABEL = new RegExp(
  String.raw`^[([${STRESS}]{1,3}(${UNMARKED}{1,40})${EMPHASIS}?:|^([^:.!?([${STRESS}]{1,20}):`,
);

class GmText {
  private readonly spans: Span[] = [];
  /** The text up to here is taken already. */
  private reached = 0;
  private readonly closings: Line[];

  constructor(
    private readonly tree: Tree,
    private readonly homes: readonly Home[],
    private readonly readAloud: readonly string[],
    private readonly looksInCode: boolean,
  ) {
    this.closings = closingsAmong(tree.leaves.flatMap(({ node }) => tree.linesOf(node)));
  }

  read(title?: Section): Span[] {
    const { tree, homes } = this;
    const [homeOfBox, homeOfSection, homeOfLeaf] = [
      innermostAmong(homes),
      innermostAmong(homes),
      innermostAmong(homes),
    ];
    // What follows a callout with no gap may only lack its quote marks.
    const quotes = new Map(tree.branches.flatMap((cursor) => (isQuote(cursor.node) ? [[cursor.node, cursor]] : [])));
    for (const box of tree.elements) {
      const [home, quote] = [homeOfBox(box.start), quotes.get(box)];
      if (box.end <= this.reached || !this.isGmBox(box, home)) continue;
      this.takeLines({ start: box.start, end: quote ? this.endOfRemark(quote) : box.end }, quote && home);
    }
    for (const section of tree.sections)
      if (section !== title && isGmHeading(section.words)) this.takeLines(section, homeOfSection(section.start));
    this.reached = 0;
    for (const cursor of tree.leaves) this.readLeaf(cursor, homeOfLeaf);
    return this.spans.sort(inOrder);
  }

  /** In a read-aloud box, any callout but a quotation is for its reader. */
  private isGmBox(box: Branch, home: Home | undefined): boolean {
    const audience = audienceOfBox(box, this.readAloud);
    if (audience || !isMarkdowns(box) || box.names.length === 0) return audience === "gm-only";
    return home?.audience === "read-aloud" && home.start < box.start && !isQuotation(box);
  }

  private take(start: number, end: number, home: Home | undefined): void {
    this.spans.push({ start, end: (this.reached = Math.max(start, Math.min(end, home?.innerEnd ?? Infinity))) });
  }

  private takeLines({ start, end }: Span, home: Home | undefined): void {
    const own = withOwnLines(this.tree.text, { start, end: Math.min(end, home?.innerEnd ?? this.tree.text.length) });
    this.take(own.start, own.end, undefined);
  }

  private readLeaf(cursor: Cursor<Leaf>, homeAt: (offset: number) => Home | undefined): void {
    const { tree } = this;
    const { node: leaf } = cursor;
    if (leaf.end <= this.reached) return;
    const lines = tree.linesOf(leaf);
    if (isCode(leaf)) return this.readCode(cursor, lines, homeAt((lines[0] as Line).start));
    const source = excerpt(tree.sourceOf(leaf), leaf.start);
    const spoilers = [...spoilersIn(source), ...(leaf.kind === "table" ? [] : spacedSpoilersIn(source))];
    if (leaf.kind === "table") this.readTable(cursor, homeAt((lines[0] as Line).start));
    else for (const line of lines) if (line.start >= this.reached) this.readLine(line, cursor, homeAt(line.end - 1));
    const home = homeAt(leaf.end - 1);
    for (const { start, end } of spoilers) this.spans.push({ start, end: Math.min(end, home?.innerEnd ?? leaf.end) });
  }

  /** A letter is often set in a fence, so its lines are read as a small note of their own. */
  private readCode(cursor: Cursor<Leaf>, all: readonly Line[], home: Home | undefined): void {
    const { node: leaf } = cursor;
    if (isGmName(leaf.words)) return this.takeLines(leaf, home);
    const lines = leaf.kind === "fence" ? this.tree.fenceBody(leaf) : all;
    if (!this.looksInCode)
      return lines.forEach((line) => line.start >= this.reached && this.readLine(line, cursor, home));
    const text = lines.map((line) => line.text).join("\n");
    const [starts, lineOf] = [lineStartsIn(text), lineCounter(text)];
    const inNote = (at: number): number => (lines[lineOf(at)]?.start ?? leaf.end) + at - (starts[lineOf(at)] as number);
    const homes = home ? [{ audience: home.audience, start: -1, end: Infinity, innerEnd: text.length }] : [];
    for (const { start, end } of new GmText(new Tree(text), homes, this.readAloud, false).read())
      this.spans.push({ start: inNote(start), end: inNote(end) });
  }

  /** A column's header takes its column, and a row's label its row. An aside takes the rest of its row. */
  private readTable(cursor: Cursor<Leaf>, home: Home | undefined): void {
    const rows = this.tree.rowsOf(cursor.node);
    const columns = new Set(
      rows.flatMap(({ cells, isHeader }, index) => {
        // Under an empty header, or one that is only a title, the next row names the columns.
        const standsForHeader = index === 1 && rows[0]?.cells.slice(1).every(({ text }) => text === "");
        return cells.flatMap(({ text }, at) =>
          (isHeader || (standsForHeader && at > 0)) && isGmColumn(text) ? at : [],
        );
      }),
    );
    const first = [...columns].reduce((least, at) => Math.min(least, at), Infinity);
    for (const row of rows) {
      const { cells, isHeader } = row;
      if (row.start < this.reached) continue;
      if (isRunOn(row)) this.readLine(row, cursor, home);
      else if (!isHeader && cells.length > 1 && !columns.has(0) && isGmLeadIn(cells[0]?.text ?? ""))
        this.takeLines(row, home);
      else {
        // A stray bar moves the cells after it, and the last column takes those that have none.
        const isOverfull = !cursor.node.isTagged && cells.length > (rows[0] as Row).cells.length;
        this.readRow(row, (at) => (isOverfull ? at >= first : columns.has(at)), home?.audience === "read-aloud");
      }
    }
  }

  private readRow({ cells, isHeader }: Row, isForGm: (column: number) => boolean, isSpoken: boolean): void {
    let isInAside = false;
    for (const [at, cell] of cells.entries()) {
      const aside: Aside | undefined =
        isInAside || isForGm(at) ? cell : (isHeader ? markedAside : asideOn)(cell, isSpoken);
      if (aside) this.spans.push({ start: aside.start, end: aside.end ?? cell.end });
      isInAside ||= aside !== undefined && aside.end === undefined;
    }
  }

  private readLine(line: Line, cursor: Cursor<Leaf>, home: Home | undefined): void {
    const end = cursor.node.kind === "title" ? undefined : this.reachOf(line, cursor, home);
    if (end !== undefined) return this.takeLines({ start: line.start, end }, home);
    const aside = asideOn(line, home?.audience === "read-aloud");
    if (aside) this.take(aside.start, aside.end ?? this.endOfRemark(cursor), home);
  }

  /** Where the text ends that a line opens for the GM. Undefined if it opens none. */
  private reachOf(line: Line, cursor: Cursor<Leaf>, home: Home | undefined): number | undefined {
    const banner = bannerOn(line);
    const closing = banner === undefined ? undefined : this.closings[countStartingBy(this.closings, line.start)];
    if (closing || /below|beyond|past|from here/i.test(banner ?? "")) return closing?.end ?? Infinity;
    const { kind } = cursor.node;
    // Of several lines over an underline, only the first is a section's title.
    const title = kind === "heading" ? (line.outer.start > cursor.node.start ? line : undefined) : looseHeadingOn(line);
    if (banner !== undefined || (title && isGmTitle(title.text))) return this.endOfTitled(line, cursor);
    return this.opensForGm(line, home) ? this.endOfRemark(cursor) : undefined;
  }

  private opensForGm(line: Line, home: Home | undefined): boolean {
    const callout = calloutOn(line);
    if (callout) {
      const audience = audienceOf({ names: callout.names, title: callout.title.text }, this.readAloud);
      return audience ? audience === "gm-only" : home?.audience === "read-aloud" && !isQuotation(callout);
    }
    const lead = leadInOf(line);
    const [, bracketed, plain] = PLAIN_LABEL.exec(line.text) ?? [];
    return isGmLeadIn(lead?.stop ? lead.words.text : (bracketed ?? plain ?? ""));
  }

  /** Such a title ranks below any heading, so it holds to the next one that stands in no aside of its own. */
  private endOfTitled({ start }: Span, cursor: Cursor<Leaf>): number {
    const { sections, text } = this.tree;
    // A line that only runs on from a quote is not the quote's.
    const lacking = (cursor.parent as Cursor<Branch>).node.quoteDepth - quoteMarksBefore(text, start);
    const { textStart, innerEnd } = asideRound(cursor, lacking);
    let next = countStartingBy(sections, start);
    while (
      sections[next] &&
      (sections[next] as Section).start < innerEnd &&
      (sections[next] as Section).floor > textStart
    )
      next++;
    return Math.min(innerEnd, sections[next]?.start ?? Infinity);
  }

  /** A remark takes its paragraph and all that follows with no gap. One that ends in a colon takes the next node too. No other leaves its item for the next. */
  private endOfRemark(cursor: Cursor): number {
    const { text } = this.tree;
    const { node } = cursor;
    let [last, end] = [cursor, node.end];
    let isIntroducing =
      node.kind === "paragraph" && ENDS_IN_COLON.test(text.slice(Math.max(node.start, end - 20), end).trimEnd());
    for (; ; isIntroducing = false) {
      const next = nextUnlessOuterItem(last);
      if (!next || next.node.kind === "heading") return end;
      const leavesItem = next.node.kind === "item" && last.node.kind !== "item" && !isInItem(next);
      if (!isIntroducing && (leavesItem || !this.tree.isJoined(last.node, next.node))) return end;
      [last, end] = [next, next.node.end];
    }
  }
}

/** Whether an item's list stands within another item. */
function isInItem({ parent }: Cursor): boolean {
  return parent?.parent?.node.kind === "item";
}

/** What follows a node in its box. Past the last item of a list within another, that is nothing. */
function nextUnlessOuterItem(cursor: Cursor): Cursor | undefined {
  const { parent } = cursor;
  const next = nextSibling(cursor);
  if (next || !parent || parent.node.kind === "box" || (parent.node.kind === "list" && isInItem(cursor))) return next;
  return nextUnlessOuterItem(parent);
}

/** What a page shows only once it is clicked, and so is no part of the text round it. `pieces` may stand in one. */
export function foldsIn({ branches, text }: Tree, pieces: readonly Span[]): Span[] {
  return branches
    .map(({ node }) => node)
    .filter((box) => box.mark === "details" && !box.attributes.has("open") && !holds(pieces, box))
    .map((box) => withOwnLines(text, box));
}
