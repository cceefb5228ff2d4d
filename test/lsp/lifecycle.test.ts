import { PassThrough } from "node:stream";
import { expect, onTestFinished, test, vi } from "vitest";
import { createConnection, createMessageConnection } from "vscode-languageserver/node";
import { memoryHost } from "../../server/src/hosts/memory";
import { startServer } from "../../server/src/lsp/start";

const uri = "file:///a.md";

function connected() {
  vi.stubGlobal("VERSION", "0.0.0");
  const [up, down] = [new PassThrough(), new PassThrough()];
  startServer((options) => createConnection(up, down, options), memoryHost({}, 1));
  const connection = createMessageConnection(down, up);
  onTestFinished(() => connection.dispose());
  connection.listen();
  const ask = (method, ...params) => connection.sendRequest(method, ...params).catch(({ code }) => code);
  return {
    ask,
    initialize: () => ask("initialize", { processId: null, capabilities: {} }),
    hover: () => ask("textDocument/hover", { textDocument: { uri }, position: { line: 0, character: 5 } }),
    open: () =>
      connection.sendNotification("textDocument/didOpen", {
        textDocument: { uri, languageId: "markdown", version: 1, text: "```trap Door\ndormant: 7\nmanifest: 0\n```" },
      }),
  };
}

test("before initialize, a request gets ServerNotInitialized and a notification is dropped", async () => {
  const { ask, initialize, hover, open } = connected();
  await open();
  expect([await hover(), await ask("shutdown")]).toEqual([-32002, -32002]);
  await initialize();
  expect(await hover()).toBeNull();
  await open();
  expect((await hover()).contents.value).toContain("Door");
});

test("a second initialize, and any request after shutdown, gets InvalidRequest", async () => {
  const { ask, initialize, hover } = connected();
  await initialize();
  expect([await initialize(), await ask("shutdown"), await hover(), await ask("shutdown")]).toEqual([
    -32600,
    null,
    -32600,
    -32600,
  ]);
});
