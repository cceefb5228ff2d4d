import { type Edit, excerpt, replace, type Span } from "../text/span";
import { type Leaf } from "./nodes";
import type { Cursor, Tree } from "./tree";

// What a note says in one place and shows in another: footnotes, and the addresses of links.

/** `[^1]: Its text`, or `[map]: map.png`. The last group is there if one word follows. */
const DEFINITION = /^\[(\^?)([^\]]{1,200})\]:(?: *(\S+)$)?/;
/** What `map.png`, `maps/inn` and `#top` have, and the `Halt!` of `[Guard]: Halt!` lacks. */
const SIGN_OF_ADDRESS = /[/#<]|[^.]\.\w/;

export interface Footnote extends Span {
  quoteDepth: number;
  /** That of its first line. */
  indent: number;
}

export interface Definitions {
  /** By name. */
  footnotes: Map<string, Footnote>;
  /** The lines that give links and images their addresses. */
  references: string[];
  /** The edits, in order, that keep a line of speech from being taken for one of those. */
  speeches: Edit[];
}

/** Those that start where `counts` allows. */
export function definitionsIn(tree: Tree, counts: (offset: number) => boolean): Definitions {
  const found: Definitions = { footnotes: new Map(), references: [], speeches: [] };
  let open: Footnote | undefined;
  let above: Cursor | undefined;
  for (const { node, parent } of tree.text.includes("]:") ? tree.leaves : []) {
    if (open && parent === above && isRestOf(open, node, tree)) open.end = node.end;
    else open = node.kind === "paragraph" ? readParagraph(tree, { node, parent }, counts, found) : undefined;
    above = parent;
  }
  return found;
}

/** Whether a leaf is a further paragraph of the footnote above it. */
function isRestOf(footnote: Footnote, leaf: Leaf, tree: Tree): boolean {
  const { start, indent } = tree.firstLineOf(leaf);
  return indent >= footnote.indent + 4 || tree.text[start - 1] === "\t";
}

/** Gives the footnote that it ends in. */
function readParagraph(
  tree: Tree,
  { node, parent }: Pick<Cursor<Leaf>, "node" | "parent">,
  counts: (offset: number) => boolean,
  found: Definitions,
): Footnote | undefined {
  let open: Footnote | undefined;
  for (const { text, start, end, indent } of tree.linesOf(node)) {
    const [, isFootnote, name, word] = DEFINITION.exec(text) ?? [];
    if (name) open = undefined;
    if (open) open.end = end;
    if (!name || !counts(start)) continue;
    if (isFootnote)
      found.footnotes.set(name, (open = { start, end, indent, quoteDepth: parent?.node.quoteDepth ?? 0 }));
    else if (word && !SIGN_OF_ADDRESS.test(word)) found.speeches.push(replace(excerpt("[", start), "&#91;"));
    else found.references.push(text);
  }
  return open;
}
