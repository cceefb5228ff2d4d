import { walkedPath } from "../campaign/spelling";
import type { Diagnostics } from "./diagnostics";
import { OpenDocument } from "./open-document";
import { pathOf } from "./paths";
import type { Server } from "./server";
import { filesChanged } from "./watching";

/** Keeps the workspace in step with the editor's buffers. */
export function registerSync(server: Server, diagnostics: Diagnostics): void {
  const { connection, documents, workspace, arriving, openPaths } = server;
  const open = (path: string, document: OpenDocument): void => {
    documents.set(path, document);
    openPaths.set(document.uri, path);
    const arrive = (): void => {
      arriving.delete(path);
      const latest = documents.get(path);
      if (!latest) return;
      workspace.edit(path, latest.draft);
      diagnostics.opened(path);
    };
    if (server.isMirrored(path)) arriving.set(path, server.arrive(path).then(arrive));
    else arrive();
  };

  connection.onDidOpenTextDocument(({ textDocument: { uri, version, text } }) => {
    const own = pathOf(uri);
    const path = own.includes("/") ? walkedPath(server.files, own, workspace.folders) : own;
    // Of two tabs on one file, the one that spells its path as the walk does has its place in the campaign.
    const twin = documents.get(path);
    if (twin && twin.uri !== uri && path === own) open(pathOf(twin.uri), twin);
    open(twin && twin.uri !== uri ? own : path, new OpenDocument(uri, version, text));
  });

  connection.onDidChangeTextDocument(({ textDocument: { uri, version }, contentChanges }) => {
    const path = server.pathOf(uri);
    const document = documents.get(path);
    if (!document) return;
    server.indexer.noteTyping();
    document.update(contentChanges, version);
    if (arriving.has(path)) return;
    workspace.edit(path, document.draft);
    const last = contentChanges.at(-1);
    // A label that was just completed is as unfinished as a word being typed.
    const isKeystroke = last && "range" in last && (last.text.length <= 1 || /^[^\r\n]*: $/.test(last.text));
    diagnostics.edited(path, isKeystroke ? document.offsetAt(last.range.start) + last.text.length : undefined);
  });

  connection.onDidCloseTextDocument(({ textDocument: { uri } }) => {
    const path = server.pathOf(uri);
    documents.delete(path);
    openPaths.delete(uri);
    workspace.close(path);
    server.changed(path);
    // Some file systems report no change, not even a save.
    if (server.isMirrored(path)) void filesChanged(server, [path]);
  });
}
