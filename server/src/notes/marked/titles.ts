import { headingWords } from "../../syntax/outline";
import { innermostAmong, type Span } from "../../text/span";
import { BOLD_LEVEL, headingOn, pastQuoteMarks } from "./lines";
import type { LineFence, Marks } from "./marks";
import type { Wrapper } from "./wrappers";

/** A heading with all that it heads, which is never more than the box that it stands in. */
export interface Section extends Span {
  words: string;
  level: number;
  /** Past the heading. */
  textStart: number;
  /** Where its first lesser heading starts, or else its end. */
  ownEnd: number;
}

/** A quote, a callout, an `ad-…` fence, an HTML element or a pair of Homebrewery's braces. */
export interface TitledBox extends Span {
  /** Its type and options, or its classes. */
  names: readonly string[];
  /** Empty if it has no title. */
  words: string;
  /** Past its opening mark and its title. */
  textStart: number;
  /** Where its closing mark starts. */
  innerEnd: number;
  /** It stands apart from the text round it, so its headings end none of that text's sections. */
  isAside: boolean;
}

/** A note's boxes and sections as its page shows them. Each list is in order. */
export interface Titles {
  boxes: TitledBox[];
  sections: Section[];
}

const BOX_KINDS = ["{{", "div", "section", "aside", "blockquote", "details", "table"];
const MOST_IN_TITLE = 500;
/** All that a box holds when it is only there to style a heading. */
const LONE_HEADING = /^[\s>]*(?:#.*\s[\s>]*|<h\d.*<\/h\d>[\s>]*)$/i;

export function titlesIn(marks: Marks): Titles {
  const boxes = [
    ...quotesIn(marks),
    ...marks.fences.flatMap((fence) => (fence.holdsText ? boxOfFence(fence) : [])),
    ...marks.wrappers.flatMap(boxOfWrapper),
  ].sort((a, b) => a.start - b.start || b.end - a.end);
  return { boxes, sections: sectionsAmong(boxes, marks) };
}

function sectionsAmong(boxes: readonly TitledBox[], marks: Marks): Section[] {
  const isFrame = ({ textStart: start, innerEnd: end, isAside }: TitledBox): boolean =>
    !isAside && end - start < MOST_IN_TITLE && LONE_HEADING.test(marks.text.slice(start, end));
  const frameAt = innermostAmong(boxes.filter(isFrame));
  const boxAt = innermostAmong(boxes.filter((box) => !isFrame(box)));
  const asideAt = innermostAmong(boxes.filter(({ isAside }) => isAside));
  const open: (Section & { at: number })[] = [];
  return headingsIn(marks).map(({ at, textStart, level, words }) => {
    const frame = frameAt(at);
    const start = frame?.start ?? at;
    const end = boxAt(at)?.innerEnd ?? marks.text.length;
    const floor = asideAt(at)?.start ?? 0;
    for (let last; (last = open.at(-1)) && (last.end <= start || last.at >= floor); open.pop()) {
      last.ownEnd = Math.min(last.ownEnd, start);
      if (last.end > start && last.level < level) break;
      last.end = Math.min(last.end, start);
    }
    const section = { start, textStart: frame?.end ?? textStart, end, ownEnd: end, level, words, at };
    open.push(section);
    return section;
  });
}

interface FoundHeading {
  at: number;
  textStart: number;
  level: number;
  words: string;
}

/** In markdown, in `ad-…` fences and in HTML. */
function headingsIn(marks: Marks): FoundHeading[] {
  const { document, lines, text, wrappers } = marks;
  const typed = lines.flatMap((line, index) => {
    const { start, text: words } = line.body;
    const isMarkdown = document.leafAt(start)?.type === "heading" || marks.admonitionRound(start) !== undefined;
    const isMarked = words.startsWith("#");
    const mayBeHeading = isMarkdown && words !== "" && (isMarked || !/<h\d/i.test(words));
    const heading = mayBeHeading ? headingOn(line, lines[index + 1]) : undefined;
    const last = isMarked ? line : (lines[index + 1] ?? line);
    return heading && heading.level < BOLD_LEVEL ? { ...heading, at: start, textStart: last.end } : [];
  });
  const tagged = wrappers
    .filter(({ kind, closing }) => closing !== undefined && /^h[1-6]$/.test(kind))
    .map(({ kind, start, end }) => ({
      at: start,
      textStart: end,
      level: Number(kind[1]),
      words: text.slice(start, end),
    }));
  return [...typed, ...tagged]
    .map((each) => ({ ...each, words: headingWords(each.words.slice(0, MOST_IN_TITLE)) }))
    .sort((a, b) => a.at - b.at);
}

function quotesIn(marks: Marks): TitledBox[] {
  const all: TitledBox[] = [];
  const open: TitledBox[] = [];
  for (const line of marks.lines) {
    open.length = Math.min(open.length, line.depth);
    while (open.length < line.depth) {
      const callout = open.length === line.depth - 1 ? marks.calloutOn(line) : undefined;
      const start = line.start + pastQuoteMarks(line, open.length + 1) - 1;
      const box = {
        start,
        textStart: callout ? line.end : line.body.start,
        innerEnd: line.end,
        end: line.end,
        names: callout?.names ?? [],
        words: callout?.title ?? "",
        isAside: true,
      };
      all.push(box);
      open.push(box);
    }
    for (const box of open) box.end = box.innerEnd = line.end;
  }
  return all;
}

function boxOfFence({ start, end, closing = end, box, textStart }: LineFence): TitledBox {
  return { start, end, textStart, innerEnd: closing, names: box?.names ?? [], words: box?.title ?? "", isAside: true };
}

function boxOfWrapper({ kind, names, title, start, textStart, closing, end }: Wrapper): TitledBox | [] {
  if (closing === undefined || !BOX_KINDS.includes(kind)) return [];
  return { start, end, textStart, innerEnd: closing, names, words: headingWords(title), isAside: false };
}
