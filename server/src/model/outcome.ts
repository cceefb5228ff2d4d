// How one character fares against a block.

import type { Field } from "../notes/block";
import type { Figure } from "./figure";

export interface Outcome {
  figures: Figure[];
  /** A phrase for each thing that they might do: notice, detect, find, save. */
  verdicts: Verdict[];
  /** Absent where they lack the scores to tell. */
  finds?: Prospect;
}

/** Whether a character finds a hidden thing, worst first. They "will" if it takes no roll and no search. */
export const PROSPECTS = ["can't", "might", "will"] as const;
export type Prospect = (typeof PROSPECTS)[number];

export interface Verdict {
  text: string;
  /** The same without its working. */
  brief?: string;
  /** The heading of its column in a table of the party, and what is left to say under that. */
  cell?: readonly [heading: string, text: string];
  /** The sum behind the number in its cell. */
  working?: string;
  /** Absent where it is down to the dice. */
  succeeds?: boolean;
  /** The field whose hover gives it too. */
  field?: Field;
}
