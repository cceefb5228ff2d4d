import * as vscode from "vscode";
import type { BaseLanguageClient } from "vscode-languageclient";
import { READING_REQUEST } from "../../server/src/lsp/protocol";
import { pick } from "./places";

const MENU = "wardwright.showMenu";

/** Says in the status bar how the open note was read. */
export class Status {
  private readonly item = vscode.window.createStatusBarItem("wardwright.reading", vscode.StatusBarAlignment.Right, 100);

  constructor(private readonly client: BaseLanguageClient) {}

  register(): vscode.Disposable[] {
    Object.assign(this.item, { name: "Wardwright", tooltip: "How Wardwright read this note", command: MENU });
    return [
      this.item,
      vscode.window.onDidChangeActiveTextEditor(() => this.update()),
      vscode.commands.registerCommand(MENU, showMenu),
    ];
  }

  async update(): Promise<void> {
    const { client, item } = this;
    const document = vscode.window.activeTextEditor?.document;
    const uri =
      document?.languageId === "markdown" && client.isRunning() && client.code2ProtocolConverter.asUri(document.uri);
    const reading = uri && (await client.sendRequest(READING_REQUEST, { uri }));
    if (document !== vscode.window.activeTextEditor?.document) return;
    item.text = reading || "";
    if (reading) item.show();
    else item.hide();
  }
}

async function showMenu(): Promise<void> {
  const chosen = await pick(
    [
      {
        label: "Show Traps and Secrets",
        description: "the whole campaign at a glance",
        command: "wardwright.showTraps",
      },
      { label: "Choose Game", description: "if the note was read as the wrong one", command: "wardwright.chooseGame" },
    ],
    "Wardwright",
  );
  if (chosen) await vscode.commands.executeCommand(chosen.command);
}
