import { Draft } from "./draft";
import { lineStartsIn } from "./span";
import type { Text } from "./text";

/** Past any of these, the writer gets a `too-large` finding. */
export const LIMITS = {
  noteCharacters: 8_000_000,
  /** UTF-8 takes at most three bytes for each of those. */
  noteBytes: 24_000_000,
  noteLines: 1_000_000,
  lineCharacters: 10_000,
  /** Quotes and lists inside one another. */
  nesting: 40,
  linesPerBlock: 1_000,
  /** In one paragraph, table or fence, for it to be read for a writer's own words. */
  linesPerLeaf: 10_000,
  blocksPerNote: 100_000,
  /** Characters that traps are set against. */
  party: 40,
  /** Of one kind in an encounter, and kinds in one. */
  foes: 1_000,
  kindsOfFoe: 200,
  /** How many creatures are followed up a chain of those that are based on each other. */
  parents: 20,
  /** How much of a creature's text its estimate looks at. */
  creatureCharacters: 20_000,
  findingsPerNote: 1_000,
} as const;

export function isTooLarge(text: Text): boolean {
  if (text.length > LIMITS.noteCharacters) return true;
  return text.length > LIMITS.noteLines && lineEndsIn(text) > LIMITS.noteLines;
}

function lineEndsIn(text: Text): number {
  if (text instanceof Draft) return text.rope.lines - 1;
  return lineStartsIn(text.toString()).length - 1;
}
