import type { Sentence } from "./sentences";
import type { Excerpt } from "../text/span";
import type { Labelled } from "./labelled";
import { isInput, isSure, keyOf, narrowerThan, type NumberGame, type Reading, type ReadSentence } from "./readings";
import type { Reference } from "./references";

/** The text from one title to the next. */
export interface Scope {
  title: Excerpt | undefined;
  things: Thing[];
}

/** The sentences and the numbers that speak of one spell, trap or hiding. */
export interface Thing {
  game: NumberGame | undefined;
  scope: Scope;
  /** The block in our labels that it adds to. */
  host: Labelled | undefined;
  /** Those that give a field. */
  sentences: ReadSentence[];
  /** Those of them that other text parts from the ones before. */
  far: Set<ReadSentence>;
  /** Those round them, which give none. */
  context: ReadSentence[];
  readings: Reading[];
  /** The same thing with some other inputs. */
  variants: Thing[];
  variantOf: Thing | undefined;
  /** It starts in a paragraph that has given the inputs of another. */
  sharesUnit?: boolean;
  /** What its first sentence names. */
  reference?: Reference;
}

export function newThing(game: Thing["game"], scope: Scope, variantOf: Thing | undefined): Thing {
  return {
    game,
    scope,
    host: undefined,
    sentences: [],
    far: new Set(),
    context: [],
    readings: [],
    variants: [],
    variantOf,
  };
}

export function hasFigure({ readings, host }: Thing): boolean {
  return host?.statesFigure === true || readings.some((reading) => isSure(reading) && !isInput(reading));
}

/** Of the fields that it surely has. */
export function keysOf({ readings, host }: Pick<Thing, "readings" | "host">): Set<string> {
  return new Set([...(host?.exact.values() ?? []), ...readings.filter(isSure).map(keyOf)]);
}

/** It has all that one of its game's sums needs. */
export function isWhole(thing: Thing): boolean {
  const keys = keysOf({
    host: thing.host,
    readings: thing.readings.filter((each) => isInput(each) || keyOf(each) === each.binding?.family),
  });
  return thing.game?.wording.wholes.some((whole) => whole.every((key) => keys.has(key))) === true;
}

/** Whether a reading gives an input that the thing has already, and if so whether with the same number. */
export function repeats(thing: Thing, reading: Reading): "alike" | "otherwise" | undefined {
  const { meaning, family } = reading.binding ?? {};
  if (!meaning || !isInput(reading) || meaning.itemKey || meaning.isListed) return undefined;
  const given = givenAs(thing, meaning.key);
  const size = Math.abs(reading.fact.number.value);
  if (given.includes(size)) return "alike";
  if (given.length >= (meaning.joinedBy && !thing.host ? 2 : 1)) return "otherwise";
  return family !== undefined && clashesInFamily(thing, reading, family) ? "otherwise" : undefined;
}

function givenAs({ readings, host }: Thing, key: string): number[] {
  const labelled = [...(host?.exact ?? [])]
    .filter(([, name]) => name === key)
    .map(([field]) => Math.abs(host?.numberOf(field) ?? NaN));
  const said = readings
    .filter((each) => isInput(each) && keyOf(each) === key)
    .map(({ fact }) => Math.abs(fact.number.value));
  return [...labelled, ...new Set(said)];
}

/** A plain concealment is another thing's than the two degrees of an earlier sentence, and the other way round. */
function clashesInFamily(thing: Thing, reading: Reading, family: string): boolean {
  const earlier = { ...thing, readings: thing.readings.filter(({ sentence }) => sentence !== reading.sentence) };
  const keys = keysOf({ host: thing.host, readings: earlier.readings.filter(isInput) });
  const narrower = narrowerThan(family, reading.sentence.game);
  if (
    narrower.length === 0 ||
    (!reading.fact.inSentence && thing.sentences.at(-1)?.unit.top === reading.sentence.unit.top && !hasFigure(earlier))
  )
    return false;
  if (keyOf(reading) === family) return narrower.every((key) => keys.has(key)) && !givenAny(thing, narrower, reading);
  return (
    keys.has(family) &&
    hasFigure(earlier) &&
    reading.fact.inSentence &&
    thing.sentences.at(-1)?.unit !== reading.sentence.unit
  );
}

/** "Detection must beat its concealment of 5" only repeats one of them. */
function givenAny(thing: Thing, keys: readonly string[], { fact, sentence }: Reading): boolean {
  return (
    thing.sentences.at(-1)?.unit.top === sentence.unit.top &&
    keys.some((key) => givenAs(thing, key).includes(fact.number.value))
  );
}

/** With those of the sentences beside its own, which give no field by themselves. */
export function readingsOf({ readings, sentences, context, game }: Thing): Reading[] {
  const tops = new Set(sentences.map(({ unit }) => unit.top));
  const beside = context.filter((each) => tops.has(each.unit.top) && each.game === game);
  return [...readings, ...beside.flatMap((each) => each.readings)];
}

/** Whether an earlier sentence of a thing has both an input and a figure. */
export function isAfterSum({ readings }: Thing, { words }: Sentence): boolean {
  const earlier = readings.filter(({ fact }) => fact.number.start < (words[0]?.start ?? 0));
  const withInputs = new Set(earlier.filter(isInput).map((each) => each.sentence));
  return earlier.some((each) => !isInput(each) && withInputs.has(each.sentence));
}
