import { DidChangeWatchedFilesNotification, WatchKind } from "vscode-languageserver";
import { CONFIG_FILE } from "../analysis/config";
import type { Diagnostics } from "./diagnostics";
import { OpenDocument } from "./open-document";
import { pathOf } from "./paths";
import { foldersOnDisk, type Server } from "./server";

/** Keeps the workspace in step with the editor's buffers, the disk and the open folders. */
export function registerSync(server: Server, diagnostics: Diagnostics): void {
  const { connection, documents, workspace } = server;
  const edited = (path: string, document: OpenDocument): void => {
    documents.set(path, document);
    workspace.edit(path, document.draft);
  };

  connection.onDidOpenTextDocument(({ textDocument: { uri, version, text } }) => {
    edited(pathOf(uri), new OpenDocument(uri, version, text));
    diagnostics.opened(pathOf(uri));
  });

  connection.onDidChangeTextDocument(({ textDocument: { uri, version }, contentChanges }) => {
    const document = documents.get(pathOf(uri));
    if (!document) return;
    server.indexer.noteTyping();
    document.update(contentChanges, version);
    edited(pathOf(uri), document);
    const last = contentChanges.at(-1);
    // A label that was just completed is as unfinished as a word being typed.
    const isKeystroke = last && "range" in last && (last.text.length <= 1 || /^[^\r\n]*: $/.test(last.text));
    diagnostics.edited(pathOf(uri), isKeystroke ? document.offsetAt(last.range.start) + last.text.length : undefined);
  });

  connection.onDidCloseTextDocument(({ textDocument: { uri } }) => {
    documents.delete(pathOf(uri));
    workspace.close(pathOf(uri));
    server.changed(pathOf(uri));
  });

  connection.onDidChangeWatchedFiles(({ changes }) => {
    for (const path of new Set(foldersOnDisk(changes.map(({ uri }) => uri)))) workspace.fileChanged(path);
  });

  connection.onInitialized(() => {
    const capabilities = server.capabilities.workspace;
    if (capabilities?.workspaceFolders) {
      connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
        const [more, fewer] = [added, removed].map((folders) => foldersOnDisk(folders.map(({ uri }) => uri))) as [
          string[],
          string[],
        ];
        workspace.setFolders([...workspace.folders.filter((folder) => !fewer.includes(folder)), ...more]);
      });
    }
    if (capabilities?.didChangeWatchedFiles?.dynamicRegistration) {
      // A folder comes or goes as one event under its own name, so those two kinds are watched for every name.
      const watchers = [
        { globPattern: `**/{*.[mM][dD],*.markdown,${CONFIG_FILE},.gitignore}`, kind: WatchKind.Change },
        { globPattern: "**/*", kind: WatchKind.Create | WatchKind.Delete },
      ];
      void connection.client.register(DidChangeWatchedFilesNotification.type, { watchers });
    }
  });
}
