import type { Block } from "../notes/block";
import type { Document } from "../notes/document";
import { namesInLink } from "../notes/link-names";
import { readTitle, type Title } from "../notes/titles";
import { HOLDS_LINK } from "../syntax/links";
import type { Excerpt } from "../text/span";
import { excerptOf } from "./dictionary";
import { fieldsOf, type OwnFields } from "./fields";
import { openingOf } from "./names";
import { isPersons } from "./people";
import { isSure, keyOf, type NumberGame, type Reading, type ReadSentence, rowsNamedIn } from "./readings";
import { linkField, referenceOfTitle } from "./references";
import { readingsOf, type Thing } from "./thing";
import { uncheckedAmong } from "./unchecked";

// A thing in the writer's own words, as a block.

/** Whether some readings make a block. With `allowsGuess`, a figure may be only a guess. */
export function evidenceOf(readings: readonly Reading[], game: NumberGame | undefined, allowsGuess: boolean): boolean {
  const counted = readings.filter((each) => isSure(each) || (allowsGuess && each.binding?.meaning?.isFigure));
  const keys = new Set(counted.map(keyOf));
  for (const { sentence } of counted) for (const key of rowKeysIn(sentence)) keys.add(key);
  return (
    counted.some((each) => isSure(each) && each.binding?.phrases.some(({ isEvidence }) => isEvidence)) ||
    game?.wording.evidence.some((lists) => lists.every((list) => list.some((key) => keys.has(key)))) === true
  );
}

function nameOf(thing: Thing, number: Excerpt, isAlone: boolean, document: Document): Title & { name: Excerpt } {
  const { scope, sentences, readings } = thing;
  // A heading that several blocks share names none of those in sentences, which have a subject of their own.
  const isShared =
    !isAlone && readings[0]?.fact.inSentence && document.leafAt(scope.title?.start ?? -1)?.kind === "heading";
  const title =
    scope.title?.text && scope.things[0] === thing && !isShared ? readTitle(scope.title, document.nouns) : undefined;
  return {
    noun: title?.noun,
    name:
      title?.name ??
      linkedName(thing) ??
      openingOf(sentences[0] as ReadSentence, number, document, thing.sharesUnit === true),
  };
}

function linkedName({ reference }: Thing): Excerpt | undefined {
  return reference?.role === "subject" && HOLDS_LINK.test(reference.name.text) ? excerptOf(reference.words) : undefined;
}

export function blockOf(thing: Thing, own: OwnFields, isAlone: boolean, document: Document): Block[] {
  const { fields } = own;
  const byStart = new Map(fields.map(({ value, ownWords }) => [value.start, ownWords]));
  const standing = readingsOf(thing).filter(
    ({ fact }) => (byStart.get(fact.number.start)?.role ?? "unknown") !== "unknown",
  );
  const sure = standing.filter(
    ({ fact }) =>
      byStart.get(fact.number.start)?.role !== "figure" || byStart.get(fact.number.start)?.certainty !== "guess",
  );
  const [first, last, { game }] = [fields[0], fields.at(-1), thing];
  if (!first || !last || !evidenceOf(standing, game, true)) return [];
  const end = Math.max(last.value.end, sure.at(-1)?.sentence.unit.end ?? 0);
  const block = toldBlock(nameOf(thing, first.value, isAlone, document), own, end);
  return [{ ...block, isGuess: evidenceOf(sure, game, false) ? undefined : true }];
}

function toldBlock({ noun, name }: Title & { name: Excerpt }, own: OwnFields, end: number): Block {
  return {
    noun,
    name,
    start: Math.min(name.start, own.fields[0]?.value.start ?? end),
    end,
    head: { start: name.start, end: name.end },
    fenced: false,
    ...own,
    unread: [],
    layout: { form: "inline", after: end, model: undefined },
  };
}

/** Whether it stands by itself, with no model and no block elsewhere. */
export function isEvident(thing: Thing): boolean {
  const { host, reference, game } = thing;
  return host !== undefined || (reference?.role !== "model" && evidenceOf(readingsOf(thing), game, true));
}

/** For a thing that does not. */
export function leaningBlockOf(thing: Thing, document: Document): Block[] {
  return tallyOf(thing, document) ?? referringBlockOf(thing, document) ?? looseBlockOf(thing, document);
}

/** A person's figure may need little or nothing of a thing's, as a searcher's target needs only the margin. */
function tallyOf(thing: Thing, document: Document): Block[] | undefined {
  if (
    thing.reference?.role === "model" ||
    ![...thing.sentences, ...thing.context].some(({ readings }) => readings.some(isPersons))
  )
    return undefined;
  const own = fieldsOf(thing, true);
  const [first, last] = [own.fields[0], own.fields.findLast(({ ownWords }) => ownWords?.scores)];
  if (!first || !last) return undefined;
  const end = Math.max(...own.fields.map(({ value }) => value.end));
  return [{ ...toldBlock(nameOf(thing, first.value, true, document), own, end), isMention: true }];
}

/** A thing that is too little for a block by itself may speak of one elsewhere, or take the rest of its inputs from one. */
function referringBlockOf(thing: Thing, document: Document): Block[] | undefined {
  const { scope, readings } = thing;
  const titled = scope.title && scope.things[0] === thing ? referenceOfTitle(scope.title, document) : undefined;
  const reference =
    (thing.reference?.isVague && thing.reference.role !== "model" && titled) || (thing.reference ?? titled);
  if (!reference || !readings.some(isSure)) return undefined;
  const own = fieldsOf(thing, true);
  const [first] = own.fields;
  if (!first) return [];
  const fields = [linkField(reference), ...own.fields].sort((a, b) => a.value.start - b.value.start);
  const end = Math.max(...fields.map(({ value }) => value.end));
  if (reference.role === "model")
    return [toldBlock(nameOf(thing, first.value, true, document), { ...own, fields }, end)];
  const name = namesInLink(linkField(reference))[0] ?? reference.name;
  return [{ ...toldBlock({ noun: undefined, name }, { ...own, fields }, end), isMention: true }];
}

/** Nothing can be worked out from it. It is kept only so that its figures can be called unchecked. */
function looseBlockOf(thing: Thing, document: Document): Block[] {
  const own = fieldsOf(thing, true);
  const [first, last] = [own.fields[0], own.fields.at(-1)];
  if (!first || !last || uncheckedAmong(own.fields).length === 0) return [];
  return [
    { ...toldBlock(nameOf(thing, first.value, true, document), own, last.value.end), isMention: true, isGuess: true },
  ];
}

function rowKeysIn(sentence: ReadSentence): string[] {
  return sentence.game ? rowsNamedIn(sentence, sentence.game).map(({ meaning }) => meaning.key) : [];
}
