import { FILLER, JOINTS, LESS, MORE, PREPOSITIONS } from "./english";
import type { Token } from "./tokens";

/** Some tokens of a part, from the first up to the second. */
export type Reach = readonly [number, number];

/** A number with the words that govern it. */
export interface Mention {
  number: Token;
  /** Its place among the tokens. */
  at: number;
  /** The words of its own clause, before it and after it. */
  near: Reach;
  after: Reach;
  /** Earlier clauses of its sentence that have no number. */
  far: Reach;
  /** The words before the colon that opens its sentence. */
  label: Reach;
  /** Where its sentence starts. */
  sentence: number;
  /** All that stands between it and the number before, if that is just one mark or word. */
  joint: string | undefined;
}

/** How many tokens away a word may be, and still govern a number. */
const MOST_NEAR = 30;
const MOST_AFTER = 24;
/** A sentence with more is data. */
const MOST_NUMBERS = 40;
const MOST_IN_LABEL = 12;

/** `namesQuantity` says whether the word at some place is one that a number would follow. */
export function mentionsIn(tokens: readonly Token[], namesQuantity: (at: number) => boolean): Mention[] {
  const mentions: Mention[] = [];
  let from = 0;
  let isSpeltOut = false;
  for (let to = 0; to <= tokens.length; to++) {
    if (to < tokens.length && (tokens[to]?.plain !== "." || awaitsAnswer(tokens, from, to))) continue;
    const places = numbersBetween(tokens, [from, to], namesQuantity, isSpeltOut);
    for (const mention of inSentence(tokens, from, to, places)) mentions.push(mention);
    isSpeltOut ||= places.some((at) => !DIGITS.test(tokens[at]?.text ?? ""));
    from = to + 1;
  }
  return mentions;
}

/** In `What is the average? It is 6`, the question governs the number. */
function awaitsAnswer(tokens: readonly Token[], from: number, to: number): boolean {
  const isShortQuestion = tokens[to]?.text === "?" && to - from < MOST_NEAR;
  return (
    isShortQuestion &&
    !tokens.slice(from, to).some(({ type }) => type === "number") &&
    tokens.slice(to, to + 5).some(({ type }) => type === "number")
  );
}

function inSentence(tokens: readonly Token[], start: number, end: number, places: readonly number[]): Mention[] {
  const colon = tokens
    .slice(start, Math.min(places[0] ?? 0, start + MOST_IN_LABEL))
    .findIndex(({ plain }) => plain === ":");
  const label: Reach = [start, start + Math.max(0, colon)];
  const mentions: Mention[] = [];
  for (const [index, at] of places.entries()) {
    const previous = mentions.at(-1);
    const free = Math.max(previous ? previous.after[1] : start, at - MOST_NEAR);
    const near = clauseStart(tokens, free, at);
    const joint = previous && at - previous.at <= 2 ? (at - previous.at === 1 ? "" : tokens[at - 1]?.plain) : undefined;
    const mention: Mention = {
      number: tokens[at] as Token,
      at,
      near: [near, at],
      after: [at + 1, at + 1],
      far: [free, near],
      label,
      sentence: start,
      joint,
    };
    mention.after = [at + 1, clauseEnd(tokens, mention, places[index + 1], end)];
    mentions.push(mention);
  }
  return mentions;
}

/** A number in words is mostly a pronoun or a count. It needs a quantity beside it, or another such number before it. */
function numbersBetween(
  tokens: readonly Token[],
  [start, end]: Reach,
  namesQuantity: (at: number) => boolean,
  wasSpeltOut: boolean,
): number[] {
  const places: number[] = [];
  let isSpeltOut = wasSpeltOut;
  for (let at = start; at < end; at++) {
    const { type, text } = tokens[at] as Token;
    if (type !== "number") continue;
    if (DIGITS.test(text)) {
      places.push(at);
      continue;
    }
    const isTied = followsQuantity(tokens, at, namesQuantity);
    const isLikely: boolean = isLikelyNumber(tokens, at, namesQuantity, isSpeltOut);
    if (isTied || isLikely) places.push(at);
    isSpeltOut ||= isTied || isLikely;
  }
  return places.length > MOST_NUMBERS ? [] : places;
}

function isLikelyNumber(
  tokens: readonly Token[],
  at: number,
  namesQuantity: (at: number) => boolean,
  isSpeltOut: boolean,
): boolean {
  const { text } = tokens[at] as Token;
  if (/^one$/i.test(text))
    return isSpeltOut && at > 0 && isJoint(tokens, at - 1) && PREPOSITIONS.has(tokens[at + 1]?.plain ?? "");
  return isSpeltOut || / half$/i.test(text) || precedesQuantity(tokens, at, namesQuantity);
}

/** `Power six`, `a concealment of six` or `a concealment of just six` */
function followsQuantity(tokens: readonly Token[], at: number, namesQuantity: (at: number) => boolean): boolean {
  const links = (place: number): boolean => LINKING.test(tokens[place]?.plain ?? "");
  return (
    namesQuantity(at - 1) || (links(at - 1) && (namesQuantity(at - 2) || (links(at - 2) && namesQuantity(at - 3))))
  );
}

/** `six degrees` or `six on the dormant side` */
function precedesQuantity(tokens: readonly Token[], at: number, namesQuantity: (at: number) => boolean): boolean {
  const isTied = PREPOSITIONS.has(tokens[at + 1]?.plain ?? "");
  return (
    namesQuantity(at + 1) ||
    (isTied && (namesQuantity(at + 2) || (tokens[at + 2]?.plain === "the" && namesQuantity(at + 3))))
  );
}

const DIGITS = /[\d½¼¾]/;
const LINKING = /^(?:of|is|was|being|at|to|a|an|just|only|exactly|:|=|\()$/;

/** `or more` goes on with the number before it. */
export function isJoint(tokens: readonly Token[], at: number): boolean {
  const { type, plain, end } = tokens[at] as Token;
  const [before, next] = [tokens[at - 1], tokens[at + 1]];
  if (type === "mark") return plain === "-" ? next?.start !== end : ",()/=".includes(plain);
  if (plain === "or") return !COMPARATIVE.test(next?.plain ?? "");
  if (plain === "less") return before?.plain !== "or";
  return JOINTS.has(plain);
}

const COMPARATIVE = new RegExp(`^(?:${MORE}|${LESS})$`);

/** A joint just before a number, as in `tools (+20)`, or a bracket with no number, keeps nothing from it. */
function clauseStart(tokens: readonly Token[], free: number, at: number): number {
  let depth = 0;
  for (let index = at - 1; index >= free; index--) {
    const { plain } = tokens[index] as Token;
    const isBeside = index === at - 1 && plain !== ")" && plain !== ",";
    if (plain === ")") depth++;
    else if (plain === "(" && depth > 0) depth--;
    else if (depth === 0 && !isBeside && isJoint(tokens, index)) return index;
  }
  return free;
}

function clauseEnd(tokens: readonly Token[], mention: Mention, next: number | undefined, end: number): number {
  const from = mention.at + 1;
  const limit = Math.min(next ?? end, from + MOST_AFTER);
  for (let index = from; index < limit; index++) {
    const closing =
      tokens[index]?.plain === "(" ? tokens.slice(index, limit).findIndex(({ plain }) => plain === ")") : 0;
    if (closing > 0) index += closing;
    else if (isJoint(tokens, index)) return index;
  }
  return limit !== next || isPostfix(tokens, mention, next) ? limit : from;
}

/** With no joint between two numbers, the words are the second's, but for `7 asleep 2 awake` and `4 to see 6 to find`. */
function isPostfix(tokens: readonly Token[], { at, near }: Mention, next: number): boolean {
  if (next - at > 5 || tokens[next + 1]?.type !== "word" || tokens[next - 1]?.type !== "word") return false;
  if (FILLER.has(tokens[next - 1]?.plain ?? "")) return false;
  return near[0] === at || tokens[at - 1]?.plain === ":" || PREPOSITIONS.has(tokens[at + 1]?.plain ?? "");
}
