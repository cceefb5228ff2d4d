import * as vscode from "vscode";
import { CodeActionRequest, type LanguageClient, type Range, WorkDoneProgress } from "vscode-languageclient/node";
import { GAMES } from "../../server/src/games";
import { RECALCULATE_KIND, type Requests, SHOW_HOUSE_VALUE } from "../../server/src/lsp/protocol";
import { counted } from "../../server/src/notes/words";

export function registerCommands(client: LanguageClient, context: vscode.ExtensionContext): vscode.Disposable[] {
  const commands: Record<string, (...args: never[]) => unknown> = {
    "wardwright.recalculate": () => recalculate(client),
    "wardwright.insertBlock": (title?: string) => insertBlock(client, title),
    "wardwright.setUpHouseRules": () => configure(client),
    "wardwright.chooseGame": (system?: string) => chooseGame(client, system),
    "wardwright.checkCampaign": () => checkCampaign(client),
    "wardwright.exportModule": (out?: vscode.Uri) => exportModule(client, out),
    "wardwright.openExample": () => openExample(context),
    "wardwright.explain": (entry: string) => {
      const [page = "", fragment] = entry.split("#");
      return vscode.commands.executeCommand(
        "markdown.showPreviewToSide",
        vscode.Uri.joinPath(context.extensionUri, "docs", page).with({ fragment }),
      );
    },
    [SHOW_HOUSE_VALUE]: (uri: string, range: Range) =>
      vscode.window.showTextDocument(client.protocol2CodeConverter.asUri(uri), {
        selection: client.protocol2CodeConverter.asRange(range),
        viewColumn: vscode.ViewColumn.Beside,
      }),
  };
  return Object.entries(commands).map(([name, run]) => vscode.commands.registerCommand(name, run));
}

function ask<Method extends keyof Requests>(
  client: LanguageClient,
  method: Method,
  params: Requests[Method]["params"],
  token?: vscode.CancellationToken,
): Promise<Requests[Method]["result"]> {
  return token ? client.sendRequest(method, params, token) : client.sendRequest(method, params);
}

function tell(message: string): void {
  void vscode.window.showInformationMessage(message);
}

/** The walkthrough or a preview may have the focus, with the note beside it. */
function nearestEditor(): vscode.TextEditor | undefined {
  return (
    vscode.window.activeTextEditor ??
    vscode.window.visibleTextEditors.find(({ document }) => document.languageId === "markdown")
  );
}

function activeNote(): vscode.TextEditor | undefined {
  const editor = nearestEditor();
  if (editor?.document.languageId === "markdown") return editor;
  tell("Open a markdown note first.");
  return undefined;
}

/** A file or folder of the campaign that the writer means. */
async function activePlace(): Promise<vscode.Uri | undefined> {
  const active = nearestEditor()?.document.uri;
  const folders = vscode.workspace.workspaceFolders ?? [];
  if (active?.scheme === "file") return active;
  if (folders.length === 0) tell("Open your campaign's folder, or save this note, first.");
  return folders.length > 1 ? (await vscode.window.showWorkspaceFolderPick())?.uri : folders[0]?.uri;
}

async function recalculate(client: LanguageClient): Promise<void> {
  const document = activeNote()?.document;
  if (!document) return;
  const { version } = document;
  const start = { line: 0, character: 0 };
  const [action] =
    (await client.sendRequest(CodeActionRequest.type, {
      textDocument: client.code2ProtocolConverter.asTextDocumentIdentifier(document),
      range: { start, end: start },
      context: { diagnostics: [], only: [RECALCULATE_KIND] },
    })) ?? [];
  const edit =
    action && "edit" in action ? await client.protocol2CodeConverter.asWorkspaceEdit(action.edit) : undefined;
  if (!edit)
    return tell(
      "There is nothing to recalculate. Estimates, and blocks with another error or warning, are left for you.",
    );
  if (document.version !== version) return recalculate(client);
  await vscode.workspace.applyEdit(edit);
  vscode.window.setStatusBarMessage(`Recalculated ${counted(edit.get(document.uri).length, "figure")}.`, 5000);
}

async function insertBlock(client: LanguageClient, title: string | undefined): Promise<void> {
  const editor = activeNote();
  if (!editor) return;
  const { textDocument, position } = client.code2ProtocolConverter.asTextDocumentPositionParams(
    editor.document,
    editor.selection.active,
  );
  const templates = (await ask(client, "wardwright/templates", { uri: textDocument.uri, position })).map(
    (template) => ({ ...template, label: template.title }),
  );
  const chosen =
    templates.find(({ label }) => label === title) ??
    (await vscode.window.showQuickPick(templates, { placeHolder: "What would you like to write?" }));
  if (!chosen) return;
  const focused = await vscode.window.showTextDocument(editor.document, editor.viewColumn);
  await focused.insertSnippet(
    new vscode.SnippetString(chosen.snippet),
    client.protocol2CodeConverter.asRange(chosen.range),
  );
}

async function chooseGame(client: LanguageClient, system: string | undefined): Promise<void> {
  const games = GAMES.map(({ id, title, prose }) => ({
    id,
    label: title,
    description: prose && "also checks the dice in ordinary text",
  }));
  const chosen =
    games.find(({ id }) => id === system) ??
    (await vscode.window.showQuickPick(games, { placeHolder: "Which game is this campaign for?" }));
  if (chosen && (await configure(client, chosen.id)))
    tell(`This campaign is now for ${chosen.label}. That is saved in wardwright.json.`);
}

/** Sets the game or, with none, lists the suggested values and shows them. */
async function configure(client: LanguageClient, system?: string): Promise<boolean> {
  const place = await activePlace();
  const change =
    place && (await ask(client, "wardwright/configure", { uri: client.code2ProtocolConverter.asUri(place), system }));
  if (!change || !(await vscode.workspace.applyEdit(await client.protocol2CodeConverter.asWorkspaceEdit(change.edit))))
    return false;
  const document = await vscode.workspace.openTextDocument(client.protocol2CodeConverter.asUri(change.uri));
  await document.save();
  if (!system) await vscode.window.showTextDocument(document);
  return true;
}

async function checkCampaign(client: LanguageClient): Promise<void> {
  const options = { location: vscode.ProgressLocation.Notification, title: "Checking the campaign", cancellable: true };
  const result = await vscode.window.withProgress(options, async (progress, token) => {
    const progressToken = `check-${Date.now()}`;
    let done = 0;
    const listener = client.onProgress(WorkDoneProgress.type, progressToken, (report) => {
      if (report.kind !== "report") return;
      progress.report({ message: report.message, increment: (report.percentage ?? done) - done });
      done = report.percentage ?? done;
    });
    try {
      return await ask(client, "wardwright/checkCampaign", { progressToken }, token);
    } catch (error) {
      if (token.isCancellationRequested) return undefined;
      throw error;
    } finally {
      listener.dispose();
    }
  });
  if (result?.findings) await vscode.commands.executeCommand("workbench.actions.view.problems");
  if (result) tell(result.summary);
}

async function exportModule(client: LanguageClient, chosen: vscode.Uri | undefined): Promise<void> {
  const place = await activePlace();
  if (!place) return;
  const folder = vscode.workspace.getWorkspaceFolder(place)?.uri ?? vscode.Uri.joinPath(place, "..");
  const out =
    chosen ??
    (await vscode.window.showSaveDialog({
      defaultUri: vscode.Uri.joinPath(folder, "module.html"),
      filters: { "Web page": ["html"] },
      saveLabel: "Export",
    }));
  if (!out) return;
  const { asUri } = client.code2ProtocolConverter;
  const { summary, messages } = await ask(client, "wardwright/export", { uri: asUri(place), out: asUri(out) });
  for (const message of messages) client.outputChannel.appendLine(message);
  const leftOut = messages.length > 0 ? ` ${counted(messages.length, "thing")} had to be left out.` : "";
  void vscode.window
    .showInformationMessage(summary + leftOut, "Open to Print", ...(leftOut ? ["See What"] : []))
    .then((choice) => {
      if (choice === "See What") client.outputChannel.show();
      else if (choice) void vscode.env.openExternal(out);
    });
}

/** Opens a copy, so that the writer can change it freely and an update takes nothing away. */
async function openExample(context: vscode.ExtensionContext): Promise<void> {
  const copy = vscode.Uri.file(vscode.Uri.joinPath(context.globalStorageUri, "the-drowned-bell").fsPath);
  const exists = await vscode.workspace.fs.stat(copy).then(
    () => true,
    () => false,
  );
  if (!exists)
    await vscode.workspace.fs.copy(vscode.Uri.joinPath(context.extensionUri, "examples", "the-drowned-bell"), copy);
  await vscode.window.showTextDocument(vscode.Uri.joinPath(copy, "2-the-tower.md"), {
    viewColumn: vscode.ViewColumn.Beside,
  });
}
