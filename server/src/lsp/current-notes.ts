import { CONFIG_FILE } from "../analysis/config";
import type { Note } from "../analysis/note";
import { eachOf, inTurns, type Progress } from "../campaign/steps";
import { join } from "../text/paths";
import type { Server } from "./server";

/** Every note in the campaign of a file or a folder. What is exported or renamed must not rest on a change that nobody reported. */
export async function currentNotes(
  server: Server,
  uri: string,
  onTurn?: (progress: Progress) => void,
): Promise<Note[]> {
  const { workspace } = server;
  await server.reach(uri);
  const { root } = server.campaignOf(uri);
  if (server.isMirrored(root)) await server.mirror.refresh([root]);
  if (root !== "") workspace.fileChanged(join(root, CONFIG_FILE));
  workspace.walker.forgetGitignores();
  // If that config has gone, this is another.
  const campaign = server.campaignOf(uri);
  await server.fill(campaign.root);
  const notes = eachOf(workspace.currentNotes(campaign), "reading the notes", (note) => note);
  return inTurns(server.host.clock, notes, onTurn);
}
