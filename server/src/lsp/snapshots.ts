import type { Timer } from "../campaign/host";
import { takeSnapshot } from "../campaign/snapshot";
import { SNAPSHOT } from "./protocol";
import type { Server } from "./server";

const QUIET_MS = 250;

/** Sends the preview what it needs of the campaigns. Each one reloads every preview, so only a changed one is sent. */
export function registerSnapshots(server: Server): void {
  let sent = "[]";
  let timer: Timer | undefined;
  const send = (): void => {
    timer = undefined;
    const snapshot = takeSnapshot(server.workspace.wantedCampaigns());
    const json = JSON.stringify(snapshot);
    if (json !== sent) void server.connection.sendNotification(SNAPSHOT, { snapshot });
    sent = json;
  };
  server.onChange(() => (timer ??= server.host.clock.after(QUIET_MS, send)));
}
