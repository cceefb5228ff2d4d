import type { Game } from "../model/game";
import { AGE_OF_MAGIC } from "./age-of-magic";
import { AVATAR } from "./avatar";
import { BASIS } from "./basis";
import { FIFTH_EDITION } from "./fifth-edition";
import { PATHFINDER } from "./pathfinder";

/** The one place that lists the games. */
export const GAMES: readonly Game[] = [AGE_OF_MAGIC, AVATAR, BASIS, FIFTH_EDITION, PATHFINDER];
