import { type CodeAction, CodeActionKind, CodeActionTriggerKind, type Range } from "vscode-languageserver";
import type { TextDocument } from "vscode-languageserver-textdocument";
import { configFindings } from "../analysis/findings";
import { type Action, fixesAt, rewritesAt, suggestedRowsAt } from "../authoring/actions";
import { withHouseValue } from "../campaign/house-rules";
import { isConfigFile } from "../campaign/workspace";
import { touches } from "../notes/span";
import { configChange, configFileFor } from "./configure";
import { diagnosticOf } from "./diagnostics";
import { pathOf } from "./paths";
import { closedDocument, rangeOf, spanOf, textEditsOf } from "./positions";
import { RECALCULATE_KIND, SHOW_HOUSE_VALUE } from "./protocol";
import type { OpenNote, Server } from "./server";

/** Recalculate is not `source.fixAll`, which many run on every save: which of two numbers is wrong is the writer's call. */
export const CODE_ACTION_KINDS = [CodeActionKind.QuickFix, CodeActionKind.RefactorRewrite, RECALCULATE_KIND];

export function registerCodeActions(server: Server): void {
  server.connection.onCodeAction(async ({ textDocument: { uri }, range, context: { only, triggerKind } }) => {
    // The light bulb asks at every move of the cursor, and never shows an action on the whole note.
    const wants = (kind: string): boolean =>
      only?.length
        ? only.some((asked) => `${kind}.`.startsWith(`${asked}.`))
        : kind !== RECALCULATE_KIND || triggerKind !== CodeActionTriggerKind.Automatic;
    if (isConfigFile(pathOf(uri))) return wants(CodeActionKind.QuickFix) ? configFixes(server, uri, range) : [];
    const open = await server.settled(uri);
    if (!open) return [];
    const { document, note } = open;
    const span = spanOf(document, range);
    const ofKind = (kind: string, find: () => Action[]): CodeAction[] =>
      wants(kind) ? find().map((action) => codeActionOf(server, document, kind, action)) : [];
    return [
      ...ofKind(CodeActionKind.QuickFix, () => fixesAt(note, span)),
      ...ofKind(CodeActionKind.RefactorRewrite, () => rewritesAt(note, span.start, (most) => server.host.random(most))),
      ...(wants(CodeActionKind.RefactorRewrite) ? houseValueActions(server, open, span.start) : []),
      ...ofKind(RECALCULATE_KIND, () =>
        [{ title: "Recalculate the figures in this note", edits: note.recalculation() }].filter(
          ({ edits }) => edits.length > 0,
        ),
      ),
    ];
  });
}

function codeActionOf(
  server: Server,
  document: TextDocument,
  kind: string,
  { title, edits, preferred, finding }: Action,
): CodeAction {
  return {
    title,
    kind,
    isPreferred: preferred,
    diagnostics: finding && [diagnosticOf(server.host, document, finding)],
    edit: { changes: { [document.uri]: textEditsOf(document, edits) } },
  };
}

function configFixes(server: Server, uri: string, range: Range): CodeAction[] {
  const document = server.documents.get(pathOf(uri));
  if (!document) return [];
  return configFindings(server.campaignOf(uri).config)
    .filter(({ span }) => touches(span, spanOf(document, range)))
    .flatMap((finding) =>
      (finding.fixes ?? []).map(({ title, edits = [] }) =>
        codeActionOf(server, document, CodeActionKind.QuickFix, { title, edits, finding }),
      ),
    );
}

function houseValueActions(server: Server, { document, note }: OpenNote, offset: number): CodeAction[] {
  if (suggestedRowsAt(note, offset).length === 0) return [];
  // Only now is the disk worth asking. The config that it holds may have set these rows since.
  const file = configFileFor(server, document.uri);
  const current = server.current(document.uri);
  // A config with a mistake in it may hold the writer's own number, or have no place for ours.
  if (!file || !current || file.config.problems.length > 0) return [];
  return suggestedRowsAt(current.note, offset).map(({ table, row }) => {
    const { text, value } = withHouseValue(file.config.text, table, row, note.ruleset);
    const { uri, edit } = configChange(server, file, text);
    const title = `Set a house value for ${table.name} “${row.name}” (now ≈${row.value})`;
    const command = {
      title,
      command: SHOW_HOUSE_VALUE,
      arguments: [uri, rangeOf(closedDocument(file.path, text), value)],
    };
    return { title, kind: CodeActionKind.RefactorRewrite, edit, command: server.isOwnClient ? command : undefined };
  });
}
