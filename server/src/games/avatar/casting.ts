import { MISSING_FIELD } from "../../checks/missing-field";
import { answersTo } from "../../model/field";
import {
  assumed,
  type Doubt,
  figure,
  type Figure,
  type FigureSpec,
  namedTerm,
  sum,
  type Term,
  termOf,
  termText,
  total,
} from "../../model/figure";
import type { Calculation, Result } from "../../model/game";
import { problemOf } from "../../model/problem";
import type { Worksheet } from "../../model/worksheet";
import { formatNumber, numbersIn } from "../../notes/numbers";
import { currentValue, isNone, soleValue } from "../../notes/values";
import { isInvested } from "../age-of-magic/invested";
import { CASTING_RIVALRY, DETECTION, INSTANTANEOUS } from "../magic/casting";
import { BACKLASH, backlash, CAST_AS, CASTER_SKILL } from "./backlash";
import { DIFFICULTY_PHRASING } from "./casting-phrases";
import { MISSING_SIZE } from "./checks/missing-field";
import { DISTANT_AREA, LONE_WARD } from "./checks/rule-conflict";
import { RANGE_BESIDE_SENSE, UNCOUNTED_SIZE } from "./checks/unused-field";
import { AREA, DETECTS, DURATION, EFFECTS, EXTRA, namesAnEffect, RANGE, SENSE, SIZE, TARGETS } from "./fields";
import { ENHANCED_PHRASING, WITH_DURATION_PHRASING } from "./phrases";
import { remarksOn } from "./remarks";
import { effectNeedingSize, hasAspects, isSizeUncounted, namesOf } from "./size";
import { ASPECT_TABLE, EFFECT_TABLE, RANGE_TABLE } from "./tables";

const DIFFICULTY: FigureSpec = {
  name: "difficulty",
  phrasing: DIFFICULTY_PHRASING,
  synonyms: ["casting difficulty", "total difficulty"],
  help: "The difficulty of casting it: effects + duration + range + size + targets + detection aspects + extras.",
};
const ENHANCED_SENSES: FigureSpec = {
  name: "enhanced senses",
  phrasing: ENHANCED_PHRASING,
  help: "10, plus twice the gap between the sense's new range and its normal one.",
};
const WITH_DURATION: FigureSpec = {
  name: "difficulty with duration",
  phrasing: WITH_DURATION_PHRASING,
  help: "Enhanced senses plus the duration, as the game's own example gives it.",
};
const PHASE: FigureSpec = {
  name: "phase",
  title: "Least Phase",
  help: "The least Phase of an object that holds the effect: the difficulty ÷ 100.",
  allows: "higher",
};

const INPUTS = [RANGE, DURATION, SIZE, TARGETS, EXTRA, CASTER_SKILL, CAST_AS];
const SWITCHES = [EFFECTS, DETECTS, SENSE];

export const CASTING: Calculation = {
  kinds: ["spell", "trap"],
  switches: SWITCHES,
  inputs: INPUTS,
  figures: [DIFFICULTY, ENHANCED_SENSES, WITH_DURATION, BACKLASH, PHASE],
  claim: (sheet) => (hasAspects(sheet) || namesAnEffect(sheet.fieldOf(EFFECTS), sheet.ruleset) ? "firm" : undefined),
  rivalry: CASTING_RIVALRY,
  // A lone `power` is a detection's too.
  usesRivalsField: isDetection,
  traits: (sheet) => [
    ...(isDetection(sheet) ? [DETECTION] : []),
    ...(sheet.peek(DURATION).value?.row?.name === "instant" ? [INSTANTANEOUS] : []),
  ],
  isEvident: ({ has, hasAtLeast, sheet }) =>
    has(SENSE) ||
    ((has(EFFECTS) || has(DETECTS)) && hasAtLeast(3, [EFFECTS, DETECTS, ...INPUTS]) && !isAnotherGamesSpell(sheet)),
  resolve: (stated, sheet, field) =>
    stated === DIFFICULTY && sheet.has(SENSE) && BEFORE_DURATION.test(field.value.text) ? ENHANCED_SENSES : stated,
  compute,
  checks: [LONE_WARD, DISTANT_AREA, RANGE_BESIDE_SENSE, UNCOUNTED_SIZE, MISSING_SIZE],
};

/** `30 + duration` or `30, before duration` */
const BEFORE_DURATION = /(?:\+|\b(?:plus|before|without))\s*(?:the )?duration(?!\W{0,3}\d)/i;

function isDetection(sheet: Worksheet): boolean {
  return hasAspects(sheet) || namesOf(sheet.peek(EFFECTS).value).includes("detection");
}

/** `components`, `spell level`, `saving throw` */
const ANOTHER_GAMES_LABEL = /^(?:components|(?:spell )?level|saving throw|spell resistance)$/;

/** Many games' spells have an Effect, a Range and a Duration. Avatar's have no level and no components. */
function isAnotherGamesSpell(sheet: Worksheet): boolean {
  return sheet.own.some(({ key }) => ANOTHER_GAMES_LABEL.test(key));
}

function compute(sheet: Worksheet): Result {
  const effects = effectsOf(sheet);
  const senses = enhancedSenses(sheet);
  const aspects = aspectsOf(sheet);
  const [duration, targets, extra] = [sheet.read(DURATION), sheet.read(TARGETS), sheet.read(EXTRA)];
  const reach = reachOf(sheet, senses);
  const size = sizeOf(sheet);
  const [skill, castAs] = [sheet.read(CASTER_SKILL).value, sheet.read(CAST_AS)];

  const figures: Figure[] = senses ? [senses, ...withDuration(senses, duration.value, effects)] : [];
  const notes = remarksOn(namesOf(effects), namesOf(aspects), duration.value);
  const isUnknown = [sheet.read(DETECTS), sheet.read(SENSE), duration, targets, extra].some((input) => input.isUnknown);
  if (!effects || !reach || !size || isUnknown) return { figures, notes };

  const terms = [
    ...effects,
    ...aspects,
    duration.value ?? assumed("duration"),
    ...reach,
    ...size,
    ...(targets.value?.terms ?? areaOf(sheet)),
    ...(extra.value ?? []),
  ];
  const alsoRight = senses && withoutDetection(total(terms), effects);
  const difficulty = sum(DIFFICULTY, terms, { headline: true, alsoRight, doubts: doubtsOfSize(sheet, total(terms)) });
  if (alsoRight) notes.push(alsoRight.reason);
  figures.unshift(difficulty);
  if (skill && !castAs.isUnknown) figures.push(backlash(difficulty, skill, castAs.value, sheet.ruleset));
  if (isInvested(sheet)) figures.push(leastPhase(difficulty));
  return { figures, notes };
}

/** Only for a passage that gives the duration's rating in its own words, since a block has the whole difficulty. */
function withDuration(senses: Figure<number>, duration: Term | undefined, effects: readonly Term[] = []): Figure[] {
  if (!duration?.field?.ownWords) return [];
  const terms = [termOf(senses), duration];
  const value = total([...terms, ...effects]);
  return [
    sum(WITH_DURATION, terms, {
      alsoRight: { value, reason: `With detection's base, ${formatNumber(value)} is right too.` },
    }),
  ];
}

/** With a `sense`, enhanced senses is a figure of its own and not an aspect. */
function aspectsOf(sheet: Worksheet): Term[] {
  const aspects = sheet.read(DETECTS).value ?? [];
  return aspects.filter((term) => !sheet.has(SENSE) || term.row?.name !== "enhanced senses");
}

/** A stretched sense takes the place of the range. */
function reachOf(sheet: Worksheet, senses: Figure<number> | undefined): Term[] | undefined {
  if (sheet.has(SENSE)) return senses && [termOf(senses)];
  const range = rangeOf(sheet);
  return lacksSense(sheet) ? undefined : range;
}

/** Whether enhanced senses has neither its two ranges nor a price of the writer's own. It says so. */
function lacksSense(sheet: Worksheet): boolean {
  const aspect = sheet.read(DETECTS).value?.find(({ row }) => row?.name === "enhanced senses");
  if (!aspect?.field || !aspect.span || aspect.value !== aspect.row?.value) return false;
  const message =
    "Enhanced senses depends on the sense's normal range as well as its new one. Give both, as in “sense: line of sight to local area”.";
  if (!sheet.peek(SENSE).isUnknown) sheet.report(aspect.field, problemOf(MISSING_FIELD, aspect.span, message));
  return true;
}

function leastPhase(difficulty: Figure<number>): Figure<number> {
  return figure(PHASE, difficulty.value / 100, [termOf(difficulty)], {
    because: `it takes at least difficulty ${formatNumber(difficulty.value)} ÷ 100`,
  });
}

function areaOf(sheet: Worksheet): Term[] {
  const field = sheet.fieldOf(AREA);
  const term = field && !isNone(soleValue(field).text) ? sheet.read(AREA).value : undefined;
  return term ? [term] : [];
}

function withoutDetection(difficulty: number, effects: readonly Term[]): Figure["alsoRight"] {
  const detection = effects.find((term) => term.row?.name === "detection");
  if (!detection) return undefined;
  const value = difficulty - detection.value;
  return {
    value,
    reason: `The rule adds detection's ${formatNumber(detection.value)} but the game's own example leaves it out, so ${formatNumber(value)} is accepted too.`,
  };
}

/** The effects, with the detection that any aspect brings. Undefined if they can't be read. */
function effectsOf(sheet: Worksheet): Term[] | undefined {
  const isDescription =
    sheet.has(EFFECTS) && !namesAnEffect(sheet.fieldOf(EFFECTS), sheet.ruleset) && !sheet.peek(EFFECTS).value;
  const { value = [], isUnknown } = isDescription ? { isUnknown: false } : sheet.read(EFFECTS);
  if (isUnknown) return undefined;
  const effects = [...value];
  if (hasAspects(sheet) && !namesOf(effects).includes("detection"))
    effects.push(namedTerm(sheet.ruleset, EFFECT_TABLE, "detection"));

  if (!sheet.has(SENSE)) return effects;
  return effects.map((term) =>
    term.row?.name === "detection" && term.origin === "published" && !term.typed
      ? { ...term, origin: "suggested", field: term.field ?? sheet.fieldOf(SENSE) }
      : term,
  );
}

function enhancedSenses(sheet: Worksheet): Figure<number> | undefined {
  const { value } = sheet.read(SENSE);
  if (sheet.owns(RANGE) && value) sheet.read(RANGE);
  if (!value) return undefined;
  const [from, to] = value;
  const typed = sheet.read(DETECTS).value?.find((term) => term.row?.name === "enhanced senses");
  const base = typed ?? namedTerm(sheet.ruleset, ASPECT_TABLE, "enhanced senses");
  const said = (term: Term): string => `${termText(term)}${term.origin === "suggested" ? "†" : ""}`;
  return figure(ENHANCED_SENSES, base.value + 2 * (to.value - from.value), [base, from, to], {
    formula: `${formatNumber(base.value)} + 2 × (${said(to)} − ${said(from)})`,
    // A writer who lists each term of the difficulty has the game's name for this one.
    alsoRight: { value: base.value, reason: `Its base alone, ${formatNumber(base.value)}, is right too.` },
  });
}

function rangeOf(sheet: Worksheet): Term[] | undefined {
  const { value, isUnknown } = sheet.read(RANGE);
  const aroundCaster = sheet.read(TARGETS).value?.aroundCaster;
  if (isUnknown) return undefined;
  return [value ?? (aroundCaster ? namedTerm(sheet.ruleset, RANGE_TABLE, "contact") : assumed("range"))];
}

function sizeOf(sheet: Worksheet): Term[] | undefined {
  const { value, isUnknown } = sheet.read(SIZE);
  if (isUnknown) return undefined;
  if (value) return isSizeUncounted(sheet) ? [] : [value];
  return effectNeedingSize(sheet) ? [assumed("size")] : [];
}

/** The GM has the last word on size, so a higher difficulty, or a backlash by itself, may count one that the rules don't. */
function doubtsOfSize(sheet: Worksheet, difficulty: number): Doubt[] {
  if (!isSizeUncounted(sheet)) return [];
  const statedFor = (spec: FigureSpec): number[] =>
    sheet.own
      .filter(({ key }) => answersTo(spec, key))
      .flatMap((field) => numbersIn(currentValue(field)).map(({ value }) => value));
  const stated = statedFor(DIFFICULTY);
  const mayCount = stated.length > 0 ? stated.some((value) => value > difficulty) : statedFor(BACKLASH).length > 0;
  return mayCount ? [{ label: "that size adds nothing", origin: "assumed" }] : [];
}
