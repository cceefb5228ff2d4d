import { type CancellationToken, LSPErrorCodes, ResponseError, WorkDoneProgress } from "vscode-languageserver";
import { isSerious, type NoteAnalysis } from "../analysis/findings";
import { fileNameOf, folderOf } from "../campaign/files";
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
  const tally = { done: 0, findings: 0, serious: 0 };
  for (const campaign of campaigns) {
    if (token.isCancellationRequested) break;
    for (const findings of diagnostics.watch(campaign)) {
      tally.findings += findings.length;
      tally.serious += findings.filter(isSerious).length;
      if (++tally.done % 50 === 0) report(`${tally.done} of ${files}`, Math.round((100 * tally.done) / files));
      await pause();
      if (token.isCancellationRequested) break;
    }
  }
  if (token.isCancellationRequested)
    throw new ResponseError(LSPErrorCodes.RequestCancelled, "The check was cancelled.");
  const blocks = campaigns
    .flatMap(({ notes }) => [...notes.values()])
    .reduce((sum, note) => sum + note.blocks.length, 0);
  const verdict =
    tally.findings === 0 ? "nothing is wrong" : `${counted(tally.findings, "finding")}, ${tally.serious} to mend`;
  return { summary: `Checked ${counted(blocks, "block")}: ${verdict}.`, findings: tally.findings };
}

async function exportCampaign(server: Server, { uri, out }: Export["params"]): Promise<Export["result"]> {
  const { workspace } = server;
  const { root } = server.campaignOf(uri);
  await server.indexAll((campaign) => campaign.root === root);
  const inCampaign = (folder: string): boolean => workspace.campaignAt(folder).root === root;
  const paths =
    root === ""
      ? [pathOf(uri)]
      : [...workspace.walker.walk(root, root, inCampaign)]
          .filter(({ type }) => type === "note")
          .map(({ path }) => path);
  const skipped: string[] = [];
  const notes = paths.flatMap((path): NoteAnalysis[] => {
    try {
      return [workspace.currentAnalysisOf(path)];
    } catch (error) {
      skipped.push(`${fileNameOf(path)} was left out: ${(error as Error).message}.`);
      return [];
    }
  });
  try {
    if (notes.length === 0) throw new Error("this campaign has no saved notes");
    const { exportModule } = await import("../disk/export");
    const { tally, messages } = exportModule(notes, pathOf(out), (note) => root || (folderOf(note) ?? note));
    return {
      summary: `Exported ${counted(notes.length, "note")}. The module has ${tally}.`,
      messages: [...skipped, ...messages],
    };
  } catch (error) {
    throw new ResponseError(LSPErrorCodes.RequestFailed, `The module was not exported: ${(error as Error).message}.`);
  }
}
