// What a config's formulas and a game's file are both read into.

import type { Bounds } from "../kit/fields";
import type { FieldSpec } from "../model/field";
import type { FigureSpec } from "../model/figure";
import type { Table } from "../model/table";
import type { Expression } from "./expression";

/** A `rating` is a row's number, and its name too. A `list` is of ratings or numbers, and counts as their total. */
export type ValueType = "number" | "rating" | "list" | "word" | "dice" | "truth";

export interface Rules {
  /** Each map is by folded name. */
  tables: Map<string, LookupTable>;
  fields: Map<string, RuleField>;
  /** In the order in which they were typed. */
  figures: Map<string, RuleFigure>;
}

export interface LookupTable {
  table: Table;
  /** The rows whose value is a word, by their names. */
  words: ReadonlyMap<string, string>;
  /** For a table of ranges, in order. */
  ranges: readonly { name: string; least: number; most: number }[] | undefined;
}

export interface RuleField {
  spec: FieldSpec;
  type: ValueType;
  /** What the working calls it. */
  short: string;
  /** What it is read as, where it is left out. */
  usual?: string;
  bounds?: Bounds;
  /** Those of its table's rows. */
  words?: ReadonlyMap<string, string>;
}

export interface RuleFigure {
  spec: FigureSpec;
  expression: Expression;
  type: "number" | "word" | "truth";
  short: string;
  /** Reads a stated value, which stands in where its inputs are left out. */
  standIn: FieldSpec;
  /** Those of the block that its own formula names. */
  names: ReadonlySet<string>;
  /** The fields and figures that it rests on, however far back: the block's own, and the character's. */
  restsOn: ReadonlySet<string>;
  restsOnCharacters: ReadonlySet<string>;
  /** For a figure of the party: it says whether a character finds the thing. */
  finds?: boolean;
  isPartys: boolean;
}
