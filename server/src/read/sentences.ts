import { flatMap } from "../text/lists";
import { type Dictionary, is, isOwnWord, type Word } from "./dictionary";
import { type Fact, factsIn } from "./facts";
import type { TextUnit } from "./text-unit";

/** A sentence, a labelled line, or a whole row of a table. */
export interface Sentence {
  unit: TextUnit;
  words: readonly Word[];
  facts: readonly Fact[];
}

/** A question this short governs the number that answers it. */
const MOST_IN_QUESTION = 12;

export function sentencesOf(unit: TextUnit, dictionary: Dictionary): Sentence[] {
  const sentences: Sentence[] = [];
  for (const part of unit.parts) {
    const headers = part.headers.map((header) => dictionary.wordsOf(header));
    for (const words of cutAtStops(dictionary.wordsOf(part.tokens)))
      sentences.push({ unit, words, facts: factsIn(words, headers) });
  }
  if (!unit.isInTable) return sentences;
  return [{ unit, words: flatMap(sentences, ({ words }) => words), facts: flatMap(sentences, ({ facts }) => facts) }];
}

function cutAtStops(words: readonly Word[]): Word[][] {
  const sentences: Word[][] = [[]];
  for (let at = 0; at < words.length; at++) {
    const [word, sentence] = [words[at] as Word, sentences.at(-1) as Word[]];
    sentence.push(word);
    if (word.plain === "." && at + 1 < words.length && !awaitsAnswer(sentence, words.slice(at + 1, at + 4)))
      sentences.push([]);
  }
  return sentences;
}

/** "What is the average? It is 6." */
function awaitsAnswer(sentence: readonly Word[], next: readonly Word[]): boolean {
  const isNumber = ({ type }: Word): boolean => type === "number";
  return (
    sentence.at(-1)?.text === "?" &&
    sentence.length < MOST_IN_QUESTION &&
    !sentence.some(isNumber) &&
    next.some(isNumber)
  );
}

/** For the number at an offset, a later "and if" starts another matter. */
export function isHedged({ words }: Sentence, offset = Infinity): boolean {
  const hedges = (word: Word, at: number): boolean =>
    is(word, "hedge") && !(word.start > offset && is(words[at - 1], "joint"));
  return words.at(-1)?.text === "?" || words.some(hedges);
}

const MOST_IN_NOUN = 4;

/** The writer's own words in the noun phrase that starts at a place. None for a pronoun, or with a game's word unless that is wanted too. */
export function nounAt(words: readonly Word[], at: number, withGames = false): Word[] {
  const from = at + Number(is(words[at], "determiner"));
  let to = from;
  while (to < from + MOST_IN_NOUN && (isInNoun(words[to]) || (withGames && words[to]?.isGames))) to++;
  const noun = words.slice(from, to).filter(({ type }) => type === "word");
  const isGames = words[to]?.isGames === true && !noun.some(isPossessive) && from > at;
  return isGames || (from === at && noun.every(({ plain }) => plain.endsWith("ing"))) ? [] : noun;
}

function isInNoun(word: Word | undefined): boolean {
  return word?.plain === "-" || is(word, "owner") || isOwnWord(word);
}

function isPossessive({ text }: Word): boolean {
  return /'s?$/.test(text);
}

/** Who or what a sentence opens by naming as the holder of its numbers: "Petra has", "The flagstone is", "Petra:". */
export function holderIn({ words }: Sentence): Word[] {
  const at = words.findIndex(({ type }) => type === "word");
  const noun = is(words[at], "indefinite") ? [] : nounAt(words, at);
  const next = words[words.indexOf(noun.at(-1) as Word) + 1];
  const holds =
    is(next, "be") || is(next, "have") || next?.plain === ":" || next?.plain === "(" || noun.some(isPossessive);
  const isName = noun.length === 1 && noun[0] === words[at] && next?.isGames === true && /(?:ed|s)$/.test(next.plain);
  return holds || isName ? noun : [];
}

/** A word as it is compared with another: "Rune's" and "runes" are both "rune". */
export function stemOf({ plain }: Pick<Word, "plain">): string {
  return plain.replace(/e?s$|e$/, "");
}
