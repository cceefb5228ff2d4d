import { BrowserMessageReader, BrowserMessageWriter, createConnection } from "vscode-languageserver/browser";
import { memoryHost } from "../hosts/memory";
import { startServer } from "./start";

declare const self: DedicatedWorkerGlobalScope;

/** Serves the page that started this worker. `docs` is as for any `Host`. */
export function serveInWorker(docs: string): void {
  const connection = createConnection(new BrowserMessageReader(self), new BrowserMessageWriter(self));
  const seed = 1 + Math.floor(Math.random() * 2 ** 30);
  startServer(connection, { ...memoryHost({}, seed), files: undefined, docs });
}
