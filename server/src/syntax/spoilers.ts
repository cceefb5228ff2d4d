import { excerpt, type Excerpt, matchesIn, type Span } from "../text/span";
import { plainSpaces } from "./line-state";
import { CODE_SPAN } from "./patterns";

// The marks with which other tools hide text, and that markdown would print.

/** `||a spoiler||`, which may go on past its line. */
export const BARRED_SPOILER = /(?<![\p{L}\d|\\])\|\|[^|\s][^|]*(?:\|\||$)/gu;

/** The characters of a line that is drawn across the page. */
const RULE = String.raw`\p{Pd}\p{So}\p{Variation_Selector}=~+*_•·`;
const FRAMED = new RegExp(
  String.raw`^([${RULE}][${RULE} ]{0,80})(\p{L}.{0,80}[^${RULE} ]) ?[${RULE}][${RULE} ]{0,80}$`,
  "u",
);
/** A space, a long dash or a run of three tells such a line from emphasis. */
const NO_EMPHASIS = /[ –—]|[-=]{3}/;

/** The words of `— The cellar —` or `*** The cellar ***`. */
export function framedWordsOn({ text }: Excerpt): string | undefined {
  const [, opening = "", words] = FRAMED.exec(text) ?? [];
  return NO_EMPHASIS.test(opening) ? words : undefined;
}

/** `>! a spoiler !<`, a `%%` that is left over, or `[//]: # (a comment)`; or else code, in which none counts. */
const OPENING = new RegExp(
  String.raw`${CODE_SPAN}|(?<![^\s>])(?<spoiler>>!)(?!\[)|(?<![\d\\]|\bd)(?<comment>%%)|(?<line>\[(?:\/\/|comment)\]: ?(?:#|<>).*)`,
  "g",
);

/** Those in a leaf. One with no closing mark ends with it, but a comment that is never closed has no end. */
export function spoilersIn({ text, start }: Excerpt): Span[] {
  const spans: Span[] = [];
  OPENING.lastIndex = 0;
  for (let found; (found = OPENING.exec(text));) {
    const { spoiler, comment, line } = found.groups ?? {};
    if (comment) return [...spans, { start: start + found.index, end: Infinity }];
    if (spoiler) OPENING.lastIndex = text.indexOf("!<", OPENING.lastIndex) + 2;
    if (OPENING.lastIndex === 1) OPENING.lastIndex = text.length;
    if (spoiler ?? line) spans.push({ start: start + found.index, end: start + OPENING.lastIndex });
  }
  return spans;
}

/** `|| a spoiler ||`. One pair of bars with spaces round it may as well mean "or". */
const SPACED_SPOILER = /(?<![|\\])\|\|\s[^|]+\|\|/g;

/** Those in a leaf that is no table. */
export function spacedSpoilersIn({ text, start }: Excerpt): Span[] {
  return matchesIn(text, SPACED_SPOILER).map(({ 0: whole, index }) => excerpt(whole, start + index));
}

/** The words of each short comment in some text: the "gm-only" of `<!-- gm-only -->`. */
export function commentLabelsIn({ text, start }: Excerpt): Excerpt[] {
  return matchesIn(plainSpaces(text), /(?:<!--|%%)\s{0,9}([^\s%<>][^\n%<>]{0,60}?)\s{0,9}(?:-->|%%)/g).map(
    ({ 0: whole, 1: words = "", index }) => ({
      ...excerpt(whole, start + index),
      text: words,
    }),
  );
}
