import type { Excerpt, Span } from "../text/span";
import { type Dictionary, is, isOwnWord } from "./dictionary";
import type { Token } from "./tokens";

/** Some text, with the labels that stand over it: a column's, a row's or a parent bullet's. */
export interface LabelledTokens {
  tokens: Token[];
  headers: Token[][];
}

/** A paragraph, a labelled line, or a table's row or column. All its numbers are one game's. */
export interface TextUnit extends Span {
  parts: LabelledTokens[];
  /** It starts to speak of something new. */
  opens: boolean;
  /** What it calls that. */
  title: Excerpt | undefined;
  /** Where the paragraph, list or other block that holds it starts. */
  top: number;
  /** How many titled asides have ended since the unit before. */
  asidesEnded?: number;
  /** It is a table's row or column, whose title ends nothing that stands over the table. */
  isInTable?: boolean;
  /** It is the first title in an aside. */
  opensAside?: boolean;
}

/** How much of some words is the games' own. A name has half at most. */
export type RuleWords = (tokens: readonly Token[]) => "all" | "half" | "some" | "none";

export function ruleWordsIn(dictionary: Dictionary): RuleWords {
  return (tokens) => {
    const words = dictionary.wordsOf(tokens).filter((word) => word.isGames || isOwnWord(word) || is(word, "owner"));
    const count = words.filter(({ isGames }) => isGames).length;
    if (count === 0) return "none";
    return count === words.length ? "all" : 2 * count >= words.length ? "half" : "some";
  };
}

/** Keeps what a reader knew before each titled aside, since the text after it goes on from there. */
export class BeforeAsides<State> {
  private readonly saved: State[] = [];

  /** Is asked of each unit in turn. Gives the state to go back to, if an aside has just ended. */
  resumedAt({ asidesEnded = 0, opensAside }: TextUnit, current: State): State | undefined {
    const [resumed] = this.saved.splice(this.saved.length - asidesEnded);
    if (opensAside) this.saved.push(resumed ?? current);
    return resumed;
  }
}
