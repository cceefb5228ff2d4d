import { comparisonsIn } from "../checks/guards";
import { MISMATCH } from "../checks/mismatch";
import { MISSPELLED_FIELD } from "../checks/misspelled-field";
import { UNKNOWN_SPELL } from "../checks/unknown-spell";
import { adrift, withOneUnread } from "../checks/unread";
import { COMMON_FIELDS, IGNORE, LINK, NAME, SYSTEM } from "../kit/common-fields";
import type { Check, WorkedBlock } from "../model/check";
import type { Borrowed } from "../model/creature";
import { type FieldSpec, labelsOf } from "../model/field";
import type { Game, Result } from "../model/game";
import type { Problem } from "../model/problem";
import type { Ruleset } from "../model/ruleset";
import { Worksheet } from "../model/worksheet";
import type { Block, Field } from "../notes/block";
import type { Kind } from "../notes/nouns";
import { contestAmong, type GameCalculation, switchOn } from "./calculations";
import type { Fight } from "./fights/fight";
import type { Judged } from "./fights/problems";
import { offerMoves } from "./misplaced";
import { IN_PARTY } from "./party/membership";
import { addPeoplesFigures } from "./people";
import { gameShutOut, type NoteBlock, usesGame } from "./recognise";
import { statementsAmong } from "./statements";
import { uncountedAmong } from "./uncounted";
import { findNearMisses, unknownNumbersAmong } from "./unknown-labels";

/** One block, worked out and checked. Every view of it reads this. */
export interface BlockAnalysis extends WorkedBlock {
  block: NoteBlock;
  system: Game | undefined;
  ruleset: Ruleset;
  results: (GameCalculation & { result: Result })[];
  problems: Problem[];
  /** The codes that its `ignore` field names. */
  silenced: readonly string[];
  linked: BlockAnalysis | undefined;
  /** For an encounter, with what was made of its stated figures. */
  fight?: Fight;
  judged?: Judged[];
  /** Its inputs are only a guess, so it has no figures, card, hint or row. */
  isGuess: boolean;
}

/** Where a block's link led. It is empty while the campaign is still being indexed. */
export interface Link {
  target?: BlockAnalysis;
  isBroken?: true;
  borrowed?: Borrowed;
  /** What to tell the writer, unless another link of the same circle does. */
  complaint?: string;
}

/** A long chain of links must not gather them without end. */
const MOST_UNCOUNTED = 20;

export function analyseBlock(
  block: NoteBlock,
  ruleset: Ruleset,
  link: Link = {},
  party?: () => Worksheet[],
): BlockAnalysis {
  const analysis = workOut(block, ruleset, link, party);
  for (const { calculation } of analysis.results) runChecks(calculation.checks ?? [], analysis);
  analysis.problems = problemsOf(analysis);
  analysis.isGuess = isGuess(analysis);
  return analysis.isGuess ? Object.assign(analysis, { figures: [], results: [] }) : analysis;
}

/** A guess that comes out right bears a block out. Numbers that don't fit, for no cause that we can find, undo one. */
function isGuess(analysis: BlockAnalysis): boolean {
  const { block, inputs, stated, linked } = analysis;
  if (block.isMention && !linked && (block.link ?? block.isGuess)) return true;
  if (stated.size === 0 || block.isBookLayout) return block.isGuess === true;
  const isMisread = comparisonsIn(analysis, "wrong").some(({ doubt }) => doubt === "inputs" || doubt === "several");
  if (isMisread) return [...inputs.keys()].every(({ ownWords }) => ownWords);
  return block.isGuess === true && comparisonsIn(analysis, "right").length === 0;
}

/** Its sums, with no check run but those of reading. */
export function workOut(block: NoteBlock, ruleset: Ruleset, link: Link = {}, party?: () => Worksheet[]): BlockAnalysis {
  const linked = link.target;
  const sheet = sheetOf(block, ruleset, linked, party);
  sheet.borrowed = link.borrowed;
  const silenced = readIfOurs(IGNORE, sheet, block) ?? [];
  const system = ruleset.gameNamed(readIfOurs(SYSTEM, sheet, block) ?? "") ?? inheritedSystem(block, linked, ruleset);

  const { calculations, contested } = switchOn(sheet, system, ruleset);
  const nearMisses =
    block.isQuiet || silenced.includes(MISSPELLED_FIELD.code) ? new Map() : findNearMisses(sheet, system, ruleset);
  const working = calculations.filter((each) => !contested.includes(each));
  const results = working.map(({ game, calculation }) => ({ game, calculation, result: calculation.compute(sheet) }));
  const overriding = withoutOverridden(results);
  const figures = results.flatMap(({ result }) => result.figures);
  offerMoves(sheet);

  const inputs = inputsOf(sheet);
  const others = block.fields.filter(
    (field) => (!inputs.has(field) || overriding.has(field.key)) && !field.headsPassage,
  );
  const stated = statementsAmong(others, calculations, sheet, figures);
  const descriptions = others.filter((field) => !stated.has(field) && field.key !== NAME.name);
  const strange = isWritersOwn(sheet, system) ? [] : descriptions;
  const uncounted = uncountedAmong(block.isQuiet ? [] : strange, sheet, figures, ruleset.lexiconUnder(system));
  const analysis: BlockAnalysis = {
    block,
    sheet,
    system,
    ruleset,
    results,
    figures,
    problems: [],
    silenced,
    inputs,
    stated,
    nearMisses,
    uncounted: uncounted.concat(linked?.uncounted ?? []).slice(0, MOST_UNCOUNTED),
    unknownNumbers: [],
    readAs: (fields) => workOut({ ...block, fields: [...fields] }, ruleset, link, party),
    isGuess: false,
    contest: contestAmong(contested, sheet),
    shutOut: gameShutOut(block, system, ruleset),
    linked,
    linkComplaint: link.complaint,
    isCutOff: link.isBroken ?? linked?.isCutOff ?? false,
  };
  analysis.unknownNumbers = unknownNumbersAmong(strange, analysis, system, ruleset);
  addPeoplesFigures(analysis);
  return analysis;
}

/** Takes our figures out where the writer's own rules have one of the same name. Gives the labels of the writer's. */
function withoutOverridden(results: BlockAnalysis["results"]): Set<string> {
  const own = results.flatMap(({ calculation, result }) => (calculation.writers ? result.figures : []));
  const labels = new Set(own.flatMap(({ spec }) => labelsOf(spec)));
  const formulas = new Set(
    results.flatMap(({ calculation, result }) =>
      calculation.writers === "formulas" ? result.figures.map(({ spec }) => spec.name) : [],
    ),
  );
  for (const { calculation, result } of own.length > 0 ? results : [])
    if (calculation.writers !== "formulas")
      result.figures = result.figures.filter(({ spec }) => !(calculation.writers ? formulas : labels).has(spec.name));
  return labels;
}

function isWritersOwn({ calculations }: Worksheet, system: Game | undefined): boolean {
  return calculations.length > 0
    ? calculations.every(({ writers }) => writers)
    : system?.calculations[0]?.writers !== undefined;
}

/** In text that was not written for Wardwright, only a game's own rules count, and a wrong sum under a label of ours. */
function problemsOf(analysis: BlockAnalysis): Problem[] {
  const { block, sheet, ruleset, linked } = analysis;
  if (block.isMention && !linked && (block.link ?? block.isGuess))
    return withOneUnread([...UNKNOWN_SPELL.run(analysis), ...adrift(analysis)], analysis);
  if (!block.isBookLayout) runChecks(block.isQuiet ? [MISMATCH] : ruleset.checks, analysis);
  const own = sheet.problems.filter(({ field }) => !field || !sheet.isInherited(field));
  const isCommon = ({ code }: Problem): boolean => ruleset.checks.some((check) => check.code === code);
  return block.isQuiet
    ? own.filter((problem) => problem.rule === MISMATCH || !isCommon(problem))
    : withOneUnread(own, analysis);
}

function runChecks(checks: readonly Check[], block: WorkedBlock): void {
  for (const check of checks)
    if (check.of === "block" && check.prefilter(block))
      for (const problem of check.run(block)) block.sheet.problems.push(problem);
}

function sheetOf(
  block: NoteBlock,
  ruleset: Ruleset,
  linked: BlockAnalysis | undefined,
  party?: () => Worksheet[],
): Worksheet {
  // A sentence seldom says what kind of thing it speaks of.
  const kind = block.link?.ownWords && linked ? linked.sheet.kind : block.kind;
  const sheet = new Worksheet(kind, block.fields, ruleset, linked ? inheritance(linked, kind) : [], party);
  sheet.isIncomplete = block.unread.length > 0 || (block.link !== undefined && (linked?.sheet.isIncomplete ?? true));
  for (const spec of linked?.sheet.suspected ?? []) if (!sheet.owns(spec)) sheet.suspected.add(spec);
  if (block.link) sheet.read(LINK);
  if (block.kind === "character") sheet.read(IN_PARTY);
  return sheet;
}

/** Outside a fence, "Ignore:" and "System:" may be a sentence's. */
function readIfOurs<Value extends { length: number }>(
  spec: FieldSpec<Value>,
  sheet: Worksheet,
  { fenced }: Block,
): Value | undefined {
  return fenced || sheet.peek(spec).value?.length ? sheet.read(spec).value : undefined;
}

/** The block's own inputs, after those that they override. */
function inputsOf(sheet: Worksheet): Map<Field, FieldSpec> {
  const inputs = new Map<Field, FieldSpec>();
  const unused = sheet.own.filter((field) => !field.vacant && !sheet.used.has(field));
  for (const spec of sheet.used.values()) {
    const labels = labelsOf(spec);
    for (const field of unused) if (labels.includes(field.key)) inputs.set(field, spec);
  }
  for (const [field, spec] of sheet.used) if (!sheet.isInherited(field)) inputs.set(field, spec);
  return inputs;
}

/** A block that has nothing of the chosen game's follows its link into another game. */
function inheritedSystem(block: NoteBlock, linked: BlockAnalysis | undefined, ruleset: Ruleset): Game | undefined {
  const { system } = block;
  return !system || (linked && !system.mixes && !usesGame(block, system, ruleset)) ? linked?.system : system;
}

/** Whatever acts as an input there. */
function inheritance({ sheet }: BlockAnalysis, kind: Kind): Field[] {
  return [...sheet.used]
    .filter(
      ([, spec]) => (spec === SYSTEM || !COMMON_FIELDS.includes(spec)) && !(spec.staysWithKind && sheet.kind !== kind),
    )
    .map(([field, spec]) => (spec.carriesAs ? { ...field, key: spec.carriesAs } : field));
}
