import { foeAt } from "../analysis/fights/at";
import type { NoteAnalysis } from "../analysis/findings";
import { destinationOf } from "../analysis/links";
import type { NoteBlock } from "../analysis/recognise";
import type { Campaign } from "../campaign/campaign";
import { spanOf } from "../notes/block";
import { type Excerpt, touches } from "../text/span";
import { fold } from "../text/words";
import { foesThatAre, keysOfFoe } from "./foe-names";

export interface Mention {
  path: string;
  name: Excerpt;
}

/** The name under the cursor, in a link or on a block, and the blocks that it stands for. */
export function nameAt(note: NoteAnalysis, offset: number): { name: Excerpt; blocks: NoteBlock[] } | undefined {
  const block = note.blockAt(offset);
  const at = !block || block.kind === "encounter" ? foeAt(note, offset) : undefined;
  if (at) return { name: at.foe.name, blocks: at.foe.blocks };
  if (block?.link && touches(block.layout.form === "row" ? block.link.value : spanOf(block.link), offset)) {
    const { name, matches } = destinationOf(block, note.view);
    return name && { name, blocks: matches };
  }
  const named =
    block && touches(block.head, offset) ? block : note.blocks.find(({ name }) => name && touches(name, offset));
  return named?.kind === "encounter" ? undefined : named?.name && { name: named.name, blocks: [named] };
}

/** Every link and every foe that leads to a block. `from` is the open note, which the index may skip. */
export function linksTo(target: NoteBlock, campaign: Campaign, from: NoteAnalysis): Mention[] {
  const keys = [fold(target.name?.text ?? ""), ...keysOfFoe(target, from.view.notes?.get(target.path))];
  const candidates = new Set([
    ...keys.flatMap((key) => [...campaign.linkingTo(key)]),
    ...from.blocks.filter(({ link, kind }) => link ?? kind === "encounter"),
  ]);
  const links = [...candidates].flatMap((block) => {
    const { name, matches } = destinationOf(block, from.view);
    return name && matches.includes(target) ? [{ path: block.path, name }] : [];
  });
  return [...links, ...foesThatAre(target, candidates, from.view)];
}
