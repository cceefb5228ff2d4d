// What the opening of a passage is: a title, the label of one part of a thing, or a subtitle.

import { flatMap } from "../../text/lists";
import { excerptOf, is, isOwnWord, type Word } from "../dictionary";
import type { Caption, SubjectReader } from "./passages";
import { fieldsIn, type Passage } from "./thing";

/** A subtitle has no more words than this: `Deadly Trap (Levels 1–4)`. */
const MOST_IN_SUBTITLE = 24;
const MOST_IN_PLAIN_TITLE = 6;

export function captionIn({ unit, statements }: Passage, reader: SubjectReader): Caption | undefined {
  if (unit.title) return reader.captionOf(unit.title);
  const label = unit.isInTable ? undefined : reader.labelIn(statements);
  const words = flatMap(statements, (each) => each.words);
  const isAlone = unit.top === unit.start && fieldsIn(statements).length === 0;
  return label ?? (isAlone && isPlainTitle(words) ? reader.captionOf(excerptOf(words)) : undefined);
}

/** Text that is pasted from a PDF keeps its titles, but not their marks. */
function isPlainTitle(words: readonly Word[]): boolean {
  const isInTitleCase = (word: Word): boolean =>
    /^[\p{Lu}\d.]/u.test(word.text) || is(word, "preposition") || is(word, "determiner");
  return (
    words.length > 0 && words.length <= MOST_IN_PLAIN_TITLE && words.at(-1)?.text !== "." && words.every(isInTitleCase)
  );
}

/** `Trigger`, `Dexterity Saving Throw` or `DC 15 Perception`: it names no thing. */
export function isPart({ words, naming }: Caption, reader: SubjectReader): boolean {
  const hasName = words.some((word) => isOwnWord(word) || (is(word, "owner") && !word.isGames));
  return !naming && (reader.has(words, "part") || !hasName);
}

/** It is all that its passage has. */
export function standsAlone({ text }: Caption, { statements, unit }: Passage): boolean {
  return (
    !unit.isInTable &&
    statements.every(({ words }) => words.every(({ start, type }) => start < text.end || type === "mark"))
  );
}

/** `Mechanical trap` under a heading, or under a name in bold. */
export function isSubtitle({ statements: [only, another] }: Passage, reader: SubjectReader): boolean {
  if (!only || another || only.fields.length > 0 || only.words.length > MOST_IN_SUBTITLE) return false;
  const { words, namings } = only;
  const isKindOfSubject = reader.has(words.slice(0, 1), "kind") && namings[0]?.words.at(-1) === words[1];
  return isKindOfSubject && !reader.has(words, "several") && !".:".includes(words.at(-1)?.plain || "-");
}

/** It is only "Trap", or the like. */
export function isOnlyNoun({ naming, words }: Caption): boolean {
  return naming?.isSpecific === false && words.filter(({ type }) => type === "word").length === 1;
}
