// The places where a stat block names a creature that it is based on or shows, or a spell that it casts.

import { parentNamed, parentsOf, spellNamed } from "../analysis/fights/borrowing";
import type { CampaignView } from "../analysis/links";
import type { Note } from "../analysis/note";
import type { NoteBlock } from "../analysis/recognise";
import { CASTS } from "../model/creature";
import { STAT_BLOCK_FENCE } from "../syntax/fences";
import { parentsListedIn } from "../syntax/yaml";
import { excerpt, type Excerpt, isInAny } from "../text/span";
import { fold } from "../text/words";

/** The names in a note by which stat blocks take something from one creature or spell. */
export function namesBorrowing(target: NoteBlock, note: Note, view: CampaignView): Excerpt[] {
  if (target.kind === "spell") return castingsIn(note).filter(({ text }) => spellNamed(fold(text), view) === target);
  if (target.kind !== "creature") return [];
  const { path, system, blocks } = note;
  const ofHeirs = blocks.all.flatMap((block) =>
    parentsOf(block).map(({ value }) => ({ name: value, heir: { path, system: block.system, block } })),
  );
  const taken = ofHeirs.map(({ name }) => name);
  const shown = parentsInFences(note)
    .filter(({ start }) => !isInAny(taken, start))
    .map((name) => ({ name, heir: { path, system, block: undefined } }));
  return [...ofHeirs, ...shown].flatMap(({ name, heir }) =>
    parentNamed(name.text, heir, view).parent === target ? name : [],
  );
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
