import { Workings } from "../../formula/workings";
import { isNumeric, numberField } from "../../kit/fields";
import { answersTo } from "../../model/field";
import { type Doubt, type Figure, type FigureSpec, type Term, total } from "../../model/figure";
import type { Calculation, Result } from "../../model/game";
import type { Input, Worksheet } from "../../model/worksheet";
import { formatNumber } from "../../notes/numbers";
import { isBlank } from "../../notes/values";
import { fold } from "../../text/words";
import { BOTH_MATERIALS } from "./checks/rule-conflict";
import { DIE, type Roll } from "./hooks";
import {
  EFFECTIVE_SKILL,
  FIND_CHANCE,
  HIDER_SKILL,
  HIDING,
  HIDING_DIFFICULTY,
  HIDING_MODIFIERS,
  MARGIN,
  MOOD,
  ROLL,
  RULES,
  SEARCH_MODIFIERS,
  SEARCH_TARGET,
  SEARCHER_INT,
} from "./rules";
import { type Hidden, search, searchBy, searcherOutcome } from "./searching";
import { adviseSkill } from "./tuning";

/** Where this is the only game in a block, it may go without the word for whose it is. */
const DIFFICULTY: FigureSpec = { name: "difficulty", help: HIDING_DIFFICULTY.help };
const BARE_DIFFICULTY = numberField({ ...DIFFICULTY, carriesAs: HIDING_DIFFICULTY.name });
const STAND_INS = [
  BARE_DIFFICULTY,
  ...[HIDING_DIFFICULTY, EFFECTIVE_SKILL, MARGIN, SEARCH_TARGET].flatMap(
    ({ name }) => RULES.figures.get(name)?.standIn ?? [],
  ),
];
const BARE_SKILL = numberField({ name: "skill", help: HIDER_SKILL.help, carriesAs: HIDER_SKILL.name }, { least: 0 });

const INPUTS = [HIDING_MODIFIERS, ROLL, SEARCH_MODIFIERS, SEARCHER_INT];

export const HIDING_BY_HAND: Calculation = {
  kinds: ["spell", "trap"],
  switches: [HIDING, HIDER_SKILL],
  inputs: INPUTS,
  claim: (sheet) => (sheet.has(HIDING) || sheet.has(HIDER_SKILL) || speaksOfRoll(sheet) ? "firm" : undefined),
  figures: [HIDING_DIFFICULTY, EFFECTIVE_SKILL, MARGIN, MOOD, SEARCH_TARGET, FIND_CHANCE, DIFFICULTY],
  isEvident: ({ has, hasAtLeast, titled }) =>
    (titled && has(HIDING)) ||
    ((has(HIDING) || has(HIDER_SKILL)) && hasAtLeast(2, [HIDING, HIDER_SKILL, BARE_SKILL, ...INPUTS, ...STAND_INS])),
  resolve: (stated, sheet) => (stated !== DIFFICULTY ? stated : isOnlyPart(sheet) ? HIDING_DIFFICULTY : undefined),
  compute,
  checks: [BOTH_MATERIALS],
};

/** A margin can be checked from the effective skill on. In the writer's own words, either one is this game's. */
function speaksOfRoll(sheet: Worksheet): boolean {
  const stated = sheet.own.filter(({ key }) => key === EFFECTIVE_SKILL.name || key === MARGIN.name);
  return stated.some(({ ownWords, key }) => ownWords || (key === EFFECTIVE_SKILL.name && sheet.has(ROLL)));
}

function isUnsure(sheet: Worksheet): boolean {
  return sheet.isUnsureOf([HIDING, HIDER_SKILL, BARE_SKILL, HIDING_MODIFIERS, ROLL, ...STAND_INS]);
}

function isOnlyPart(sheet: Worksheet): boolean {
  return sheet.calculations.length === 1;
}

/** What the file's sums take in the place of the fields that are read otherwise here. */
function givenIn(sheet: Worksheet): Map<string, Input<unknown>> {
  const roll = sheet.peek(ROLL);
  const given = new Map<string, Input<unknown>>([[ROLL.name, { ...roll, value: roll.value?.term }]]);
  if (!isOnlyPart(sheet)) return given;
  if (!sheet.owns(HIDER_SKILL) && isNumeric(sheet.peek(BARE_SKILL)))
    given.set(HIDER_SKILL.name, sheet.read(BARE_SKILL));
  const bare = sheet.own.findLast(({ key }) => key === DIFFICULTY.name);
  const hiding = sheet.peek(HIDING);
  if (bare && !isBlank(bare) && !hiding.value && !hiding.isUnknown)
    given.set(HIDING_DIFFICULTY.name, sheet.read(BARE_DIFFICULTY));
  return given;
}

function compute(sheet: Worksheet): Result {
  const given = givenIn(sheet);
  const workings = new Workings(RULES, sheet, { given });
  const [plain, effective, margin] = [HIDING_DIFFICULTY, EFFECTIVE_SKILL, MARGIN].map(
    ({ name }) => workings.read(name) as Figure<number> | undefined,
  );
  const difficulty = plain && withItsRow(plain, sheet);
  const [roll, int, modifiers] = [sheet.read(ROLL), sheet.read(SEARCHER_INT), sheet.read(SEARCH_MODIFIERS)];
  const hidden: Hidden | undefined =
    modifiers.isUnknown || roll.isUnknown
      ? undefined
      : { sheet, given, margin, effective, modifiers: modifiers.value ?? [] };
  const found = int.field ? ownSearch(int, hidden) : searchBy(workings);
  // A margin that stands in for a roll is no bar to another, if there is a skill to roll against.
  const isUnrolled = !roll.value?.term && !roll.isUnknown && (!margin || effective !== undefined);
  return {
    figures: [
      margin && withOutcome(margin),
      ...found,
      ...stepsTo(margin, effective, difficulty),
      margin && moodOf(sheet, workings, margin, roll.value),
    ].filter((each) => each !== undefined),
    notes: [
      ...(margin ? searchNotes(margin, int, hidden) : whatIsNext(sheet, effective, difficulty)),
      ...doorNotes(difficulty),
    ],
    partyTerms: modifiers.value,
    versus: (member) => hidden && searcherOutcome(member, hidden),
    advise(field, party) {
      const skill = effective?.isSum ? effective.terms[0] : undefined;
      return hidden && skill?.field === field ? adviseSkill(sheet, skill, hidden, party) : undefined;
    },
    awaitsRoll: isUnrolled ? { spec: ROLL, sides: DIE } : undefined,
  };
}

/** The figures that lead up to the margin. Until there is one, the furthest of them is the headline. */
function stepsTo(margin: Figure | undefined, effective: Figure | undefined, difficulty: Figure | undefined): Figure[] {
  const furthest = margin ?? effective ?? difficulty;
  return [effective, difficulty].flatMap((step) => (step ? [{ ...step, headline: step === furthest }] : []));
}

function ownSearch({ value }: Input<Term>, hidden: Hidden | undefined): Figure[] {
  return value && hidden ? search(value, hidden) : [];
}

function doorNotes(difficulty: Figure | undefined): string[] {
  return difficulty?.terms[0]?.row?.name.startsWith("secret door")
    ? ["Finding the door need not show how it opens."]
    : [];
}

function searchNotes(margin: Figure<number>, int: Input<Term>, hidden: Hidden | undefined): string[] {
  const namesSearcher = int.field !== undefined;
  return hidden && !namesSearcher ? [howToFind(margin, hidden.modifiers)] : [];
}

function withItsRow(difficulty: Figure<number>, sheet: Worksheet): Figure<number> {
  const { label, value } = sheet.peek(HIDING).value ?? {};
  const because = value === undefined ? undefined : `${label} is ${formatNumber(value)}`;
  return { ...difficulty, formula: undefined, gloss: label === HIDING.name ? undefined : label, because };
}

function withOutcome(margin: Figure<number>): Figure<number> {
  const outcome = margin.value >= 0 ? "the hider succeeded" : "the hider failed";
  return { ...margin, headline: true, gloss: margin.isSum ? outcome : undefined };
}

const NO_CRITICAL: Doubt = { label: "that the roll was no critical", origin: "assumed" };

function moodOf(sheet: Worksheet, workings: Workings, margin: Figure<number>, roll: Roll | undefined): Figure {
  const { critical } = roll ?? {};
  const isSuccess = critical && critical !== "either" ? critical === "success" : margin.value >= 0;
  const extreme = isSuccess ? "very pleased" : "very displeased";
  const usual = workings.peek(MOOD.name) as Figure<string>;
  const mood = critical ? extreme : usual.value;
  const because = `${critical ? "a critical with " : ""}a margin of ${formatNumber(margin.value)} leaves the hider ${mood}`;
  // We don't have the thresholds, so any roll may be a critical that only its mood tells of.
  const mayBeCritical =
    !critical && sheet.own.some(({ key, value }) => answersTo(MOOD, key) && fold(value.text).includes(extreme));
  const doubts = mayBeCritical ? [...usual.doubts, NO_CRITICAL] : usual.doubts;
  return { ...usual, value: mood, doubts, formula: undefined, because };
}

function whatIsNext(sheet: Worksheet, effective: Figure | undefined, difficulty: Figure | undefined): string[] {
  if (isUnsure(sheet)) return [];
  if (effective) return ["Roll d100 for the hider and record it as “roll” to fix the margin."];
  return [difficulty ? "Add “hider skill” to see how well it is hidden." : "Add “hiding” to say what is hidden."];
}

function howToFind(margin: Figure<number>, modifiers: readonly Term[]): string {
  const change = total(modifiers) - margin.value;
  const counting = modifiers.length > 0 ? `, counting ${modifiers.map((term) => term.label).join(" and ")}` : "";
  return `A searcher rolls d100 at or under INT ${change < 0 ? "−" : "+"} ${formatNumber(Math.abs(change))}${counting}.`;
}
