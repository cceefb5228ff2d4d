import { folderOf, isInside } from "../campaign/files";
import { exportModule } from "../disk/export";
import { disk, toPath } from "../disk/files";
import { counted } from "../notes/words";
import { gather } from "./gather";
import { printable, Refusal, warn } from "./output";

/** Returns the exit code. Errors in the module are reported, but don't stop it from being printed. */
export function exportCommand(paths: readonly string[], out: string): number {
  const { workspace, notes, skipped } = gather(paths, () => true);
  if (notes.length === 0) throw new Refusal("There are no markdown notes there to export.");

  // A note outside every campaign's folder keeps to the folder that was named.
  const named = paths.map(toPath).filter((path) => disk.typeOf(path) === "folder");
  const homeOf = (note: string): string =>
    [workspace.campaignOf(note).root, ...named].find((folder) => isInside(note, folder)) ?? folderOf(note) ?? note;
  const analyses = notes.map((note) => workspace.analyse(note));
  try {
    const { tally, messages } = exportModule(analyses, toPath(out), homeOf);
    for (const { path, reason } of skipped) warn(`${path} was left out: ${reason}.`);
    for (const message of messages) warn(message);
    console.log(printable(`Wrote ${counted(notes.length, "note")} to ${out}. The module has ${tally}.`));
    return 0;
  } catch (error) {
    throw new Refusal(`Can't write ${out}: ${(error as Error).message}.`);
  }
}
