import type { Game } from "../model/game";
import { fold, isNear } from "../notes/words";
import { AGE_OF_MAGIC } from "./age-of-magic";
import { AVATAR } from "./avatar";
import { BASIS } from "./basis";
import { FIFTH_EDITION } from "./fifth-edition";

/** The one place that lists the games. */
export const GAMES: readonly Game[] = [AGE_OF_MAGIC, AVATAR, BASIS, FIFTH_EDITION];

const BY_NAME = new Map(GAMES.flatMap((game) => [game.id, game.title, ...game.also].map((name) => [fold(name), game])));
const SHARING = GAMES.filter((game) => !game.isExclusive);

export function gameNamed(name: string): Game | undefined {
  return BY_NAME.get(fold(name));
}

/** The game that a name is a likely slip for. Short names, such as `4e`, are other games'. */
export function gameNearlyNamed(name: string): Game | undefined {
  const typed = fold(name).replaceAll(" ", "");
  const isSlip = (known: string): boolean =>
    typed === known ||
    (known.length > 5 && known.replace(/\D/g, "") === typed.replace(/\D/g, "") && isNear(typed, known));
  return [...BY_NAME].find(([known]) => isSlip(known.replaceAll(" ", "")))?.[1];
}

/** The games whose fields are read when `system` is the chosen one, or none is. */
export function gamesUnder(system: Game | undefined): readonly Game[] {
  return system?.isExclusive ? [system] : SHARING;
}
