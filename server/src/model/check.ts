import type { Block, Field } from "../notes/block";
import type { Certainty } from "../notes/certainty";
import type { Document, Passage } from "../notes/document";
import type { Excerpt, Span } from "../text/span";
import type { FieldSpec } from "./field";
import type { Figure, FigureSpec } from "./figure";
import type { Problem, Rule } from "./problem";
import type { Worksheet } from "./worksheet";

/** A rule, and how to find where it is broken. */
export type Check = BlockCheck | PassageCheck | NoteCheck | ReadingCheck;

export interface BlockCheck extends Rule {
  of: "block";
  /** A quick test that rules out most blocks. */
  prefilter(block: WorkedBlock): boolean;
  run(block: WorkedBlock): Problem[];
}

export interface PassageCheck extends Rule {
  of: "passage";
  /** A global pattern, found in the raw text of any passage that has something to check. */
  prefilter: RegExp;
  /** What a summary calls each thing that it checks. */
  counts: string;
  /** Any text may have what it checks, so it runs only in a campaign with a config, or in a note that shows a game. */
  needsGame?: true;
  /** Gives one result for each of those. */
  run(passage: Passage, document: Document): Iterable<Checked>;
}

export interface Checked {
  /** The number that it found right. */
  right?: Span;
  /** Absent if it is right. */
  problem?: Problem;
  /** Where writers have a habit that is no slip: whether this one follows it. If most of a note's do, none is wrong. */
  followsHabit?: boolean;
}

export interface NoteCheck extends Rule {
  of: "note";
  prefilter(note: ReadNote): boolean;
  run(note: ReadNote): Problem[];
}

/** Its problems come up while a value is read, since the sums can't go on without knowing of them. */
export interface ReadingCheck extends Rule {
  of: "reading";
}

/** A game as a message names it. */
export interface GameName {
  id: string;
  title: string;
}

/** A block with its sums done. */
export interface WorkedBlock {
  block: Block & { path: string; link: Field | undefined };
  sheet: Worksheet;
  system: GameName | undefined;
  figures: Figure[];
  /** Its own fields that are inputs, those that a later one overrides among them. */
  inputs: Map<Field, FieldSpec>;
  /** Its own fields that state a figure. All others are description. */
  stated: Map<Field, Stated>;
  /** Descriptions whose labels were probably meant as another. */
  nearMisses: Map<Field, FieldSpec | FigureSpec>;
  /** Descriptions, here or in the linked block, that may have been meant for the sums. */
  uncounted: Uncounted[];
  /** Descriptions that are only a number, under a label that gives it no other owner: `veil: 7`. */
  unknownNumbers: Field[];
  /** The same block with other fields, worked out but not checked. */
  readAs(fields: readonly Field[]): WorkedBlock;
  /** Rival parts that both claim it, so that neither works anything out. */
  contest: { because: string; rivals: { game: GameName; field: Field | undefined }[] } | undefined;
  /** A game whose numbers it has too, and that its own keeps out. */
  shutOut: GameName | undefined;
  linked: WorkedBlock | undefined;
  /** What is wrong with its link, unless another link of the same circle says so. */
  linkComplaint: string | undefined;
  /** Its link, or one further along, is broken. */
  isCutOff: boolean;
}

/** A field that states a figure. */
export interface Stated {
  spec: FigureSpec;
  /** Absent where it could not be worked out. */
  figure: Figure | undefined;
  /** Two parts could mean its label, so it is checked but never rewritten unasked. */
  isAmbiguous: boolean;
  /** Other figures that the writer's own words may mean. */
  others: Figure[];
  /** The least of the inputs that its game read in this block. */
  certainty: Certainty;
}

/** A field that no rule reads, but that looks like one more term of a sum: `bad light: -10`. */
export interface Uncounted {
  field: Field;
  /** Absent where it gives a table's word and no number. */
  value: number | undefined;
}

/** What reading a whole note came upon. */
export interface ReadNote {
  document: Document;
  system: GameName | undefined;
  /** A `system` in its front matter that is no game's name. Where it is near one, that game is its `system`. */
  unknownSystem: Excerpt | undefined;
  /** How many unfenced blocks were left because of that. */
  leftOut: number;
  /** It is the party's by its name, and has no character. */
  lacksMembers: boolean;
  /** The first block past the limit. */
  excess: Span | undefined;
  /** Whether some text has a word that sentences are read near. */
  hasKeyword(text: string): boolean;
  /** Whether some text would have anything to check, as a note by itself. */
  holdsOurs(text: string): boolean;
}
