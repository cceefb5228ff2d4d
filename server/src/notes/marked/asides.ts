import { type Excerpt, matchesIn, type Span } from "../../text/span";
import { isGmLeadIn, isGmTitle } from "../audiences";
import type { QuotedLine } from "./lines";

/** With no end, it runs to that of its paragraph. */
export interface Aside {
  start: number;
  end?: number;
}

/** The opening of `(GM: it is a trap)` or of `**GM note:** it is a trap`, within a line. */
const OPENING = /[([][*_]{0,2}([^*_:()[\]]{1,30}):|(?:\*\*|__|<b>|<strong>)([^*_:<]{1,30})(?::|(?:\*\*|__|<\/\w+>):)/g;
const CONDITION = String.raw`(?:If|When|Once|Should|Unless) (?![^:)\]]{0,80}\b[Yy]our?\b)`;
const THE_PARTY = "(?:they|anyone|someone|asked|pressed|(?:the|an?) (?:party|players?|characters?|PCs?))";
/** Read-aloud text says "you", so `(If they knock, wait)` and `**If the party asks:**` are directions to its reader. */
const DIRECTION = new RegExp(
  String.raw`([([])[*_]{0,2}${CONDITION}|(?:\*\*|__|<b>|<strong>|^[*_]?(?![^:]{0,120},))${CONDITION}${THE_PARTY}\b[^*_:<.]{0,80}(?:[*_]{1,2}|</\w+>)?:`,
  "g",
);
/** `||a spoiler||` */
const SPOILER = /(?<!\S)\|\|[^|\s][^|]*\|\|/g;
/** A few words, and the mark after them that may make them a label: `GM only,` or `Just for me:`. */
const LABEL = /(?<![\p{L}\d])(\p{L}(?:[\p{L}\d'’ ]|-(?! )){0,59})[)*_]{0,3}(:|[,.)\]]|[—–]|- |>>|&[mn]dash;|$)/gu;
/** All that a label may be, if nothing else sets it off. */
const STANDS_ALONE = /\b(?:GM|DM)(?:[ -]eyes)?[ -]only\b|^(?:GM|DM)(?: notes?)? $|\bnot for (?:the )?players *$/i;
/** Marks that would not open a sentence of the story. */
const SETS_OFF = /(?:\/\*|==|\^\^|~~|\|\||[({]) ?$/;
/** A rulebook's `(GM's choice)`. */
const GMS_CALL = /^[GD]M['’]?s? (?:choice|discretion|call|option)\)/;
/** Up to the end of the last sentence or paragraph. */
const SENTENCES = /^.*(?:[.!?…]["”’)*_]{0,3}\s|<\/p>|<br\s?\/?>|\s\|\s)/s;

/** Where the text for the GM starts on a line, however it is set off. */
export function asideOn({ body }: QuotedLine, isSpoken: boolean): Aside | undefined {
  const aside = markedAside(body, isSpoken);
  const { start, end = Infinity } = aside ?? { start: Infinity };
  const label = matchesIn(body.text, LABEL).find(({ 0: whole, 1: words = "", 2: mark, index }) => {
    const isInAside = body.start + index >= start && body.start + index < end;
    if (isInAside || GMS_CALL.test(whole)) return false;
    const isSetOff = mark === ":" || SETS_OFF.test(body.text.slice(Math.max(0, index - 3), index));
    return (isSetOff && isGmLeadIn(whole)) || (mark === ":" ? /\b[GD]M$/ : STANDS_ALONE).test(words);
  });
  if (!label) return aside;
  // There is no telling what marks open it, so its whole sentence goes.
  const sentence = SENTENCES.exec(body.text.slice(0, label.index))?.[0].length ?? 0;
  return { start: Math.min(start, body.start + sentence) };
}

/** It has an end only if it is its line's one aside, and its brackets close there. */
export function markedAside(body: Excerpt, isSpoken: boolean): Aside | undefined {
  const [first, another] = [
    ...matchesIn(body.text, OPENING).filter(([, bracketed, bold]) =>
      bracketed ? isGmTitle(bracketed) : isGmLeadIn(bold ?? ""),
    ),
    ...matchesIn(body.text, SPOILER),
    ...(isSpoken ? matchesIn(body.text, DIRECTION) : []),
  ].sort((a, b) => a.index - b.index);
  if (!first) return undefined;
  const start = body.start + first.index;
  let depth = 0;
  for (const { 0: bracket, index } of first[1] && !another ? body.text.slice(first.index).matchAll(/[()[\]]/g) : []) {
    depth += "([".includes(bracket) ? 1 : -1;
    if (depth === 0) return withEmphasis({ start, end: start + index + 1 }, body);
  }
  return { start };
}

/** `*(GM: a lie)*` goes with its stars. */
export function withEmphasis({ start, end }: Span, { text, start: offset }: Excerpt): Span {
  const marks = /[*_=~]{0,3}$/.exec(text.slice(Math.max(0, start - offset - 3), start - offset))?.[0] ?? "";
  return text.startsWith(marks, end - offset)
    ? { start: start - marks.length, end: end + marks.length }
    : { start, end };
}
