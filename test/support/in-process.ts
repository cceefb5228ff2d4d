import { PassThrough } from "node:stream";
import { onTestFinished, vi } from "vitest";
import {
  createConnection,
  createMessageConnection,
  ResponseError,
  StreamMessageReader,
  StreamMessageWriter,
} from "vscode-languageserver/node";
import { memoryHost } from "../../server/src/hosts/memory";
import { pathOf } from "../../server/src/lsp/paths";
import { startServer } from "../../server/src/lsp/start";
import { editorOn } from "./client";

vi.stubGlobal("VERSION", "0.0.0");

/**
 * The whole server, in this process, on a campaign that is on no disk. `filesOver` gives the server's view of the
 * files, and `answer` may add handlers to the client before it starts.
 */
export async function serve(
  root,
  files,
  { seed = 1, filesOver = (memory) => memory, answer = () => {}, ...params } = {},
) {
  const contents = Object.entries(files).map(([name, content]) => [`${pathOf(root)}/${name}`, content]);
  const host = memoryHost(Object.fromEntries(contents), seed);
  const [up, down] = [new PassThrough(), new PassThrough()];
  startServer((options) => createConnection(new StreamMessageReader(up), new StreamMessageWriter(down), options), {
    ...host,
    files: filesOver(host.files),
  });
  const connection = createMessageConnection(new StreamMessageReader(down), new StreamMessageWriter(up));
  onTestFinished(() => connection.dispose());
  answer(connection, host.files);
  const client = await editorOn(connection, (file) => `${root}/${file}`, {
    processId: null,
    workspaceFolders: [{ uri: root, name: "campaign" }],
    ...params,
  });
  return {
    ...client,
    files: host.files,
    read: (file) => host.files.read(`${pathOf(root)}/${file}`),
    write: (file, text) => host.files.replace(`${pathOf(root)}/${file}`, text),
    exportTo: (file, token) =>
      connection.sendRequest(
        "wardwright/export",
        { uri: root, out: `${root}/${file}`, progressToken: "export" },
        ...(token ? [token] : []),
      ),
    check: () => connection.sendRequest("wardwright/checkCampaign", {}),
  };
}

/** Options for `serve`, under which the files come through the client, as in a browser. Each that is fetched is noted in `fetched`. */
export function throughClient(fetched = []) {
  return {
    initializationOptions: { isOwnClient: true },
    filesOver: () => undefined,
    answer(connection, files) {
      const on = (name, work) =>
        connection.onRequest(`wardwright/${name}`, ({ uri, text }) => {
          fetched.push(pathOf(uri));
          try {
            return work(pathOf(uri), text);
          } catch (error) {
            return new ResponseError(1, error.message);
          }
        });
      on("list", (path) => files.list(path).map((entry) => ({ ...entry, isLink: entry.name.startsWith("link") })));
      on("read", (path) => Buffer.from(files.readBytes(path)).toString("base64"));
      on("write", (path, text) => files.replace(path, text));
    },
  };
}
