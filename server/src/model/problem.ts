import type { Field } from "../notes/block";
import type { Certainty } from "../notes/certainty";
import type { NewField } from "../notes/write-fields";
import { type Edit, replace, type Span } from "../text/span";

export const SEVERITIES = ["error", "warning", "info", "hint"] as const;
export type Severity = (typeof SEVERITIES)[number];

/** One way in which a note can be wrong. Several rules may share a code. */
export interface Rule {
  code: string;
  severity: Severity;
  /** Its entry in the manual, in markdown. */
  help: string;
  /** Some value was not understood, however quiet the writer makes the finding. So no sum beside it is to be trusted. */
  leavesGap?: true;
  /** The next few keys may well mend it, so it waits while its field is being typed, or any of its block. */
  waitsFor?: "field" | "block";
}

/** Something wrong, before the writer's settings have had their say. */
export interface Problem {
  rule: Rule;
  code: string;
  severity: Severity;
  span: Span;
  message: string;
  fixes?: Fix[];
  field?: Field;
  /** Its words are in no row of their own field's table, and so may be another field's. */
  mayBeMisplaced?: boolean;
  /** A passage check may find fault here too, but only through this problem's cause. */
  explains?: Span;
  /** Its words may be no game's at all, so it is a finding only in a note that shows one. */
  needsGame?: boolean;
  /** It is no fault in a note that mostly follows its check's habit. */
  yieldsToHabit?: boolean;
  /** How sure the reading behind it is. Without this, it is as sure as its field's label. */
  certainty?: Certainty;
  /** Recalculate may apply the preferred fix. */
  recalculates?: boolean;
  /** With it, these mend the figures that were worked from the wrong one. */
  knockOn?: Fix[];
}

export function problemOf(rule: Rule, span: Span, message: string, details: Partial<Problem> = {}): Problem {
  return { rule, code: rule.code, severity: rule.severity, span, message, ...details };
}

export function isSerious({ severity }: Pick<Problem, "severity">): boolean {
  return severity === "error" || severity === "warning";
}

export interface Fix {
  title: string;
  edits?: Edit[];
  /** Fields to write into the block, in whatever form it has. */
  additions?: NewField[];
  /** It may be applied unseen. A check only asks for this, and `analysis/gate` decides. */
  preferred?: boolean;
  /** Its one edit states a figure, so the working and the word beside the number must follow. */
  restates?: Restatement;
}

export interface Restatement {
  field: Field;
  /** The numbers that the figure is worked from, in order. */
  terms: readonly number[];
  /** What the game calls the old value and the new. */
  words: readonly [old: string, now: string] | undefined;
}

/** None where the field or item can't be taken out cleanly. */
export function removalFixes(title: string, { removal }: { removal?: Span }): Fix[] {
  return removal ? [{ title, edits: [replace(removal, "")] }] : [];
}
