import { DidChangeWatchedFilesNotification, FileChangeType, type GlobPattern, WatchKind } from "vscode-languageserver";
import { isInside } from "../text/paths";
import { pathOf, uriOf } from "./paths";
import type { Server } from "./server";
import { refreshLenses } from "./sharing";

/** Keeps the workspace in step with the files and the open folders. */
export function registerWatching(server: Server): void {
  const { connection, workspace } = server;
  const { workspaceFolders, didChangeWatchedFiles } = server.capabilities.workspace ?? {};
  const reachFolders = (): void => workspace.folders.forEach((folder) => void server.reach(uriOf(folder)));

  connection.onDidChangeWatchedFiles(({ changes }) => {
    const deleted = changes.filter(({ type }) => type === FileChangeType.Deleted).map(({ uri }) => pathOf(uri));
    void filesChanged(server, server.readable(changes.map(({ uri }) => uri)), new Set(deleted));
  });

  connection.onInitialized(() => {
    reachFolders();
    if (workspaceFolders)
      connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
        const fewer = removed.map(({ uri }) => pathOf(uri));
        const more = server.readable(added.map(({ uri }) => uri));
        workspace.setFolders([...workspace.folders.filter((folder) => !fewer.includes(folder)), ...more]);
        reachFolders();
      });
    if (!didChangeWatchedFiles?.dynamicRegistration) return;
    watch(server, (pattern) => pattern);
    if (didChangeWatchedFiles.relativePatternSupport) watchBeyondFolders(server);
  });
}

export async function filesChanged(
  server: Server,
  paths: readonly string[],
  deleted: ReadonlySet<string> = new Set(),
): Promise<void> {
  const apply = (changed: readonly string[]): void => {
    for (const path of new Set(changed)) server.workspace.fileChanged(path, !deleted.has(path));
  };
  apply(paths.filter((path) => !server.isMirrored(path)));
  apply(await server.mirror.refresh(paths.filter((path) => server.isMirrored(path))));
  if (server.isOwnClient) refreshLenses(server);
}

/** A plain pattern covers only the open folders, and a campaign may start above one or lie apart from all. */
function watchBeyondFolders(server: Server): void {
  const watched: string[] = [];
  server.indexer.onNewWork(() => {
    for (const { root } of server.workspace.wantedCampaigns()) {
      if (root === "" || [...server.workspace.folders, ...watched].some((folder) => isInside(root, folder))) continue;
      watched.push(root);
      watch(server, (pattern) => ({ baseUri: uriOf(root), pattern }));
    }
  });
}

/** A folder comes or goes as one event under its own name, so those two kinds are watched for every name. */
function watch({ connection }: Server, globOf: (pattern: string) => GlobPattern): void {
  const watchers = [
    {
      globPattern: globOf(`**/{*.[mM][dD],*.markdown,*.json,*.jsonc,.gitignore}`),
      kind: WatchKind.Change,
    },
    { globPattern: globOf("**/*"), kind: WatchKind.Create | WatchKind.Delete },
  ];
  connection.client
    .register(DidChangeWatchedFilesNotification.type, { watchers })
    .catch(() =>
      connection.console.warn("The editor watches no files, so a note that changes is seen once it is opened."),
    );
}
