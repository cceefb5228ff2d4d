import type { Campaign } from "../campaign/campaign";
import type { Timer } from "../campaign/host";
import { type Snapshot, takeSnapshot } from "../campaign/snapshot";
import { SNAPSHOT } from "./protocol";
import type { Server } from "./server";

const QUIET_MS = 250;

/** Sends the preview what it needs of the campaigns. Each one reloads every preview, so only a changed one is sent. */
export function registerSnapshots(server: Server): void {
  const taken = new WeakMap<Campaign, { key: string; json: string }>();
  const jsonOf = (campaign: Campaign): string => {
    const { sharedVersion, outsiders } = campaign;
    const key = `${sharedVersion} ${outsiders.size}`;
    const known = taken.get(campaign);
    const json = known?.key === key && outsiders.size === 0 ? known.json : JSON.stringify(takeSnapshot(campaign));
    taken.set(campaign, { key, json });
    return json;
  };
  let sent: string[] = [];
  let timer: Timer | undefined;
  const send = (): void => {
    timer = undefined;
    const parts = server.workspace.wantedCampaigns().map(jsonOf);
    if (parts.length !== sent.length || parts.some((json, index) => json !== sent[index]))
      void server.connection.sendNotification(SNAPSHOT, { snapshot: JSON.parse(`[${parts.join()}]`) as Snapshot });
    sent = parts;
  };
  server.onChange(() => (timer ??= server.host.clock.after(QUIET_MS, send)));
}
