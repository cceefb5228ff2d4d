import { type CancellationToken, LSPErrorCodes, type ProgressToken, ResponseError } from "vscode-languageserver";
import { Summary } from "../analysis/summary";
import { eachOf, inTurns, type Progress } from "../campaign/steps";
import { type Edition, EDITIONS } from "../export/editions";
import { fileNameOf, folderOf, isInside, relativeTo } from "../notes/paths";
import { counted } from "../notes/words";
import { currentNotes } from "./current-notes";
import type { Diagnostics } from "./diagnostics";
import { pathOf } from "./paths";
import { CHECK_CAMPAIGN_REQUEST, type CheckResult, EXPORT_REQUEST, type ExportResult } from "./protocol";
import { type Server, stopIfCancelled } from "./server";

/** Says how far the work has come. It throws once the writer has cancelled. */
type Report = (progress: Progress) => void;

const REPORT_EVERY_MS = 100;
const MOST_MESSAGES = 5_000;

/** Check Campaign and Export Module. */
export function registerCampaignCommands(server: Server, diagnostics: Diagnostics): void {
  const { connection } = server;
  connection.onRequest(CHECK_CAMPAIGN_REQUEST, ({ progressToken }, token) =>
    withProgress(server, "Checking the campaign", progressToken, token, (report) =>
      checkCampaign(server, diagnostics, report),
    ),
  );
  connection.onRequest(EXPORT_REQUEST, ({ uri, out, edition = EDITIONS[0].id, progressToken }, token) =>
    withProgress(server, "Exporting the module", progressToken, token, (report) =>
      exportCampaign(server, uri, out, edition, report).catch((error: Error) => {
        if (error instanceof ResponseError && token.isCancellationRequested) throw error;
        throw new ResponseError(LSPErrorCodes.RequestFailed, `The module was not exported: ${error.message}.`);
      }),
    ),
  );
}

async function withProgress<Result>(
  { connection, host }: Server,
  title: string,
  progressToken: ProgressToken | undefined,
  token: CancellationToken,
  work: (report: Report) => Promise<Result>,
): Promise<Result> {
  const progress = connection.window.attachWorkDoneProgress(progressToken);
  progress.begin(title);
  let due = 0;
  try {
    return await work(({ doing, done, of }) => {
      stopIfCancelled(token);
      if (host.clock.now() < due) return;
      due = host.clock.now() + REPORT_EVERY_MS;
      progress.report(of === undefined ? doing : `${doing}, ${done} of ${of}`);
    });
  } finally {
    progress.done();
  }
}

const READING = { doing: "reading the notes", done: 0 };

/** Checks every campaign in the window. */
async function checkCampaign(server: Server, diagnostics: Diagnostics, report: Report): Promise<CheckResult> {
  const campaigns = await server.indexAll(
    () => true,
    () => report(READING),
  );
  const summary = new Summary();
  for (const campaign of campaigns) for (const note of campaign.everyNote()) summary.add(note);
  const paths = campaigns.flatMap((campaign) => diagnostics.watch(campaign));
  const steps = eachOf(paths, "checking the notes", (path) => {
    const findings = diagnostics.publish(path);
    summary.addFindings(findings);
    return findings.length;
  });
  const counts = await inTurns(server.host.clock, steps, report);
  return { summary: summary.toString(), findings: counts.reduce((sum, count) => sum + count, 0) };
}

async function exportCampaign(
  server: Server,
  uri: string,
  out: string,
  edition: Edition,
  report: Report,
): Promise<ExportResult> {
  const { workspace, mirror } = server;
  if (!EDITIONS.some(({ id }) => id === edition)) throw new Error(`there is no edition for “${edition}”`);
  const { exportModule } = await import("../export/job");
  const saved = await currentNotes(server, uri, report);
  const { root } = server.campaignOf(uri);
  await server.indexAll(
    (each) => each.root === root,
    () => report(READING),
  );
  const stray = server.current(uri)?.note.note;
  const notes = root === "" && stray ? [stray] : saved;
  if (notes.length === 0) throw new Error("this campaign has no saved notes");
  await server.reach(out);
  if (server.isMirrored(pathOf(out))) await mirror.refresh([pathOf(out)]);
  const job = {
    edition,
    folder: root || (folderOf(notes[0]?.path ?? "") ?? ""),
    files: server.files,
    workspace,
    notes,
    campaigns: [server.campaignOf(uri)],
    homeOf: (note: string) => root || (folderOf(note) ?? note),
    isOutside: (note: string) => root !== "" && workspace.walker.hasLeft(note, root),
    nameOf: (path: string) => (isInside(path, root) && relativeTo(root, path)) || fileNameOf(path),
  };
  const { contents, verdict, included, messages } = await mirror.withAllItNeeds(() =>
    inTurns(server.host.clock, exportModule(job, pathOf(out)), report),
  );
  return {
    summary: [`Exported ${contents}.`, verdict].filter(Boolean).join(" "),
    included,
    messages: atMost(messages),
  };
}

/** What was kept from an edition is said before any dead link, and so is the last to go. */
function atMost(messages: readonly string[]): string[] {
  const more = messages.length - MOST_MESSAGES;
  const rest =
    more > 0 ? [`${counted(more, "more message")} would follow. The command “wardwright export” lists them all.`] : [];
  return messages.slice(0, MOST_MESSAGES).concat(rest);
}
