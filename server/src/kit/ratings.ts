import { DUPLICATE_FIELD } from "../checks/duplicate-field";
import { MISSING_FIELD } from "../checks/missing-field";
import { OUT_OF_RANGE } from "../checks/out-of-range";
import { RATING_MISMATCH } from "../checks/rating-mismatch";
import type { FieldSpec, Reader } from "../model/field";
import { rowTerm, type Term, termText, total } from "../model/figure";
import { problemOf, removalFixes } from "../model/problem";
import type { Row, Table } from "../model/table";
import type { Field } from "../notes/block";
import { formatNumber, formatSigned, hasSign, loneNumber, type TypedNumber } from "../notes/numbers";
import { type Item, phraseOf, split } from "../notes/values";
import { excerpt, type Excerpt, insert, replace } from "../text/span";
import { capitalise, quote } from "../text/words";
import { type Declaration, isWithin, singleValue, unknownWord, unreadable } from "./fields";
import { takeValueApart, type ValueParts } from "./value-parts";

export interface Scale {
  /** The field's name, for messages and for the term of a bare number. */
  name: string;
  table: Table;
  /** Only rows of this group count. */
  group?: string;
  /** Reads a quantity in the units of the rows' `upTo`. */
  measure?(text: string): number | undefined;
  /** A bare number is a quantity and not a rating. */
  counts?: boolean;
}

/** A field that holds one rating. */
export function ratedField(declaration: Declaration & { table: Table }, details: Partial<Scale> = {}): FieldSpec<Term> {
  const scale = { name: declaration.name, table: declaration.table, ...details };
  return {
    ...declaration,
    read(field, reader) {
      const value = singleValue(field, reader);
      return value && readRating(value, scale, field, reader);
    },
  };
}

/** Reads a word, a quantity or a bare rating, and lets the writer's own `(N)` have the last word. */
export function readRating(value: Excerpt, scale: Scale, field: Field, reader: Reader): Term | undefined {
  const parts = takeValueApart(value);
  const term = baseTerm(parts, scale, field, reader);
  return term && withOwnRating(parts, [term], scale, field, reader)?.[0];
}

/** The term that the words stand for, before any rule word or own rating. */
export function baseTerm(parts: ValueParts, scale: Scale, field: Field, reader: Reader): Term | undefined {
  const { words, whole } = parts;
  const table = reader.ruleset.table(scale.table);
  if (parts.hasStray) return strayNumber(whole, reader);
  const mayBeNamedWithRemark = parts.remarks.length > 0 && !loneNumber(words);
  const row = rowFor(words, scale, table) ?? (mayBeNamedWithRemark ? table.find(whole.text) : undefined);
  if (row === "beyond") return termBeyondTable(parts, scale, field, reader);
  return row ? Object.assign(rowTerm(table, row), { field, span: whole }) : termWithoutRow(parts, scale, field, reader);
}

/** A quantity past the last row counts only with the writer's own rating. */
function termBeyondTable(parts: ValueParts, scale: Scale, field: Field, reader: Reader): Term | undefined {
  const { words, whole, rating } = parts;
  const isNegative = words.text.startsWith("-");
  if (rating && !isNegative)
    return { label: words.text, value: rating.value, origin: "house", typed: true, field, span: whole };
  const last = reader.ruleset
    .table(scale.table)
    .rows.findLast((each) => each.group === scale.group && each.upTo !== undefined);
  const message = `${quote(words.text)} is ${isNegative ? "less than nothing" : `past the end of the ${scale.name} table, which stops at ${last?.name}`}.`;
  reader.report(problemOf(OUT_OF_RANGE, words, message));
  return undefined;
}

/** A bare rating, or words of the writer's own with a rating in brackets. */
function termWithoutRow(parts: ValueParts, scale: Scale, field: Field, reader: Reader): Term | undefined {
  const { words, whole, rating } = parts;
  const table = reader.ruleset.table(scale.table);
  const bare = loneNumber(words, reader.ruleset.numberLead);
  const hasTwoRatings = bare && rating && rating.value !== bare.value && parts.flags.size === 0;
  if (hasTwoRatings) {
    return unreadable(
      whole,
      `${capitalise(scale.name)} has two ratings, ${bare.text} and ${rating.text}. Keep one.`,
      reader,
    );
  }
  const own = bare ?? rating;
  if (!own) {
    const rows = table.rows.filter((each) => each.group === scale.group || each.origin === "house");
    return unknownWord(
      scale.name,
      words.text ? words : whole,
      table,
      reader,
      ", or put a rating of your own in brackets",
      rows,
    );
  }
  if (!isAllowed(own, scale, reader)) return undefined;
  return {
    label: bare || !words.text ? scale.name : words.text,
    value: own.value,
    origin: "house",
    typed: true,
    table,
    field,
    span: whole,
  };
}

export function strayNumber(value: Excerpt, reader: Reader): undefined {
  return unreadable(
    value,
    `${quote(value.text)} has more than one number to add. Give one rating, or put a comma between two things.`,
    reader,
  );
}

/** The `/` of `10 m / 33 ft`, a comma, or the gap before the 30 of `1 hour and 30 minutes`. */
const BETWEEN_QUANTITIES = /[,/]|(?<=\p{L}) (?:and )?(?=\d)/iuy;

/** The row that some words name. Where they name it twice, as in "short, 10 m", both must agree. */
export function rowFor(words: Excerpt, scale: Scale, table: Table): Row | "beyond" | undefined {
  const find = (text: string): Row | "beyond" | undefined => {
    const row = table.find(text);
    if (row && (row.group === scale.group || (row.origin === "house" && !row.group))) return row;
    const quantity = scale.measure?.(text);
    if (quantity === undefined || (!scale.counts && loneNumber(excerpt(text)))) return undefined;
    return quantity < 0 ? "beyond" : (table.covering(quantity, scale.group) ?? "beyond");
  };
  if (words.text.length > 120) return undefined;
  const whole = find(words.text);
  if (whole) return whole;
  const pieces = split(words, BETWEEN_QUANTITIES);
  const quantities = pieces.map(({ text }) => scale.measure?.(text)).filter((quantity) => quantity !== undefined);
  // "1 hour 30 minutes" is a sum and "10 m / 33 ft" is not. With a comma there is no telling.
  if (quantities.length > 1 && !words.text.includes("/")) {
    const isSum =
      quantities.length === pieces.length && !words.text.includes(",") && quantities.every((quantity) => quantity > 0);
    return isSum
      ? (table.covering(
          quantities.reduce((a, b) => a + b),
          scale.group,
        ) ?? "beyond")
      : undefined;
  }
  const [first, ...others] = pieces.map(({ text }) => find(text));
  return others.length > 0 && others.every((row) => row === first) ? first : undefined;
}

/** Puts the writer's `(N)` in the place of the table's terms, and says so if the table disagrees. */
export function withOwnRating(
  parts: ValueParts,
  terms: Term[],
  scale: Scale,
  field: Field,
  reader: Reader,
): Term[] | undefined {
  const { rating, whole } = parts;
  const [first] = terms;
  if (!first) return terms;
  if (!rating) {
    const isLeftToWriter = first.row && first.row.value === undefined;
    if (!isLeftToWriter) return terms;
    const message = `The rules leave the rating of ${first.label} to you. Put it in brackets: “${first.label} (30)”.`;
    reader.report(problemOf(MISSING_FIELD, whole, message));
    return undefined;
  }
  const holdsRatingAlready = first.typed && !loneNumber(parts.words);
  if (holdsRatingAlready) return [first];
  if (!isAllowed(rating, scale, reader)) return undefined;

  const expected = total(terms);
  const isFixed = isFixedByTable(terms);
  // A sample may be replaced, but not by a number that helps where it should hinder.
  const isAtOdds = scale.table.options.isSample ? expected * rating.value < 0 : expected !== rating.value;
  if (isFixed && isAtOdds) reportMismatch(rating, whole, terms, scale, reader);
  const origin = isFixed && expected === rating.value ? first.origin : "house";
  return [
    { ...first, label: terms.map((term) => term.label).join(", "), value: rating.value, origin, typed: true, field },
  ];
}

function isFixedByTable(terms: readonly Term[]): boolean {
  return (
    terms[0]?.row?.value !== undefined && terms.every(({ origin }) => origin !== "suggested" && origin !== "assumed")
  );
}

function reportMismatch(rating: TypedNumber, whole: Excerpt, terms: Term[], scale: Scale, reader: Reader): void {
  const expected = total(terms);
  const write = scale.table.options.signed ? formatSigned : formatNumber;
  const source = terms.some((term) => term.origin === "house") ? "your house rules give" : "the rules give";
  const working = terms.length > 1 ? ` (${terms.map(termText).join(", ")})` : "";
  const sample = scale.table.options.isSample ? terms[0] : undefined;
  const said = (sample?.label ?? phraseOf(whole).head.text).replace(/\s+/g, " ");
  reader.report(
    problemOf(
      RATING_MISMATCH,
      rating,
      `${quote(said)} is rated ${write(rating.value)} here, but ${source} ${write(expected)}${working}. The sums use your ${write(rating.value)}.`,
      {
        fixes: [
          {
            title: `Set the rating to ${write(expected)}`,
            edits: [replace(rating, write(expected))],
            preferred: true,
          },
        ],
      },
    ),
  );
}

function isAllowed(number: TypedNumber, scale: Scale, reader: Reader): boolean {
  if (!scale.table.options.signed) return isWithin(scale.name, number, { least: 0 }, reader);
  if (hasSign(number) || number.value === 0) return true;
  const fixes = ["-", "+"].map((sign) => ({
    title: `Change to ${sign}${number.text}`,
    edits: [insert(number.start, sign)],
  }));
  unreadable(
    number,
    `Does ${number.text} help or hinder? Write ${formatSigned(number.value)} or ${formatSigned(-number.value)}.`,
    reader,
    fixes,
  );
  return false;
}

/** A row that is listed twice counts once, the last time. */
export function withoutRepeats(terms: readonly Term[], reader: Reader): Term[] {
  const last = new Map(terms.map((term) => [term.row, term]));
  return terms.filter((term) => {
    if (!term.row || last.get(term.row) === term) return true;
    const item = term.span as Item;
    const fixes = removalFixes("Remove this one", item);
    reader.report(
      problemOf(DUPLICATE_FIELD, item, `${quote(term.label)} is listed twice. Only the last one counts.`, { fixes }),
    );
    return false;
  });
}
