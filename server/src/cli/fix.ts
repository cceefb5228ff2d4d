import { rewriteNote } from "../campaign/rewrite";
import { disk } from "../hosts/node/files";
import { applyEdits } from "../text/span";
import type { Gathered } from "./gather";
import { shownPath, warn } from "./output";

export interface Fixing {
  fixed: number;
  failed: boolean;
}

/** One mended figure may free another that links to it, so there are rounds until nothing changes. */
const MOST_ROUNDS = 20;

/** Rewrites the notes that need it, and swaps each for its new self. */
export function recalculate(gathered: Gathered): Fixing {
  const { notes, workspace } = gathered;
  const outcome = { fixed: 0, failed: false };
  const refused = new Set<string>();
  const refuse = (path: string, reason: string): void => {
    warn(`${shownPath(path)} was not changed: ${reason}.`);
    refused.add(path);
  };
  for (let round = 0, before = -1; round < MOST_ROUNDS && outcome.fixed > before; round++) {
    before = outcome.fixed;
    const planned = notes.map((note) => (refused.has(note.path) ? [] : workspace.analyse(note).recalculation()));
    notes.forEach(({ path, document: { text } }, index) => {
      const edits = planned[index] ?? [];
      if (edits.length === 0) return;
      if (gathered.isOutside(path))
        return refuse(path, "a link leads to it from the campaign, but it is kept outside. Name it to have it changed");
      try {
        rewriteNote(disk, path, text, applyEdits(text, edits));
        notes[index] = workspace.load(path);
        outcome.fixed += edits.length;
      } catch (error) {
        refuse(path, (error as Error).message);
        outcome.failed = true;
      }
    });
  }
  return outcome;
}
