import type { Excerpt, Span } from "../../text/span";
import type { Token } from "./tokens";

/** Some text, with the labels that stand over it: a column's, a row's or a parent bullet's. */
export interface Saying {
  tokens: Token[];
  headers: Token[][];
}

/** A paragraph, a labelled line, or a table's row or column. All its numbers are one game's. */
export interface Remark extends Span {
  sayings: Saying[];
  /** It starts to speak of something new. */
  opens: boolean;
  /** What it calls that. */
  title: Excerpt | undefined;
  /** Where the top-level block that holds it starts. */
  top: number;
}

/** How much of some words is the games' own. A name has half at most. */
export type RuleWords = (tokens: readonly Token[]) => "all" | "half" | "some" | "none";
