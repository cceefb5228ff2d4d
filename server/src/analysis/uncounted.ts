import type { Figure } from "../model/figure";
import { fieldsOf } from "../model/game";
import type { Sheet } from "../model/sheet";
import type { Field } from "../notes/block";
import { hasSign, loneNumber, numbersIn } from "../notes/numbers";
import { isNone, phraseOf, soleValue } from "../notes/values";
import { isOtherBusiness } from "./labels";
import { inputsLabelled, isKnownLabel } from "./vocabulary";

/** A field that no rule reads, but that looks like one more term of a sum: `bad light: -10`, `reach: melee`. */
export interface Uncounted {
  field: Field;
  /** Absent where it gives a table's word and no number. */
  value: number | undefined;
}

export function uncountedAmong(descriptions: readonly Field[], sheet: Sheet, figures: readonly Figure[]): Uncounted[] {
  if (descriptions.length === 0 || !figures.some(({ isSum }) => isSum)) return [];
  const tables = sheet.parts.flatMap(fieldsOf).flatMap(({ table }) => (table ? sheet.rules.table(table) : []));
  return descriptions.flatMap((field): Uncounted[] => {
    const value = soleValue(field);
    const { head } = phraseOf(value);
    const isFigure = isKnownLabel(field.key) && inputsLabelled(field.key).length === 0;
    if (isFigure || isOtherBusiness(field.key) || isNone(head.text)) return [];
    const number = loneNumber(head) ?? numbersIn(value).find(hasSign);
    const namesRow = tables.some((table) => [head.text, field.key].some((words) => table.find(words)?.value));
    return number || namesRow ? [{ field, value: number?.value }] : [];
  });
}

/** Whether counting them, one way or the other, would close a gap between a stated figure and ours. */
export function couldClose(gap: number, uncounted: readonly Uncounted[]): boolean {
  const values = uncounted.map(({ value }) => value ?? 0);
  return [...values, values.reduce((sum, value) => sum + value, 0)].some((value) => Math.abs(value) === Math.abs(gap));
}
