import { numberField } from "../../kit/fields";
import { figure, type Figure, type FigureSpec, type Term } from "../../model/figure";
import type { Calculation } from "../../model/game";
import { formatNumber } from "../../notes/numbers";
import { POWER_PHRASING } from "../age-of-magic/casting-phrases";
import { DETECTION_PHRASING } from "../age-of-magic/phrases";
import { DETECTION } from "./casting";

// Age of Magic's rule of detection. Avatar's detection spells follow it too, so it stands apart from both.

export const POWER = numberField(
  {
    name: "power",
    phrasing: POWER_PHRASING,
    help: "How strong the enchantment is. A detection registers any degree of concealment below its Power.",
    isCommonWord: true,
    needsCompany: true,
  },
  { least: 0 },
);

export const DETECTION_POWER: FigureSpec = {
  name: "detection power",
  phrasing: DETECTION_PHRASING,
  synonyms: ["detected by", "detection threshold", "dormant detection power", "power to detect"],
  title: "Detection Power",
  short: "Power",
  style: "threshold",
  unit: "power",
  help: "The least Power of detection that registers it: the first whole number above its degree.",
};

export const DETECTS_UP_TO: FigureSpec = {
  name: "detects up to",
  title: "Detects up to degree",
  help: "The highest whole degree of concealment that this Power registers.",
};

const DETECTS: FigureSpec = { name: "detects", help: "Whether a detection registers it." };

export function detects(power: Term, degree: Term): Figure<boolean> {
  return figure(DETECTS, power.value > degree.value, [power, degree]);
}

export function leastPowerFor(degree: number): number {
  return Math.floor(degree) + 1;
}

export function highestDetectedBy(power: number): number {
  return Math.ceil(power) - 1;
}

export function detectsUpTo(power: Term | undefined): Figure[] {
  if (!power || power.value === 0) return [];
  const gloss = `anything below its Power, ${formatNumber(power.value)}`;
  return [figure(DETECTS_UP_TO, highestDetectedBy(power.value), [power], { headline: true, gloss })];
}

export const DETECTING: Calculation = {
  kinds: ["spell", "trap"],
  switches: [],
  inputs: [POWER],
  figures: [DETECTS_UP_TO],
  claim: (sheet) => (sheet.traits.has(DETECTION) && sheet.has(POWER) ? "firm" : undefined),
  isEvident: () => false,
  compute(sheet) {
    const power = sheet.read(POWER).value;
    return {
      figures: detectsUpTo(power),
      reveals(figures) {
        const degree = figures.find(({ spec }) => spec === DETECTION_POWER)?.terms[0];
        return power && degree && detects(power, degree);
      },
    };
  },
};
