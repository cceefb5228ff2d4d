import { leadInOf } from "../syntax/lead-in";
import type { Leaf } from "../syntax/nodes";
import type { Change } from "../text/change";
import { cut, excerpt, type Excerpt, lastStartingBy, matchesIn, type Span } from "../text/span";
import type { Document } from "./document";
import { type Headed, headingOver, type Place } from "./sections";

/** Text this many characters from any of a game's telling words is not read for phrases. */
const KEYWORD_REACH = 1_200;

/** A list may be a whole note. It is read in pieces of about this many characters, to bound the memory. */
const MOST_IN_REGION = 50_000;

/** Top-level blocks under one heading, which are read for phrases together and apart from all others. */
export interface SentenceRegion {
  leaves: Leaf[];
  heading: Excerpt | undefined;
}

/** Whether a top-level block starts a region. That depends only on the text within `KEYWORD_REACH` of it. */
export function startsSentenceRegion(document: Document, leaf: Leaf, prefilter: RegExp): boolean {
  return isBoundary(
    document,
    leaf,
    keywordsIn(document, { start: leaf.start - KEYWORD_REACH, end: leaf.start + KEYWORD_REACH }, prefilter),
  );
}

/** How far above and below itself a change has to be read, since it has moved the start of a region there. */
export function reachOf(
  old: Document,
  document: Document,
  change: Change,
  prefilter: RegExp,
): [above: number, below: number] {
  const [was, now] = [
    startsAround(old, change, prefilter),
    startsAround(document, { ...change, end: change.end + change.by }, prefilter),
  ];
  return [was.above === now.above ? 0 : KEYWORD_REACH, was.below === now.below ? 0 : KEYWORD_REACH];
}

/** Which of the blocks within reach of a span start a region, by their distance from it. */
function startsAround(document: Document, { start, end }: Span, prefilter: RegExp): { above: string; below: string } {
  const keywords = keywordsIn(document, { start: start - 2 * KEYWORD_REACH, end: end + 2 * KEYWORD_REACH }, prefilter);
  const startsIn = (span: Span, origin: number): string =>
    document
      .leavesIn(span)
      .filter((leaf) => leaf.isTop && isBoundary(document, leaf, keywords))
      .map((leaf) => leaf.start - origin)
      .join();
  return {
    above: startsIn({ start: start - KEYWORD_REACH, end: start }, start),
    below: startsIn({ start: end, end: end + KEYWORD_REACH }, end),
  };
}

/** The regions of a span that starts one. */
export function* sentenceRegionsIn(
  document: Document,
  span: RereadRegion,
  prefilter: RegExp,
): Generator<SentenceRegion> {
  let place: Headed = span.place;
  const keywords = keywordsIn(
    document,
    { start: span.start - KEYWORD_REACH, end: span.end + KEYWORD_REACH },
    prefilter,
  );
  let sentenceRegion: SentenceRegion = { leaves: [], heading: undefined };
  for (const leaf of document.leavesIn(span)) {
    const top = sentenceRegion.leaves[0];
    if (
      top &&
      (leaf.start - top.start > MOST_IN_REGION ||
        ((leaf.isTop || leaf.kind === "heading") && isBoundary(document, leaf, keywords)))
    ) {
      yield sentenceRegion;
      sentenceRegion = { leaves: [], heading: undefined };
    }
    place = headingOver(leaf, place, document);
    if (sentenceRegion.leaves.length === 0) sentenceRegion.heading = place.heading;
    if (!leaf.isOverlong) sentenceRegion.leaves.push(leaf);
  }
  if (sentenceRegion.leaves.length > 0) yield sentenceRegion;
}

function isBoundary(document: Document, leaf: Leaf, keywords: readonly Span[]): boolean {
  const { kind, start } = leaf;
  const hasKeyword = (from: number, to: number): boolean => (lastStartingBy(keywords, to)?.start ?? -Infinity) >= from;
  const [least, most] = [start - KEYWORD_REACH + MOST_IN_KEYWORD, start + KEYWORD_REACH - MOST_IN_KEYWORD];
  // An aside's own heading only interrupts the text round it.
  if (kind === "heading" && !document.opensAside(leaf)) return true;
  if (!hasKeyword(least, most)) return true;

  // Far below any heading, a passage is cut where another plainly starts, so that an edit reads little.
  const opensBlock =
    document.isBlockFence(leaf) ||
    kind === "title" ||
    opensWithTitle(cut(excerpt(document.visible.slice(start, start + MOST_IN_KEYWORD))));
  if (least < 0 || !(opensBlock || hasKeyword(start, Math.min(leaf.end, most)))) return false;
  const above = document.leavesIn({ start: least + 1, end: start });
  if (above.some((each) => each.kind === "heading")) return false;
  return opensBlock || !hasKeyword(above.findLast(({ isTop }) => isTop)?.start ?? least, start - 1);
}

/** `**Door** (trap)` */
function opensWithTitle(line: Excerpt): boolean {
  const lead = leadInOf(line);
  return lead !== undefined && !lead.stop && /^ ?\(/.test(line.text.slice(lead.length));
}

/** So that a keyword cut in two at the edge of a search never counts. */
const MOST_IN_KEYWORD = 40;
/** With its line ends. */
const LEAST_IN_KEYWORD = 3;

/** A fenced block is complete in itself, so its words don't count. */
function keywordsIn(document: Document, span: Span, prefilter: RegExp): Span[] {
  const keywords: Span[] = [];
  let from = Math.max(0, span.start);
  const scanTo = (to: number): void => {
    if (to - from < LEAST_IN_KEYWORD) return;
    for (const { index } of matchesIn(document.sourceOf({ start: from, end: to }), prefilter))
      keywords.push({ start: from + index, end: from + index });
  };
  for (const leaf of document.leavesIn({ start: document.leafAt(from)?.start ?? from, end: span.end })) {
    if (!document.isBlockFence(leaf)) continue;
    scanTo(leaf.start);
    from = leaf.end;
  }
  scanTo(span.end);
  return keywords;
}

/** Where reading starts and stops, and the place of the leaf before it. */
export interface RereadRegion extends Span {
  place: Place;
}
