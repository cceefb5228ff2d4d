import { isNumeric, numberField } from "../../kit/fields";
import type { FieldSpec } from "../../model/field";
import { figure, type Figure, type FigureSpec, negated, sum, type Term, termOf, total } from "../../model/figure";
import type { Part, Result } from "../../model/game";
import type { Input, Sheet } from "../../model/sheet";
import { formatNumber } from "../../notes/numbers";
import { isBlank } from "../../notes/values";
import { BOTH_MATERIALS } from "./checks/rule-conflict";
import { HIDER_SKILL, HIDING, HIDING_MODIFIERS, type Roll, ROLL, SEARCH_MODIFIERS, SEARCHER_INT } from "./fields";
import { EFFECTIVE_PHRASING, MARGIN_PHRASING, MOOD_PHRASING } from "./phrases";
import { FIND_CHANCE, findChance, type Hidden, search, SEARCH_TARGET, searcherOutcome } from "./searching";
import { DIE, SATISFIED_WITHIN } from "./tables";
import { adviseSkill } from "./tuning";

const HIDING_DIFFICULTY: FigureSpec = {
  name: "hiding difficulty",
  help: "How hard the thing is to hide. It comes off the hider's skill.",
};
const DIFFICULTY: FigureSpec = { name: "difficulty", help: HIDING_DIFFICULTY.help };
const EFFECTIVE_SKILL: FigureSpec = {
  name: "effective skill",
  phrasing: EFFECTIVE_PHRASING,
  help: "The hider's skill − the difficulty + the hider's modifiers.",
};
const MARGIN: FigureSpec = {
  name: "margin",
  phrasing: MARGIN_PHRASING,
  synonyms: ["int check", "search difficulty", "hiding margin"],
  title: "Hiding margin",
  help: "The effective skill − the roll. It comes off every searcher's INT, so a negative margin helps them.",
};
const MOOD: FigureSpec = {
  name: "mood",
  phrasing: MOOD_PHRASING,
  title: "The hider feels",
  help: "How the hider feels about the job, from the margin.",
  words: ["very displeased", "not pleased", "satisfied", "pleased", "very pleased"],
};

/** A stated figure stands in for inputs that are not there. */
const standIn = (spec: FigureSpec): FieldSpec<Term> =>
  numberField({
    name: spec.name,
    synonyms: spec.synonyms,
    help: spec.help,
    carriesAs: spec === DIFFICULTY ? HIDING_DIFFICULTY.name : undefined,
  });
const STAND_INS = new Map(
  [HIDING_DIFFICULTY, DIFFICULTY, EFFECTIVE_SKILL, MARGIN, SEARCH_TARGET].map((spec) => [spec, standIn(spec)]),
);
const BARE_SKILL = numberField({ name: "skill", help: HIDER_SKILL.help, carriesAs: HIDER_SKILL.name }, { least: 0 });

const INPUTS = [HIDING_MODIFIERS, ROLL, SEARCH_MODIFIERS, SEARCHER_INT];

export const HIDING_BY_HAND: Part = {
  kinds: ["spell", "trap"],
  switches: [HIDING, HIDER_SKILL],
  inputs: INPUTS,
  claim: (sheet) => (sheet.has(HIDING) || sheet.has(HIDER_SKILL) || speaksOfRoll(sheet) ? "firm" : undefined),
  figures: [HIDING_DIFFICULTY, EFFECTIVE_SKILL, MARGIN, MOOD, SEARCH_TARGET, FIND_CHANCE, DIFFICULTY],
  isEvident: ({ has, hasAtLeast, titled }) =>
    (titled && has(HIDING)) ||
    ((has(HIDING) || has(HIDER_SKILL)) &&
      hasAtLeast(2, [HIDING, HIDER_SKILL, BARE_SKILL, ...INPUTS, ...STAND_INS.values()])),
  resolve: (stated, sheet) => (stated !== DIFFICULTY ? stated : isOnlyPart(sheet) ? HIDING_DIFFICULTY : undefined),
  compute,
  checks: [BOTH_MATERIALS],
};

/** A margin can be checked from the effective skill on. In the writer's own words, either one is this game's. */
function speaksOfRoll(sheet: Sheet): boolean {
  const stated = sheet.own.filter(({ key }) => key === EFFECTIVE_SKILL.name || key === MARGIN.name);
  return stated.some(({ said, key }) => said || (key === EFFECTIVE_SKILL.name && sheet.has(ROLL)));
}

function isUnsure(sheet: Sheet): boolean {
  return sheet.isUnsureOf([HIDING, HIDER_SKILL, BARE_SKILL, HIDING_MODIFIERS, ROLL, ...STAND_INS.values()]);
}

function isOnlyPart(sheet: Sheet): boolean {
  return sheet.parts.length === 1;
}

function compute(sheet: Sheet): Result {
  const difficulty = difficultyOf(sheet);
  const effective = effectiveSkillOf(sheet, difficulty);
  const roll = sheet.read(ROLL);
  const rolled = roll.value?.term;
  const margin = effective && rolled ? marginOf(effective, rolled) : stated(sheet, MARGIN);

  const [int, modifiers] = [sheet.read(SEARCHER_INT), sheet.read(SEARCH_MODIFIERS)];
  const hidden: Hidden | undefined =
    modifiers.isUnknown || roll.isUnknown ? undefined : { margin, effective, modifiers: modifiers.value ?? [] };
  const found = searchFigures(sheet, int, hidden);
  // A margin that stands in for a roll is no bar to another, if there is a skill to roll against.
  const isUnrolled = !rolled && !roll.isUnknown && (!margin || effective !== undefined);
  return {
    figures: [margin, ...found, ...stepsTo(margin, effective, difficulty), margin && moodOf(margin, roll.value)].filter(
      (each) => each !== undefined,
    ),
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

/** The search by the block's own searcher, or else by its stated target. */
function searchFigures(sheet: Sheet, int: Input<Term>, hidden: Hidden | undefined): Figure[] {
  const target = int.field ? undefined : stated(sheet, SEARCH_TARGET);
  if (int.value && hidden) return search(int.value, hidden);
  return target ? [target, findChance(target)] : [];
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

function effectiveSkillOf(sheet: Sheet, difficulty: Figure<number> | undefined): Figure<number> | undefined {
  const isBare = !sheet.owns(HIDER_SKILL) && isOnlyPart(sheet) && isNumeric(sheet.peek(BARE_SKILL));
  const skill = sheet.read(isBare ? BARE_SKILL : HIDER_SKILL).value;
  const { value: modifiers = [], isUnknown } = sheet.read(HIDING_MODIFIERS);
  if (!skill || !difficulty || isUnknown) return stated(sheet, EFFECTIVE_SKILL);
  return sum(EFFECTIVE_SKILL, [{ ...skill, label: "skill" }, negated(termOf(difficulty, "difficulty")), ...modifiers]);
}

/** It stands in only for inputs that were left out, and not for those that can't be read. */
function stated(sheet: Sheet, spec: FigureSpec, meaning = spec): Figure<number> | undefined {
  if (isUnsure(sheet)) return undefined;
  const input = STAND_INS.get(spec) as FieldSpec<Term>;
  const field = sheet.fieldOf(input);
  const term = field && !isBlank(field) ? sheet.read(input).value : undefined;
  return term && figure(meaning, term.value, [term], { headline: spec === MARGIN });
}

function difficultyOf(sheet: Sheet): Figure<number> | undefined {
  const { value, isUnknown } = sheet.read(HIDING);
  if (value) {
    const named = value.label === "hiding" ? undefined : value.label;
    return figure(HIDING_DIFFICULTY, value.value, [value], {
      gloss: named,
      because: `${value.label} is ${formatNumber(value.value)}`,
    });
  }
  if (isUnknown) return undefined;
  const isBare = isOnlyPart(sheet) && sheet.own.some(({ key }) => key === DIFFICULTY.name);
  return stated(sheet, isBare ? DIFFICULTY : HIDING_DIFFICULTY, HIDING_DIFFICULTY);
}

function marginOf(effective: Figure<number>, roll: Term): Figure<number> {
  const gloss = effective.value >= roll.value ? "the hider succeeded" : "the hider failed";
  return sum(MARGIN, [termOf(effective), negated(roll)], { headline: true, gloss });
}

/** The thresholds for a critical were not available, so the writer marks one. */
function moodOf(margin: Figure<number>, roll: Roll | undefined): Figure {
  const critical = roll?.critical === "either" ? (margin.value >= 0 ? "success" : "failure") : roll?.critical;
  const usual =
    margin.value > SATISFIED_WITHIN ? "pleased" : margin.value < -SATISFIED_WITHIN ? "not pleased" : "satisfied";
  const mood = critical === "success" ? "very pleased" : critical === "failure" ? "very displeased" : usual;
  return figure(MOOD, mood, [termOf(margin)], {
    because: `${critical ? "a critical with " : ""}a margin of ${formatNumber(margin.value)} leaves the hider ${mood}`,
  });
}

function whatIsNext(sheet: Sheet, effective: Figure | undefined, difficulty: Figure | undefined): string[] {
  if (isUnsure(sheet)) return [];
  if (effective) return ["Roll d100 for the hider and record it as “roll” to fix the margin."];
  return [difficulty ? "Add “hider skill” to see how well it is hidden." : "Add “hiding” to say what is hidden."];
}

function howToFind(margin: Figure<number>, modifiers: readonly Term[]): string {
  const change = total(modifiers) - margin.value;
  const counting = modifiers.length > 0 ? `, counting ${modifiers.map((term) => term.label).join(" and ")}` : "";
  return `A searcher rolls d100 at or under INT ${change < 0 ? "−" : "+"} ${formatNumber(Math.abs(change))}${counting}.`;
}
