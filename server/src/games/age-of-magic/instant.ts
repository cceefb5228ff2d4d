import type { FieldSpec } from "../../model/field";
import type { Term } from "../../model/figure";
import type { Worksheet } from "../../model/worksheet";
import { DURATION, NATURE } from "./fields";
import { INSTANT_NATURES } from "./tables";

export function isOverAtOnce({ row, value }: Term): boolean {
  return row ? row.upTo === 0 : value === 0;
}

export function hasInstantNature(sheet: Worksheet): boolean {
  return INSTANT_NATURES.includes(sheet.peek(NATURE).value?.name ?? "");
}

/** The field that makes an enchantment instantaneous, if one does. */
export function instantBy(sheet: Worksheet): FieldSpec | undefined {
  if (hasInstantNature(sheet)) return NATURE;
  const duration = sheet.peek(DURATION).value?.[0];
  return duration && isOverAtOnce(duration) ? DURATION : undefined;
}
