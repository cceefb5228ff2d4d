import { answersTo } from "../model/field";
import type { Document } from "../notes/document";
import type { Binding } from "./bind";
import type { Fact } from "./facts";
import type { GamePhrases } from "./phrase-book";

/** What a comment calls a number that is none of its block's. */
export const NO_FIELD = "none";

/** More than any phrase accounts for. */
const WHOLE = 100;

/** The field that a comment just after the number says it is. The writer has the last word, so no guard doubts it. */
export function namedBinding({ number }: Fact, { meanings }: GamePhrases, document: Document): Binding | undefined {
  const name = document.directives.fieldNamedAt(number.end);
  if (name === NO_FIELD) return { meaning: undefined, family: "", phrases: [], isGuess: false, or: [], size: WHOLE };
  const meaning = name === undefined ? undefined : meanings.find(({ spec }) => answersTo(spec, name));
  return meaning && { meaning, family: meaning.key, phrases: [], isGuess: false, or: [], size: WHOLE };
}

export function isNamed(binding: Binding | undefined): boolean {
  return binding?.size === WHOLE;
}
