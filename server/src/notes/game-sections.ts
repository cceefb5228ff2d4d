import { looseHeadingOn } from "../syntax/lead-in";
import { asideOf, depthOf, type Leaf, MARKS, sharedDepthOf } from "../syntax/nodes";
import type { Excerpt, Span } from "../text/span";
import type { Document } from "./document";
import { type Headed, headingOver, placeAtTop } from "./sections";

/** Where a game's books start a new section. */
export interface SectionRules {
  /** A prefilter for a leaf that has something of the game's. */
  prefilter: RegExp;
  /** A prefilter that is found once in each thing that is laid out in lines, such as a stat block. */
  opening?: RegExp;
  /** The headings that only part such a thing. */
  partHeading: RegExp;
  /** The words of a fence that is its text, though it is code to all others. */
  ownFence?: RegExp;
  /** With this opening, it may also have any heading that is lesser than its title. */
  keepsLesserHeadings?: RegExp;
}

/** A section as one game sees it, which is read as a whole for that game's layouts. */
export interface GameSection extends Span {
  rules: SectionRules;
  /** Those of its leaves that are text, and no code or block of ours. */
  leaves: Leaf[];
  /** The heading in force at its start. */
  heading: Excerpt | undefined;
  /** What a heading over it, or its own, calls the things that it lists. */
  listed: string | undefined;
}

/**
 * In characters, so that an edit reads little. A section waits only so long for the game's words. Once it has them and
 * is past `least`, it is cut where they pause, or else at `most`.
 */
const LENGTH = { untitled: { wait: 0, least: 1_200, most: 3_000 }, titled: { wait: 600, least: 6_000, most: 20_000 } };

/** Cuts leaves into sections. One ends for what it holds and the next leaf, never for what lies further on. */
export class SectionCutter {
  readonly sections: GameSection[] = [];
  private open: GameSection | undefined;
  private place: Headed | undefined;
  private isHeaded = false;
  /** In how many asides its opening stands, if it has one. */
  private openingDepth: number | undefined;
  /** It has something of the game's. Any other is never read. */
  private isKept = false;
  /** The level of its title, if it keeps lesser headings. */
  private keepsBelow = Infinity;
  private previous: Leaf | undefined;

  constructor(
    private readonly document: Document,
    private readonly rules: SectionRules,
  ) {}

  /** Says whether the leaf is free of the section above. */
  read(leaf: Leaf, place: Headed): boolean {
    const { document, rules } = this;
    const isText = document.isFreeText(leaf) || (leaf.kind === "fence" && rules.ownFence?.test(leaf.words) === true);
    const text = isText ? document.sourceOf(leaf) : "";
    const isOpening = rules.opening?.test(text) === true;
    const isFirst =
      !this.open || (isOpening && this.openingDepth !== undefined) || this.isEndedBy(leaf, text, this.open);
    const section = isFirst ? this.begin(leaf, place) : (this.open as GameSection);
    section.end = leaf.end;
    if (isText) section.leaves.push(leaf);
    if (!this.isKept && (isOpening || rules.prefilter.test(text))) this.isKept = this.sections.push(section) > 0;
    this.previous = leaf;
    if (isOpening) this.takeOpening(leaf, text, section);
    return isFirst;
  }

  private takeOpening(leaf: Leaf, text: string, { heading }: GameSection): void {
    this.openingDepth = depthOf(leaf);
    if (heading && this.rules.keepsLesserHeadings?.test(text))
      this.keepsBelow = this.document.leafAt(heading.start)?.level ?? Infinity;
  }

  private begin({ start, end, kind }: Leaf, place: Headed): GameSection {
    [this.place, this.isHeaded, this.keepsBelow] = [place, kind === "heading", Infinity];
    [this.openingDepth, this.isKept] = [undefined, false];
    return (this.open = {
      start,
      end,
      rules: this.rules,
      leaves: [],
      heading: place.heading,
      listed: place.listing?.noun,
    });
  }

  private isEndedBy(leaf: Leaf, text: string, { start }: Span): boolean {
    const { document, rules, openingDepth } = this;
    if (leaf.kind === "heading") return !this.isPart(leaf);
    if (document.isBlockFence(leaf)) return true;
    if (sharedDepthOf(leaf) < (this.place?.depth ?? 0) && !(openingDepth !== undefined && isMoreOfQuote(leaf)))
      return true;
    if (!leaf.isTop) return false;
    const { wait, least, most } = this.isHeaded || openingDepth !== undefined ? LENGTH.titled : LENGTH.untitled;
    const length = leaf.start - start;
    const isOver = this.isKept ? length > least && !rules.prefilter.test(text) : length > wait;
    return length > most || (isOver && !this.followsTitle());
  }

  /** A stat block keeps the headings in a fence of its own, and those in the middle of a fence within it. */
  private isPart(heading: Leaf): boolean {
    const { openingDepth = Infinity, document, rules, place } = this;
    const isInFence =
      asideOf(heading)?.mark === MARKS.fence &&
      sharedDepthOf(heading) >= openingDepth &&
      depthOf(heading) > (place?.depth ?? 0);
    if (heading.level > this.keepsBelow || (isInFence && !document.opensAside(heading))) return true;
    return rules.partHeading.test(document.headingText(heading).text);
  }

  private followsTitle(): boolean {
    const { previous, document } = this;
    return (
      previous?.kind === "paragraph" &&
      previous.end - previous.start < MOST_IN_TITLE_LINE &&
      looseHeadingOn(document.firstLineOf(previous)) !== undefined
    );
  }
}

const MOST_IN_TITLE_LINE = 120;

/** Writers break a quoted stat block with a blank line, a heading or a fence, and go on in another plain quote. */
export function isMoreOfQuote(leaf: Leaf): boolean {
  return (
    leaf.kind === "heading" || leaf.kind === "fence" || (leaf.kind !== "title" && asideOf(leaf)?.mark === MARKS.quote)
  );
}

/** All of a note's, or none if it has nothing of the game's. */
export function gameSectionsIn(document: Document, rules: SectionRules): GameSection[] {
  if (!rules.prefilter.test(document.wholeSource)) return [];
  const cutter = new SectionCutter(document, rules);
  let place: Headed = placeAtTop(false);
  const { frontMatterLeaf } = document;
  if (frontMatterLeaf) cutter.read(frontMatterLeaf, place);
  for (const leaf of document.leaves.all) cutter.read(leaf, (place = headingOver(leaf, place, document)));
  return cutter.sections;
}
