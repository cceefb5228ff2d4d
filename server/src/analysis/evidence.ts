import { SYSTEM } from "../kit/common-fields";
import { fieldsOf, type FieldSpec } from "../model/field";
import type { Evidence, Game, Calculation } from "../model/game";
import type { Lookups } from "../model/lookups";
import type { Ruleset } from "../model/ruleset";
import { Worksheet, tryReading } from "../model/worksheet";
import { type Block, type Field, lacksColon } from "../notes/block";
import type { Kind } from "../notes/nouns";
import { loneNumber, startsWithNumber } from "../notes/numbers";
import { isBlank, isNone, itemsOf, phraseOf, soleValue } from "../notes/values";
import { cut, excerpt } from "../text/span";
import { fold, isNear } from "../text/words";
import { claimOf } from "./calculations";

/**
 * In most markdown "trap" means a pitfall, and other games have a Power or an Effect too. So unfenced text is a block
 * only on evidence. A row that has too little by itself is `possible`: it counts if another row of its table does.
 */
export function weigh(
  block: Block,
  kind: Kind,
  noteSystem: Game | undefined,
  ruleset: Ruleset,
): "evident" | "possible" | undefined {
  const sheet = new Worksheet(kind, block.fields, ruleset);
  const system = ruleset.gameNamed(sheet.peek(SYSTEM).value ?? "") ?? noteSystem;
  const games = ruleset
    .gamesUnder(system)
    .filter(({ calculations }) => !block.isInOtherFence || calculations[0]?.writers);
  if (games.some((game) => isEvident(game, block, sheet, system !== undefined))) return "evident";
  const isPossible = (calculation: Calculation): boolean =>
    isClaiming(calculation, sheet) && calculation.switches.some((spec) => sheet.has(spec));
  return games.some((game) => game.calculations.some(isPossible)) ? "possible" : undefined;
}

/** The game that a block would be, with none chosen. A fence needs only a field that starts a sum. */
export function evidentGame(block: Block, kind: Kind, ruleset: Ruleset): Game | undefined {
  const sheet = new Worksheet(kind, block.fields, ruleset);
  return ruleset
    .gamesUnder(undefined)
    .find((game) => game !== ruleset.formulas && isEvident(game, block, sheet, block.fenced));
}

function isClaiming(calculation: Calculation, sheet: Worksheet): boolean {
  return calculation.kinds.includes(sheet.kind) && claimOf(calculation, sheet) !== undefined;
}

function isEvident(game: Game, block: Block, sheet: Worksheet, isTitleEnough: boolean): boolean {
  const titled = block.noun !== undefined && sheet.kind !== "character";
  return game.calculations.some((calculation) => {
    if (!isClaiming(calculation, sheet)) return false;
    const has = (spec: FieldSpec): boolean => isEvidence(spec, sheet, game, calculation);
    const evidence: Evidence = {
      has,
      hasAtLeast: (count, specs) => specs.some((spec) => has(spec) && --count === 0),
      titled,
      sheet,
    };
    return calculation.isEvident(evidence) || (isTitleEnough && titled && calculation.switches.some(has));
  });
}

function isEvidence(spec: FieldSpec, sheet: Worksheet, game: Game, calculation: Calculation): boolean {
  const field = sheet.fieldOf(spec);
  if (!field || isBlank(field)) return false;
  const { text } = phraseOf(soleValue(field)).head;
  if (isNone(text) || game.foreignValue?.test(text)) return false;
  return (
    sheet.peek(spec).value !== undefined ||
    isReadable(spec, field, sheet.ruleset) ||
    isListWithSlip(spec, field, calculation, sheet.ruleset) ||
    hasStrayTail(spec, field, sheet.ruleset)
  );
}

/** `teleportation, cart sized` and `ward, damagng` are still in the game's words. `damage, then it flees` is not. */
function isListWithSlip(
  { shape, table }: FieldSpec,
  field: Field,
  calculation: Calculation,
  ruleset: Lookups,
): boolean {
  if (shape !== "list" || !table) return false;
  const own = ruleset.table(table);
  const items = itemsOf(field).map((item) => fold(phraseOf(item).head.text));
  const isGameWord = (item: string): boolean =>
    fieldsOf(calculation).some((spec) => spec.table && ruleset.table(spec.table).find(item)) ||
    own.rows.some((row) => isNear(item, row.name));
  return items.some((item) => own.find(item)) && items.every(isGameWord);
}

/** In `Duration 0, Concealmnet 3`, the duration is there all the same. */
function hasStrayTail(spec: FieldSpec, field: Field, ruleset: Lookups): boolean {
  const comma = spec.shape ? -1 : field.value.text.indexOf(", ");
  return comma > 0 && lacksColon(field) && isReadable(spec, { ...field, value: cut(field.value, 0, comma) }, ruleset);
}

export function isReadable(spec: FieldSpec, field: Field, ruleset: Lookups): boolean {
  return !tryReading(spec, field, ruleset).problems.some(({ code }) => code === "unreadable");
}

/** A field that only looks like an input loses its key, and so becomes description. */
export function unlessDescription(field: Field, block: Block, system: Game | undefined, ruleset: Ruleset): Field {
  const inputs = ruleset.lexiconUnder(system).inputsLabelled(field.key);
  if (inputs.some((spec) => spec.isDescription?.(field, block, ruleset))) return { ...field, key: "" };
  if (!isSentence(field, block, inputs, ruleset)) return field;
  const text = field.label.text.padEnd(field.value.start - field.label.start) + field.value.text;
  return { ...field, key: "", label: excerpt("", field.label.start), value: excerpt(text, field.label.start) };
}

/** "Power 3 creatures can see it" starts like a field. */
function isSentence(field: Field, block: Block, inputs: readonly FieldSpec[], ruleset: Lookups): boolean {
  if (!field.loose) return false;
  const { head } = phraseOf(soleValue(field));
  if (
    head.text.split(/\s+/, 3).length < 3 ||
    loneNumber(head, ruleset.numberLead) ||
    (block.fenced && startsWithNumber(head.text, ruleset.numberLead))
  )
    return false;
  return !inputs.some((spec) => isReadable(spec, field, ruleset));
}
