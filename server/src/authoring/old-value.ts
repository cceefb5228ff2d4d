import { plain, ratingIn, split } from "../notes/values";
import { ADDRESS_CHARACTER, BEFORE_ADDRESS, linkCharacter, WIKI_OPEN } from "../syntax/links";
import { STRESS } from "../syntax/patterns";
import { cut, excerpt, type Excerpt, matchesIn, type Span, touches } from "../text/span";
import { fold } from "../text/words";

/** What a field's values look like, as far as replacing one goes. */
export interface Grammar {
  isList: boolean;
  /** Words that stand beside a value, and outlast it: `autonomous`. */
  ruleWords: readonly string[];
  /** Whether some words are one whole value. */
  isKnown(text: string): boolean;
  /** The words of its examples, none of which opens a remark. */
  exampleWords: readonly string[];
  /** Its values end in brackets of their own, as `11 (2d10)` does. */
  hasBrackets: boolean;
  /** Its values are names, each with a score of the writer's: `Fire 3`. */
  hasScores: boolean;
}

/** The words that a chosen value takes the place of. They are empty where there are none yet. */
export interface OldValue extends Span {
  isRuleWord: boolean;
}

/** `ward, lock`, `ward and lock`, `ward + lock` */
const BETWEEN_ITEMS = /[,;]|(?<= )(?:and(?! a half)|[+&])(?= )/iy;
/** A comma, a dash, or a full stop. One after a short word may end a short form, as in `30 ft. cone`, unless a sentence follows. */
const BETWEEN_CLAUSES = /[,;]|(?<= )[-–—](?= )|(?<=[A-Za-z]{4}|\d)\.(?= )|\.(?= [A-Z][a-z]* [a-z])/y;
/** The ` or` of `DC 13 Wisdom or be stunned`. */
const OPENS_REMARK = / (or|to|if|unless|until|when|while|for|on|against|plus)(?= )/gi;
/** The `2d10 + 3` of `2d10 + 3 fire`. */
const BARE_DICE = /^\d*d\d[\dd +-]*(?<=\d)(?= \p{L})/iu;
/** The cursor follows `ward,`, `ward and ` or `1 day (`. */
const OPENS_ANOTHER = /(?:[,;(]| (?:and|[+&]) ) *$/i;
/** The ` 3` of `Fire 3`, or the `: +5` of `dex: +5`. */
const SCORE = /:? {0,4}[+-]?\d[\d.½]{0,8}$/;
/** The `(12)` of `city (12)`. */
const FIRST_BRACKETS = /^ *\(([^()]*)\)/;
/** `1 day and`, once `autonomous` is out. */
const TRAILING_JOINER = / (?:and|[+&])$/i;
/** Stands for each character of a rule word, so that offsets hold. */
const TAKEN = "\0";

/** `typed` is a value on one line, which reaches the cursor. */
export function oldValueAt(typed: Excerpt, offset: number, grammar: Grammar): OldValue {
  const value = plain(typed);
  const ruleWord = grammar.isList ? undefined : ruleWordAt(typed, offset, grammar.ruleWords);
  if (ruleWord) return { ...ruleWord, isRuleWord: true };

  const pieces = piecesOf(withoutRuleWords(value, grammar.ruleWords), grammar);
  const opensAnother = OPENS_ANOTHER.test(typed.text.slice(0, offset - typed.start).slice(-40));
  const nearest = opensAnother
    ? pieces.find(({ end }) => end >= offset && !/[,;]/.test(between(typed, offset, end)))
    : (pieces.findLast(({ start }) => start <= offset) ?? pieces[0]);
  const piece = grammar.isList || !nearest ? nearest : pieces[0];
  if (piece) return { ...wordsOf(piece, grammar), isRuleWord: false };
  return { start: offset, end: offset, isRuleWord: !grammar.isList && pieces.length > 0 };
}

function between({ text, start }: Excerpt, from: number, to: number): string {
  return text.slice(from - start, to - start);
}

/** The `auto` of `1 day, auto`. */
const BEGUN_CLAUSE = new RegExp(String.raw`[,;(][ ${STRESS}]*(\p{L}[\p{L} ]*|)$`, "u");
const ENDS_CLAUSE = new RegExp(`^[ ${STRESS}]*(?:[,;)]|$)`);

/** A rule word under the cursor or, after a value, the start of one: `1 day, auto‸`. */
function ruleWordAt(typed: Excerpt, offset: number, ruleWords: readonly string[]): Span | undefined {
  const whole = ruleWordsIn(typed, ruleWords).find((span) => touches(span, offset));
  if (whole) return whole;
  const before = between(typed, Math.max(typed.start, offset - 40), offset);
  const begun = BEGUN_CLAUSE.exec(before)?.[1];
  const endsHere = ENDS_CLAUSE.test(between(typed, offset, typed.end));
  if (begun === undefined || !endsHere) return undefined;
  const isRuleWord = ruleWords.some((word) => fold(word).startsWith(fold(begun)));
  return isRuleWord ? { start: offset - begun.length, end: offset } : undefined;
}

function ruleWordsIn({ text, start }: Excerpt, ruleWords: readonly string[]): Span[] {
  if (ruleWords.length === 0) return [];
  const words = ruleWords.map((word) => fold(word).replaceAll(" ", "[ _-]")).join("|");
  return [...text.matchAll(new RegExp(String.raw`(?<!\p{L})(?:${words})(?!\p{L})`, "giu"))].map(
    ({ 0: word, index }) => ({ start: start + index, end: start + index + word.length }),
  );
}

function withoutRuleWords(value: Excerpt, ruleWords: readonly string[]): Excerpt {
  const characters = value.text.split("");
  for (const { start, end } of ruleWordsIn(value, ruleWords))
    characters.fill(TAKEN, start - value.start, end - value.start);
  return excerpt(characters.join(""), value.start);
}

/** The items of a list. Anything else has its value first, and perhaps remarks after it. */
function piecesOf(value: Excerpt, grammar: Grammar): Excerpt[] {
  const pieces: Excerpt[] = [];
  const { source, flags } = grammar.isList ? BETWEEN_ITEMS : BETWEEN_CLAUSES;
  const separator = new RegExp(`${source}|${TAKEN}`, flags);
  for (const piece of split(value, separator).filter(({ text }) => !/^(?:and|[+&])$/i.test(text))) {
    const previous = pieces.at(-1);
    const joined = previous && cut(value, previous.start - value.start, piece.end - value.start);
    if (joined && joined.text.length < 80 && isOneValue(joined, piece, grammar)) pieces[pieces.length - 1] = joined;
    else pieces.push(piece);
  }
  return pieces;
}

/** `proper materials and tools` is one item, and `short, 10 m` says one thing twice. */
function isOneValue(joined: Excerpt, last: Excerpt, { isList, isKnown }: Grammar): boolean {
  if (joined.text.includes(TAKEN)) return false;
  if (isKnown(beforeBrackets(joined).text)) return true;
  return !isList && (/^\d/.test(last.text) || isKnown(beforeBrackets(last).text));
}

function beforeBrackets(piece: Excerpt): Excerpt {
  return cut(piece, 0, piece.text.search(/[([]|$/));
}

function beforeRemark(piece: Excerpt, { exampleWords, hasBrackets, isKnown }: Grammar): Excerpt {
  const { text } = beforeBrackets(piece);
  if (isKnown(text)) return piece;
  const dice = hasBrackets ? BARE_DICE.exec(text)?.[0].length : undefined;
  return cut(
    piece,
    0,
    dice ?? matchesIn(text, OPENS_REMARK).find(([, word = ""]) => !exampleWords.includes(word))?.index,
  );
}

/** A rating in brackets belongs to the old value, and goes with it. A remark stays. */
function wordsOf(whole: Excerpt, grammar: Grammar): Span {
  const { hasBrackets, hasScores, isKnown } = grammar;
  const piece = beforeRemark(whole, grammar);
  const head = beforeBrackets(piece);
  const { start } = head;
  const [brackets = "", inside = ""] = FIRST_BRACKETS.exec(piece.text.slice(head.text.length)) ?? [];
  if (hasScores) return { start, end: head.end - (SCORE.exec(head.text)?.[0].length ?? 0) };
  const isPartOfIt =
    ratingIn(cut(excerpt(inside))) !== undefined ||
    (hasBrackets && /^\s*[+-]?d?\d/.test(inside)) ||
    (brackets !== "" && isKnown(head.text + brackets));
  return {
    start,
    end: head.end + (isPartOfIt ? brackets.length : -(TRAILING_JOINER.exec(head.text)?.[0].length ?? 0)),
  };
}

/** The `Fire lance` of `[[Spells#Fire lance|it]]`, or as much of it as has been typed. */
const WIKI_LINK = new RegExp(`${WIKI_OPEN}(?:${linkCharacter("|")}*#)?(${linkCharacter("|\\")}*)`, "d");
/** `[Fire lance](spells.md)` */
const MARKDOWN_LINK = new RegExp(String.raw`\[${linkCharacter()}*${BEFORE_ADDRESS}${ADDRESS_CHARACTER}*\)`, "d");

/** A link's name may hold commas and brackets, so it is never cut up. */
export function oldNameAt(typed: Excerpt, offset: number, isKnown: (name: string) => boolean): OldValue {
  const link = WIKI_LINK.exec(typed.text)?.indices?.[1] ?? MARKDOWN_LINK.exec(typed.text)?.indices?.[0];
  const whole = link ? cut(typed, ...link) : plain(typed);
  const { start, end, text } = link || isKnown(whole.text) ? whole : beforeBrackets(whole);
  return text === "" ? { start: offset, end: offset, isRuleWord: false } : { start, end, isRuleWord: false };
}
