import { isGmTitle } from "../audiences";
import { inOrder } from "../read-blocks";
import { countStartingBy, lastStartingBy, matchesIn, type Span } from "../span";
import type { Leaf } from "../structure";
import { headingOn, opensItem, type QuotedLine } from "./lines";
import type { Marks, PlayersBox } from "./marks";
import { htmlTablesIn, markdownTablesIn } from "./tables";

/** The `**GM note:**` that opens a paragraph. A colon in brackets is an aside's. */
const LEAD_IN = /^[*_([]{1,3}([^*_:]{1,40})[*_]{0,3}(?::|\.[*_])|^([^*_:]{1,20})(?<![([][^)\]]*):/;

/** All that is marked for the GM, in order. A mark inside one of `boxes` reaches no further than that box. */
export function gmText(marks: Marks, boxes: readonly PlayersBox[]): Span[] {
  const { lines } = marks;
  const spans: Span[] = [
    ...[...marks.wrappers, ...marks.looseWrappers].filter((each) => marks.audienceOfWrapper(each) === "gm-only"),
    ...marks.fences
      .filter(({ box }) => marks.audienceOf(box) === "gm-only")
      .map(({ line, end }) => ({ start: line.start, end })),
  ];
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] as QuotedLine;
    const box = lastStartingBy(boxes, line.body.start);
    const limit = box && line.body.start < box.end ? box.innerEnd : Infinity;
    const whole = reachOf(marks, index, limit);
    const aside = whole === undefined ? asideOn(line) : undefined;
    if (aside?.end !== undefined) spans.push({ start: aside.start, end: aside.end });
    const next = aside && aside.end === undefined ? nextBlank(lines, index, limit) : whole;
    if (next === undefined) continue;
    const end = Math.max(line.end, Math.min(limit, (lines[next - 1] as QuotedLine).end));
    // The line end stays after an aside, so that the next line is still one of its own.
    spans.push(
      aside
        ? { start: aside.start, end: Math.min(end, (lines[next - 1] as QuotedLine).body.end) }
        : { start: line.start, end },
    );
    index = next - 1;
  }
  return spans.concat(gmCells(marks)).sort(inOrder);
}

/** The opening of `(GM: it is a trap)` or of `**GM note:** it is a trap`, within a line. */
const ASIDE = /[([][*_]{0,2}([^*_:()[\]]{1,30}):|(?:\*\*|__|<b>|<strong>)([^*_:<]{1,30})(?::|(?:\*\*|__|<\/\w+>):)/g;

/** It has an end only if it is its line's one aside, and its brackets close there. Any other runs to the end of its paragraph. */
function asideOn({ body }: QuotedLine): { start: number; end?: number } | undefined {
  const [first, another] = matchesIn(body.text, ASIDE).filter(([, bracketed, bold]) =>
    isGmTitle(bracketed ?? bold ?? ""),
  );
  if (!first) return undefined;
  const start = body.start + first.index;
  let depth = 0;
  for (const { 0: bracket, index } of first[1] && !another ? body.text.slice(first.index).matchAll(/[()[\]]/g) : []) {
    depth += "([".includes(bracket) ? 1 : -1;
    if (depth === 0) return { start, end: start + index + 1 };
  }
  return { start };
}

/** The index of the first line after a paragraph, in markdown or in HTML. */
function nextBlank(lines: readonly QuotedLine[], index: number, limit: number): number {
  const goesOn = (line: QuotedLine | undefined, above: QuotedLine | undefined): boolean =>
    line !== undefined && line.start < limit && line.body.text !== "" && !above?.body.text.endsWith("</p>");
  let next = index + 1;
  while (goesOn(lines[next], lines[next - 1])) next++;
  return next;
}

/** The cells of each column that is headed for the GM. */
function gmCells({ lines, looseWrappers, text }: Marks): Span[] {
  return [...markdownTablesIn(lines), ...htmlTablesIn(looseWrappers, text)].flatMap(({ headers, rows }) => {
    const columns = new Set(headers.flatMap((cells) => cells.flatMap(({ text }, at) => (isGmTitle(text) ? at : []))));
    return rows.flatMap((cells) => cells.filter((_, at) => columns.has(at)));
  });
}

/** The index of the first line that a line's mark for the GM does not cover. Undefined if it has no such mark. */
function reachOf(marks: Marks, index: number, limit: number): number | undefined {
  const { lines } = marks;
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

  if (marks.audienceOf(marks.calloutOn(line)) === "gm-only") return until(line.depth > 0 ? leavesQuote : isBlank);
  const heading = headingOn(line, lines[index + 1]);
  if (heading && isGmTitle(heading.words)) {
    const endsSection = sectionEnder(marks, line, heading.level);
    return until((each, above) => leavesQuote(each, above) || endsSection(each));
  }
  const [, marked, plain] = LEAD_IN.exec(line.body.text) ?? [];
  return isGmTitle(marked ?? plain ?? "") ? nextBlank(lines, index, limit) : undefined;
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
