import { diffWords } from "diff";

export interface Changed {
  text: string;
  /** Undefined for words that both have. */
  change?: "added" | "removed";
}

/** Past this many edits, one text simply replaces the other. */
const MOST_EDITS = 200;

export function changesBetween(before: string, after: string): Changed[] {
  const parts = diffWords(before, after, { maxEditLength: MOST_EDITS });
  return (
    parts?.map(({ value, added, removed }) => ({
      text: value,
      change: added ? "added" : removed ? "removed" : undefined,
    })) ?? [
      { text: before, change: "removed" },
      { text: after, change: "added" },
    ]
  );
}
