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
import type { Part, Result, Trait } from "../../model/game";
import type { Input, Sheet } from "../../model/sheet";
import { formatNumber } from "../../notes/numbers";
import { replace } from "../../notes/span";
import { soleValue } from "../../notes/values";
import { capitalise } from "../../notes/words";
import { setValue } from "../../notes/write-fields";
import { POWER } from "../magic/detection";
import { degreesOf } from "./degrees";
import { AREA, DEGREE_FIELDS, DURATION, FINESSE, NATURE, RANGE, SKILL } from "./fields";
import { INVESTMENT } from "./investment";
import { INSTANT_NATURES, POWERLESS_NATURES } from "./tables";

const DIFFICULTY: FigureSpec = {
  name: "difficulty",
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

export const CASTING: Part = {
  kinds: ["spell", "trap"],
  switches: [POWER, FINESSE],
  inputs: INPUTS,
  figures: [DIFFICULTY, DAMAGE_VALUE, TO_HIT_VALUE],
  claim(sheet) {
    if (sheet.has(FINESSE)) return "firm";
    return isNumeric(sheet.peek(POWER)) ? "weak" : undefined;
  },
  traits(sheet) {
    const nature = sheet.peek(NATURE).value?.name ?? "";
    const traits: Trait[] = ["casting"];
    if (nature === "detection") traits.push("detection");
    const duration = sheet.peek(DURATION).value?.[0];
    if (INSTANT_NATURES.includes(nature) || (duration && isOverAtOnce(duration))) traits.push("instantaneous");
    return traits;
  },
  isEvident: ({ has, hasAtLeast }) => has(POWER) && has(FINESSE) && hasAtLeast(2, [...INPUTS, ...DEGREE_FIELDS]),
  compute,
};

function compute(sheet: Sheet): Result {
  const nature = sheet.read(NATURE);
  const isInstant = INSTANT_NATURES.includes(nature.value?.name ?? "");
  const [power, finesse, duration] = [checkedPower(sheet), sheet.read(FINESSE), sheet.read(DURATION)];
  const [range, area, invested] = [sheet.read(RANGE), sheet.read(AREA), sheet.read(INVESTMENT)];
  if (isInstant) checkDuration(sheet);

  const { concealment } = degreesOf(sheet);
  const isConcealed = DEGREE_FIELDS.some((spec) => sheet.has(spec) || sheet.peek(spec).isUnknown);
  const investment = invested.value?.length ? investmentOf(invested.value) : undefined;
  const figures: Figure[] = [];
  if (
    ![power, finesse, duration, range, area, invested].some((input) => input.isUnknown) &&
    (concealment || !isConcealed)
  ) {
    const terms = [
      power.value ?? assumed("power"),
      finesse.value ?? assumed("finesse"),
      ...(duration.value ?? (isInstant ? [] : [assumed("duration")])),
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

function checkedPower(sheet: Sheet): Input<Term> {
  const [power, nature] = [sheet.read(POWER), sheet.read(NATURE)];
  const { value, field } = power;
  if (
    !value?.span ||
    !field ||
    value.value >= 1 ||
    nature.isUnknown ||
    POWERLESS_NATURES.includes(nature.value?.name ?? "")
  )
    return power;
  sheet.report(field, {
    code: "out-of-range",
    span: value.span,
    message: `Power is ${formatNumber(value.value)}, but ${nature.value ? nature.value.name : "an enchantment"} needs at least 1.`,
    fixes: [{ title: "Set power to 1", edits: [replace(value.span, "1")] }],
  });
  return { field, isUnknown: true };
}

function isOverAtOnce({ row, value }: Term): boolean {
  return row ? row.upTo === 0 : value === 0;
}

function checkDuration(sheet: Sheet): void {
  const duration = sheet.read(DURATION);
  const first = duration.value?.[0];
  if (duration.field && first && !isOverAtOnce(first)) {
    sheet.report(duration.field, {
      code: "rule-conflict",
      span: soleValue(duration.field),
      message: `${capitalise(sheet.read(NATURE).value?.name ?? "")} is always instantaneous, so it can't be given a duration.`,
      fixes: [{ title: "Set duration to instantaneous", edits: [setValue(duration.field, "instantaneous")] }],
    });
  }
}
