import { sumsIn, sumsInWords, withoutWorking } from "../notes/arithmetic";
import { NUMBER_WORDS, numberAt, type TypedNumber } from "../notes/numbers";
import { withoutOldNumbers } from "../notes/revisions";
import { blankMarkup } from "../syntax/inline";
import { LINE_BREAK_TAG } from "../syntax/patterns";
import { cut, excerpt, type Excerpt, lastStartingBy } from "../text/span";
import { fold } from "../text/words";

/** A word, a number or a mark of punctuation. */
export interface Token extends Excerpt {
  type: "word" | "number" | "mark";
  /** A word in lower case. A mark is one of `. , ; ( ) : / = + - × > < %`, whatever was typed for it. */
  plain: string;
  value: number;
  /** For the result of a written sum: the numbers of its working, which are no tokens. */
  working: readonly number[] | undefined;
}

/** `2d6`, `d100`, `3rd`, `6c`, `10:30` or `1.2.3`, whose digits are no number by themselves. */
const CODE = String.raw`\d{0,4}d\d{1,4}\b|\d{1,4}[dD]\d{1,4}\b|[dD](?:%|100)|\d{1,9}(?:st|nd|rd|th|[a-ln-wyz])\b|\d{1,2}:\d\d\b|\d{1,4}(?:\.\d{1,4}){2,9}`;
const WORD = String.raw`\p{L}[\p{L}\p{M}']{0,60}`;
/** Dot leaders, `::` and arrows are one mark each. */
const MARK = String.raw`(?:\. ?){3,200}|::|-{1,2}>|[=>]=|=>|\S`;
const TOKEN = new RegExp(String.raw`(${CODE})|([\d½¼¾])|(${WORD})|${MARK}`, "gu");
const MARKS = new Map(
  Object.entries({
    ".": ".!?",
    ",": ",·•&",
    ";": ";|",
    "(": "([{",
    ")": ")]}",
    ":": ":…",
    "=": "=→⇒",
    "×": "×÷",
  }).flatMap(([plain, typed]) => [...typed].map((mark) => [mark, plain] as const)),
);
const SIGN_WORDS = new Map([
  ["minus", -1],
  ["negative", -1],
  ["plus", 1],
]);
/** `3/2` is two numbers. Only `1/2`, or a fraction after a whole number, is one. */
const PAIR = /^[13][/⁄][248]$/;

/** Cuts up text that has been through `blankMarkup`. */
function tokensOf(source: Excerpt): Token[] {
  const tokens: Token[] = [];
  const isSum = source.text.includes("=");
  TOKEN.lastIndex = 0;
  for (let match; (match = TOKEN.exec(source.text));) {
    const { 0: text, 1: code, 2: digit, 3: word, index } = match;
    const plain = (code ?? word) === undefined ? undefined : fold(text);
    const mayBeNumber = digit !== undefined || (word !== undefined && NUMBER_WORDS.has(plain as string));
    const number = mayBeNumber ? numberFrom(source, index, word) : undefined;
    if (number) {
      TOKEN.lastIndex = number.end - source.start;
      tokens.push(withSign(tokenAt(number.text, number.start, "number", "", number.value), tokens, source, isSum));
    } else if (plain !== undefined) tokens.push(tokenAt(text, source.start + index, "word", plain));
    else tokens.push(tokenAt(text, source.start + index, "mark", plainMark(text)));
  }
  return tokens.filter((token, index) => token.text !== "." || endsSentence(tokens, index));
}

/** All are made here, and so have one shape. */
function tokenAt(text: string, start: number, type: Token["type"], plain: string, value = 0): Token {
  return { text, start, end: start + text.length, type, plain, value, working: undefined };
}

function numberFrom(source: Excerpt, at: number, word: string | undefined): TypedNumber | undefined {
  const number = numberAt(source, at);
  if (!number || number.text.length < (word?.length ?? 0)) return undefined;
  const isPair = PAIR.test(number.text) && (number.value !== 0.5 || source.text[at - 1] === "-");
  return isPair ? numberAt(cut(number, 0, 1)) : number;
}

function plainMark(text: string): string {
  if (text.length === 1) return MARKS.get(text) ?? text;
  if (text === ">=") return "≥";
  return /[>=]/.test(text) ? "=" : ":";
}

/** Takes the sign before a number into it. A dash with a space after it is a sign only in a sum. */
function withSign(number: Token, tokens: Token[], source: Excerpt, isSum: boolean): Token {
  const [before, sign] = [tokens.at(-2), tokens.at(-1)];
  const factor = sign && (SIGN_WORDS.get(sign.plain) ?? markFactor(sign, before, number, isSum));
  if (!sign || !factor) return number;
  tokens.pop();
  const { text } = cut(source, sign.start - source.start, number.end - source.start);
  return tokenAt(text, sign.start, "number", "signed", factor * number.value + 0);
}

function markFactor(sign: Token, before: Token | undefined, number: Token, isSum: boolean): number | undefined {
  const followsClosely = before?.end === sign.start;
  if (sign.plain === "+") return followsClosely && before.type === "number" && sign.end < number.start ? undefined : 1;
  if (sign.plain !== "-") return undefined;
  const isOperator = isSum && (before?.type === "number" || before?.plain === ")");
  const isDash = sign.end < number.start || (followsClosely && before.type !== "mark");
  return isOperator || !isDash ? -1 : undefined;
}

/** The stop of `conc. 5` or `diff. to notice` only shortens a word. */
function endsSentence(tokens: readonly Token[], index: number): boolean {
  const [before, after] = [tokens[index - 1], tokens[index + 1]];
  if (before?.type !== "word" || !after) return true;
  if (after.type !== "word") return before.text.length > 6 && after.plain !== ":";
  return before.text.length > 5 || /^\p{Lu}/u.test(after.text);
}

export function isSigned({ plain }: Token): boolean {
  return plain === "signed";
}

const LINE_BREAKS = new RegExp(LINE_BREAK_TAG, "gi");

/** The same for text as it was typed. */
export function tokensIn({ text, start }: Excerpt): Token[] {
  const source = withoutOldNumbers(
    excerpt(blankMarkup(text.replace(LINE_BREAKS, (tag) => ";".padEnd(tag.length))), start),
  );
  const written = sumsIn(source);
  const rest = withoutWorking(source, written);
  const told = sumsInWords(rest);
  const tokens = tokensOf(withoutWorking(rest, told));
  for (const { result, operands } of [...written, ...told]) {
    const token = result && lastStartingBy(tokens, result.start);
    if (token) token.working = operands.map(({ value }) => value);
  }
  return tokens;
}
