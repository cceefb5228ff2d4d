import type { Game } from "../model/game";
import type { Document } from "../notes/document";
import { type Change, movedSpan } from "../text/change";
import type { Span } from "../text/span";

/** Words that show a note to be one game's. */
export interface GameClue extends Span {
  game: Game;
}

/** The `system` that turns this off. */
export const NO_GAME = "none";

/** No clue is longer, with the text round it that it depends on. */
const MOST_IN_SIGN = 700;

/** The first in a stretch, or else in the whole note. */
export function clueIn(document: Document, game: Game, within?: Span): GameClue | undefined {
  const { clues } = game;
  if (!clues) return undefined;
  const start = Math.max(0, within?.start ?? 0);
  clues.lastIndex = 0;
  const found = clues.exec(within ? document.sourceOf({ start, end: within.end }) : document.wholeSource);
  return found ? { game, start: start + found.index, end: start + clues.lastIndex } : undefined;
}

/** The same after a change. It reads the whole note only if the one known clue may be gone. */
export function clueAfter(
  old: GameClue | undefined,
  document: Document,
  game: Game,
  change: Change,
): GameClue | undefined {
  const { start, end, by } = change;
  if (old && (old.end + MOST_IN_SIGN < start || old.start - MOST_IN_SIGN > end))
    return { game, ...movedSpan(old, change) };
  return (
    clueIn(document, game, { start: start - MOST_IN_SIGN, end: end + by + MOST_IN_SIGN }) ??
    (old && clueIn(document, game))
  );
}
