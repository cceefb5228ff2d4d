import {
  type CancellationToken,
  LSPErrorCodes,
  ResponseError,
  type WorkDoneProgressReporter,
} from "vscode-languageserver";
import { CONFIG_FILE } from "../analysis/config";
import { Summary } from "../analysis/summary";
import { fileNameOf, folderOf, isInside, join, relativeTo } from "../campaign/files";
import { pause } from "../campaign/host";
import { type Edition, EDITIONS } from "../export/editions";
import type { Diagnostics } from "./diagnostics";
import { pathOf } from "./paths";
import { CHECK_CAMPAIGN_REQUEST, type CheckResult, EXPORT_REQUEST, type ExportResult } from "./protocol";
import type { Server } from "./server";

/** Check Campaign and Export Module. */
export function registerCampaignCommands(server: Server, diagnostics: Diagnostics): void {
  const { connection } = server;
  connection.onRequest(CHECK_CAMPAIGN_REQUEST, ({ progressToken }, token) => {
    const progress = connection.window.attachWorkDoneProgress(progressToken);
    progress.begin("Checking the campaign", 0);
    return checkCampaign(server, diagnostics, progress, token).finally(() => progress.done());
  });
  connection.onRequest(EXPORT_REQUEST, ({ uri, out, edition = EDITIONS[0].id }) =>
    exportCampaign(server, uri, out, edition),
  );
}

/** Checks every campaign in the window. */
async function checkCampaign(
  server: Server,
  diagnostics: Diagnostics,
  progress: WorkDoneProgressReporter,
  token: CancellationToken,
): Promise<CheckResult> {
  progress.report(0, "reading the notes");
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
      if (++tally.done % 50 === 0) progress.report((100 * tally.done) / files, `${tally.done} of ${files}`);
      await pause(server.host.clock);
      if (token.isCancellationRequested) break;
    }
  }
  if (token.isCancellationRequested)
    throw new ResponseError(LSPErrorCodes.RequestCancelled, "The check was cancelled.");
  return { summary: summary.toString(), findings: tally.findings };
}

async function exportCampaign(server: Server, uri: string, out: string, edition: Edition): Promise<ExportResult> {
  const { workspace } = server;
  const { root } = server.campaignOf(uri);
  const { exportModule } = await import("../export/job");
  // What is private must not rest on a change that nobody reported.
  if (root !== "") workspace.fileChanged(join(root, CONFIG_FILE));
  workspace.walker.forgetGitignores();
  await server.indexAll((campaign) => campaign.root === root);
  const campaign = server.campaignOf(uri);
  workspace.refresh(campaign);
  const stray = server.current(uri)?.note.note;
  const notes = root === "" && stray ? [stray] : workspace.currentNotes(campaign);
  try {
    if (!EDITIONS.some(({ id }) => id === edition)) throw new Error(`there is no edition for “${edition}”`);
    if (notes.length === 0) throw new Error("this campaign has no saved notes");
    const job = {
      edition,
      folder: root || (folderOf(notes[0]?.path ?? "") ?? ""),
      files: server.host.files,
      workspace,
      notes,
      campaigns: [campaign],
      homeOf: (note: string) => root || (folderOf(note) ?? note),
      isOutside: (note: string) => root !== "" && workspace.walker.hasLeft(note, root),
      nameOf: (path: string) => (isInside(path, root) && relativeTo(root, path)) || fileNameOf(path),
    };
    const { contents, verdict, included, messages } = exportModule(job, pathOf(out));
    return { summary: [`Exported ${contents}.`, verdict].filter(Boolean).join(" "), included, messages };
  } catch (error) {
    throw new ResponseError(LSPErrorCodes.RequestFailed, `The module was not exported: ${(error as Error).message}.`);
  }
}
