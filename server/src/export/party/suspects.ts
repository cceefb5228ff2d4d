import { opensItem, type QuotedLine } from "../../notes/marked/lines";
import type { Marks } from "../../notes/marked/marks";
import type { Titles } from "../../notes/marked/titles";
import { inOrder } from "../../notes/read-blocks";
import { type Excerpt, holds, innermostAmong, isInAny, overlapping, type Span, withoutOverlaps } from "../../text/span";
import { listOf, quote } from "../../text/words";
import type { Members } from "./members";
import type { Table } from "./rosters";

// One name in a passage may be an everyday word, or a stranger's too. Two make it likely to be about the writer's own table.

/** Text that may be about the party. */
export interface Suspect extends Span {
  /** Follows "it". */
  why: string;
  /** Readers don't get it until the writer says that they may. */
  isLikely: boolean;
  /** A roster, which a yes to many passages at once does not cover. */
  isRoster?: boolean;
}

interface Evidence {
  marks: Marks;
  titles: Titles;
  /** Those that the checks don't read. */
  tables: readonly Table[];
  /** Each name of the party's in the note. */
  named: readonly Excerpt[];
  members: Members;
  /** The blocks that are not the party's. */
  others: readonly Span[];
}

const TITLED = "is titled with the name of one of your party";
const MOST_NAMES = 4;

/** A heading, a box's mark or title, or a line of nothing but tags. */
const FRAME =
  /^(?:$|#{1,6} |```|~~~|\[!|\{\{\S*$|\}\}$|\\(?:page|column)|<(?:details|summary|h\d)\b|(?:<[^<>]*> ?)+$)/i;

export function suspectedNote(whole: Span): Suspect {
  return { ...whole, why: TITLED, isLikely: true };
}

export function withCaption({ caption, start, end }: Table): Span {
  return { start: caption?.start ?? start, end };
}

/** In order, and none within another. */
export function suspectsIn({ marks, titles, tables, named, members, others }: Evidence): Suspect[] {
  const alone = named.filter((name) => !isInLongerName(name, marks.text, members));
  const namesIn = (among: readonly Excerpt[], span: Span): string[] => [
    ...new Set(overlapping(among, span).map(({ text }) => text)),
  ];
  const naming = ({ start, end }: Span, isLikely: boolean): Suspect[] => {
    const names = namesIn(named, { start, end }).slice(0, MOST_NAMES).map(quote);
    return names.length > 0
      ? [{ start, end, why: `shares ${listOf(names)} with the names of your party`, isLikely }]
      : [];
  };
  const namesOne = (cells: readonly Span[]): boolean => cells.some((cell) => holds(alone, cell));
  const ofTable = (table: Table): Suspect[] => {
    const { people, headers, rows } = table;
    if (people === "party" || people === "heroes")
      return [
        {
          ...withCaption(table),
          why: "is a table of people who seem to be your party",
          isLikely: true,
          isRoster: true,
        },
      ];
    const isTally =
      (headers.some(namesOne) || 2 * rows.filter(namesOne).length >= rows.length - 1) &&
      namesIn(alone, table).length > 1;
    if (people === "anyone" && !isTally)
      return [{ ...withCaption(table), why: "is a table of people who may be your party", isLikely: false }];
    return naming(table, isTally && people !== "strangers");
  };
  const boxes = marks.playersBoxes();
  const passages = runsOfText(marks, innermostAmong(tables)).flatMap((items) => {
    const run = { start: (items[0] as Span).start, end: (items.at(-1) as Span).end };
    const isRecord = namesIn(alone, run).length > 1 && !isInAny(boxes, run.start);
    return items.flatMap((item) => naming(item, isRecord && holds(alone, item)));
  });
  const titled = [...titles.boxes, ...titles.sections]
    .filter(({ words }) => words !== "" && members.isCharacter(words))
    .map(({ start, end }) => ({ start, end, why: TITLED, isLikely: true }));
  const isApart = (span: Suspect): boolean => span.isRoster ?? (!holds(others, span) && !isInAny(others, span.start));
  return withoutOverlaps([...titled, ...tables.flatMap(ofTable), ...passages].filter(isApart).sort(inOrder));
}

/** The "Ash" of "Ash Hollow", unless that is the character's whole name, or the next word is another of the party. */
function isInLongerName({ text, end }: Excerpt, whole: string, members: Members): boolean {
  const next = /^ \p{Lu}\p{Ll}+/u.exec(whole.slice(end, end + 40))?.[0];
  return next !== undefined && !members.hasName(text + next) && members.namedIn(next).length === 0;
}

/** Each paragraph, as one span, and each list, as a span for each item. */
function runsOfText({ lines, fences }: Marks, sparedAt: (offset: number) => Span | undefined): Span[][] {
  const runs: Span[][] = [];
  const optionsAt = innermostAmong(fences.map(({ start, textStart }) => ({ start, end: textStart })));
  let above: QuotedLine | undefined;
  for (const line of lines) {
    const { body } = line;
    const isText = !FRAME.test(body.text) && !sparedAt(body.start) && !optionsAt(body.start);
    if (isText && above?.depth !== line.depth) runs.push([]);
    const [run, last] = [runs.at(-1), runs.at(-1)?.at(-1)];
    if (isText && last && !opensItem(line)) last.end = body.end;
    else if (isText) run?.push({ start: line.start + pastOuterMarks(line), end: body.end });
    above = isText ? line : undefined;
  }
  return runs;
}

/** An item goes with its own bullet. */
function pastOuterMarks({ prefix }: QuotedLine): number {
  return prefix.replace(/[^\s>]+\s*$/, "").length;
}
