import type { Game } from "../model/game";
import { type Change, movedSpan } from "../notes/change";
import type { Document } from "../notes/document";
import type { Span } from "../notes/span";

/** Words that show a note to be one game's. */
export interface Sign extends Span {
  game: Game;
}

/** The `system` that turns this off. */
export const NO_GAME = "none";

/** No sign is longer, with the text round it that it depends on. */
const MOST_IN_SIGN = 600;

/** A sign of the first of some games that has one in a stretch. */
export function signIn(document: Document, games: readonly Game[], start = 0, end = Infinity): Sign | undefined {
  const text = start === 0 && end === Infinity ? document.visible.toString() : document.visible.slice(start, end);
  for (const game of games) {
    if (!game.signs) continue;
    game.signs.lastIndex = 0;
    const found = game.signs.exec(text);
    if (found) return { game, start: start + found.index, end: start + game.signs.lastIndex };
  }
  return undefined;
}

/** The same after a change, reading the whole note only if its one known sign may be gone. */
export function signAfter(
  old: Sign | undefined,
  document: Document,
  games: readonly Game[],
  change: Change,
): Sign | undefined {
  const { start, end, by } = change;
  const near = signIn(document, games, Math.max(0, start - MOST_IN_SIGN), end + by + MOST_IN_SIGN);
  if (!old || (near && games.indexOf(near.game) < games.indexOf(old.game))) return near;
  if (old.end + MOST_IN_SIGN < start || old.start - MOST_IN_SIGN > end) return { ...old, ...movedSpan(old, change) };
  return near?.game === old.game ? near : signIn(document, games);
}
