// Reads the text between our labels: facts, bind, group.

import type { NumberWording } from "../model/phrase";
import { type Block, type Field, spanOf, startOfFields } from "../notes/block";
import { lastStartingBy, touches } from "../text/span";
import { asRival, fieldsOf, type OwnFields } from "./fields";
import { thingsIn } from "./group";
import { type Labelled, withoutExactNumbers } from "./labelled";
import type { PhraseBook } from "./phrase-book";
import { byTop, isInput, isSure, type ReadSentence, readSentences, type ReadingContext } from "./readings";
import type { Sentence } from "./sentences";
import type { TextUnit } from "./text-unit";
import { keysOf, type Thing } from "./thing";
import { blockOf, evidenceOf, isEvident, leaningBlockOf } from "./thing-blocks";

export interface ReadBlocks {
  /** Those that are all in the writer's own words. */
  made: Block[];
  /** The labelled ones that have taken more fields, in place. */
  changed: Block[];
  /** Those that were only labels from several things. */
  dropped: Block[];
}

/** `labelled` are the blocks that the units touch, in order. */
export function blocksIn(
  units: readonly TextUnit[],
  labelled: readonly Labelled[],
  book: PhraseBook<NumberWording>,
  context: ReadingContext,
): ReadBlocks {
  const { document } = context;
  const anyHostOf = hostFinder(labelled);
  const first = readSentences(units, book, context, (sentence) => anyHostOf(sentence)?.game);
  const dropped = labelsOfSeveral(first, anyHostOf);
  const hostOf = hostFinder(labelled.filter((host) => !dropped.has(host)));
  // A block that is dropped no longer says whose its sentences are.
  const read = dropped.size > 0 ? readSentences(units, book, context, (sentence) => hostOf(sentence)?.game) : first;
  for (const sentence of read) {
    const host = hostOf(sentence);
    if (host) sentence.readings = withoutExactNumbers(sentence, host);
  }
  const things = thingsIn(read, hostOf);
  const blocks = new Set(things.filter(isEvident));
  const counts = countsByScope(blocks);
  // A fence that has a name leaves the title above to the text beside it.
  const untitled = countsByScope([...blocks].filter(({ host }) => !(host?.block.fenced && host.block.name)));
  const result: ReadBlocks = { made: [], changed: [], dropped: [...dropped].map(({ block }) => block) };
  for (const [index, thing] of things.entries()) {
    if (!blocks.has(thing)) {
      result.made.push(...leaningBlockOf(thing, document));
      continue;
    }
    const isAlone = (counts.get(thing.scope) ?? 0) <= 1;
    const own = fieldsOf(thing, isAlone);
    const neighbours = [things[index - 1], things[index + 1]].filter((other) => other !== undefined);
    own.rivals.push(...neighbours.filter((other) => mayBeMeant(other, thing)).map((other) => asRival(other, false)));
    const takesTitle = (untitled.get(thing.scope) ?? 0) <= 1;
    if (!thing.host) result.made.push(...blockOf(thing, own, takesTitle, document));
    else if (!thing.host.isClosed && addTo(thing.host, own)) result.changed.push(thing.host.block);
  }
  return result;
}

function countsByScope(things: Iterable<Thing>): Map<Thing["scope"], number> {
  const counts = new Map<Thing["scope"], number>();
  for (const { scope } of things) counts.set(scope, (counts.get(scope) ?? 0) + 1);
  return counts;
}

/** The labelled block whose fields a sentence stands among. A block may run on past a table whose rows are blocks too. */
function hostFinder(labelled: readonly Labelled[]): (sentence: Sentence) => Labelled | undefined {
  const extents = labelled
    .map((host) => ({ host, start: startOfFields(host.block), end: reachOf(host) }))
    .sort((a, b) => a.start - b.start);
  const roundTables = extents.filter(({ host }) => host.block.layout.form !== "row");
  return ({ words, unit }) => {
    const [start, end] = [words[0]?.start ?? 0, words.at(-1)?.end ?? 0];
    const found = [extents, roundTables]
      .map((each) => lastStartingBy(each, end - 1))
      .find((extent) => extent && start < extent.end);
    // A row with a name of its own is no part of the labels round its table.
    return unit.isInTable && unit.title && !found?.host.block.fields.some(({ value }) => touches(unit, value))
      ? undefined
      : found?.host;
  };
}

/** With no title of ours, a label that no game reads does not carry a block on over the text before it. */
function reachOf({ block, isKnown }: Labelled): number {
  const last = block.fenced || block.noun ? undefined : block.fields.findLast(isKnown);
  const next = last && block.fields[block.fields.indexOf(last) + 1];
  return next && next.label.start - spanOf(last).end > MOST_BETWEEN_LABELS ? spanOf(last).end : block.end;
}

const MOST_BETWEEN_LABELS = 40;

/** The blocks with no title of ours whose labels stand in several sentences, or paragraphs of prose, that are each a whole thing. */
function labelsOfSeveral(
  sentences: readonly ReadSentence[],
  hostOf: (sentence: Sentence) => Labelled | undefined,
): Set<Labelled> {
  const isProse = ({ readings }: ReadSentence): boolean => readings.some(({ fact }) => fact.inSentence);
  const several = new Set<Labelled>();
  for (const pieces of [sentences.map((each) => [each]), byTop(sentences).filter((each) => each.some(isProse))]) {
    const seen = new Set<Labelled>();
    for (const piece of pieces) {
      const host = piece.map(hostOf).find((each) => each && !each.block.fenced && !each.block.noun);
      if (host && isWholeThing(piece)) (seen.has(host) ? several : seen).add(host);
    }
  }
  return several;
}

function isWholeThing(sentences: readonly ReadSentence[]): boolean {
  const [readings, game] = [sentences.flatMap((each) => each.readings), sentences.find((each) => each.game)?.game];
  const keys = keysOf({ readings, host: undefined });
  return (
    game?.wording.wholes.some((whole) => whole.every((key) => keys.has(key))) === true &&
    evidenceOf(readings, game, true)
  );
}

/** Two things in one paragraph may have had their figures swapped by us, and so may a paragraph that only refers back. */
function mayBeMeant(other: Thing, thing: Thing): boolean {
  if (other.game !== thing.game || other.scope !== thing.scope) return false;
  // The rest of a long sum's terms may have been taken for another thing's.
  if (thing.readings.some(({ binding }) => binding?.meaning?.termWords)) return true;
  const units = new Set(thing.sentences.map(({ unit }) => unit));
  const lastInput = thing.readings.findLast(isInput)?.sentence.unit.top;
  const refersBack = thing.readings.some(
    (each) => isSure(each) && each.fact.inSentence && each.sentence.unit.top > (lastInput ?? Infinity),
  );
  return refersBack || other.sentences.some(({ unit }) => units.has(unit));
}

/** Says whether the block has changed. */
function addTo({ block, exact, isKnown }: Labelled, { fields: said, ...doubts }: OwnFields): boolean {
  if (!block.fenced) Object.assign(block, doubts);
  const holds = (field: Field, { value }: Field): boolean =>
    field.value.start <= value.start && value.end <= spanOf(field).end;
  // A label's own unknown number is reported as that label's.
  const added = said.filter(
    (each) => each.ownWords?.role !== "unknown" || !block.fields.some((field) => holds(field, each)),
  );
  // A description that only mentions a number stays on the card.
  const isReplaced = (field: Field): boolean =>
    !exact.has(field) && added.some((each) => holds(field, each) && (isKnown(field) || !each.ownWords?.inSentence));
  if (added.length === 0) return false;
  block.fields = [...block.fields.filter((field) => !isReplaced(field)), ...added].sort(
    (a, b) => a.value.start - b.value.start,
  );
  block.start = Math.min(block.start, ...added.map(({ value }) => value.start));
  block.end = Math.max(block.end, ...added.map(({ value }) => value.end));
  return true;
}
