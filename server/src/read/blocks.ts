// Reads the text between our labels: facts, bind, group.

import type { NumberWording } from "../model/phrase";
import { type Block, type Field, spanOf, startOfFields } from "../notes/block";
import type { Document } from "../notes/document";
import { readTitle, type Title } from "../notes/titles";
import { type Excerpt, lastStartingBy, touches } from "../text/span";
import { asRival, fieldsOf, type OwnFields } from "./fields";
import { thingsIn } from "./group";
import { type Labelled, withoutExactNumbers } from "./labelled";
import { openingOf } from "./names";
import type { PhraseBook } from "./phrase-book";
import {
  isInput,
  isSure,
  keyOf,
  type NumberGame,
  type Reading,
  type ReadSentence,
  readSentences,
  rowsNamedIn,
} from "./readings";
import type { Sentence } from "./sentences";
import type { TextUnit } from "./text-unit";
import { keysOf, type Thing } from "./thing";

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
  document: Document,
): ReadBlocks {
  const anyHostOf = hostFinder(labelled);
  const read = readSentences(units, book, document, (sentence) => anyHostOf(sentence)?.game);
  const dropped = labelsOfSeveral(read, anyHostOf);
  const hostOf = hostFinder(labelled.filter((host) => !dropped.has(host)));
  for (const sentence of read) {
    const host = hostOf(sentence);
    if (host) sentence.readings = withoutExactNumbers(sentence, host);
  }
  const things = thingsIn(read, hostOf);
  const blocks = things.filter((thing) => thing.host ?? evidenceOf(thing.readings, thing.game, true));
  const counts = new Map<unknown, number>();
  for (const { scope } of blocks) counts.set(scope, (counts.get(scope) ?? 0) + 1);
  const result: ReadBlocks = { made: [], changed: [], dropped: [...dropped].map(({ block }) => block) };
  for (const [index, thing] of things.entries()) {
    if (!thing.host && !evidenceOf(thing.readings, thing.game, true)) continue;
    const isAlone = (counts.get(thing.scope) ?? 0) <= 1;
    const own = fieldsOf(thing, isAlone);
    for (const other of [things[index - 1], things[index + 1]])
      if (other && mayBeMeant(other, thing)) own.rivals.push(asRival(other, false));
    if (!thing.host) result.made.push(...blockOf(thing, own, isAlone, document));
    else if (!thing.host.isClosed && addTo(thing.host, own)) result.changed.push(thing.host.block);
  }
  return result;
}

/** The labelled block whose fields a sentence stands among. A block may run on past a table whose rows are blocks too. */
function hostFinder(labelled: readonly Labelled[]): (sentence: Sentence) => Labelled | undefined {
  const extents = labelled
    .map((host) => ({ host, start: startOfFields(host.block), end: host.block.end }))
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

/** The blocks with no title of ours whose labels stand in several sentences that are each a whole thing. */
function labelsOfSeveral(
  sentences: readonly ReadSentence[],
  hostOf: (sentence: Sentence) => Labelled | undefined,
): Set<Labelled> {
  const [seen, several] = [new Set<Labelled>(), new Set<Labelled>()];
  for (const sentence of sentences) {
    const host = hostOf(sentence);
    const isWhole = sentence.game?.wording.wholes.some((whole) =>
      whole.every((key) => keysOf({ ...sentence, host: undefined }).has(key)),
    );
    if (host && !host.block.fenced && !host.block.noun && isWhole && evidenceOf(sentence.readings, sentence.game, true))
      (seen.has(host) ? several : seen).add(host);
  }
  return several;
}

/** Whether some readings make a block. With `allowsGuess`, a figure may be only a guess. */
function evidenceOf(readings: readonly Reading[], game: NumberGame | undefined, allowsGuess: boolean): boolean {
  const counted = readings.filter((each) => isSure(each) || (allowsGuess && each.binding?.meaning?.isFigure));
  const keys = new Set(counted.map(keyOf));
  for (const { sentence } of counted) for (const key of rowKeysIn(sentence)) keys.add(key);
  return (
    counted.some((each) => isSure(each) && each.binding?.phrases.some(({ isEvidence }) => isEvidence)) ||
    game?.wording.evidence.some((lists) => lists.every((list) => list.some((key) => keys.has(key)))) === true
  );
}

/** Two things in one paragraph may have had their figures swapped by us, and so may a paragraph that only refers back. */
function mayBeMeant(other: Thing, thing: Thing): boolean {
  if (other.game !== thing.game || other.scope !== thing.scope) return false;
  const units = new Set(thing.sentences.map(({ unit }) => unit));
  const lastInput = thing.readings.findLast(isInput)?.sentence.unit.top;
  const refersBack = thing.readings.some(
    (each) => isSure(each) && each.fact.inSentence && each.sentence.unit.top > (lastInput ?? Infinity),
  );
  return refersBack || other.sentences.some(({ unit }) => units.has(unit));
}

/** Says whether the block has changed. */
function addTo({ block, exact, isKnown }: Labelled, { fields: said, rivals, strays }: OwnFields): boolean {
  if (!block.fenced) Object.assign(block, { rivals, strays });
  const holds = (field: Field, { value }: Field): boolean =>
    field.value.start <= value.start && value.end <= spanOf(field).end;
  // A label's own unknown number is reported as that label's.
  const added = said.filter(
    (each) => each.said?.role !== "unknown" || !block.fields.some((field) => holds(field, each)),
  );
  // A description that only mentions a number stays on the card.
  const isReplaced = (field: Field): boolean =>
    !exact.has(field) && added.some((each) => holds(field, each) && (isKnown(field) || !each.said?.inSentence));
  if (added.length === 0) return false;
  block.fields = [...block.fields.filter((field) => !isReplaced(field)), ...added].sort(
    (a, b) => a.value.start - b.value.start,
  );
  block.start = Math.min(block.start, ...added.map(({ value }) => value.start));
  block.end = Math.max(block.end, ...added.map(({ value }) => value.end));
  return true;
}

function nameOf(thing: Thing, number: Excerpt, isAlone: boolean, document: Document): Title & { name: Excerpt } {
  const { scope, sentences, readings } = thing;
  // A heading that several blocks share names none of those in sentences, which have a subject of their own.
  const isShared =
    !isAlone && readings[0]?.fact.inSentence && document.leafAt(scope.title?.start ?? -1)?.kind === "heading";
  const title =
    scope.title?.text && scope.things[0] === thing && !isShared ? readTitle(scope.title, document.nouns) : undefined;
  return { noun: title?.noun, name: title?.name ?? openingOf(sentences[0] as ReadSentence, number, document) };
}

function blockOf(thing: Thing, { fields, rivals, strays }: OwnFields, isAlone: boolean, document: Document): Block[] {
  const byStart = new Map(fields.map(({ value, said }) => [value.start, said]));
  const standing = thing.readings.filter(
    ({ fact }) => (byStart.get(fact.number.start)?.role ?? "unknown") !== "unknown",
  );
  const sure = standing.filter(
    ({ fact }) =>
      byStart.get(fact.number.start)?.role !== "figure" || byStart.get(fact.number.start)?.certainty !== "guess",
  );
  const [first, last, { game }] = [fields[0], fields.at(-1), thing];
  if (!first || !last || !evidenceOf(standing, game, true)) return [];
  const { noun, name } = nameOf(thing, first.value, isAlone, document);
  const end = Math.max(last.value.end, sure.at(-1)?.sentence.unit.end ?? 0);
  return [
    {
      noun,
      name,
      start: Math.min(name.start, first.value.start),
      end,
      head: { start: name.start, end: name.end },
      fenced: false,
      isGuess: evidenceOf(sure, game, false) ? undefined : true,
      fields,
      rivals,
      strays,
      unread: [],
      layout: { form: "inline", after: end, model: undefined },
    },
  ];
}

function rowKeysIn(sentence: ReadSentence): string[] {
  return sentence.game ? rowsNamedIn(sentence, sentence.game).map(({ meaning }) => meaning.key) : [];
}
