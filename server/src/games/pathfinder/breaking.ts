import { givenTerm } from "../../kit/fields";
import { answersTo } from "../../model/field";
import { type Figure, figure, type FigureSpec } from "../../model/figure";
import type { Worksheet } from "../../model/worksheet";
import type { Field } from "../../notes/block";
import { loneNumber, type TypedNumber } from "../../notes/numbers";
import { soleValue } from "../../notes/values";
import { blankMarkup } from "../../syntax/inline";
import { excerpt, matchesIn } from "../../text/span";
import { HIT_POINTS_LABEL } from "./fields";
import { HIT_POINTS_NAME, HIT_POINTS_NUMBER, numberOf } from "./phrases";

export const BROKEN_THRESHOLD: FigureSpec = {
  name: "broken threshold",
  synonyms: ["bt"],
  help: "Half the hit points, rounded down.",
  isNeverMismatch: true,
};

/** One thing in a hazard that can be broken. */
export interface Breakable {
  field: Field;
  figure: Figure<number>;
  stated: TypedNumber | undefined;
}

/** `42 (BT 21)`, with perhaps a word or two between. Its groups are the two numbers. */
export const POINTS_AND_THRESHOLD = String.raw`(${HIT_POINTS_NUMBER})(?:[ a-z]{0,30}[(,]\s{0,9}BT[\s:]{1,9}(\d{1,4})(?!\d)(?: ?\))?)?`;
const POINTS = new RegExp(String.raw`(?:^|\b${HIT_POINTS_NAME}[\s:]{1,9})${POINTS_AND_THRESHOLD}`, "dgi");

export function breakablesOf({ own }: Worksheet): Breakable[] {
  const found: Breakable[] = [];
  for (const field of own) {
    const last = found.at(-1);
    if (last && answersTo(BROKEN_THRESHOLD, field.key)) last.stated ??= loneNumber(soleValue(field));
    const value = excerpt(blankMarkup(field.value.text), field.value.start);
    for (const match of matchesIn(value.text, POINTS)) {
      if (/^\d/.test(match[0]) && !HIT_POINTS_LABEL.test(field.key)) continue;
      const points = givenTerm("HP", numberOf(value, match), field);
      const worked = figure(BROKEN_THRESHOLD, Math.floor(points.value / 2), [points], {
        formula: `HP ${points.value} ÷ 2, rounded down`,
      });
      found.push({ field, figure: worked, stated: match[2] ? numberOf(value, match, 2) : undefined });
    }
  }
  return found;
}
