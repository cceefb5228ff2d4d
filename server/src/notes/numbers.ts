import { type Excerpt, excerpt } from "../text/span";

/** A number with the text that spells it. */
export interface TypedNumber extends Excerpt {
  value: number;
}

const SMALL = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/);
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
/** Each that a number in words may open with. */
export const NUMBER_WORDS: ReadonlySet<string> = new Set([...SMALL, ...TENS]);
const FRACTIONS = "½¼¾";

const WORDS = `(?:(?:${TENS.join("|")})(?:[- ](?:${SMALL.slice(1, 10).join("|")}))?|${SMALL.join("|")})\\b`;
const WHOLE = String.raw`(?:[1-9]\d{0,2}(?:,\d{3}){1,3}|\d{1,12})(?!\d)`;
const FRACTION = String.raw`(?:[${FRACTIONS}]|[13][/⁄][248](?!\d))`;
const SPELLINGS = [
  FRACTION,
  // The wider gap is what `&frac12;` leaves.
  `${WHOLE}(?:[ \\t]{0,3}${FRACTION}| {4,8}[${FRACTIONS}])`,
  `(?:${WHOLE}|${WORDS}) and a half`,
  String.raw`${WHOLE}(?:[.,]\d{1,9}(?!\d))?`,
  String.raw`\.\d{1,9}(?!\d)`,
  `${WORDS}(?: hundred\\b)?`,
];
/** Ligatures from a PDF keep their length: "ﬁve" is three characters. */
const NUMBER = `(?:[+-] ?)?(?:${SPELLINGS.join("|").replaceAll("fi", "(?:fi|ﬁ)")})`;

const LEADING = new RegExp(NUMBER, "iy");
const ANYWHERE = new RegExp(String.raw`(?<![\p{L}\d.])${NUMBER}(?!d\d)`, "giu");
const EVERYDAY_LEAD = numberLead([]);
const AFTER = /^\s*(?:%|per ?cent|\+|or (?:higher|more|better|above|greater))?\s*$/i;

/** Matches what may stand before a number and leave it alone: `≈`, "rating", or one of the games' own words. */
export function numberLead(words: readonly string[]): RegExp {
  const all = [...words, "di(?:ff|ﬀ)iculty", "diﬃculty", "rating", "level"].join("|");
  return new RegExp(String.raw`^(?:[≈~]\s*)?(?:(?:${all})\s*)?`, "i");
}

/** The number that starts at `from` in an excerpt that has been through `plain`. */
export function numberAt(source: Excerpt, from = 0): TypedNumber | undefined {
  LEADING.lastIndex = from;
  const text = LEADING.exec(source.text)?.[0];
  return text === undefined ? undefined : typed(text, source.start + from);
}

/** A number with at most a customary word round it: `3½`, `70%`, `rating 8+`. */
export function loneNumber(source: Excerpt, lead = EVERYDAY_LEAD): TypedNumber | undefined {
  if (/^\d{1,12}$/.test(source.text)) return typed(source.text, source.start);
  const number = numberAt(source, lead.exec(source.text)?.[0].length);
  return number && AFTER.test(source.text.slice(number.end - source.start)) ? number : undefined;
}

const UNIT = /^ ?(?:\p{L}{1,12}\.?|['%])?$/u;

/** `$50`, `30 ft` or `12`, but not `2d6`. */
export function numberWithUnit(source: Excerpt): TypedNumber | undefined {
  const number = numberAt(source, /^\p{Sc}? ?/u.exec(source.text)?.[0].length);
  return number && UNIT.test(source.text.slice(number.end - source.start)) ? number : undefined;
}

export function numbersIn(source: Excerpt): TypedNumber[] {
  const numbers: TypedNumber[] = [];
  for (let match = ANYWHERE.exec(source.text); match; match = ANYWHERE.exec(source.text))
    numbers.push(typed(match[0], source.start + match.index));
  return numbers;
}

export function startsWithNumber(text: string, lead = EVERYDAY_LEAD): boolean {
  return numberAt(excerpt(text), lead.exec(text)?.[0].length) !== undefined;
}

export function hasSign(number: TypedNumber): boolean {
  return /^[+-]/.test(number.text);
}

function typed(text: string, start: number): TypedNumber {
  const size = sizeOf(text.replace(/^[+-] ?/, ""));
  return { text, start, end: start + text.length, value: text.startsWith("-") ? 0 - size : size };
}

/** `1.500`, whose stop may as well part the thousands. */
export const POINT_OR_THOUSANDS = /(?<![\d.,])[1-9]\d{0,2}\.\d{3}(?!\d)/;

/** `1,500`, whose comma is no decimal point. */
const THOUSANDS = /^[1-9]\d{0,2},\d{3}(?!\d)/;

function sizeOf(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  const spelt = text.replace(/[½¼¾]/, " $&").normalize("NFKC").toLowerCase().replace("and a half", "1/2");
  let total = 0;
  for (const part of spelt.split(/[\s-]+/)) {
    const [top, bottom] = part.split(/[/⁄]/);
    if (bottom) total += Number(top) / Number(bottom);
    else if (part === "hundred") total *= 100;
    else if (TENS.includes(part)) total += 20 + 10 * TENS.indexOf(part);
    else if (SMALL.includes(part)) total += SMALL.indexOf(part);
    else total += Number((THOUSANDS.test(part) ? part.replace(/,(?=\d{3})/g, "") : part).replace(",", "."));
  }
  return total;
}

/** Drops the noise that binary fractions leave in a sum. */
export function tidy(value: number): number {
  // Quarters are exact, and most sums are in them.
  return Number.isInteger(value * 4) ? value + 0 : Number(value.toPrecision(14));
}

export function formatNumber(value: number): string {
  return String(tidy(value));
}

export function formatSigned(value: number): string {
  return (value < 0 ? "" : "+") + formatNumber(value);
}

/** The half of `2½`, `2 1/2` or `2,5`. */
const TYPED_HALF = /(?<=\d) ?½|½|\b1[/⁄]2\b|(?<=\d)[.,]5(?!\d)/;

/** Writes a half the way the first of `samples` that has one does. Other fractions are exact decimals. */
export function formatLike(value: number, samples: readonly string[]): string {
  const decimal = formatNumber(value);
  if (!decimal.endsWith(".5")) return decimal;
  const half = samples.map((sample) => TYPED_HALF.exec(sample)?.[0]).find(Boolean) ?? ".5";
  const whole = decimal.slice(0, -2);
  if (/[.,]/.test(half)) return whole + half;
  if (Math.abs(value) < 1) return whole.slice(0, -1) + half.trim();
  return whole + (half.startsWith("1") ? " " : "") + half;
}
