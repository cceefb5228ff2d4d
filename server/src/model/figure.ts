import type { Field } from "../notes/block";
import { formatNumber, formatSigned, tidy } from "../notes/numbers";
import type { Span } from "../text/span";
import type { Lookups } from "./lookups";
import type { Phrasing } from "./phrase";
import type { Fix } from "./problem";
import type { Origin, Row, Table } from "./table";

/** A number that a game works out, declared once. A field of the same name states it. */
export interface FigureSpec {
  name: string;
  synonyms?: readonly string[];
  /** What a card calls it, where that is not its name. */
  title?: string;
  /** What an inlay hint calls it. VS Code cuts a line's hints off at 43 characters. */
  short?: string;
  help: string;
  /** A chance is checked at the precision typed. A `threshold` of 6 is "above 5". */
  style?: "signed" | "chance" | "threshold";
  /** It is only a bound, so a number on that side of it is right too. */
  allows?: "higher" | "lower";
  /** It may be stated with a unit, as `$50` or `30 ft`, or as the second of `7/12`. */
  allowsUnit?: true;
  /** How it is said in sentences, and under labels of the writer's own. */
  phrasing?: Phrasing;
  /** The word that marks its number among others in a value, in lower case. */
  unit?: string;
  /** What the game calls a value, which a writer may give in its place. */
  nameOf?(value: number): string;
  /** Cards leave it out. It is in JSON, and in the hover on a field that states it. */
  isDetail?: true;
  /** Stating another value is no `mismatch`: it is a judgement, or its game has a check of its own for it. */
  isNeverMismatch?: true;
  /** For a figure that is a word: the words. */
  words?: readonly string[];
}

/** One reason why a figure is an estimate. */
export interface Doubt {
  label: string;
  origin: "suggested" | "assumed";
}

export interface Term {
  label: string;
  value: number;
  /** `given` is a plain input, such as a skill; `assumed` stands in for a field that was left out. */
  origin: Origin | "given" | "assumed";
  /** The field that it came from, and the words there. */
  field?: Field;
  span?: Span;
  table?: Table;
  row?: Row;
  /** The writer typed this very number. */
  typed?: boolean;
  /** Those of the figure that this term stands for. */
  doubts?: readonly Doubt[];
}

export interface Figure<Value = number | string | boolean> {
  spec: FigureSpec;
  value: Value;
  terms: readonly Term[];
  /** Empty unless the figure is an estimate. */
  doubts: readonly Doubt[];
  /** The value is the sum of the terms. */
  isSum?: boolean;
  /** The working, where a list of its terms would not say it. */
  formula?: string;
  /** What the value means at the table. */
  gloss?: string;
  headline?: boolean;
  /** Completes "Concealment is 4, but …". */
  because?: string;
  /** Another value that may be stated. */
  alsoRight?: { value: number; reason: string };
  /** Ways to make a stated value right by changing the inputs. */
  keep?: (stated: number, write: (value: number) => string) => Fix[];
}

type Details = Partial<Omit<Figure, "spec" | "value" | "terms">>;

export function figure<Value>(
  spec: FigureSpec,
  value: Value,
  terms: readonly Term[],
  details: Details = {},
): Figure<Value> {
  const doubts = [...(details.doubts ?? [])];
  for (const term of terms)
    for (const doubt of doubtsOf(term)) if (!doubts.some(({ label }) => label === doubt.label)) doubts.push(doubt);
  // Spelt out, so that every figure has one shape: thousands are made in a check.
  const { isSum, formula, gloss, headline, because, alsoRight, keep } = details;
  return {
    spec,
    value: (typeof value === "number" ? tidy(value) : value) as Value,
    terms,
    doubts,
    isSum,
    formula,
    gloss,
    headline,
    because,
    alsoRight,
    keep,
  };
}

export function sum(spec: FigureSpec, terms: readonly Term[], details: Details = {}): Figure<number> {
  return Object.assign(figure(spec, total(terms), terms, details), { isSum: true });
}

export function total(terms: readonly Term[]): number {
  return tidy(terms.reduce((subtotal, term) => subtotal + term.value, 0));
}

/** What a field's value adds up to, if it is a term or has some. */
export function sizeOf(value: unknown): number | undefined {
  const { term: one, terms: several } = (value ?? {}) as { term?: Term; terms?: Term[] };
  const terms = [one ?? several ?? value].flat() as (Partial<Term> | undefined)[];
  return terms.every((each) => typeof each?.value === "number" && each.origin) ? total(terms as Term[]) : undefined;
}

function term(label: string, value: number, origin: Term["origin"], rest: Partial<Term>): Term {
  const { field, span, table, row, typed, doubts } = rest;
  return { label, value, origin, field, span, table, row, typed, doubts };
}

export function assumed(label: string, value = 0): Term {
  return term(label, value, "assumed", {});
}

export function rowTerm(table: Table, row: Row, label = row.name): Term {
  return term(label, row.value ?? 0, row.origin, { table, row });
}

/** A row that the rules call for by name, as the campaign has it. */
export function namedTerm(ruleset: Lookups, table: Table, name: string): Term {
  const housed = ruleset.table(table);
  return rowTerm(housed, housed.find(name) as Row);
}

/** A figure as a term of another. Where the writer typed it, the term still leads back to that field. */
export function termOf(source: Figure<number>, label = source.spec.name): Term {
  const only = source.terms.length === 1 && source.terms[0]?.value === source.value ? source.terms[0] : undefined;
  return Object.assign(term(label, source.value, only?.origin ?? "given", only ?? {}), { doubts: source.doubts });
}

export function negated(source: Term): Term {
  return term(source.label, -source.value, source.origin, source);
}

/** "dormant 7" */
export function termText({ label, value }: Term): string {
  return `${label} ${formatNumber(value)}`;
}

export function doubtsOf(term: Term): readonly Doubt[] {
  if (term.doubts) return term.doubts;
  return term.origin === "suggested" || term.origin === "assumed" ? [{ label: term.label, origin: term.origin }] : [];
}

export function isEstimate(source: Figure): boolean {
  return source.doubts.length > 0;
}

/** A figure's value as every view shows it. */
export function shown(source: Figure): string {
  const { value, spec } = source;
  const mark = isEstimate(source) ? "≈" : "";
  if (typeof value !== "number") return mark + String(value);
  return (
    mark + (spec.style === "signed" ? formatSigned(value) : formatNumber(value)) + (spec.style === "chance" ? "%" : "")
  );
}

/** `ward 6† + damaging 10 − rushed 20`, or the figure's own formula. */
export function workingOf(source: Figure): string | undefined {
  if (source.formula || !source.isSum) return source.formula;
  return source.terms
    .map((term, index) => {
      const mark = term.origin === "suggested" ? "†" : term.origin === "house" && !term.typed ? " (house)" : "";
      const isRough = mark !== "†" && doubtsOf(term).length > 0;
      const isTaken = index > 0 && (term.value < 0 || Object.is(term.value, -0));
      const operator = isTaken ? "− " : index > 0 ? "+ " : "";
      return `${operator}${term.label} ${isRough ? "≈" : ""}${formatNumber(isTaken ? -term.value : term.value)}${mark}`;
    })
    .join(" ");
}
