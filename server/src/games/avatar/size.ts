import type { Term } from "../../model/figure";
import type { Worksheet } from "../../model/worksheet";
import { DETECTS, EFFECTS, SENSE, SIZE } from "./fields";
import { SIZED_EFFECTS, SIZELESS_EFFECTS } from "./tables";

export function namesOf(effects: readonly Term[] | undefined): string[] {
  return effects?.map((term) => term.row?.name ?? term.label) ?? [];
}

/** It stretches a sense or says what it detects, and so is a detection whatever its effects. */
export function hasAspects(sheet: Worksheet): boolean {
  return sheet.has(SENSE) || sheet.has(DETECTS);
}

/** A size is given with no rating of the writer's, and no effect has a use for it. */
export function isSizeUncounted(sheet: Worksheet): boolean {
  const size = sheet.peek(SIZE).value;
  const names = namesOf(sheet.peek(EFFECTS).value);
  return (
    size !== undefined &&
    !size.typed &&
    !hasAspects(sheet) &&
    names.length > 0 &&
    names.every((name) => SIZELESS_EFFECTS.includes(name))
  );
}

export function effectNeedingSize(sheet: Worksheet): Term | undefined {
  return sheet.peek(EFFECTS).value?.find((term) => SIZED_EFFECTS.includes(term.row?.name ?? ""));
}
