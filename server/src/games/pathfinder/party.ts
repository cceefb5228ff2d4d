import { levelsIn, meanLevel, partyLevelTerm } from "../../kit/party";
import type { Term } from "../../model/figure";
import type { Worksheet } from "../../model/worksheet";
import { CHARACTER_LEVEL } from "./characters";

/** A character this far above all the others does not raise the party's level. */
const FAR_AHEAD = 2;
const MOST_BEHIND = 2;

export function partyLevel(party: readonly Worksheet[]): Term | undefined {
  const levels = levelsIn(party, CHARACTER_LEVEL);
  return levels.length > 0 ? levelOf(levels) : undefined;
}

/** `levels` has the highest first. Where the rules give no whole level, it is the mean and an estimate. */
export function levelOf(levels: readonly number[]): Term {
  const [highest = 0, next = highest] = levels;
  const isGroup = levels.length > 2;
  if (isGroup && highest - next >= FAR_AHEAD) return levelOf(levels.slice(1));
  const mean = meanLevel(levels);
  if (isGroup && new Set(levels).size === levels.length) return partyLevelTerm(mean, !Number.isInteger(mean));
  const fewAreBehind = levels.filter((level) => level < highest).length <= MOST_BEHIND;
  return partyLevelTerm(fewAreBehind ? highest : mean, !fewAreBehind);
}
