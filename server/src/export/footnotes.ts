import { codeIn } from "../syntax/code";
import { plainSpaces } from "../syntax/line-state";
import { Tree } from "../syntax/tree";
import { type Edit, excerpt, type Excerpt, isInAny, matchesIn, replace, type Span } from "../text/span";

/** `[^1]`, and then the colon that makes it a definition. */
const FOOTNOTE = /\[\^[^\]\s]{1,200}\](:?)/g;

interface Mark extends Excerpt {
  isDefinition: boolean;
}

/** One in code is none. */
function marksIn(text: string): Mark[] {
  const found = matchesIn(text, FOOTNOTE);
  const code = found.length > 0 ? codeIn(new Tree(plainSpaces(text))) : [];
  return found
    .filter(({ index }) => !isInAny(code, index))
    .map(({ 0: mark, 1: colon, index }) => ({
      ...excerpt(colon ? mark.slice(0, -1) : mark, index),
      isDefinition: colon !== "",
    }));
}

/** The "1" of each `[^1]` that is no definition. */
export function footnotesNamedIn(text: string): Set<string> {
  return new Set(marksIn(text).flatMap((mark) => (mark.isDefinition ? [] : mark.text.slice("[^".length, -1))));
}

/** The edits that take out each mark that has no footnote. */
export function looseFootnotes(text: string): Edit[] {
  const marks = marksIn(text);
  const defined = new Set(marks.flatMap((mark) => (mark.isDefinition ? mark.text : [])));
  return marks.filter((mark) => !defined.has(mark.text)).map((mark) => replace(mark, ""));
}

/** The edits that take out each mark whose footnote some cuts, in order, will take. */
export function orphanedFootnotes(text: string, cuts: readonly Span[]): Edit[] {
  const marks = cuts.length > 0 ? marksIn(text) : [];
  const taken = new Set(marks.flatMap((mark) => (mark.isDefinition && isInAny(cuts, mark.start) ? mark.text : [])));
  return marks.filter((mark) => taken.has(mark.text)).map((mark) => replace(mark, ""));
}
