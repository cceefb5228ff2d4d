import { SYSTEM } from "../kit/common-fields";
import { fieldsOf, type FieldSpec, labelsOf } from "../model/field";
import type { FigureSpec } from "../model/figure";
import type { Game } from "../model/game";
import type { Ruleset } from "../model/ruleset";
import type { Sheet } from "../model/sheet";
import type { Field } from "../notes/block";
import { labelsOtherBusiness } from "../notes/mentions/english";
import { loneNumber } from "../notes/numbers";
import { isBlank, phraseOf, soleValue } from "../notes/values";
import { fold, holdsWords, isNear } from "../text/words";
import { isReadable } from "./evidence";
import { possibleParts } from "./parts";

/** Unknown labels that were probably meant as a field's. The sums that need such a field then wait for it. */
export function findNearMisses(
  sheet: Sheet,
  system: Game | undefined,
  ruleset: Ruleset,
): Map<Field, FieldSpec | FigureSpec> {
  const misses = new Map<Field, FieldSpec | FigureSpec>();
  const lexicon = ruleset.lexiconUnder(system);
  const unknown = sheet.own.filter(
    (field) => field.key !== "" && !field.said && !lexicon.knows(field.key) && !isBlank(field) && !sheet.isItem(field),
  );
  if (unknown.length === 0) return misses;

  const switches = possibleParts(sheet.kind, system, ruleset).flatMap(({ part }) => part.switches);
  const specs = [
    ...new Set([...sheet.parts.flatMap(fieldsOf), ...switches, SYSTEM, ...sheet.parts.flatMap((part) => part.figures)]),
  ];
  const present = new Set(sheet.own.map(({ key }) => key));
  const resemblances = new Map<string, (FieldSpec | FigureSpec)[]>();
  for (const field of unknown) {
    if (!resemblances.has(field.key)) resemblances.set(field.key, resembling(field.key, specs, present, sheet));
    const meant = resemblances.get(field.key)?.find((spec) => wouldBeRead(spec, field, sheet));
    if (meant) misses.set(field, meant);
  }
  for (const meant of misses.values()) if ("read" in meant) sheet.suspected.add(meant);
  return misses;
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
  if (!key.includes(" ") || labelsOtherBusiness(key)) return near;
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
  if (!("read" in spec))
    return spec.words ? spec.words.includes(fold(head.text)) : loneNumber(head, sheet.ruleset.numberLead) !== undefined;
  const isOn = sheet.parts.some((part) => fieldsOf(part).includes(spec));
  // Any rated field would take a bare number, which is too little to start a sum on.
  return (
    (isOn || !spec.table || !spec.isCommonWord || !loneNumber(head)) &&
    isReadable(spec, { ...field, key: spec.name }, sheet.ruleset)
  );
}
