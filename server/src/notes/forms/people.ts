// The forms that only the party's characters take: a line for each, or a column.

import { blankMarkup } from "../../syntax/inline";
import { LINE_DIVIDER } from "../../syntax/patterns";
import type { Row } from "../../syntax/tables";
import { LIMITS } from "../../text/limits";
import { cut, excerpt, type Excerpt, matchesIn, type Span } from "../../text/span";
import { fold } from "../../text/words";
import type { Block, Field, Vocabulary } from "../block";
import { CHARACTER } from "../nouns";
import { isSheetTitle } from "../party";
import { isStruckOut } from "../values";
import { cellField, namesNobody, shownName, wordsOfCell } from "./table";

const MOST_IN_LINE = 400;
const CAPITALISED = String.raw`(?:\p{Ll}')?\p{Lu}[\p{L}\d'-]{0,30}`;
/** The `Mira` of `Mira: PE 4`, `Mira (PE 4)`, `Mira - PE 4` or `Mira has PE 4`. One word before a colon needs no capital. */
const NAME = new RegExp(
  String.raw`^\s*((?:\p{Lu}\p{Ll}{1,3}\. )?${CAPITALISED}(?: (?:\p{Ll}{2,3}(?<!\b(?:has|is|and)) ){0,2}${CAPITALISED}){0,2}|\p{L}{2,30}(?=\s{0,4}:))\s{0,4}(?:[:,(]|-\s|(?=(?:has|is)\s))`,
  "du",
);
/** The dash of `Odo—PE 2`, which is no hyphen. */
const LONG_DASH = /[–—](?!\d)/g;
/** The `Sam):` of `Mira (Sam): PE 4`, or the `the thief:` of `Odo, the thief: PE 2`. */
const BEFORE_SCORES = /^[^:\d]{1,60}:(?=\s*\p{L})/u;
/** Up to a comma, a stop, a bar or an "and", with any one word in brackets after a number. A number ends it before another label. */
const PIECE = new RegExp(
  String.raw`(?:\d ?\(\p{L}{1,12}\)|(?! and |${LINE_DIVIDER}|(?<=\d) \p{Lu}\p{L}* [+-]?\d)[^,;.()/·•])+`,
  "gu",
);
/** `a level 3 rogue`, `Perception +9 (expert)` or `skills: Fire 3`. Of `PE 5 -> 6` the value is all. */
const SCORE =
  /^\s*(?:(?:and|has|is|an?|with) )*(\p{L}[\p{L} ]{0,30}?)\s*(?::\s*(\S.*?)\s*$|(?: of| ?=)? ([+-]?\d{1,3}(?: ?(?:->|→) ?[+-]?\d{1,3})?(?: ?\(\p{L}+\))?)(?!\w))/du;
/** "Her dog has PE 9" */
const ANOTHERS = /\b(?:has|have|is|are)\b/;
/** `latent talent` */
const WORD_THEN_LABEL = /^\s*(?:(?:and|has|with) )*(\p{L}+) (\p{L}+)\s*$/du;

export interface Person {
  name: Excerpt;
  fields: Field[];
}

export function personOn(line: Excerpt, vocabulary: Vocabulary): Person | undefined {
  const plain = excerpt(blankMarkup(line.text.slice(0, MOST_IN_LINE).replace(LONG_DASH, ",")), line.start);
  const match = NAME.exec(plain.text);
  const name = match?.indices?.[1] && cut(plain, ...match.indices[1]);
  if (!name || vocabulary.shapeOf(fold(name.text))) return undefined;
  const remark = BEFORE_SCORES.exec(plain.text.slice(match[0].length))?.[0] ?? "";
  const isLabel = vocabulary.shapeOf(fold(remark.split(/[,)]/).at(-1) ?? "")) !== undefined;
  const fields = scoresIn(cut(line, match[0].length + (isLabel ? 0 : remark.length)), vocabulary);
  return fields.length > 0 ? { name, fields } : undefined;
}

/**
 * Whether a line that starts no character gives nothing to the one above either. It names something else, or is the
 * next item of their list. `step` is how far in it stands from their line, if they have one.
 */
export function isAnothersLine(
  person: Person | undefined,
  step: number,
  isItem: boolean,
  isUnderHeading: boolean,
): boolean {
  return person ? !isUnderHeading && !isSheetTitle(person.name.text) : isItem && step <= 1;
}

/** Those that a line gives the character whose heading or line it stands under. */
export function ownScoresOn(line: Excerpt, person: Person | undefined, vocabulary: Vocabulary): Field[] {
  if (person && isSheetTitle(person.name.text)) return person.fields;
  return line.text.includes(":") ? [] : scoresIn(line, vocabulary);
}

/** None, unless a game reads one of them. */
function scoresIn(text: Excerpt, vocabulary: Vocabulary): Field[] {
  const plain = blankMarkup(text.text.slice(0, MOST_IN_LINE));
  const fields = matchesIn(plain, PIECE).flatMap(({ 0: typed, index }): Field[] => {
    const piece = excerpt(typed, text.start + index);
    const [, label, listed, number] = SCORE.exec(typed)?.indices ?? [];
    const value = listed ?? number;
    if (label && value)
      return ANOTHERS.test(cut(piece, ...label).text) ? [] : [cellField(cut(piece, ...label), cut(piece, ...value))];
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
    if (!/^\P{L}*\p{Lu}/u.test(head.text) || namesNobody(head)) return [];
    const fields = scores.flatMap(({ cells: [label, ...values] }) => {
      const value = values[index];
      return label && value && !isStruckOut(label) && /[\p{L}\d]/u.test(value.text) ? cellField(label, value) : [];
    });
    return {
      noun: CHARACTER,
      name: shownName(head),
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
