import type { FieldSpec } from "../model/field";
import { figure, type Figure, type Term, termOf, termText, total } from "../model/figure";
import type { Lookups } from "../model/lookups";
import { type Input, type Worksheet, tryReading } from "../model/worksheet";
import type { Field } from "../notes/block";
import { isBlank } from "../notes/values";
import { excerpt } from "../text/span";
import { addendsOf, evaluate, type Scope, termsOf } from "./evaluate";
import type { Name } from "./expression";
import type { FieldValue } from "./fields";
import type { LookupTable, RuleField, RuleFigure, Rules } from "./rules";
import { isLack, type Lack, numberOf, type Value, valueWith, worstLack, yesOrNo } from "./values";

export interface Circumstances {
  /** In the place of the block's own, by a field's or a figure's name. */
  given?: ReadonlyMap<string, Input<unknown>>;
  /** For a figure of the party. */
  character?: Workings;
  /** Only a field under its own label counts, and none in a sentence. */
  isExact?: boolean;
}

/** A figure that was worked out, or a stated one that stood in for it. */
export interface Worked {
  figure: Figure;
  value: Value;
  isStated: boolean;
  /** The fields that it was read from, however far back. */
  reads: ReadonlySet<FieldSpec>;
}

const LARGEST = 1e12;

/** The figures of one block. Each is worked out when it is first needed, and once. The sheet is only peeked at. */
export class Workings implements Scope {
  readonly ruleset: Lookups;
  private readonly worked = new Map<string, (Worked | Lack) & Pick<Worked, "reads">>();
  private reads = new Set<FieldSpec>();

  constructor(
    private readonly rules: Rules,
    private readonly sheet: Worksheet,
    private readonly circumstances: Circumstances = {},
  ) {
    this.ruleset = sheet.ruleset;
  }

  /** Makes the fields behind a figure inputs of the block, and gives the figure if it has a value. */
  read(name: string): Figure | undefined {
    const worked = this.work(name);
    for (const spec of worked.reads) this.sheet.read(spec);
    return isLack(worked) ? undefined : worked.figure;
  }

  peek(name: string): Figure | undefined {
    const worked = this.work(name);
    return isLack(worked) ? undefined : worked.figure;
  }

  work(name: string): (Worked | Lack) & Pick<Worked, "reads"> {
    let worked = this.worked.get(name);
    if (!worked) {
      const [outer, reads] = [this.reads, (this.reads = new Set())];
      const rule = this.rules.figures.get(name) as RuleFigure;
      const own = this.workOut(rule);
      const mayStandIn = isLack(own) && own.lacks === "absent" && !rule.isPartys;
      this.worked.set(name, (worked = { ...((mayStandIn && this.stated(rule)) || own), reads }));
      this.reads = outer;
    }
    return worked;
  }

  tableNamed(name: string): LookupTable {
    return this.rules.tables.get(name) as LookupTable;
  }

  valueOf(name: Name): Value | Lack {
    const { character } = this.circumstances;
    if (name.isCharacters)
      return character?.valueOf({ ...name, isCharacters: false }) ?? { lacks: "absent", why: name.name };
    const field = this.rules.fields.get(name.name);
    if (field) return this.valueOfField(name.name, field);
    const worked = this.work(name.name);
    for (const spec of worked.reads) this.reads.add(spec);
    return isLack(worked) ? worked : valueOfFigure(worked, this.rules.figures.get(name.name) as RuleFigure);
  }

  private inputOf(name: string, spec: FieldSpec): Input<FieldValue> {
    const given = this.circumstances.given?.get(name);
    const input = given ?? this.sheet.peek(spec);
    if (this.circumstances.isExact && input.field?.ownWords) return { isUnknown: false };
    if (!given) this.reads.add(spec);
    return input as Input<FieldValue>;
  }

  private valueOfField(name: string, rule: RuleField): Value | Lack {
    const value = this.ownValueOf(name, rule);
    if (!isLack(value)) value.standsFor = rule.words?.get(value.word ?? "");
    return value;
  }

  private ownValueOf(name: string, { spec, type, short, usual }: RuleField): Value | Lack {
    const { value, field, isUnknown } = this.inputOf(name, spec);
    if (value !== undefined) return valueFrom(value, short, field, true);
    if (isUnknown) return { lacks: "unknown", why: name };
    const fallback = usual === undefined ? undefined : tryReading(spec, fieldWith(name, usual), this.ruleset).value;
    const read = (fallback ?? (type === "list" && spec.table ? [] : undefined)) as FieldValue | undefined;
    return read === undefined ? { lacks: "absent", why: name } : valueFrom(withoutField(read), short, undefined, false);
  }

  private workOut({ spec, expression, type }: RuleFigure): Omit<Worked, "reads"> | Lack {
    const addends = addendsOf(expression);
    const parts = addends.map(([each]) => evaluate(each, this));
    const lack = worstLack(parts);
    if (lack) return lack;
    const value = addends.length > 1 ? (evaluate(expression, this) as Value) : (parts[0] as Value);
    if (type !== "number") {
      const word = value.word ?? yesOrNo(value.truth);
      return {
        value,
        isStated: false,
        figure: figure(spec, word, value.terms, { formula: unbracketed(value, expression.type) }),
      };
    }
    if (!(Math.abs(numberOf(value)) < LARGEST))
      return { lacks: "impossible", why: "it is too large", terms: value.terms };
    const terms = addends.flatMap(([, sign], index) => termsOf(parts[index] as Value, sign));
    const isPlain = (parts as Value[]).every(({ items }) => items);
    if (addends.length > 1 || (isPlain && terms.length > 1))
      return {
        value,
        isStated: false,
        figure: figure(spec, numberOf(value), terms, { isSum: true, formula: isPlain ? undefined : value.working }),
      };
    const formula = unbracketed(value, expression.type);
    return { value, isStated: false, figure: figure(spec, numberOf(value), value.terms, { formula }) };
  }

  private stated({ spec, standIn, type }: RuleFigure): Omit<Worked, "reads"> | Lack | undefined {
    const field = this.circumstances.given?.get(spec.name)?.field ?? this.sheet.fieldOf(standIn);
    if (!field || isBlank(field)) return undefined;
    const input = this.inputOf(spec.name, standIn);
    if (input.value === undefined) return input.isUnknown ? { lacks: "unknown", why: spec.name } : undefined;
    const value = valueFrom(input.value, spec.name, field, true);
    const result = type === "number" ? numberOf(value) : (value.word ?? yesOrNo(value.truth));
    return { value, isStated: true, figure: figure(spec, result, value.terms) };
  }
}

/** A choice is in brackets only where it stands among other terms. */
function unbracketed({ working }: Value, type: string): string {
  return type === "call" && working.startsWith("(") ? working.slice(1, -1) : working;
}

/** A field that is in no note. */
export function fieldWith(key: string, text: string): Field {
  return { label: excerpt(key), key, value: excerpt(text), lines: [] };
}

function withoutField(value: FieldValue): FieldValue {
  const bare = (term: Term): Term => ({ ...term, field: undefined, span: undefined });
  return Array.isArray(value) ? value.map(bare) : typeof value === "object" && "label" in value ? bare(value) : value;
}

function valueFrom(value: FieldValue, name: string, field: Field | undefined, isGiven: boolean): Value {
  if (Array.isArray(value)) {
    const working = value.map(termText).join(" + ") || `${name} 0`;
    return valueWith({ number: total(value), items: value }, working, name, value, isGiven && value.length > 0);
  }
  if (typeof value === "object" && "label" in value) {
    const term = value.row || !value.typed || value.table ? value : { ...value, label: name };
    return valueWith(
      { number: term.value, word: term.row?.name, items: [term] },
      termText(term),
      name,
      [term],
      isGiven,
    );
  }
  const [content, text] =
    typeof value === "boolean"
      ? [{ truth: value }, yesOrNo(value)]
      : "dice" in value
        ? [{ dice: value.dice }, value.dice.text]
        : [{ word: value.name }, value.name];
  const working = `${name} ${text}`;
  return valueWith(content, working, name, [{ label: working, value: 0, origin: "given", field }], isGiven);
}

function valueOfFigure({ figure: source, value }: Worked, { short, type }: RuleFigure): Value {
  const { isGiven, word, truth } = value;
  if (type !== "number") return valueWith({ word, truth }, `${short} ${source.value}`, short, value.terms, isGiven);
  const term = termOf(source as Figure<number>, short);
  return valueWith({ number: numberOf(value), items: [term] }, termText(term), short, [term], isGiven);
}
