// The words round some foes that may name one more. The campaign's names then say which do.

import { matchesIn } from "../../text/span";
import type { FoeDetails } from "../block";
import { NUMBER_WORDS } from "../numbers";

const DETERMINER = String.raw`(?:an?|the|its|his|her|their|another|some|several|more|\d{1,4}|${[...NUMBER_WORDS].join("|")})`;
const JOINING = "(?:and|or|plus|with|by|on|riding)";
/** What follows one of these is a place, as "in the shadows" is. */
const PLACE = "(?:in|into|inside|from|of|at|behind|under|through|among)";
const WORD = String.raw`(?!(?:${DETERMINER}|${JOINING}|${PLACE})(?![\p{L}'-]))\p{L}[\p{L}'-]{0,30}`;
const GAP = String.raw`\s{1,9}`;
/** After a determiner, or else where a sentence or a list may go on. A word there with an object is a verb: "and guard the door". */
const MENTION = new RegExp(
  String.raw`(?:\b(?<!\b${PLACE}${GAP})(${DETERMINER})${GAP}|(?:^|[.!?;]|\b${JOINING}(?=\s))\s{0,9}(?!${WORD}${GAP}${DETERMINER}\s))(${WORD}(?:${GAP}${WORD}){0,3})`,
  "giu",
);
const MOST_MENTIONS = 20;

/** Gives a foe those of some text whose markup is blanked. */
export function addMentions(foe: FoeDetails | undefined, text: string): void {
  if (!foe || foe.isOne || !/\p{L}/u.test(text)) return;
  const found = matchesIn(text.trimStart(), MENTION).map(([whole, determiner, words = ""]) => ({
    words,
    isBare: determiner === undefined,
    isFurther: /^(?:another|more)$/i.test(determiner ?? ""),
    isProper: /^\p{Lu}/u.test(words) && /^\p{L}/u.test(whole) && whole !== words,
  }));
  foe.mentions = [...(foe.mentions ?? []), ...found].slice(0, MOST_MENTIONS);
}
