import type { NoteAnalysis } from "../analysis/findings";
import { buildModule } from "../export/module";
import { disk } from "./files";
import { embedImage } from "./images";
import { writePage } from "./write";

export interface Exported {
  tally: string;
  messages: string[];
}

/** Throws, with a reason for the writer, if the page can't or mustn't be written. */
export function exportModule(
  notes: readonly NoteAnalysis[],
  out: string,
  homeOf: (notePath: string) => string,
): Exported {
  const { html, tally, messages } = buildModule(notes, { files: disk, homeOf, embed: embedImage });
  writePage(
    out,
    html,
    notes.map(({ note }) => note.path),
  );
  return { tally, messages };
}
