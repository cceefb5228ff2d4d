// One reading as a field of its block.

import type { Phrase } from "../model/phrase";
import type { Field, OwnWordsReading } from "../notes/block";
import { formatNumber, formatSigned } from "../notes/numbers";
import { excerpt, type Excerpt } from "../text/span";
import { excerptOf, is, type Word } from "./dictionary";
import type { Fact } from "./facts";
import type { Meaning } from "./phrase-book";
import { keyOf, type NamedRow, type Reading } from "./readings";
import { isHedged } from "./sentences";
import { isSigned } from "./tokens";

function phraseOf({ binding }: Reading): Phrase | undefined {
  return binding?.phrases[0];
}

export function rowOf(reading: Reading): string | undefined {
  return phraseOf(reading)?.row;
}

/** As the field would have it, which for an input may not be as it was typed. */
export function typedValueOf(reading: Reading): string {
  const { number } = reading.fact;
  const sign = phraseOf(reading)?.sign;
  if (sign === 0) return formatNumber(Math.abs(number.value));
  if (isSigned(number)) return /^[+-]\S/.test(number.text) ? number.text : formatSigned(number.value);
  return sign ? formatSigned(sign * number.value) : number.text;
}

const PLAIN: OwnWordsReading = { role: "input", inSentence: true, bound: undefined, certainty: "phrase", or: [] };

function fieldOf(reading: Reading, key: string, ownWords: Partial<OwnWordsReading>): Field {
  const { number, inSentence } = reading.fact;
  return {
    label: labelOf(reading.fact),
    key,
    value: { text: typedValueOf(reading), start: number.start, end: number.end },
    lines: [],
    ownWords: { ...PLAIN, inSentence, operands: number.working?.length, ...ownWords },
  };
}

export function inputField(reading: Reading, key: string): Field {
  const { fact, binding, sentence } = reading;
  const isItem = binding?.meaning?.itemKey !== undefined && fact.inSentence;
  const doubt = !isSigned(fact.number) ? "sign" : rowOf(reading) || binding?.size ? undefined : "presence";
  const isOnlyIf = isHedged(sentence);
  return fieldOf(reading, key, {
    // What holds only "if" may have been left out of the sum on purpose.
    doubt: isOnlyIf ? "presence" : isItem ? doubt : undefined,
    isSupposed: isOnlyIf || sentence.words.some((word) => is(word, "past")),
  });
}

/** A guess has no key, so that no sum can take it. */
export function figureField(reading: Reading, isGuess: boolean): Field {
  const { fact, binding } = reading;
  const bound =
    fact.bound === "least"
      ? undefined
      : (fact.bound ?? (phraseOf(reading)?.isEnough && fact.inSentence ? "enough" : undefined));
  const or = [...new Set([...(isGuess ? [keyOf(reading)] : []), ...(binding?.or ?? [])])];
  return fieldOf(reading, isGuess ? "" : keyOf(reading), {
    role: "figure",
    bound,
    or,
    certainty: isGuess ? "guess" : "phrase",
  });
}

export function unknownField(reading: Reading, role: "rival" | "unknown"): Field {
  return fieldOf(reading, "", { role, certainty: "guess" });
}

export function rowField({ words, phrase: { row = "" }, meaning }: NamedRow): Field {
  const label = excerptOf(words);
  const [key, text] = meaning.itemKey ? [row, "yes"] : [meaning.key, row];
  return { label, key, value: { ...label, text }, lines: [], ownWords: { ...PLAIN, doubt: "presence" } };
}

/** The two ends of a range, as one field that stands at the greater. */
export function joinedFields(readings: readonly Reading[], rows: readonly NamedRow[]): Field[] {
  const sizeOf = (meaning: Meaning, row = ""): number => meaning.rows?.find(row)?.value ?? NaN;
  const numbered = readings
    .filter(({ binding }) => binding?.meaning?.joinedBy)
    .map((each) => ({
      meaning: each.binding?.meaning,
      size: each.fact.number.value,
      field: fieldOf(each, keyOf(each), {}),
      text: `${rowOf(each)} (${each.fact.number.value})`,
    }));
  const named = rows
    .filter(({ meaning }) => meaning.joinedBy)
    .map((each) => ({
      meaning: each.meaning,
      size: sizeOf(each.meaning, each.phrase.row),
      field: rowField(each),
      text: each.phrase.row,
    }));
  const [low, high, third] = (numbered.length === 2 ? numbered : [...numbered, ...named]).toSorted(
    (a, b) => a.size - b.size,
  );
  if (!low || !high || third) return [];
  const text = `${low.text}${high.meaning?.joinedBy}${high.text}`;
  const other: Field = { ...low.field, key: "", ownWords: { ...PLAIN, role: "rival", certainty: "guess" } };
  return [
    {
      ...high.field,
      value: { ...high.field.value, text },
      ownWords: { ...PLAIN, inSentence: high.field.ownWords?.inSentence === true },
    },
    other,
  ];
}

/** The items of each list, as one field that stands at the first. */
export function listedFields(readings: readonly Reading[]): Field[] {
  const listed = readings.filter(({ binding }) => binding?.meaning?.isListed);
  return listed.map((reading) => {
    const items = listed.filter((other) => keyOf(other) === keyOf(reading));
    if (items[0] !== reading) return fieldOf(reading, "", { role: "score", or: [keyOf(reading)] });
    const field = fieldOf(reading, keyOf(reading), {});
    return { ...field, value: { ...field.value, text: [...new Set(items.map(typedValueOf))].join(", ") } };
  });
}

const MOST_IN_LABEL = 4;

/** The words just before a number, or else just after it. */
function labelOf({ words, at, number }: Fact): Excerpt {
  const isWord = ({ type }: Word): boolean => type === "word";
  const before = words.slice(0, at).filter(isWord);
  // A column's heading and the words of a cell are far apart.
  const last = before.findLastIndex(
    (word, index) => word.start - (before[index - 1]?.end ?? word.start) > MOST_BETWEEN_WORDS,
  );
  const label = before.slice(Math.max(0, last)).slice(-MOST_IN_LABEL);
  const after = words.slice(at + 1).filter((word) => isWord(word) && !is(word, "link"));
  const own = label.length > 0 ? label : after.slice(0, MOST_IN_LABEL - 1);
  return own.length > 0 ? excerptOf(own) : excerpt("", number.start);
}

const MOST_BETWEEN_WORDS = 6;
