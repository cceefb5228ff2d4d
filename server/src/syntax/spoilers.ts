import { excerpt, type Excerpt, matchesIn, type Span } from "../text/span";
import { CODE_SPAN } from "./patterns";

// The marks with which other tools hide text, and that markdown would print.

/** `||a spoiler||` */
export const BARRED_SPOILER = /(?<!\S)\|\|[^|\s][^|]*\|\|/g;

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

/** The words of each short comment in some text: the "gm-only" of `<!-- gm-only -->`. */
export function commentLabelsIn({ text, start }: Excerpt): Excerpt[] {
  return matchesIn(text, /(?:<!--|%%)\s{0,9}([\p{L}/][\p{L}/: -]{0,40}?)\s{0,9}(?:-->|%%)/gu).map(
    ({ 0: whole, 1: words = "", index }) => ({
      ...excerpt(whole, start + index),
      text: words,
    }),
  );
}
