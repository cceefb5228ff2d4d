import type { WorkspaceEdit } from "vscode-languageserver";
import { CONFIG_FILE } from "../analysis/config";
import { folderOf, join } from "../campaign/files";
import { withSuggestedValues, withSystem } from "../campaign/house-rules";
import { pathOf } from "./paths";
import { closedDocument, textEditsOf } from "./positions";
import type { Requests } from "./protocol";
import type { Server } from "./server";

type Configure = Requests["wardwright/configure"];

export interface ConfigFile {
  path: string;
  /** Undefined where it has yet to be made. */
  text: string | undefined;
}

/** Answers Set Up House Rules and Choose Game. */
export function registerConfigure(server: Server): void {
  server.connection.onRequest("wardwright/configure", ({ uri, system }: Configure["params"]): Configure["result"] => {
    const file = configFileFor(server, uri);
    return file
      ? configChange(server, file, system ? withSystem(file.text, system) : withSuggestedValues(file.text))
      : null;
  });
}

/** With no campaign, a config beside the note makes one. Undefined for a note that is in no folder. */
export function configFileFor(server: Server, uri: string): ConfigFile | undefined {
  const { root, config } = server.campaignOf(uri);
  const folder = root || folderOf(pathOf(uri));
  return folder ? { path: join(folder, CONFIG_FILE), text: config.text } : undefined;
}

/** The least edit that gives the config a new text. */
export function configChange(
  server: Server,
  { path, text: before }: ConfigFile,
  after: string,
): { uri: string; edit: WorkspaceEdit } {
  const old = before ?? "";
  const document = server.documents.get(path) ?? closedDocument(path, old);
  let start = 0;
  while (start < old.length && old[start] === after[start]) start++;
  let kept = 0;
  while (kept < Math.min(old.length, after.length) - start && old.at(-1 - kept) === after.at(-1 - kept)) kept++;
  const edits = textEditsOf(document, [
    { start, end: old.length - kept, text: after.slice(start, after.length - kept) },
  ]);
  const { uri } = document;
  if (before !== undefined) return { uri, edit: { changes: { [uri]: edits } } };
  return {
    uri,
    edit: {
      documentChanges: [
        { kind: "create", uri, options: { ignoreIfExists: true } },
        { textDocument: { uri, version: null }, edits },
      ],
    },
  };
}
