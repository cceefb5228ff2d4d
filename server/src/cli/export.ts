import { folderOf, isInside } from "../campaign/files";
import { whyUnread } from "../campaign/read";
import { exportModule } from "../export/job";
import { disk, toPath } from "../hosts/node/files";
import { counted } from "../notes/words";
import { Gathered } from "./gather";
import { printable, Refusal, shownPath, warn } from "./output";

/** Returns the exit code. Errors in the module are reported, but don't stop it from being printed. */
export function exportCommand(paths: readonly string[], out: string): number {
  const gathered = new Gathered(paths, () => true);
  const { workspace, notes, campaigns } = gathered;
  const named = new Set(paths.map(toPath));
  const unread = notes.find((note) => named.has(note.path) && whyUnread(note));
  if (unread) throw new Refusal(`Can't read ${shownPath(unread.path)}: ${whyUnread(unread)}.`);
  if (notes.length === 0) throw new Refusal("There are no markdown notes there to export.");

  // A note outside every campaign's folder keeps to the folder that was named.
  const folders = [...named].filter((path) => disk.typeOf(path) === "folder");
  const homeOf = (note: string): string =>
    [workspace.campaignOf(note).root, ...folders].find((folder) => isInside(note, folder)) ?? folderOf(note) ?? note;
  try {
    const isOutside = (path: string): boolean => gathered.isOutside(path);
    const job = { files: disk, workspace, notes, campaigns: [...campaigns], homeOf, isOutside, nameOf: shownPath };
    const { count, tally, messages } = exportModule(job, toPath(out));
    for (const message of messages) warn(message);
    console.log(printable(`Wrote ${counted(count, "note")} to ${out}. The module has ${tally}.`));
    return 0;
  } catch (error) {
    throw new Refusal(`Can't write ${out}: ${(error as Error).message}.`);
  }
}
