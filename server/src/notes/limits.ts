/** Past any of these, the writer gets a `too-large` finding. */
export const LIMITS = {
  noteCharacters: 8_000_000,
  lineCharacters: 10_000,
  /** Quotes and lists inside one another. */
  nesting: 40,
  findingsPerNote: 1_000,
} as const;
