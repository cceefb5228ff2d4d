import type { Block, Vocabulary } from "./block";
import type { Cue } from "./cue";
import { FENCE_CUE, readFence } from "./forms/fence";
import { SectionReader } from "./forms/unfenced";
import { LIMITS } from "./limits";
import { PARTY_CUE } from "./party";
import { sectionsOf } from "./sections";
import type { Span } from "./span";
import { headingText, type Leaf, readStructure } from "./structure";
import { NOUN_WORDS } from "./titles";

export interface Reading {
  /** Every fenced block, and every group of unfenced fields that might be one, in order. Stops soon after the limit. */
  candidates: Block[];
  /** The first place that was nested too deeply to read. */
  tooDeep: Span | undefined;
  restarts: Restart[];
}

/** A heading from which the rest of the note reads the same, whatever stands above it. */
export interface Restart {
  start: number;
  line: number;
}

const UNDERLINED = String.raw`.{0,200}\r?\n[>\s]{0,12}(?:==|--)`;
/** A noun on a line that may be a title, or a `system` field. */
const TITLE_CUE = new RegExp(
  String.raw`(?:${NOUN_WORDS})(?:(?<=(?:[#|]|\*\*|__|\[!).{0,120})|[^:\n]{0,8}:|${UNDERLINED})|system\W{0,4}[:|]`,
  "i",
);
/** A line that may be a heading, a callout's title or bold words, and may name the party. */
const PARTY_TITLE_CUE = new RegExp(
  String.raw`(?:${PARTY_CUE.source})(?:(?<=(?:#|\[!|\*\*).{0,200})|${UNDERLINED})`,
  "i",
);

/** Says whether a stretch of the text may hold an unfenced block. It must be asked about them in order. */
function cueSeeker(text: string, { cue, titledCue }: Vocabulary): (start: number, end: number) => boolean {
  const seeker = (sought: Cue): ((start: number, end: number) => boolean) => {
    let next = -1;
    return (start, end) => (next < start ? (next = sought.next(text, start)) : next) < end;
  };
  const [holdsCue, holdsTitledCue] = [seeker(cue), titledCue && seeker(titledCue)];
  return (start, end) =>
    holdsCue(start, end) ||
    (holdsTitledCue !== undefined && TITLE_CUE.test(text.slice(start, end)) && holdsTitledCue(start, end));
}

/** Most notes, and most sections of the rest, hold nothing of ours. Cues let those go unread. */
export function readBlocks(text: string, vocabulary: Vocabulary, isPartyFile: boolean, needsRestarts = false): Reading {
  const mayHoldBlock = cueSeeker(text, vocabulary);
  const saysParty = (): boolean => isPartyFile || PARTY_TITLE_CUE.test(text);
  const isCued = mayHoldBlock(0, text.length) || FENCE_CUE.test(text) || (text.includes("|") && saysParty());
  if (!isCued && !needsRestarts) return { candidates: [], tooDeep: undefined, restarts: [] };

  const structure = readStructure(text);
  const candidates: Block[] = [];
  const mayHaveParty = saysParty();
  const sections = sectionsOf(structure, mayHaveParty, isPartyFile);
  for (const section of sections) {
    const { leaves, start, end, isParty } = section;
    const mayListParty =
      isParty ||
      (mayHaveParty && leaves.some(({ type }) => type === "table") && PARTY_CUE.test(text.slice(start, end)));
    const reader =
      mayListParty || mayHoldBlock(start, end) ? new SectionReader(structure, vocabulary, section) : undefined;
    let heading: Leaf | undefined;
    for (const leaf of leaves) {
      if (candidates.length + (reader?.count ?? 0) > LIMITS.blocksPerNote) break;
      if (leaf.type === "heading") heading = leaf;
      const block =
        leaf.type === "fence"
          ? readFence(structure, leaf, heading && headingText(structure, heading), vocabulary)
          : undefined;
      if (block) candidates.push(block);
      reader?.read(leaf, block !== undefined);
    }
    for (const block of reader?.finish() ?? []) candidates.push(block);
  }
  const tooDeep = structure.leaves.find((leaf) => leaf.type === "too deep");
  return {
    candidates: candidates.sort((a, b) => a.start - b.start),
    tooDeep: tooDeep && { start: tooDeep.start, end: Math.min(tooDeep.end, tooDeep.start + 40) },
    restarts: sections
      .filter(({ standsAlone }) => standsAlone)
      .map(({ start, leaves }) => ({ start, line: (leaves[0] as Leaf).line })),
  };
}
