import { LSPErrorCodes, ResponseError, type TextEdit } from "vscode-languageserver";
import { type Note, readNote } from "../analysis/note";
import { nameAt } from "../authoring/navigation";
import { type Manuscript, rename } from "../authoring/rename";
import { fileNameOf } from "../campaign/files";
import { isConfigFile } from "../campaign/workspace";
import { disk } from "../disk/files";
import { isTooLarge } from "../notes/limits";
import { closedDocument, rangeOf, textEditsOf } from "./positions";
import type { Server } from "./server";

export function registerRename(server: Server): void {
  server.connection.onPrepareRename(async (params) => {
    const at = await server.indexedAt(params);
    const found = at && nameAt(at.note, at.offset);
    return at && found?.blocks.length === 1
      ? { range: rangeOf(at.document, found.name), placeholder: found.name.text }
      : null;
  });

  server.connection.onRenameRequest(({ textDocument, position, newName }) => {
    const open = server.current(textDocument.uri);
    if (!open) return null;
    const { path } = open.note.note;
    const manuscript = manuscriptAround(server, path);
    const renaming = rename(manuscript, path, open.document.offsetAt(position), newName.trim());
    if (!renaming) return null;
    if ("refusal" in renaming) throw new ResponseError(LSPErrorCodes.RequestFailed, renaming.refusal);
    const changes: Record<string, TextEdit[]> = {};
    for (const [edited, edits] of renaming.edits) {
      const document = server.documents.get(edited) ?? closedDocument(edited, manuscript.notes.get(edited)?.text ?? "");
      changes[document.uri] = textEditsOf(document, edits);
    }
    return { changes };
  });
}

/** The index won't do: it holds no note of mere prose, and the disk may have changed unseen. */
function manuscriptAround(server: Server, path: string): Manuscript {
  const { workspace, documents } = server;
  const campaign = workspace.campaignOf(path);
  const { root, config } = campaign;
  const found = root
    ? [...workspace.walker.walk(root, root, (folder) => workspace.campaignAt(folder) === campaign)]
    : [];
  const open = [...documents.keys()].filter((each) => !isConfigFile(each) && workspace.campaignOf(each) === campaign);
  const notes = new Map<string, Note>();
  for (const each of new Set([...open, ...found.filter(({ type }) => type === "note").map((note) => note.path)])) {
    const text = textOf(server, each);
    const indexed = campaign.notes.get(each);
    notes.set(each, indexed?.text === text ? indexed : readNote(each, text, config));
  }
  return { root, config, notes, drafts: new Set(open.filter((each) => workspace.walker.skips(each, root))) };
}

/** A note that can't be read may hold a link, so it stops the rename. */
function textOf(server: Server, path: string): string {
  try {
    const text = server.documents.get(path)?.getText() ?? disk.read(path);
    if (text === undefined || isTooLarge(text)) throw new Error("it is too large");
    return text;
  } catch (error) {
    throw new ResponseError(
      LSPErrorCodes.RequestFailed,
      `The links in ${fileNameOf(path)} can't be updated: ${(error as Error).message}. Mend that note, or list it under “ignore” in wardwright.json, and rename again.`,
    );
  }
}
