import { type CodeAction, CodeActionKind, type TextEdit, type WorkspaceEdit } from "vscode-languageserver";
import { type Update, updatesAt } from "../authoring/updates";
import { textEditsOf } from "./positions";
import type { OpenNote, Server } from "./server";

const TO_CONFIRM = "follows";

export function canShowEdits({ capabilities }: Server): boolean {
  const { documentChanges, changeAnnotationSupport } = capabilities.workspace?.workspaceEdit ?? {};
  return documentChanges === true && changeAnnotationSupport !== undefined;
}

/** An editor that can't show edits first is offered only those that are exact. */
export function updateActions(server: Server, { document, note }: OpenNote, offset: number): CodeAction[] {
  return updatesAt(note, offset, server.campaignOf(document.uri))
    .filter((update) => (update.isExact || canShowEdits(server)) && isCurrent(update, server))
    .map((update) => ({ title: update.title, kind: CodeActionKind.QuickFix, edit: editOf(update, server) }));
}

/** A closed note may have changed on the disk unseen. The index is then put right, for the next time of asking. */
function isCurrent({ notes }: Update, { workspace, documents }: Server): boolean {
  const stale = notes.filter(
    ({ note }) => !documents.has(note.path) && workspace.noteAt(note.path).document.text !== note.document.text,
  );
  for (const { note } of stale) workspace.fileChanged(note.path);
  return stale.length === 0;
}

function editOf({ title, notes, isExact }: Update, server: Server): WorkspaceEdit {
  const changes = notes.map(({ note, edits }) => {
    const document = server.documentOf(note.path);
    return [document.uri, textEditsOf(document, edits)] as const;
  });
  return isExact ? { changes: Object.fromEntries(changes) } : shownFirst(title, changes, server);
}

export function shownFirst(
  title: string,
  changes: readonly (readonly [uri: string, edits: TextEdit[]])[],
  server: Server,
): WorkspaceEdit {
  return {
    changeAnnotations: { [TO_CONFIRM]: { label: title, needsConfirmation: true } },
    documentChanges: changes.map(([uri, edits]) => ({
      textDocument: { uri, version: server.documents.get(server.pathOf(uri))?.version ?? null },
      edits: edits.map((edit) => ({ ...edit, annotationId: TO_CONFIRM })),
    })),
  };
}
