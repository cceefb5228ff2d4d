import { takeSnapshot } from "../campaign/snapshot";
import { SNAPSHOT } from "./protocol";
import type { Session } from "./session";

const QUIET_MS = 250;

/** Sends the preview what it needs of the campaigns. Each one reloads every preview, so only a changed one is sent. */
export function registerSnapshots(session: Session): void {
  let sent = "[]";
  let timer: NodeJS.Timeout | undefined;
  const send = (): void => {
    timer = undefined;
    const snapshot = takeSnapshot(
      session.workspace.knownCampaigns().filter((campaign) => session.workspace.isWanted(campaign)),
    );
    const json = JSON.stringify(snapshot);
    if (json !== sent) void session.connection.sendNotification(SNAPSHOT, { snapshot });
    sent = json;
  };
  session.onChange(() => (timer ??= setTimeout(send, QUIET_MS)));
}
