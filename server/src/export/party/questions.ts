import type { Note } from "../../analysis/note";
import { escapeHtml } from "../../cards/html";
import { plainSpaces } from "../../syntax/line-state";
import { withoutPrefixes } from "../../syntax/prefixes";
import { blanked, type Edit, editsWithin, excerpt, type Span } from "../../text/span";
import { shorten } from "../../text/words";
import { hashOf } from "../sharing/hash";
import { type Piece, placer } from "../sharing/piece";
import type { Suspect } from "./suspects";

/** Some passages, with what comes of the writer's answers. */
export interface Asked {
  passages: Piece[];
  /** Those that readers don't get. */
  withheld: Span[];
  unanswered: number;
  notices: Notice[];
}

/** What was done with some text, for the writer. */
export interface Notice extends Span {
  words: string;
  /** A sentence more. */
  why?: string;
}

/** A passage is known by its words, less those that `cuts` takes anyway. The suspects and the cuts are in order. */
export function askAbout(
  suspects: readonly Suspect[],
  note: Note,
  cuts: readonly Edit[],
  answerTo: (passage: Piece) => boolean | undefined,
): Asked {
  const asked: Asked = { passages: [], withheld: [], unanswered: 0, notices: [] };
  if (suspects.length === 0) return asked;
  const [placeOf, text] = [placer(note), plainSpaces(note.document.visible.toString())];
  for (const suspect of suspects) {
    const { start, end, why, isLikely, isRoster, name } = suspect;
    const shown = name ?? blanked(excerpt(text.slice(start, end), start), editsWithin(suspect, cuts)).text;
    const words = withoutPrefixes(shown)
      .replace(/[^\S\n]+/g, " ")
      .replace(/ $/gm, "")
      .trim();
    const passage: Piece = {
      ...placeOf(suspect),
      hash: hashOf(`passage\n${words.replace(/\s+/g, " ")}`),
      kind: "passage",
      html: `<pre>${escapeHtml(words)}</pre>`,
      words,
      pictures: [],
      cuts: [],
      doubts: isRoster ? [{ reason: "a roster", words: shorten(words.replace(/\n.*/s, "")) }] : [],
      question: `It ${why}. Until you answer, it is ${isLikely ? "left out" : "printed"}.`,
    };
    asked.passages.push(passage);
    const answer = answerTo(passage);
    if (!(answer ?? !isLikely)) asked.withheld.push(name === undefined ? suspect : { start: 0, end: text.length });
    if (answer !== undefined) continue;
    asked.unanswered++;
    asked.notices.push({
      start,
      end,
      words: `this ${name === undefined ? "passage" : "note"} was ${isLikely ? "left out" : "printed"}`,
      why: `It ${why}, and waits for your answer`,
    });
  }
  return asked;
}
