import type { Block, Field, Layout, Vocabulary } from "./block";
import { type Change, movedExcerpt, movedOffset, movedSpan } from "./change";
import type { Document } from "./document";
import { reachOf, type Region } from "./mentions/stretches";
import { readFrom, type Rest } from "./read-blocks";
import { countStartingBy, type Excerpt, lastStartingBy, type Span } from "./span";

/** The blocks of an edited note, in three runs. Only the middle one was read again. */
export interface Rereading<Kept extends Block> {
  before: Kept[];
  candidates: Block[];
  /** As they stood before the edit. */
  after: Kept[];
  rests: Rest[];
  /** What was read again. */
  region: Region;
}

/** Reads from the last rest above a change, to the first below it at which all is as it was. */
export function reread<Kept extends Block>(
  old: { document: Document; blocks: readonly Kept[]; rests: readonly Rest[] },
  document: Document,
  change: Change,
  vocabulary: Vocabulary,
): Rereading<Kept> {
  const { mentionCue } = vocabulary;
  const reach = Math.max(
    reachOf(old.document, change, mentionCue),
    reachOf(document, { start: change.start, end: change.end + change.by }, mentionCue),
  );
  const first = Math.max(0, countStartingBy(old.rests, change.start - 1 - reach) - 1);
  const from = old.rests[first] as Rest;
  const isAsItWas = (start: number, rest: () => Rest): boolean => {
    const was = lastStartingBy(old.rests, start - change.by);
    if (!was || was.start < change.end + reach || was.start !== start - change.by) return false;
    return JSON.stringify(movedRest(was, change)) === JSON.stringify(rest());
  };
  const { candidates, rests, stop } = readFrom(document, vocabulary, from, isAsItWas);
  const resumed = stop ? stop.start - change.by : Infinity;
  const later = old.rests.slice(countStartingBy(old.rests, resumed - 1)).map((rest) => movedRest(rest, change));
  return {
    // A block may start at a title above a rest, but all its fields are on one side of it.
    before: old.blocks.filter(({ end }) => end <= from.start),
    candidates,
    region: { start: from.start, end: stop?.start ?? Infinity, heading: from.place.heading },
    after: old.blocks.filter(({ end }) => end > resumed),
    rests: old.rests.slice(0, first).concat(rests, later),
  };
}

function movedRest(rest: Rest, change: Change): Rest {
  if (change.by === 0) return rest;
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

/** Makes copies of blocks as they stand after a change above them. */
export function blockMover(change: Change): (block: Block) => Block {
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
  return (old) => ({
    noun: old.noun,
    name: old.name && excerpt(old.name),
    start: movedOffset(old.start, change),
    end: old.end + change.by,
    head: span(old.head),
    fenced: old.fenced,
    fields: old.fields.map(field),
    unread: old.unread.map((each) => ({ ...span(each), isLong: each.isLong })),
    layout: layout(old.layout),
  });
}
