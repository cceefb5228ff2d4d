// What a passage says of the people who come upon a thing: their scores, and the figures that follow for each.

import type { Field, Rival } from "../notes/block";
import { is } from "./dictionary";
import { figureField, inputField, rowOf, typedValueOf } from "./reading-fields";
import { type Reading, type ReadSentence, rowsNamedIn } from "./readings";
import { isHedged } from "./sentences";
import type { Thing } from "./thing";
import { isSigned } from "./tokens";

/** One input, as its field would have it. */
interface Score {
  key: string;
  text: string;
  value: number;
  start: number;
  sentence: ReadSentence;
  isItem: boolean;
  /** Only words name it, or it is only supposed. */
  isLoose: boolean;
}

const MOST_FIGURES = 6;
const MOST_WAYS = 16;

export function isPersons({ binding }: Reading): boolean {
  return binding?.meaning?.isPersons === true;
}

/** In a tally, which is only of people, their scores are fields even where no figure follows. */
export function peopleFields({ sentences, context, game }: Thing, isTally: boolean): Field[] {
  const opening = sentences[0]?.unit.start ?? 0;
  const told = [...new Set([...sentences, ...context])]
    .filter((sentence) => sentence.game === game && sentence.unit.start >= opening)
    .sort((a, b) => (a.words[0]?.start ?? 0) - (b.words[0]?.start ?? 0));
  const readings = told.flatMap((sentence) => sentence.readings.filter(isPersons));
  const inputs = readings.filter(({ binding }) => !binding?.meaning?.isFigure && !binding?.isGuess);
  const figures = readings.filter(({ binding }) => binding?.meaning?.isFigure).slice(0, MOST_FIGURES);
  if (figures.length === 0 && !isTally)
    return inputs
      .filter(holdsForAll)
      .slice(0, 1)
      .map((reading) => inputField(reading, keyOfScore(reading)));
  const numbered = inputs.map(scoreOf);
  const named = told.flatMap(scoresNamedIn).filter(({ key }) => !numbered.some((score) => score.key === key));
  const scores = [...numbered, ...named].sort((a, b) => a.start - b.start);
  const sure = figures.filter(({ binding }) => !binding?.isGuess);
  return [
    ...inputs.map((reading) => withRole(inputField(reading, ""), { role: "score", or: [keyOfScore(reading)] })),
    ...figures.map((figure) => {
      const { start } = figure.fact.number;
      const from = sure.findLast(({ fact }) => fact.number.start < start)?.fact.number.end ?? 0;
      const isGuess = figure.binding?.isGuess === true || hasOtherTerm(figure, inputs, from);
      return withRole(figureField(figure, true), {
        certainty: isGuess ? "guess" : "phrase",
        bound: figure.fact.words.slice(0, figure.fact.at).some((word) => is(word, "below")) ? "below" : undefined,
        scores: waysFor(figure, from, scores),
      });
    }),
  ];
}

function holdsForAll({ binding, sentence }: Reading): boolean {
  return binding?.phrases[0]?.holdsForAll === true && !isHedged(sentence);
}

function withRole(field: Field, ownWords: Partial<NonNullable<Field["ownWords"]>>): Field {
  return { ...field, ownWords: field.ownWords && { ...field.ownWords, ...ownWords } };
}

function keyOfScore(reading: Reading): string {
  const meaning = reading.binding?.meaning;
  return (meaning?.itemKey && rowOf(reading)) || (meaning?.key ?? "");
}

function scoreOf(reading: Reading): Score {
  const { fact, sentence, binding } = reading;
  const { start, value } = fact.number;
  const isItem = binding?.meaning?.itemKey !== undefined;
  const isLoose = [fact.words, ...fact.scope].flat().some((word) => is(word, "hedge"));
  return { key: keyOfScore(reading), text: typedValueOf(reading), value, start, sentence, isItem, isLoose };
}

function scoresNamedIn(sentence: ReadSentence): Score[] {
  const rows = sentence.game ? rowsNamedIn(sentence, sentence.game) : [];
  return rows.flatMap(({ meaning, phrase: { row = "" }, words }): Score[] => {
    const isItem = meaning.itemKey !== undefined;
    const [key, text] = isItem ? [row, "yes"] : [meaning.key, row];
    return meaning.isPersons
      ? [{ key, text, value: NaN, start: words[0]?.start ?? 0, sentence, isItem, isLoose: isItem }]
      : [];
  });
}

/** A bonus or a penalty that is told with this person's scores, and that is none that we know. */
function hasOtherTerm({ sentence, fact }: Reading, inputs: readonly Reading[], from: number): boolean {
  const own = inputs.filter((each) => each.fact.number.start > from && each.fact.number.start < fact.number.start);
  const start = own[0]?.fact.number.start ?? fact.number.start;
  return [sentence, ...own.map((each) => each.sentence)].some(({ readings }) =>
    readings.some(
      (each) =>
        !isPersons(each) &&
        !each.binding?.meaning?.isFigure &&
        isSigned(each.fact.number) &&
        each.fact.number.start > start,
    ),
  );
}

/**
 * The scores told since the figure before are this person's. Any other may be too, since a shadow falls on everyone and
 * a second figure may be the same person's.
 */
function waysFor({ fact, sentence }: Reading, from: number, scores: readonly Score[]): Rival["inputs"][] {
  const isOwn = ({ start }: Score): boolean => from <= start && start < fact.number.start;
  const isAnother = scores.some((score) => isOwn(score) && !score.isItem && !Number.isNaN(score.value));
  let ways: Score[][] = [[]];
  for (const key of new Set(scores.map((score) => score.key))) {
    const all = scores.filter((score) => score.key === key);
    const own = all.filter(isOwn).sort((a, b) => (a.sentence === b.sentence ? b.value - a.value : b.start - a.start));
    const beside = all.filter((score) => score.sentence === sentence);
    const ranked: (Score | undefined)[] = [...new Set([...own, ...beside, ...all.toReversed()])];
    const mayBeAbsent = all[0]?.isItem ? own.every(({ isLoose }) => isLoose) : own.length === 0 && from > 0;
    if (mayBeAbsent) ranked.splice(own.length > 0 || !(all[0]?.isItem || isAnother) ? ranked.length : 0, 0, undefined);
    ways = ways.flatMap((way) => ranked.map((score) => (score ? [...way, score] : way))).slice(0, MOST_WAYS);
  }
  return ways.map((way) => way.map(({ key, text }) => ({ key, text })));
}
