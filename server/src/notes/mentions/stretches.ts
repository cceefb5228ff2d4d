import type { Document } from "../document";
import { countStartingBy, type Excerpt, lastStartingBy, type Span } from "../span";
import type { Leaf } from "../structure";

/** Text this many characters from any of a game's telling words is not read for mentions. */
export const CUE_REACH = 1_200;

/** Top-level blocks under one heading, which are read for mentions together and apart from all others. */
export interface Stretch {
  leaves: Leaf[];
  heading: Excerpt | undefined;
}

/** Whether a top-level block starts a stretch. That depends only on the text within `CUE_REACH` of it. */
export function startsStretch(document: Document, leaf: Leaf, cue: RegExp): boolean {
  return isBoundary(leaf, cuesIn(document, { start: leaf.start - CUE_REACH, end: leaf.start + CUE_REACH }, cue));
}

/** The stretches of a span that starts one. */
export function* stretchesIn(document: Document, span: Region, cue: RegExp): Generator<Stretch> {
  let { heading } = span;
  const { leaves } = document;
  const cues = cuesIn(document, { start: span.start - CUE_REACH, end: span.end + CUE_REACH }, cue);
  let stretch: Stretch = { leaves: [], heading };
  for (const leaf of leaves.slice(countStartingBy(leaves, span.start - 1), countStartingBy(leaves, span.end - 1))) {
    if (leaf.isTop && isBoundary(leaf, cues) && stretch.leaves.length > 0) {
      yield stretch;
      stretch = { leaves: [], heading };
    }
    if (leaf.type === "heading") heading = document.headingText(leaf);
    if (stretch.leaves.length === 0) stretch.heading = heading;
    stretch.leaves.push(leaf);
  }
  if (stretch.leaves.length > 0) yield stretch;
}

function isBoundary({ type, start }: Leaf, cues: readonly Span[]): boolean {
  const nearest = lastStartingBy(cues, start + CUE_REACH - MOST_IN_CUE);
  return type === "heading" || !nearest || nearest.start < start - CUE_REACH + MOST_IN_CUE;
}

/** So that a cue cut in two at the edge of a search never counts. */
const MOST_IN_CUE = 40;

/** A fenced block is complete in itself, so its words don't count. */
function cuesIn(document: Document, span: Span, cue: RegExp): Span[] {
  const from = Math.max(0, span.start);
  const text = document.visible.slice(from, span.end);
  const cues: Span[] = [];
  cue.lastIndex = 0;
  for (let match; (match = cue.exec(text));) {
    const start = from + match.index;
    const leaf = document.leafAt(start);
    if (leaf && isBlockFence(document, leaf)) cue.lastIndex = Math.max(cue.lastIndex, leaf.end - from);
    else cues.push({ start, end: start });
  }
  return cues;
}

const blockFences = new WeakMap<Leaf, boolean>();

export function isBlockFence(document: Document, leaf: Leaf): boolean {
  if (leaf.type !== "fence") return false;
  if (!blockFences.has(leaf)) blockFences.set(leaf, document.nouns.fenceWord.test(document.fenceWords(leaf).text));
  return blockFences.get(leaf) === true;
}

/** Where reading starts and stops, and the heading in force at its start. */
export interface Region extends Span {
  heading: Excerpt | undefined;
}
