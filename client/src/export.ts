import * as vscode from "vscode";
import type { BaseLanguageClient } from "vscode-languageclient";
import { type Edition, EDITIONS } from "../../server/src/export/editions";
import { EXPORT_REQUEST } from "../../server/src/lsp/protocol";
import { counted } from "../../server/src/notes/words";
import { activeCampaign, type Chosen, hasNotes, offer, pick } from "./places";
import { withProgress } from "./progress";

/** Given a file to write, it asks nothing. */
export async function exportModule(
  client: BaseLanguageClient,
  chosen: vscode.Uri | undefined,
  id: Edition | undefined,
): Promise<void> {
  const campaign = await activeCampaign(client);
  if (!campaign) return;
  const { place } = campaign;
  if (!(await hasNotes(place)))
    return offer("This folder has no notes to export yet.", {
      "Write a Trap": "wardwright.insertBlock",
      "Open the Example": "wardwright.openExample",
    });
  const choice = chosen ? { out: chosen, edition: id } : await ask(campaign);
  if (!choice) return;
  const { out, edition } = choice;
  const { asUri } = client.code2ProtocolConverter;
  const result = await withProgress(client, "Exporting the module", (progressToken, token) =>
    client.sendRequest(EXPORT_REQUEST, { uri: asUri(place), out: asUri(out), edition, progressToken }, token),
  );
  if (!result) return;
  const { summary, included, messages } = result;
  const details = [...included.map((line) => `Included ${line}`), ...messages];
  for (const line of [summary, ...details]) client.outputChannel.appendLine(line);
  const more = messages.length > 0 ? ` ${counted(messages.length, "thing")} had to be left out, or led nowhere.` : "";
  void vscode.window
    .showInformationMessage(summary + more, "Open to Print", ...(details.length > 0 ? ["See What"] : []))
    .then((button) => (button === "See What" ? client.outputChannel.show() : button ? openToPrint(out) : undefined));
}

async function ask({ name, folder }: Chosen): Promise<{ out: vscode.Uri; edition: Edition } | undefined> {
  const edition = await pick(
    EDITIONS.map((each) => ({ ...each, label: each.title, description: each.blurb })),
    `Export ${name}. Who is it for?`,
  );
  if (!edition) return undefined;

  const out = await vscode.window.showSaveDialog({
    defaultUri: vscode.Uri.joinPath(folder, edition.file),
    filters: { "Web page": ["html"] },
    saveLabel: "Export",
  });
  return out && { out, edition: edition.id };
}

/** VS Code encodes any other character of a path, and Windows then finds no such file. */
const PLAIN_PATH = /^[\w /:.,()'-]*$/;

async function openToPrint(page: vscode.Uri): Promise<void> {
  const isHere =
    vscode.env.uiKind === vscode.UIKind.Desktop && vscode.env.remoteName === undefined && page.scheme === "file";
  if (isHere && PLAIN_PATH.test(page.path) && (await vscode.env.openExternal(page).then(Boolean, () => false))) return;
  const show = "Show the File";
  const [command, how] = isHere
    ? ["revealFileInOS", "Open it"]
    : ["revealInExplorer", "Right-click it in the Explorer, choose Download, and open that"];
  const button = await vscode.window.showInformationMessage(
    `The module is at ${page.fsPath}. ${how} in your browser to print it.`,
    show,
    "Copy the Path",
  );
  if (button === show) await vscode.commands.executeCommand(command, page);
  else if (button) await vscode.env.clipboard.writeText(page.fsPath);
}
