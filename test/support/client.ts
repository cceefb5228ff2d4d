import { spawn } from "node:child_process";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { createMessageConnection, StreamMessageReader, StreamMessageWriter } from "vscode-languageserver/node";
import { TextDocument } from "vscode-languageserver-textdocument";

/** Much as VS Code declares. */
const CAPABILITIES = {
  textDocument: {
    completion: {
      completionItem: {
        snippetSupport: true,
        labelDetailsSupport: true,
        preselectSupport: true,
        documentationFormat: ["markdown"],
      },
    },
    hover: { contentFormat: ["markdown"] },
    codeAction: { codeActionLiteralSupport: { codeActionKind: { valueSet: [] } }, isPreferredSupport: true },
    rename: { prepareSupport: true },
    publishDiagnostics: { codeDescriptionSupport: true },
  },
  workspace: { workspaceEdit: { documentChanges: true, resourceOperations: ["create"], changeAnnotationSupport: {} } },
};

/** An editor's side of the protocol, talking to the built server over stdio. */
export async function startServer(folders = [], nodeFlags = [], initializationOptions = {}) {
  const child = spawn(process.execPath, [...nodeFlags, path.resolve("dist/server.js"), "--stdio"], {
    stdio: ["pipe", "pipe", "inherit", "ipc"],
  });
  const connection = createMessageConnection(
    new StreamMessageReader(child.stdout),
    new StreamMessageWriter(child.stdin),
  );
  const uriOf = (file) =>
    /^\w{2,}:/.test(file) ? file : pathToFileURL(path.resolve(folders[0] ?? "/nowhere", file)).href;
  const client = await editorOn(connection, uriOf, {
    initializationOptions,
    processId: process.pid,
    workspaceFolders: folders.map((folder) => ({ uri: pathToFileURL(folder).href, name: folder })),
  });
  const stop = () => {
    connection.dispose();
    child.kill();
  };
  return { ...client, child, stop };
}

/** The same, over any connection. `uriOf` turns the names that a test gives its files into URIs. */
export async function editorOn(connection, uriOf, initializeParams) {
  const documents = new Map();
  /** Every list of diagnostics pushed, by URI. */
  const pushed = new Map();
  let onPush = () => {};
  connection.onNotification("textDocument/publishDiagnostics", (params) => {
    pushed.set(params.uri, [...(pushed.get(params.uri) ?? []), params]);
    onPush();
  });
  connection.listen();
  const { capabilities } = await connection.sendRequest("initialize", {
    capabilities: CAPABILITIES,
    ...initializeParams,
  });
  await connection.sendNotification("initialized", {});

  const client = {
    connection,
    capabilities,
    uriOf,
    pushedFor: (file) => (pushed.get(uriOf(file)) ?? []).map(({ diagnostics }) => diagnostics),
    document: (file) => documents.get(file),
    open(file, text) {
      documents.set(file, TextDocument.create(uriOf(file), "markdown", 1, text));
      return connection.sendNotification("textDocument/didOpen", {
        textDocument: { uri: uriOf(file), languageId: "markdown", version: 1, text },
      });
    },
    close(file) {
      documents.delete(file);
      return connection.sendNotification("textDocument/didClose", { textDocument: { uri: uriOf(file) } });
    },
    edit(file, start, end, text) {
      const document = documents.get(file);
      const contentChanges = [{ range: { start: document.positionAt(start), end: document.positionAt(end) }, text }];
      TextDocument.update(document, contentChanges, document.version + 1);
      return connection.sendNotification("textDocument/didChange", {
        textDocument: { uri: document.uri, version: document.version },
        contentChanges,
      });
    },
    replace(file, from, to) {
      const start = documents.get(file).getText().indexOf(from);
      return client.edit(file, start, start + from.length, to);
    },
    changedOnDisk: (...files) =>
      connection.sendNotification("workspace/didChangeWatchedFiles", {
        changes: files.map((file) => ({ uri: uriOf(file), type: 2 })),
      }),
    /** A request at an offset, or at the start of some text. */
    ask(method, file, at, more = {}) {
      const document = documents.get(file);
      const position = document.positionAt(typeof at === "number" ? at : document.getText().indexOf(at));
      const params = {
        textDocument: { uri: document.uri },
        position,
        range: { start: position, end: position },
        context: { diagnostics: [] },
        ...more,
      };
      return connection.sendRequest(`textDocument/${method}`, params);
    },
    /** The diagnostics of a file's latest version, once they pass a test. */
    diagnostics(file, test = () => true) {
      return new Promise((resolve) => {
        onPush = () => {
          const last = pushed.get(uriOf(file))?.at(-1);
          if (last && last.version === documents.get(file)?.version && test(last.diagnostics))
            resolve(last.diagnostics);
        };
        onPush();
      });
    },
    /** The next snapshot for the preview in which every campaign is indexed and passes a test. */
    snapshot: (test = () => true) =>
      new Promise((resolve) =>
        connection.onNotification("wardwright/snapshot", ({ snapshot }) => {
          if (snapshot.every((campaign) => campaign.isIndexed && test(campaign))) resolve(snapshot);
        }),
      ),
  };
  return client;
}
