import type { NumberWording } from "../model/phrase";
import type { Field } from "../notes/block";
import type { Document } from "../notes/document";
import { readTitle } from "../notes/titles";
import { linksIn } from "../syntax/links";
import { excerpt, type Excerpt, touches } from "../text/span";
import { ENGLISH_ONLY, excerptOf, is, isOwnWord, type Word } from "./dictionary";
import { type GamePhrases, isVerbOf } from "./phrase-book";
import { nounAt, type Sentence } from "./sentences";
import { tokensIn } from "./tokens";

// Text that speaks of a block elsewhere, by its name or by a link. Only the campaign knows whether there is one.

export interface Reference {
  /** As typed. */
  name: Excerpt;
  words: readonly Word[];
  /** A `model` is another thing, from which this one takes what it doesn't give: "As the Lychgate, but dormant 4". */
  role: "subject" | "object" | "title" | "model";
  /** It is a link, or has capitals. */
  isProper: boolean;
  /** Many things may go by such a name, as by "the door". */
  isVague: boolean;
}

const MOST_IN_NAME = 7;
/** A link's address stands outside its words. */
const MOST_IN_LINK = 300;
const EXCEPTIONS = ["but", "except", "only"];

/** What a sentence takes as its model, or else says is noticed or found, or else opens with. */
export function referenceIn(
  { words, unit }: Sentence,
  game: GamePhrases<NumberWording>,
  document: Document,
): Reference | undefined {
  const [first, last] = [words[0] as Word, words.at(-1) as Word];
  const from = Math.max(unit.start, first.start - MOST_IN_LINK);
  const links = linksIn(excerpt(document.visible.slice(from, Math.min(unit.end, last.end + MOST_IN_LINK)), from));
  const referenceAt = (at: number, role: Reference["role"]): Reference | undefined => {
    const link = links.find((each) => [at, at + Number(words[at]?.plain === "the")].some((i) => holds(each, words[i])));
    const own = link ? words.filter((word) => holds(link, word)) : nameAt(words, at);
    return own.length > 0
      ? {
          name: link ?? excerptOf(own),
          words: own,
          role,
          isProper: link !== undefined || own.some((word) => word !== first && isCapitalised(word)),
          isVague: !link && isVague(own),
        }
      : undefined;
  };

  const [as, exception] = [["as", "like"], EXCEPTIONS].map((list) =>
    words.findIndex(({ plain }) => list.includes(plain)),
  ) as [number, number];
  const model = as >= 0 && opensClause(words, as) ? referenceAt(as + 1, "model") : undefined;
  if (model && isJustBefore(model, words, exception)) return model;
  if (unit.isInTable) return undefined;
  const objects = words.flatMap((word, at) => (isVerbOf(game, word) ? (referenceAt(at + 1, "object") ?? []) : []));
  return (
    objects.find(({ isProper, words: [own] }) => isProper || words[words.indexOf(own as Word) - 1]?.plain === "the") ??
    referenceAt(0, "subject")
  );
}

function holds(link: Excerpt, word: Word | undefined): boolean {
  return word !== undefined && link.start <= word.start && word.end <= link.end;
}

/** "As the gate", "Same as the gate" or "It is like the gate". */
function opensClause(words: readonly Word[], at: number): boolean {
  const before = words[at - 1];
  return !before || before.type === "mark" || before.plain === "same" || is(before, "link");
}

/** With no more between them than a word such as "above", and a comma. */
function isJustBefore({ words: own }: Reference, words: readonly Word[], exception: number): boolean {
  const gap = exception - words.indexOf(own.at(-1) as Word);
  return gap > 0 && gap <= 3;
}

function isCapitalised(word: Word | undefined): boolean {
  return word?.type === "word" && /^\p{Lu}/u.test(word.text);
}

/** A run of words with capitals, as in "the Eye of the Abbot", or else a noun. It has no article. */
function nameAt(words: readonly Word[], at: number): Word[] {
  if (is(words[at], "indefinite") || is(words[at], "pronoun")) return [];
  const from = at + Number(words[at]?.plain === "the");
  const run = words.slice(from, from + MOST_IN_NAME);
  const end = run.findIndex((word) => !isCapitalised(word) && !["of", "the", "-"].includes(word.plain));
  const name = run.slice(0, run.slice(0, end < 0 ? undefined : end).findLastIndex(isCapitalised) + 1);
  // The first word of a sentence has a capital whatever it is.
  const isProper = name.length > Number(from === 0) && name.some(isOwnWord);
  return isProper && !/'s$/.test(name.at(-1)?.text ?? "") ? name : nounAt(words, at);
}

function isVague(words: readonly Word[]): boolean {
  return words.filter((word) => word.type !== "mark" && !is(word, "determiner")).length < 2;
}

/** Whether a block's name could be many things'. */
export function isVagueName(name: Excerpt): boolean {
  return isVague(ENGLISH_ONLY.wordsOf(tokensIn(name)));
}

export function referenceOfTitle(title: Excerpt, { nouns }: Document): Reference | undefined {
  const link = linksIn(title).find((each) => touches(each, title.start + 1));
  const name = link ?? readTitle(title, nouns).name;
  return name && { name, words: [], role: "title", isProper: true, isVague: !link && isVagueName(name) };
}

/** It acts as a block's link does. */
export function linkField({ name, isVague: isGuess }: Reference): Field {
  return {
    label: excerpt("", name.start),
    key: "like",
    value: name,
    lines: [],
    ownWords: { role: "input", inSentence: true, bound: undefined, certainty: isGuess ? "guess" : "phrase", or: [] },
  };
}
