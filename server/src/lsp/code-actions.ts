import {
  type CodeAction,
  CodeActionKind,
  type CodeActionParams,
  CodeActionTriggerKind,
  type Range,
  type ServerCapabilities,
  type WorkspaceEdit,
} from "vscode-languageserver";
import { isSettingsFile } from "../analysis/config";
import type { Finding, NoteAnalysis } from "../analysis/findings";
import { type Action, fixesAt, rewritesAt, suggestedRowsAt } from "../authoring/actions";
import { dismissalsAt, lessonsAt, namingsAt } from "../authoring/last-word";
import { withHouseValue, withLabel } from "../campaign/house-rules";
import { type Span, touches } from "../text/span";
import { configChange, configFileFor } from "./configure";
import { canCreateFiles } from "./declared";
import { diagnosticOf } from "./diagnostics";
import { sharingActions } from "./lenses";
import { closedDocument, type Positions, rangeOf, spanOf, textEditsOf } from "./positions";
import { RECALCULATE_KIND, SAVE_CONFIG, SHOW_HOUSE_VALUE } from "./protocol";
import type { OpenNote, Server } from "./server";
import { canShowEdits, shownFirst, updateActions } from "./updates";

/** Recalculate is not `source.fixAll`, which many run on every save: which of two numbers is wrong is the writer's call. */
const KINDS = [CodeActionKind.QuickFix, CodeActionKind.RefactorRewrite, RECALCULATE_KIND];
/** For a client that knows an action only as a command. Its argument is the edit. */
const APPLY_EDIT = "wardwright.applyEdit";

function takesLiterals({ capabilities }: Server): boolean {
  return capabilities.textDocument?.codeAction?.codeActionLiteralSupport !== undefined;
}

export function codeActionProviders(server: Server): ServerCapabilities {
  if (takesLiterals(server)) return { codeActionProvider: { codeActionKinds: KINDS } };
  return server.capabilities.workspace?.applyEdit
    ? { codeActionProvider: true, executeCommandProvider: { commands: [APPLY_EDIT] } }
    : {};
}

export function registerCodeActions(server: Server): void {
  const { connection } = server;
  connection.onCodeAction(async (params) => {
    const actions = await actionsFor(server, params);
    return takesLiterals(server)
      ? actions
      : actions.map(({ title, edit }) => ({ title, command: APPLY_EDIT, arguments: [edit] }));
  });
  connection.onExecuteCommand(async ({ command, arguments: [edit] = [] }) => {
    if (command === APPLY_EDIT) await connection.workspace.applyEdit({ edit: edit as WorkspaceEdit });
  });
}

async function actionsFor(
  server: Server,
  { textDocument: { uri }, range, context: { only, triggerKind } }: CodeActionParams,
): Promise<CodeAction[]> {
  // The light bulb asks at every move of the cursor, and never shows an action on the whole note.
  const wants = (kind: string): boolean =>
    only?.length
      ? only.some((asked) => `${kind}.`.startsWith(`${asked}.`))
      : kind !== RECALCULATE_KIND || triggerKind !== CodeActionTriggerKind.Automatic;
  if (isSettingsFile(server.pathOf(uri))) return wants(CodeActionKind.QuickFix) ? configFixes(server, uri, range) : [];
  // What is recalculated on save is not seen first, so it must not rest on a part of the campaign.
  const open = await (only?.length && wants(RECALCULATE_KIND) ? server.indexed(uri) : server.settled(uri));
  if (!open) return [];
  const isAskedFor =
    server.isOwnClient && triggerKind === CodeActionTriggerKind.Invoked && wants(CodeActionKind.QuickFix);
  const { document, note } = open;
  const span = spanOf(document, range);
  const ofKind = (kind: string, find: () => Action[]): CodeAction[] =>
    wants(kind) ? find().map((action) => codeActionOf(server, document, kind, action)) : [];
  const lastWords = (actions: readonly Action[]): CodeAction[] =>
    actions.flatMap((action) => ofKind(kindFor(action.finding), () => [action]));
  const fixes = ofKind(CodeActionKind.QuickFix, () => fixesAt(note, span));
  return [
    ...(wants(CodeActionKind.QuickFix) ? updateActions(server, open, span.start) : []),
    ...fixes,
    ...lastWords(dismissalsAt(note, span)),
    ...lastWords(namingsAt(note, span)),
    ...teachingActions(server, open, span).filter(({ kind = "" }) => wants(kind)),
    ...ofKind(CodeActionKind.RefactorRewrite, () =>
      rewritesAt(note, span.start, (most) => server.host.random(most)).filter(
        ({ title, isShownFirst }) =>
          !fixes.some((fix) => fix.title === title) && (!isShownFirst || canShowEdits(server)),
      ),
    ),
    ...(wants(CodeActionKind.RefactorRewrite) ? houseValueActions(server, open, span.start) : []),
    ...ofKind(RECALCULATE_KIND, () =>
      [{ title: "Recalculate the figures in this note", edits: note.recalculation() }].filter(
        ({ edits }) => edits.length > 0,
      ),
    ),
    ...(isAskedFor ? await sharingActions(server, uri, range) : []),
  ];
}

function kindFor(finding: Finding | undefined): string {
  return finding ? CodeActionKind.QuickFix : CodeActionKind.RefactorRewrite;
}

function codeActionOf(
  server: Server,
  document: Positions,
  kind: string,
  { title, edits, snippet, preferred, finding, isShownFirst }: Action,
): CodeAction {
  const { uri } = document;
  const changes = textEditsOf(document, edits);
  const { documentChanges, snippetEditSupport } = server.capabilities.workspace?.workspaceEdit ?? {};
  const withStops =
    snippet &&
    documentChanges &&
    snippetEditSupport &&
    changes.map(({ range }) => ({ range, snippet: { kind: "snippet" as const, value: snippet } }));
  return {
    title,
    kind,
    isPreferred: server.capabilities.textDocument?.codeAction?.isPreferredSupport ? preferred : undefined,
    diagnostics: finding && [diagnosticOf(server, document, finding)],
    edit: withStops
      ? { documentChanges: [{ textDocument: { uri, version: null }, edits: withStops }] }
      : isShownFirst
        ? shownFirst(title, [[uri, changes]], server)
        : { changes: { [uri]: changes } },
  };
}

function configFixes(server: Server, uri: string, range: Range): CodeAction[] {
  const document = server.documents.get(server.pathOf(uri));
  if (!document) return [];
  return (server.settingsFileAt(server.pathOf(uri))?.findings ?? [])
    .filter(({ span }) => touches(span, spanOf(document, range)))
    .flatMap((finding) =>
      (finding.fixes ?? []).map(({ title, edits = [] }) =>
        codeActionOf(server, document, CodeActionKind.QuickFix, { title, edits, finding }),
      ),
    );
}

function houseValueActions(server: Server, open: OpenNote, offset: number): CodeAction[] {
  return configActions(
    server,
    open,
    (note) => suggestedRowsAt(note, offset),
    ({ table, row }, text) => ({
      title: `Set a house value for ${table.name} “${row.name}” (now ≈${row.value})`,
      kind: CodeActionKind.RefactorRewrite,
      ...withHouseValue(text, table, row, open.note.ruleset),
    }),
  );
}

function teachingActions(server: Server, open: OpenNote, span: Span): CodeAction[] {
  return configActions(
    server,
    open,
    (note) => lessonsAt(note, span),
    ({ label, meant, finding }, text) => ({
      title: `Read “${label}” as “${meant}” in this campaign`,
      kind: kindFor(finding),
      diagnostics: finding && [diagnosticOf(server, open.document, finding)],
      text: withLabel(text, label, meant),
    }),
  );
}

/** An action for each thing that could be written into the config. `write` gives its new text, and any value for the writer to change there. */
function configActions<Item>(
  server: Server,
  { document, note }: OpenNote,
  find: (note: NoteAnalysis) => Item[],
  write: (item: Item, text: string | undefined) => CodeAction & { text: string; value?: Span },
): CodeAction[] {
  if (find(note).length === 0) return [];
  // Only now is the disk worth asking. The config that it holds may have these settings by now.
  const file = configFileFor(server, document.uri);
  const current = server.current(document.uri);
  // A config with a mistake in it may hold the writer's own setting, or have no place for ours.
  if (!file || !current || file.config.problems.length > 0) return [];
  if (file.config.text === undefined && !canCreateFiles(server.capabilities)) return [];
  return find(current.note).map((item) => {
    const { text, value, ...action } = write(item, file.config.text);
    const { uri, edit } = configChange(server, file, text);
    const command = {
      title: action.title,
      command: value ? SHOW_HOUSE_VALUE : SAVE_CONFIG,
      arguments: value ? [uri, rangeOf(closedDocument(file.path, text), value)] : [uri],
    };
    return { ...action, edit, command: server.isOwnClient ? command : undefined };
  });
}
