import type { Uncounted } from "../model/check";
import { fieldsOf } from "../model/field";
import type { Figure } from "../model/figure";
import type { Lexicon } from "../model/ruleset";
import type { Worksheet } from "../model/worksheet";
import type { Field } from "../notes/block";
import { hasSign, loneNumber, numbersIn } from "../notes/numbers";
import { isNone, phraseOf, soleValue } from "../notes/values";
import { namesOtherOwner } from "../read/dictionary";

export function uncountedAmong(
  descriptions: readonly Field[],
  sheet: Worksheet,
  figures: readonly Figure[],
  lexicon: Lexicon,
): Uncounted[] {
  if (descriptions.length === 0 || !figures.some(({ isSum }) => isSum)) return [];
  const tables = sheet.calculations.flatMap(fieldsOf).flatMap(({ table }) => (table ? sheet.ruleset.table(table) : []));
  return descriptions.flatMap((field): Uncounted[] => {
    const value = soleValue(field);
    const { head } = phraseOf(value);
    const isFigure = lexicon.knows(field.key) && lexicon.inputsLabelled(field.key).length === 0;
    if (isFigure || field.ownWords || namesOtherOwner(field.key) || isNone(head.text)) return [];
    const number = loneNumber(head) ?? numbersIn(value).find(hasSign);
    const namesRow = tables.some((table) => [head.text, field.key].some((words) => table.find(words)?.value));
    return number || namesRow ? [{ field, value: number?.value }] : [];
  });
}
