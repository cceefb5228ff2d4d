// The places where a stat block names a creature that it is based on or shows, or a spell that it casts.

import { parentNamed, spellNamed } from "../analysis/fights/borrowing";
import type { CampaignView } from "../analysis/links";
import type { Note } from "../analysis/note";
import type { NoteBlock } from "../analysis/recognise";
import { BASED_ON, CASTS } from "../model/creature";
import { STAT_BLOCK_FENCE } from "../syntax/fences";
import { parentsListedIn } from "../syntax/yaml";
import { excerpt, type Excerpt, isInAny } from "../text/span";
import { fold } from "../text/words";

/** The names in a note by which stat blocks take something from one creature or spell. */
export function namesBorrowing(target: NoteBlock, note: Note, view: CampaignView): Excerpt[] {
  if (target.kind === "spell") return castingsIn(note).filter(({ text }) => spellNamed(fold(text), view) === target);
  const { path, system, blocks } = note;
  const ofHeirs = blocks.all.flatMap((block) =>
    block.fields.flatMap(({ key, value }) =>
      key === BASED_ON && parentNamed(value.text, { path, system: block.system, block }, view).parent === target
        ? value
        : [],
    ),
  );
  const heirs = blocks.all.flatMap(({ fields }) => fields.flatMap(({ key, value }) => (key === BASED_ON ? value : [])));
  const shown = (target.kind === "creature" ? parentsInFences(note) : []).filter(
    ({ text, start }) =>
      !isInAny(heirs, start) && parentNamed(text, { path, system, block: undefined }, view).parent === target,
  );

  return [...ofHeirs, ...shown];
}

/** Those whose name stands in the note with no marks inside it. */
function castingsIn({ blocks, document }: Note): Excerpt[] {
  return blocks.all.flatMap(({ fields }) =>
    fields.flatMap(({ key, value: { text, start } }) => {
      const typed = key === CASTS ? document.visible.slice(start, start + text.length) : "";
      return typed !== "" && fold(typed) === fold(text) ? excerpt(typed, start) : [];
    }),
  );
}

/** A fence that only shows another creature is no block. */
function parentsInFences({ document }: Note): Excerpt[] {
  if (!document.text.includes("statblock")) return [];
  return document.leaves.all
    .filter(({ words }) => STAT_BLOCK_FENCE.test(words))
    .flatMap((fence) => parentsListedIn(document.fenceBody(fence)));
}
