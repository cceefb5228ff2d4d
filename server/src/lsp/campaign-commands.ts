import { type CancellationToken, LSPErrorCodes, ResponseError, WorkDoneProgress } from "vscode-languageserver";
import { CONFIG_FILE } from "../analysis/config";
import { Summary } from "../analysis/summary";
import { fileNameOf, folderOf, isInside, join, relativeTo } from "../campaign/files";
import { counted } from "../notes/words";
import type { Diagnostics } from "./diagnostics";
import { pause } from "./indexer";
import { pathOf } from "./paths";
import type { Requests } from "./protocol";
import type { Server } from "./server";

type Check = Requests["wardwright/checkCampaign"];
type Export = Requests["wardwright/export"];

/** Check Campaign and Export Module. */
export function registerCampaignCommands(server: Server, diagnostics: Diagnostics): void {
  server.connection.onRequest("wardwright/checkCampaign", (params: Check["params"], token) =>
    checkCampaign(server, diagnostics, params, token),
  );
  server.connection.onRequest("wardwright/export", (params: Export["params"]) => exportCampaign(server, params));
}

/** Checks every campaign in the window. */
async function checkCampaign(
  server: Server,
  diagnostics: Diagnostics,
  { progressToken }: Check["params"],
  token: CancellationToken,
): Promise<Check["result"]> {
  const report = (message: string, percentage: number): void => {
    if (progressToken !== undefined)
      void server.connection.sendProgress(WorkDoneProgress.type, progressToken, {
        kind: "report",
        message,
        percentage,
      });
  };
  report("reading the notes", 0);
  const campaigns = await server.indexAll(
    () => true,
    () => token.isCancellationRequested,
  );
  const files = campaigns.reduce((sum, { notes }) => sum + notes.size + 1, 0);
  const tally = { done: 0, findings: 0 };
  const summary = new Summary();
  for (const campaign of campaigns) {
    if (token.isCancellationRequested) break;
    for (const note of campaign.everyNote()) summary.add(note);
    for (const findings of diagnostics.watch(campaign)) {
      tally.findings += findings.length;
      summary.addFindings(findings);
      if (++tally.done % 50 === 0) report(`${tally.done} of ${files}`, Math.round((100 * tally.done) / files));
      await pause();
      if (token.isCancellationRequested) break;
    }
  }
  if (token.isCancellationRequested)
    throw new ResponseError(LSPErrorCodes.RequestCancelled, "The check was cancelled.");
  return { summary: summary.toString(), findings: tally.findings };
}

async function exportCampaign(server: Server, { uri, out }: Export["params"]): Promise<Export["result"]> {
  const { workspace } = server;
  const { root } = server.campaignOf(uri);
  const { exportModule } = await import("../disk/export");
  // What is private must not rest on a change that nobody reported.
  if (root !== "") workspace.fileChanged(join(root, CONFIG_FILE));
  workspace.walker.forgetGitignores();
  await server.indexAll((campaign) => campaign.root === root);
  const campaign = server.campaignOf(uri);
  workspace.refresh(campaign);
  const stray = server.current(uri)?.note.note;
  const notes = root === "" && stray ? [stray] : workspace.currentNotes(campaign);
  try {
    if (notes.length === 0) throw new Error("this campaign has no saved notes");
    const job = {
      workspace,
      notes,
      campaigns: [campaign],
      homeOf: (note: string) => root || (folderOf(note) ?? note),
      isOutside: (note: string) => root !== "" && workspace.walker.hasLeft(note, root),
      nameOf: (path: string) => (isInside(path, root) && relativeTo(root, path)) || fileNameOf(path),
    };
    const { count, tally, messages } = exportModule(job, pathOf(out));
    return { summary: `Exported ${counted(count, "note")}. The module has ${tally}.`, messages };
  } catch (error) {
    throw new ResponseError(LSPErrorCodes.RequestFailed, `The module was not exported: ${(error as Error).message}.`);
  }
}
