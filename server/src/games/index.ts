import { fold } from "../notes/words";
import { AGE_OF_MAGIC } from "./age-of-magic";
import { AVATAR } from "./avatar";
import { BASIS } from "./basis";
import { FIFTH_EDITION } from "./fifth-edition";
import type { Game } from "./game";

/** The one place that lists the games. */
export const GAMES: readonly Game[] = [AGE_OF_MAGIC, AVATAR, BASIS, FIFTH_EDITION];

const BY_NAME = new Map(GAMES.flatMap((game) => [game.id, game.title, ...game.also].map((name) => [fold(name), game])));
const SHARING = GAMES.filter((game) => !game.isExclusive);

export function gameNamed(name: string): Game | undefined {
  return BY_NAME.get(fold(name));
}

/** The games whose fields are read when `system` is the chosen one, or none is. */
export function gamesUnder(system: Game | undefined): readonly Game[] {
  return system?.isExclusive ? [system] : SHARING;
}
