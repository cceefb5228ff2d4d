import { countUpTo, isInAny, type Span } from "../text/span";
import { elementsIn } from "./elements";
import { STAT_BLOCK_FENCE } from "./fences";
import { LeafReader } from "./leaf-reader";
import { type Branch, depthOf, isBranch, isCode, isMarkdowns, type Leaf, MARKS, type Node } from "./nodes";
import { headingWords } from "./outline";
import { parse } from "./parse";
import { hasBlankLine, isBlankBetween } from "./prefixes";
import { depthOfHeading } from "./scopes";
import { tagAt } from "./tags";

/** A node, with the way to those round it. */
export interface Cursor<Own extends Node = Node> {
  node: Own;
  /** Undefined for the root. */
  parent: Cursor<Branch> | undefined;
  index: number;
}

/** A heading with all that it heads, which is never more than the aside that it stands in. */
export interface Section extends Span {
  /** As a reader sees them. */
  words: string;
  level: number;
  /** Past the heading. */
  textStart: number;
  /** Where its first lesser heading starts, or else its end. */
  ownEnd: number;
  /** Where the text starts in the aside that holds it. */
  floor: number;
}

export const MOST_IN_TITLE = 500;

/** A whole note's tree, for work that goes through all of it. Each list is in order. */
export class Tree extends LeafReader {
  readonly leaves: Cursor<Leaf>[] = [];
  readonly branches: Cursor<Branch>[] = [];
  private allElements: Branch[] | undefined;
  private allSections: Section[] | undefined;

  /** `text` has plain spaces, and spaces for its comments. */
  constructor(
    readonly text: string,
    readonly root = parse(text, 0).root,
  ) {
    super(text);
    this.gather({ node: root, parent: undefined, index: 0 });
  }

  private gather(parent: Cursor<Branch>): void {
    parent.node.children.forEach((node, index) => {
      if (!isBranch(node)) return void this.leaves.push({ node, parent, index });
      const cursor = { node, parent, index };
      this.branches.push(cursor);
      this.gather(cursor);
    });
  }

  /** The boxes, with every other element and pair of braces, such as those within a paragraph. */
  get elements(): Branch[] {
    if (this.allElements) return this.allElements;
    const own = this.branches.map(({ node }) => node).filter(({ mark }) => mark !== MARKS.list);
    const taken = new Set(
      own.flatMap((each) => (isMarkdowns(each) ? [] : each.isClosed ? [each.start, each.innerEnd] : each.start)),
    );
    const code = this.leaves
      .map(({ node }) => node)
      .filter((leaf) => isCode(leaf) && !STAT_BLOCK_FENCE.test(leaf.words));
    const inline = elementsIn(this.text, this.root.start, ({ start }) => !taken.has(start) && !isInAny(code, start));
    for (const each of inline) each.quoteDepth = this.leafAt(each.start)?.parent?.node.quoteDepth ?? 0;
    return (this.allElements = own.concat(inline).sort((a, b) => a.start - b.start));
  }

  /** The last that starts by an offset. */
  leafAt(offset: number): Cursor<Leaf> | undefined {
    return this.leaves[this.countBy(offset) - 1];
  }

  /** Those that may share some text with a span. */
  leavesOver({ start, end }: Span): Leaf[] {
    return this.leaves.slice(Math.max(0, this.countBy(start) - 1), this.countBy(end - 1)).map(({ node }) => node);
  }

  private countBy(offset: number): number {
    return countUpTo(offset, this.leaves.length, (index) => (this.leaves[index] as Cursor).node.start);
  }

  /** Whether one node follows another with no blank line or closing tag between. */
  isJoined(above: Node, below: Node): boolean {
    const { start } = isBranch(below) ? below : this.firstLineOf(below);
    return isBlankBetween(this.text, above.end, start) && !hasBlankLine(this.text, above.end, start);
  }

  get sections(): Section[] {
    return (this.allSections ??= this.readSections());
  }

  private readSections(): Section[] {
    const open: Section[] = [];
    return this.leaves.flatMap((cursor, index) => {
      const { node } = cursor;
      if (node.kind !== "heading") return [];
      const home = asideRound(cursor, depthOf(node) - depthOfHeading(node, this.leaves[index + 1]?.node));
      const { start, end: textStart } = this.withMarks(cursor);
      const end = Math.max(textStart, home.innerEnd);
      for (let last; (last = open.at(-1)) && (last.end <= start || last.floor >= home.textStart); open.pop()) {
        last.ownEnd = Math.min(last.ownEnd, start);
        if (last.end > start && last.level < node.level) break;
        last.end = Math.min(last.end, start);
      }
      const words = headingWords(this.headingText(node).text.slice(0, MOST_IN_TITLE));
      const section = { start, textStart, end, ownEnd: end, level: node.level, words, floor: home.textStart };
      open.push(section);
      return section;
    });
  }

  /** A heading with its own tags, or with the box that holds nothing else. */
  private withMarks({ node, parent }: Cursor<Leaf>): Span {
    const box = parent?.node;
    const isFrame =
      parent?.parent &&
      box?.isClosed &&
      !isMarkdowns(box) &&
      box.children.every((each) => each === node || each.kind === "markup");
    if (isFrame) return box;
    const { start } = this.firstLineOf(node);
    if (!node.isTagged) return { start, end: node.end };
    const closing = tagAt(this.text, node.end + this.text.slice(node.end, node.end + MOST_IN_TITLE).search(/\S|$/));
    return { start: this.text.lastIndexOf("<", start - 1), end: closing?.isClosing ? closing.end : node.end };
  }
}

/** The innermost aside round a node, past `skipped` of them, or else the root. One that is never closed counts for none. */
export function asideRound({ parent }: Cursor, skipped = 0): Branch {
  let [cursor, left] = [parent as Cursor<Branch>, skipped];
  for (; cursor.parent; cursor = cursor.parent) if (cursor.node.isAside && left-- <= 0 && cursor.node.isClosed) break;
  return cursor.node;
}

/** The next with the same parent, but for mere markup. */
export function nextSibling({ parent, index }: Cursor): Cursor | undefined {
  const children = parent?.node.children ?? [];
  let next = index + 1;
  while (children[next]?.kind === "markup") next++;
  return children[next] && { node: children[next] as Node, parent, index: next };
}

/** The same, or else what follows the item or the list that it ends. */
export function nextInBox(cursor: Cursor): Cursor | undefined {
  const { parent } = cursor;
  return nextSibling(cursor) ?? (parent && parent.node.kind !== "box" ? nextInBox(parent) : undefined);
}

export function leavesUnder(node: Node): Leaf[] {
  return isBranch(node) ? node.children.flatMap(leavesUnder) : [node];
}
