import * as vscode from "vscode";
import type { BaseLanguageClient } from "vscode-languageclient";
import { starterGame } from "../../server/src/formula/starter";
import { fold } from "../../server/src/text/words";
import { configure } from "./configure";
import { activeCampaign, type Chosen, columnForText, exists } from "./places";

/** Writes a small working game beside the config, names it there, and opens it. */
export async function newGame(client: BaseLanguageClient, given?: string): Promise<void> {
  const campaign = await activeCampaign(client);
  const name = campaign && (given ?? (await askName(campaign)))?.trim();
  if (!campaign || !name) return;
  const stem = fold(name).replaceAll(" ", "-").slice(0, 40);
  let gameFile = `${stem}.game.json`;
  for (let number = 2; await exists(vscode.Uri.joinPath(campaign.folder, gameFile)); number++)
    gameFile = `${stem}-${number}.game.json`;
  const uri = vscode.Uri.joinPath(campaign.folder, gameFile);
  await vscode.workspace.fs.writeFile(uri, new TextEncoder().encode(starterGame(name)));
  await vscode.window.showTextDocument(uri, { viewColumn: columnForText(), preview: false });
  await configure(client, campaign, { gameFile });
}

function askName({ name, games }: Chosen): Thenable<string | undefined> {
  const isTaken = (typed: string): boolean =>
    games.some(({ id, title }) => [id, title].map(fold).includes(fold(typed)));
  return vscode.window.showInputBox({
    prompt: `What is the new game of ${name} called?`,
    ignoreFocusOut: true,
    validateInput: (typed) =>
      fold(typed) === "" ? "Give it a name." : isTaken(typed) ? "Another game has that name." : undefined,
  });
}
