import type { Field } from "../notes/block";
import type { Kind } from "../notes/nouns";
import type { Borrowed } from "./creature";
import { type Declarations, fieldsOf, type FieldSpec, labelsOf, type Reader } from "./field";
import type { Lookups } from "./lookups";
import type { Problem } from "./problem";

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
  /** The fields that each give one item of it. */
  items?: Field[];
}

/** One block's fields as the games see them. It remembers which were used, and what was wrong with them. */
export class Worksheet {
  readonly problems: Problem[] = [];
  /** The fields that acted as inputs. */
  readonly used = new Map<Field, FieldSpec>();
  /** Inputs that may be there under a misspelt label. */
  readonly suspected = new Set<FieldSpec>();
  readonly traits = new Set<string>();
  calculations: readonly Declarations[] = [];
  /** A link is broken or a line went unread, so what seems left out may not be. */
  isIncomplete = false;
  /** Its figures depend on the party, and so on the whole campaign. */
  usesParty = false;
  /** For a creature that names others. */
  borrowed: Borrowed | undefined;
  private readonly readings = new Map<FieldSpec, Reading>();

  constructor(
    readonly kind: Kind,
    readonly own: readonly Field[],
    readonly ruleset: Lookups,
    /** The inputs of the linked block. */
    private readonly inherited: Field[] = [],
    private readonly members: () => readonly Worksheet[] = () => [],
  ) {}

  get party(): readonly Worksheet[] {
    this.usesParty = true;
    return this.members();
  }

  /** With those of the link. */
  get all(): readonly Field[] {
    return this.inherited.length > 0 ? [...this.inherited, ...this.own] : this.own;
  }

  /** The field that counts: the block's own last one, or else the link's. */
  fieldOf(spec: FieldSpec): Field | undefined {
    return lastOf(this.own, spec) ?? lastOf(this.inherited, spec);
  }

  /** The block's first field with just this key, for a layout's fields that have no spec. */
  ownUnder(key: string): Field | undefined {
    return this.own.find((field) => field.key === key);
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
    const { input, problems, items = [] } = this.readingOf(spec);
    if (input.field && !this.used.has(input.field)) {
      for (const field of [input.field, ...items]) this.used.set(field, spec);
      for (const problem of problems) this.problems.push(problem);
    }
    return input as Input<Value>;
  }

  /** Whether any of these has been read as an input but can't be used, or may be there under a misspelt label. */
  isUnsureOf(specs: readonly FieldSpec[]): boolean {
    return [...this.used.values(), ...this.suspected].some((spec) => specs.includes(spec) && this.peek(spec).isUnknown);
  }

  /** Whether a field gives one item of a list that some calculation reads. */
  isItem(field: Field): boolean {
    return this.calculations.some((calculation) =>
      fieldsOf(calculation).some((spec) => spec.items && this.readingOf(spec).items?.includes(field)),
    );
  }

  /** Makes a field an input without reading it. */
  useWithoutReading(spec: FieldSpec): void {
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
    const listed = field && tryReading(spec, field, this.ruleset);
    reading = listed
      ? { input: { value: listed.value, field, isUnknown: listed.value === undefined }, problems: listed.problems }
      : { input: { isUnknown: this.isIncomplete }, problems: [] };
    if (spec.items) reading = this.withItems(reading, spec.items);
    if (reading.input.field) this.readings.set(spec, reading);
    return reading;
  }

  private withItems({ input, problems }: Reading, { read, join }: NonNullable<FieldSpec["items"]>): Reading {
    const readerFor = (field: Field): Reader => ({
      ruleset: this.ruleset,
      report: (problem) => problems.push({ ...problem, field }),
    });
    const values = input.field ? [input.value] : [];
    const items = this.all.filter((field) => {
      const reported = problems.length;
      const value = field.key === "" || field.vacant ? undefined : read(field, readerFor(field));
      return (value !== undefined || problems.length > reported) && values.push(value);
    });
    const field = input.field ?? items[0];
    if (!field || items.length === 0) return { input, problems };
    const isUnknown = input.isUnknown || values.includes(undefined);
    return {
      input: { field, isUnknown, value: isUnknown ? undefined : join(values, readerFor(field)) },
      problems,
      items,
    };
  }
}

export function tryReading<Value>(
  spec: FieldSpec<Value>,
  field: Field,
  ruleset: Lookups,
): { value?: Value; problems: Problem[] } {
  const problems: Problem[] = [];
  const value = spec.read(field, { ruleset, report: (problem) => problems.push({ ...problem, field }) });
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
