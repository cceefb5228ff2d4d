import { editionOf } from "../analysis/fights/borrowing";
import { creatureKey } from "../analysis/fights/keys";
import { factsOf } from "../analysis/fights/lineup";
import type { NoteAnalysis } from "../analysis/findings";
import { STAT_BLOCK_FENCE } from "../syntax/fences";
import { fold } from "../text/words";
import type { Drawing } from "./stat-block";

/** Finds the fence of the creature that another is based on. Only a note that is in the view gives any of its text. */
export function parentFinder({ view, ruleset, path }: NoteAnalysis, ownYaml: string): Drawing["parentNamed"] {
  return (name) => {
    for (const block of view.named(creatureKey(name))) {
      const note = view.notes?.get(block.path);
      const leaf = block.isUnprinted ? undefined : note?.document.leafAt(block.end);
      if (!note || !leaf || !STAT_BLOCK_FENCE.test(leaf.words)) continue;
      const yaml = note.document
        .fenceBody(leaf)
        .map(({ indent, text }) => " ".repeat(indent) + text)
        .join("\n");
      if (yaml.replace(/\s/g, "") !== ownYaml.replace(/\s/g, "")) return { yaml };
    }
    const facts = ruleset.games.flatMap(({ fights }) => {
      const creature = fights?.books?.named(fold(name), editionOf(path, view));
      return fights && creature ? factsOf(creature, fights) : [];
    });
    return { facts: facts.join(", ") };
  };
}
