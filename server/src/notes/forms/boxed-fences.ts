import { lineCounter } from "../../text/span";
import { ADMONITION, MOST_NESTED_ADMONITIONS } from "../callouts";
import type { Document, Line } from "../document";
import { type Leaf, readLeaves } from "../structure";

/** The fences of ours that an `ad-…` fence holds, in order. They are none of the note's own leaves. */
export function fencesBoxedIn(document: Document, box: Leaf, depth = 0): Leaf[] {
  if (!ADMONITION.test(box.words) || depth >= MOST_NESTED_ADMONITIONS) return [];
  const lines = document.nouns.fenceCue.test(document.sourceOf(box)) ? document.fenceBody(box) : [];
  const body = lines.map(({ text }) => text).join("\n");
  const lineOf = lineCounter(body);
  const inNote = (leaf: Leaf): Leaf => {
    const own = lines.slice(lineOf(leaf.start), lineOf(leaf.end) + 1);
    const indents = own.map(({ start, outer }, index) => start - outer.start + (leaf.indents?.[index] ?? 0));
    return { ...leaf, start: (own[0] as Line).outer.start, end: (own.at(-1) as Line).outer.end, indents };
  };
  return readLeaves(body, 0)
    .filter(({ type }) => type === "fence")
    .map(inNote)
    .flatMap((fence) => (document.isBlockFence(fence) ? fence : fencesBoxedIn(document, fence, depth + 1)));
}
