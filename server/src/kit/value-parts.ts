import { hasSign, numbersIn, type TypedNumber } from "../notes/numbers";
import { phraseOf, ratingIn } from "../notes/values";
import { cut, type Excerpt, excerpt } from "../text/span";
import { fold } from "../text/words";

/** A value taken apart: `1 day, autonomous (i.e. 7)`. */
export interface ValueParts {
  whole: Excerpt;
  /** What is left to name a row, once rule words and brackets are out. */
  words: Excerpt;
  /** The rule words that were there, inside brackets or out. */
  flags: Set<string>;
  /** The writer's own N. */
  rating: TypedNumber | undefined;
  remarks: Excerpt[];
  /** Rule words that a remark has among words of its own, so that they may or may not apply, each with that remark. */
  mentions: Map<string, Excerpt>;
  /** Beside its rating there is another, or a number after it, that would go uncounted. */
  hasStray: boolean;
}

/** Rule words, each with a pattern for the ways of writing it. */
export type RuleWords = Readonly<Record<string, RegExp>>;

/** The `, and ` that a rule word leaves in front, but not the start of `+2` or `.5`. */
const LEADING_JOINERS = /^(?:[\s,;.+]|and\b)*(?<![+.](?=\d))/i;

/** All that may stand beside rule words in a bracket: the `needs` of `(needs total concentration)`. */
const AROUND_RULE_WORDS = /^(?:and|it is|is|with|needs|requires|)$/;

/** The `not` of `(not autonomous)`. */
const DENIAL = /^(?:not|no|non)$/;

export function takeValueApart(value: Excerpt, ruleWords: RuleWords = {}): ValueParts {
  const { head, asides } = phraseOf(value);
  const flags = new Set<string>();
  const without = (text: string, found: Set<string>): string => {
    let rest = text;
    for (const [word, pattern] of Object.entries(ruleWords)) {
      const match = pattern.exec(rest);
      if (!match) continue;
      found.add(word);
      rest = rest.replace(match[0], " ".repeat(match[0].length));
    }
    return rest;
  };
  const rest = cut(excerpt(without(head.text, flags), head.start));
  const lead = LEADING_JOINERS.exec(rest.text)?.[0].length;
  const words = cut(rest, lead, flags.size > 0 ? trailStart(rest.text) : undefined);

  const mentions = new Map<string, Excerpt>();
  const remarks = asides.filter((aside) => {
    const found = new Set<string>();
    const others = without(aside.text, found);
    const isRule = found.size > 0 && AROUND_RULE_WORDS.test(fold(others));
    for (const word of found)
      if (isRule) flags.add(word);
      else if (!DENIAL.test(fold(others))) mentions.set(word, aside);
    return !isRule && !ratingIn(aside);
  });
  const ratings = asides.map(ratingIn).filter((each) => each !== undefined);
  const rating = ratings.at(-1);
  const hasStray =
    ratings.length > 1 || (rating !== undefined && /\d/.test(head.text.slice(Math.max(0, rating.end - head.start))));
  return { whole: value, words, flags, rating, remarks, mentions, hasStray };
}

/** Where the commas and "and" that led up to a rule word begin. */
function trailStart(text: string): number {
  let end = text.length;
  for (;;) {
    if (end > 0 && " ,;.+".includes(text.charAt(end - 1))) end--;
    else if (/(?:^|\s)and$/i.test(text.slice(Math.max(0, end - 4), end))) end -= 3;
    else return end;
  }
}

/** Reads `bad light -10` and `damage bonus: +15` as if the number stood in brackets. */
export function withLooseRating(parts: ValueParts, needsSign: boolean): ValueParts {
  const { words } = parts;
  const [number, another] = parts.rating || !/\d/.test(words.text) ? [] : numbersIn(words);
  if (!number || another || (needsSign && !hasSign(number)) || !/\d/.test(number.text)) return parts;
  const [before, after] = [cut(words, 0, number.start - words.start), cut(words, number.end - words.start)];
  if (before.text && after.text.replace("%", "") === "")
    return { ...parts, rating: number, words: cut(before, 0, before.text.search(/:?$/)) };
  return !before.text && after.text.length > 1 && hasSign(number) ? { ...parts, rating: number, words: after } : parts;
}
