import * as vscode from "vscode";
import type { BaseLanguageClient } from "vscode-languageclient";
import { CONFIGURE_REQUEST } from "../../server/src/lsp/protocol";
import { type Chosen, columnForText } from "./places";

/** Writes a setting or, with none, lists the suggested values and shows them. */
export async function configure(
  client: BaseLanguageClient,
  { place }: Chosen,
  setting?: { system: string } | { offersQuotes: true } | { gameFile: string },
): Promise<boolean> {
  const change = await client.sendRequest(CONFIGURE_REQUEST, {
    uri: client.code2ProtocolConverter.asUri(place),
    ...setting,
  });
  if (!change) return false;
  const isApplied = await vscode.workspace.applyEdit(await client.protocol2CodeConverter.asWorkspaceEdit(change.edit));
  const document = await saveConfig(client.protocol2CodeConverter.asUri(change.uri), isApplied);
  if (document && !setting) await vscode.window.showTextDocument(document, { viewColumn: columnForText() });
  return document !== undefined;
}

/** Undefined, after a message, if it can't be saved or was never changed. */
export async function saveConfig(uri: vscode.Uri, isChanged = true): Promise<vscode.TextDocument | undefined> {
  const document = isChanged ? await vscode.workspace.openTextDocument(uri) : undefined;
  if (document?.isDirty) await document.save();
  if (document && !document.isDirty) return document;
  void vscode.window.showErrorMessage("wardwright.json could not be saved. Check that you may change its folder.");
  return undefined;
}
