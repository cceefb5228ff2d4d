import type { Excerpt } from "../text/span";
import type { Table } from "./table";

/**
 * One way of saying a number, as a short pattern of words.
 *
 * | In a pattern | Stands for |
 * |---|---|
 * | `power` | a word of that class, the game's or English's; or else that very word |
 * | `notice/detect`, `it?`, `when~` | either; perhaps one; any number of them |
 * | `#`, `±`, `#1`, `#2` | the number; one with a sign; the first or second of `7/2` |
 * | `(#)` | one that stands by itself: first in its brackets, or with only links in its clause |
 * | `@` | a value of a few words that its field can read, such as "30 metres", or one of a figure's `names` |
 * | `=` | any words that only link, as "is just" and a colon do |
 * | `…` | a few words of the same clause |
 * | `^`, `$` | the clause's start and end |
 *
 * Of the phrases that fit a number, the one that accounts for most words reads it.
 */
export interface Phrase {
  says: string;
  /** A pattern that must be found too, anywhere in the clause or in the labels over it. */
  with?: string;
  /** The same, for anywhere in the sentences round it under the same title. */
  near?: string;
  /** The same, for its sentence since the number before, whatever clauses that has. */
  after?: string;
  /** The field that the number before it in its paragraph must surely be. */
  follows?: string;
  /** Of the steps of some working, it reads only the last in the paragraph. */
  isLast?: true;
  /** The field whose numbers it narrows down. `says` may then be anywhere, and a bare number may follow one of those. */
  narrows?: string;
  /** Its words may as well mean something else. */
  isGuess?: true;
  /** Its words can mean nothing else, so they make a block by themselves. */
  isEvidence?: true;
  /** The table's row that it names. With no number in its pattern, it stands for that row's. */
  row?: string;
  /** The sign of a number that has none. `0` drops any that is typed. */
  sign?: -1 | 0 | 1;
  /** In the place of its figure's own `or`. */
  or?: readonly string[];
  /** No person has such a number, so with an "it" it is the thing's, whoever the sentence is about. */
  isNobodys?: true;
  /** Its number is only one that reaches the threshold. */
  isEnough?: true;
  /** For a person's field: it holds for anyone, so it is the block's own input if nobody is named. */
  holdsForAll?: true;
  /** Text that it reads and text that it must not, with the number or the words between `«` and `»`. */
  examples: readonly [reads: string, leaves: string];
}

export function says(
  pattern: string,
  reads: string,
  leaves: string,
  details: Omit<Phrase, "says" | "examples"> = {},
): Phrase {
  return { says: pattern, examples: [reads, leaves], ...details };
}

/** How a field or a figure is spoken of. */
export interface Phrasing {
  phrases: readonly Phrase[];
  /** No number outside it is this one. */
  range: readonly [least: number, most: number];
  allowsPercent?: true;
  /** A number with a plus is someone's bonus, and never this. */
  isNoBonus?: true;
  /** Only its game has such a number, so its sentence is that game's. */
  showsGame?: true;
  /** For a figure: its words are seldom said of anything else that is near, whatever nouns stand round them. */
  isUnmistakable?: true;
  /** For a figure: others that the same words could mean. The number is wrong only if it fits none. */
  or?: readonly string[];
  /** For a figure: a number that fits only one of those others is more likely a slip, and so is `unread`. */
  isPresumed?: true;
  /** For a figure: where a writer may count terms into it that we don't know. Its start is the figure that it is worked from. */
  isOpenSum?: "anywhere" | "at its start";
  /** For the input that starts such a sum: a pattern for words that add a term. One that is in no value which was read casts doubt on the sum. */
  termWords?: string;
  /** It is one person's, as a searcher's INT is. A passage may tell of several people, and each is worked out apart. */
  isPersons?: true;
  /** The words that may be given for a figure, in lower case. */
  names?: readonly string[];
  /** Each of its values is one item of the same list. */
  isListed?: true;
  /** For a list: a block may have any number of these. This is the key of one that names no row. */
  itemKey?: string;
  /** Two of these make one value, the lesser first, with this between them. */
  joinedBy?: string;
  /** The table whose rows those two name. */
  rows?: Table;
  /** What goes before its number in its value. */
  mark?: string;
  /** The classes whose word belongs in its value, as the skill does in "DC 15 Perception". */
  keepsWords?: readonly string[];
  /** Of several in one block, the least counts. By default the first does. */
  keepsLeast?: true;
}

/** What a game's phrases are made of. */
export interface Wording {
  /** The words of each class. `goes-off` is two words in a row. A number just after a `quantity` is no count of what follows it. */
  words: Readonly<Record<string, string>>;
  /** Phrases for the game's numbers that are no field of a block, such as a character's score. */
  otherNumbers: readonly Phrase[];
}

/** The wording of a game whose blocks are told by their numbers. */
export interface NumberWording extends Wording {
  /** As patterns: a passage is read only near one of these. */
  keywords: readonly string[];
  /** The same for a sentence that may speak of a block near it. */
  echoes: readonly string[];
  /** The classes of verbs whose object must be the block itself. */
  verbs: readonly string[];
  /** Each is enough to make a block: a field from each of its lists. */
  evidence: readonly (readonly (readonly string[])[])[];
  /** Each is all that one thing needs. A passage that has less is a variant of the thing above it. */
  wholes: readonly (readonly string[])[];
}

/** Words that call something a trap or the like. They end in its noun. */
export interface Subject extends Phrase {
  noun: string;
  /** Things that are none go by these words too, so it takes more than a number to notice one. */
  isWeak?: true;
  /** It names nothing itself, but says so of the sentence's subject: "The door is trapped". */
  isPredicate?: true;
}

/**
 * The wording of a game whose blocks are told by their subject, since their numbers stand in every other passage too.
 * Some of its classes have a meaning to the reader: `part` titles one part of a thing, `aside` titles text to pass over,
 * `kind` is in a subtitle, `several` heads a list of things, and `foreign` is another game's word.
 */
export interface SubjectWording extends Wording {
  /** Is found in any leaf that has a number or a subject to read. */
  prefilter: RegExp;
  /** One of its things has all the patterns of one of these lists. Text that has not is never cut into words. */
  needs: readonly (readonly RegExp[])[];
  subjects: readonly Subject[];
  /** These set something off by being in a place. What follows them is that something. */
  triggers: readonly Phrase[];
  /** The first that fits makes a block. */
  evidence: readonly SubjectEvidence[];
  /** The key of the number that notices a thing, which must be one to notice that very thing. */
  noticedBy: string;
  /** Values that are no single number, such as dice, in a passage whose markup is blanked. */
  valuesIn(passage: Excerpt): { key: string; value: Excerpt }[];
}

export interface SubjectEvidence {
  noun: string;
  /** What its text must have: words that call it by that noun, surely or weakly; a trigger; or neither. */
  told?: "named" | "weakly named" | "triggered";
  /** A field from each. */
  fields: readonly (readonly string[])[];
  /** It has no fields but those. */
  isAll?: true;
}
