import type { Field, Kind } from "../notes/block";
import { type FieldSpec, labelsOf, type Part, type Trait } from "./game";
import type { Problem } from "./problem";
import type { Rules } from "./table";

/** A field that is left out has neither a value nor `isUnknown`. */
export interface Input<Value> {
  value?: Value;
  field?: Field;
  /** It was given, or may have been, but can't be used. Figures that need it have no value. */
  isUnknown: boolean;
}

interface Reading {
  input: Input<unknown>;
  problems: Problem[];
}

/** One block's fields as the games see them. It remembers which were used, and what was wrong with them. */
export class Sheet {
  readonly problems: Problem[] = [];
  /** The fields that acted as inputs. */
  readonly used = new Map<Field, FieldSpec>();
  /** Inputs that may be there under a misspelt label. */
  readonly suspected = new Set<FieldSpec>();
  readonly traits = new Set<Trait>();
  parts: readonly Part[] = [];
  /** The fields that make a spell an invested one. */
  investing: readonly FieldSpec[] = [];
  /** A link is broken or a line went unread, so what seems left out may not be. */
  isIncomplete = false;
  private readonly readings = new Map<FieldSpec, Reading>();

  constructor(
    readonly kind: Kind,
    readonly own: readonly Field[],
    readonly rules: Rules,
    /** The inputs of the linked block. */
    private readonly inherited: Field[] = [],
  ) {}

  /** The magic waits in a trap or an item. */
  get isInvested(): boolean {
    return this.kind === "trap" || this.investing.some((spec) => this.has(spec));
  }

  /** The field that counts: the block's own last one, or else the link's. */
  fieldOf(spec: FieldSpec): Field | undefined {
    return lastOf(this.own, spec) ?? lastOf(this.inherited, spec);
  }

  has(spec: FieldSpec): boolean {
    return this.fieldOf(spec) !== undefined;
  }

  owns(spec: FieldSpec): boolean {
    return lastOf(this.own, spec) !== undefined;
  }

  inherits(spec: FieldSpec): boolean {
    return lastOf(this.inherited, spec) !== undefined;
  }

  isInherited(field: Field): boolean {
    return this.inherited.includes(field);
  }

  disinherit(spec: FieldSpec): void {
    const field = lastOf(this.inherited, spec);
    if (field) this.inherited.splice(this.inherited.indexOf(field), 1);
    this.readings.delete(spec);
  }

  /** Reads a field without making it an input or reporting its problems. */
  peek<Value>(spec: FieldSpec<Value>): Input<Value> {
    return this.readingOf(spec).input as Input<Value>;
  }

  read<Value>(spec: FieldSpec<Value>): Input<Value> {
    const { input, problems } = this.readingOf(spec);
    if (input.field && !this.used.has(input.field)) {
      this.used.set(input.field, spec);
      for (const problem of problems) this.problems.push(problem);
    }
    return input as Input<Value>;
  }

  /** Whether any of these has been read as an input but can't be used, or may be there under a misspelt label. */
  isUnsureOf(specs: readonly FieldSpec[]): boolean {
    return [...this.used.values(), ...this.suspected].some((spec) => specs.includes(spec) && this.peek(spec).isUnknown);
  }

  /** Makes a field an input without reading it. */
  hold(spec: FieldSpec): void {
    const field = this.fieldOf(spec);
    if (field && !this.used.has(field)) this.used.set(field, spec);
  }

  report(field: Field, problem: Problem): void {
    this.problems.push({ ...problem, field });
  }

  private readingOf(spec: FieldSpec): Reading {
    let reading = this.readings.get(spec);
    if (reading) return reading;
    const field = this.fieldOf(spec);
    if (this.suspected.has(spec) && !this.owns(spec)) return { input: { isUnknown: true }, problems: [] };
    if (!field) return { input: { isUnknown: this.isIncomplete }, problems: [] };
    const { value, problems } = tryReading(spec, field, this.rules);
    reading = { input: { value, field, isUnknown: value === undefined }, problems };
    this.readings.set(spec, reading);
    return reading;
  }
}

export function tryReading<Value>(
  spec: FieldSpec<Value>,
  field: Field,
  rules: Rules,
): { value?: Value; problems: Problem[] } {
  const problems: Problem[] = [];
  const value = spec.read(field, { rules, report: (problem) => problems.push({ ...problem, field }) });
  return { value, problems };
}

function lastOf(fields: readonly Field[], spec: FieldSpec): Field | undefined {
  if (fields.length === 0) return undefined;
  const labels = labelsOf(spec);
  for (let index = fields.length - 1; index >= 0; index--) {
    const field = fields[index] as Field;
    if (labels.includes(field.key) && !field.vacant) return field;
  }
  return undefined;
}
