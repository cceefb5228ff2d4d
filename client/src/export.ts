import * as vscode from "vscode";
import type { BaseLanguageClient } from "vscode-languageclient";
import { type Edition, EDITIONS } from "../../server/src/export/editions";
import { EXPORT_REQUEST, SHARE_FIRST } from "../../server/src/lsp/protocol";
import { isNoteFile, noteNameOf } from "../../server/src/text/paths";
import { counted } from "../../server/src/text/words";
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
  const asked = chosen ? { id: id ?? EDITIONS[0].id } : await askWhom(campaign);
  if (asked) await exportFor(client, campaign, asked.id, { chosen, isAlone: asked.isAlone });
}

/** `piece` is the hash of the only one to export for the players. */
export async function exportFor(
  client: BaseLanguageClient,
  { place, folder }: Chosen,
  edition: Edition,
  { piece, chosen, isAlone }: { piece?: string; chosen?: vscode.Uri; isAlone?: boolean } = {},
): Promise<void> {
  const usual = isAlone ? `${noteNameOf(place.path)}.html` : (EDITIONS.find(({ id }) => id === edition)?.file ?? "");
  const out = chosen ?? (await askWhere(folder, piece ? "handout.html" : usual));
  if (!out) return;
  const { asUri } = client.code2ProtocolConverter;
  const result = await withProgress(client, "Exporting the module", (progressToken, token) =>
    client.sendRequest(
      EXPORT_REQUEST,
      { uri: asUri(place), out: asUri(out), edition, piece, isAlone, progressToken },
      token,
    ),
  ).then(undefined, (error: Error) => {
    if (!error.message.endsWith(`${SHARE_FIRST}.`)) throw error;
    return offer(error.message, { "Share with Players": "wardwright.share" });
  });
  if (!result) return;
  const { summary, included, messages } = result;
  const details = [...included.map((line) => `Included ${line}`), ...messages];
  for (const line of [summary, ...details]) client.outputChannel.appendLine(line);
  const more = messages.length > 0 ? ` ${counted(messages.length, "thing")} may need a look.` : "";
  void vscode.window
    .showInformationMessage(summary + more, "Open to Print", ...(details.length > 0 ? ["See What"] : []))
    .then((button) => (button === "See What" ? client.outputChannel.show() : button ? openToPrint(out) : undefined));
}

function askWhom({ name, place }: Chosen): Thenable<{ id: Edition; isAlone?: boolean } | undefined> {
  const items = EDITIONS.map(({ id, title, blurb }) => ({ id, label: title, description: blurb }));
  const chapter = {
    id: EDITIONS[0].id,
    label: "For tonight's game",
    description: `only ${noteNameOf(place.path)}, with its creatures`,
    isAlone: true,
  };
  return pick([...items, ...(isNoteFile(place.path) ? [chapter] : [])], `Export ${name}. Who is it for?`);
}

function askWhere(folder: vscode.Uri, file: string): Thenable<vscode.Uri | undefined> {
  return vscode.window.showSaveDialog({
    defaultUri: vscode.Uri.joinPath(folder, file),
    filters: { "Web page": ["html"] },
    saveLabel: "Export",
  });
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
