import type { FigureSpec } from "../model/figure";
import { answersTo, fieldsOf, type FieldSpec, type Game, labelsOf } from "../model/game";
import { removalFixes } from "../model/problem";
import type { Sheet } from "../model/sheet";
import type { Field } from "../notes/block";
import { loneNumber } from "../notes/numbers";
import { isBlank, phraseOf, soleValue } from "../notes/values";
import { fold, holdsWords, isNear, quote, titled } from "../notes/words";
import { setLabel } from "../notes/write-fields";
import { COMMON_FIELDS, SYSTEM } from "./common-fields";
import { isReadable } from "./evidence";
import { possibleParts } from "./parts";
import { isKnownLabel } from "./vocabulary";

/** `disarm difficulty` holds a field's word, but is plainly about something else. */
const OTHER_BUSINESS =
  /\b(?:disarm|defuse|disable|dispel|climb|jump|lock|pick|open|break|force|escape|save|avoid|dodge|reset|trigger|repair|craft|damage|attack|passive)\b/;

export function isOtherBusiness(key: string): boolean {
  return OTHER_BUSINESS.test(key);
}

/** Reports unknown labels that were probably meant as a field's. The sums that need such a field then wait for it. */
export function checkSpelling(sheet: Sheet, system: Game | undefined): void {
  const unknown = sheet.own.filter(
    (field) => field.key !== "" && !isKnownLabel(field.key) && !isBlank(field) && !sheet.isItem(field),
  );
  if (unknown.length === 0) return;

  const switches = possibleParts(sheet, system).flatMap(({ part }) => part.switches);
  const specs = [
    ...new Set([...sheet.parts.flatMap(fieldsOf), ...switches, SYSTEM, ...sheet.parts.flatMap((part) => part.figures)]),
  ];
  const present = new Set(sheet.own.map(({ key }) => key));
  const resemblances = new Map<string, (FieldSpec | FigureSpec)[]>();
  for (const field of unknown) {
    if (!resemblances.has(field.key)) resemblances.set(field.key, resembling(field.key, specs, present, sheet));
    const meant = resemblances.get(field.key)?.find((spec) => wouldBeRead(spec, field, sheet));
    if (!meant) continue;
    if ("read" in meant) sheet.suspected.add(meant);
    sheet.report(field, {
      code: "misspelled-field",
      span: field.label,
      message: `No rule reads ${quote(field.label.text)}, so its value is not in the sums. Did you mean “${meant.name}”?`,
      fixes: [{ title: `Change to “${meant.name}”`, edits: [setLabel(field, meant.name)], preferred: true }],
    });
  }
}

function resembling(
  key: string,
  specs: readonly (FieldSpec | FigureSpec)[],
  present: ReadonlySet<string>,
  sheet: Sheet,
): (FieldSpec | FigureSpec)[] {
  const near = specs.filter(
    (spec) =>
      labelsOf(spec).some((label) => isNear(key, label)) ||
      (key.length > 3 && sheet.parts.length > 0 && spec.name.startsWith(key) && !spec.name.includes(" ")),
  );
  if (!key.includes(" ") || isOtherBusiness(key)) return near;
  const held = specs.filter((spec) => {
    const isOn = sheet.parts.some((part) => fieldsOf(part).includes(spec as FieldSpec));
    if (("read" in spec && spec.isCommonWord && !isOn) || labelsOf(spec).some((label) => present.has(label)))
      return false;
    return holdsWords(key, fold(spec.name));
  });
  return [...near, ...held.sort((a, b) => b.name.length - a.name.length)];
}

function wouldBeRead(spec: FieldSpec | FigureSpec, field: Field, sheet: Sheet): boolean {
  const { head } = phraseOf(soleValue(field));
  if (!("read" in spec)) return spec.words ? spec.words.includes(fold(head.text)) : loneNumber(head) !== undefined;
  const isOn = sheet.parts.some((part) => fieldsOf(part).includes(spec));
  // Any rated field would take a bare number, which is too little to start a sum on.
  return (
    (isOn || !spec.table || !spec.isCommonWord || !loneNumber(head)) &&
    isReadable(spec, { ...field, key: spec.name }, sheet.rules)
  );
}

/** Reports each input that a later one overrides. */
export function checkDuplicates(sheet: Sheet): Map<Field, FieldSpec> {
  const overridden = new Map<Field, FieldSpec>();
  for (const [last, spec] of sheet.used) {
    for (const field of sheet.own) {
      if (field === last || field.vacant || !answersTo(spec, field.key) || sheet.used.has(field)) continue;
      overridden.set(field, spec);
      const value = soleValue(last).text;
      sheet.report(field, {
        code: "duplicate-field",
        span: field.label,
        message: `${titled(COMMON_FIELDS.includes(spec) ? field.key : spec.name)} is given twice. Only the last one${value ? `, ${quote(value)},` : ""} counts.`,
        fixes: removalFixes("Remove this one", field),
      });
    }
  }
  return overridden;
}
