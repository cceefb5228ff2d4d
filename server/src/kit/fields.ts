import { OUT_OF_RANGE } from "../checks/out-of-range";
import { UNREADABLE } from "../checks/unreadable";
import type { FieldSpec, Reader } from "../model/field";
import type { Term } from "../model/figure";
import { type Fix, problemOf } from "../model/problem";
import type { Row, Table } from "../model/table";
import type { Input } from "../model/worksheet";
import type { Field } from "../notes/block";
import { formatNumber, loneNumber, numbersIn, numberWithUnit, type TypedNumber } from "../notes/numbers";
import { currentValue, isNone, type Item, itemsOf, phraseOf, plain, soleValue } from "../notes/values";
import { cut, type Excerpt, replace, type Span } from "../text/span";
import { listOf, nearest, quote } from "../text/words";

export type Declaration = Omit<FieldSpec, "read" | "items">;

export interface Bounds {
  least?: number;
  most?: number;
  whole?: boolean;
}

/** A field that holds one number, with perhaps a remark in brackets. */
export function numberField(declaration: Declaration, bounds: Bounds = {}): FieldSpec<Term> {
  return {
    ...declaration,
    read(field, reader) {
      const value = singleValue(field, reader);
      if (!value) return undefined;
      const { head } = phraseOf(value);
      const number =
        declaration.allowsNone && isNone(value.text)
          ? { ...value, value: 0 }
          : (loneNumber(head, reader.ruleset.numberLead) ?? (declaration.allowsUnit && numberWithUnit(head)));
      if (!number) return notANumber(declaration.name, value, reader);
      return isWithin(declaration.name, number, bounds, reader)
        ? givenTerm(declaration.name, number, field)
        : undefined;
    },
  };
}

/** A field that holds one word of a table. */
export function wordField(declaration: Declaration & { table: Table }): FieldSpec<Row> {
  return {
    ...declaration,
    read(field, reader) {
      const value = singleValue(field, reader);
      const table = reader.ruleset.table(declaration.table);
      return value && (table.find(phraseOf(value).head.text) ?? unknownWord(declaration.name, value, table, reader));
    },
  };
}

/** Whether a field was meant as a number, even if it can't be used as one. */
export function isNumeric({ field, value }: Input<Term>): boolean {
  return value !== undefined || (field !== undefined && /^[+-]?\d/.test(soleValue(field).text));
}

export function givenTerm(label: string, number: TypedNumber, field: Field): Term {
  return { label, value: number.value, origin: "given", field, span: number, typed: true };
}

/** The value of a field that takes just one. */
export function singleValue(field: Field, reader: Reader): Excerpt | undefined {
  const value = currentValue(field);
  return /^[?\s]*$/.test(value.text) ? needsValue(field, reader) : value;
}

/** Reads every item of a list, so that each problem is reported. "none" is an empty list. */
export function readItems<Value>(
  field: Field,
  reader: Reader,
  table: Table | undefined,
  read: (item: Item) => Value | undefined,
): Value[] | undefined {
  const items = itemsOf(field, (text) => table !== undefined && reader.ruleset.table(table).find(text) !== undefined);
  if (items.length === 0 || items[0]?.text === "?") return needsValue(field, reader);
  const values = items.filter((item) => !isNone(item.text)).map(read);
  return values.every((value) => value !== undefined) ? values : undefined;
}

/** A list of names with a number each: `fire 3, truth 5`, `dex +5`. With `hasFieldForEach`, `Fire: 3` is one too. */
export function scoresField(
  declaration: Declaration & { table: Table; hasFieldForEach?: true },
  example: string,
): FieldSpec<Map<string, Term>> {
  return {
    ...declaration,
    shape: "phrases",
    items: declaration.hasFieldForEach
      ? {
          read(field, { ruleset }) {
            const row = ruleset.table(declaration.table).find(field.key);
            const score = row && loneNumber(phraseOf(soleValue(field)).head);
            return score && new Map([[row.name, givenTerm(row.name, score, field)]]);
          },
          join: (lists) => new Map(lists.flatMap((list) => [...list])),
        }
      : undefined,
    read(field, reader) {
      const table = reader.ruleset.table(declaration.table);
      const scores = readItems(field, reader, undefined, (item): [string, Term] | undefined => {
        const [number, another] = numbersIn(item);
        if (!number || (another && another.start < phraseOf(item).head.end)) {
          return unreadable(item, `Write ${quote(item.text)} as a name and one score, such as “${example}”.`, reader);
        }
        const before = cut(item, 0, number.start - item.start);
        const name = plain(
          before.text
            ? cut(before, 0, before.text.search(/[:(]|$/))
            : phraseOf(cut(item, number.end - item.start)).head,
        );
        const row = table.find(name.text) ?? unknownWord(declaration.name, name.text ? name : item, table, reader);
        return row && [row.name, givenTerm(row.name, number, field)];
      });
      return scores && new Map(scores);
    },
  };
}

export function isWithin(
  name: string,
  number: TypedNumber,
  { least = -Infinity, most = Infinity, whole }: Bounds,
  reader: Reader,
): boolean {
  if (number.value >= least && number.value <= most && (!whole || Number.isInteger(number.value))) return true;
  const upTo = least > -Infinity ? `from ${least} to ${most}` : `${most} or less`;
  const range = most < Infinity ? upTo : least > -Infinity && `${least} or more`;
  const message = `${reader.ruleset.titled(name)} is ${formatNumber(number.value)}, but it must be ${[whole && "a whole number", range].filter(Boolean).join(" ")}.`;
  reader.report(problemOf(OUT_OF_RANGE, number, message));
  return false;
}

export function unreadable(span: Span, message: string, reader: Reader, fixes: Fix[] = []): undefined {
  reader.report(problemOf(UNREADABLE, span, message, { fixes }));
  return undefined;
}

export function notANumber(name: string, value: Excerpt, reader: Reader): undefined {
  const message = `${reader.ruleset.titled(name)} needs one number, and ${quote(value.text)} isn't one. A remark can follow the number in brackets.`;
  const [number, another] = numbersIn(value);
  const remark = number?.start === value.start && !another ? cut(value, number.text.length) : undefined;
  const canBracket = remark && remark.start > (number?.end ?? 0) && /^\p{L}[\p{L} ]*$/u.test(remark.text);
  const fixes = canBracket
    ? [{ title: `Put ${quote(remark.text)} in brackets`, edits: [replace(remark, `(${remark.text})`)] }]
    : [];
  return unreadable(value, message, reader, fixes);
}

/** Reports a word that is in no row, with the rows that it may have meant. */
export function unknownWord(
  name: string,
  value: Excerpt,
  table: Table,
  reader: Reader,
  advice = "",
  rows = table.rows,
): undefined {
  const { head } = phraseOf(value);
  const typed = head.text && !head.text.includes("  ") ? head : value;
  const meant = nearest(typed.text, rows, (row) => [row.name, ...(row.also ?? [])]).map((row) => row.name);
  const examples = rows.slice(0, 4).map((row) => row.name);
  const hint =
    meant.length > 0
      ? `Did you mean ${listOf(meant.map(quote), "or")}?`
      : `Try ${listOf(examples.map(quote), "or")}${advice}.`;
  const fixes = meant.map((word) => ({
    title: `Change to “${word}”`,
    edits: [replace(typed, word)],
  }));
  reader.report(
    problemOf(UNREADABLE, typed, `${quote(typed.text)} can't be read as ${name}. ${hint}`, {
      fixes,
      mayBeMisplaced: true,
    }),
  );
  return undefined;
}

function needsValue(field: Field, reader: Reader): undefined {
  const span = field.value.text.trim() === "" ? field.label : field.value;
  return unreadable(
    span,
    `${reader.ruleset.titled(field.key)} has no value yet. It is yours to choose: the sums that need it wait for it.`,
    reader,
  );
}
