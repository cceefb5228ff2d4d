import type { Field, Shape, Vocabulary } from "./block";
import { cut, type Excerpt, excerpt } from "./span";
import { plain } from "./values";
import { fold } from "./words";

interface Label {
  /** Where the value may start. */
  to: number;
  text: Excerpt;
  key: string;
  shape: Shape | undefined;
  colon: boolean;
  bold: boolean;
}

const OPENING = /[*_`"“]{1,3}|<(?:b|strong|em|i)>/iy;
const WORDS = /\p{L}(?:[\p{L}\p{M}\d \t'’()/&\u00AD\u200B‐-–-]|_(?=\p{L})){0,59}/uy;
const CLOSING = /[*_`"”]{1,3}|<\/(?:b|strong|em|i)>/iy;
const COLON = /[ \t]{0,200}(?:[:：]{1,2}(?!\/\/))/y;
/** What some writers put for a colon. */
const JOINER = /[ \t]{0,8}=|[ \t]{1,8}[-–—](?=[ \t])|[ \t]?—/y;
const FIRST_WORD = /(?:[*_`"“]{1,3}|<\w{1,6}>)?([\p{L}\u00AD]{1,20})/uy;
const BREAKS = /[()[\]{}]|(?:[,;=|·•/—]|<br ?\/?>|[.!?:][*_]{0,3}(?=\s)|[-–+](?<=\s.)(?=\s))\s*/gi;
/** A bare space is a break only on the way to another colon or bold label, which most lines don't have. */
const BREAKS_AND_SPACES = new RegExp(`${BREAKS.source}|\\s+`, "gi");
const ABBREVIATION = /\b(?:ft|yds?|mi|k?m|mins?|secs?|hrs?|vs|approx|i\.e|e\.g)$/i;

/** The fields on one line: `**Dormant:** 7`, or `Power 2, Finesse 4 = Difficulty 6`. */
export function fieldsOnLine(line: Excerpt, vocabulary: Vocabulary, fenced: boolean): Field[] {
  const { text } = line;
  const fields: Field[] = [];
  const lastMark = Math.max(text.lastIndexOf(":"), text.lastIndexOf("*"));
  const first = labelAt(line, 0, vocabulary, fenced);
  let current = first;
  const finish = (end: number): void => {
    if (!current) return;
    const value = cut(line, current.to, Math.max(current.to, end));
    fields.push({ label: current.text, key: current.key, value, lines: [] });
  };

  let depth = 0;
  // In a fence, free text runs to the end of its line.
  for (let at = current?.to ?? 0; !fenced || (current && !isFreeText(current));) {
    const breaks = at < lastMark ? BREAKS_AND_SPACES : BREAKS;
    breaks.lastIndex = at;
    const found = breaks.exec(text);
    if (!found) break;
    at = breaks.lastIndex;
    const mark = found[0].trim();
    if (mark === "(" || mark === "[" || mark === "{") depth++;
    else if (mark === ")" || mark === "]" || mark === "}") depth = Math.max(0, depth - 1);
    else if (depth === 0 && (mark !== "" || text[at] === "*" || (current && !isFreeText(current)))) {
      const next = nextLabel(line, at, current, mark, vocabulary);
      const endsValue =
        !fenced &&
        current &&
        !isFreeText(current) &&
        endsSentence(text, found.index, at) &&
        !carriesOn(current, text.slice(at, at + 40), vocabulary);
      if (!next && !endsValue) continue;
      finish(found.index + (/^\.[*_]/.test(mark) ? mark.length : 0));
      current = next;
      at = next?.to ?? at;
    }
  }
  finish(text.length);
  if (fields.length === 1 && current && !current.colon && !current.bold) (fields[0] as Field).loose = true;
  return fields;
}

/** A word and a number may be a misspelt label without its colon. Anything else is description. */
export function unlabelled(line: Excerpt): Field {
  const label = cut(line, 0, /^\p{L}{3,20}(?=\s{1,8}[-+−]?\d\S*$)/u.exec(line.text)?.[0].length ?? 0);
  const value = cut(line, label.text.length);
  return { label: excerpt(label.text, line.start), key: fold(label.text), value, lines: [] };
}

function isFreeText(label: Label): boolean {
  return label.shape === undefined || label.shape === "text";
}

/** A label in the middle of a line needs more to show for itself the more the text before it is the writer's own. */
function nextLabel(
  line: Excerpt,
  at: number,
  current: Label | undefined,
  mark: string,
  vocabulary: Vocabulary,
): Label | undefined {
  const inValue = current !== undefined && !isFreeText(current);
  if (current && at - current.to < 4 && line.text.slice(current.to, at).trim() === "") return undefined;
  if (!inValue && !opensLabel(line.text, at, vocabulary) && !(current && line.text[at] === "*")) return undefined;
  const inOneLiner = inValue && mark === "," && !current?.colon && current?.shape === "value";
  const label = labelAt(line, at, vocabulary, inOneLiner);
  if (!label) return undefined;
  if (label.bold && label.colon) return label;
  if (mark === "+") return current && !current.colon && label.shape ? label : undefined;
  if (mark === "")
    return inValue && label.shape && (label.colon || label.bold) && current?.shape !== "phrases" ? label : undefined;
  if (!current) return label.shape ? label : undefined;
  if (!inValue)
    return label.shape && mark !== ":" && (label.colon || label.bold || endsText(current, label, line))
      ? label
      : undefined;
  // In `saves: dex: +5, int: +2`, "int" is the list's.
  if (current.shape === "phrases" && current.colon && mark === ",")
    return label.shape && label.colon && label.key.length > 3 ? label : undefined;
  return label;
}

/** A number and then a stop: `4,` */
const NUMBER_THEN_STOP = /\s*[-+−]?[\d½][\d½./ ]{0,8}(?:[,.;]|$)/y;

/** A label with no colon ends a name, as in `Spell: Fire lance, range touch`. It ends other words only with a bare number. */
function endsText(current: Label, next: Label, line: Excerpt): boolean {
  return current.shape === "text" || endOf(NUMBER_THEN_STOP, line.text, next.to) > next.to;
}

function endsSentence(text: string, stop: number, next: number): boolean {
  if (text[stop] !== ".") return false;
  return (
    !ABBREVIATION.test(text.slice(Math.max(0, stop - 8), stop)) || /^\p{Lu}\p{Ll}/u.test(text.slice(next, next + 2))
  );
}

/** A word or two after a full stop may still belong to the value: "1 day. Autonomous." */
function carriesOn(label: Label, rest: string, vocabulary: Vocabulary): boolean {
  const [sentence = ""] = rest.split(".", 1);
  return sentence.trim().split(/\s+/).length < 3 && (/\d/.test(sentence) || vocabulary.opensValue(label.key, sentence));
}

function opensLabel(text: string, at: number, vocabulary: Vocabulary): boolean {
  FIRST_WORD.lastIndex = at;
  const word = FIRST_WORD.exec(text)?.[1];
  return word !== undefined && vocabulary.opensLabel(fold(word));
}

function endOf(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : at;
}

/** `anyValue` lets a known label do without a colon whatever follows it. */
function labelAt(line: Excerpt, from: number, vocabulary: Vocabulary, anyValue: boolean): Label | undefined {
  const { text } = line;
  const start = endOf(OPENING, text, from);
  let end = endOf(WORDS, text, start);
  while (end > start && " \t".includes(text.charAt(end - 1))) end--;
  if (end === start) return undefined;

  const marked = start > from;
  const stop = marked && text[end] === "." ? end + 1 : end;
  const closed = marked ? endOf(CLOSING, text, stop) : stop;
  const afterColon = endOf(COLON, text, closed);
  const colon = afterColon > closed;
  const to = marked && colon && closed === stop ? endOf(CLOSING, text, afterColon) : afterColon;
  const bold = closed > stop || to > afterColon;
  const words = cut(line, start, end);
  if ((colon || bold) && words.text.lastIndexOf("(") <= words.text.lastIndexOf(")")) {
    const key = fold(words.text);
    const shape = vocabulary.shapeOf(key);
    if (colon || shape) return { to: colon ? to : endOf(JOINER, text, to), text: words, key, shape, colon, bold };
    return undefined;
  }
  return opensLabel(text, from, vocabulary) ? colonlessLabel(line, words, vocabulary, anyValue) : undefined;
}

/** The longest known label that `words` starts with, if a number or one of its table's words follows. */
function colonlessLabel(line: Excerpt, words: Excerpt, vocabulary: Vocabulary, anyValue: boolean): Label | undefined {
  const ends = Array.from(words.text.matchAll(/[\p{L}\u00AD]+\)?/gu), (word) => word.index + word[0].length);
  for (const end of ends.slice(0, 4).reverse()) {
    const text = cut(words, 0, end);
    const key = fold(text.text);
    const shape = /\d/.test(key) ? undefined : vocabulary.shapeOf(key);
    if (!shape || shape === "text" || text.text.lastIndexOf("(") > text.text.lastIndexOf(")")) continue;
    const to = endOf(JOINER, line.text, text.end - line.start);
    const rest = line.text.slice(to, to + 80);
    if (/^[^\s\d]/.test(rest) && to === text.end - line.start) continue;
    const value = plain(excerpt(rest.trim())).text;
    if (anyValue || value.startsWith("?") || vocabulary.opensNumber(value) || vocabulary.opensValue(key, value)) {
      return { to, text, key, shape, colon: false, bold: false };
    }
  }
  return undefined;
}
