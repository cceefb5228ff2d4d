import { SECONDS, secondsIn } from "../../kit/measures";
import type { Rivalry } from "../../model/game";
import { units } from "../../notes/quantities";

// What Age of Magic and Avatar must agree on, since one block may hold the sums of both.

export const CASTING_RIVALRY: Rivalry = { trait: "casting", because: "their difficulties can't be added together" };

/** Traits that either game's casting may give a block. */
export const INSTANTANEOUS = "instantaneous";
export const DETECTION = "detection";

/** A turn or a round is five seconds. */
const WITH_TURNS = new Map([...SECONDS, ...units({ "turn round": 5 })]);

export function castingSecondsIn(text: string): number | undefined {
  return secondsIn(text, WITH_TURNS);
}
