// What one fight adds to an adventure's pacing.

import type { Scale } from "../../model/fight";
import { type Fight, scaleNamed } from "./fight";
import { fightSummary } from "./figures";

export interface Paced {
  summary: string;
  xp: number;
  /** It may be worth more. */
  isLeast: boolean;
  isEstimate: boolean;
  /** Absent where it has no verdict. */
  bar?: {
    least: number;
    most: number;
    thresholds: Scale["thresholds"];
    weight: "light" | "fair" | "grave";
    /** What it takes of the party's day, and what a day holds. */
    day?: { amount: number; budget: number };
  };
}

export function paceOf(fight: Fight): Paced {
  const { least, most, scales, rules, isPartial, isRange } = fight;
  const paced = {
    summary: fightSummary(fight),
    xp: least.xp ?? 0,
    isLeast: isPartial || isRange || least.xp === undefined,
    isEstimate: least.doubts.length > 0,
  };
  const scale = isPartial ? undefined : scaleNamed(least, scales[0]);
  if (!scale) return paced;
  const verdicts = rules.verdicts.get(scale.name) ?? [];
  const isGrave = verdicts.indexOf(scale.verdict) > verdicts.findLastIndex((each) => rules.fair.includes(each));
  const daily = least.scales.find(({ day }) => day);
  return {
    ...paced,
    bar: {
      least: least.xp === undefined ? Number.MAX_SAFE_INTEGER : scale.amount,
      most: scaleNamed(most, scale.name)?.amount ?? 0,
      thresholds: scale.thresholds,
      weight: isGrave ? "grave" : rules.fair.includes(scale.verdict) ? "fair" : "light",
      day: daily?.day === undefined ? undefined : { amount: daily.amount, budget: daily.day },
    },
  };
}
