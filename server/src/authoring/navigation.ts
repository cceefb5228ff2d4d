import type { NoteAnalysis } from "../analysis/findings";
import { destinationOf } from "../analysis/links";
import type { NoteBlock } from "../analysis/note";
import type { Campaign } from "../campaign/campaign";
import { type Field, spanOf } from "../notes/block";
import { type Edit, type Excerpt, replace, touches } from "../notes/span";
import { fold } from "../notes/words";

export interface Mention {
  path: string;
  name: Excerpt;
  link: Field;
}

/** The name under the cursor, in a link or on a block, and the blocks that it stands for. */
export function nameAt(note: NoteAnalysis, offset: number): { name: Excerpt; blocks: NoteBlock[] } | undefined {
  const block = note.blockAt(offset);
  if (block?.link && touches(block.layout.form === "row" ? block.link.value : spanOf(block.link), offset)) {
    const { name, matches } = destinationOf(block, note.view);
    return name && { name, blocks: matches };
  }
  const named =
    block && touches(block.head, offset) ? block : note.note.blocks.find(({ name }) => name && touches(name, offset));
  return named?.name && { name: named.name, blocks: [named] };
}

/** Every link that leads to a block. `from` is the open note, which the index may skip. */
export function linksTo(target: NoteBlock, campaign: Campaign, from: NoteAnalysis): Mention[] {
  const candidates = new Set([
    ...campaign.linkingTo(fold(target.name?.text ?? "")),
    ...from.note.blocks.filter(({ link }) => link),
  ]);
  return [...candidates].flatMap((block) => {
    const { name, matches } = destinationOf(block, from.view);
    return name && block.link && matches.includes(target) ? [{ path: block.path, name, link: block.link }] : [];
  });
}

/** In `[[Magic#Fire lance]]` the words name a heading too. Unless that is being renamed, they stay, and an alias is set. */
export function renamedLink({ name, link: { value } }: Mention, target: NoteBlock, newName: string): Edit {
  const tail = /^(?:\\?\|[^[\]]*)?(?=\]\])/.exec(value.text.slice(name.end - value.start));
  const isHeading = value.text[name.start - value.start - 1] === "#";
  const renamesHeading = !target.fenced || (target.name?.start ?? 0) < target.start;
  if (!tail || !isHeading || renamesHeading) return replace(name, newName);
  return {
    start: name.end,
    end: name.end + tail[0].length,
    text: `${tail[0].startsWith("\\") ? "\\" : ""}|${newName}`,
  };
}

/** Why a block can't take a name, if it can't. */
export function objectionTo(name: string, target: NoteBlock, from: NoteAnalysis): string | undefined {
  if (fold(name) === "") return "A name needs at least one letter or digit.";
  if (/[\r\n`|[\]]|\s#(?:\s|$)/.test(name))
    return "A name can't hold a backtick, a |, square brackets, a # by itself or a line break.";
  const isTaken = target.kind !== "character" && [...from.view.named(fold(name))].some((other) => other !== target);
  return isTaken ? `Another block is already called “${name}”, so links could not tell them apart.` : undefined;
}
