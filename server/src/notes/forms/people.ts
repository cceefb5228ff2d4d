// The forms that only the party's characters take: a line for each, or a column.

import { blankMarkup } from "../../syntax/inline";
import { unemphasised } from "../../syntax/lead-in";
import type { Row } from "../../syntax/tables";
import { LIMITS } from "../../text/limits";
import { cut, excerpt, type Excerpt, matchesIn, type Span } from "../../text/span";
import { fold } from "../../text/words";
import type { Block, Field, Vocabulary } from "../block";
import { cellField, wordsOfCell } from "./table";

export const CHARACTER = "character";
const MOST_IN_LINE = 400;
/** The `Mira` of `Mira: PE 4`, `Mira (PE 4)`, `Mira - PE 4` or `Mira has PE 4`. */
const NAME =
  /^\s*(\p{Lu}[\p{L}'-]{1,30}(?: (?:the |of )?\p{Lu}[\p{L}'-]{1,30}){0,2})\s{0,4}(?:[:,(]|-\s|(?=(?:has|is)\s))/du;
/** Up to a comma, a stop or an "and", with any one word in brackets after a number. */
const PIECE = /(?:\d ?\(\p{L}{1,12}\)|(?! and )[^,;.()])+/gu;
/** `a level 3 rogue`, `Perception +9 (expert)` or `skills: Fire 3` */
const SCORE =
  /^\s*(?:(?:and|has|is|an?|with) )*(\p{L}[\p{L} ]{0,30}?)\s*(?::\s*(\S.*?)\s*$|(?: of)? ([+-]?\d{1,3}(?: ?\(\p{L}+\))?)(?!\w))/du;
/** `latent talent` */
const WORD_THEN_LABEL = /^\s*(?:(?:and|has|with) )*(\p{L}+) (\p{L}+)\s*$/du;

export function personOn(line: Excerpt, vocabulary: Vocabulary): { name: Excerpt; fields: Field[] } | undefined {
  const plain = excerpt(blankMarkup(line.text.slice(0, MOST_IN_LINE)), line.start);
  const match = NAME.exec(plain.text);
  const name = match?.indices?.[1] && cut(plain, ...match.indices[1]);
  if (!name || vocabulary.shapeOf(fold(name.text))) return undefined;
  const fields = scoresIn(cut(line, match[0].length), vocabulary);
  return fields.length > 0 ? { name, fields } : undefined;
}

/** None, unless a game reads one of them. */
export function scoresIn(text: Excerpt, vocabulary: Vocabulary): Field[] {
  const plain = blankMarkup(text.text.slice(0, MOST_IN_LINE));
  const fields = matchesIn(plain, PIECE).flatMap(({ 0: typed, index }): Field[] => {
    const piece = excerpt(typed, text.start + index);
    const [, label, listed, number] = SCORE.exec(typed)?.indices ?? [];
    const value = listed ?? number;
    if (label && value) return [cellField(cut(piece, ...label), cut(piece, ...value))];
    const [, word, last] = WORD_THEN_LABEL.exec(typed)?.indices ?? [];
    const field = word && last && cellField(cut(piece, ...last), cut(piece, ...word));
    return field && vocabulary.opensValue(field.key, field.value.text) ? [field] : [];
  });
  return fields.some(({ key }) => vocabulary.shapeOf(key)) ? fields : [];
}

/** A character for each column, if the labels run down the side and some column is headed by a name. */
export function readColumns(
  table: Span,
  [header, ...rows]: readonly Row[],
  vocabulary: Vocabulary,
): Block[] | undefined {
  const scores = rows.filter(({ text }) => text.length <= LIMITS.lineCharacters).slice(0, MOST_SCORES);
  if (!header || !scores.some(({ cells: [label] }) => label && vocabulary.shapeOf(wordsOfCell(label))))
    return undefined;
  const people = header.cells.slice(1, LIMITS.party + 2).flatMap((head, index): Block | [] => {
    if (!/^\P{L}*\p{Lu}/u.test(head.text) || NO_PERSON.test(wordsOfCell(head))) return [];
    const fields = scores.flatMap(({ cells: [label, ...values] }) => {
      const value = values[index];
      return label && value && /[\p{L}\d]/u.test(value.text) ? cellField(label, value) : [];
    });
    return {
      noun: CHARACTER,
      name: unemphasised(head),
      start: head.start,
      end: table.end,
      head: { start: head.start, end: head.end },
      fenced: false,
      fields,
      unread: [],
      layout: { form: "inline", after: table.end, model: undefined },
    };
  });
  return people.length > 0 ? people : undefined;
}

const MOST_SCORES = 100;
const NO_PERSON = /^(?:values?|scores?|details?|notes?|totals?|averages?|best)$/;
