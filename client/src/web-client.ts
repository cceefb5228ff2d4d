import * as vscode from "vscode";
import {
  BrowserMessageReader,
  BrowserMessageWriter,
  LanguageClient,
  type MessageTransports,
} from "vscode-languageclient/browser";
import { type Api, start } from "./start";

export function activate(context: vscode.ExtensionContext): Api {
  return start(
    context,
    (options) => new LanguageClient("wardwright", "Wardwright", () => startWorker(context), options),
    context.globalStorageUri,
  );
}

/** A worker can't be started from every kind of URI that an extension may have, but it can from a blob. */
async function startWorker({ extensionUri, subscriptions }: vscode.ExtensionContext): Promise<MessageTransports> {
  const bundle = await vscode.workspace.fs.readFile(vscode.Uri.joinPath(extensionUri, "dist", "web.js"));
  const docs = JSON.stringify(vscode.Uri.joinPath(extensionUri, "docs").toString());
  const parts = ["var module = {};\n", new TextDecoder().decode(bundle), `\nmodule.exports.serve(${docs});`];
  const worker = new Worker(URL.createObjectURL(new Blob(parts, { type: "text/javascript" })), { name: "Wardwright" });
  subscriptions.push({ dispose: () => worker.terminate() });
  return { reader: new BrowserMessageReader(worker), writer: new BrowserMessageWriter(worker) };
}
