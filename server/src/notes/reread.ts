import type { Leaf } from "../syntax/nodes";
import { type Change, movedExcerpt, movedOffset, movedSpan } from "../text/change";
import type { Mover, MovingList } from "../text/moving-list";
import { type Excerpt, inOrder, PAST_END, type Span } from "../text/span";
import type { Block, Field, Layout } from "./block";
import type { Document } from "./document";
import type { GameSection } from "./game-sections";
import { type Checkpoint, readFrom, type Sought } from "./read-blocks";
import { NAME_REACH } from "./section-text";
import { movedPlace } from "./sections";
import { reachOf, type RereadRegion } from "./sentence-regions";

/** A block, with the one of its fields that links to another. */
type Linking = Block & { link: Field | undefined };

export interface Rereading {
  candidates: Block[];
  sections: GameSection[];
  checkpoints: MovingList<Checkpoint>;
  /** What was read again. */
  region: RereadRegion;
}

/** Reads from the last checkpoint above a change, to the first below it at which all is as it was. */
export function reread(
  { document: before, checkpoints: old }: { document: Document; checkpoints: MovingList<Checkpoint> },
  document: Document,
  change: Change,
  sought: Sought,
): Rereading {
  const [above, reach] = reachOf(before, document, change, sought.vocabulary.sentencePrefilter);
  const latest = above === 0 && opensAsBefore(before, document, change.start) ? change.start : change.start - 1 - above;
  const first = Math.max(0, old.countStartingBy(latest) - 1);
  const from = old.at(first) as Checkpoint;
  const isAsItWas = ({ start, kind }: Leaf, checkpoint: () => Checkpoint): boolean => {
    // The name of a stat block may stand in the text above its section.
    const below = Math.max(reach, sought.sectionRules.length > 0 && kind !== "heading" ? NAME_REACH : 0);
    const was = old.lastStartingBy(start - change.by);
    if (!was || was.start < change.end + below || was.start !== start - change.by) return false;
    return JSON.stringify(movedCheckpoint(was, change)) === JSON.stringify(checkpoint());
  };
  const { candidates, checkpoints, sections, stop: end = PAST_END } = readFrom(document, sought, from, isAsItWas);
  const resumed = old.countStartingBy(end - change.by - 1);
  return {
    candidates,
    sections,
    region: { start: from.start, end, place: from.place },
    checkpoints: old.spliced([first, resumed], checkpoints, change, checkpointMover),
  };
}

/** A checkpoint rests on the leaf that follows it. Of a fence of ours, only the opening line counts. */
function opensAsBefore(before: Document, document: Document, start: number): boolean {
  const [was, now] = [before, document].map((each) => {
    const leaf = each.leafAt(start);
    return leaf?.start === start && each.isBlockFence(leaf) ? each.firstLineOf(leaf).text : undefined;
  });
  return was !== undefined && was === now;
}

/** The blocks of an edited note, with `fresh` in place of those of the region that was read again. */
export function withRegionReplaced<Kept extends Linking>(
  old: MovingList<Kept>,
  fresh: readonly Kept[],
  region: Span,
  change: Change,
): MovingList<Kept> {
  // A block may start at a title above a checkpoint, but all its fields are on one side of it.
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

function checkpointMover(change: Change): Mover<Checkpoint> {
  return (checkpoint) => movedCheckpoint(checkpoint, change);
}

function movedCheckpoint({ start, place, waiting }: Checkpoint, change: Change): Checkpoint {
  const { title } = waiting ?? {};
  const moved = title && {
    ...title,
    name: title.name && movedExcerpt(title.name, change),
    head: movedSpan(title.head, change),
  };
  return {
    start: start + change.by,
    place: movedPlace(place, change),
    waiting: waiting && { ...waiting, title: moved },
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
    beside: old.beside,
    loose: old.loose,
    vacant: old.vacant,
    headsPassage: old.headsPassage,
    followsDash: old.followsDash,
    ownWords: old.ownWords,
    foe: old.foe,
    isUnseen: old.isUnseen,
  });
  // The rows of a table share one span for it.
  const tables = new Map<Span, Span>();
  const layout = (old: Layout): Layout => {
    if (old.form !== "row")
      return { form: old.form, after: movedOffset(old.after, change), model: old.model && field(old.model) };
    const table = tables.get(old.table) ?? span(old.table);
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
