import { gamesUnder } from "../games";
import { type Evidence, fieldsOf, type FieldSpec, type Game, type Part } from "../model/game";
import { Sheet, tryReading } from "../model/sheet";
import type { Rules } from "../model/table";
import { type Block, type Field, type Kind, lacksColon } from "../notes/block";
import { loneNumber, startsWithNumber } from "../notes/numbers";
import { cut, excerpt } from "../notes/span";
import { isBlank, isNone, itemsOf, phraseOf, soleValue } from "../notes/values";
import { fold, isNear } from "../notes/words";
import { SYSTEM } from "./common-fields";
import { claimOf } from "./parts";
import { inputsLabelled, inputsUnder } from "./vocabulary";

/**
 * In most markdown "trap" means a pitfall, and other games have a Power or an Effect too. So unfenced text is a block
 * only on evidence. A row that has too little by itself is `possible`: it counts if another row of its table does.
 */
export function weigh(
  block: Block,
  kind: Kind,
  noteSystem: Game | undefined,
  rules: Rules,
): "evident" | "possible" | undefined {
  const sheet = new Sheet(kind, block.fields, rules);
  const system = sheet.peek(SYSTEM).value ?? noteSystem;
  if (gamesUnder(system).some((game) => isEvident(game, block, sheet, system !== undefined))) return "evident";
  const isPossible = (part: Part): boolean => isClaiming(part, sheet) && part.switches.some((spec) => sheet.has(spec));
  return gamesUnder(system).some((game) => game.parts.some(isPossible)) ? "possible" : undefined;
}

/** The game that a block would be, with none chosen. A fence needs only a field that starts a sum. */
export function evidentGame(block: Block, kind: Kind, rules: Rules): Game | undefined {
  const sheet = new Sheet(kind, block.fields, rules);
  return gamesUnder(undefined).find((game) => isEvident(game, block, sheet, block.fenced));
}

function isClaiming(part: Part, sheet: Sheet): boolean {
  return part.kinds.includes(sheet.kind) && claimOf(part, sheet) !== undefined;
}

function isEvident(game: Game, block: Block, sheet: Sheet, isTitleEnough: boolean): boolean {
  const titled = block.noun !== undefined && sheet.kind !== "character";
  return game.parts.some((part) => {
    if (!isClaiming(part, sheet)) return false;
    const has = (spec: FieldSpec): boolean => isEvidence(spec, sheet, game, part);
    const evidence: Evidence = {
      has,
      hasAtLeast: (count, specs) => specs.some((spec) => has(spec) && --count === 0),
      titled,
      sheet,
    };
    return part.isEvident(evidence) || (isTitleEnough && titled && part.switches.some(has));
  });
}

function isEvidence(spec: FieldSpec, sheet: Sheet, game: Game, part: Part): boolean {
  const field = sheet.fieldOf(spec);
  if (!field || isBlank(field)) return false;
  const { text } = phraseOf(soleValue(field)).head;
  // `DC 15` and `80%` are the marks of other games, unless such a game has been chosen.
  if (isNone(text) || (!game.isExclusive && /\bdc(?![a-z])|%/i.test(text))) return false;
  return (
    sheet.peek(spec).value !== undefined ||
    isReadable(spec, field, sheet.rules) ||
    isListWithSlip(spec, field, part, sheet.rules) ||
    hasStrayTail(spec, field, sheet.rules)
  );
}

/** `teleportation, cart sized` and `ward, damagng` are still in the game's words. `damage, then it flees` is not. */
function isListWithSlip({ shape, table }: FieldSpec, field: Field, part: Part, rules: Rules): boolean {
  if (shape !== "list" || !table) return false;
  const own = rules.table(table);
  const items = itemsOf(field).map((item) => fold(phraseOf(item).head.text));
  const isGameWord = (item: string): boolean =>
    fieldsOf(part).some((spec) => spec.table && rules.table(spec.table).find(item)) ||
    own.rows.some((row) => isNear(item, row.name));
  return items.some((item) => own.find(item)) && items.every(isGameWord);
}

/** In `Duration 0, Concealmnet 3`, the duration is there all the same. */
function hasStrayTail(spec: FieldSpec, field: Field, rules: Rules): boolean {
  const comma = spec.shape ? -1 : field.value.text.indexOf(", ");
  return comma > 0 && lacksColon(field) && isReadable(spec, { ...field, value: cut(field.value, 0, comma) }, rules);
}

export function isReadable(spec: FieldSpec, field: Field, rules: Rules): boolean {
  return !tryReading(spec, field, rules).problems.some(({ code }) => code === "unreadable");
}

/** A field that only looks like an input loses its key, and so becomes description. */
export function unlessDescription(field: Field, block: Block, system: Game | undefined, rules: Rules): Field {
  // A label such as `notice` is one game's input and another's figure, so only the games that are on have a say.
  if (inputsUnder(system, field.key).some((spec) => spec.isDescription?.(field, block, rules)))
    return { ...field, key: "" };
  if (!isSentence(field, block, rules)) return field;
  const text = field.label.text.padEnd(field.value.start - field.label.start) + field.value.text;
  return { ...field, key: "", label: excerpt("", field.label.start), value: excerpt(text, field.label.start) };
}

/** "Power 3 creatures can see it" starts like a field. */
function isSentence(field: Field, block: Block, rules: Rules): boolean {
  if (!field.loose) return false;
  const { head } = phraseOf(soleValue(field));
  if (head.text.split(/\s+/, 3).length < 3 || loneNumber(head) || (block.fenced && startsWithNumber(head.text)))
    return false;
  return !inputsLabelled(field.key).some((spec) => isReadable(spec, field, rules));
}
