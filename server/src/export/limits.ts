// What one export may hold, so that it fits a heap of 512 MB. Past these it is refused.

import { CONFIG_FILE } from "../analysis/config";
import type { Note } from "../analysis/note";
import { isLeftAsItIs } from "../notes/block";
import { TooMuchToPrint } from "../syntax/drawing/token-limit";
import { lineStartsIn } from "../text/span";
import { counted } from "../text/words";

const MOST = {
  linesInNote: 200_000,
  blocksInNote: 10_000,
  blocks: 25_000,
  charactersOfText: 60_000_000,
  charactersOfPage: 100_000_000,
} as const;
/** Each card has a row for each of the party, so the limits on blocks are shared out among groups of this many. */
const USUAL_PARTY = 10;

/** Does some work on one note, and names that note if it is too much. */
export function withinLimits<Result>(name: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof TooMuchToPrint)
      throw new Error(`${name} ${error.message}. Split it into chapters`, { cause: error });
    throw error;
  }
}

/** Throws, with a reason for the writer, if the notes can be seen to be too much before any is set. */
export function refuseTooMuch(notes: readonly Note[], party: number, nameOf: (path: string) => string): void {
  const share = (most: number): number => Math.floor(most / Math.max(1, Math.ceil(party / USUAL_PARTY)));
  const [mostInNote, mostInAll] = [share(MOST.blocksInNote), share(MOST.blocks)];
  let [blocks, characters] = [0, 0];
  for (const note of notes) {
    const { text } = note.document;
    const own = note.blocks.unplaced.filter((block) => !isLeftAsItIs(block)).length;
    withinLimits(nameOf(note.path), () => {
      if (own > mostInNote) throw new TooMuchToPrint(`has more than ${counted(mostInNote, "spell")} and traps`);
      if (text.length > MOST.linesInNote && lineStartsIn(text).length > MOST.linesInNote)
        throw new TooMuchToPrint(`has more than ${counted(MOST.linesInNote, "line")}`);
    });
    [blocks, characters] = [blocks + own, characters + text.length];
  }
  if (blocks > mostInAll) throw tooLong(`its notes have more than ${counted(mostInAll, "spell")} and traps`);
  if (characters > MOST.charactersOfText)
    throw tooLong(`its notes have more than ${counted(MOST.charactersOfText, "character")}`);
}

/** `length` is that of the page so far, without its images. */
export function refuseLongPage(length: number): void {
  if (length > MOST.charactersOfPage)
    throw tooLong(`its page would have more than ${counted(MOST.charactersOfPage, "character")}`);
}

function tooLong(reason: string): Error {
  return new Error(`${reason}. Export it in parts, or list some folders under “ignore” in ${CONFIG_FILE}`);
}
