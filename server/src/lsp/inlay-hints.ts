import { hintsIn } from "../authoring/hints";
import { spanOf } from "./positions";
import type { Session } from "./session";

interface Settings {
  inlayHints?: { enabled?: boolean };
}

const REFRESH_MS = 200;

export function registerInlayHints(session: Session): void {
  const { connection, capabilities } = session;
  let settings: Promise<Settings | null | undefined> | undefined;
  let timer: NodeJS.Timeout | undefined;
  const refresh = (): void => {
    if (!capabilities.workspace?.inlayHint?.refreshSupport) return;
    clearTimeout(timer);
    timer = setTimeout(() => void connection.languages.inlayHint.refresh().catch(() => {}), REFRESH_MS);
  };

  connection.languages.inlayHint.on(async ({ textDocument, range }) => {
    if (capabilities.workspace?.configuration) settings ??= connection.workspace.getConfiguration("wardwright");
    if ((await settings)?.inlayHints?.enabled === false) return [];
    const open = await session.settled(textDocument.uri);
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
  session.onChange((path) => {
    if (path === undefined || session.documents.size > (session.documents.has(path) ? 1 : 0)) refresh();
  });
}
