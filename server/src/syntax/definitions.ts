import type { Span } from "../text/span";
import type { Tree } from "./tree";

/** `[^1]: Its text`, or `[map]: map.png` */
const DEFINITION = /^\[(\^?)([^\]]{1,200})\]:/;

export interface Definitions {
  /** By name. */
  footnotes: Map<string, Span>;
  /** The lines that give links and images their addresses. */
  references: string[];
}

/** Those that start where `counts` allows. */
export function definitionsIn(tree: Tree, counts: (offset: number) => boolean): Definitions {
  const found: Definitions = { footnotes: new Map(), references: [] };
  for (const { node } of tree.text.includes("]:") ? tree.leaves : []) {
    let open: Span | undefined;
    for (const { text, start, end } of node.kind === "paragraph" ? tree.linesOf(node) : []) {
      const [, isFootnote, name] = DEFINITION.exec(text) ?? [];
      if (name) open = undefined;
      if (open) open.end = end;
      if (!name || !counts(start)) continue;
      if (isFootnote) found.footnotes.set(name, (open = { start, end }));
      else found.references.push(text);
    }
  }
  return found;
}
