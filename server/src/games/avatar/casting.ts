import {
  assumed,
  type Doubt,
  type Figure,
  figure,
  type FigureSpec,
  namedTerm,
  shown,
  sum,
  type Term,
  termOf,
  termText,
  total,
} from "../../model/figure";
import type { Part, Result, Trait } from "../../model/game";
import { removalFixes } from "../../model/problem";
import type { Sheet } from "../../model/sheet";
import { formatNumber, formatSigned } from "../../notes/numbers";
import { insert } from "../../notes/span";
import { isNone, soleValue } from "../../notes/values";
import { listOf } from "../../notes/words";
import { setValue } from "../../notes/write-fields";
import {
  AREA,
  CAST_AS,
  CASTER_SKILL,
  DETECTS,
  DURATION,
  EFFECTS,
  EXTRA,
  namesAnEffect,
  RANGE,
  SENSE,
  SIZE,
  TARGETS,
} from "./fields";
import { ASPECT_TABLE, EFFECT_TABLE, RANGE_TABLE, SIZED_EFFECTS, SIZELESS_EFFECTS } from "./tables";

const DIFFICULTY: FigureSpec = {
  name: "difficulty",
  synonyms: ["casting difficulty", "total difficulty"],
  help: "The difficulty of casting it: effects + duration + range + size + targets + detection aspects + extras.",
};
const ENHANCED_SENSES: FigureSpec = {
  name: "enhanced senses",
  help: "10, plus twice the gap between the sense's new range and its normal one.",
};
const BACKLASH: FigureSpec = {
  name: "backlash",
  help: "The modifier to the caster's 2d6 for backlash.",
  style: "signed",
};
const PHASE: FigureSpec = {
  name: "phase",
  title: "Least Phase",
  help: "The least Phase of an object that holds the effect: the difficulty ÷ 100.",
  style: "least",
};

const INPUTS = [RANGE, DURATION, SIZE, TARGETS, EXTRA, CASTER_SKILL, CAST_AS];
const SWITCHES = [EFFECTS, DETECTS, SENSE];

export const CASTING: Part = {
  kinds: ["spell", "trap"],
  switches: SWITCHES,
  inputs: INPUTS,
  figures: [DIFFICULTY, ENHANCED_SENSES, BACKLASH, PHASE],
  claim: (sheet) =>
    sheet.has(DETECTS) || sheet.has(SENSE) || namesAnEffect(sheet.fieldOf(EFFECTS), sheet.rules) ? "firm" : undefined,
  traits(sheet) {
    const traits: Trait[] = ["casting"];
    if (sheet.has(DETECTS) || sheet.has(SENSE) || namesOf(sheet.peek(EFFECTS).value).includes("detection"))
      traits.push("detection");
    if (sheet.peek(DURATION).value?.row?.name === "instant") traits.push("instantaneous");
    return traits;
  },
  isEvident: ({ has, hasAtLeast, sheet }) =>
    has(SENSE) ||
    ((has(EFFECTS) || has(DETECTS)) && hasAtLeast(3, [EFFECTS, DETECTS, ...INPUTS]) && !isAnotherGamesSpell(sheet)),
  compute,
};

/** Many games' spells have an Effect, a Range and a Duration. Avatar's have no level and no components. */
function isAnotherGamesSpell(sheet: Sheet): boolean {
  return sheet.own.some(({ key }) => /^(?:components|(?:spell )?level|saving throw|spell resistance)$/.test(key));
}

function compute(sheet: Sheet): Result {
  const effects = effectsOf(sheet);
  const senses = enhancedSenses(sheet);
  const aspects = sheet
    .read(DETECTS)
    .value?.filter((term) => !sheet.has(SENSE) || term.row?.name !== "enhanced senses");
  const [duration, targets, extra] = [sheet.read(DURATION), sheet.read(TARGETS), sheet.read(EXTRA)];
  const reach = sheet.has(SENSE) ? senses && [termOf(senses)] : rangeOf(sheet);
  const size = sizeOf(sheet, effects);
  const [skill, castAs] = [sheet.read(CASTER_SKILL).value, sheet.read(CAST_AS)];

  const figures: Figure[] = senses ? [senses] : [];
  const notes = remarksOn(namesOf(effects), duration.value);
  const isUnknown = [sheet.read(DETECTS), sheet.read(SENSE), duration, targets, extra].some((input) => input.isUnknown);
  if (!effects || !reach || !size || isUnknown) return { figures, notes };

  const terms = [
    ...effects,
    ...(aspects ?? []),
    duration.value ?? assumed("duration"),
    ...reach,
    ...size,
    ...(targets.value?.terms ?? areaOf(sheet)),
    ...(extra.value ?? []),
  ];
  const detection = senses && effects.find((term) => term.row?.name === "detection");
  const alsoRight = detection && withoutDetection(total(terms), detection);
  const difficulty = sum(DIFFICULTY, terms, { headline: true, alsoRight });
  if (alsoRight) notes.push(alsoRight.reason);
  figures.unshift(difficulty);
  if (skill && !castAs.isUnknown) figures.push(backlash(difficulty, skill, castAs.value));
  if (sheet.isInvested)
    figures.push(
      figure(PHASE, difficulty.value / 100, [termOf(difficulty)], {
        because: `it takes at least difficulty ${formatNumber(difficulty.value)} ÷ 100`,
      }),
    );
  return { figures, notes };
}

function areaOf(sheet: Sheet): Term[] {
  const field = sheet.fieldOf(AREA);
  const term = field && !isNone(soleValue(field).text) ? sheet.read(AREA).value : undefined;
  return term ? [term] : [];
}

function withoutDetection(difficulty: number, detection: Term): Figure["alsoRight"] {
  const value = difficulty - detection.value;
  return {
    value,
    reason: `The rule adds detection's ${formatNumber(detection.value)} but the game's own example leaves it out, so ${formatNumber(value)} is accepted too.`,
  };
}

function namesOf(effects: readonly Term[] | undefined): string[] {
  return effects?.map((term) => term.row?.name ?? term.label) ?? [];
}

/** The effects, with the detection that any aspect brings. Undefined if they can't be read. */
function effectsOf(sheet: Sheet): Term[] | undefined {
  const isDescription =
    sheet.has(EFFECTS) && !namesAnEffect(sheet.fieldOf(EFFECTS), sheet.rules) && !sheet.peek(EFFECTS).value;
  const { value = [], isUnknown, field } = isDescription ? { isUnknown: false } : sheet.read(EFFECTS);
  if (isUnknown) return undefined;
  const effects = [...value];
  const detects = sheet.has(SENSE) || sheet.has(DETECTS);
  if (detects && !namesOf(effects).includes("detection"))
    effects.push(namedTerm(sheet.rules, EFFECT_TABLE, "detection"));

  const [only, another] = effects;
  if (field && only?.span && only.row?.name === "ward" && !another) {
    const { end } = only.span;
    sheet.report(field, {
      code: "rule-conflict",
      span: only.span,
      message: "A ward only sets off another effect, so it needs one beside it.",
      fixes: ["damaging", "illusion", "lock"].map((name) => ({
        title: `Add “${name}”`,
        edits: [insert(end, `, ${name}`)],
      })),
    });
  }
  if (!sheet.has(SENSE)) return effects;
  return effects.map((term) =>
    term.row?.name === "detection" && term.origin === "published" && !term.typed
      ? { ...term, origin: "suggested" }
      : term,
  );
}

function enhancedSenses(sheet: Sheet): Figure<number> | undefined {
  const { value } = sheet.read(SENSE);
  const range = sheet.owns(RANGE) && value ? sheet.read(RANGE).field : undefined;
  if (range) {
    const fixes = removalFixes("Remove the range", range);
    sheet.report(range, {
      code: "unused-field",
      span: range.label,
      message: "An enhanced sense takes the place of the range, so this range is not counted.",
      fixes,
    });
  }
  if (!value) return undefined;
  const [from, to] = value;
  const typed = sheet.read(DETECTS).value?.find((term) => term.row?.name === "enhanced senses");
  const base = typed ?? namedTerm(sheet.rules, ASPECT_TABLE, "enhanced senses");
  const said = (term: Term): string => `${termText(term)}${term.origin === "suggested" ? "†" : ""}`;
  return figure(ENHANCED_SENSES, base.value + 2 * (to.value - from.value), [base, from, to], {
    formula: `${formatNumber(base.value)} + 2 × (${said(to)} − ${said(from)})`,
  });
}

function rangeOf(sheet: Sheet): Term[] | undefined {
  const { value, isUnknown, field } = sheet.read(RANGE);
  const aroundCaster = sheet.read(TARGETS).value?.aroundCaster;
  if (isUnknown) return undefined;
  if (!value || !field) return [aroundCaster ? namedTerm(sheet.rules, RANGE_TABLE, "contact") : assumed("range")];
  if (aroundCaster && (value.row ? value.row.name !== "contact" : value.value > 0)) {
    sheet.report(field, {
      code: "rule-conflict",
      span: soleValue(field),
      message: "An area around the caster has contact range, so it can't also be at a distance.",
      fixes: [{ title: "Set range to contact", edits: [setValue(field, "contact")] }],
    });
  }
  return [value];
}

/** The GM has the last word on size, so its findings are only information. */
function sizeOf(sheet: Sheet, effects: readonly Term[] | undefined): Term[] | undefined {
  const { value, isUnknown, field } = sheet.read(SIZE);
  const names = namesOf(effects);
  if (isUnknown) return undefined;
  if (value && field) {
    if (value.typed || names.length === 0 || !names.every((name) => SIZELESS_EFFECTS.includes(name))) return [value];
    sheet.report(field, {
      code: "unused-field",
      span: soleValue(field),
      message: `Size doesn't count for ${listOf(names)}. To count it anyway, give its rating in brackets.`,
      fixes: [
        {
          title: `Count it, as ${formatNumber(value.value)}`,
          edits: [insert(soleValue(field).end, ` (${formatNumber(value.value)})`)],
        },
        ...removalFixes("Remove the size", field),
      ],
    });
    return [];
  }
  const needy = effects?.find((term) => SIZED_EFFECTS.includes(term.row?.name ?? ""));
  if (!needy?.field || !needy.span) return [];
  sheet.report(needy.field, {
    code: "missing-field",
    severity: "info",
    span: needy.span,
    message: `Size counts for ${needy.label}. With none given, it is taken as 0.`,
    fixes: ["man", "carryable", "cart"].map((size) => ({
      title: `Add size: ${size}`,
      additions: [{ label: "size", value: size }],
    })),
  });
  return [assumed("size")];
}

function backlash(difficulty: Figure<number>, skill: Term, castAs: Term | undefined): Figure<number> {
  const steps = Math.trunc((difficulty.value - skill.value) / 5) + 0;
  const spare: Doubt[] = steps < 0 ? [{ label: "skill to spare", origin: "suggested" }] : [];
  const gap: Term = {
    label: "skill to spare",
    value: steps,
    origin: steps < 0 ? "suggested" : "published",
    field: skill.field,
    doubts: [...difficulty.doubts, ...spare],
  };
  const against = `${formatSigned(steps)}${steps < 0 ? "†" : ""} for difficulty ${shown(difficulty)} against skill ${formatNumber(skill.value)}`;
  const formula = castAs
    ? `${against}, ${formatSigned(castAs.value)} ${castAs.row?.name === "spot" ? "on the spot" : `as a ${castAs.row?.name}`}`
    : against;
  return sum(BACKLASH, castAs ? [gap, castAs] : [gap], { formula });
}

function remarksOn(effects: readonly string[], duration: Term | undefined): string[] {
  const notes: string[] = [];
  if (effects.includes("animation") && !effects.includes("motion") && !effects.includes("levitation")) {
    notes.push("Animation gives will, not movement: a thing with no legs also needs motion or levitation.");
  }
  if (duration?.row?.name === "permanent") notes.push("A Dead Zone strips a permanent effect.");
  return notes;
}
