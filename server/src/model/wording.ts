/** How writers speak of a game's numbers. One matcher reads every form by this. */
export interface Wording {
  /**
   * The words for each sense. `spot*` is a stem and `goes-off` a phrase. The first of each list is the game's own term,
   * and may be cut short. A number with a sign has the sense `signed`, and `6+` or `6 or more` has the sense `open`.
   */
  words: Readonly<Record<string, string>>;
  /** The senses that name a quantity, so that a number just after one is theirs whatever follows it. */
  quantities: readonly string[];
  /** A passage is read only near one of these. */
  keywords: readonly string[];
  /** A sentence with one of these may speak of a block near it. */
  echoes: readonly string[];
  meanings: readonly Meaning[];
  /** Each is enough to make a block. */
  evidence: readonly Proof[];
}

export interface Proof {
  /** Fields that must all be mentioned, the first of them plainly. `a|b` is either. */
  keys: readonly string[];
  /** A sense that must be somewhere in the passage or its title. */
  topic?: string;
  /** In `Prose`: senses that rule it out. */
  unless?: readonly string[];
  /** In `Prose`: what the block is then called. */
  noun?: string;
}

/** One thing that a number may be. The meaning whose words are nearest to the number wins. */
export interface Meaning {
  /** The field or figure. With none, the number is understood, and is no part of any sum. */
  key?: string;
  /** Senses that must all govern the number. */
  needs: readonly string[];
  tips?: readonly string[];
  /** Senses that rule it out, when one is nearer than the first that it needs. */
  not?: readonly string[];
  bias?: number;
  range?: readonly [number, number];
  allowsPercent?: true;
  /** It states a figure, and is no input. */
  isFigure?: true;
  /** Other figures that the same words could mean. The number is wrong only if it fits none. */
  or?: readonly string[];
  /** It is only a guess, unless the passage has one of these fields or senses too. */
  company?: readonly string[];
  /** A block has one input for each slot, so a second starts another block. By default the slot is the key. */
  slot?: string;
  /** A block may have any number of these. */
  repeats?: true;
  /** The meaning of a number that follows with no words of its own, as the 2 does in `7/2`. */
  then?: () => Meaning;
  /** The same for any later number that has no meaning by its own words. */
  thenPerhaps?: () => Meaning;
  /** What it means instead, once all these fields have been mentioned. */
  after?: { keys: readonly string[]; means: Meaning };
  /** Where just one of these two fields is mentioned, it is the other. */
  standsFor?: readonly [string, string];
  /** The sign that it has when none is typed. `0` drops any that is. */
  sign?: -1 | 0 | 1;
  /** The table row that its words name. */
  row?: string;
  /** That row's value. A number of this size with no name of its own is the row's. */
  usual?: number;
  /** It comes before its figures, so in a later sentence of another passage it starts another block. */
  leads?: true;
  /** Its words count even with no number, unless a number fills its slot. */
  isImplied?: true;
  /** Two of these make one value, the lesser first, with this between them. */
  joinedBy?: string;
  marksTrap?: true;
  /** In `Prose`: its value as its field would have it, with `#` for the number. */
  writtenAs?: string;
  /** In `Prose`: which counts, of several with its key. By default the first. */
  keeps?: "least" | "most";
}

/** Ends a word of a wording that stands for all that start so. */
export const STEM_MARK = "*";
const OR = "|";

/** The keys or topics of a proof, of which any one will do. */
export function alternativesIn(list: string): string[] {
  return list.split(OR);
}
