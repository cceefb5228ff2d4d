import type { Meaning, Wording } from "../../model/wording";
import type { Bound } from "../../notes/block";
import { boundOf } from "../../notes/mentions/bounds";
import { COUNTERS, FILLER, NEGATIONS, PREPOSITIONS } from "../../notes/mentions/english";
import { markedMentionsIn } from "../../notes/mentions/marked";
import { type Mention, mentionsIn } from "../../notes/mentions/mention";
import type { TextUnit, LabelledTokens } from "../../notes/mentions/text-unit";
import { isSigned, type Token } from "../../notes/mentions/tokens";
import { flatMap } from "../../text/lists";
import { excerpt, type Excerpt, type Span } from "../../text/span";
import { fold } from "../../text/words";
import { isInExpression, isMeasure, isOtherBusiness } from "./ruled-out";
import type { Senses } from "./senses";
import { raise, type Sensed, WEIGHT, type Weights, weightsOf } from "./weights";

/** What one game makes of a number, or of words that stand for one. */
export interface Match {
  /** Undefined where the game's words govern the number, but in no way that it knows. */
  meaning: Meaning | undefined;
  /** Other figures that its words fit almost as well. */
  or: readonly string[];
  value: Excerpt;
  number: Token | undefined;
  label: Excerpt;
  score: number;
  /** Its words stand right beside it. */
  isPlain: boolean;
  inSentence: boolean;
  bound: Bound | undefined;
  /** Where its sentence starts. */
  sentence: number;
}

export interface Matched {
  matches: Match[];
  /** Words that name a row of a table, whether or not a number goes with them. */
  implied: Match[];
  /** Every sense that it has anywhere. */
  topics: Set<string>;
  /** Its other numbers, but for those that plainly measure or count something. */
  bystanders: number[];
}

/** Scores every number of a unit against a game's meanings. */
export function matchUnit({ parts }: TextUnit, game: Senses): Matched {
  const matched: Matched = { matches: [], implied: [], topics: new Set(), bystanders: [] };
  for (const part of parts) {
    const sensed = sensedBy(game, part, matched.topics);
    matchTokens(sensed, game.wording, matched);
    for (const match of impliedBy(sensed, game.wording)) matched.implied.push(match);
  }
  return matched;
}

/** The same for a game whose numbers each have a mark or a sign. */
export function matchMarked({ parts }: TextUnit, game: Senses): Pick<Matched, "matches" | "topics"> {
  const topics = new Set<string>();
  const matches = flatMap(parts, (part) => {
    const sensed = sensedBy(game, part, topics);
    const { tokens, senses, headerSenses } = sensed;
    const isUnderMark = headerSenses.flat(2).includes("mark");
    const standsAlone = (at: number): boolean => (isUnderMark && at === 0) || isSigned(tokens[at] as Token);
    return markedMentionsIn(tokens, (at) => senses[at]?.includes("mark") === true, standsAlone)
      .filter((mention) => !isInExpression(tokens, mention) && !isMeasure(sensed, mention, ["mark"]))
      .map((mention) =>
        matchOf(
          sensed,
          mention,
          scoreMention(sensed, mention, weightsOf(sensed, mention, true), undefined, game.wording),
        ),
      );
  });
  return { matches, topics };
}

/** Adds its senses to `topics`. */
function sensedBy(game: Senses, part: LabelledTokens, topics: Set<string>): Sensed {
  const [senses, headerSenses] = [game.of(part.tokens), part.headers.map((header) => game.of(header))];
  for (const each of [senses, ...headerSenses])
    for (const word of each) if (word.length > 0) for (const sense of word) topics.add(sense);
  return Object.assign({ senses, headerSenses }, part);
}

interface Scored {
  meaning: Meaning;
  score: number;
  weights: Weights;
  or?: readonly string[];
}

/** A figure that scores within this much of the best may be the one that was meant. */
const CLOSE = 1;

function matchTokens(part: Sensed, wording: Wording, into: Matched): void {
  const matches: Match[] = [];
  const mentions = mentionsIn(
    part.tokens,
    (at) => part.senses[at]?.some((sense) => wording.quantities.includes(sense)) === true,
  );
  const telling = new Set<number>();
  let previous: Scored | undefined;
  for (const [index, mention] of mentions.entries()) {
    if (isRuledOut(part, mention, wording, into)) continue;
    const weights = weightsOf(inSeries(part, mentions, index), mention, index === 0);
    const scored = scoreMention(part, mention, weights, previous, wording);
    const match = matchOf(part, mention, scored);
    matches.push(match);
    if (scored ?? looksLikeRule(match, weights, mentions.length === 1, wording)) telling.add(match.sentence);
    previous = scored;
  }
  // A bare number beside one of the game's may be a term of the same sum.
  for (const match of matches) file(match, telling.has(match.sentence), into);
}

function file(match: Match, isInTellingSentence: boolean, { matches, bystanders }: Matched): void {
  if (isInTellingSentence) matches.push(match);
  else bystanders.push(match.number?.value ?? 0);
}

function isRuledOut(part: Sensed, mention: Mention, { quantities }: Wording, { bystanders }: Matched): boolean {
  if (isMeasure(part, mention, quantities)) return true;
  if (!isOtherBusiness(part, mention)) return false;
  bystanders.push(mention.number.value);
  return true;
}

/** A number with no meaning is worth a word if it follows a quantity, or is a label's whole value. */
function looksLikeRule(
  { inSentence, label }: Match,
  weights: Weights,
  isAlone: boolean,
  { quantities }: Wording,
): boolean {
  const isLoneValue = isAlone && !inSentence && /\p{L}/u.test(label.text) && !COUNTERS.has(fold(label.text));
  return isLoneValue || quantities.some((sense) => (weights.get(sense) ?? 0) >= WEIGHT.header);
}

/** Under `Notice / Power`, each number of `25 / 8` takes its own part of the label, with what the parts share. */
function inSeries(part: Sensed, mentions: readonly Mention[], index: number): Sensed {
  const isSeries = mentions.length > 1 && mentions.length < 5 && mentions.slice(1).every(({ joint }) => joint === "/");
  const [first, mention] = [mentions[0], mentions[index]] as [Mention, Mention];
  if (!isSeries) return part;
  const tokens = [...part.headers.flat(), ...part.tokens.slice(0, first.at)];
  const senses = [...part.headerSenses.flat(), ...part.senses.slice(0, first.at)];
  const slashes = tokens.flatMap(({ plain }, at) => (plain === "/" ? at : []));
  if (slashes.length !== mentions.length - 1) return part;
  const shared = senses.slice(0, Math.max(0, (slashes[0] as number) - 1));
  const own = senses.slice(index === 0 ? shared.length : slashes[index - 1], slashes[index]);
  return {
    ...part,
    senses: part.senses.map((_, at) => (at === mention.at - 1 ? own.flat() : [])),
    headerSenses: [shared],
  };
}

function scoreMention(
  part: Sensed,
  mention: Mention,
  weights: Weights,
  previous: Scored | undefined,
  wording: Wording,
): Scored | undefined {
  for (const sense of carriedFrom(previous)) raise(weights, sense, WEIGHT.carried);
  const isPercent = part.tokens[mention.at + 1]?.plain === "%";
  const fits = ({ range, allowsPercent }: Meaning): boolean =>
    (!isPercent || allowsPercent === true) &&
    (!range || (range[0] <= mention.number.value && mention.number.value <= range[1]));
  const best = bestOf(
    wording.meanings.filter((meaning) => weights.has(meaning.needs[0] as string) && fits(meaning)),
    weights,
  );
  const borrows =
    best?.meaning.isFigure === true && best.meaning.needs.some((sense) => weights.get(sense) === WEIGHT.carried);
  const heir = previous && heirOf(previous.meaning, best, followsOn(part, mention) || borrows);
  return heir && fits(heir.meaning) ? { ...heir, weights } : best;
}

/** What a number means for coming after another, where its own words say no more. */
function heirOf(previous: Meaning, best: Scored | undefined, isNext: boolean): Omit<Scored, "weights"> | undefined {
  if (best && best.meaning.key !== previous.key) return undefined;
  if (isNext && previous.then) return { meaning: previous.then(), score: WEIGHT.header };
  return !best && previous.thenPerhaps ? { meaning: previous.thenPerhaps(), score: WEIGHT.own } : undefined;
}

function bestOf(meanings: readonly Meaning[], weights: Weights): Scored | undefined {
  const [first, ...rest] = meanings
    .map((meaning) => ({ meaning, weights, score: scoreOf(meaning, weights) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
  if (!first) return undefined;
  const close = rest.filter(({ meaning, score }) => meaning.isFigure && score + CLOSE > first.score);
  return { ...first, or: close.flatMap(({ meaning }) => meaning.key ?? []) };
}

function followsOn({ tokens }: Sensed, { joint, near, far }: Mention): boolean {
  return (
    joint === "/" ||
    joint === "=" ||
    (far[0] === far[1] && /^(?:and|but|then|so|giving)$/.test(tokens[near[0]]?.plain ?? ""))
  );
}

/** In "4 to notice as it is cast, and 16 afterwards", the 16 is to notice too. */
function carriedFrom(previous: Scored | undefined): string[] {
  if (!previous) return [];
  const { meaning, weights } = previous;
  const senses = meaning.isFigure
    ? [...meaning.needs, ...(meaning.tips ?? [])]
    : meaning.tips?.length
      ? meaning.tips
      : meaning.needs;
  return senses.filter((sense) => weights.has(sense) && sense !== "signed" && sense !== "open");
}

/** 0 where it does not apply. */
function scoreOf({ needs, tips = [], not = [], bias = 0 }: Meaning, weights: Weights): number {
  const weigh = (sense: string): number => weights.get(sense) ?? 0;
  if (!needs.every((sense) => weights.has(sense))) return 0;
  const own = [...needs, ...tips].map(weigh);
  const head = Math.max(own[0] as number, WEIGHT.far);
  if (Math.max(...own) < WEIGHT.own || not.some((sense) => weigh(sense) > head)) return 0;
  return own.reduce((total, weight) => total + weight, bias);
}

/** A line with more words than this besides its numbers and its label is a sentence. */
const MOST_BESIDE_LABEL = 6;

function matchOf(part: Sensed, mention: Mention, scored: Scored | undefined): Match {
  const { tokens, headers } = part;
  const { number, near, after, sentence } = mention;
  const [before = [], later = []] = [near, after].map((reach) =>
    tokens.slice(...reach).filter(({ type }) => type === "word"),
  );
  const words = [...before, ...later];
  const isTerse = !words.some(({ plain }) => FILLER.has(plain) && !PREPOSITIONS.has(plain));
  const inSentence = words.length > MOST_BESIDE_LABEL || !isLabelled(part, mention, isTerse);
  const { meaning, or = [], score = 0 } = scored ?? {};
  return {
    meaning,
    or,
    value: number,
    number,
    label: labelOf(
      [before.slice(-4), headers[0], later.slice(0, 3)].find((each) => each?.length),
      number,
    ),
    score,
    isPlain: scored !== undefined && isPlain(scored),
    inSentence,
    bound: boundOf(tokens, mention, isTerse || !inSentence),
    sentence: (tokens[sentence] as Token).start,
  };
}

/** A colon or a column says so. Jottings with no full stop are as good as labels. */
function isLabelled({ tokens, headers }: Sensed, { at, label }: Mention, isTerse: boolean): boolean {
  const isUnderLabel = label[1] > label[0] && (isTerse || at - label[1] < 4);
  return (
    tokens[at - 1]?.plain === ":" || headers.length > 0 || isUnderLabel || (isTerse && tokens.at(-1)?.plain !== ".")
  );
}

/** Words of an earlier clause govern no number plainly. */
function isPlain({ meaning: { needs, tips = [] }, weights }: Scored): boolean {
  return [...needs, ...tips].some((sense) => (weights.get(sense) ?? 0) > WEIGHT.earlier);
}

function labelOf(words: readonly Token[] | undefined, beside: Span): Excerpt {
  const start = words?.[0]?.start ?? beside.start;
  return excerpt(
    (words ?? []).reduce((text, word) => text.padEnd(word.start - start) + word.text, ""),
    start,
  );
}

function impliedBy({ tokens, senses }: Sensed, { meanings }: Wording): Match[] {
  return meanings.flatMap((meaning) => {
    const at = meaning.isImplied ? senses.findIndex((each) => each.includes(meaning.needs[0] as string)) : -1;
    if (at < 0 || tokens.slice(Math.max(0, at - 3), at).some(({ plain }) => NEGATIONS.has(plain))) return [];
    const words = tokens.slice(at, at + 5).filter((_, index) => senses[at + index] === senses[at]);
    const value = labelOf(words, tokens[at] as Token);
    return {
      meaning,
      or: [],
      value,
      number: undefined,
      label: value,
      score: 0,
      isPlain: false,
      inSentence: true,
      bound: undefined,
      sentence: (tokens[tokens.findLastIndex(({ plain }, place) => place < at && plain === ".") + 1] as Token).start,
    };
  });
}
