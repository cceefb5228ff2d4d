import { isPartyFile, ownerUnder } from "../../notes/party";
import { blankMarkup } from "../../syntax/inline";
import type { Section, Tree } from "../../syntax/tree";
import { innermostAmong, inOrder, type Span } from "../../text/span";
import type { Titles } from "./titles";

/** Matches in any note that says who plays whom. */
export const PLAYER_PREFILTER = /[Pp]lay(?:ed by|er:)/;
const NAME = String.raw`\p{Lu}[\p{L}'’-]{1,30}(?: \p{Lu}[\p{L}'’-]{1,30}){0,2}`;
/** `Mira (Sam)`, `Mira, a level 3 bard` or `Mira: played by Sam`. What is in the brackets may as well be a class. */
const ENTRY = new RegExp(
  String.raw`^(${NAME})(?: \(${NAME}\)|(?: ?[,:(—–]| -).*?\b(?:(?:[Ll]evel|[Ll]vl) ?\d|\d\w\w.level|${PLAYER_PREFILTER.source}))`,
  "u",
);
const PLAYER = new RegExp(String.raw`\b${PLAYER_PREFILTER.source} (${NAME})`, "u");
const MOST_IN_ENTRY = 200;

/** Without its people, a long chapter called "The party" may be about a feast, and "Pregens" are for any table. */
export function mayBeAnyones({ words, ownEnd, end, level }: Section): boolean {
  return /pre.?gen/i.test(words) || (/party/i.test(words) && (ownEnd < end || level === 1));
}

/** Those with a line each that names their player, or stands under the party's own title. One such line is no list. */
export function listedIn(
  path: string,
  tree: Tree,
  { boxes, sections }: Titles,
): { characters: string[]; players: string[] } {
  const homes: Span[] = isPartyFile(path)
    ? [{ start: 0, end: tree.text.length }]
    : [...boxes, ...sections.filter((section) => !mayBeAnyones(section))].filter(
        ({ words }) => ownerUnder(words) === "party throughout",
      );
  const strangers = sections.filter(({ words }) => ownerUnder(words) === "strangers");
  const [homeAt, strangersAt] = [innermostAmong(homes.sort(inOrder)), innermostAmong(strangers)];
  const entries = tree.leaves
    .flatMap(({ node }) => tree.linesOf(node))
    .filter(({ start, text }) => (homeAt(start) || PLAYER_PREFILTER.test(text)) && !strangersAt(start))
    .map(({ text }) => blankMarkup(text.slice(0, MOST_IN_ENTRY)).replace(/ +/g, " ").trim())
    .filter((line) => ENTRY.test(line));
  const named = (pattern: RegExp): string[] =>
    entries.length > 1 ? entries.flatMap((line) => pattern.exec(line)?.[1] ?? []) : [];
  return { characters: named(ENTRY), players: named(PLAYER) };
}
