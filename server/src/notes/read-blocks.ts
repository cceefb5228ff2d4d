import type { Block, Vocabulary } from "./block";
import { FENCE_CUE, readFence } from "./forms/fence";
import { saysParty } from "./forms/table";
import { SectionReader } from "./forms/unfenced";
import { LIMITS } from "./limits";
import type { Span } from "./span";
import { headingText, type Leaf, readStructure, type Structure } from "./structure";
import { NOUN_WORDS } from "./titles";

export interface Reading {
  /** Every fenced block, and every group of unfenced fields that might be a block, in order. Stops soon after the limit. */
  candidates: Block[];
  /** The first place that was nested too deeply to read. */
  tooDeep: Span | undefined;
}

/** A noun on a line that may be a title, or a `system` field. */
const TITLE_CUE = new RegExp(
  String.raw`(${NOUN_WORDS})(?:(?<=(?:[#|]|\*\*|__|\[!).{0,120})|[^:\n]{0,8}:|.{0,120}\r?\n[>\s]{0,12}(?:==|--))|system\W{0,4}[:|]`,
  "i",
);
/** The word in a heading of either kind. */
const PARTY_CUE = /party(?:(?<=#.{0,200})|.{0,200}\r?\n[>\s]{0,12}(?:==|--))/i;

/** Most notes, and most sections of the rest, hold nothing of ours. Cues let those go unread. */
export function readBlocks(text: string, vocabulary: Vocabulary): Reading {
  const { cue } = vocabulary;
  const mayBeTitled = (part: string): boolean => !vocabulary.needsTitle || TITLE_CUE.test(part);
  let nextCue = cue && mayBeTitled(text) ? cue.next(text, 0) : Infinity;
  const mayHaveParty = cue !== undefined && text.includes("|") && PARTY_CUE.test(text);
  if (nextCue === Infinity && !mayHaveParty && !FENCE_CUE.test(text)) return { candidates: [], tooDeep: undefined };

  const structure = readStructure(text);
  const candidates: Block[] = [];
  for (const section of sectionsOf(structure)) {
    if (candidates.length > LIMITS.blocksPerNote) break;
    const [first, last] = [section[0] as Leaf, section.at(-1) as Leaf];
    if (cue && nextCue < first.start) nextCue = cue.next(text, first.start);
    const mayBeParty = mayHaveParty && section.some((leaf) => leaf.type === "table");
    if (nextCue >= last.end && !mayBeParty && !section.some((leaf) => leaf.type === "fence")) continue;

    const heading = first.type === "heading" ? { text: headingText(structure, first), leaf: first } : undefined;
    const isCued =
      (nextCue < last.end && mayBeTitled(text.slice(first.start, last.end))) ||
      (mayBeParty && saysParty(heading?.text.text ?? ""));
    const reader = isCued ? new SectionReader(structure, vocabulary, heading) : undefined;
    for (const leaf of section) {
      if (candidates.length + (reader?.count ?? 0) > LIMITS.blocksPerNote) break;
      const block = leaf.type === "fence" ? readFence(structure, leaf, heading?.text, vocabulary) : undefined;
      if (block) {
        candidates.push(block);
        reader?.skipFencedBlock(leaf);
      } else reader?.read(leaf);
    }
    for (const block of reader?.finish() ?? []) candidates.push(block);
  }
  const tooDeep = structure.leaves.find((leaf) => leaf.type === "too deep");
  return {
    candidates: candidates.sort((a, b) => a.start - b.start),
    tooDeep: tooDeep && { start: tooDeep.start, end: Math.min(tooDeep.end, tooDeep.start + 40) },
  };
}

/** Each heading with the leaves up to the next. */
function sectionsOf({ leaves }: Structure): Leaf[][] {
  const sections: Leaf[][] = [];
  for (const leaf of leaves) {
    if (leaf.type === "heading" || sections.length === 0) sections.push([leaf]);
    else sections.at(-1)?.push(leaf);
  }
  return sections;
}
