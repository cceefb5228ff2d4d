import { leadInOf } from "../../syntax/lead-in";
import { depthOf, type Leaf, sharedDepthOf } from "../../syntax/nodes";
import type { Change } from "../../text/change";
import { cut, excerpt, type Excerpt, lastStartingBy, matchesIn, type Span } from "../../text/span";
import type { Document } from "../document";
import { type Headed, headingOver, type Place } from "../sections";

/** Text this many characters from any of a game's telling words is not read for mentions. */
const CUE_REACH = 1_200;

/** A list may be a whole note. It is read in pieces of about this many characters, to bound the memory. */
const MOST_IN_STRETCH = 50_000;

/** Top-level blocks under one heading, which are read for mentions together and apart from all others. */
export interface Stretch {
  leaves: Leaf[];
  heading: Excerpt | undefined;
}

/** Whether a top-level block starts a stretch. That depends only on the text within `CUE_REACH` of it. */
export function startsStretch(document: Document, leaf: Leaf, cue: RegExp): boolean {
  return isBoundary(
    document,
    leaf,
    cuesIn(document, { start: leaf.start - CUE_REACH, end: leaf.start + CUE_REACH }, cue),
  );
}

/** How far above and below itself a change has to be read, since it has moved the start of a stretch there. */
export function reachOf(
  old: Document,
  document: Document,
  change: Change,
  cue: RegExp,
): [above: number, below: number] {
  const [was, now] = [
    startsAround(old, change, cue),
    startsAround(document, { ...change, end: change.end + change.by }, cue),
  ];
  return [was.above === now.above ? 0 : CUE_REACH, was.below === now.below ? 0 : CUE_REACH];
}

/** Which of the blocks within reach of a span start a stretch, by their distance from it. */
function startsAround(document: Document, { start, end }: Span, cue: RegExp): { above: string; below: string } {
  const cues = cuesIn(document, { start: start - 2 * CUE_REACH, end: end + 2 * CUE_REACH }, cue);
  const startsIn = (span: Span, origin: number): string =>
    document
      .leavesIn(span)
      .filter((leaf) => leaf.isTop && isBoundary(document, leaf, cues))
      .map((leaf) => leaf.start - origin)
      .join();
  return {
    above: startsIn({ start: start - CUE_REACH, end: start }, start),
    below: startsIn({ start: end, end: end + CUE_REACH }, end),
  };
}

/** The stretches of a span that starts one. */
export function* stretchesIn(document: Document, span: Region, cue: RegExp): Generator<Stretch> {
  let place: Headed = span.place;
  const cues = cuesIn(document, { start: span.start - CUE_REACH, end: span.end + CUE_REACH }, cue);
  let stretch: Stretch = { leaves: [], heading: undefined };
  for (const leaf of document.leavesIn(span)) {
    const top = stretch.leaves[0];
    if (
      top &&
      (leaf.start - top.start > MOST_IN_STRETCH ||
        ((leaf.isTop || leaf.kind === "heading") && isBoundary(document, leaf, cues)))
    ) {
      yield stretch;
      stretch = { leaves: [], heading: undefined };
    }
    place = headingOver(leaf, place, document);
    if (stretch.leaves.length === 0) stretch.heading = place.heading;
    if (!leaf.isOverlong) stretch.leaves.push(leaf);
  }
  if (stretch.leaves.length > 0) yield stretch;
}

function isBoundary(document: Document, leaf: Leaf, cues: readonly Span[]): boolean {
  const { kind, start } = leaf;
  const hasCue = (from: number, to: number): boolean => (lastStartingBy(cues, to)?.start ?? -Infinity) >= from;
  const [least, most] = [start - CUE_REACH + MOST_IN_CUE, start + CUE_REACH - MOST_IN_CUE];
  if (kind === "heading" && !opensAside(document, leaf)) return true;
  if (!hasCue(least, most)) return true;

  // Far below any heading, a passage is cut where another plainly starts, so that an edit reads little.
  const opensBlock =
    document.isBlockFence(leaf) ||
    kind === "title" ||
    opensWithTitle(cut(excerpt(document.visible.slice(start, start + MOST_IN_CUE))));
  if (least < 0 || !(opensBlock || hasCue(start, Math.min(leaf.end, most)))) return false;
  const above = document.leavesIn({ start: least + 1, end: start });
  if (above.some((each) => each.kind === "heading")) return false;
  return opensBlock || !hasCue(above.findLast(({ isTop }) => isTop)?.start ?? least, start - 1);
}

/** Its heading only interrupts the text round it. */
function opensAside(document: Document, leaf: Leaf): boolean {
  if (depthOf(leaf) === 0) return false;
  const above = document.leaves.lastStartingBy(leaf.start - 1);
  const first = above?.kind === "markup" || above?.kind === "title" ? above : leaf;
  return Math.min(sharedDepthOf(first), sharedDepthOf(leaf)) < depthOf(leaf);
}

/** `**Door** (trap)` */
function opensWithTitle(line: Excerpt): boolean {
  const lead = leadInOf(line);
  return lead !== undefined && !lead.stop && /^ ?\(/.test(line.text.slice(lead.length));
}

/** So that a cue cut in two at the edge of a search never counts. */
const MOST_IN_CUE = 40;
/** With its line ends. */
const LEAST_IN_CUE = 3;

/** A fenced block is complete in itself, so its words don't count. */
function cuesIn(document: Document, span: Span, cue: RegExp): Span[] {
  const cues: Span[] = [];
  let from = Math.max(0, span.start);
  const scanTo = (to: number): void => {
    if (to - from < LEAST_IN_CUE) return;
    for (const { index } of matchesIn(document.visible.slice(from, to), cue))
      cues.push({ start: from + index, end: from + index });
  };
  for (const leaf of document.leavesIn({ start: document.leafAt(from)?.start ?? from, end: span.end })) {
    if (!document.isBlockFence(leaf)) continue;
    scanTo(leaf.start);
    from = leaf.end;
  }
  scanTo(span.end);
  return cues;
}

/** Where reading starts and stops, and the place of the leaf before it. */
export interface Region extends Span {
  place: Place;
}
