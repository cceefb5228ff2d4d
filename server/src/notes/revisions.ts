// A revision means its new number. The old one is passed over, as struck-out text is.

import { excerpt, type Excerpt } from "../text/span";

const OLD = String.raw`[+-]?(?:\d{1,6}(?:[.,]\d{1,3}| ?½| 1/2)?|½)`;
const GAP = " {1,9}";
/** The `was 5, now` of `was 5, now 7`, or the `was 5` of `7 (was 5)`. */
const IN_WORDS = String.raw`\bwas${GAP}${OLD} {0,9}[,;]?${GAP}now\b|(?<=[(;] {0,9})was${GAP}${OLD}(?= {0,9}[),;])`;
/** The `5 ->` of `5 -> 7`. */
const BY_ARROW = String.raw`(?:${OLD} {0,9}(?:-{1,2}>|→) {0,9}){1,9}(?=[+-]?[\d½])`;
/** In a sentence an arrow may as well mean "gives", so it counts only where it opens a value. */
const SUPERSEDED = new RegExp(`${IN_WORDS}|(?<=(?:^|:) {0,9})${BY_ARROW}`, "gi");

/** Takes text whose markup has been blanked. Offsets hold. */
export function withoutOldNumbers(source: Excerpt): Excerpt {
  if (!/was|>|→/i.test(source.text)) return source;
  return excerpt(
    source.text.replace(SUPERSEDED, (old) => " ".repeat(old.length)),
    source.start,
  );
}
