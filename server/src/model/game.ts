import type { Field } from "../notes/block";
import type { Passage } from "../notes/document";
import type { Kind, Noun } from "../notes/nouns";
import type { Edit, Excerpt, Span } from "../text/span";
import type { BlockCheck, PassageCheck, ReadingCheck } from "./check";
import type { Declarations, FieldSpec } from "./field";
import type { FightRules } from "./fight";
import type { Figure, FigureSpec, Term } from "./figure";
import type { Layouts } from "./layouts";
import type { Outcome } from "./outcome";
import type { NumberWording } from "./phrase";
import type { Fix } from "./problem";
import type { Table } from "./table";
import type { Worksheet } from "./worksheet";

/** A game turns a block's fields into figures. Everything else is a view of those. */
export interface Game {
  /** Its value for `system`. */
  id: string;
  title: string;
  /** Other ways of writing its `system`. */
  also: readonly string[];
  /** What choosing it brings, where its title does not say. */
  blurb?: string;
  /**
   * It is read with no game chosen, and may share a block with the others that mix. Any other game is read only where
   * it is chosen or one of its own nouns is used, and has its blocks to itself.
   */
  mixes?: true;
  /** Its labels are so common that unfenced text needs a title to be a block. */
  needsTitle?: true;
  /** A value that matches is some other game's, and so is no evidence of this one. */
  foreignValue?: RegExp;
  /** For a game with clues: a character with a value that matches is this game's, whichever is chosen, and no other shows it. */
  plainValue?: RegExp;
  /** Its own, beside "spell", "trap" and the rest. */
  nouns?: readonly Noun[];
  /** Words that may stand before one of its numbers, in lower case. */
  numberWords?: readonly string[];
  /** Words of its labels that are written in capitals. */
  capitals?: readonly string[];
  /** For a game that mixes: what the phrases of its fields are made of. */
  wording?: NumberWording;
  /** For a game that does not mix: a global pattern. A note where it is found is this game's, unless another is chosen. */
  clues?: RegExp;
  layouts?: Layouts;
  /** What its licence asks a book to say, where its numbers are used. */
  notices?: readonly string[];
  /** For a game whose encounters can be rated. */
  fights?: FightRules;
  calculations: readonly Calculation[];
  /** The tables that house rules may change. */
  tables: readonly Table[];
  templates: readonly Template[];
  /** Its checks of ordinary text, which run in the notes that are for this game. */
  checks?: readonly PassageCheck[];
  /** A hover on ordinary text in those notes. */
  explain?(passage: Passage, offset: number, party: () => readonly Member[]): Explanation | undefined;
}

/** A set of sums that some fields switch on. One block may hold several. */
export interface Calculation extends Declarations {
  kinds: readonly Kind[];
  /** By default a calculation is on when any switch is present. A weak claim yields to a rival's firm one. */
  claim?(sheet: Worksheet): "firm" | "weak" | undefined;
  /** It is on in every block of its kinds, so any of its inputs starts a sum. */
  isAlwaysOn?: true;
  /** Its fields come only from a layout, and are no labels that a writer can type. */
  hasNoLabels?: true;
  /** Of the calculations with the same rivalry, a block has just one. */
  rivalry?: Rivalry;
  /** Whether it has a use for the field that gives a rival its weak claim, so that it wins even where the rival's game is chosen. */
  usesRivalsField?(sheet: Worksheet): boolean;
  /** What other calculations may need to know of a block where this one is on. */
  traits?(sheet: Worksheet): string[];
  /** Whether unfenced text is surely this calculation's, given which of its fields have readable values. */
  isEvident(evidence: Evidence): boolean;
  /** Unfenced text that is its block has one of these folded labels. By default they are those of its switches. */
  neededLabels?: readonly string[];
  /** What a block with no noun is, if this is its only calculation. */
  kindOf?(sheet: Worksheet): Kind;
  /** The figure meant by a label that depends on the block, such as `notice`. */
  resolve?(stated: FigureSpec, sheet: Worksheet, field: Field): FigureSpec | undefined;
  compute(sheet: Worksheet): Result;
  /** Its own rules: those that run once its sums are done, and those that its sums raise. */
  checks?: readonly (BlockCheck | ReadingCheck)[];
}

export interface Rivalry {
  /** A block with any of the rivals has this trait. */
  trait: string;
  /** Why a block can't have two: "their difficulties can't be added together". */
  because: string;
}

export interface Evidence {
  has(spec: FieldSpec): boolean;
  hasAtLeast(count: number, specs: readonly FieldSpec[]): boolean;
  /** A title calls it a spell, trap or item. */
  titled: boolean;
  sheet: Worksheet;
}

export interface Result {
  figures: Figure[];
  /** Inputs that the GM needs at the table as much as any figure. */
  thresholds?: Term[];
  /** Rated inputs that no figure here adds up, but the party's do. */
  partyTerms?: readonly Term[];
  /** Sentences for the card. */
  notes?: string[];
  /** More, for the writer alone: what to add, or how to read the party's rows. */
  asides?: string[];
  /** How one member of the party fares against this block. */
  versus?(member: Worksheet): Outcome | undefined;
  /** For a detection spell: whether it shows up a block with these figures. */
  reveals?(figures: readonly Figure[]): Figure<boolean> | undefined;
  /** Works backwards from the party to the value that a field should have. */
  advise?(field: Field, party: readonly Member[]): Advice | undefined;
  /** For a spell: it stays in one place, to be found as a trap is. */
  isStanding?: boolean;
  /** For a creature: the field of its rating, whose hover gives the card, and what is offered there and on its name. */
  rating?: { field: Field | undefined; rewrites(lineAt: (offset: number) => Excerpt): Rewrite[] };
  /** A die that the GM has yet to roll, and the field that records it. */
  awaitsRoll?: { spec: FieldSpec; sides: number };
}

export interface Rewrite {
  title: string;
  edits: Edit[];
  /** It rests on an estimate, so the writer sees its edits before they are made. */
  isShownFirst?: true;
}

export interface Advice {
  text?: string;
  fixes: Fix[];
}

export interface Template {
  title: string;
  noun: string;
  /** Its name is its first field, and one of its fields shows its game. */
  isNamedInside?: true;
  fields: TemplateFields;
  /** Its fields for each level that a writer may ask for. */
  byLevel?: ReadonlyMap<number, TemplateFields>;
}

export type TemplateFields = readonly (readonly [label: FieldSpec | string, usual: string])[];

export interface Member {
  name: string;
  sheet: Worksheet;
}

/** A hover on ordinary text. */
export interface Explanation {
  span: Span;
  title: string;
  summary: string;
  /** Lines to show in a fixed-width font. */
  picture?: string[];
  /** A header and its rows. */
  table?: string[][];
}
