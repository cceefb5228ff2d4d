import { type Change, movedExcerpt, movedOffset, movedSpan } from "../text/change";
import type { Mover, MovingList } from "../text/moving-list";
import type { Excerpt, Span } from "../text/span";
import type { Block, Field, Layout } from "./block";
import type { Document } from "./document";
import { reachOf, type Region } from "./mentions/stretches";
import { inOrder, readFrom, type Rest, type Sought } from "./read-blocks";
import { NAME_REACH, type Run } from "./runs";
import type { Leaf } from "./structure";

/** A block, with the one of its fields that links to another. */
type Linking = Block & { link: Field | undefined };

export interface Rereading {
  candidates: Block[];
  runs: Run[];
  rests: MovingList<Rest>;
  /** What was read again. */
  region: Region;
}

/** Reads from the last rest above a change, to the first below it at which all is as it was. */
export function reread(
  old: { document: Document; rests: MovingList<Rest> },
  document: Document,
  change: Change,
  sought: Sought,
): Rereading {
  const [above, reach] = reachOf(old.document, document, change, sought.vocabulary.mentionCue);
  // A run's name may stand in the text above it.
  const next = document.leavesIn({ start: change.end + change.by, end: change.end + change.by + NAME_REACH });
  const isCued = (leaf: Leaf): boolean =>
    !document.isBlockFence(leaf) &&
    sought.shapes.some(({ cue }) => cue.test(document.visible.slice(leaf.start, leaf.end)));
  const below = Math.max(reach, next.some(isCued) ? NAME_REACH : 0);
  const first = Math.max(0, old.rests.countStartingBy(change.start - 1 - above) - 1);
  const from = old.rests.at(first) as Rest;
  const isAsItWas = (start: number, rest: () => Rest): boolean => {
    const was = old.rests.lastStartingBy(start - change.by);
    if (!was || was.start < change.end + below || was.start !== start - change.by) return false;
    return JSON.stringify(movedRest(was, change)) === JSON.stringify(rest());
  };
  const { candidates, rests, runs, stop } = readFrom(document, sought, from, isAsItWas);
  const end = stop?.start ?? Infinity;
  const resumed = old.rests.countStartingBy(end - change.by - 1);
  return {
    candidates,
    runs,
    region: { start: from.start, end, heading: from.place.heading },
    rests: old.rests.spliced([first, resumed], rests, change, restMover),
  };
}

/** The blocks of an edited note, with `fresh` in place of those of the region that was read again. */
export function withRegionReplaced<Kept extends Linking>(
  old: MovingList<Kept>,
  fresh: readonly Kept[],
  region: Span,
  change: Change,
): MovingList<Kept> {
  // A block may start at a title above a rest, but all its fields are on one side of it.
  const resumed = region.end - change.by;
  const isAbove = ({ end }: Span): boolean => end <= region.start;
  const next = old.countStartingBy(resumed);
  const earliest = fresh.reduce((least, { start }) => Math.min(least, start), Infinity);
  let first = 0;
  while (first < next && isAbove(old.at(first) as Kept) && (old.at(first) as Kept).start < earliest) first++;
  const near = old.slice(first, next);
  const below = near.filter(({ end }) => end > resumed).map(blockMover<Kept>(change));
  return old.spliced([first, next], near.filter(isAbove).concat(fresh, below).sort(inOrder), change, blockMover);
}

function restMover(change: Change): Mover<Rest> {
  return (rest) => movedRest(rest, change);
}

function movedRest(rest: Rest, change: Change): Rest {
  const { start, place, waiting } = rest;
  const moved = (text: Excerpt | undefined): Excerpt | undefined => text && movedExcerpt(text, change);
  const title = waiting && {
    ...waiting.title,
    name: moved(waiting.title.name),
    head: movedSpan(waiting.title.head, change),
  };
  const { heading, keepsBelow, owners, isParty } = place;
  return {
    start: start + change.by,
    place: { heading: moved(heading), keepsBelow, owners, isParty },
    waiting: waiting && title && { title, linesAbove: waiting.linesAbove },
  };
}

function blockMover<Kept extends Linking>(change: Change): Mover<Kept> {
  const span = (old: Span): Span => movedSpan(old, change);
  const excerpt = (old: Excerpt): Excerpt => movedExcerpt(old, change);
  const field = (old: Field): Field => ({
    label: excerpt(old.label),
    key: old.key,
    value: excerpt(old.value),
    lines: old.lines.map(({ value, line }) => ({ value: excerpt(value), line: span(line) })),
    removal: old.removal && span(old.removal),
    header: old.header && excerpt(old.header),
    loose: old.loose,
    vacant: old.vacant,
    headsPassage: old.headsPassage,
    said: old.said,
  });
  // The rows of a table share one list of its lines.
  const tables = new Map<readonly Span[], Span[]>();
  const layout = (old: Layout): Layout => {
    if (old.form !== "row")
      return { form: old.form, after: movedOffset(old.after, change), model: old.model && field(old.model) };
    const table = tables.get(old.table) ?? old.table.map(span);
    tables.set(old.table, table);
    return { form: "row", row: span(old.row), table };
  };
  return (old) => {
    const fields = old.fields.map(field);
    return {
      ...old,
      name: old.name && excerpt(old.name),
      start: movedOffset(old.start, change),
      end: old.end + change.by,
      head: span(old.head),
      fields,
      link: old.link && fields[old.fields.indexOf(old.link)],
      unread: old.unread.map((each) => ({ ...span(each), isLong: each.isLong })),
      layout: layout(old.layout),
    };
  };
}
