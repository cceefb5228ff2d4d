import { countStartingBy, innermostAmong, lastStartingBy, type Span } from "../../text/span";
import { type Box, isGmColumn, isGmLeadIn, isGmName, isGmTitle, isQuotation } from "../audiences";
import { inOrder } from "../read-blocks";
import type { Leaf } from "../structure";
import { asideOn, markedAside } from "./asides";
import { BOLD_LEVEL, headingOn, opensItem, type QuotedLine } from "./lines";
import type { Marks, PlayersBox } from "./marks";
import { htmlTablesIn, type LooseTable, markdownTablesIn } from "./tables";

/** The `**GM note:**` that opens a paragraph. A colon in brackets is an aside's. */
const LEAD_IN = /^[*_([]{1,3}([^*_:]{1,40})[*_]{0,3}(?::|\.[*_])|^([^*_:.!?]{1,20})(?<![([][^)\]]*):/;

/** `--- GM only ---`, `:::gm`, `[GM]` or `GM NOTES`, with its words as a group. */
const BANNER = /^(?:[-=<>:[]+ ?([\p{L}'’ -]{2,50})[-=~<>:\] ]*|([A-Z' -]{2,50}))$/u;
/** `--- end of GM only ---`, `[/GM]` or `:::` */
const BANNER_CLOSING = /^(?::{3,}|\W{0,20}(?:end\b.{0,12}|\/)\b(?:gm|dm|secret|spoiler).{0,40})$/i;

/** All that is marked for the GM, in order. A mark inside one of `boxes` reaches no further than that box. */
export function gmText(marks: Marks, boxes: readonly PlayersBox[]): Span[] {
  const { lines } = marks;
  const [homeOfFence, homeOfLine] = [innermostAmong(boxes), innermostAmong(boxes)];
  const spans: Span[] = [
    ...[...marks.wrappers, ...marks.looseWrappers].filter((each) => marks.audienceOfWrapper(each) === "gm-only"),
    ...marks.fences
      .filter(({ box, words, start }) => isGmBox(marks, box, homeOfFence(start)) || isGmName(words))
      .map(({ line, end }) => ({ start: line.start, end })),
  ];
  const tables = markdownTablesIn(lines);
  const closings = lines.filter(({ body }) => BANNER_CLOSING.test(body.text));
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] as QuotedLine;
    const home = homeOfLine(line.body.start);
    const past = reachOf(marks, index, home, closings);
    const span =
      past === undefined
        ? asideFrom(lines, index, home, tables)
        : { start: line.start, end: Math.max(line.end, Math.min(limitIn(home), (lines[past - 1] as QuotedLine).end)) };
    if (!span) continue;
    spans.push(span);
    index = Math.max(index, countStartingBy(lines, span.end - 1) - 1);
  }
  return spans.concat(gmCells([...tables, ...htmlTablesIn(marks.looseWrappers, marks.text)])).sort(inOrder);
}

/** `home` is the box for the players that it stands in. */
function isGmBox(marks: Marks, box: Box | undefined, home: PlayersBox | undefined): boolean {
  const audience = marks.audienceOf(box);
  return audience ? audience === "gm-only" : box !== undefined && home?.audience === "read-aloud" && !isQuotation(box);
}

/** A callout that is itself the box for the players stands in none. */
function opensGmCallout(marks: Marks, line: QuotedLine, home: PlayersBox | undefined): boolean {
  return isGmBox(marks, marks.calloutOn(line), home?.start === line.body.start ? undefined : home);
}

function limitIn(home: PlayersBox | undefined): number {
  return home?.innerEnd ?? Infinity;
}

/** The line end stays after an aside, so that the next line is still one of its own. */
function asideFrom(
  lines: readonly QuotedLine[],
  index: number,
  home: PlayersBox | undefined,
  tables: readonly LooseTable[],
): Span | undefined {
  const [limit, isSpoken] = [limitIn(home), home?.audience === "read-aloud"];
  const line = lines[index] as QuotedLine;
  const table = lastStartingBy(tables, line.body.start);
  // A header's labels are its columns'. A row is a paragraph to itself.
  const aside = table?.start === line.body.start ? markedAside(line.body, isSpoken) : asideOn(line, isSpoken);
  if (!aside) return undefined;
  const isRow = table !== undefined && line.body.end <= table.end;
  const last = aside.end !== undefined || isRow ? line : (lines[nextBlank(lines, index, limit) - 1] as QuotedLine);
  return { start: aside.start, end: aside.end ?? Math.min(Math.max(line.end, limit), last.body.end) };
}

/** The index of the first line after a paragraph, in markdown or in HTML, or after a list within another. */
function nextBlank(lines: readonly QuotedLine[], index: number, limit: number): number {
  const first = lines[index] as QuotedLine;
  const isOuterItem = (line: QuotedLine): boolean =>
    opensItem(first) && opensItem(line) && indentOf(line) + 2 <= indentOf(first);
  const goesOn = (line: QuotedLine | undefined, above: QuotedLine | undefined): boolean =>
    line !== undefined &&
    line.start < limit &&
    line.body.text !== "" &&
    !above?.body.text.endsWith("</p>") &&
    !isOuterItem(line);
  let next = index + 1;
  while (goesOn(lines[next], lines[next - 1])) next++;
  return next;
}

/** How far in an item's marker stands. */
function indentOf({ prefix }: QuotedLine): number {
  return prefix.replaceAll("\t", "    ").search(/[^\s>]/);
}

/** The cells of each column that is headed for the GM. */
function gmCells(tables: readonly LooseTable[]): Span[] {
  return tables.flatMap(({ headers, rows }) => {
    const columns = new Set(headers.flatMap((cells) => cells.flatMap(({ text }, at) => (isGmColumn(text) ? at : []))));
    return rows.flatMap((cells) => cells.filter((_, at) => columns.has(at)));
  });
}

/** The index of the first line that a line's mark for the GM does not cover. Undefined if it has no such mark. */
function reachOf(
  marks: Marks,
  index: number,
  home: PlayersBox | undefined,
  closings: readonly QuotedLine[],
): number | undefined {
  const { lines } = marks;
  const limit = limitIn(home);
  const line = lines[index] as QuotedLine;
  const until = (ends: (line: QuotedLine, above: QuotedLine) => boolean): number => {
    const goesOn = (at: number, each = lines[at]): boolean =>
      each !== undefined && each.start < limit && !ends(each, lines[at - 1] as QuotedLine);
    let next = index + 1;
    while (goesOn(next)) next++;
    return next;
  };
  // A line with too few quote marks is still in the quote, unless a blank one came first.
  const leavesQuote = ({ depth, body }: QuotedLine, above: QuotedLine): boolean =>
    depth < line.depth && (body.text === "" || above.body.text === "");
  const isBlank = ({ body }: QuotedLine): boolean => body.text === "";

  if (opensGmCallout(marks, line, home)) return until(line.depth > 0 ? leavesQuote : isBlank);
  const banner = bannerOn(line);
  const closing = banner === undefined ? undefined : closings[countStartingBy(closings, line.start)];
  if (closing || /below|beyond|past|from here/i.test(banner ?? "")) return until((_, above) => above === closing);
  const heading = banner === undefined ? headingOn(line, lines[index + 1]) : { level: BOLD_LEVEL, words: banner };
  if (heading && isGmTitle(heading.words)) {
    const endsSection = sectionEnder(marks, line, heading.level);
    return until((each, above) => leavesQuote(each, above) || endsSection(each));
  }
  const [, marked, plain] = LEAD_IN.exec(line.body.text) ?? [];
  return isGmLeadIn(marked ?? plain ?? "") ? nextBlank(lines, index, limit) : undefined;
}

/** The words of a line that is no heading, but does nothing else than open some text for the GM. */
function bannerOn({ body }: QuotedLine): string | undefined {
  const [, marked, capitals] = BANNER.exec(body.text) ?? [];
  const words = marked ?? capitals;
  return words !== undefined && isGmTitle(words) && !BANNER_CLOSING.test(body.text) ? words : undefined;
}

/** Is asked of each later line in turn. A heading in code, or in a box that opens within the section, does not end it. */
function sectionEnder(
  { document, enclosures }: Marks,
  opening: QuotedLine,
  level: number,
): (line: QuotedLine) => boolean {
  let next = countStartingBy(enclosures, opening.end - 1);
  let enclosedUntil = 0;
  return (line) => {
    for (let each = enclosures[next]; each && each.start < line.start; each = enclosures[++next])
      if (each.closing !== undefined) enclosedUntil = Math.max(enclosedUntil, each.end);
    const own = levelOn(line, document.leafAt(line.body.start), opening);
    return own > 0 && own <= level && line.start >= enclosedUntil && line.depth <= opening.depth && !opensItem(line);
  };
}

/** Zero unless it is surely a heading. The markdown in a fence counts only if the section opened in that fence too. */
function levelOn({ start, body }: QuotedLine, leaf: Leaf | undefined, opening: QuotedLine): number {
  if (leaf?.type === "html") return Number(/^<h([1-6])\b/i.exec(body.text)?.[1] ?? 0);
  if (leaf?.type === "fence") return leaf.start < opening.start ? (/^#{1,6}(?= )/.exec(body.text)?.[0].length ?? 0) : 0;
  return leaf?.start === start ? leaf.level : 0;
}
