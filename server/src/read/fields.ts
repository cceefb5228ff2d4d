// Turns a thing's readings into the fields of a block, with the other ways in which it could be read.

import { type Field, type Rival, spanOf } from "../notes/block";
import { loneNumber } from "../notes/numbers";
import { touches } from "../text/span";
import { isForSomethingElse } from "./bind";
import { isNamed } from "./named";
import { Owners } from "./owners";
import { isPersons, peopleFields } from "./people";
import { isInDigits } from "./quantities";
import {
  figureField,
  inputField,
  joinedFields,
  listedFields,
  rowField,
  rowOf,
  typedValueOf,
  unknownField,
} from "./reading-fields";
import { isInput, isSure, keyOf, narrowerThan, type Reading } from "./readings";
import { rowsInWords } from "./rows-in-words";
import { isHedged } from "./sentences";
import { hasFigure, isAfterSum, keysOf, repeats, type Thing } from "./thing";

export interface OwnFields {
  /** In order. */
  fields: Field[];
  rivals: Rival[];
  strays: number[];
  hasLooseTerms: boolean;
}

const MOST_RIVALS = 8;
const MOST_STRAYS = 12;

/** `isAlone` says that nothing else under its title is a block, so that text far below may speak of it. */
export function fieldsOf(thing: Thing, isAlone: boolean): OwnFields {
  const gatherer = new Gatherer(thing, isAlone);
  const inputs = gatherer.inputs();
  for (const variant of thing.variants.slice(0, MOST_RIVALS)) gatherer.addVariant(variant);
  const fields = [...inputs, ...gatherer.others, ...peopleFields(thing, inputs.length === 0 && !thing.host)].sort(
    (a, b) => a.value.start - b.value.start,
  );
  return {
    fields,
    rivals: gatherer.rivals.slice(0, MOST_RIVALS),
    strays: gatherer.straysBeside(fields).slice(0, MOST_STRAYS),
    hasLooseTerms: hasLooseTerms(thing),
  };
}

/** Whether a word that adds to one of its sums stands outside all that was read. */
function hasLooseTerms({ readings, sentences, context, game, host }: Thing): boolean {
  const sums = new Set(readings.flatMap(({ binding }) => binding?.meaning?.termWords ?? []));
  if (sums.size === 0 || !game) return false;
  const read = [
    ...readings.filter(({ isValue }) => isValue).flatMap(({ fact }) => fact.words),
    ...[...(host?.exact.keys() ?? [])].map(spanOf),
  ];
  const loose = [...sentences, ...context]
    .flatMap(({ words }) => words)
    .filter((word) => !read.some(({ start, end }) => start <= word.start && word.end <= end));
  return [...sums].some((pattern) => game.compile(pattern).within(loose));
}

/** A thing's inputs as another reading of its neighbour. */
export function asRival(thing: Thing, isOwn: boolean): Rival {
  return { isOwn, inputs: new Gatherer(thing, true).inputs().map(({ key, value }) => ({ key, text: value.text })) };
}

class Gatherer {
  /** All but the inputs. */
  readonly others: Field[] = [];
  readonly rivals: Rival[] = [];
  private readonly strays = new Set<number>();
  private readonly operands: number[] = [];
  /** Of the rows that its words name. */
  private readonly rowValues: number[] = [];
  private readonly owners: Owners;
  /** The readings that stand, in order. */
  private readonly kept: Thing;

  constructor(
    private readonly thing: Thing,
    isAlone: boolean,
  ) {
    this.owners = new Owners(thing);
    this.kept = { ...thing, readings: [] };
    const tops = new Set(thing.sentences.map(({ unit }) => unit.top));
    for (const reading of thing.readings)
      if (!isAlone && thing.far.has(reading.sentence) && !isNamed(reading.binding)) this.addStray(reading);
      else this.add(reading);
    // Prose keeps to its paragraph, but each label may have one of its own.
    const isToldByLabels = tops.size > 1 || !thing.readings.some(({ fact }) => fact.inSentence);
    for (const sentence of thing.context)
      for (const reading of sentence.readings)
        if (tops.has(sentence.unit.top) && sentence.game === thing.game) this.add(reading);
        else if (isToldByLabels && (reading.binding || hasGamesWordNear(reading))) this.addStray(reading);
  }

  inputs(): Field[] {
    const readings = this.kept.readings.filter(isInput);
    const single = readings.filter(({ binding }) => !binding?.meaning?.joinedBy && !binding?.meaning?.isListed);
    const { rows, values, rivals } = rowsInWords(this.thing, this.kept);
    this.rowValues.push(...values);
    this.rivals.push(...rivals);
    return [
      ...single.map((reading) => inputField(reading, this.keyOfInput(reading))),
      ...rows.filter(({ meaning }) => !meaning.joinedBy).map(rowField),
      ...joinedFields(readings, rows),
      ...listedFields(readings),
    ];
  }

  addVariant(variant: Thing): void {
    this.rivals.push(asRival(variant, true));
    for (const reading of variant.readings)
      if (isInput(reading)) this.others.push(unknownField(reading, "rival"));
      else if (reading.binding?.meaning?.isFigure && !isPersons(reading)) this.others.push(figureField(reading, true));
      else this.addStray(reading);
    for (const { readings } of variant.context) for (const reading of readings) this.addStray(reading);
  }

  private add(reading: Reading): void {
    const { binding, fact } = reading;
    if (this.isNoneOfIts(reading)) return;
    const isDoubted = this.doubts(reading);
    if (binding?.meaning?.isFigure && (!isDoubted || this.isWorthAWord(reading))) {
      if (!isDoubted) this.kept.readings.push(reading);
      if (binding.meaning.isOpenSum) this.operands.push(...(fact.number.working ?? []));
      this.others.push(figureField(reading, isDoubted));
    } else if (isDoubted) {
      this.addStray(reading);
      if (looksLikeRule(reading) && this.isWorthAWord(reading)) this.others.push(unknownField(reading, "unknown"));
    } else this.addInput(reading);
  }

  private doubts(reading: Reading): boolean {
    return (
      !isSure(reading) || this.owners.doubts(reading) || this.comesTooLate(reading) || this.isAfterthought(reading)
    );
  }

  /** A fence has all the inputs that its writer meant it to, whatever everyday words stand near it. */
  private addsToFence(reading: Reading): boolean {
    return (
      this.thing.host?.block.fenced === true && isInput(reading) && reading.binding?.phrases[0]?.near !== undefined
    );
  }

  private addInput(reading: Reading): void {
    const again = repeats(this.kept, reading);
    const isRestated = again === "alike" || this.restatesItem(reading) || this.restatesNarrower(reading);
    if (!again && !isRestated) return void this.kept.readings.push(reading);
    if (!isRestated) this.rivals.push({ isOwn: true, inputs: [{ key: keyOf(reading), text: typedValueOf(reading) }] });
    this.others.push(unknownField(reading, "rival"));
  }

  /** Working that is spelt out gives a modifier a second time. */
  private restatesItem(reading: Reading): boolean {
    const row = rowOf(reading);
    const isSame = (other: Reading): boolean =>
      keyOf(other) === keyOf(reading) &&
      typedValueOf(other) === typedValueOf(reading) &&
      (row ? rowOf(other) === row : other.sentence !== reading.sentence);
    return reading.binding?.meaning?.itemKey !== undefined && this.kept.readings.some(isSame);
  }

  /** "Detection must beat its concealment of 5" only repeats a degree. */
  private restatesNarrower(reading: Reading): boolean {
    const { fact, sentence } = reading;
    const narrower = narrowerThan(keyOf(reading), sentence.game);
    const isRepeated = (other: Reading): boolean =>
      other.sentence !== sentence && narrower.includes(keyOf(other)) && other.fact.number.value === fact.number.value;
    return fact.inSentence && this.kept.readings.some(isRepeated);
  }

  /** A term that follows the figures is no part of them, unless it is a known one in their paragraph. */
  private comesTooLate(reading: Reading): boolean {
    const { binding, sentence, fact } = reading;
    const hasOwnColumn = sentence.unit.isInTable && binding?.size;
    const isNamedBeside = rowOf(reading) && this.kept.readings.at(-1)?.sentence.unit.top === sentence.unit.top;
    if (!binding?.meaning?.itemKey || isNamedBeside || hasOwnColumn) return false;
    return this.kept.readings.some((each) => !isInput(each)) || this.thing.host?.statedBy(fact.number.start) === true;
  }

  /** One part of a value, such as either range of a sense, that is only told once a sum is over. */
  private isAfterthought({ binding, fact, sentence }: Reading): boolean {
    return binding?.meaning?.joinedBy !== undefined && fact.inSentence && isAfterSum(this.kept, sentence);
  }

  private isWorthAWord({ sentence, isRemark, fact, binding }: Reading): boolean {
    if (isRemark || isForSomethingElse(fact)) return false;
    if (binding?.meaning?.isFigure && !binding.isGuess && !isHedged(sentence)) return true;
    if (!binding && fact.inSentence && !this.thing.sentences.includes(sentence) && hasFigure(this.thing)) return false;
    return !this.owners.hasOtherHolder(sentence) && (!isHedged(sentence) || this.thing.sentences.includes(sentence));
  }

  private addStray(reading: Reading): void {
    const { value } = reading.fact.number;
    if (!this.isNoneOfIts(reading) && !Number.isNaN(value)) this.strays.add(value);
  }

  /** The digits of a title are its own. */
  private isNoneOfIts(reading: Reading): boolean {
    const { title } = reading.sentence.unit;
    return (
      isPersons(reading) ||
      this.addsToFence(reading) ||
      this.owners.disowns(reading) ||
      (!reading.binding && title !== undefined && touches(title, reading.fact.number))
    );
  }

  /** Its strays, with the numbers of its working that are none of its fields. */
  straysBeside(fields: readonly Field[]): number[] {
    const { host } = this.thing;
    const given = [
      ...fields.filter(({ key }) => key).map(({ value }) => loneNumber(value)?.value),
      ...[...(host?.exact.keys() ?? [])].map((field) => host?.numberOf(field)),
    ];
    const sizes = new Set(given.map((value) => Math.abs(value ?? NaN)));
    return [
      ...new Set([
        ...this.strays,
        ...[...this.operands, ...this.rowValues].filter((value) => !sizes.has(Math.abs(value))),
      ]),
    ];
  }

  /** Beside just one of the two that narrow it down, a plain number is the other. An item goes by its row. */
  private keyOfInput(reading: Reading): string {
    const [key, keys] = [keyOf(reading), keysOf(this.kept)];
    const itemKey = reading.binding?.meaning?.itemKey;
    if (itemKey) return rowOf(reading) ?? itemKey;
    const narrower = narrowerThan(key, reading.sentence.game);
    const [missing, another] = narrower.filter((each) => !keys.has(each));
    return missing && !another && narrower.length > 1 && !isNamed(reading.binding) ? missing : key;
  }
}

/** A number with no meaning is worth a word if a game's word stands near it, or it ends its clause, as a value does. */
function looksLikeRule(reading: Reading): boolean {
  const { words, at, number } = reading.fact;
  return isInDigits(number) && ((at > 0 && at === words.length - 1) || hasGamesWordNear(reading));
}

function hasGamesWordNear({ fact: { words, at } }: Reading): boolean {
  return words.slice(Math.max(0, at - 4), at + 4).some(({ isGames }) => isGames);
}
