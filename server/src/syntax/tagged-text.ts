import { LIMITS } from "../text/limits";
import { cut, excerpt, type Excerpt, type Span } from "../text/span";
import { PAGE_BREAK } from "./boxes";
import { type Branch, type BranchKind, isMarkdowns, type Leaf, type LeafKind, MARKS } from "./nodes";
import { branchOf, type Tag, tagAt, tagFrom, tagsIn } from "./tags";
import type { TreeBuilder } from "./tree-builder";

// Lowers text with tags or braces in it to the same leaves and branches that markdown has.

/** What a tag does to the text round it. Any other tag stands within a paragraph. */
type Role = BranchKind | "aside" | "grid" | "raw" | "heading" | "title" | "rule" | "break";

const ROLES = new Map(
  Object.entries({
    box: "div section article main header footer nav center",
    grid: "table tr td th",
    aside: "aside blockquote details figure",
    list: "ul ol",
    item: "li",
    raw: "style script",
    heading: "h1 h2 h3 h4 h5 h6",
    title: "summary caption",
    rule: "hr",
    break: "p pre dl dt dd figcaption address thead tbody tfoot colgroup html head body",
  }).flatMap(([role, names]) => names.split(" ").map((name) => [name, role as Role] as const)),
);

/** A name with a hyphen is a web component's. */
const BLOCK_TAG = String.raw`<\/?(?:${[...ROLES.keys()].join("|")}|[a-z]{1,20}-[a-z-]{1,30})(?=[\s/>]|$)`;
export const OPENS_WITH_BLOCK_TAG = new RegExp(`^${BLOCK_TAG}`, "i");
export const ENDS_WITH_BLOCK_TAG = new RegExp(String.raw`${BLOCK_TAG}[^<>]*>(?<!<\/dt>)$`, "i");
/** Is found in any text that `lowerTags` would cut up. */
export const BLOCK_TAG_OR_BRACES = new RegExp(String.raw`${BLOCK_TAG}|\{\{|\}\}`, "i");

/** The open tags that another ends, innermost first. */
const ENDED_BY = new Map([
  ["li", ["li"]],
  ["style", ["style"]],
  ["script", ["script"]],
  ["td", ["td", "th"]],
  ["th", ["td", "th"]],
  ["tr", ["td", "th", "tr"]],
]);

const OPENS_ROWS = /^(?:t[rdh]|thead|tbody|colgroup)$/;
/** A table that holds another, or a heading, only lays out a page. */
const TABLE_END_OR_LAYOUT = /<\/table\b|<table\b|<h[1-6]\b/gi;
/** Nothing but tags, or one of Homebrewery's breaks. */
const WORDLESS = new RegExp(String.raw`^(?:(?:<[^<>]*>\s*){1,100}|${PAGE_BREAK}|:+|\}\})$`);

export function isWordless(text: string): boolean {
  const first = text[0];
  return (first === "<" || first === "\\" || first === ":" || first === "}") && WORDLESS.test(text);
}

/** Some whole lines. */
export interface Chunk {
  /** With spaces for the marks of any quotes and lists round it. */
  text: Excerpt;
  /** A leaf for a part of that text. With `ownsLine`, it starts where its first line does. */
  leafOver(kind: LeafKind, part: Span, ownsLine: boolean): Leaf;
}

export function lowerTags(chunk: Chunk, builder: TreeBuilder): void {
  new Lowering(chunk, builder).run();
}

export function isRaw({ mark }: Pick<Branch, "mark">): boolean {
  return ROLES.get(mark) === "raw";
}

class Lowering {
  private readonly text: string;
  private readonly offset: number;
  /** Where the braces stand that open and close within the text. */
  private readonly paired: ReadonlySet<number>;
  /** Where the text starts that is in no leaf yet. */
  private from = 0;
  /** Where the last leaf ends. */
  private reached = -1;
  /** The opening tag of the heading or the title that is being read. */
  private titling: Tag | undefined;
  private hasTags = false;
  /** A table has opened, and its rows have not. */
  private awaitsRows = false;

  constructor(
    private readonly chunk: Chunk,
    private readonly builder: TreeBuilder,
  ) {
    ({ text: this.text, start: this.offset } = chunk.text);
    this.paired = pairedBraces(this.text);
  }

  run(): void {
    const { text, builder } = this;
    for (let at = 0, tag; (tag = tagFrom(text, at)); at = Math.max(tag.end, this.from)) {
      const role = this.roleOf(tag);
      if (!role) continue;
      this.hasTags = true;
      this.takeText(tag.start);
      if (!this.takesRows(tag)) this.takeTag(tag, role);
    }
    this.takeText(text.length);
    // Each branch starts with a leaf, so that an edit can tell from the leaves what is open.
    if (builder.awaitsLeaf && !isMarkdowns(builder.innermost))
      this.add("markup", Math.max(0, this.reached), text.length);
  }

  private roleOf({ name, isClosing, start }: Tag): Role | undefined {
    const { builder } = this;
    if (isRaw(builder.innermost)) return name === builder.innermost.mark ? "raw" : undefined;
    if (name === MARKS.braces)
      return this.paired.has(start) || (isClosing && !builder.isOpen(name)) ? undefined : "box";
    // A term and its definition are one paragraph.
    if (name === (isClosing ? "dt" : "dd")) return undefined;
    const role = ROLES.get(name) ?? (name.includes("-") ? "break" : undefined);
    return role === "raw" && !this.startsText(start) ? undefined : role;
  }

  private startsText(at: number): boolean {
    return at - this.from < 200 && this.text.slice(this.from, at).trim() === "";
  }

  private takeTag(tag: Tag, role: Role): void {
    const { builder, offset } = this;
    this.from = tag.end;
    if (role === "heading" || role === "title") this.titling = tag.isClosing ? undefined : tag;
    else if (role === "rule") this.add("rule", tag.start, tag.end);
    else if (role === "break") return;
    else if (tag.isClosing) builder.close(tag.name, { start: offset + tag.start, end: offset + tag.end });
    else if (builder.depth < LIMITS.nesting) this.enter(tag, role);
  }

  private enter(tag: Tag, role: Role): void {
    const { builder, offset } = this;
    for (const ended of ENDED_BY.get(tag.name) ?? [])
      if (builder.innermost.mark === ended) builder.pop(offset + tag.start);
    const branch = branchOf(tag, role === "list" || role === "item" ? role : "box", offset);
    // Homebrewery's `wide` only takes text across both columns.
    builder.enter(branch, role === "aside" || (role === "box" && branch.names.some((name) => name !== "wide")));
    this.awaitsRows ||= tag.name === "table";
  }

  private takesRows(tag: Tag): boolean {
    if (!this.awaitsRows || !OPENS_ROWS.test(tag.name)) return false;
    this.awaitsRows = false;
    TABLE_END_OR_LAYOUT.lastIndex = tag.start;
    const end = TABLE_END_OR_LAYOUT.exec(this.text);
    if (!end?.[0].includes("/")) return false;
    this.add("table", tag.start, (this.from = end.index));
    return true;
  }

  private takeText(to: number): void {
    const { text, start, end } = cut(excerpt(this.text), this.from, to);
    if (text === "") return;
    const { titling, builder } = this;
    const parent = builder.innermost;
    const isTitle = titling !== undefined && ROLES.get(titling.name) === "title";
    const kind = isRaw(parent) || isWordless(text) ? "markup" : isTitle ? "title" : titling ? "heading" : "paragraph";
    this.add(kind, start, end, kind === "heading" ? Number(titling?.name[1]) : 0);
    if (kind === "title" && parent.kind === "box" && parent.mark !== MARKS.note && !parent.title) {
      parent.title = excerpt(text, this.offset + start);
      parent.textStart = this.offset + (tagAt(this.text, to)?.end ?? to);
    }
  }

  private add(kind: LeafKind, from: number, to: number, level = 0): void {
    const part = cut(this.chunk.text, from, to);
    const ownsLine = this.reached < 0 || this.text.slice(this.reached, part.start - this.offset).includes("\n");
    const leaf = this.chunk.leafOver(kind, part, ownsLine);
    [leaf.level, leaf.isTagged] = [level, this.hasTags];
    if (leaf.start > this.offset) this.builder.isAtTop = false;
    this.builder.add(leaf);
    this.reached = part.end - this.offset;
  }
}

function pairedBraces(text: string): Set<number> {
  const paired = new Set<number>();
  const open: number[] = [];
  for (const { name, isClosing, start } of text.includes("}}") ? tagsIn(text) : []) {
    if (name !== MARKS.braces) continue;
    if (!isClosing) open.push(start);
    else if (open.length > 0) paired.add(open.pop() as number).add(start);
  }
  return paired;
}
