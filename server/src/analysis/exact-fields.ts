import { UNREADABLE } from "../checks/unreadable";
import { answersTo, fieldsOf, type FieldSpec } from "../model/field";
import type { Ruleset } from "../model/ruleset";
import type { Field } from "../notes/block";
import { loneNumber } from "../notes/numbers";
import { currentValue, phraseOf } from "../notes/values";
import type { Labelled } from "../read/labelled";
import { phrasesOf } from "../read/mixing";
import { type BlockAnalysis, workOut } from "./block";
import type { NoteBlock } from "./recognise";

/** A block with more fields takes nothing from a sentence. */
const MOST_FIELDS = 100;

/** Says which of a labelled block's fields are exact. The numbers of the rest are read by their words. */
export function asLabelled(block: NoteBlock, ruleset: Ruleset): Labelled {
  const analysis = workOut(block, ruleset);
  const { inputs, stated, system, sheet } = analysis;
  const lexicon = ruleset.lexiconUnder(undefined);
  const numberOf = (field: Field): number | undefined =>
    loneNumber(phraseOf(currentValue(field)).head, ruleset.numberLead)?.value;
  const exact = new Map<Field, string>();
  for (const field of block.fields)
    if (block.fenced ? lexicon.knows(field.key) : isUnderstood(field, analysis, numberOf(field)))
      exact.set(field, (inputs.get(field) ?? stated.get(field)?.spec)?.name ?? field.key);
  const isTelling = (spec: FieldSpec): boolean =>
    sheet.has(spec) && spec.phrasing?.phrases.some(({ near }) => !near) === true;
  const figures = [...stated.keys()].filter((field) => exact.has(field));
  return {
    block,
    exact,
    game: phrasesOf(ruleset).book.games.find(({ game }) =>
      game.calculations.some(
        (calculation) => sheet.calculations.includes(calculation) && fieldsOf(calculation).some(isTelling),
      ),
    ),
    isClosed:
      block.kind === "character" || (system !== undefined && !system.mixes) || block.fields.length > MOST_FIELDS,
    statesFigure: figures.length > 0,
    statedBy: (offset) => figures.some(({ value }) => value.end <= offset),
    numberOf,
    isKnown: ({ key }) => lexicon.knows(key),
  };
}

function isUnderstood(field: Field, analysis: BlockAnalysis, number: number | undefined): boolean {
  const { inputs, stated, sheet } = analysis;
  const [spec, statement] = [inputs.get(field), stated.get(field)];
  if (restsOnLoneWord(field, analysis)) return false;
  if (spec) return !sheet.problems.some((problem) => problem.field === field && problem.code === UNREADABLE.code);
  return statement !== undefined && (number !== undefined || !/\d/.test(field.value.text));
}

/** "Power 8" beside two degrees is far more often what detects them than the start of a casting's sum. */
function restsOnLoneWord(field: Field, { sheet, inputs }: BlockAnalysis): boolean {
  const specs = new Set(inputs.values());
  const owners = sheet.calculations.filter((calculation) =>
    [...fieldsOf(calculation), ...calculation.figures].some((spec) => answersTo(spec, field.key)),
  );
  return (
    owners.length > 0 &&
    owners.every((calculation) => {
      const others = sheet.calculations.filter((other) => other !== calculation).flatMap(fieldsOf);
      const [only, another] = fieldsOf(calculation).filter((spec) => specs.has(spec) && !others.includes(spec));
      return only?.needsCompany === true && !another && others.length > 0;
    })
  );
}
