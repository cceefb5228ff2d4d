// What a writer says of an encounter beside its foes: its XP, its difficulty, and whom it is for.

import { blanked, cut, type Excerpt, matchesIn, type Span } from "../../text/span";
import type { Field } from "../block";
import { NUMBER_WORDS, numbersIn } from "../numbers";

export const STATED = {
  xp: "xp",
  adjusted: "adjusted xp",
  verdict: "difficulty",
  size: "party size",
  level: "party level",
  /** A party that is described in words that were not read. */
  unreadParty: "unread party",
  /** It repeats a figure that stands beside an unread number or apart from the foes, and so may be for something else. */
  qualified: "qualified figure",
} as const;

/** `1 350` may be one number or two, so neither part is read. */
const AMOUNT = String.raw`(?<![\d,.+×x-]|\d (?=\d{3}\b))(\d{1,3}(?:,\d{3}){1,2}|\d{1,7})(?![\d+-]|[,.]\d| \d{3}\b)`;
/** A remark of several words, as in "(with the trap)", may put anything into it. */
const NO_TOTAL = String.raw`(?!\s*(?:XP\s*)?(?:each|per|apiece|a head|/|[×x+]|to \d|\([a-z]+ [a-z ]+\)))`;
const ADJUSTED = String.raw`adj(?:usted|\.)?`;
const VERDICT = "(?:difficulty|threat)";
/** The words by which a figure is read. Any of them may be a line's label. */
export const FIGURE_NAMES = `XP|${ADJUSTED}|${VERDICT}`;
const SIZE = `(\\d\\d?|${[...NUMBER_WORDS].slice(1, 13).join("|")})`;
const PEOPLE = "(?:player characters|characters|adventurers|players|PCs|heroes)";
const WORD = String.raw`(\p{L}{3,8})`;

/** Each group is a value, under the key in its place. Of two that overlap, the first counts. */
const PARTY_PATTERNS: readonly (readonly [RegExp, ...string[]])[] = [
  [/\b(\d\d?)L(\d\d?)\b/dg, STATED.size, STATED.level],
  [
    new RegExp(
      String.raw`(?<!(?:\d-|\bto |\bor )\s*)\b${SIZE}\s+(?:(\d\d?)(?:st|nd|rd|th)[- ]level|level[- ](\d\d?))\s+${PEOPLE}`,
      "dgi",
    ),
    STATED.size,
    STATED.level,
    STATED.level,
  ],
  [
    new RegExp(
      String.raw`(?<!(?:\d-|\bto |\bor )\s*)\b${SIZE}\s+${PEOPLE}\s+(?:of|at)\s+(?:level\s+(\d\d?)(?!\s*(?:-|to|or)\s*\d)|(\d\d?)(?:st|nd|rd|th)[- ]level)`,
      "dgi",
    ),
    STATED.size,
    STATED.level,
    STATED.level,
  ],
  [
    new RegExp(
      String.raw`(?<!(?:\d\w{0,2}-|\bto |\bor )\s*)\b(?:(\d\d?)(?:st|nd|rd|th)[- ]level|level[- ](\d\d?))\s+(?:${PEOPLE}|party)`,
      "dgi",
    ),
    STATED.level,
    STATED.level,
  ],
];
const PATTERNS: typeof PARTY_PATTERNS = [
  ...PARTY_PATTERNS,
  [/\bparty[ _-]size\s*:?\s*(\d\d?)(?![\d-])/dgi, STATED.size],
  [/\bparty[ _-]level\s*:?\s*(\d\d?)(?![\d-])/dgi, STATED.level],
  [
    new RegExp(
      String.raw`\b${ADJUSTED}\s*(?:XP)?\s*[:=]?\s*${AMOUNT}${NO_TOTAL}|${AMOUNT}\s*(?:XP\s*)?${ADJUSTED}\b(?!\s*(?:XP)?\s*[:=]?\s*\d)`,
      "dgi",
    ),
    STATED.adjusted,
    STATED.adjusted,
  ],
  [
    new RegExp(String.raw`\bXP(?:\s+total)?\s*[:=]\s*${AMOUNT}${NO_TOTAL}|${AMOUNT}\s*XP\b${NO_TOTAL}`, "dgi"),
    STATED.xp,
    STATED.xp,
  ],
  [
    new RegExp(
      String.raw`\b${VERDICT}\s*:\s*${WORD}(?=\s*(?:[.,;(¦]|for\b|$))|\b${WORD}(?=\s*\(\s*(?:\d\d?L\d|[\d,]{1,9}\s*XP))|(?<=XP\s*(?:[,;(¦]|-\s)\s*)${WORD}(?=\s*(?:[.,;()¦]|for\b|$))|\ban?\s+${WORD}\s+(?:encounter|fight)\b`,
      "dgiu",
    ),
    ...Array<string>(4).fill(STATED.verdict),
  ],
];
/** A reward for the story is not what a fight is worth. */
const AWARD = /\b(?:milestone|bonus|award\w*|reward\w*|gains?|earns?|receives?|quest)\b/i;
const MOST_IN_LINE = 600;

/** In text whose markup is blanked. A word that is no game's verdict is passed over later. */
export function statedIn(plain: Excerpt): Field[] {
  return fieldsBy(AWARD.test(plain.text) ? PARTY_PATTERNS : PATTERNS, cut(plain, 0, MOST_IN_LINE));
}

/** Each figure that `statedIn` finds has one of these. */
export const HAS_FIGURE = /XP|adj|difficulty|threat|\dL\d|encounter|fight/i;

export function isFigure({ key }: Field): boolean {
  return key === STATED.xp || key === STATED.adjusted || key === STATED.verdict;
}

/** Whether some words have a number, or a level such as "seventh-level", outside those that were read. */
export function hasUnreadNumber(plain: Excerpt, read: readonly Span[]): boolean {
  const rest = blanked(plain, read);
  return numbersIn(rest).length > 0 || /\p{L}{3}-level/iu.test(rest.text);
}

/** Some fields, with each of their figures marked as `qualified`. */
export function qualified(stated: readonly Field[]): Field[] {
  return [...stated, ...stated.filter(isFigure).map(({ value }) => statedField(STATED.qualified, value))];
}

/** For a line with no foes, such as `Difficulty: Easy for level 7`. */
export function statedOnLine(plain: Excerpt, isOfParty: boolean): Field[] {
  const stated = statedIn(plain);
  const read = stated.map(({ value }) => value);
  if (!hasUnreadNumber(plain, read)) return stated;
  return isOfParty ? [...stated, statedField(STATED.unreadParty, cut(plain))] : qualified(stated);
}

/** "For four 4th-level characters" */
export function partyToldIn(plain: Excerpt): Field[] {
  return fieldsBy(PARTY_PATTERNS.slice(1), plain);
}

function fieldsBy(patterns: typeof PATTERNS, plain: Excerpt): Field[] {
  const fields = new Map<number, Field>();
  // Dataview ends a label with two colons.
  const text = plain.text.replaceAll("::", ": ");
  for (const [pattern, ...keys] of patterns)
    for (const { indices = [] } of matchesIn(text, pattern))
      for (const [index, key] of keys.entries()) {
        const place = indices[index + 1];
        if (place && !fields.has(place[0])) fields.set(place[0], statedField(key, cut(plain, ...place)));
      }
  return [...fields.values()];
}

export function statedField(key: string, value: Excerpt): Field {
  return { key, label: { text: key, start: value.start, end: value.start }, value, lines: [] };
}
