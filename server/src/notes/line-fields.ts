import { STRUCK_OUT } from "../syntax/inline";
import { lastEmphasisIn, leadInOf, opensEmphasis } from "../syntax/lead-in";
import { EMPHASIS, EMPHASIS_CLOSING, EMPHASIS_OPENING, LINE_DIVIDER, SLASH } from "../syntax/patterns";
import { cut, excerpt, type Excerpt, matchesIn } from "../text/span";
import { fold } from "../text/words";
import type { Field, OwnWordsBeside, Shape, Vocabulary } from "./block";
import { plain } from "./values";
import { guessBeside } from "./words-over";

interface Label {
  /** Where the value may start. */
  to: number;
  text: Excerpt;
  key: string;
  shape: Shape | undefined;
  colon: boolean;
  bold: boolean;
}

/** A place where one field may end and the next begin. */
interface Break {
  /** Such as `,`. Empty for a bare space. */
  mark: string;
  start: number;
  /** After the spaces that follow the mark. */
  end: number;
}

const OPENING = new RegExp(EMPHASIS_OPENING, "iy");
const WORDS = /\p{L}(?:[\p{L}\p{M}\d \t'’()/&\u00AD\u200B‐-–-]|_(?=\p{L})){0,59}/uy;
const CLOSING = new RegExp(EMPHASIS_CLOSING, "iy");
const COLON = /[ \t]{0,200}(?:[:：]{1,2}(?!\/\/))/y;
/** What some writers put for a colon. */
const JOINER = /[ \t]{0,8}=|[ \t]{1,8}[-–—](?=[ \t])|[ \t]?—/y;
const FIRST_WORD = new RegExp(String.raw`${EMPHASIS_OPENING}?([\p{L}\u00AD]{1,20})`, "uy");
const BREAKS = new RegExp(
  String.raw`(${STRUCK_OUT})|[()[\]{}]|(?:[,;=·•—]|${SLASH}|${LINE_DIVIDER}|[.!?:]${EMPHASIS}?(?=\s)|[-–+](?<=\s.)(?=\s))\s*`,
  "gi",
);
/** A bare space is a break only on the way to another colon or bold label, which most lines don't have. */
const BREAKS_AND_SPACES = new RegExp(`${BREAKS.source}|\\s+`, "gi");
const ABBREVIATION = /\b(?:ft|yds?|mi|k?m|mins?|secs?|hrs?|vs|approx|i\.e|e\.g)$/i;

const SCORE = String.raw`(\p{L}{1,20}(?: \p{L}{1,20})?) ([-+]?\d[\w%/+-]{0,12})`;
/** A whole line such as `Might 3 Armour 2 Harm 1d6`, as many games print them. */
const ROW_OF_SCORES = new RegExp(String.raw`^(?:${SCORE}(?:\s+|$)){3,40}$`, "u");
const SCORES = new RegExp(SCORE, "dgu");

function scoresInRow(line: Excerpt): Field[] {
  return matchesIn(line.text, SCORES).map(({ indices }) => {
    const [label, value] = [1, 2].map((group) => cut(line, ...(indices?.[group] ?? []))) as [Excerpt, Excerpt];
    return { label, key: fold(label.text), value, lines: [] };
  });
}

/** The fields on one line: `**Dormant:** 7`, or `Power 2, Finesse 4 = Difficulty 6`. */
export function fieldsOnLine(line: Excerpt, vocabulary: Vocabulary, fenced: boolean): Field[] {
  return vocabulary.hasWritersRules && ROW_OF_SCORES.test(line.text)
    ? scoresInRow(line)
    : partedFields(line, vocabulary, fenced);
}

function partedFields(line: Excerpt, vocabulary: Vocabulary, fenced: boolean): Field[] {
  const { text } = line;
  const fields: Field[] = [];
  const lastMark = Math.max(text.lastIndexOf(":"), lastEmphasisIn(text));
  let current = labelAt(line, 0, vocabulary, fenced);
  let beside: OwnWordsBeside | undefined;
  const finish = (end: number): void => {
    if (!current) return;
    const value = cut(line, current.to, Math.max(current.to, end));
    const followsDash = !current.colon && /[-−–]/.test(text.slice(current.text.end - line.start, current.to));
    fields.push({ label: current.text, key: current.key, value, lines: [], beside, followsDash });
  };

  // In a fence, free text runs to the end of its line.
  for (let at = current?.to ?? 0; !fenced || takesValue(current);) {
    const found = nextBreak(text, at, lastMark);
    if (!found) break;
    at = found.end;
    if (isSpaceInProse(text, found, current)) continue;
    const next = nextLabel(line, found, current, vocabulary);
    const endsField = next !== undefined || (!fenced && stopsValue(text, found, current, vocabulary));
    if (!endsField) continue;
    finish(endOfValue(found));
    beside = wordsBefore(next, found, current, line, beside);
    current = next;
    if (next) at = next.to;
  }
  finish(text.length);
  if (fields.length === 1 && current && !isMarked(current)) (fields[0] as Field).loose = true;
  return fields;
}

const DIVIDER = new RegExp(LINE_DIVIDER, "i");

/** The writer's own words that a label follows in its line, as in "Resist: Willpower, difficulty 11". Bold sets it free of all but a bare lead-in. */
function wordsBefore(
  next: Label | undefined,
  found: Break,
  current: Label | undefined,
  line: Excerpt,
  sofar: OwnWordsBeside | undefined,
): OwnWordsBeside | undefined {
  if (!next || DIVIDER.test(found.mark)) return undefined;
  if (current?.shape) return next.bold ? undefined : sofar;
  const between = cut(line, current?.to, found.start);
  if (!next.bold) return guessBeside(between);
  if (current) return /[\p{L}\d]/u.test(between.text) ? undefined : guessBeside(current.text);
  return leadInOf(between)?.length === between.text.length ? guessBeside(between) : undefined;
}

export function startsWithLabel(line: Excerpt, vocabulary: Vocabulary): boolean {
  return labelAt(line, 0, vocabulary, false) !== undefined;
}

/** The next break outside brackets and struck-out text. `lastMark` is the line's last colon or emphasis. */
function nextBreak(text: string, from: number, lastMark: number): Break | undefined {
  for (let at = from, depth = 0; ;) {
    const breaks = at < lastMark ? BREAKS_AND_SPACES : BREAKS;
    breaks.lastIndex = at;
    const found = breaks.exec(text);
    if (!found) return undefined;
    at = breaks.lastIndex;
    if (found[1]) continue;
    const mark = found[0].trim();
    if (mark === "(" || mark === "[" || mark === "{") depth++;
    else if (mark === ")" || mark === "]" || mark === "}") depth = Math.max(0, depth - 1);
    else if (depth === 0) return { mark, start: found.index, end: at };
  }
}

/** Among the writer's own words, a bare space counts only before emphasis. */
function isSpaceInProse(text: string, { mark, end }: Break, current: Label | undefined): boolean {
  return mark === "" && !opensEmphasis(text, end) && !takesValue(current);
}

/** A stop inside emphasis, as in `**7.**`, stays with the value, so that its marks do. */
function endOfValue({ mark, start }: Break): number {
  return start + (mark.startsWith(".") && mark.length > 1 ? mark.length : 0);
}

/** Whether a full stop ends the value, so that prose follows. */
function stopsValue(text: string, { start, end }: Break, current: Label | undefined, vocabulary: Vocabulary): boolean {
  if (!current || !takesValue(current)) return false;
  return endsSentence(text, start, end) && !carriesOn(current, text.slice(end, end + 40), vocabulary);
}

/** The `Dormnat` of `Dormnat 7`. */
const WORD_BEFORE_NUMBER = /^\p{L}{3,20}(?=\s{1,8}[-+−]?\d\S*$)/u;

/** A word and a number may be a misspelt label without its colon. Anything else is description. */
export function unlabelled(line: Excerpt): Field {
  const label = cut(line, 0, WORD_BEFORE_NUMBER.exec(line.text)?.[0].length ?? 0);
  const value = cut(line, label.text.length);
  return { label: excerpt(label.text, line.start), key: fold(label.text), value, lines: [] };
}

/** Whether a game reads what follows the label, which is otherwise free text. */
function takesValue(label: Label | undefined): boolean {
  return label?.shape !== undefined && label.shape !== "text";
}

function isMarked(label: Label): boolean {
  return label.colon || label.bold;
}

/** The label that opens another field after a break. */
function nextLabel(line: Excerpt, found: Break, current: Label | undefined, vocabulary: Vocabulary): Label | undefined {
  if (!mayOpenLabel(line.text, found.end, current, vocabulary)) return undefined;
  const inOneLiner = found.mark === "," && current?.shape === "value" && !current.colon;
  const label = labelAt(line, found.end, vocabulary, inOneLiner);
  return label && isConvincing(label, current, found.mark, line) ? label : undefined;
}

function mayOpenLabel(text: string, at: number, current: Label | undefined, vocabulary: Vocabulary): boolean {
  if (!current) return opensLabel(text, at, vocabulary);
  const awaitsValue = at - current.to < 4 && text.slice(current.to, at).trim() === "";
  return !awaitsValue && (takesValue(current) || opensLabel(text, at, vocabulary) || opensEmphasis(text, at));
}

/** A label in the middle of a line needs more to show for itself the more the text before it is the writer's own. */
function isConvincing(label: Label, current: Label | undefined, mark: string, line: Excerpt): boolean {
  if (label.bold && label.colon) return true;
  const isKnown = label.shape !== undefined;
  if (mark === "+") return isKnown && current?.colon === false;
  if (mark === "") return isKnown && endsValueAtSpace(current, label);
  if (!current) return isKnown;
  if (takesValue(current)) return !isItemOfList(current, label, mark);
  return isKnown && mark !== ":" && (isMarked(label) || endsText(current, label, line));
}

/** `Power: 2 Finesse: 4`. Phrases may hold such words themselves. */
function endsValueAtSpace(current: Label | undefined, next: Label): boolean {
  return isMarked(next) && takesValue(current) && current?.shape !== "phrases";
}

/** In `saves: dex: +5, int: +2`, "int" is the list's. */
function isItemOfList(current: Label, next: Label, mark: string): boolean {
  const inList = current.shape === "phrases" && current.colon && mark === ",";
  const isFullLabel = next.shape !== undefined && next.colon && next.key.length > 3;
  return inList && !isFullLabel;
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

  const { to, colon, bold } = marksAfter(text, end, start > from);
  const words = cut(line, start, end);
  if ((colon || bold) && !leavesBracketOpen(words)) {
    const key = fold(words.text);
    const shape = vocabulary.shapeOf(key);
    if (colon || shape) return { to: colon ? to : endOf(JOINER, text, to), text: words, key, shape, colon, bold };
    return undefined;
  }
  return opensLabel(text, from, vocabulary) ? colonlessLabel(line, words, vocabulary, anyValue) : undefined;
}

/** The colon and closing emphasis after a label's words, in either order: `:**` or `**:`. */
function marksAfter(text: string, end: number, isOpened: boolean): Pick<Label, "to" | "colon" | "bold"> {
  const stop = isOpened && text[end] === "." ? end + 1 : end;
  const closed = isOpened ? endOf(CLOSING, text, stop) : stop;
  const afterColon = endOf(COLON, text, closed);
  const colon = afterColon > closed;
  const mayCloseAfterColon = isOpened && colon && closed === stop;
  const to = mayCloseAfterColon ? endOf(CLOSING, text, afterColon) : afterColon;
  return { to, colon, bold: closed > stop || to > afterColon };
}

function leavesBracketOpen({ text }: Excerpt): boolean {
  return text.lastIndexOf("(") > text.lastIndexOf(")");
}

/** `skill`, or the `rounds)` of `Duration (rounds)`. */
const LABEL_WORD = /[\p{L}\u00AD]+\)?/gu;

/** The longest known label that `words` starts with, if a number or one of its table's words follows. */
function colonlessLabel(line: Excerpt, words: Excerpt, vocabulary: Vocabulary, anyValue: boolean): Label | undefined {
  const ends = matchesIn(words.text, LABEL_WORD).map((word) => word.index + word[0].length);
  for (const end of ends.slice(0, 4).reverse()) {
    const text = cut(words, 0, end);
    const key = fold(text.text);
    const shape = /\d/.test(key) ? undefined : vocabulary.shapeOf(key);
    if (!shape || shape === "text" || leavesBracketOpen(text)) continue;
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
