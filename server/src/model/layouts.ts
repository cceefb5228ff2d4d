import type { Field, OwnWordsReading } from "../notes/block";
import type { SectionRules } from "../notes/game-sections";
import type { Kind } from "../notes/nouns";
import type { SectionText } from "../notes/section-text";
import type { Excerpt, Span } from "../text/span";
import type { SubjectWording } from "./phrase";

/** How a game's books set things out, which its writers copy. These are read in any note that shows the game. */
export interface Layouts extends SectionRules {
  /** Is found in the raw text of any section in which a reader could find something. */
  layoutPrefilter: RegExp;
  /** Each is given every such section. What an earlier one has claimed is no later one's. */
  readers: readonly ((section: SectionText) => LayoutMatch[])[];
  /** For the text that no reader claims. */
  prose?: SubjectWording;
  /** How a creature that is given as YAML is drawn. */
  statBlock?: StatBlockKeys;
}

/** A line of a stat block: its label, the key of its value, and that of one more to go in brackets. */
type StatLine = readonly [label: string, key: string, inBrackets?: string];

export interface StatBlockKeys {
  /** `take` gives a key's value, or nothing. */
  subtitle(take: (key: string) => string): string;
  above: readonly StatLine[];
  scores: { key: string; names: readonly string[]; show(score: number): string };
  below: readonly StatLine[];
  /** Each is a key that is left out, where the list under the second says the same. */
  repeats?: readonly (readonly [key: string, fuller: string])[];
  /** Its lists run on, as in its books. */
  hasNoHeadings?: true;
}

/** Something that a reader has found. With no `block`, it is only kept from being read as anything else. */
export interface LayoutMatch {
  claim: Span;
  block?: { kind: Kind; noun?: string; name: Excerpt | undefined; fields: Field[] };
}

// A bestiary has a great many fields, so they share these.
const UNDER_LABEL: OwnWordsReading = {
  role: "input",
  inSentence: false,
  bound: undefined,
  certainty: "exact",
  or: [],
};
const IN_SENTENCE: OwnWordsReading = { ...UNDER_LABEL, inSentence: true, certainty: "phrase" };
const NO_LINES: Field["lines"] = [];

/** A field whose label is only implied, or stands elsewhere. */
export function layoutField(key: string, value: Excerpt, inSentence = false): Field {
  const label = { text: key, start: value.start, end: value.start };
  return { label, key, value, lines: NO_LINES, ownWords: inSentence ? IN_SENTENCE : UNDER_LABEL };
}

export function unseenField(key: string, { text, start }: Excerpt): Field {
  return Object.assign(layoutField(key, { text, start, end: start }), { isUnseen: true as const });
}
