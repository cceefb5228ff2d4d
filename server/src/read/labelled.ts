import { answersTo } from "../model/field";
import { type Block, type Field, spanOf } from "../notes/block";
import { isSure, type NumberGame, type Reading, type ReadSentence } from "./readings";

/** A block that the reader of our labels has found, as grouping needs it. */
export interface Labelled {
  block: Block;
  game: NumberGame | undefined;
  /** The fields whose label and value were both understood, each with the name of what it gives. They own their numbers. */
  exact: Map<Field, string>;
  /** It takes nothing from a sentence, as a character or another game's block doesn't. */
  isClosed: boolean;
  statesFigure: boolean;
  /** Whether an exact field states a figure before an offset. */
  statedBy(offset: number): boolean;
  numberOf(field: Field): number | undefined;
  /** Whether a field has one of our labels. */
  isKnown(field: Field): boolean;
}

/** An exact field owns its numbers, but for another figure in a remark: the `average 3` of `manifest: 2 (average 3)`. */
export function withoutExactNumbers({ readings }: ReadSentence, host: Labelled): Reading[] {
  const { block, exact } = host;
  const seen = new Set<Field>();
  return readings.flatMap((reading): Reading | Reading[] => {
    const { start } = reading.fact.number;
    // A value in words may take in its own label, as "Size man-sized" does.
    const from = (field: Field): number => (reading.isValue && exact.has(field) ? field.label : field.value).start;
    const holder = block.fields.findLast((field) => from(field) <= start && start <= spanOf(field).end);
    if (!holder || !exact.has(holder))
      return block.fenced && !(isValueOf(holder, start) && reading.binding?.size) ? [] : reading;
    const isOwn = !seen.has(holder) && isNumberOf(holder, reading, host);
    seen.add(holder);
    if (!isOwn) return asRemark(reading, holder, host);
    return outdoes(reading, holder, host) ? reading : [];
  });
}

function asRemark(reading: Reading, field: Field, { exact }: Labelled): Reading {
  const { meaning, isGuess } = reading.binding ?? {};
  const isOtherFigure =
    meaning?.isFigure && !isGuess && !answersTo(meaning.spec, field.key) && meaning.key !== exact.get(field);
  return isOtherFigure ? reading : { ...reading, binding: undefined, isRemark: true };
}

function isNumberOf(field: Field, { fact: { number } }: Reading, host: Labelled): boolean {
  return Math.abs(host.numberOf(field) ?? number.value) === Math.abs(number.value);
}

/**
 * Outside a fence, a label may be only the end of a longer phrase, as "dormant" is in "to notice, dormant: 8". That
 * field is then not exact after all. Any other is known from now on by the name that its phrase has.
 */
function outdoes(reading: Reading, field: Field, { block, exact }: Labelled): boolean {
  const { meaning, size = 0 } = reading.binding ?? {};
  if (
    block.fenced ||
    !meaning ||
    !isSure(reading) ||
    answersTo(meaning.spec, field.key) ||
    meaning.key === exact.get(field)
  )
    return false;
  const { words, at } = reading.fact;
  const isLonger = words.some(
    ({ isGames, start }, place) => isGames && (start < field.label.start || (place > at && start < field.value.end)),
  );
  if (isLonger && size > field.key.split(" ").length && !meaning.itemKey && !meaning.joinedBy)
    return exact.delete(field);
  if (!meaning.isFigure) exact.set(field, meaning.key);
  return false;
}

const MOST_BEFORE_VALUE = "difficulty ".length;

/** In a fence, a number counts as a line's whole value, and not where a description lets one fall. */
function isValueOf(holder: Field | undefined, offset: number): boolean {
  return holder !== undefined && (holder.label.text === "" || offset <= holder.value.start + MOST_BEFORE_VALUE);
}
