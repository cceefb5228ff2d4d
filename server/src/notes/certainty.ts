/**
 * How sure a reading is, least first.
 *
 * - `exact`: a label of ours, of the books or that was taught, with a value that was understood whole.
 * - `phrase`: a number that a field's words govern, among words that were not all understood.
 * - `guess`: its words may mean something else altogether.
 */
const CERTAINTIES = ["guess", "phrase", "exact"] as const;
export type Certainty = (typeof CERTAINTIES)[number];

export function leastOf(certainties: readonly Certainty[]): Certainty {
  return CERTAINTIES.find((certainty) => certainties.includes(certainty)) ?? "exact";
}
