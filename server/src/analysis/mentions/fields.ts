import type { Field, OwnWordsReading } from "../../notes/block";
import { isSigned } from "../../notes/mentions/tokens";
import { formatNumber, formatSigned } from "../../notes/numbers";
import { type MentionGroup, isInput, isMuddled, mentions } from "./groups";
import type { Match } from "./matcher";

/** A figure that is stated twice is sure only where its words score this much more than the other's. */
const CLEAR_LEAD = 4;

/** A group's mentions as the fields of a block. `given` says whether the block has a field already. */
export function fieldsOfGroup(read: MentionGroup, given: (key: string) => boolean): Field[] {
  const group = withRowsNumbered(read);
  const has = (key: string): boolean => given(key) || mentions(group, key);
  const matches = [...group.matches, ...impliedIn(group, has)].filter(({ meaning }) => !meaning || meaning.key);
  const keyOf = ({ meaning, number, inSentence }: Match): string => {
    // In "skill 58 - 20 = 38", the word belongs to the working and not to the result.
    if (number?.operands && inSentence && !meaning?.isFigure) return "";
    const missing = meaning?.standsFor?.filter((key) => !has(key));
    return (missing?.length === 1 ? missing[0] : meaning?.key) ?? "";
  };
  const keys = new Set(matches.map(keyOf));
  const isVague = !matches.some((match) => isInput(match) && match.isPlain) || isMuddled(group);
  const isGuess = (match: Match): boolean =>
    (isVague && isInput(match) && match.number !== undefined && !match.meaning?.joinedBy) ||
    match.meaning?.company?.some(
      (key) => (keys.has(key) && key !== match.meaning?.key) || given(key) || group.topics.has(key),
    ) === false ||
    (!match.number && match.meaning?.sign ? matches.some(({ number, meaning }) => number && meaning?.sign) : false) ||
    hasCloseRival(match, matches);
  const single = matches
    .filter(({ meaning }) => !meaning?.joinedBy)
    .map((match) => withDoubts(fieldOf(match, keyOf(match), valueOf(match), isGuess(match)), match, group));
  return [...single, ...joined(matches)].sort((a, b) => a.value.start - b.value.start);
}

/** In "a door in a new wall: 58 − 20", the 20 is the wall's own difficulty, and must not count twice. */
function withRowsNumbered(group: MentionGroup): MentionGroup {
  const row = group.implied.find(({ meaning }) => meaning?.usual && !mentions(group, meaning.key ?? ""))?.meaning;
  const its =
    row && group.matches.find(({ meaning, number }) => meaning?.repeats && number?.value === -(row.usual ?? 0));
  return its
    ? { ...group, matches: group.matches.map((each) => (each === its ? { ...its, meaning: row } : each)) }
    : group;
}

/** Notes the other ways in which a sum in sentences could be read. */
function withDoubts(field: Field, { meaning, number, inSentence, sentence }: Match, group: MentionGroup): Field {
  const said = field.said as OwnWordsReading;
  if (meaning?.isFigure && inSentence) said.bystanders = group.bystanders;
  if (!meaning?.sign || !inSentence) return field;
  if (number && !isSigned(number)) said.doubt = "sign";
  if (!number && !group.matches.some((other) => other.sentence === sentence)) said.doubt = "presence";
  return field;
}

/** The rows that words name and no number does. Two that compete for one field say nothing. */
function impliedIn({ implied, matches }: MentionGroup, has: (key: string) => boolean): Match[] {
  const distinct = implied.filter(
    (match, index) => implied.findIndex(({ meaning }) => meaning === match.meaning) === index,
  );
  const hasUnnamed = matches.some(({ meaning }) => meaning?.repeats && meaning.key && !meaning.joinedBy);
  return distinct.filter(({ meaning }) => {
    if (meaning?.joinedBy) return !matches.some((other) => other.meaning === meaning);
    const isContested = distinct.some((other) => other.meaning !== meaning && other.meaning?.key === meaning?.key);
    return !has(meaning?.key ?? "") && !isContested && !(hasUnnamed && meaning?.sign);
  });
}

function hasCloseRival(match: Match, matches: readonly Match[]): boolean {
  const isExact = ({ meaning, bound }: Match): boolean => meaning?.isFigure === true && bound !== "too little";
  const isRival = (other: Match): boolean =>
    isExact(other) &&
    (other.bound !== "enough" || match.bound === "enough") &&
    other.meaning?.key === match.meaning?.key &&
    other.number?.value !== match.number?.value;
  return (
    isExact(match) &&
    !match.meaning?.or?.[1] &&
    matches.some(
      (other) =>
        isRival(other) && (other.score + CLEAR_LEAD > match.score || (match.bound === "enough" && !other.bound)),
    )
  );
}

/** As the field would have it, which for an input may not be as it was typed. */
function valueOf({ meaning, number }: Match): string {
  if (!number) return meaning?.sign ? "yes" : (meaning?.row ?? "");
  if (meaning?.sign === 0) return formatNumber(Math.abs(number.value));
  if (isSigned(number)) return /^[+-]\S/.test(number.text) ? number.text : formatSigned(number.value);
  return meaning?.sign ? formatSigned(meaning.sign * number.value) : number.text;
}

function fieldOf(match: Match, key: string, text: string, isGuess: boolean): Field {
  const { label, value, number, meaning, inSentence, bound } = match;
  return {
    label,
    key,
    value: { text, start: value.start, end: value.end },
    lines: [],
    said: {
      inSentence,
      bound,
      certainty: isGuess ? "guess" : "phrase",
      operands: number?.operands,
      or: [...new Set([...match.or, ...(meaning?.or ?? [])])],
      isFigure: meaning?.isFigure === true,
    },
  };
}

function joined(matches: readonly Match[]): Field[] {
  const sizeOf = ({ number, meaning }: Match): number =>
    number?.value ?? ((meaning?.range?.[0] ?? 0) + (meaning?.range?.[1] ?? 0)) / 2;
  const all = matches.filter(({ meaning }) => meaning?.joinedBy);
  const distinct = all.filter((match, index) => all.findIndex((other) => sizeOf(other) === sizeOf(match)) === index);
  const numbered = distinct.filter(({ number }) => number);
  const ends = (numbered.length === 2 ? numbered : distinct).toSorted((a, b) => sizeOf(a) - sizeOf(b));
  const last = ends[1];
  if (!last?.meaning?.key || ends.length !== 2)
    return numbered.map((match) => fieldOf(match, "", valueOf(match), false));
  const text = ends
    .map(({ meaning, number }) => `${meaning?.row}${number ? ` (${number.value})` : ""}`)
    .join(last.meaning.joinedBy);
  return [fieldOf(last, last.meaning.key, text, false)];
}
