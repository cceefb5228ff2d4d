import { levelsIn, meanLevel, partyLevelTerm } from "../../kit/party";
import type { Term } from "../../model/figure";
import type { Worksheet } from "../../model/worksheet";
import { CHARACTER_LEVEL } from "./characters";

/** A character this far above all the others does not raise the party's level, and counts as one more for each such lead. */
const FAR_AHEAD = 2;
const MOST_BEHIND = 2;

export function partyLevel(party: readonly Worksheet[]): Term | undefined {
  const levels = levelsIn(party, CHARACTER_LEVEL);
  return levels.length > 0 ? strengthOf(levels).level : undefined;
}

/** The party's level, and how many characters it counts as. `levels` has the highest first. */
export function strengthOf(levels: readonly number[]): { level: Term; size: number } {
  const [highest = 0, next = highest] = levels;
  const isAhead = highest - next >= FAR_AHEAD;
  const level = levelOf(isAhead ? levels.slice(1) : levels);
  return { level, size: levels.length + (isAhead ? Math.floor((highest - level.value) / FAR_AHEAD) : 0) };
}

/** Where the rules give no whole level, it is the mean and an estimate. */
function levelOf(levels: readonly number[]): Term {
  const [highest = 0] = levels;
  const mean = meanLevel(levels);
  if (levels.length > 2 && new Set(levels).size === levels.length) return partyLevelTerm(mean, !Number.isInteger(mean));
  const fewAreBehind = levels.filter((level) => level < highest).length <= MOST_BEHIND;
  return partyLevelTerm(fewAreBehind ? highest : mean, !fewAreBehind);
}
