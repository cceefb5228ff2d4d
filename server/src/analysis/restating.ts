// An edit of a number never leaves false arithmetic, or a stale word, beside it.

import type { Fix } from "../model/problem";
import { sumsIn, valueOf, type WrittenSum } from "../notes/arithmetic";
import type { Document } from "../notes/document";
import { formatLike, hasSign, loneNumber, type TypedNumber } from "../notes/numbers";
import { currentValue, phraseOf } from "../notes/values";
import { casedLike } from "../notes/write-fields";
import { blankMarkup } from "../syntax/inline";
import { emphasisMarksIn } from "../syntax/lead-in";
import { plainSpaces } from "../syntax/line-state";
import { cut, type Edit, editedText, excerpt, type Excerpt, lineAt, replace, type Span, touches } from "../text/span";
import { fold } from "../text/words";

/** How far from a number its working or its word may stand. */
const REACH = 300;

function lineRound({ visible }: Document, { start, end }: Span): Excerpt {
  const from = Math.max(0, start - REACH);
  const line = lineAt(visible.slice(from, end + REACH), start - from);
  return excerpt(blankMarkup(plainSpaces(line.text)), from + line.start);
}

/** The written sum whose result an edit would change. Its terms may have words beside them: `skill 55 - wall 20 = 35`. */
function sumChangedBy(edit: Edit, line: Excerpt): WrittenSum | undefined {
  const isIts = ({ result }: WrittenSum): boolean => edit.start < edit.end && touches(result, edit);
  const withoutWords = line.text.replace(/\p{L}{2,}/gu, (word) => " ".repeat(word.length));
  return sumsIn(line).find(isIts) ?? sumsIn(excerpt(withoutWords, line.start)).find(isIts);
}

/** The same fix, with all that must follow its numbers. It is no longer preferred if it drops or leaves any of the writer's words. */
export function withAllThatFollows(fix: Fix, document: Document): Fix {
  let { preferred } = fix;
  const edits = (fix.edits ?? []).flatMap((edit) => {
    const line = lineRound(document, edit);
    const sum = sumChangedBy(edit, line);
    const isKept = sum !== undefined && mayHoldFields(sum, fix, document);
    const working = sum ? newWorking(sum, edit, isKept ? {} : fix) : [];
    const word = newWord(sum ?? edit, line, fix);
    preferred &&= working !== undefined && !hasOtherWords(fix, word);
    return [
      ...(working || isKept ? [edit, ...(working ?? [])] : [withoutSum(sum as WrittenSum, edit, document)]),
      ...word,
    ];
  });
  return { title: fix.title, edits: fix.edits && edits, additions: fix.additions, preferred };
}

/** Working with words that stands outside its figure's own value may be other fields, and is neither changed nor dropped. */
function mayHoldFields({ start, end }: Span, { restates }: Fix, { visible }: Document): boolean {
  const own = restates?.field.value;
  return /\p{L}{2}/u.test(visible.slice(start, end)) && !(own && own.start <= start && end <= own.end);
}

/** The edits that make a sum's working come to its new result. Undefined if it can't be made to, number for number. */
function newWorking(
  { expression, operands, hasOneStep }: WrittenSum,
  edit: Edit,
  { restates }: Pick<Fix, "restates">,
): Edit[] | undefined {
  const result = loneNumber(excerpt(edit.text.trim()))?.value;
  if (valueOf(expression.text) === result) return [];
  const terms = restates?.terms ?? [];
  const counted = terms.length > operands.length ? terms.filter((value) => value !== 0) : terms;
  if (!hasOneStep || counted.length > operands.length) return undefined;
  const edits = counted.flatMap((value, index) => {
    const operand = operands[index] as TypedNumber;
    const wanted = index > 0 && !hasSign(operand) ? Math.abs(value) : value;
    return wanted === operand.value ? [] : replace(operand, formatLike(wanted, [operand.text]));
  });
  return valueOf(editedText(expression, edits)) === result ? edits : undefined;
}

/** Emphasis round the result stays, so that its marks still pair. */
function withoutSum(sum: WrittenSum, edit: Edit, { visible }: Document): Edit {
  const marksIn = (start: number, end: number): string => emphasisMarksIn(visible.slice(start, end)).join("");
  return replace(sum, marksIn(sum.start, edit.start) + edit.text + marksIn(edit.end, sum.end));
}

/** The edit to the game's word for the old value, where that stands just after the number or just before. */
function newWord(number: Span, line: Excerpt, { restates }: Fix): Edit[] {
  if (!restates?.words) return [];
  const [old, now] = restates.words;
  const [start, end] = [number.start - line.start, number.end - line.start];
  const after = new RegExp(String.raw`^[ (,-]+(${old})(?!\p{L})`, "diu").exec(line.text.slice(end))?.indices?.[1];
  const before = new RegExp(String.raw`(?<!\p{L})(${old})[ (]+$`, "diu").exec(line.text.slice(0, start))?.indices?.[1];
  const word = after ? cut(line, end + after[0], end + after[1]) : before && cut(line, ...before);
  return word ? [replace(word, casedLike(word.text, now.toLowerCase()))] : [];
}

/** A remark beside a figure may speak of its old value. */
function hasOtherWords({ restates }: Fix, word: readonly Edit[]): boolean {
  if (!restates) return false;
  const { field, words: [, rightWord = ""] = [] } = restates;
  return phraseOf(currentValue(field)).asides.some(
    (aside) =>
      fold(aside.text) !== fold(rightWord) &&
      !word.some(({ start, end }) => start === aside.start && end === aside.end),
  );
}
