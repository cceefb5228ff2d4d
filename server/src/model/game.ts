import type { Block, Field, Kind, Shape } from "../notes/block";
import type { Span } from "../notes/span";
import { fold } from "../notes/words";
import type { Figure, FigureSpec, Term } from "./figure";
import type { Fix, Problem } from "./problem";
import type { Sheet } from "./sheet";
import type { Rules, Table } from "./table";

/** A game turns a block's fields into figures. Everything else is a view of those. */
export interface Game {
  /** Its value for `system`. */
  id: string;
  title: string;
  /** Other ways of writing its `system`. */
  also: readonly string[];
  /** Is on only when chosen, and then switches the other games off. */
  isExclusive?: boolean;
  parts: readonly Part[];
  /** The tables that house rules may change. */
  tables: readonly Table[];
  templates: readonly Template[];
  /** What it makes of ordinary text, when it is the chosen game. */
  prose?: Prose;
}

/** A set of sums that some fields switch on. One block may hold several. */
export interface Part {
  kinds: readonly Kind[];
  switches: readonly FieldSpec[];
  /** Its other inputs. */
  inputs: readonly FieldSpec[];
  figures: readonly FigureSpec[];
  /** By default a part is on when any switch is present. A weak claim yields to another casting part. */
  claim?(sheet: Sheet): "firm" | "weak" | undefined;
  /** What other parts may need to know of a block where this one is on. */
  traits?(sheet: Sheet): Trait[];
  /** Whether unfenced text is surely this part's, given which of its fields have readable values. */
  isEvident(evidence: Evidence): boolean;
  /** The figure meant by a label that depends on the block, such as `notice`. */
  resolve?(stated: FigureSpec, sheet: Sheet, field: Field): FigureSpec | undefined;
  compute(sheet: Sheet): Result;
}

export type Trait = "casting" | "instantaneous" | "detection";

export interface Evidence {
  has(spec: FieldSpec): boolean;
  hasAtLeast(count: number, specs: readonly FieldSpec[]): boolean;
  /** A title calls it a spell, trap or item. */
  titled: boolean;
  sheet: Sheet;
}

export interface Result {
  figures: Figure[];
  /** Inputs that the GM needs at the table as much as any figure, such as a DC. */
  thresholds?: Term[];
  /** Rated inputs that no figure here adds up, but the party's do. */
  partyTerms?: readonly Term[];
  /** Sentences for the card. */
  notes?: string[];
  /** How one member of the party fares against this block. */
  versus?(member: Sheet): Outcome | undefined;
  /** For a detection spell: whether it shows up a block with these figures. */
  reveals?(figures: readonly Figure[]): Figure<boolean> | undefined;
  /** Works backwards from the party to the value that a field should have. */
  advise?(field: Field, party: readonly Sheet[]): Advice | undefined;
  /** A die that the GM has yet to roll, and the field that records it. */
  awaitsRoll?: { spec: FieldSpec; sides: number };
}

export interface Outcome {
  figures: Figure[];
  /** A phrase for each thing that they might do: notice, detect, find, save. */
  verdicts: Verdict[];
}

export interface Verdict {
  text: string;
  /** The same without its working. */
  brief?: string;
  /** Absent where it is down to the dice. */
  succeeds?: boolean;
}

export interface Advice {
  text: string;
  fix?: Fix;
}

/** An input, declared once. Reading, completion, hover and near-miss suggestions all come from this. */
export interface FieldSpec<Value = unknown> {
  name: string;
  synonyms?: readonly string[];
  help: string;
  shape?: Shape;
  table?: Table;
  /** Values to offer where there is no table, or beside it. */
  examples?: readonly string[];
  /** What one of the examples would mean. */
  describe?(example: string, rules: Rules): string;
  /** Its label is an everyday word, so that by itself it says little. */
  isCommonWord?: boolean;
  /** With no game chosen, it is evidence only beside another field that switches its part on. */
  needsCompany?: boolean;
  /** For a number: "none" is 0. */
  allowsNone?: boolean;
  /** A block that has it is invested in an item or a trap. */
  invests?: boolean;
  /** The label that it goes by in a block that links here, where its own would mean something else. */
  carriesAs?: string;
  /** Means something else on another kind of block, so a link does not carry it there. */
  staysWithKind?: boolean;
  /** Undefined, after a report, if the value can't be used. */
  read(field: Field, reader: Reader): Value | undefined;
  /** Whether a field with this label is only description here, and no input. */
  isDescription?(field: Field, block: Block, rules: Rules): boolean;
  /** For a list whose items may each have a field of their own, such as a column `Fire` for `skills`. */
  items?: {
    /** Undefined unless the field is such an item. */
    read(field: Field, reader: Reader): Value | undefined;
    join(lists: Value[], reader: Reader): Value;
  };
  /** For a value that holds other fields: those fields, in its place. */
  expand?(field: Field): Field[] | undefined;
}

export interface Reader {
  rules: Rules;
  report(problem: Problem): void;
}

export interface Template {
  title: string;
  noun: "spell" | "trap" | "secret" | "character";
  fields: readonly (readonly [label: FieldSpec | string, usual: string])[];
}

export interface Prose {
  /** `columnAt` gives the heading of a table's column. What is outside prose is dropped afterwards. */
  check(text: string, columnAt: (offset: number) => string | undefined): Iterable<Checked>;
  explain(text: string, offset: number, party: () => readonly Member[]): Explanation | undefined;
}

/** A number in ordinary text that was checked. */
export interface Checked {
  offset: number;
  problem: Problem | undefined;
}

export interface Member {
  name: string;
  sheet: Sheet;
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

/** Remembers what is worked out from a declaration, which never changes. */
function once<Key extends object, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, work(key));
    return known.get(key) as Value;
  };
}

/** Folded. */
export const labelsOf = once((spec: FieldSpec | FigureSpec): readonly string[] =>
  [spec.name, ...(spec.synonyms ?? [])].map(fold),
);

export function answersTo(spec: FieldSpec | FigureSpec, key: string): boolean {
  return labelsOf(spec).includes(key);
}

export const fieldsOf = once((part: Part): readonly FieldSpec[] => [...part.switches, ...part.inputs]);
