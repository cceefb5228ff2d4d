import type { Note } from "../../analysis/note";
import { SAYS_READ_ALOUD } from "../../notes/audience/offers";
import { lastStartingBy, lineCounter, type Span } from "../../text/span";
import type { Doubt } from "./doubts";
import type { PieceKind } from "./kinds";
import type { Picture } from "./pictures";
import type { Cut } from "./source";

/** What the writer says yes or no to, as a whole. */
export interface Piece {
  /** Of all that would be printed. */
  hash: string;
  kind: PieceKind;
  path: string;
  span: Span;
  /** Its first and its last, from 0. */
  lines: [number, number];
  /** The heading that it stands under. Empty if there is none. */
  under: string;
  /** Safe to show. An image's `src` is `data:,` and its hash. */
  html: string;
  /** The same, as plain text. */
  words: string;
  pictures: Picture[];
  cuts: Cut[];
  /** With any, it is shared only when it is named by itself. */
  doubts: Doubt[];
  /** For a passage: why the writer is asked, and what happens until they answer. */
  question?: string;
}

/** Tells where a span of a note stands. */
export function placer({ path, document }: Note): (span: Span) => Pick<Piece, "path" | "span" | "lines" | "under"> {
  const lineOf = lineCounter(document.text);
  // A heading that only says "Read aloud" names no room.
  const headings = document.outline.headings.filter(({ words }) => !SAYS_READ_ALOUD.test(words));
  return ({ start, end }) => ({
    path,
    span: { start, end },
    lines: [lineOf(start), lineOf(Math.max(start, end - 1))],
    under: lastStartingBy(headings, start)?.words ?? "",
  });
}
