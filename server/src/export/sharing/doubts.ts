import type { Ruleset } from "../../model/ruleset";
import { maskLinks } from "../../syntax/inline";
import { leadInOf, withEmphasis, withoutLoneEmphasis } from "../../syntax/lead-in";
import { EMPHASIS, LINE_DIVIDER } from "../../syntax/patterns";
import { startsLine } from "../../syntax/prefixes";
import type { Tree } from "../../syntax/tree";
import {
  cut,
  type Edit,
  excerpt,
  type Excerpt,
  insert,
  lastStartingBy,
  matchesIn,
  overlapping,
  type Span,
  withoutOverlaps,
} from "../../text/span";

// Only a few general signs. What keeps a secret is that the writer has seen the piece.

/** Some words of a piece that may be meant for the GM. */
export interface Doubt {
  reason: string;
  words: string;
  /** Where they stand, as they were typed. Undefined if there is no fix. */
  place?: Excerpt & { path: string };
}

const IN_BRACKETS = /\([^()]*\)|\[[^[\]]*\]/g;
const PEOPLE = /\b(?:players?|[Tt]he (?:party|characters)|[Aa] character|N?PCs?|[GD]Ms?)\b/g;
const DICE = String.raw`\d{0,3}d\d{1,3}\b`;

const SENTENCE_END = new RegExp(String.raw`[.!?…]["”’)]?(?=${EMPHASIS}?\s)`, "g");

/** Finds dice, and a number after one of the games' own words for one. */
export function rulesSignOf({ games }: Ruleset): RegExp {
  const words = games.flatMap(({ capitals = [] }) => capitals).map((word) => String.raw`${word}:? ?\d`);
  return new RegExp(String.raw`\b(?:${[DICE, ...words].join("|")})`, "gi");
}

/** `shown` is some of the tree's text, with spaces for all that is cut. */
export function doubtsIn(shown: Excerpt, tree: Tree, rulesSign: RegExp): (Span & { reason: string })[] {
  const inSentence = [
    { reason: "a game's number or a roll", sign: rulesSign },
    { reason: "a sentence about the players or the GM", sign: PEOPLE },
  ];
  return paragraphsIn(shown, tree).flatMap((typed) => {
    const paragraph = cut(excerpt(maskLinks(typed.text), typed.start));
    const { text, start } = paragraph;
    if (hasBoldLeadIn(typed)) return { start: typed.start, end: typed.end, reason: "a bold lead-in" };
    const remarks = matchesIn(text, IN_BRACKETS)
      .filter(([found]) => /\p{L}{2}/u.test(found))
      .map(({ 0: found, index }) => ({
        ...withEmphasis(excerpt(found, start + index), paragraph),
        reason: "a remark in brackets",
      }));
    let sentences: Span[] | undefined;
    const signs = inSentence.flatMap(({ reason, sign }) =>
      matchesIn(text, sign)
        .filter(({ index }) => start + index >= (lastStartingBy(remarks, start + index)?.end ?? 0))
        .map(({ index }) => ({
          ...(lastStartingBy((sentences ??= sentencesIn(paragraph)), start + index) ?? paragraph),
          reason,
        })),
    );
    return withoutOverlaps([...signs, ...remarks].sort((a, b) => a.start - b.start));
  });
}

function hasBoldLeadIn(text: Excerpt): boolean {
  const lead = leadInOf(text);
  return lead !== undefined && lead.isBold && lead.stop !== undefined && lead.words.text.length <= MOST_IN_LEAD_IN;
}

const MOST_IN_LEAD_IN = 60;

/** Each cell and title is one, and a bold lead-in starts another. */
function paragraphsIn(whole: Excerpt, tree: Tree): Excerpt[] {
  const shown = ({ start, end }: Span): Excerpt =>
    cut(whole, Math.max(0, start - whole.start), Math.max(0, end - whole.start));
  return tree.leavesOver(whole).flatMap((leaf) => {
    const title = tree.titleOf(leaf);
    if (title) return shown(title);
    if (leaf.kind === "table") return overlapping(tree.rowsOf(leaf), whole).flatMap(({ cells }) => cells.map(shown));
    const spans: Span[] = [];
    let isOpen = false;
    for (const line of tree.linesOf({ ...leaf, end: Math.min(leaf.end, whole.end) }).map(shown)) {
      if (line.text !== "" && isOpen && !hasBoldLeadIn(line)) (spans.at(-1) as Span).end = line.end;
      else if (line.text !== "") spans.push({ start: line.start, end: line.end });
      isOpen = line.text !== "";
    }
    return spans.map(shown);
  });
}

/** The marks of an emphasis that runs on past a sentence are not among it. */
function sentencesIn(paragraph: Excerpt): Span[] {
  const ends = matchesIn(paragraph.text, SENTENCE_END);
  let from = 0;
  return [...ends, undefined].flatMap((found) => {
    const past = found ? found.index + found[0].length : paragraph.text.length;
    const { start, end } = withoutLoneEmphasis(cut(paragraph, from, past));
    from = past;
    return start < end ? { start, end } : [];
  });
}

const AFTER_WORD = new RegExp(String.raw`(?![#\s]|${LINE_DIVIDER}). $`);

/** The edits that mark some words for the GM. The space before them goes too. */
export function keptForGm(text: string, { start, end }: Span): Edit[] {
  const from =
    AFTER_WORD.test(text.slice(Math.max(0, start - 2), start)) && !startsLine(text, start) ? start - 1 : start;
  return [insert(from, '<span class="gm">'), insert(end, "</span>")];
}
