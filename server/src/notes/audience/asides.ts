import { withEmphasis } from "../../syntax/lead-in";
import { BOLD_OPENING, EMPHASIS, HIGHLIGHT, LINE_BREAK_TAG, STRESS, UNMARKED } from "../../syntax/patterns";
import { BARRED_SPOILER } from "../../syntax/spoilers";
import { type Excerpt, matchesIn } from "../../text/span";
import { isGmLeadIn, isGmTitle } from "./words";

/** With no end, it runs to that of its paragraph. */
export interface Aside {
  start: number;
  end?: number;
}

/** The opening of `(GM: it is a trap)` or of `**GM note:** it is a trap`, within a line. */
const OPENING = new RegExp(
  String.raw`[([]${EMPHASIS}?([^${STRESS}:()[\]]{1,30}):|${BOLD_OPENING}(${UNMARKED}{1,30})${EMPHASIS}?:`,
  "g",
);
const CONDITION = String.raw`(?:If|When|Once|Should|Unless) (?![^:)\]]{0,80}\byour?\b)`;
const THE_PARTY = "(?:they|anyone|someone|asked|pressed|(?:the|an?) (?:party|players?|characters?|PCs?))";
/** Read-aloud text says "you", so `(If they knock, wait)` and `**If the party asks:**` are directions to its reader. */
const DIRECTION = new RegExp(
  String.raw`([([])${EMPHASIS}?${CONDITION}|(?:${BOLD_OPENING}|^${EMPHASIS}?(?![^:]{0,120},))${CONDITION}${THE_PARTY}\b(?:(?!\.)${UNMARKED}){0,80}${EMPHASIS}?:`,
  "gi",
);
/** A few words, and the mark after them that may make them a label: `GM only,` or `Just for me:`. */
const LABEL = new RegExp(
  String.raw`(?<![\p{L}\d])(\p{L}(?:[\p{L}\d'’ ]|-(?! )){0,59})[)${STRESS}]{0,3}(:|[,.)\]]|[—–]|- |>>|&[mn]dash;|$)`,
  "gu",
);
/** All that a label may be, if nothing else sets it off. */
const STANDS_ALONE = /\b(?:GM|DM)(?:[ -]eyes)?[ -]only\b|^(?:GM|DM)(?: notes?)? $|\bnot for (?:the )?players *$/i;
/** Marks that would not open a sentence of the story. */
const SETS_OFF = new RegExp(String.raw`(?:/[${STRESS}]|${HIGHLIGHT}|[({]) ?$`);
/** A rulebook's `(GM's choice)`. */
const GMS_CALL = /^[GD]M['’]?s? (?:choice|discretion|call|option)\)/;
/** Up to the end of the last sentence. */
const SENTENCES = new RegExp(String.raw`^.*(?:[.!?…]["”’)${STRESS}]{0,3}\s|${LINE_BREAK_TAG})`, "s");

/** Where the text for the GM starts on a line or in a cell, however it is set off. */
export function asideOn(line: Excerpt, isSpoken: boolean): Aside | undefined {
  const aside = markedAside(line, isSpoken);
  const { start, end = Infinity } = aside ?? { start: Infinity };
  const label = matchesIn(line.text, LABEL).find(({ 0: whole, 1: words = "", 2: mark, index }) => {
    const isInAside = line.start + index >= start && line.start + index < end;
    if (isInAside || GMS_CALL.test(whole)) return false;
    const isSetOff = mark === ":" || SETS_OFF.test(line.text.slice(Math.max(0, index - 3), index));
    return (isSetOff && isGmLeadIn(whole)) || (mark === ":" ? /\b[GD]M$/ : STANDS_ALONE).test(words);
  });
  if (!label) return aside;
  // There is no telling what marks open it, so its whole sentence goes.
  const sentence = SENTENCES.exec(line.text.slice(0, label.index))?.[0].length ?? 0;
  return { start: Math.min(start, line.start + sentence) };
}

/** "The guards (if they are guards) snore." */
function isWithinSentence({ 0: found, 1: bracket, index, input }: RegExpExecArray): boolean {
  return (
    bracket !== undefined && !/\p{Lu}/u.test(found) && /[\p{L}\d,] ?$/u.test(input.slice(Math.max(0, index - 2), index))
  );
}

/** It has an end only if it is its line's one aside, and its brackets close there. */
export function markedAside(line: Excerpt, isSpoken: boolean): Aside | undefined {
  const [first, another] = [
    ...matchesIn(line.text, OPENING).filter(([, bracketed, bold]) =>
      bracketed ? isGmTitle(bracketed) : isGmLeadIn(bold ?? ""),
    ),
    ...matchesIn(line.text, BARRED_SPOILER),
    ...(isSpoken ? matchesIn(line.text, DIRECTION).filter((found) => !isWithinSentence(found)) : []),
  ].sort((a, b) => a.index - b.index);
  if (!first) return undefined;
  const start = line.start + first.index;
  let depth = 0;
  for (const { 0: bracket, index } of first[1] && !another ? line.text.slice(first.index).matchAll(/[()[\]]/g) : []) {
    depth += "([".includes(bracket) ? 1 : -1;
    if (depth === 0) return withEmphasis({ start, end: start + index + 1 }, line);
  }
  return { start };
}
