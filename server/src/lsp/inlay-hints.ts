import { hintsIn } from "../authoring/hints";
import type { Timer } from "../campaign/host";
import { spanOf } from "./positions";
import type { Server } from "./server";

interface Settings {
  inlayHints?: { enabled?: boolean };
}

const REFRESH_MS = 200;

export function registerInlayHints(server: Server): void {
  const { connection, capabilities } = server;
  let settings: Promise<Settings | null | undefined> | undefined;
  let timer: Timer | undefined;
  const refresh = (): void => {
    if (!capabilities.workspace?.inlayHint?.refreshSupport) return;
    timer?.cancel();
    timer = server.host.clock.after(REFRESH_MS, () => void connection.languages.inlayHint.refresh().catch(() => {}));
  };

  connection.languages.inlayHint.on(async ({ textDocument, range }) => {
    if (capabilities.workspace?.configuration)
      settings ??= connection.workspace.getConfiguration("wardwright").catch(() => undefined);
    if ((await settings)?.inlayHints?.enabled === false) return [];
    const open = await server.settled(textDocument.uri);
    if (!open) return [];
    return hintsIn(open.note, spanOf(open.document, range)).map(({ offset, text }) => ({
      position: open.document.positionAt(offset),
      label: text,
      paddingLeft: true,
    }));
  });

  connection.onDidChangeConfiguration((change: { settings?: { wardwright?: Settings } | null }) => {
    settings = change.settings?.wardwright && Promise.resolve(change.settings.wardwright);
    refresh();
  });

  // The editor asks again by itself for the note being edited, but not for others that depend on it.
  server.onChange((path) => {
    if (path === undefined || server.documents.size > (server.documents.has(path) ? 1 : 0)) refresh();
  });
}
