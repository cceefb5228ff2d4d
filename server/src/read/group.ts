// The third step of reading: which numbers speak of one thing, for the games whose blocks are told by their numbers.

import type { Excerpt } from "../text/span";
import { fold } from "../text/words";
import { is } from "./dictionary";
import { labelOf } from "./facts";
import type { Labelled } from "./labelled";
import { Owners } from "./owners";
import { isPersons } from "./people";
import { rowOf } from "./reading-fields";
import { byTop, isInput, isSure, keyOf, type Reading, type ReadSentence } from "./readings";
import { isHedged } from "./sentences";
import { BeforeAsides, type TextUnit } from "./text-unit";
import { hasFigure, isWhole, keysOf, newThing, repeats, type Scope, type Thing } from "./thing";

/** One thing has no more numbers than this. */
const MOST_READINGS = 60;

/** In the order of the text. Most are no blocks. `hostOf` gives the labelled block that a sentence stands in. */
export function thingsIn(
  sentences: readonly ReadSentence[],
  hostOf: (sentence: ReadSentence) => Labelled | undefined,
): Thing[] {
  const grouper = new Grouper();
  for (const paragraph of byTop(sentences)) {
    grouper.lookAt(paragraph.flatMap(({ readings }) => readings));
    for (const sentence of paragraph) grouper.add(sentence, hostOf(sentence));
  }
  grouper.endScope(undefined);
  return withVariants(grouper.things);
}

class Grouper {
  readonly things: Thing[] = [];
  /** All the inputs of the paragraph, list or box that is being read. */
  private ahead: readonly Reading[] = [];
  private hasPeople = false;
  private current: Thing | undefined;
  private scope: Scope = { title: undefined, things: [] };
  /** The sentences since the last that gave a field, which may be about the thing above or the next. */
  private idle: ReadSentence[] = [];
  private unit: TextUnit | undefined;
  private readonly hosts = new Map<Labelled, Thing>();
  private readonly before = new BeforeAsides<Scope>();

  lookAt(paragraph: readonly Reading[]): void {
    [this.ahead, this.hasPeople] = [paragraph.filter(isInput), paragraph.some(isPersons)];
  }

  add(sentence: ReadSentence, host: Labelled | undefined): void {
    if (sentence.unit !== this.unit) this.enter(sentence.unit, isOfPeople(sentence));
    const opensWithPerson = sentence.readings.some(isPersons) && !this.mayGoOn(sentence);
    if (!host && !this.givesField(sentence) && !opensWithPerson) return void this.idle.push(sentence);
    if (!host && this.interrupts(sentence)) return this.addAside(sentence);
    let thing = host ? this.thingOf(host, sentence) : this.thingFor(sentence);
    this.shareIdle(thing, sentence);
    thing.sentences.push(sentence);
    for (const reading of sentence.readings) {
      if (startsAnother(thing, reading)) (thing = this.begin(sentence, thing.host && thing)).sentences.push(sentence);
      thing.readings.push(reading);
    }
    this.current = thing;
  }

  endScope(title: Excerpt | undefined): void {
    for (const sentence of this.idle) if (this.current) takeAsContext(this.current, sentence);
    [this.current, this.idle, this.scope] = [undefined, [], { title, things: [] }];
  }

  /** A bonus by itself, in a paragraph of its own, is no part of a sum that has been finished. */
  private givesField({ readings, unit }: ReadSentence): boolean {
    const { current } = this;
    const isApart = current !== undefined && current.sentences.at(-1)?.unit.top !== unit.top && hasFigure(current);
    const isIdle = isApart && this.ahead.every(isLooseTerm);
    return readings.some((reading) => isSure(reading) && !(isIdle && isLooseTerm(reading)));
  }

  private mayGoOn({ game }: ReadSentence): boolean {
    return this.current !== undefined && this.current.game === game;
  }

  /** Among one thing's sentences, it gives only figures, and names another thing as theirs. */
  private interrupts({ reference, readings, words }: ReadSentence): boolean {
    const { current } = this;
    if (!current || !hasInputs(current) || !reference?.isProper) return false;
    if (readings.some((reading) => isInput(reading) || isPersons(reading))) return false;
    const isAboutIt = reference.role === "subject" && words.some((word) => is(word, "it"));
    return !isAboutIt && new Owners(current).isStranger(reference.words);
  }

  private addAside(sentence: ReadSentence): void {
    const thing = this.begin(sentence);
    thing.sentences.push(sentence);
    thing.readings.push(...sentence.readings);
  }

  private enter(unit: TextUnit, goesOn: boolean): void {
    this.unit = unit;
    const resumed = this.before.resumedAt(unit, this.scope);
    // The text after an aside may state the figures of a thing in it, but never takes its title.
    if (resumed)
      [this.scope, this.current] = this.current
        ? [{ title: undefined, things: [this.current] }, this.current]
        : [resumed, resumed.things.at(-1)];
    if (unit.opens && !(goesOn && unit.isInTable && this.current)) this.endScope(unit.title);
  }

  /** Labels may go on from sentences just above them. An input that is given again among them is a variant's. */
  private thingOf(host: Labelled, sentence: ReadSentence): Thing {
    const known = this.hosts.get(host);
    if (known) return givesOtherValue(known, sentence) ? this.begin(sentence, known) : known;
    const { current } = this;
    const isSameText =
      current && !current.host && current.sentences.at(-1)?.unit.top === sentence.unit.top && !host.block.fenced;
    const keys = [...host.exact.values()];
    const thing =
      isSameText &&
      !hasFigure(current) &&
      !keys.some((key) => keysOf(current).has(key)) &&
      !givesOtherValue(current, sentence)
        ? current
        : this.begin(sentence);
    thing.host = host;
    this.hosts.set(host, thing);
    return thing;
  }

  private thingFor(sentence: ReadSentence): Thing {
    const { current } = this;
    if (!current || current.game !== sentence.game || current.readings.length > MOST_READINGS)
      return this.begin(sentence);
    if (refersToAnother(current, sentence) || this.opensOwnParagraph(current, sentence)) return this.begin(sentence);
    if (!givesOtherValue(current, sentence) && !startsBelow(current, sentence)) return current;
    const thing = this.begin(sentence);
    thing.readings = takeLateInputs(current, sentence.unit);
    thing.sentences = [...new Set(thing.readings.map((reading) => reading.sentence))];
    return thing;
  }

  /** Prose that opens with an input is of another thing, unless all of its paragraph only goes on with the one just above. */
  private opensOwnParagraph(current: Thing, { unit, readings }: ReadSentence): boolean {
    const above = current.sentences.at(-1)?.unit.top;
    const inputs = readings.filter(isInput);
    if (above === unit.top) return false;
    if (inputs.length === 0) return this.hasPeople && readings.some((reading) => statesOtherwise(current, reading));
    const isWholeAhead = isWhole({ ...current, host: undefined, readings: [...this.ahead] });
    if (!inputs.some(({ fact }) => fact.inSentence) && !(isWholeAhead && this.idle.length > 0)) return false;
    const isFar = this.idle.some((each) => each.unit.top !== above && each.unit.top !== unit.top);
    return (
      this.ahead.some((reading) => repeats(current, reading) === "otherwise") ||
      (this.ahead.some(({ binding }) => binding?.meaning?.showsGame) && (isFar || isWholeAhead))
    );
  }

  private begin({ game, reference, unit }: ReadSentence, variantOf?: Thing): Thing {
    const sharesUnit = this.current?.readings.some((each) => each.sentence.unit === unit && isInput(each));
    const thing = Object.assign(newThing(game, this.scope, variantOf), { reference, sharesUnit });
    this.things.push(thing);
    this.scope.things.push(thing);
    return thing;
  }

  /** Gives the sentences that have been waiting to the thing above, to the next, or to both. */
  private shareIdle(thing: Thing, next: ReadSentence): void {
    const { current, idle } = this;
    const above = current?.sentences.at(-1)?.unit;
    if (thing === current && above?.top !== next.unit.top && idle.some(({ unit }) => unit.top !== above?.top))
      thing.far.add(next);
    for (const sentence of idle) {
      const isNexts = !current || thing === current || sentence.unit === next.unit;
      if (isNexts) takeAsContext(thing, sentence);
      if (current && thing !== current && (!isNexts || sentence.unit === above)) takeAsContext(current, sentence);
    }
    this.idle = [];
  }
}

function takeAsContext(thing: Thing, sentence: ReadSentence): void {
  if (thing.context.length < MOST_READINGS) thing.context.push(sentence);
}

/** A row for one person speaks of the thing above its table. */
function isOfPeople({ readings }: ReadSentence): boolean {
  return readings.some(isPersons) && !readings.some(isSure);
}

function isLooseTerm(reading: Reading): boolean {
  return reading.binding?.meaning?.itemKey !== undefined && !rowOf(reading);
}

function hasInputs({ host, readings }: Thing): boolean {
  return host !== undefined || readings.some(isInput);
}

/** Text with no inputs is of one thing until it names another. A name in a sentence holds for no more than its paragraph. */
function refersToAnother(thing: Thing, { reference, unit }: ReadSentence): boolean {
  if (reference?.role === "model") return true;
  if (hasInputs(thing)) return false;
  if (!thing.readings.some(isSure)) return true;
  if (reference?.isProper) return fold(reference.name.text) !== fold(thing.reference?.name.text ?? "");
  return thing.reference?.isProper === true && thing.sentences.at(-1)?.unit !== unit;
}

/** People come upon a thing that is known by one of its figures, so another value there is another thing's. */
function statesOtherwise({ readings }: Thing, reading: Reading): boolean {
  const stated = readings.filter((each) => isSure(each) && keyOf(each) === keyOf(reading));
  return (
    reading.binding?.meaning?.showsGame === true &&
    isSure(reading) &&
    !stated.some(({ fact }) => fact.number.value === reading.fact.number.value)
  );
}

function givesOtherValue(thing: Thing, { readings }: ReadSentence): boolean {
  return readings.some((reading) => repeats(thing, reading) === "otherwise");
}

/** Another paragraph or item starts another thing if it gives its own first input, or if the one above has none. */
function startsBelow(thing: Thing, { unit, words, readings }: ReadSentence): boolean {
  const above = thing.sentences.at(-1)?.unit;
  if (above === unit) return false;
  const [inputs, isApart] = [readings.filter(isInput), above?.top !== unit.top];
  const isFinished = hasFigure(thing) || thing.host !== undefined;
  const isNamed = labelOf(words).some(({ isGames }) => !isGames);
  if (inputs.some((reading) => repeats(thing, reading)) && (isNamed || (isApart && isFinished))) return true;
  const isProse = readings.some((reading) => isSure(reading) && reading.fact.inSentence);
  const opensSum = inputs.some(({ binding }) => binding?.meaning?.showsGame);
  return isApart && isProse && opensSum && (isFinished || isWhole(thing));
}

/** Within a sentence, an input that is given again starts another thing once this one is whole. Before that it is a rival. */
function startsAnother(thing: Thing, reading: Reading): boolean {
  return repeats(thing, reading) === "otherwise" && (isWhole(thing) || hasFigure(thing));
}

/** The inputs that came after a thing's last figure, in the paragraph where the next thing turns out to start. */
function takeLateInputs(thing: Thing, unit: TextUnit): Reading[] {
  const { readings, sentences } = thing;
  const lastFigure = readings.findLast((reading) => isSure(reading) && !isInput(reading))?.sentence;
  const isLate = (sentence: ReadSentence): boolean =>
    sentence.unit === unit && sentences[0]?.unit !== unit && lastFigure?.unit !== unit;
  thing.readings = readings.filter(({ sentence }) => !isLate(sentence));
  thing.sentences = sentences.filter((sentence) => !isLate(sentence));
  return readings.filter(({ sentence }) => isLate(sentence));
}

/** Folds each variant into the thing that it varies. */
function withVariants(all: readonly Thing[]): Thing[] {
  const things: Thing[] = [];
  for (const thing of all) {
    const above = things.at(-1);
    const main = thing.variantOf ?? (above && varies(thing, above) ? above : undefined);
    if (main) main.variants.push(thing);
    else things.push(thing);
    thing.variantOf = main;
  }
  return things;
}

function mayVary(thing: Thing): boolean {
  return !thing.host && thing.reference?.role !== "model" && hasInputs(thing);
}

/** It only supposes something, or it lacks an input that the thing above has and so leans on it. */
function varies(thing: Thing, above: Thing): boolean {
  const [first] = thing.sentences;
  if (!first || !mayVary(thing) || thing.scope !== above.scope || thing.game !== above.game || !isWhole(above))
    return false;
  const isBeside = above.sentences.at(-1)?.unit.top === first.unit.top;
  const isLabelled = above.host !== undefined || above.readings.some(({ fact }) => !fact.inSentence);
  const ownsScope = above.scope.title !== undefined && above.scope.things[0] === above;
  return !isWhole(thing) && (isBeside || isHedged(first) || (ownsScope && isLabelled));
}
