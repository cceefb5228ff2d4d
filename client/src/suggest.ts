import * as vscode from "vscode";
import { CompletionRequest, CompletionTriggerKind, type LanguageClient, State } from "vscode-languageclient/node";

/** Markdown has quick suggestions off, so the first letter of a label would open nothing. This opens the list, in blocks only. */
export function suggestLabels(client: LanguageClient): vscode.Disposable {
  return vscode.workspace.onDidChangeTextDocument(async ({ document, contentChanges: [change], reason }) => {
    const editor = vscode.window.activeTextEditor;
    if (
      document !== editor?.document ||
      document.languageId !== "markdown" ||
      reason !== undefined ||
      client.state !== State.Running
    )
      return;
    if (
      !change ||
      !/^\p{L}$/u.test(change.text) ||
      !/^[>\s]*\p{L}$/u.test(document.lineAt(change.range.start.line).text)
    )
      return;
    const position = change.range.start.translate(0, 1);
    const items = await client.sendRequest(CompletionRequest.type, {
      ...client.code2ProtocolConverter.asTextDocumentPositionParams(document, position),
      context: { triggerKind: CompletionTriggerKind.TriggerCharacter, triggerCharacter: change.text },
    });
    if (Array.isArray(items) && items.length > 0 && editor.selection.active.line === position.line)
      await vscode.commands.executeCommand("editor.action.triggerSuggest");
  });
}
