import type { Field } from "../notes/block";
import type { Kind } from "../notes/nouns";
import type { Page } from "../notes/page";
import type { RunShape } from "../notes/runs";
import type { Excerpt, Span } from "../notes/span";
import type { Wording } from "./wording";

/** How a game's books set things out, which its writers copy. These are read in any note that shows the game. */
export interface Layouts extends RunShape {
  /** Each is given every run. What an earlier one has claimed is no later one's. */
  readers: readonly ((page: Page) => Laid[])[];
  /** For the text that no reader claims. */
  prose: Prose;
}

/** Something that a reader has found. With no `block`, it is only kept from being read as anything else. */
export interface Laid {
  claim: Span;
  block?: { kind: Kind; name: Excerpt | undefined; fields: Field[] };
}

/**
 * A wording for things that are told by their subject, since their numbers stand in every other passage too. It has
 * three senses of its own: `mark` stands before each number, `part` titles one part of a thing, and `aside` titles text
 * to pass over. The topics of its evidence are the subjects.
 */
export interface Prose extends Wording {
  /** Is found in any leaf that has a number or a subject to read. */
  cue: RegExp;
  /** Values that are no single number, such as dice, in a passage whose markup is blanked. */
  phrasesIn(passage: Excerpt): { key: string; value: Excerpt }[];
}

/** A field whose label is only implied, or stands elsewhere. */
export function laidField(key: string, value: Excerpt, inSentence = false): Field {
  const said = { inSentence, isFigure: false, bound: undefined, isGuess: false, or: [] };
  return { label: { text: key, start: value.start, end: value.start }, key, value, lines: [], said };
}
