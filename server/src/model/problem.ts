import type { Field } from "../notes/block";
import { type Edit, replace, type Span } from "../notes/span";
import type { NewField } from "../notes/write-fields";

export const SEVERITIES = ["error", "warning", "info", "hint"] as const;
export type Severity = (typeof SEVERITIES)[number];

/** Every finding code, with its usual severity. */
export const CODES = {
  mismatch: "error",
  "estimate-mismatch": "info",
  "rating-mismatch": "warning",
  unreadable: "error",
  "out-of-range": "error",
  "missing-field": "warning",
  "misspelled-field": "warning",
  "duplicate-field": "warning",
  "unused-field": "info",
  "rule-conflict": "warning",
  "unknown-spell": "warning",
  "dice-average": "warning",
  "fill-in": "hint",
  "not-checked": "warning",
  "too-large": "warning",
  "bad-config": "error",
} as const satisfies Record<string, Severity>;

export type Code = keyof typeof CODES;

export function codeNamed(name: string): Code | undefined {
  return Object.keys(CODES).find((code): code is Code => code === name);
}

/** Something wrong, before the writer's settings have had their say. */
export interface Problem {
  code: Code;
  span: Span;
  message: string;
  fixes?: Fix[];
  /** Where it is not the code's usual one. */
  severity?: Severity;
  field?: Field;
  /** Its words are in no row of their own field's table, and so may be another field's. */
  mayBeMisplaced?: boolean;
  /** Recalculate may apply the preferred fix. */
  recalculates?: boolean;
}

export interface Fix {
  title: string;
  edits?: Edit[];
  /** Fields to write into the block, in whatever form it has. */
  additions?: NewField[];
  preferred?: boolean;
}

/** None where the field or item can't be taken out cleanly. */
export function removalFixes(title: string, { removal }: { removal?: Span }): Fix[] {
  return removal ? [{ title, edits: [replace(removal, "")] }] : [];
}
