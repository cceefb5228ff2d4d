import { blankMarkup, STRUCK_OUT } from "../syntax/inline";
import { STRESS, STRESS_OR_CODE } from "../syntax/patterns";
import { cut, excerpt, type Excerpt, type Span } from "../text/span";
import { sumsIn, withoutWorking } from "./arithmetic";
import type { Field } from "./block";
import type { Certainty } from "./certainty";
import { loneNumber, numbersIn, POINT_OR_THOUSANDS, type TypedNumber } from "./numbers";
import { withoutOldNumbers } from "./revisions";

const ORDINARY = /^[a-z\d][a-z\d +,.()%/-]*(?<![ ,.])$/i;
const WHOLLY_STRUCK = new RegExp(`^[${STRESS}\\s]*(?:${STRUCK_OUT})[${STRESS}\\s]*(?:\\([^()]*\\)|[†☠💀].*)?$`, "iu");
/** `'touch'`, `[ward, lock]` or `{dex: 5}` */
const WRAPPED = /^(?:'[^']*'|\[[^[\]]*\]|\{.*\})$/;

/** A value as its reader sees it, with no markup, closing stop or wrapping brackets. Offsets hold. */
export function plain(value: Excerpt): Excerpt {
  if (ORDINARY.test(value.text)) return value;
  const bare = withoutStop(cut(excerpt(blankMarkup(value.text), value.start)));
  return WRAPPED.test(bare.text) ? withoutStop(cut(bare, 1, bare.text.length - 1)) : bare;
}

/** `~~Ed~~`, or `~~Ed~~ (dead)` */
export function isStruckOut({ text }: Excerpt): boolean {
  return WHOLLY_STRUCK.test(text);
}

function withoutStop(value: Excerpt): Excerpt {
  let end = value.text.length;
  while (end > 0 && ".,; ".includes(value.text.charAt(end - 1))) end--;
  return cut(value, 0, end);
}

/** A field's value as one thing. Further lines are joined on as if after a comma, and offsets still hold. */
export function soleValue({ value, lines }: Field): Excerpt {
  if (lines.length === 0) return plain(value);
  const [first = value, ...rest] = [value, ...lines.map((line) => line.value)]
    .map(plain)
    .filter(({ text }) => text !== "");
  return excerpt(
    rest.reduce((text, next) => `${text},`.padEnd(next.start - first.start) + next.text, first.text),
    first.start,
  );
}

/** The same without the old number of a revision, and without the working of a sum that is all of it. */
export function currentValue(field: Field): Excerpt {
  const whole = soleValue(field);
  if (/^\d*$/.test(whole.text)) return whole;
  const value = cut(withoutOldNumbers(whole));
  const [sum] = sumsIn(value);
  const opensValue = sum && !/[\p{L}\d]/u.test(value.text.slice(0, sum.start - value.start));
  return opensValue ? cut(withoutWorking(value, [sum])) : value;
}

/** How sure the reading of an input is. A number in a remark may be a variant, as in `7 (5 at night)`. */
export function certaintyOf(field: Field): Certainty {
  if (field.ownWords) return field.ownWords.certainty;
  const { head, asides } = phraseOf(currentValue(field));
  if (POINT_OR_THOUSANDS.test(head.text)) return "guess";
  const isRated = !loneNumber(head);
  const isUnderstood = (aside: Excerpt): boolean =>
    numbersIn(aside).length === 0 || PERCENT_OR_DICE.test(aside.text) || (isRated && ratingIn(aside) !== undefined);
  return asides.every(isUnderstood) ? "exact" : "phrase";
}

/** `80%` or `2d6 + 3` */
const PERCENT_OR_DICE = /^\d+ ?%$|^\d*d\d[\dd +-]*$/i;

/** Left for Wardwright to fill in. */
export function isBlank(field: Field): boolean {
  return field.lines.length === 0 && /^[?\s]*%?$/.test(plain(field.value).text);
}

/** `none`, `n/a` or `--` */
const NONE = /^(?:none|no|nil|n\/a|-+)$/i;

export function isNone(text: string): boolean {
  return NONE.test(text);
}

export interface Phrase extends Excerpt {
  /** What stands outside brackets. */
  head: Excerpt;
  /** What stands inside them, cut at commas. */
  asides: Excerpt[];
}

/** Takes `1 day (autonomous, i.e. 7)` apart. A bracket that is never closed stays in the head. */
export function phraseOf(value: Excerpt): Phrase {
  const { text } = value;
  const asides: Excerpt[] = [];
  if (!/[([]/.test(text)) return { text, start: value.start, end: value.end, head: value, asides };
  let head = "";
  let depth = 0;
  for (const { 0: mark, index } of text.matchAll(/[()[\]]/g)) {
    if (mark === "(" || mark === "[") {
      if (depth++ === 0) head += text.slice(head.length, index);
    } else if (depth > 0 && --depth === 0) {
      asides.push(...split(cut(value, head.length + 1, index), /[,;]/y));
      head = head.padEnd(index + 1);
    }
  }
  head += text.slice(head.length);
  return { text, start: value.start, end: value.end, head: cut(excerpt(head, value.start)), asides };
}

/** The `i.e.` of `i.e. 7`, or the `rated` of `rated 7`. */
const BEFORE_RATING = /^(?:i\.? ?e\b\.?|rated)/i;
/** `4 + 1` or `4 - 1` */
const SUM = /^[\d.½]{1,9}(?: ?\+ ?[\d.½]{1,9}| - [\d.½]{1,9}){1,9}$/;

/** The N of `(N)`, `(i.e. N)`, `(4 + 1 = N)` or `(4 + 1)`. A percentage is only a remark. */
export function ratingIn(aside: Excerpt): TypedNumber | undefined {
  const from = aside.text.lastIndexOf("=") + 1 || (BEFORE_RATING.exec(aside.text)?.[0].length ?? 0);
  const said = cut(aside, from);
  if (/%|cent/i.test(said.text)) return undefined;
  const isSum = SUM.test(said.text);
  if (!isSum) return loneNumber(said);
  const parts = said.text.split(/(?=[+-])/).map((part) => loneNumber(excerpt(part.trim()))?.value ?? NaN);
  const value = parts.reduce((total, part) => total + part);
  return Number.isNaN(value) ? undefined : { ...said, value };
}

export interface Item extends Excerpt {
  /** What to delete to take the item out of its list. Absent for a list's only item. */
  removal?: Span;
}

/** The items of a list field. `isKnown` keeps a phrase such as "proper materials and tools" together. */
export function itemsOf(field: Field, isKnown: (text: string) => boolean = () => false): Item[] {
  const items = itemsOnLine(field.value, isKnown);
  for (const { value, line } of field.lines) {
    const found = itemsOnLine(value, isKnown);
    if (found.length === 1 && found[0] && (field.lines.length > 1 || items.length > 0)) found[0].removal = line;
    items.push(...found);
  }
  return items;
}

/** `ward, lock`, `ward and lock` or `ward+lock` */
const BETWEEN_ITEMS = /[,;]|(?<= )(?:and(?! a half)|\+|&)(?= )|(?<=[a-z)])\+(?=[a-z]{2})/iy;

function itemsOnLine(raw: Excerpt, isKnown: (text: string) => boolean): Item[] {
  const value = plain(raw);
  if (!/[,;+&]| and /i.test(value.text))
    return value.text === "" ? [] : [{ text: value.text, start: value.start, end: value.end, removal: undefined }];
  const pieces: Excerpt[] = [];
  for (const piece of split(value, BETWEEN_ITEMS)) {
    const previous = pieces.at(-1);
    const joined = previous && cut(value, previous.start - value.start, piece.end - value.start);
    if (joined && joined.text.length < 80 && isKnown(phraseOf(joined).head.text)) pieces[pieces.length - 1] = joined;
    else pieces.push(piece);
  }
  const items: Item[] = pieces.map(plain).map(({ text, start, end }) => ({ text, start, end, removal: undefined }));
  const outer = items.map((item) => withMarks(item, raw));
  outer.forEach((span, index) => {
    const [before, after] = [outer[index - 1], outer[index + 1]];
    const removal = before ? { start: before.end, end: span.end } : after && { start: span.start, end: after.start };
    (items[index] as Item).removal = removal;
  });
  return items;
}

/** `**`, `[]` or `“”` */
const PAIR_OF_MARKS = new RegExp(String.raw`^(?:([${STRESS_OR_CODE}"'])\1|\[\]|“”|‘’)$`);

/** Widens a span over the marks that wrap it alone: quotes, backticks, a wiki link's brackets. */
function withMarks({ start, end }: Span, raw: Excerpt): Span {
  const at = (offset: number): string => raw.text.charAt(offset - raw.start);
  while (PAIR_OF_MARKS.test(at(start - 1) + at(end))) [start, end] = [start - 1, end + 1];
  return { start, end };
}

/** Cuts at a sticky `separator`, but not inside brackets nor at a comma between digits. */
export function split(value: Excerpt, separator: RegExp): Excerpt[] {
  const { text } = value;
  const pieces: Excerpt[] = [];
  let depth = 0;
  let from = 0;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === "(" || character === "[") depth++;
    else if (character === ")" || character === "]") depth = Math.max(0, depth - 1);
    if (depth > 0) continue;
    separator.lastIndex = at;
    if (!separator.test(text) || (at > 0 && /^\d[,/]\d$/.test(text.slice(at - 1, at + 2)))) continue;
    pieces.push(cut(value, from, at));
    from = separator.lastIndex;
    at = from - 1;
  }
  pieces.push(cut(value, from));
  return pieces.filter((piece) => piece.text !== "");
}
