// The client on a desktop, where the server is a process.
import * as vscode from "vscode";
import { LanguageClient, TransportKind } from "vscode-languageclient/node";
import { type Api, start } from "./start";

let client: LanguageClient | undefined;

export function activate(context: vscode.ExtensionContext): Api {
  const server = { module: context.asAbsolutePath("dist/server.js"), transport: TransportKind.ipc };
  return start(
    context,
    (options) => (client = new LanguageClient("wardwright", "Wardwright", server, options)),
    vscode.Uri.file(context.globalStorageUri.fsPath),
  );
}

export function deactivate(): Promise<void> | undefined {
  return client?.stop();
}
