import type { Leaf } from "../syntax/nodes";
import { LIMITS } from "../text/limits";
import { inOrder } from "../text/span";
import type { Block, Vocabulary } from "./block";
import { BlockPrefilter } from "./block-prefilter";
import type { Document } from "./document";
import { readFence } from "./forms/fence";
import type { Waiting } from "./forms/open-groups";
import { UnfencedReader } from "./forms/unfenced";
import { type GameSection, SectionCutter, type SectionRules } from "./game-sections";
import { startsSentenceRegion } from "./sentence-regions";
import { opensSection, type Place, placeAtTop, placeOf } from "./sections";

/** A place between two top-level blocks from which reading can go on, with all that bears on the text below. Plain data. */
export interface Checkpoint {
  start: number;
  place: Place;
  waiting: Waiting | undefined;
}

/** What a note is read for. */
export interface Sought {
  vocabulary: Vocabulary;
  /** Of each game whose layouts are read. */
  sectionRules: readonly SectionRules[];
}

export interface Reading {
  /** Every fenced block, and every group of unfenced fields that might be one, in order. Stops soon after the limit. */
  candidates: Block[];
  checkpoints: Checkpoint[];
  sections: GameSection[];
  /** Where it stopped, if it did. */
  stop?: number;
}

/** Checkpoints are no closer together than this many characters. */
const SPACING = 40;

export function checkpointAtTop(isPartyFile: boolean): Checkpoint {
  return { start: -1, place: placeAtTop(isPartyFile), waiting: undefined };
}

/** Reads a whole note once, skipping what the prefilter rules out. */
export function readBlocks(document: Document, vocabulary: Vocabulary, isPartyFile: boolean): Block[] {
  const visible = document.wholeSource;
  const prefilter = new BlockPrefilter(visible, vocabulary);
  if (!prefilter.mayHoldBlock(0, visible.length, isPartyFile) && !vocabulary.nouns.fencePrefilter.test(visible))
    return [];
  const leaves = document.leaves.all;
  const walk = new Walk(document, vocabulary, checkpointAtTop(isPartyFile));
  for (let index = 0; index < leaves.length && !walk.isFull;) {
    const section: [Leaf, Place][] = [];
    let [{ place }, leaf, isParty] = [walk, leaves[index] as Leaf | undefined, false];
    const start = leaf?.start ?? 0;
    for (; leaf && (section.length === 0 || !startsAfresh(place, leaf, document)); leaf = leaves[++index]) {
      section.push([leaf, (place = placeOf(leaf, place, document))]);
      isParty ||= place.isParty;
    }
    const mayMatter = prefilter.mayHoldBlock(start, (leaves[index - 1] as Leaf).end, isParty);
    for (const [each, its] of section) if (!walk.isFull) walk[mayMatter ? "settleAndRead" : "skim"](each, its);
  }
  return walk.finish();
}

/** Nothing above such a heading bears on the fields below it, but its place. */
function startsAfresh(above: Place, leaf: Leaf, document: Document): boolean {
  return leaf.isTop && opensSection(above, leaf, document);
}

/** Reads on from a checkpoint, skipping nothing and noting more of them, until `stopsAt` knows one. */
export function readFrom(
  document: Document,
  { vocabulary, sectionRules }: Sought,
  from: Checkpoint,
  stopsAt: (leaf: Leaf, checkpoint: () => Checkpoint) => boolean = () => false,
): Reading {
  const { leaves, frontMatterLeaf } = document;
  const walk = new Walk(document, vocabulary, from);
  const checkpoints = [from];
  const cutters = sectionRules.map((rules) => new SectionCutter(document, rules));
  const found = (stop?: number): Reading => {
    const sections = cutters.flatMap((cutter) => cutter.sections).filter(({ start }) => start !== stop);
    return { candidates: walk.finish(), checkpoints, sections, stop };
  };
  if (from.start < 0 && frontMatterLeaf) for (const cutter of cutters) cutter.read(frontMatterLeaf, from.place);
  for (let index = leaves.countStartingBy(from.start - 1); index < leaves.length && !walk.isFull; index++) {
    const leaf = leaves.at(index) as Leaf;
    const place = placeOf(leaf, walk.place, document);
    const startsSections = cutters.filter((cutter) => !cutter.read(leaf, place)).length === 0;
    if (leaf.start > from.start && walk.settlesBefore(leaf) && startsSections) {
      const isApart = (): boolean => startsSentenceRegion(document, leaf, vocabulary.sentencePrefilter);
      if (stopsAt(leaf, () => walk.checkpointAt(leaf))) return found(leaf.start);
      if (leaf.start >= (checkpoints.at(-1) as Checkpoint).start + SPACING && isApart())
        checkpoints.push(walk.checkpointAt(leaf));
    }
    walk.read(leaf, place);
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
    from: Checkpoint,
  ) {
    this.unfenced = new UnfencedReader(document, vocabulary, from.place, from.waiting);
  }

  /** That of the last leaf. */
  get place(): Place {
    return this.unfenced.place;
  }

  get isFull(): boolean {
    return this.fenced.length + this.unfenced.count > LIMITS.blocksPerNote;
  }

  /** Ends what can't go on into a leaf, and says whether a checkpoint could stand there. */
  settlesBefore(leaf: Leaf): boolean {
    if (startsAfresh(this.place, leaf, this.document)) return true;
    return leaf.opensBlock && this.unfenced.settleBefore(leaf) && leaf.isTop;
  }

  checkpointAt(leaf: Leaf): Checkpoint {
    const { place, document, unfenced } = this;
    return {
      start: leaf.start,
      place,
      waiting: startsAfresh(place, leaf, document) ? undefined : unfenced.waitingAt(leaf),
    };
  }

  settleAndRead(leaf: Leaf, place: Place): void {
    this.settlesBefore(leaf);
    this.read(leaf, place);
  }

  /** Reads it only if it is a fence. */
  skim(leaf: Leaf, place: Place): void {
    this.unfenced.place = place;
    this.readFence(leaf);
  }

  read(leaf: Leaf, place: Place): void {
    const { unfenced } = this;
    const isTitle = opensSection(this.place, leaf, this.document);
    unfenced.place = place;
    if (isTitle) unfenced.startSection(leaf);
    else unfenced.read(leaf, this.readFence(leaf));
  }

  finish(): Block[] {
    return this.fenced.concat(this.unfenced.finish()).sort(inOrder);
  }

  private readFence(leaf: Leaf): boolean {
    const block = leaf.kind === "fence" && readFence(this.document, leaf, this.place.heading, this.vocabulary);
    if (block) this.fenced.push(block);
    return Boolean(block);
  }
}
