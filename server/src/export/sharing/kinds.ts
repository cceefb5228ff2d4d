import { groupBy } from "../../text/lists";
import { counted, listOf } from "../../text/words";

/** A "passage" is for readers, and the rest for the players. */
export const KIND_NAMES = {
  "read-aloud": "read-aloud box",
  handout: "handout",
  note: "whole note",
  passage: "passage",
} as const;

export type PieceKind = keyof typeof KIND_NAMES;

/** "2 read-aloud boxes and 1 whole note" */
export function summaryOf(pieces: readonly { kind: PieceKind }[]): string {
  const byKind = groupBy(pieces, ({ kind }) => kind);
  return listOf(
    Object.entries(KIND_NAMES).flatMap(([kind, name]) => {
      const count = byKind[kind as PieceKind]?.length ?? 0;
      return count === 0 ? [] : counted(count, name).replace(/boxs$/, "boxes");
    }),
  );
}

/** It starts in lower case, to follow a colon. */
export const NOTHING_MARKED =
  "nothing is marked for the players. Start a quote with “> [!read-aloud]” or “> [!handout]”, or put “players: true” in a note's front matter.";
