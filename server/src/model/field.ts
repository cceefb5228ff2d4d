import type { Block, Field, Shape } from "../notes/block";
import { fold } from "../text/words";
import type { FigureSpec } from "./figure";
import type { Lookups } from "./lookups";
import type { Phrasing } from "./phrase";
import type { Problem } from "./problem";
import type { Table } from "./table";

/** An input, declared once. Reading, completion, hover and near-miss suggestions all come from this. */
export interface FieldSpec<Value = unknown> {
  name: string;
  synonyms?: readonly string[];
  help: string;
  shape?: Shape;
  table?: Table;
  /** How it is said in sentences, and under labels of the writer's own. */
  phrasing?: Phrasing;
  /** Values to offer where there is no table, or beside it. */
  examples?: readonly string[];
  /** What one of the examples would mean. */
  describe?(example: string, ruleset: Lookups): string;
  /** Its label is an everyday word, so that by itself it says little. */
  isCommonWord?: boolean;
  /** With no game chosen, it is evidence only beside another field that switches its part on. */
  needsCompany?: boolean;
  /** For a number: "none" is 0. */
  allowsNone?: boolean;
  /** For a number: it may have a unit, as `$50` and `30 ft` do. */
  allowsUnit?: true;
  /** A block that has it and no noun is a trap. */
  marksTrap?: boolean;
  /** The label that it goes by in a block that links here, where its own would mean something else. */
  carriesAs?: string;
  /** Means something else on another kind of block, so a link does not carry it there. */
  staysWithKind?: boolean;
  /** Undefined, after a report, if the value can't be used. */
  read(field: Field, reader: Reader): Value | undefined;
  /** Whether a field with this label is only description here, and no input. */
  isDescription?(field: Field, block: Block, ruleset: Lookups): boolean;
  /** For a list whose items may each have a field of their own, such as a column `Fire` for `skills`. */
  items?: {
    /** Undefined unless the field is such an item. */
    read(field: Field, reader: Reader): Value | undefined;
    join(lists: Value[], reader: Reader): Value;
  };
  /** For a value that holds other fields: those fields, in its place. */
  expand?(field: Field, block: Block): Field[] | undefined;
}

export interface Reader {
  ruleset: Lookups;
  report(problem: Problem): void;
}

/** The fields and the figures of one set of sums. */
export interface Declarations {
  switches: readonly FieldSpec[];
  /** Its other inputs. */
  inputs: readonly FieldSpec[];
  figures: readonly FigureSpec[];
  /** The writer made these sums, so they win over ours, and a block's other numbers are no concern of theirs. */
  writers?: "formulas" | "game";
}

/** Remembers what is worked out from a declaration, which never changes. */
function once<Key extends object, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) known.set(key, (value = work(key)));
    return value;
  };
}

/** Folded. */
export const labelsOf = once((spec: FieldSpec | FigureSpec): readonly string[] =>
  [spec.name, ...(spec.synonyms ?? [])].map(fold),
);

export function answersTo(spec: FieldSpec | FigureSpec, key: string): boolean {
  return labelsOf(spec).includes(key);
}

/** A part's figures, by each of their folded labels. */
export const figuresByLabel = once(({ figures }: Declarations): ReadonlyMap<string, readonly FigureSpec[]> => {
  const byLabel = new Map<string, FigureSpec[]>();
  for (const spec of figures)
    for (const label of new Set(labelsOf(spec))) byLabel.set(label, [...(byLabel.get(label) ?? []), spec]);
  return byLabel;
});

export const fieldsOf = once((part: Declarations): readonly FieldSpec[] => [...part.switches, ...part.inputs]);

/** The folded labels of a part's fields and figures. */
export const labelsIn = once(
  (part: Declarations): ReadonlySet<string> => new Set([...fieldsOf(part), ...part.figures].flatMap(labelsOf)),
);
