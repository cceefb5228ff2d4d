import { matchesIn } from "../text/span";
import { BRACES_OPENING, PAGE_BREAK } from "./boxes";
import type { LineState } from "./line-state";
import { ENDS_WITH_BLOCK_TAG, OPENS_WITH_BLOCK_TAG } from "./tagged-text";

// The lines on which a table or some tagged text starts and ends.

const BAR = "|".charCodeAt(0);
/** `|---|:-:|`, or Homebrewery's `|:--10%--:|` */
const UNDER_HEADER = /^(?=.*\|)(?!- )[|: \t]*-(?:[|: \t-]|(?<=-)\d{1,3}%(?=-))*$/;
/** `| a | b`, but not `||a spoiler||`. */
const BARRED_ROW = /^\|(?!\|\S).*\|/;

export function isUnderHeader(line: string): boolean {
  return UNDER_HEADER.test(line);
}

/** Some sites need no ruled line under the header, and writers often give that line a cell too few. */
export function startsTable(state: LineState, line: number, end: number): boolean {
  const next = line + 1;
  const first = next < end && state.src[state.textStart(next)];
  if (first !== "|" && first !== "-" && first !== ":") return false;
  // One that stands outside a list or a quote ends it, and does not run on from its last paragraph.
  if ((state.isInside(line) && !state.isInside(next)) || state.isIndented(line) || state.isIndented(next)) return false;
  const [header, second] = [state.textOf(line), state.textOf(next)];
  return isUnderHeader(second) ? header.includes("|") : BARRED_ROW.test(header) && BARRED_ROW.test(second);
}

export function endOfTable(state: LineState, line: number, end: number): number {
  const isRuled = isUnderHeader(state.textOf(line + 1));
  const isRow = (at: number): boolean =>
    state.firstCode(at) === BAR || (isRuled && !state.isIndented(at) && !state.interrupts("blockquote", at, end));
  let next = line + 2;
  while (next < end && state.isInside(next) && isRow(next)) next++;
  return next;
}

/** A line of Homebrewery's that holds no text. */
const LAYOUT_LINE = new RegExp(String.raw`^(?:${BRACES_OPENING}|(?:\}\} *){1,9}|${PAGE_BREAK})\s*$`);
const OPENS_OR_CLOSES_WHOLE = /<(\/?)(?:table|h[1-6]|summary)\b/gi;
const PART_OF_TABLE = /^<\/?t(?:[rdh]|head|body|foot)\b|^<\/table/i;
const HEADING_OR_FENCE = /^(?:#{1,6} |```|~~~)/;
const MOST_IN_TAG = 1_000;

export function startsTaggedText(state: LineState, line: number): boolean {
  const first = state.src[state.textStart(line)];
  if (first === "<") return OPENS_WITH_BLOCK_TAG.test(state.textOf(line));
  return (first === "{" || first === "}" || first === "\\") && LAYOUT_LINE.test(state.textOf(line));
}

/** It ends with the first line that a tag ends, so markdown may follow with no gap. A table or a title stays whole. */
export function endOfTaggedText(state: LineState, line: number, end: number): number {
  for (let at = line, open = 0; ;) {
    const text = state.textOf(at).trimEnd();
    for (const [, slash] of matchesIn(text, OPENS_OR_CLOSES_WHOLE)) open += slash ? -1 : 1;
    const next = open > 0 ? nextInWhole(state, at, end) : goesOn(state, at, text, end) && at + 1;
    if (!next) return at + 1;
    at = next;
  }
}

function nextInWhole(state: LineState, line: number, end: number): number | false {
  const next = state.skipEmptyLines(line + 1);
  if (next >= end || !state.isInside(next)) return false;
  const text = state.textOf(next);
  return (next === line + 1 ? !HEADING_OR_FENCE.test(text) : PART_OF_TABLE.test(text)) && next;
}

function goesOn(state: LineState, line: number, text: string, end: number): boolean {
  const next = line + 1;
  if (
    next >= end ||
    !state.isInside(next) ||
    LAYOUT_LINE.test(text) ||
    ENDS_WITH_BLOCK_TAG.test(text.slice(-MOST_IN_TAG))
  )
    return false;
  return /^<dd\b/i.test(state.textOf(next)) || !state.interrupts("paragraph", next, end);
}
