import type { Excerpt, Span } from "../text/span";
import type { Document } from "./document";
import type { Leaf } from "./structure";

/** How to find the text that may hold one of a game's own layouts, such as a stat block. The patterns are for raw text. */
export interface RunShape {
  /** Is found in the first leaf of one that matters, and often in the rest. */
  cue: RegExp;
  /** Is found once in each that is laid out in lines. So a second starts another. */
  opening: RegExp;
  /** The headings that one may have within it. */
  partHeading: RegExp;
  /** With this opening, it may also have any heading that is lesser than its title. */
  keepsLesserHeadings?: RegExp;
}

/** Some leaves in a row, which are read together for a game's layouts. */
export interface Run {
  shape: RunShape;
  leaves: Leaf[];
  /** The nearest heading above, unless it opens with one. */
  heading: Excerpt | undefined;
}

/** How far above a run its name is looked for. */
export const NAME_REACH = 400;
/** In characters: how far a run goes on past its last cue, and how long it may be. Plain prose is cut short, so that an edit reads little. */
const MOST = { prose: { idle: 1_200, inAll: 2_000 }, titled: { idle: 6_000, inAll: 20_000 } };

export function spanOfRun({ leaves }: Run): Span {
  return { start: (leaves[0] as Leaf).start, end: (leaves.at(-1) as Leaf).end };
}

export function headingOf({ leaves: [first], heading }: Run, document: Document): Excerpt | undefined {
  return first?.type === "heading" ? document.headingText(first) : heading;
}

interface OpenRun {
  run: Run;
  start: number;
  /** Where the last leaf with a cue ends. */
  lastCue: number;
  hasOpening: boolean;
  /** The level of its title, if it keeps lesser headings. */
  keepsBelow?: number;
}

/** Gathers runs from leaves in order. A run ends for what it holds and the next leaf, never for what lies further on. */
export class RunReader {
  readonly runs: Run[] = [];
  private open: OpenRun | undefined;

  constructor(
    private readonly document: Document,
    private readonly shape: RunShape,
  ) {}

  /** Ends the run if a leaf can be no part of it, and says whether none is open. */
  settlesBefore(leaf: Leaf): boolean {
    if (this.open && this.isEndedBy(leaf, this.open)) this.open = undefined;
    return !this.open;
  }

  /** Call `settlesBefore` first. `above` gives the nearest heading above the leaf. */
  read(leaf: Leaf, above: () => Excerpt | undefined): void {
    const { document, shape } = this;
    const text = this.isReadable(leaf) ? document.visible.slice(leaf.start, leaf.end) : "";
    const isCued = shape.cue.test(text);
    if (!this.open && isCued) {
      const run = { shape, leaves: [], heading: leaf.type === "heading" ? undefined : above() };
      this.runs.push(run);
      this.open = { run, start: leaf.start, lastCue: leaf.end, hasOpening: false };
    }
    if (!this.open) return;
    this.open.run.leaves.push(leaf);
    if (isCued) this.open.lastCue = leaf.end;
    if (this.open.hasOpening || !isCued || !shape.opening.test(text)) return;
    this.open.hasOpening = true;
    const title = shape.keepsLesserHeadings?.test(text) ? headingOf(this.open.run, document) : undefined;
    this.open.keepsBelow = title && document.leafAt(title.start)?.level;
  }

  readFrontMatter(): void {
    const leaf = this.document.frontMatterLeaf;
    if (leaf) this.read(leaf, () => undefined);
  }

  private isReadable(leaf: Leaf): boolean {
    return leaf.type === "front matter" || (this.document.isProse(leaf) && !this.document.isBlockFence(leaf));
  }

  private isEndedBy(leaf: Leaf, { run, start, lastCue, hasOpening, keepsBelow = Infinity }: OpenRun): boolean {
    const { document, shape } = this;
    if (leaf.type === "heading")
      return leaf.level <= keepsBelow && !shape.partHeading.test(document.headingText(leaf).text);
    const most = hasOpening || run.leaves[0]?.type === "heading" ? MOST.titled : MOST.prose;
    const isTooLong = leaf.isTop && (leaf.start - start > most.inAll || leaf.start - lastCue > most.idle);
    if (isTooLong || document.isBlockFence(leaf)) return true;
    return hasOpening && shape.opening.test(document.visible.slice(leaf.start, leaf.end));
  }
}

/** Every run of a note. */
export function runsIn(document: Document, shape: RunShape): Run[] {
  if (!shape.cue.test(document.visible.toString())) return [];
  const reader = new RunReader(document, shape);
  let heading: Leaf | undefined;
  const above = (): Excerpt | undefined => heading && document.headingText(heading);
  reader.readFrontMatter();
  for (const leaf of document.leaves.all) {
    reader.settlesBefore(leaf);
    reader.read(leaf, above);
    if (leaf.type === "heading") heading = leaf;
  }
  return reader.runs;
}
