import { OUT_OF_RANGE } from "../../checks/out-of-range";
import { isNumeric } from "../../kit/fields";
import {
  assumed,
  type Figure,
  figure,
  type FigureSpec,
  sum,
  type Term,
  termOf,
  termText,
  total,
} from "../../model/figure";
import type { Calculation, Result } from "../../model/game";
import { problemOf } from "../../model/problem";
import type { Input, Worksheet } from "../../model/worksheet";
import { formatNumber } from "../../notes/numbers";
import { replace } from "../../text/span";
import { CASTING_RIVALRY, DETECTION, INSTANTANEOUS } from "../magic/casting";
import { POWER } from "../magic/detection";
import { DIFFICULTY_PHRASING } from "./casting-phrases";
import { INVESTED_STASIS, LASTING_INSTANT } from "./checks/rule-conflict";
import { degreesOf } from "./degrees";
import { AREA, DEGREE_FIELDS, DURATION, FINESSE, NATURE, RANGE, SKILL } from "./fields";
import { hasInstantNature, instantBy } from "./instant";
import { INVESTMENT } from "./investment";
import { POWERLESS_NATURES } from "./tables";

const DIFFICULTY: FigureSpec = {
  name: "difficulty",
  phrasing: DIFFICULTY_PHRASING,
  synonyms: ["casting difficulty", "total difficulty"],
  help: "The difficulty of casting it: power + finesse + duration + range + area + concealment + investment.",
};
const INVESTMENT_FIGURE: FigureSpec = { name: "investment", help: INVESTMENT.help };
const DAMAGE_VALUE: FigureSpec = { name: "damage value", help: "An attack's damage value: twice its power." };
const TO_HIT_VALUE: FigureSpec = {
  name: "to-hit value",
  synonyms: ["to hit"],
  help: "An attack's to-hit value: twice its finesse.",
};

const INPUTS = [NATURE, SKILL, RANGE, AREA, DURATION, INVESTMENT];

export const CASTING: Calculation = {
  kinds: ["spell", "trap"],
  switches: [POWER, FINESSE],
  inputs: INPUTS,
  figures: [DIFFICULTY, DAMAGE_VALUE, TO_HIT_VALUE],
  claim(sheet) {
    if (sheet.has(FINESSE)) return "firm";
    return isNumeric(sheet.peek(POWER)) ? "weak" : undefined;
  },
  rivalry: CASTING_RIVALRY,
  traits: (sheet) => [
    ...(sheet.peek(NATURE).value?.name === "detection" ? [DETECTION] : []),
    ...(instantBy(sheet) ? [INSTANTANEOUS] : []),
  ],
  isEvident: ({ has, hasAtLeast }) => has(POWER) && has(FINESSE) && hasAtLeast(2, [...INPUTS, ...DEGREE_FIELDS]),
  compute,
  checks: [LASTING_INSTANT, INVESTED_STASIS],
};

function compute(sheet: Worksheet): Result {
  const nature = sheet.read(NATURE);
  const [power, finesse, duration] = [checkedPower(sheet), sheet.read(FINESSE), sheet.read(DURATION)];
  const [range, area, invested] = [sheet.read(RANGE), sheet.read(AREA), sheet.read(INVESTMENT)];

  const { concealment } = degreesOf(sheet);
  const isConcealed = DEGREE_FIELDS.some((spec) => sheet.has(spec) || sheet.peek(spec).isUnknown);
  const investment = invested.value?.length ? investmentOf(invested.value) : undefined;
  const figures: Figure[] = [];
  const canReadInputs = ![power, finesse, duration, range, area, invested].some((input) => input.isUnknown);
  const lacksConcealment = isConcealed && !concealment;
  if (canReadInputs && !lacksConcealment) {
    const terms = [
      power.value ?? assumed("power"),
      finesse.value ?? assumed("finesse"),
      ...(duration.value ?? assumedDuration(sheet)),
      ...(range.value ?? [assumed("range")]),
      ...(area.value ?? []),
      ...[concealment, investment].flatMap((part) => (part ? [termOf(part)] : [])),
    ];
    figures.push(sum(DIFFICULTY, terms, { headline: true }));
  }
  if (investment) figures.push(investment);
  if (nature.value?.name === "attack")
    figures.push(...doubled(DAMAGE_VALUE, power.value), ...doubled(TO_HIT_VALUE, finesse.value));
  return { figures };
}

/** What is over at once by its nature needs no duration. */
function assumedDuration(sheet: Worksheet): Term[] {
  return hasInstantNature(sheet) ? [] : [assumed("duration")];
}

function investmentOf(terms: readonly Term[]): Figure<number> {
  const formula = `(${terms.map(termText).join(" + ")}) ÷ 2`;
  return figure(INVESTMENT_FIGURE, total(terms) / terms.length, terms, {
    formula: terms.length > 1 ? formula : undefined,
  });
}

function doubled(spec: FigureSpec, term: Term | undefined): Figure[] {
  return term
    ? [
        figure(spec, 2 * term.value, [term], {
          because: `twice ${termText(term)} is ${formatNumber(2 * term.value)}`,
        }),
      ]
    : [];
}

/** With no nature, it may be one that needs no power. */
function checkedPower(sheet: Worksheet): Input<Term> {
  const [power, nature] = [sheet.read(POWER), sheet.read(NATURE).value?.name];
  const { value, field } = power;
  if (!value?.span || !field || value.value >= 1 || !nature || POWERLESS_NATURES.includes(nature)) return power;
  sheet.report(
    field,
    problemOf(OUT_OF_RANGE, value.span, `Power is ${formatNumber(value.value)}, but ${nature} needs at least 1.`, {
      fixes: [{ title: "Set power to 1", edits: [replace(value.span, "1")] }],
    }),
  );
  return { field, isUnknown: true };
}
