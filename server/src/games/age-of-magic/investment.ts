import { singleValue, unreadable } from "../../kit/fields";
import { YEAR } from "../../kit/measures";
import { readRating, type Scale, withOwnRating } from "../../kit/ratings";
import { takeValueApart } from "../../kit/value-parts";
import type { FieldSpec, Reader } from "../../model/field";
import { type Term, total } from "../../model/figure";
import type { Field } from "../../notes/block";
import { loneNumber, numberAt } from "../../notes/numbers";
import { isNone, plain, split } from "../../notes/values";
import { excerpt, type Excerpt, insert } from "../../text/span";
import { fold } from "../../text/words";
import { castingSecondsIn } from "../magic/casting";
import { INVESTMENT_PHRASING } from "./casting-phrases";
import { INVESTMENT_TABLE, LASTS, USES } from "./tables";

/** The `lasts: ` of `lasts: 1 year`. */
const LEADING_LASTS = /^(?:lasts|lasting):?\s*/i;

const LASTS_SCALE: Scale = {
  name: "investment",
  table: INVESTMENT_TABLE,
  group: LASTS,
  measure: (text) => castingSecondsIn(text.replace(LEADING_LASTS, "")),
};
const USES_SCALE: Scale = { name: "uses", table: INVESTMENT_TABLE, group: USES, measure: usesAYear };

/** One term for a bare rating; else how long it lasts, then how often it can be used. */
export const INVESTMENT: FieldSpec<Term[]> = {
  name: "investment",
  phrasing: INVESTMENT_PHRASING,
  help: "For an item or a trap: how long the investment lasts and how often it works. It adds the average of the two ratings.",
  shape: "list",
  table: INVESTMENT_TABLE,
  read(field, reader) {
    const value = singleValue(field, reader);
    if (!value || isNone(value.text)) return value && [];
    const pieces = withoutRightAverage(piecesOf(value), field, reader);
    const terms = pieces.map((piece) => readPiece(piece, field, reader));
    if (!terms.every((term) => term !== undefined)) return undefined;
    const [first] = terms;
    const lone = terms.length === 1 ? first : undefined;
    const isBareRating = lone !== undefined && !lone.row;
    if (isBareRating) return terms;
    if (isOneOfEach(terms)) return withOwnAverage(terms, pieces.at(-1) ?? value, field, reader);
    const lacksUses = lone?.row?.group === LASTS;
    const fixes = lacksUses ? [{ title: "Add “once”", edits: [insert(value.end, ", once")] }] : [];
    return unreadable(
      value,
      "Investment needs how long it lasts and how often it works, such as “1 year, 10 per day”.",
      reader,
      fixes,
    );
  },
};

function readPiece(piece: Excerpt, field: Field, reader: Reader): Term | undefined {
  const { rating, words } = takeValueApart(piece);
  // A half in brackets can only be the average of both ratings.
  const endsInAverage = rating && !Number.isInteger(rating.value) && !loneNumber(words);
  return readRating(endsInAverage ? words : piece, isRate(words, reader) ? USES_SCALE : LASTS_SCALE, field, reader);
}

/** The `(7)` of `1 month, 10 per day (7)` is the average of both pieces, and not the rating of the last. */
function withoutRightAverage(pieces: Excerpt[], field: Field, { ruleset }: Reader): Excerpt[] {
  const [first, last, third] = pieces;
  if (!first || !last || third || takeValueApart(first).rating) return pieces;
  const { rating, words, hasStray } = takeValueApart(last);
  if (!rating || hasStray) return pieces;
  const terms = [first, words].flatMap((piece) => readPiece(piece, field, { ruleset, report() {} }) ?? []);
  return terms.length === 2 && total(terms) / 2 === rating.value ? [first, words] : pieces;
}

/** Two terms that are not both how long it lasts, nor both how often it works. */
function isOneOfEach(terms: Term[]): terms is [Term, Term] {
  const [first, second] = terms.map((term) => term.row?.group);
  return terms.length === 2 && (!first || first !== second);
}

/** The `(3 1/2)` after the last piece takes the place of both terms. */
function withOwnAverage(terms: [Term, Term], last: Excerpt, field: Field, reader: Reader): Term[] | undefined {
  const parts = takeValueApart(last);
  if (!parts.rating || Number.isInteger(parts.rating.value)) return terms;
  const [first, second] = terms;
  const average = { ...first, label: "investment", value: (first.value + second.value) / 2 };
  return withOwnRating(parts, [average], LASTS_SCALE, field, reader);
}

/** The comma of `1 year, once` or the `for` of `once for 1 year`, but not the `and` of `a year and a half`. */
const BETWEEN_PIECES = /[,;]|(?<= )(?:and(?! a half)|for|[+&/])(?= )/iy;

/** Nothing, or the `lasts` that is left of `lasts for 1 year`. */
const EMPTY_PIECE = /^(?:lasts|lasting)?$/i;

/** `10 per day`, `once` or `permanent`, as against a mere remark. */
const TIME_OR_RATE = /\d|once|twice|permanent/i;

/** `1 year, 10 per day`, `10 per day for 1 year` or `1 year (10 per day)` */
function piecesOf(value: Excerpt): Excerpt[] {
  const pieces = split(value, BETWEEN_PIECES)
    .map(plain)
    .filter(({ text }) => !EMPTY_PIECE.test(text));
  const { words, remarks } = takeValueApart(value);
  return pieces.length === 1 && !loneNumber(words) && remarks[0] && TIME_OR_RATE.test(remarks[0].text)
    ? [words, remarks[0]]
    : pieces;
}

/** `10 per day`, `twice`, `3/day`, `2 a week` */
const RATE = /\b(?:per|uses?|once|twice|times|daily)\b|\d\/\s?[a-z]|\d (?:a|each|every) /i;

function isRate(words: Excerpt, reader: Reader): boolean {
  return reader.ruleset.table(INVESTMENT_TABLE).find(words.text)?.group === USES || RATE.test(words.text);
}

/** What follows the number of uses: `times per day`, `a week`, `daily`. */
const PERIOD = /^(?:(?:x|uses?|times?|charges?) )?(?:(?:per|an?|each|every) (.+)|(daily))$/;

/** `10 per day`, `twice a week`, `3/day` */
function usesAYear(text: string): number | undefined {
  const rate = excerpt(
    text
      .replace(/^uses:?\s*/i, "")
      .replace(/^once\b/i, "1")
      .replace(/^twice\b/i, "2")
      .replace("/", " per "),
  );
  const uses = numberAt(rate);
  const period = PERIOD.exec(fold(rate.text.slice(uses?.end)));
  const seconds = period ? castingSecondsIn(period[1] ?? "day") : undefined;
  return uses && seconds ? uses.value * (YEAR / seconds) : undefined;
}
