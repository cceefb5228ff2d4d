/** Past any of these, the writer gets a `too-large` finding. */
export const LIMITS = {
  noteCharacters: 8_000_000,
  noteLines: 1_000_000,
  lineCharacters: 10_000,
  /** Quotes and lists inside one another. */
  nesting: 40,
  linesPerBlock: 1_000,
  blocksPerNote: 100_000,
  findingsPerNote: 1_000,
} as const;

export function isTooLarge(text: string): boolean {
  if (text.length > LIMITS.noteCharacters) return true;
  const lineEnds = /\r\n?|\n/g;
  let lines = 0;
  while (text.length > LIMITS.noteLines && lines <= LIMITS.noteLines && lineEnds.test(text)) lines++;
  return lines > LIMITS.noteLines;
}
