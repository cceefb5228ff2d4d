import type { Game } from "../../model/game";
import { type Block, startOfFields } from "../../notes/block";
import type { Document } from "../../notes/document";
import { encountersIn, FIGHT_SECTIONS } from "../../notes/fights/read";
import type { GameSection } from "../../notes/game-sections";
import { settingsIn } from "../../syntax/front-matter";
import { noteNameOf } from "../../text/paths";
import { inOrder, isInAny, withoutOverlaps } from "../../text/span";
import { fold } from "../../text/words";
import { asNoteBlock, type NoteBlock } from "../recognise";

interface NoteContext {
  document: Document;
  path: string;
  system: Game | undefined;
}

/** Some blocks, with the encounters that stand among them. In a note for a game that has none, only marked ones are read. */
export function withEncounters(
  blocks: NoteBlock[],
  sections: readonly GameSection[],
  context: NoteContext,
): NoteBlock[] {
  const { document, path, system } = context;
  const found = sections.flatMap((section) =>
    section.rules === FIGHT_SECTIONS ? encountersIn(section, document) : [],
  );
  if (found.length === 0) return blocks;
  // A stat block's title may stand far above it, in text that an edit reads by itself.
  const creatures = withoutOverlaps(
    blocks.flatMap((block) => (block.kind === "creature" ? { start: startOfFields(block), end: block.end } : [])),
  );
  const isOfStatBlock = (block: Block): boolean =>
    block.fields.some(({ foe }) => foe?.run !== undefined) && isInAny(creatures, block.start);
  const made = found
    .filter((block) => !block.isGuess || ((!system || system.fights) && !isOfStatBlock(block)))
    .map((block) =>
      asNoteBlock(isButton(block, context) ? { ...block, isMention: true } : block, "encounter", path, system),
    );
  return [...blocks, ...made].sort(inOrder);
}

/** It only starts a fight with the creature that its note describes. */
function isButton({ fields, isGuess }: Block, { document, path }: NoteContext): boolean {
  const [only, another] = fields.filter(({ foe }) => foe);
  if (isGuess || !only || another || !/^1?$/.test(only.label.text)) return false;
  const titles = [
    noteNameOf(path),
    ...settingsIn(document.visible.slice(0, document.frontMatter.end), "(?:name|title)"),
  ];
  return titles.some((title) =>
    [only.value.text, `${only.value.text} ${only.foe?.remark}`, ...(only.foe?.otherNames ?? [])]
      .map(fold)
      .includes(fold(title)),
  );
}
