import type { FieldSpec, Reader } from "../model/field";
import { assumed, type Term } from "../model/figure";
import type { Table } from "../model/table";
import type { Field } from "../notes/block";
import { loneNumber } from "../notes/numbers";
import { truthIn } from "../notes/truth";
import { isNone, soleValue } from "../notes/values";
import { replace } from "../text/span";
import { quote } from "../text/words";
import { type Declaration, readItems, unreadable } from "./fields";
import { baseTerm, type Scale, withoutRepeats, withOwnRating } from "./ratings";
import { takeValueApart, type ValueParts, withLooseRating } from "./value-parts";

/** A game's last word on one item of such a list. */
export type Refine = (term: Term, parts: ValueParts, reader: Reader) => Term;

/** A list of a table's rows, or of the writer's own words with a rating. Each row may also have a field of its own. */
export function modifiersField(declaration: Declaration & { table: Table }, refine?: Refine): FieldSpec<Term[]> {
  const { table, name, phrasing } = declaration;
  const scale = { name: table.options.signed ? "a modifier" : name, table };
  const readItem = (parts: ValueParts, field: Field, reader: Reader): Term[] | undefined =>
    readModifier(parts, scale, field, reader)?.map((term) => refine?.(term, parts, reader) ?? term);
  return {
    ...declaration,
    shape: "list",
    read(field, reader) {
      const terms = readItems(field, reader, table, (item) =>
        readItem(withLooseRating(takeValueApart(item), true), field, reader),
      );
      return terms && withoutRepeats(terms.flat(), reader);
    },
    items: {
      read(field, reader) {
        const isOwn = field.key === phrasing?.itemKey && !phrasing.isPersons;
        const housed = reader.ruleset.table(table);
        if (!isOwn && !housed.hasWords(field.key)) return undefined;
        const parts = isOwn ? takeValueApart(soleValue(field)) : modifierNamedBy(field, housed);
        return parts ? readItem(parts, field, reader) : unratedModifier(field, housed);
      },
      join: (lists, reader) => withoutRepeats(lists.flat(), reader),
    },
  };
}

function readModifier(parts: ValueParts, scale: Scale, field: Field, reader: Reader): Term[] | undefined {
  const percent = parts.remarks.find(({ text }) => /^[+-]\d+ ?%$/.test(text));
  if (percent && !parts.rating) {
    const fixes = [{ title: "Remove the %", edits: [replace(percent, percent.text.replace(/ ?%/, ""))] }];
    const message = "A percentage here is only a remark. If this is the modifier, write it without the %.";
    return unreadable(percent, message, reader, fixes);
  }
  const term = baseTerm(parts, scale, field, reader);
  const named = term?.label === "a modifier" ? { ...term, label: "modifier" } : term;
  return named && withOwnRating(parts, [named], scale, field, reader);
}

/** `materials: none`, `time: limited (-30)`, `proper materials: +20` and `shadows: yes` each name a row. */
function modifierNamedBy(field: Field, table: Table): ValueParts | undefined {
  const parts = withLooseRating(takeValueApart(soleValue(field)), true);
  const { words } = parts;
  const rating = loneNumber(words);
  const isTicked = rating ? rating.value !== 0 && !words.text.includes("%") : truthIn(words.text);
  const row = table.find(isTicked ? field.key : `${isNone(words.text) ? "no" : words.text} ${field.key}`);
  if (!row || words.text === "") return undefined;
  return { ...parts, words: { ...words, text: row.name }, rating: rating ?? parts.rating };
}

/** `materials: improvised` speaks of what a row does, in words that no row has. A table of samples leaves its rating to the GM. */
function unratedModifier(field: Field, table: Table): Term[] | undefined {
  if (!table.options.isSample || field.ownWords) return undefined;
  const isSubject = (name: string): boolean => name === field.key || name.endsWith(` ${field.key}`);
  if (!table.rows.some(({ name, also }) => isSubject(name) || also?.some(isSubject))) return undefined;
  const value = soleValue(field);
  const { words, rating } = withLooseRating(takeValueApart(value), true);
  if (rating || words.text === "" || loneNumber(words) || truthIn(words.text) === false) return undefined;
  return [{ ...assumed(`the modifier for ${quote(`${field.key}: ${value.text}`)}`), field, span: value }];
}
