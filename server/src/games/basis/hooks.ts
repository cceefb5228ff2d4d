// Reading that a game's file can't declare.

import { RULE_CONFLICT } from "../../checks/rule-conflict";
import { type Bounds, givenTerm, isWithin, notANumber, singleValue } from "../../kit/fields";
import { type RuleWords, takeValueApart, type ValueParts } from "../../kit/value-parts";
import type { FieldSpec, Reader } from "../../model/field";
import type { Term } from "../../model/figure";
import { problemOf } from "../../model/problem";
import { formatSigned, loneNumber } from "../../notes/numbers";
import { isBlank } from "../../notes/values";

export const DIE = 100;
/** The percentage of the usual time that "limited time" is for. */
const HURRIED_SHARE = 80;

/** The game's −20 is for 80% of the usual time. With less, how much worse it is is the GM's to say. */
export function withShareOfTime(term: Term, { remarks, rating }: ValueParts, reader: Reader): Term {
  const share = remarks.find(({ text }) => /^\d+ ?%/.test(text));
  const usual = term.row?.name === "limited time" ? term.row.value : undefined;
  if (!share || usual === undefined || parseInt(share.text) >= HURRIED_SHARE || term.value < usual) return term;
  const message = `Less than ${HURRIED_SHARE}% of the usual time calls for worse than ${formatSigned(usual)}. How much worse is up to you: put that in brackets.`;
  reader.report(problemOf(RULE_CONFLICT, share, message, { severity: "info" }));
  return rating ? term : { ...term, origin: "assumed" };
}

export interface Roll {
  /** Absent while the field is blank. */
  term?: Term;
  critical?: "success" | "failure" | "either";
}

/** `98 critical failure` or `98 fumble`, `2 crit success`, and `2 critical`, which the margin decides. */
const CRITICALS: RuleWords = {
  failure: /\b(?:crit(?:ical)? fail(?:ure)?|fumble)\b/i,
  success: /\bcrit(?:ical)? success\b/i,
  either: /\b(?:a )?crit(?:ical)?\b/i,
};

/** The thresholds for a critical were not available, so the writer marks one. */
export function withCriticals(bounds: Bounds): FieldSpec<Roll>["read"] {
  return (field, reader) => {
    if (isBlank(field)) return {};
    const value = singleValue(field, reader);
    if (!value) return undefined;
    const { words, flags } = takeValueApart(value, CRITICALS);
    const typed = loneNumber(words) ?? notANumber("roll", value, reader);
    const number = typed?.text === "00" ? { ...typed, value: DIE } : typed;
    if (!number || !isWithin("the roll", number, bounds, reader)) return undefined;
    return { term: givenTerm("roll", number, field), critical: [...flags][0] as Roll["critical"] };
  };
}
