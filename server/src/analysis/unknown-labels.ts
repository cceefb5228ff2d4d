import { NAME, SYSTEM } from "../kit/common-fields";
import type { WorkedBlock } from "../model/check";
import { type Declarations, fieldsOf, type FieldSpec, labelsOf } from "../model/field";
import type { FigureSpec } from "../model/figure";
import type { Game } from "../model/game";
import type { Lexicon, Ruleset } from "../model/ruleset";
import type { Worksheet } from "../model/worksheet";
import type { Field } from "../notes/block";
import { loneNumber } from "../notes/numbers";
import { isBlank, phraseOf, soleValue } from "../notes/values";
import { namesOtherOwner } from "../read/dictionary";
import { fold, holdsWords, isNear } from "../text/words";
import { possibleCalculations } from "./calculations";
import { isReadable } from "./evidence";

// What becomes of a label that no rule reads. It is a near miss, an unknown number, or only description.

/** Unknown labels that were probably meant as a field's. The sums that need such a field then wait for it. */
export function findNearMisses(
  sheet: Worksheet,
  system: Game | undefined,
  ruleset: Ruleset,
): Map<Field, FieldSpec | FigureSpec> {
  const misses = new Map<Field, FieldSpec | FigureSpec>();
  const lexicon = ruleset.lexiconUnder(system);
  const unknown = sheet.own.filter(
    (field) =>
      field.key !== "" && !field.ownWords && !lexicon.knows(field.key) && !isBlank(field) && !sheet.isItem(field),
  );
  if (unknown.length === 0) return misses;

  // A formula applies only where its inputs are given exactly.
  const isGames = ({ writers }: Declarations): boolean => writers !== "formulas";
  const calculations = sheet.calculations.filter(isGames);
  const switches = possibleCalculations(sheet.kind, system, ruleset).flatMap(({ calculation }) =>
    isGames(calculation) ? calculation.switches : [],
  );
  const specs = [
    ...new Set([
      ...calculations.flatMap(fieldsOf),
      ...switches,
      SYSTEM,
      ...calculations.flatMap((part) => part.figures),
    ]),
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
  sheet: Worksheet,
): (FieldSpec | FigureSpec)[] {
  const near = specs.filter(
    (spec) =>
      labelsOf(spec).some((label) => isNear(key, label)) ||
      (key.length > 3 && sheet.calculations.length > 0 && spec.name.startsWith(key) && !spec.name.includes(" ")),
  );
  if (!key.includes(" ") || namesOtherOwner(key)) return near;
  const held = specs.filter((spec) => {
    const isOn = sheet.calculations.some((calculation) => fieldsOf(calculation).includes(spec as FieldSpec));
    if (("read" in spec && spec.isCommonWord && !isOn) || labelsOf(spec).some((label) => present.has(label)))
      return false;
    return holdsWords(key, fold(spec.name));
  });
  return [...near, ...held.sort((a, b) => b.name.length - a.name.length)];
}

function wouldBeRead(spec: FieldSpec | FigureSpec, field: Field, sheet: Worksheet): boolean {
  const { head } = phraseOf(soleValue(field));
  if (!("read" in spec))
    return spec.words ? spec.words.includes(fold(head.text)) : loneNumber(head, sheet.ruleset.numberLead) !== undefined;
  const isOn = sheet.calculations.some((calculation) => fieldsOf(calculation).includes(spec));
  // Any rated field would take a bare number, which is too little to start a sum on.
  return (
    (isOn || !spec.table || !spec.isCommonWord || !loneNumber(head)) &&
    isReadable(spec, { ...field, key: spec.name }, sheet.ruleset)
  );
}

/** The descriptions that look like a number of the rules, in a block that is plainly for the games that mix. */
export function unknownNumbersAmong(
  descriptions: readonly Field[],
  worked: WorkedBlock,
  system: Game | undefined,
  ruleset: Ruleset,
): Field[] {
  if (descriptions.length === 0 || worked.sheet.kind === "character" || (system && !system.mixes)) return [];
  const lexicon = ruleset.lexiconUnder(system);
  if (worked.figures.length === 0 && !isOurFence(worked, lexicon)) return [];
  const isStrange = ({ key }: Field): boolean => /\p{L}/u.test(key) && !lexicon.knows(key) && !namesOtherOwner(key);
  return descriptions.filter(
    (field) =>
      !field.ownWords &&
      isStrange(field) &&
      !worked.nearMisses.has(field) &&
      loneNumber(soleValue(field), ruleset.numberLead),
  );
}

/** Other tools have `spell` fences too, with a range and a duration. Ours starts a sum, or names a figure in full. */
function isOurFence({ block, sheet }: WorkedBlock, lexicon: Lexicon): boolean {
  const isKnown = ({ key }: Field): boolean => lexicon.knows(key) && key !== NAME.name;
  const namesFigure = ({ key }: Field): boolean => key.includes(" ") && lexicon.figuresLabelled(key).length > 0;
  const mayBeAnothers = block.noun === "spell" && sheet.calculations.length === 0;
  return block.fenced && block.fields.some(mayBeAnothers ? namesFigure : isKnown);
}
