import { LIMITS } from "../text/limits";
import type { Span } from "../text/span";
import type { Block, Vocabulary } from "./block";
import { CueSeeker } from "./cued";
import type { Document } from "./document";
import { fencesBoxedIn } from "./forms/boxed-fences";
import { readFence } from "./forms/fence";
import { UnfencedReader, type WaitingTitle } from "./forms/unfenced";
import { startsStretch } from "./mentions/stretches";
import { type Run, RunReader, type RunShape } from "./runs";
import { opensSection, type Place, placeAtTop, placeUnder } from "./sections";
import type { Leaf } from "./structure";

/** A place between two top-level blocks from which reading can go on, with all that bears on the text below. Plain data. */
export interface Rest {
  start: number;
  place: Place;
  waiting: WaitingTitle | undefined;
}

/** What a note is read for. */
export interface Sought {
  vocabulary: Vocabulary;
  shapes: readonly RunShape[];
}

export interface Reading {
  /** Every fenced block, and every group of unfenced fields that might be one, in order. Stops soon after the limit. */
  candidates: Block[];
  /** None, unless they were asked for. */
  rests: Rest[];
  runs: Run[];
  /** The rest at which it stopped, if it did. */
  stop?: Rest;
}

/** Rests are no closer together than this many characters. */
const REST_SPACING = 40;

export function restAtTop(isPartyFile: boolean): Rest {
  return { start: -1, place: placeAtTop(isPartyFile), waiting: undefined };
}

/** Reads a whole note once, skipping what holds no cue. */
export function readBlocks(document: Document, vocabulary: Vocabulary, isPartyFile: boolean): Block[] {
  const visible = document.visible.toString();
  const seeker = new CueSeeker(visible, vocabulary);
  if (!seeker.mayHoldBlock(0, visible.length, isPartyFile) && !vocabulary.nouns.fenceCue.test(visible)) return [];

  const leaves = document.leaves.all;
  const walk = new Walk(document, vocabulary, restAtTop(isPartyFile));
  for (let index = 0; index < leaves.length && !walk.isFull;) {
    const first = leaves[index] as Leaf;
    const place = first.type === "heading" ? placeUnder(walk.place, first, document) : walk.place;
    const section = [first];
    for (let leaf = leaves[++index]; leaf && !opensSection(place, leaf, document); leaf = leaves[++index])
      section.push(leaf);
    if (seeker.mayHoldBlock(first.start, (section.at(-1) as Leaf).end, place.isParty)) walk.readAll(section);
    else walk.readFencesOf(section, place);
  }
  return walk.finish();
}

/** Reads on from a rest, skipping nothing and noting more rests, until `stopsAt` knows one. */
export function readFrom(
  document: Document,
  { vocabulary, shapes }: Sought,
  from: Rest,
  stopsAt: (start: number, rest: () => Rest) => boolean = () => false,
): Reading {
  const { leaves } = document;
  const walk = new Walk(document, vocabulary, from);
  const rests = [from];
  const gatherers = shapes.map((shape) => new RunReader(document, shape));
  const found = (): Reading => ({ candidates: walk.finish(), rests, runs: gatherers.flatMap(({ runs }) => runs) });
  if (from.start < 0) for (const gatherer of gatherers) gatherer.readFrontMatter();
  for (let index = leaves.countStartingBy(from.start - 1); index < leaves.length && !walk.isFull; index++) {
    const leaf = leaves.at(index) as Leaf;
    const isOutsideRun = gatherers.filter((gatherer) => !gatherer.settlesBefore(leaf)).length === 0;
    if (leaf.start > from.start && walk.settlesBefore(leaf) && isOutsideRun) {
      const isApart = (): boolean => startsStretch(document, leaf, vocabulary.mentionCue);
      if (stopsAt(leaf.start, () => walk.restAt(leaf))) return { ...found(), stop: walk.restAt(leaf) };
      if (leaf.start >= (rests.at(-1) as Rest).start + REST_SPACING && isApart()) rests.push(walk.restAt(leaf));
    }
    for (const gatherer of gatherers) gatherer.read(leaf, () => walk.place.heading);
    walk.read(leaf);
  }
  return found();
}

/** Hands each leaf to the reader of its form. */
class Walk {
  private readonly fenced: Block[] = [];
  private readonly unfenced: UnfencedReader;

  constructor(
    private readonly document: Document,
    private readonly vocabulary: Vocabulary,
    from: Rest,
  ) {
    this.unfenced = new UnfencedReader(document, vocabulary, from.place, from.waiting);
  }

  get place(): Place {
    return this.unfenced.place;
  }

  get isFull(): boolean {
    return this.fenced.length + this.unfenced.count > LIMITS.blocksPerNote;
  }

  settlesBefore(leaf: Leaf): boolean {
    return leaf.isTop && (opensSection(this.place, leaf, this.document) || this.unfenced.settleBefore(leaf));
  }

  restAt(leaf: Leaf): Rest {
    const { place, document, unfenced } = this;
    return {
      start: leaf.start,
      place,
      waiting: opensSection(place, leaf, document) ? undefined : unfenced.waitingAt(leaf),
    };
  }

  readAll(section: readonly Leaf[]): void {
    for (const leaf of section) {
      if (this.isFull) return;
      this.settlesBefore(leaf);
      this.read(leaf);
    }
  }

  readFencesOf(section: readonly Leaf[], place: Place): void {
    this.unfenced.place = place;
    for (const leaf of section) {
      if (leaf.type === "heading" && leaf !== section[0]) this.unfenced.place = placeUnder(place, leaf, this.document);
      if (leaf.type === "fence" && !this.isFull) this.readFence(leaf);
    }
  }

  read(leaf: Leaf): void {
    const { document, unfenced, place } = this;
    if (leaf.type === "heading") unfenced.place = placeUnder(place, leaf, document);
    if (opensSection(place, leaf, document)) unfenced.startSection(leaf);
    else unfenced.read(leaf, leaf.type === "fence" && this.readFence(leaf));
  }

  finish(): Block[] {
    return this.fenced.concat(this.unfenced.finish()).sort(inOrder);
  }

  private readFence(leaf: Leaf): boolean {
    const { document, place, vocabulary, fenced } = this;
    const before = fenced.length;
    for (const fence of [leaf, ...fencesBoxedIn(document, leaf)]) {
      const block = readFence(document, fence, place.heading, vocabulary);
      if (block) fenced.push(block);
    }
    return fenced.length > before;
  }
}

export function inOrder(a: Span, b: Span): number {
  return a.start - b.start || a.end - b.end;
}
