import { singleValue, unreadable } from "../../kit/fields";
import { YEAR } from "../../kit/measures";
import { readRating, type Scale, withOwnRating } from "../../kit/ratings";
import { takeValueApart } from "../../kit/value-parts";
import type { FieldSpec, Reader } from "../../model/field";
import type { Term } from "../../model/figure";
import { loneNumber, numberAt } from "../../notes/numbers";
import { type Excerpt, excerpt, insert } from "../../notes/span";
import { isNone, plain, split } from "../../notes/values";
import { fold } from "../../notes/words";
import { castingSecondsIn } from "../magic/casting";
import { INVESTMENT_TABLE, LASTS, USES } from "./tables";

const LASTS_SCALE: Scale = {
  name: "investment",
  table: INVESTMENT_TABLE,
  group: LASTS,
  measure: (text) => castingSecondsIn(text.replace(/^(?:lasts|lasting):?\s*/i, "")),
};
const USES_SCALE: Scale = { name: "uses", table: INVESTMENT_TABLE, group: USES, measure: usesAYear };

/** One term for a bare rating; else how long it lasts, then how often it can be used. */
export const INVESTMENT: FieldSpec<Term[]> = {
  name: "investment",
  help: "For an item or a trap: how long the investment lasts and how often it works. It adds the average of the two ratings.",
  shape: "list",
  table: INVESTMENT_TABLE,
  read(field, reader) {
    const value = singleValue(field, reader);
    if (!value || isNone(value.text)) return value && [];
    const terms = partsOf(value).map((part) => {
      const { rating, words } = takeValueApart(part);
      // A half in brackets can only be the average of both ratings.
      const own = rating && !Number.isInteger(rating.value) && !loneNumber(words) ? words : part;
      return readRating(own, isRate(words, reader) ? USES_SCALE : LASTS_SCALE, field, reader);
    });
    if (!terms.every((term) => term !== undefined)) return undefined;
    const [first, second, third] = terms;
    if (first && !second && !first.row) return terms;
    if (first && second && !third && !(first.row?.group && first.row.group === second.row?.group)) {
      const rated = takeValueApart(partsOf(value).at(-1) ?? value);
      if (!rated.rating || Number.isInteger(rated.rating.value)) return terms;
      const average = { ...first, label: "investment", value: (first.value + second.value) / 2 };
      return withOwnRating(rated, [average], LASTS_SCALE, field, reader);
    }
    const fixes =
      !second && first?.row?.group === LASTS ? [{ title: "Add “once”", edits: [insert(value.end, ", once")] }] : [];
    return unreadable(
      value,
      "Investment needs how long it lasts and how often it works, such as “1 year, 10 per day”.",
      reader,
      fixes,
    );
  },
};

/** `1 year, 10 per day`, `10 per day for 1 year` or `1 year (10 per day)` */
function partsOf(value: Excerpt): Excerpt[] {
  const parts = split(value, /[,;]|(?<= )(?:and(?! a half)|for|[+&/])(?= )/iy)
    .map(plain)
    .filter(({ text }) => !/^(?:lasts|lasting)?$/i.test(text));
  const { words, remarks } = takeValueApart(value);
  return parts.length === 1 && !loneNumber(words) && remarks[0] && /\d|once|twice|permanent/i.test(remarks[0].text)
    ? [words, remarks[0]]
    : parts;
}

function isRate(words: Excerpt, reader: Reader): boolean {
  return (
    reader.ruleset.table(INVESTMENT_TABLE).find(words.text)?.group === USES ||
    /\b(?:per|uses?|once|twice|times|daily)\b|\d\/\s?[a-z]|\d (?:a|each|every) /i.test(words.text)
  );
}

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
  const period = /^(?:(?:x|uses?|times?|charges?) )?(?:(?:per|an?|each|every) (.+)|(daily))$/.exec(
    fold(rate.text.slice(uses?.end)),
  );
  const seconds = period ? castingSecondsIn(period[1] ?? "day") : undefined;
  return uses && seconds ? uses.value * (YEAR / seconds) : undefined;
}
