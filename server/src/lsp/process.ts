import { createConnection, ProposedFeatures } from "vscode-languageserver/node";
import { nodeHost } from "../hosts/node";
import { startServer } from "./start";

/** Serves the editor that started this process. */
export function serveInProcess(): void {
  startServer((options) => createConnection(ProposedFeatures.all, options), nodeHost);
}
