import { blankMarkup } from "../syntax/inline";
import { countUpTo, type Excerpt, lastStartingBy, type Span } from "../text/span";
import type { Document } from "./document";
import { headingOf, NAME_REACH, type Run, spanOfRun } from "./runs";
import type { Leaf } from "./structure";

/** `</p>`, `<br>` and the like. */
const ENDS_LINE = String.raw`<(?:br|hr|/(?:p|div|tr|li|h\d|dd|section|caption|[a-z]{1,20}-[a-z]{1,20}))\b[^<>]{0,80}>`;
const ENDS_CELL = "</t[dh]>";
const MINUS_ENTITY = "&(?:minus|ndash|#x2212|#8722|#8211);";
const LAYOUT_ONLY = [
  // Any other tag, a line's quote marks and bullet, and a rule.
  String.raw`</?[a-z][^<>]{0,300}>`,
  String.raw`^[ \t>]{0,200}[-*+•#]{1,6}(?=[ \t])|^[ \t>]{1,200}`,
  String.raw`:?-{3,200}:?|:-{1,2}:?|-{1,2}:`,
  // Homebrewery's `{{monster,frame`, `}}`, `::` and `\column`, YAML's `!!int`, and a pasted formula's dollar signs.
  String.raw`\{\{[\w,:#%.-]{0,80}|\}\}|::|\\(?:column|page)\b|!!\w{1,9}|\$`,
];
const LAYOUT = new RegExp([ENDS_LINE, ENDS_CELL, MINUS_ENTITY, ...LAYOUT_ONLY].join("|"), "gim");
const IS_LINE_END = new RegExp(ENDS_LINE, "i");
const IS_CELL_END = new RegExp(ENDS_CELL, "i");
const GAP = /\s{2,}|\r/g;

/**
 * A run's text as plain lines, whatever markdown, HTML, YAML or Homebrewery set it out. Words are one space apart,
 * cells one `|`, and no line is empty. It starts a little above the run, where a name may stand.
 */
export class Page {
  readonly text: string;
  /** The heading that opens the run, or the nearest above. */
  readonly heading: Excerpt | undefined;
  /** Where in `text` the run itself starts. */
  readonly bodyAt: number;
  /** Each place in `text` after a gap that was closed, and its offset in the note. */
  private readonly places = [0];
  private readonly offsets: number[];
  /** With its gaps still open. */
  private readonly plain: string;

  constructor(
    document: Document,
    readonly run: Run,
  ) {
    const { start, end } = spanOfRun(run);
    const isTitle = (leaf: Leaf): boolean =>
      leaf.type === "heading" && !run.shape.partHeading.test(document.headingText(leaf).text);
    const above = isTitle(run.leaves[0] as Leaf) ? [] : document.leavesIn({ start: start - NAME_REACH, end: start });
    const barrier = above.findLastIndex((leaf) => isTitle(leaf) || leaf.type === "fence");
    const title = above[barrier]?.type === "heading" ? above[barrier] : undefined;
    const from = (title ?? above[barrier + 1])?.start ?? start;
    this.heading = title ? document.headingText(title) : headingOf(run, document);
    this.offsets = [from];
    let lost = 0;
    this.plain = plainLines(document.sourceOf({ start: from, end }));
    this.text = this.plain.replace(GAP, (gap, at: number) => {
      lost += gap.length - 1;
      this.places.push(at + gap.length - lost);
      this.offsets.push(from + at + gap.length);
      return /[\r\n]/.test(gap) ? "\n" : " ";
    });
    this.bodyAt = this.placeOf(start);
  }

  /** Its span is the note's, and so may be longer than its text. */
  excerpt(from: number, to: number): Excerpt {
    const start = this.offsetOf(from);
    return { text: this.text.slice(from, to), start, end: to > from ? this.offsetOf(to - 1) + 1 : start };
  }

  /** The same with its gaps open, for a value that has parts of its own. Its offsets all hold. */
  spacedExcerpt(from: number, to: number): Excerpt {
    const { start, end } = this.excerpt(from, to);
    const top = this.offsets[0] as number;
    return { text: this.plain.slice(start - top, end - top).replace(/\s/g, " "), start, end };
  }

  offsetOf(place: number): number {
    const index = countUpTo(place, this.places.length, (each) => this.places[each] as number) - 1;
    return (this.offsets[index] as number) + place - (this.places[index] as number);
  }

  /** The place in `text` for an offset. One in a gap gives the gap's. */
  placeOf(offset: number): number {
    const index = countUpTo(offset, this.offsets.length, (each) => this.offsets[each] as number) - 1;
    const place = (this.places[index] as number) + offset - (this.offsets[index] as number);
    return Math.min(place, (this.places[index + 1] ?? Infinity) - 1);
  }

  /** Where in `text` the paragraph, list item or other leaf that holds a place ends. */
  endOfLeafAt(place: number): number {
    return this.placeOf(lastStartingBy(this.run.leaves, this.offsetOf(place))?.end ?? Infinity);
  }

  /** The fence or the quote that holds a place, or else the whole run. A quote goes on past a heading or a fence. */
  boxAt(place: number): Span {
    const { leaves } = this.run;
    const own = lastStartingBy(leaves, this.offsetOf(place));
    if (own?.type === "fence") return own;
    const whole = spanOfRun(this.run);
    if (!own?.quoteDepth) return whole;
    let last = countUpTo(own.start, leaves.length, (each) => (leaves[each] as Leaf).start) - 1;
    while (leaves[last + 1]?.quoteDepth || /heading|fence/.test(leaves[last + 1]?.type ?? "")) last++;
    return { start: whole.start, end: (leaves[last] as Leaf).end };
  }
}

function plainLines(source: string): string {
  return blankMarkup(source.replace(LAYOUT, (layout) => shownFor(layout).padEnd(layout.length)));
}

function shownFor(layout: string): string {
  if (layout.startsWith("&")) return "-";
  return !layout.startsWith("<") ? "" : IS_LINE_END.test(layout) ? "\n" : IS_CELL_END.test(layout) ? "|" : "";
}
