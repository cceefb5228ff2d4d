import type { Note } from "../analysis/note";
import type { Scope } from "../export/scope";
import { fileNameOf, folderOf, isInside, relativeTo } from "../text/paths";
import { currentNotes } from "./current-notes";
import { READING, type Reporter } from "./progress";
import type { Server } from "./server";

/** Every note in the campaign of a file or a folder, as it stands now. Throws, with a reason for the writer, if it has none. */
export async function campaignScope(server: Server, uri: string, report: Reporter = () => {}): Promise<Scope> {
  const saved = await currentNotes(server, uri, report);
  const { root } = server.campaignOf(uri);
  await server.indexAll(
    (each) => each.root === root,
    () => report(READING),
  );
  const stray = server.current(uri)?.note.note;
  const notes = root === "" && stray ? [stray] : saved;
  if (notes.length === 0) throw new Error("this campaign has no saved notes");
  return scopeOver(server, uri, notes);
}

/** Some notes in the campaign of a file or a folder. */
export function scopeOver(server: Server, uri: string, notes: readonly Note[]): Scope {
  const { workspace, files } = server;
  const campaign = server.campaignOf(uri);
  const { root } = campaign;
  return {
    folder: root || (folderOf(notes[0]?.path ?? "") ?? ""),
    files,
    workspace,
    notes,
    campaigns: [campaign],
    homeOf: (note) => root || (folderOf(note) ?? note),
    isOutside: (note) => root !== "" && workspace.walker.hasLeft(note, root),
    nameOf: (path) => (isInside(path, root) && relativeTo(root, path)) || fileNameOf(path),
  };
}
