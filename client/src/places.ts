import * as vscode from "vscode";
import type { BaseLanguageClient } from "vscode-languageclient";
import { CAMPAIGN_REQUEST } from "../../server/src/lsp/protocol";
import type { Game } from "../../server/src/model/game";
import { isNoteFile } from "../../server/src/text/paths";
import { quote } from "../../server/src/text/words";
import { isWritersOwn, lastNote } from "./last-note";

// Which note or folder a command is meant for.

/** A message with a button for each command. */
export function offer(message: string, commands: Record<string, string>): void {
  void vscode.window.showInformationMessage(message, ...Object.keys(commands)).then((choice) => {
    const command = choice && commands[choice];
    if (command) void vscode.commands.executeCommand(command);
  });
}

/** The walkthrough takes the focus back as it draws a step, which would close the list. */
export function pick<Item extends vscode.QuickPickItem>(
  items: Item[],
  placeHolder: string,
): Thenable<Item | undefined> {
  return vscode.window.showQuickPick(items, { placeHolder, ignoreFocusOut: true, matchOnDescription: true });
}

export function exists(uri: vscode.Uri): Thenable<boolean> {
  return vscode.workspace.fs.stat(uri).then(
    () => true,
    () => false,
  );
}

/** The walkthrough or a preview may have the focus, with the note beside it. */
export function nearestNote(): vscode.TextEditor | undefined {
  const { activeTextEditor, visibleTextEditors } = vscode.window;
  return [activeTextEditor, ...visibleTextEditors.filter(({ document }) => isWritersOwn(document.uri))].find(
    (editor) => editor?.document.languageId === "markdown",
  );
}

/** The campaign that a command is about to act on. */
export interface Chosen {
  /** A file or a folder of it. */
  place: vscode.Uri;
  folder: vscode.Uri;
  /** In quotes. */
  name: string;
  /** Ours, and its own. */
  games: Pick<Game, "id" | "title" | "blurb">[];
}

export async function activeCampaign(client: BaseLanguageClient): Promise<Chosen | undefined> {
  const place = lastNote() ?? (await openFolder());
  return place && campaignAt(client, place);
}

export async function campaignAt(client: BaseLanguageClient, place: vscode.Uri): Promise<Chosen> {
  const { name, folder, games } = await client.sendRequest(CAMPAIGN_REQUEST, {
    uri: client.code2ProtocolConverter.asUri(place),
  });
  return { place, folder: client.protocol2CodeConverter.asUri(folder), name: quote(name), games };
}

async function openFolder(): Promise<vscode.Uri | undefined> {
  const folders = vscode.workspace.workspaceFolders ?? [];
  if (folders.length === 0)
    offer("Open your campaign's folder, or save this note, first.", { "Open Folder": "vscode.openFolder" });
  return folders.length > 1 ? (await vscode.window.showWorkspaceFolderPick())?.uri : folders[0]?.uri;
}

/** False only for a folder that surely has none. */
export async function hasNotes(place: vscode.Uri): Promise<boolean> {
  const folder = vscode.workspace.getWorkspaceFolder(place);
  if (!folder || nearestNote()) return true;
  // A search may never end where a file system has none of its own.
  const entries = await vscode.workspace.fs.readDirectory(folder.uri);
  return entries.some(
    ([name, type]) => isNoteFile(name) || (type & vscode.FileType.Directory && !name.startsWith(".")),
  );
}

/** Beside the walkthrough, so that its next step stays in view. */
export function columnForText(): vscode.ViewColumn {
  const isOtherPageActive = !vscode.window.activeTextEditor && vscode.window.tabGroups.activeTabGroup.activeTab;
  return isOtherPageActive ? vscode.ViewColumn.Beside : vscode.ViewColumn.Active;
}

/** Opens a note at a line, so that a panel stays in view. */
export function showLineBeside(
  panel: vscode.WebviewPanel | undefined,
  uri: vscode.Uri,
  line: number,
): Thenable<vscode.TextEditor> {
  return vscode.window.showTextDocument(uri, {
    selection: new vscode.Range(line, 0, line, 0),
    viewColumn: panel?.viewColumn === vscode.ViewColumn.One ? vscode.ViewColumn.Beside : vscode.ViewColumn.One,
  });
}

/** An empty note in the open folder, under a name that is free. With no single folder, it is untitled. */
export async function newNote(): Promise<vscode.TextEditor> {
  const [folder, another] = vscode.workspace.workspaceFolders ?? [];
  const document =
    folder && !another
      ? await vscode.workspace.openTextDocument(await createNoteIn(folder.uri))
      : await vscode.workspace.openTextDocument({ language: "markdown" });
  return vscode.window.showTextDocument(document, { viewColumn: columnForText(), preview: false });
}

async function createNoteIn(folder: vscode.Uri): Promise<vscode.Uri> {
  let uri = vscode.Uri.joinPath(folder, "adventure.md");
  for (let number = 2; await exists(uri); number++) uri = vscode.Uri.joinPath(folder, `adventure-${number}.md`);
  const edit = new vscode.WorkspaceEdit();
  edit.createFile(uri, { ignoreIfExists: true });
  await vscode.workspace.applyEdit(edit);
  return uri;
}
