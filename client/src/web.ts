// The entry point in a browser. One bundle is both the extension and its worker, so that the core is packaged once.
// Each half is loaded only where it runs: a worker has no `vscode`.
import type { ExtensionContext } from "vscode";
import type { Api } from "./start";

export async function activate(context: ExtensionContext): Promise<Api> {
  return (await import("./web-client")).activate(context);
}

export async function serve(docs: string): Promise<void> {
  (await import("../../server/src/lsp/worker")).serveInWorker(docs);
}
