import { expect, test } from "vitest";
import { ResponseError } from "vscode-languageserver/node";
import { TextDocument } from "vscode-languageserver-textdocument";
import { serve } from "../support/in-process";
import { fence } from "../support/notes";

const ROOT = "file:///campaign";
const NOTE =
  fence("trap Door", "dormant: 7 | manifest: 0 | concealment: 4") +
  fence("spell Cry", "effects: damaging | range: city");

async function opened(capabilities, answer) {
  const client = await serve(ROOT, { "a.md": NOTE }, { capabilities, answer });
  await client.open("a.md", NOTE);
  return client;
}

test("a client that declares nothing is sent nothing optional", async () => {
  const client = await opened({});
  expect(client.capabilities.renameProvider).toBe(true);
  expect(client.capabilities).not.toHaveProperty("codeActionProvider");
  const values = await client.ask("completion", "a.md", "city");
  const symbols = await client.connection.sendRequest("workspace/symbol", { query: "" });
  const answers = [
    values,
    await client.ask("completion", "a.md", NOTE.length),
    await client.ask("hover", "a.md", "Door"),
    await client.ask("signatureHelp", "a.md", "city"),
    await client.diagnostics("a.md"),
  ];
  expect(answers.flat().length).toBeGreaterThan(10);
  expect(JSON.stringify(answers)).not.toMatch(
    /"(?:labelDetails|preselect|insertTextMode|codeDescription|markdown)"|"insertTextFormat":2/,
  );
  // The protocol's first version had 18 kinds of each.
  expect(Math.max(...[...values, ...symbols].map(({ kind }) => kind))).toBeLessThanOrEqual(18);
});

test("one that takes no action literals gets commands, which apply their edits", async () => {
  let edit;
  const client = await opened({ workspace: { applyEdit: true } }, (connection) =>
    connection.onRequest("workspace/applyEdit", (params) => ({ applied: Boolean(({ edit } = params)) })),
  );
  const action = (await client.ask("codeAction", "a.md", "4\n")).find(
    ({ title }) => title === "Set concealment to 3.5",
  );
  expect(Object.keys(action)).toEqual(["title", "command", "arguments"]);
  expect(client.capabilities.executeCommandProvider.commands).toContain(action.command);
  await client.connection.sendRequest("workspace/executeCommand", action);
  expect(TextDocument.applyEdits(client.document("a.md"), edit.changes[client.uriOf("a.md")])).toContain(
    "concealment: 3.5",
  );
});

test.each([[[]], [["create"]]])(
  "a house value is offered with no config only to one that creates files: %j",
  async (resourceOperations) => {
    const client = await opened({
      textDocument: { codeAction: { codeActionLiteralSupport: {} } },
      workspace: { workspaceEdit: { documentChanges: true, resourceOperations } },
    });
    const actions = await client.ask("codeAction", "a.md", "city");
    expect(actions.filter(({ title }) => title.includes("house value"))).toHaveLength(resourceOperations.length);
  },
);

test("a refusal to watch files or to give settings ends nothing", async () => {
  let warned;
  const warning = new Promise((resolve) => (warned = resolve));
  const capabilities = { workspace: { configuration: true, didChangeWatchedFiles: { dynamicRegistration: true } } };
  const client = await opened(capabilities, (connection) => {
    connection.onRequest(() => new ResponseError(-32601, "No."));
    connection.onNotification("window/logMessage", ({ message }) => message.includes("watches no files") && warned());
  });
  await warning;
  const range = { start: { line: 0, character: 0 }, end: { line: 9, character: 0 } };
  expect(await client.ask("inlayHint", "a.md", 0, { range })).not.toEqual([]);
});

test("a campaign that starts above the open folder is watched from its top", async () => {
  let registered;
  const baseUri = new Promise((resolve) => (registered = resolve));
  const client = await serve(
    ROOT,
    { "wardwright.json": "{}", "part/a.md": NOTE },
    {
      workspaceFolders: [{ uri: `${ROOT}/part`, name: "part" }],
      capabilities: {
        workspace: { didChangeWatchedFiles: { dynamicRegistration: true, relativePatternSupport: true } },
      },
      answer: (connection) =>
        connection.onRequest("client/registerCapability", ({ registrations: [{ registerOptions }] }) => {
          const { globPattern } = registerOptions.watchers[0];
          if (globPattern.baseUri) registered(globPattern.baseUri);
        }),
    },
  );
  await client.open("part/a.md", NOTE);
  expect(await baseUri).toBe(ROOT);
});
