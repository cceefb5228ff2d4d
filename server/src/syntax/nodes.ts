import type { Excerpt, Span } from "../text/span";

/**
 * The tree of a note. Markdown, callouts, `ad-…` fences, HTML and Homebrewery's braces all become these few kinds, so
 * no reader needs to know which of them a writer used.
 */
export type Node = Leaf | Branch;

/** A `title` is a box's own: a callout's, a `<summary>` or a `<caption>`. `markup` has no words to read. */
export type LeafKind =
  "front matter" | "heading" | "title" | "paragraph" | "table" | "fence" | "code" | "rule" | "markup" | "too deep";

/** A node that holds no other. It has no offsets but its own two, so an edit above it moves it cheaply. */
export interface Leaf extends Span {
  kind: LeafKind;
  /** The innermost branch round it. */
  within: Nesting | undefined;
  /** The innermost of those that it shares with the leaf before. */
  shared: Nesting | undefined;
  /** It starts a paragraph, a list or another block that stands straight in its box, or in the note. */
  opensBlock: boolean;
  /** The rest of the note parses the same from here, given `shared`, whatever stands above. */
  isTop: boolean;
  /** Tags or braces set it apart, so it may share a line with other leaves. */
  isTagged: boolean;
  /** A heading's, from 1 to 6; otherwise 0. */
  level: number;
  /** For each line, how far in its text starts. It stops at the last line that has marks before it. */
  indents: readonly number[] | undefined;
  /** What follows a fence's opening marks; otherwise empty. */
  words: string;
  /** It has more lines than the limit. */
  isOverlong: boolean;
}

/** One line of a leaf, without its quote marks, list marker and indentation, or any tags that set it apart. */
export interface Line extends Excerpt {
  /** Counted from wherever the caller began. */
  number: number;
  /** The whole line, without its line end. In tagged text it may be only a part of one. */
  outer: Span;
  /** The end of the line before, or its own start where tags stand between. */
  previousEnd: number;
  /** How far in it stands. In tagged text that goes by the lists round it. */
  indent: number;
}

export type BranchKind = "box" | "list" | "item";

/** What a leaf knows of a branch round it. */
export interface Nesting {
  kind: BranchKind;
  /** One of `MARKS`, or else a tag's name. */
  mark: string;
  /** How many asides it is or stands in. An aside is a box that keeps its titles to itself: any but a bare wrapper. */
  depth: number;
  outer: Nesting | undefined;
}

export const MARKS = { note: "", quote: ">", list: "-", fence: "```", braces: "{{" } as const;

/** A box, a list or an item, or else a tag or some braces within a paragraph. It starts at its own mark. */
export interface Branch extends Span {
  kind: BranchKind;
  mark: string;
  /** A callout's type and then its options, or else the classes. */
  names: readonly string[];
  /** By name, in lower case. */
  attributes: ReadonlyMap<string, string>;
  title: Excerpt | undefined;
  /** Past its opening mark and its title. */
  textStart: number;
  /** Where its closing mark starts, or else its end. */
  innerEnd: number;
  /** It has a closing mark, or needs none. */
  isClosed: boolean;
  isAside: boolean;
  /** How many quote marks, its own among them, each of its lines has. */
  quoteDepth: number;
  children: Node[];
}

const NO_ATTRIBUTES: Branch["attributes"] = new Map();
const NO_NAMES: Branch["names"] = [];

/** It is empty and unclosed, and `opening` is the span of its mark. */
export function newBranch(
  kind: BranchKind,
  mark: string,
  { start, end }: Span,
  names = NO_NAMES,
  attributes = NO_ATTRIBUTES,
): Branch {
  return {
    kind,
    mark,
    names,
    attributes,
    title: undefined,
    start,
    textStart: end,
    innerEnd: end,
    end,
    isClosed: false,
    isAside: false,
    quoteDepth: 0,
    children: [],
  };
}

export function newLeaf(kind: LeafKind, start: number, end: number, indents?: readonly number[]): Leaf {
  return {
    kind,
    start,
    end,
    within: undefined,
    shared: undefined,
    opensBlock: true,
    isTop: true,
    isTagged: false,
    level: 0,
    indents,
    words: "",
    isOverlong: false,
  };
}

export function isBranch(node: Node): node is Branch {
  return "children" in node;
}

/** Whether its lines alone make it, and no tag or braces. */
export function isMarkdowns({ mark }: Pick<Branch, "mark">): boolean {
  return mark === MARKS.quote || mark === MARKS.list || mark === MARKS.fence;
}

/** A quote or a callout. */
export function isQuote(node: Node): node is Branch {
  return isBranch(node) && node.mark === MARKS.quote;
}

export function isCode({ kind }: Node): boolean {
  return kind === "fence" || kind === "code";
}

export function isPastLimit({ kind, isOverlong }: Leaf): boolean {
  return kind === "too deep" || isOverlong;
}

/** How many asides a leaf stands in. */
export function depthOf({ within }: Leaf): number {
  return within?.depth ?? 0;
}

/** How many of those it shares with the leaf before. */
export function sharedDepthOf({ shared }: Leaf): number {
  return shared?.depth ?? 0;
}

export function isSameNesting(a: Nesting | undefined, b: Nesting | undefined): boolean {
  return a === b || (a?.mark === b?.mark && a?.depth === b?.depth && isSameNesting(a?.outer, b?.outer));
}

/** The innermost aside round a leaf, or round a branch. */
export function asideOf({ within }: Pick<Leaf, "within">): Nesting | undefined {
  let nesting = within;
  while (nesting && nesting.depth === (nesting.outer?.depth ?? 0)) nesting = nesting.outer;
  return nesting;
}

/** Whether it is an HTML element. */
export function isTagged(branch: Pick<Branch, "mark">): boolean {
  return !isMarkdowns(branch) && branch.mark !== MARKS.braces;
}
