// What a whole note has as code, some of which another program shows as a property.

import { excerpt, type Excerpt, isInAny, matchesIn, type Span } from "../text/span";
import { definitionsIn } from "./definitions";
import { codeSpansIn } from "./inline";
import { isCode, type Leaf } from "./nodes";
import { SINGLE_TICK_CODE } from "./patterns";
import type { Tree } from "./tree";

/** The leaves that are printed as they were typed, in order. */
function codeLeavesIn(tree: Tree): Set<Leaf> {
  const footnotes = [...definitionsIn(tree, () => true).footnotes.values()].sort((a, b) => a.start - b.start);
  return new Set(tree.leaves.flatMap(({ node }) => (isCode(node) && !isInAny(footnotes, node.start) ? node : [])));
}

/** Those, and the code within the others. */
export function codeIn(tree: Tree): Span[] {
  const code = codeLeavesIn(tree);
  return tree.leaves.flatMap(({ node }) =>
    code.has(node) ? node : codeSpansIn(excerpt(tree.sourceOf(node), node.start)),
  );
}

const CODE_OR_BRACES = new RegExp(String.raw`${SINGLE_TICK_CODE}|\{\{ [\w-]{1,40} \}\}`, "g");
const MAY_SHOW_PROPERTY = /this\.|[A-Z]\[|\{\{ /;

/** The code and braces that may show a property, in order. */
export function likePropertiesIn(tree: Tree): Excerpt[] {
  if (!MAY_SHOW_PROPERTY.test(tree.text)) return [];
  const code = codeLeavesIn(tree);
  return tree.leaves.flatMap(({ node }) =>
    matchesIn(code.has(node) || node.kind === "front matter" ? "" : tree.sourceOf(node), CODE_OR_BRACES).flatMap(
      ({ 0: typed, index }) => (MAY_SHOW_PROPERTY.test(typed) ? excerpt(typed, node.start + index) : []),
    ),
  );
}

/** Rules out most notes before `likePropertiesIn` needs their trees. */
export function mayShowProperties(text: string): boolean {
  return MAY_SHOW_PROPERTY.test(text);
}
