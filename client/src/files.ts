import { fromUint8Array } from "js-base64";
import * as vscode from "vscode";
import { type BaseLanguageClient, LSPErrorCodes, ResponseError } from "vscode-languageclient";
import { LIST_REQUEST, READ_REQUEST, WRITE_REQUEST } from "../../server/src/lsp/protocol";

const REASONS = new Map([
  ["FileNotFound", "there is no such file or folder"],
  ["FileIsADirectory", "it is a folder"],
  ["NoPermissions", "permission was refused"],
  ["Unavailable", "the place where it is kept can't be reached just now"],
]);

/** Gives the server the files that it can't reach itself: all of them in a browser, and a virtual workspace's anywhere. */
export function shareFiles(client: BaseLanguageClient): vscode.Disposable[] {
  const { fs } = vscode.workspace;
  const { File, Directory, SymbolicLink } = vscode.FileType;
  const { asUri } = client.protocol2CodeConverter;
  return [
    client.onRequest(LIST_REQUEST, async ({ uri }) =>
      (await explained(fs.readDirectory(asUri(uri)))).map(([name, type]) => ({
        name,
        type:
          type & Directory
            ? ("folder" as const)
            : type & (File | SymbolicLink)
              ? ("file" as const)
              : ("other" as const),
        isLink: (type & SymbolicLink) !== 0,
      })),
    ),
    client.onRequest(READ_REQUEST, async ({ uri, mostBytes = Infinity }) => {
      const bytes = await explained(fs.readFile(asUri(uri)));
      if (bytes.length > mostBytes) throw refusal("it is too large. Split it into chapters");
      return fromUint8Array(bytes);
    }),
    client.onRequest(WRITE_REQUEST, ({ uri, text }) => explained(replace(asUri(uri), text))),
  ];
}

/** Leaves the old file or the whole new one. */
async function replace(uri: vscode.Uri, text: string): Promise<void> {
  const { fs } = vscode.workspace;
  const draft = uri.with({ path: `${uri.path}.${Date.now().toString(36)}.part` });
  try {
    await fs.writeFile(draft, new TextEncoder().encode(text));
    await fs.rename(draft, uri, { overwrite: true });
  } catch (error) {
    await fs.delete(draft).then(undefined, () => {});
    throw error;
  }
}

async function explained<Result>(work: Thenable<Result>): Promise<Result> {
  try {
    return await work;
  } catch (error) {
    const { code, message } = error as vscode.FileSystemError;
    throw refusal(REASONS.get(code) ?? message);
  }
}

function refusal(reason: string): ResponseError {
  return new ResponseError(LSPErrorCodes.RequestFailed, reason);
}
