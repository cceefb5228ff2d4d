import { LSPErrorCodes, ResponseError, type TextEdit } from "vscode-languageserver";
import { isSettingsFile } from "../analysis/config";
import { isRefused, type Note } from "../analysis/note";
import type { Manuscript } from "../authoring/manuscript";
import { nameAt } from "../authoring/navigation";
import { rename } from "../authoring/rename";
import { whyUnread } from "../campaign/read";
import { fileNameOf, isNoteFile } from "../text/paths";
import { currentNotes } from "./current-notes";
import { rangeOf, textEditsOf } from "./positions";
import { refusal, type Server } from "./server";

export function registerRename(server: Server): void {
  server.connection.onPrepareRename(async (params) => {
    const at = await server.indexedAt(params);
    const found = at && nameAt(at.note, at.offset);
    return at && found?.blocks.length === 1
      ? { range: rangeOf(at.document, found.name), placeholder: (found.blocks[0]?.name ?? found.name).text }
      : null;
  });

  server.connection.onRenameRequest(async ({ textDocument, position, newName }) => {
    await server.reach(textDocument.uri);
    const asked = server.current(textDocument.uri)?.document.version;
    const saved = asked === undefined ? [] : await currentNotes(server, textDocument.uri);
    const open = server.current(textDocument.uri);
    if (!open) return null;
    if (open.document.version !== asked)
      throw new ResponseError(LSPErrorCodes.ContentModified, "The note has changed.");
    const { path } = open.note;
    const manuscript = manuscriptAround(server, path, saved);
    const renaming = rename(manuscript, path, open.document.offsetAt(position), newName.trim());
    if (!renaming) return null;
    if ("refusal" in renaming) throw refusal(renaming.refusal);
    const changes: Record<string, TextEdit[]> = {};
    for (const [edited, edits] of renaming.edits) {
      const document = server.documentOf(edited, manuscript.notes.get(edited)?.document.text);
      changes[document.uri] = textEditsOf(document, edits);
    }
    return { changes };
  });
}

/** The index won't do: it holds no note of mere prose, and the disk may have changed unseen. */
function manuscriptAround(server: Server, path: string, saved: readonly Note[]): Manuscript {
  const { workspace, documents } = server;
  const campaign = workspace.campaignOf(path);
  const { root, config } = campaign;
  const open = [...documents.keys()].filter((each) => !isSettingsFile(each) && workspace.campaignOf(each) === campaign);
  const openNotes = open.flatMap((each) => workspace.analysisOf(each)?.note ?? []);
  const listed = saved.filter((note) => isNoteFile(note.path));
  const notes = new Map([...listed, ...openNotes].map((note) => [note.path, note]));
  for (const note of notes.values()) requireRead(note);
  return { root, config, notes, drafts: new Set(open.filter((each) => workspace.walker.skips(each, root))) };
}

/** A note that can't be read may hold a link, so it stops the rename. */
function requireRead(note: Note): void {
  if (!isRefused(note)) return;
  throw refusal(
    `The links in ${fileNameOf(note.path)} can't be updated: ${whyUnread(note) ?? "it is too large"}. Mend that note, or list it under “ignore” in wardwright.json, and rename again.`,
  );
}
