// The fight and the foe that stand at an offset.

import { sentenceAsEncounter } from "../../notes/fights/read";
import { touches } from "../../text/span";
import type { BlockAnalysis } from "../block";
import type { NoteAnalysis } from "../findings";
import { analyseWithLinks } from "../links";
import { asNoteBlock } from "../recognise";
import { canFight, type Fight } from "./fight";
import { type Foe, isCounted } from "./foes";

export interface FoeAt {
  analysis: BlockAnalysis;
  fight: Fight;
  foe: Foe;
  /** Its sentence only mentions it, so the fight is just what that would be. */
  isImagined: boolean;
}

export function foeAt(note: NoteAnalysis, offset: number): FoeAt | undefined {
  const block = note.blockAt(offset);
  const isMarked = block?.kind === "encounter" && !note.of(block).isGuess;
  const analysis = isMarked ? note.of(block) : imaginedAt(note, offset);
  const fight = analysis?.fight;
  const foe = fight?.all.find(({ name, field }) => touches(name, offset) || touches(field.label, offset));
  if (!analysis || !fight || !foe) return undefined;
  // Any game may have goblins.
  const isKnown = isCounted(foe) && (canFight(note.system) || foe.blocks.length > 0);
  return isMarked || isKnown ? { analysis, fight, foe, isImagined: !isMarked } : undefined;
}

function imaginedAt(note: NoteAnalysis, offset: number): BlockAnalysis | undefined {
  const { document, path, system, view } = note;
  if ((system && !system.fights) || note.blockAt(offset)?.kind === "creature") return undefined;
  const block = sentenceAsEncounter(document, offset);
  return block && analyseWithLinks(asNoteBlock(block, "encounter", path, system), view);
}
