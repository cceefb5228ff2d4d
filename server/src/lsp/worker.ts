import { BrowserMessageReader, BrowserMessageWriter, createConnection } from "vscode-languageserver/browser";
import type { Timer } from "../campaign/host";
import { memoryHost } from "../hosts/memory";
import { startServer } from "./start";

declare const self: DedicatedWorkerGlobalScope;

/** Serves the page that started this worker. `docs` is as for any `Host`. */
export function serveInWorker(docs: string): void {
  const { clock, random } = memoryHost({}, 1 + Math.floor(Math.random() * 2 ** 30));
  startServer((options) => createConnection(new BrowserMessageReader(self), new BrowserMessageWriter(self), options), {
    files: undefined,
    clock: {
      ...clock,
      after: (milliseconds, work) => (milliseconds > 0 ? clock.after(milliseconds, work) : soon(work)),
    },
    random,
    docs,
  });
}

/** A browser makes a timeout last 4 ms, which is longer than the turn of work before it. */
function soon(work: () => void): Timer {
  const { port1, port2 } = new MessageChannel();
  const cancel = (): void => port1.close();
  port1.onmessage = () => {
    cancel();
    work();
  };
  port2.postMessage(undefined);
  return { cancel };
}
