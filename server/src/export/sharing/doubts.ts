import type { Ruleset } from "../../model/ruleset";
import { withEmphasis } from "../../notes/marked/asides";
import { opensItem, type QuotedLine } from "../../notes/marked/lines";
import {
  cut,
  type Edit,
  excerpt,
  type Excerpt,
  insert,
  lastStartingBy,
  matchesIn,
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
const BOLD_LEAD_IN = /^(?:\*\*\*?|__)[^*_]{1,60}(?:[.:](?:\*\*|__)|(?:\*\*|__)\*?[.:])/;
const PEOPLE = /\b(?:players?|[Tt]he (?:party|characters)|[Aa] character|N?PCs?|[GD]Ms?)\b/g;
const DICE = String.raw`\d{0,3}d\d{1,3}\b`;

/** Tags, the addresses of links, and the marks of footnotes and callouts. */
const MARKUP =
  /!?\[\[[^[\]]{0,600}\]\]|\[[!^][^[\]]{1,200}\]|!\[[^[\]]{0,600}\](?:\([^()]{0,2000}\))?|@\w{1,20}\[[^[\]]{0,200}\]|\[(?=[^[\]]{0,600}\][([])|\](?:\([^()]{0,2000}\)|\[[^[\]]{0,200}\])|<[^<>]{1,2000}>/g;
const SENTENCE_END = /[.!?…]["”’)]?(?=[*_]{0,3}\s)|\||^#+ /g;

/** Finds dice, and a number after one of the games' own words for one. */
export function rulesSignOf({ games }: Ruleset): RegExp {
  const words = games.flatMap(({ capitals = [] }) => capitals).map((word) => String.raw`${word}:? ?\d`);
  return new RegExp(String.raw`\b(?:${[DICE, ...words].join("|")})`, "gi");
}

/** `shown` is the text of `lines`, with spaces for all that is cut. */
export function doubtsIn(
  shown: Excerpt,
  lines: readonly QuotedLine[],
  rulesSign: RegExp,
): (Span & { reason: string })[] {
  const inSentence = [
    { reason: "a game's number or a roll", sign: rulesSign },
    { reason: "a sentence about the players or the GM", sign: PEOPLE },
  ];
  const words = excerpt(
    shown.text.replace(MARKUP, (found) =>
      found.startsWith("<") ? " ".repeat(found.length) : "·".repeat(found.length),
    ),
    shown.start,
  );
  return paragraphsIn(words, lines).flatMap((paragraph) => {
    const { text, start } = paragraph;
    if (BOLD_LEAD_IN.test(text)) return { start, end: paragraph.end, reason: "a bold lead-in" };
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

function paragraphsIn(whole: Excerpt, lines: readonly QuotedLine[]): Excerpt[] {
  const spans: Span[] = [];
  let isOpen = false;
  for (const line of lines) {
    const { text, start, end } = cut(
      whole,
      Math.max(0, line.body.start - whole.start),
      Math.max(0, line.body.end - whole.start),
    );
    const last = spans.at(-1);
    const standsApart = /^[#|<]/.test(line.body.text);
    if (text !== "" && last && isOpen && !standsApart && !opensItem(line) && !BOLD_LEAD_IN.test(text)) last.end = end;
    else if (text !== "") spans.push({ start, end });
    isOpen = text !== "" && !standsApart;
  }
  return spans.map(({ start, end }) => cut(whole, start - whole.start, end - whole.start));
}

/** The marks of an emphasis that runs on past a sentence are not among it. */
function sentencesIn(paragraph: Excerpt): Span[] {
  const ends = matchesIn(paragraph.text, SENTENCE_END);
  let from = 0;
  return [...ends, undefined].flatMap((found) => {
    const past = found ? found.index + found[0].length : paragraph.text.length;
    const sentence = cut(paragraph, from, found?.[0] === "|" ? found.index : past);
    from = past;
    const [opening = "", closing = ""] = [/^[*_]*\s*/, /[*_]{0,3}$/].map((marks) => marks.exec(sentence.text)?.[0]);
    const isPaired = sentence.text.split(/[*_]+/).length % 2 === 1;
    const { start, end } = isPaired ? sentence : cut(sentence, opening.length, sentence.text.length - closing.length);
    return start < end ? { start, end } : [];
  });
}

/** The edits that mark some words for the GM. The space before them goes too. */
export function keptForGm(text: string, { start, end }: Span): Edit[] {
  const from =
    /[^\s>#|+-] $/.test(text.slice(Math.max(0, start - 2), start)) &&
    !/^[\s>]*(?:\*|\d+[.)]) $/.test(text.slice(text.lastIndexOf("\n", start) + 1, start))
      ? start - 1
      : start;
  return [insert(from, '<span class="gm">'), insert(end, "</span>")];
}
