// The entry point on a desktop. One bundle is both the extension and its server, so that the core is packaged once.
// Each half is loaded only where it runs: the server's process has no `vscode`.
import type { ExtensionContext } from "vscode";
import type { Api } from "./start";

export async function activate(context: ExtensionContext): Promise<Api> {
  return (await import("./desktop-client")).activate(context);
}

export async function deactivate(): Promise<void> {
  await (await import("./desktop-client")).deactivate();
}

export async function serve(): Promise<void> {
  (await import("../../server/src/lsp/process")).serveInProcess();
}
