import { analyseWithLinks } from "../analysis/links";
import { Summary } from "../analysis/summary";
import { eachOf, inTurns } from "../campaign/steps";
import { type Edition, EDITIONS } from "../export/editions";
import type { Piece } from "../export/sharing/piece";
import { counted } from "../text/words";
import type { Diagnostics } from "./diagnostics";
import { pathOf } from "./paths";
import { READING, refusing, type Reporter, withProgress } from "./progress";
import { CHECK_CAMPAIGN_REQUEST, type CheckResult, EXPORT_REQUEST, type ExportResult, SHARE_FIRST } from "./protocol";
import { campaignScope } from "./scope";
import type { Server } from "./server";

const MOST_MESSAGES = 5_000;

/** Check Campaign and Export Module. */
export function registerCampaignCommands(server: Server, diagnostics: Diagnostics): void {
  const { connection } = server;
  connection.onRequest(CHECK_CAMPAIGN_REQUEST, ({ progressToken }, token) =>
    withProgress(server, "Checking the campaign", progressToken, token, (report) =>
      checkCampaign(server, diagnostics, report),
    ),
  );
  connection.onRequest(EXPORT_REQUEST, ({ uri, out, edition = EDITIONS[0].id, piece, isAlone, progressToken }, token) =>
    withProgress(server, "Exporting the module", progressToken, token, (report) =>
      exportCampaign(server, { uri, out, edition, piece, isAlone }, report).catch(
        refusing("The module was not exported"),
      ),
    ),
  );
}

/** Checks every campaign in the window. */
async function checkCampaign(server: Server, diagnostics: Diagnostics, report: Reporter): Promise<CheckResult> {
  const campaigns = await server.indexAll(
    () => true,
    () => report(READING),
  );
  const summary = new Summary();
  for (const campaign of campaigns)
    for (const note of campaign.everyNote()) summary.add(note, (block) => !analyseWithLinks(block, campaign).isGuess);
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
  {
    uri,
    out,
    edition,
    piece,
    isAlone,
  }: { uri: string; out: string; edition: Edition; piece?: string; isAlone?: boolean },
  report: Reporter,
): Promise<ExportResult> {
  const { mirror } = server;
  if (!EDITIONS.some(({ id }) => id === edition)) throw new Error(`there is no edition for “${edition}”`);
  const { exportModule, NothingShared } = await import("../export/job");
  const scope = await campaignScope(server, uri, report);
  await server.reach(out);
  if (server.isMirrored(pathOf(out))) await mirror.refresh([pathOf(out)]);
  const notes = isAlone ? scope.notes.filter(({ path }) => path === server.pathOf(uri)) : scope.notes;
  const job = { ...scope, notes, edition, wants: ({ hash }: Piece) => piece === undefined || hash === piece };
  const { contents, verdict, included, messages } = await mirror
    .withAllItNeeds(() => inTurns(server.host.clock, exportModule(job, pathOf(out)), report))
    .catch((error: Error) => {
      throw error instanceof NothingShared ? new Error(`${error.message}. ${SHARE_FIRST}`) : error;
    });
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
