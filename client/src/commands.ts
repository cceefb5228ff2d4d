import * as vscode from "vscode";
import { type BaseLanguageClient, type Range, ResponseError } from "vscode-languageclient";
import { NO_GAME } from "../../server/src/analysis/clues";
import type { Offered } from "../../server/src/authoring/insertion";
import type { Edition } from "../../server/src/export/editions";
import {
  CHECK_CAMPAIGN_REQUEST,
  type Offer,
  RECALCULATE_REQUEST,
  SAVE_CONFIG,
  SHARE_PIECE,
  SHOW_HOUSE_VALUE,
  TEMPLATES_REQUEST,
} from "../../server/src/lsp/protocol";
import { configure, saveConfig } from "./configure";
import { exportModule } from "./export";
import { newGame } from "./new-game";
import { activeCampaign, exists, nearestNote, newNote, pick } from "./places";
import { withProgress } from "./progress";
import { ReviewPanel } from "./review";

/** From the build, since in a browser an extension can't list its own folders. */
declare const EXAMPLE_FILES: string[];

export function registerCommands(
  client: BaseLanguageClient,
  context: vscode.ExtensionContext,
  exampleHome: vscode.Uri,
): vscode.Disposable[] {
  const review = new ReviewPanel(client);
  const commands: Record<string, (...args: never[]) => unknown> = {
    "wardwright.recalculate": () => recalculate(client),
    "wardwright.insertBlock": (title?: string) => insertBlock(client, title),
    "wardwright.setUpHouseRules": () => setUpHouseRules(client),
    "wardwright.chooseGame": (system?: string) => chooseGame(client, system),
    "wardwright.newGame": (name?: string) => newGame(client, name),
    "wardwright.checkCampaign": () => checkCampaign(client),
    "wardwright.exportModule": (out?: vscode.Uri, edition?: Edition) => exportModule(client, out, edition),
    "wardwright.share": () => review.open("players"),
    "wardwright.reviewForReaders": () => review.open("readers"),
    [SHARE_PIECE]: (offer: Offer) => review.sharePiece(offer),
    "wardwright.openExample": () => openExample(context, exampleHome),
    "wardwright.openManual": () => showDocs(context, "README.md"),
    "wardwright.explain": (entry: string) => showDocs(context, entry),
    [SAVE_CONFIG]: (uri: string) => saveConfig(client.protocol2CodeConverter.asUri(uri)),
    [SHOW_HOUSE_VALUE]: (uri: string, range: Range) =>
      vscode.window.showTextDocument(client.protocol2CodeConverter.asUri(uri), {
        selection: client.protocol2CodeConverter.asRange(range),
        viewColumn: vscode.ViewColumn.Beside,
      }),
  };
  return Object.entries(commands).map(([name, run]) =>
    vscode.commands.registerCommand(name, async (...args: never[]) => {
      try {
        await run(...args);
      } catch (error) {
        // The server's refusals are written for the writer. VS Code would wrap them in words of its own.
        if (!(error instanceof ResponseError)) throw error;
        void vscode.window.showErrorMessage(error.message);
      }
    }),
  );
}

function showDocs({ extensionUri }: vscode.ExtensionContext, entry: string): Thenable<unknown> {
  const [page = "", fragment] = entry.split("#");
  const uri = vscode.Uri.joinPath(extensionUri, "docs", page).with({ fragment });
  return vscode.commands.executeCommand("markdown.showPreviewToSide", uri);
}

function tell(message: string): void {
  void vscode.window.showInformationMessage(message);
}

async function recalculate(client: BaseLanguageClient): Promise<void> {
  const document = nearestNote()?.document;
  if (!document) return tell("Open a markdown note first.");
  const { version, uri } = document;
  const { edits, summary } = await client.sendRequest(RECALCULATE_REQUEST, {
    uri: client.code2ProtocolConverter.asUri(uri),
  });
  const edit = new vscode.WorkspaceEdit();
  edit.set(uri, await client.protocol2CodeConverter.asTextEdits(edits));
  if (document.version !== version) return recalculate(client);
  const isApplied = edits.length === 0 || (await vscode.workspace.applyEdit(edit));
  tell(isApplied ? summary : "This note can't be changed, so nothing was recalculated.");
}

async function insertBlock(client: BaseLanguageClient, title: string | undefined): Promise<void> {
  const editor = nearestNote() ?? (await newNote());
  const { document } = editor;
  const { version } = document;
  const insertion = await client.sendRequest(TEMPLATES_REQUEST, {
    uri: client.code2ProtocolConverter.asUri(document.uri),
    position: client.code2ProtocolConverter.asPosition(editor.selection.active),
  });
  const chosen = await chooseTemplate(insertion.templates, title);
  if (!chosen) return;
  const focused = await vscode.window.showTextDocument(document, editor.viewColumn);
  if (document.version !== version) return insertBlock(client, chosen.title);

  const { range, newText } = client.protocol2CodeConverter.asTextEdit(insertion.room);
  const end = document.offsetAt(range.start) + newText.length;
  const hasRoom = await focused.edit((edit) => edit.replace(range, newText), {
    undoStopBefore: true,
    undoStopAfter: false,
  });
  if (!hasRoom) return tell("This note can't be changed, so no block was inserted.");
  await focused.insertSnippet(new vscode.SnippetString(chosen.snippet), document.positionAt(end), {
    undoStopBefore: false,
    undoStopAfter: true,
  });
}

async function chooseTemplate(templates: readonly Offered[], title: string | undefined): Promise<Offered | undefined> {
  const choose = (among: readonly Offered[], question: string): Thenable<Offered | undefined> =>
    pick(
      among.map((each) => ({ ...each, label: each.title })),
      question,
    );
  const named = templates.flatMap((each) => [each, ...each.levels]).find((each) => each.title === title);
  const chosen = named ?? (await choose(templates, "What would you like to write?"));
  return chosen?.levels.length ? choose(chosen.levels, "Of which level?") : chosen;
}

async function chooseGame(client: BaseLanguageClient, system: string | undefined): Promise<void> {
  const campaign = await activeCampaign(client);
  if (!campaign) return;
  const games = [
    ...campaign.games.map(({ id, title, blurb }) => ({ id, label: title, description: blurb })),
    { id: NO_GAME, label: "No one game", description: "and never tell a note's game from its words" },
  ];
  const chosen = games.find(({ id }) => id === system) ?? (await pick(games, `Which game is ${campaign.name} for?`));
  if (chosen && (await configure(client, campaign, { system: chosen.id })))
    tell(
      `The campaign ${campaign.name} is now for ${chosen.id === NO_GAME ? "no one game" : chosen.label}. That is saved in wardwright.json.`,
    );
}

async function setUpHouseRules(client: BaseLanguageClient): Promise<void> {
  const campaign = await activeCampaign(client);
  if (campaign && (await configure(client, campaign))) tell(`These are the house rules of ${campaign.name}.`);
}

async function checkCampaign(client: BaseLanguageClient): Promise<void> {
  const result = await withProgress(client, "Checking the campaign", (progressToken, token) =>
    client.sendRequest(CHECK_CAMPAIGN_REQUEST, { progressToken }, token),
  );
  if (result?.findings) await vscode.commands.executeCommand("workbench.actions.view.problems");
  if (result) tell(result.summary);
}

/** Opens a copy, so that the writer can change it freely and an update takes nothing away. */
async function openExample({ extensionUri }: vscode.ExtensionContext, home: vscode.Uri): Promise<void> {
  const { fs } = vscode.workspace;
  const copy = vscode.Uri.joinPath(home, "the-drowned-bell");
  for (const name of EXAMPLE_FILES) {
    const [from, to] = [
      vscode.Uri.joinPath(extensionUri, "examples", "the-drowned-bell", name),
      vscode.Uri.joinPath(copy, name),
    ];
    if (!(await exists(to))) await fs.writeFile(to, await fs.readFile(from));
  }
  await vscode.window.showTextDocument(vscode.Uri.joinPath(copy, "2-the-tower.md"), {
    viewColumn: vscode.ViewColumn.Beside,
  });
}
