// The rows of a game's tables that a thing's words name with no number, as "he was rushed" does.

import type { Rival } from "../notes/block";
import { rowField, rowOf } from "./reading-fields";
import { type NamedRow, type ReadSentence, rowsNamedIn } from "./readings";
import { isAfterSum, keysOf, type Thing } from "./thing";

interface RowsInWords {
  /** They count where no number gives their field, and only in a sentence that gives another. */
  rows: NamedRow[];
  /** Of every item that is named, whether or not it counts. */
  values: number[];
  rivals: Rival[];
}

/** `kept` is the thing with only the readings that stand. */
export function rowsInWords({ game, sentences, context, scope, host }: Thing, kept: Thing): RowsInWords {
  if (!game?.numberless.length) return { rows: [], values: [], rivals: [] };
  const keys = keysOf(kept);
  const numbered = kept.readings.map(rowOf);
  const isBefore = (sentence: ReadSentence): boolean => sentence.unit.start <= (sentences.at(-1)?.unit.start ?? 0);
  const named = [...sentences, ...context.filter(isBefore)]
    .flatMap((sentence) => rowsNamedIn(sentence, game))
    .filter(({ meaning }) => !meaning.isPersons);
  const rows = named.filter(
    ({ phrase }, index) =>
      !numbered.includes(phrase.row) && named.findIndex((other) => other.phrase.row === phrase.row) === index,
  );
  const counts = (row: NamedRow): boolean => {
    const { meaning, sentence } = row;
    if (meaning.joinedBy) return !isAfterSum(kept, sentence);
    const isAlone = meaning.itemKey !== undefined || rows.every((other) => other === row || other.meaning !== meaning);
    const isNear =
      sentences.includes(sentence as ReadSentence) || (!meaning.itemKey && sentence.unit.title === scope.title);
    return !keys.has(meaning.key) && isAlone && isNear;
  };
  const hasItems = kept.readings.some(({ binding }) => binding?.meaning?.itemKey);
  const items = rows.filter(({ meaning }) => meaning.itemKey);
  return {
    rows: host ? [] : rows.filter((row) => counts(row) && !(hasItems && row.meaning.itemKey)),
    values: items.flatMap(({ phrase, meaning: { spec } }) =>
      "table" in spec ? (spec.table?.find(phrase.row ?? "")?.value ?? []) : [],
    ),
    // Where words name rows that no number gives, the numbers may be a total of those rows and no items at all.
    rivals: hasItems && items.length > 0 ? [rivalOfRows(named)] : [],
  };
}

function rivalOfRows(named: readonly NamedRow[]): Rival {
  const items = new Map(named.filter(({ meaning }) => meaning.itemKey).map((row) => [row.phrase.row, rowField(row)]));
  return { isOwn: false, inputs: [...items.values()].map(({ key, value }) => ({ key, text: value.text })) };
}
