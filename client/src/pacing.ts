import * as vscode from "vscode";
import type { BaseLanguageClient } from "vscode-languageclient";
import { escapeHtml } from "../../server/src/cards/html";
import { pacingHtml } from "../../server/src/cards/pacing";
import { CARD_STYLE } from "../../server/src/cards/style";
import { type Overview, OVERVIEW_REQUEST } from "../../server/src/lsp/protocol";
import { showLineBeside } from "./places";

const GO_TO_FIGHT = "wardwright.goToFight";
const NO_FIGHTS = "<p>No fights were found here. Write one as <code>**Enemies:** 3 ghouls and a ghast</code>.</p>";

/** The chart of each campaign's fights. It runs no script: a click is a command. */
export class PacingPanel {
  private panel: vscode.WebviewPanel | undefined;

  constructor(private readonly client: BaseLanguageClient) {}

  register(): vscode.Disposable[] {
    return [
      { dispose: () => void this.panel?.dispose() },
      vscode.commands.registerCommand("wardwright.showPacing", () => this.show()),
      vscode.commands.registerCommand(GO_TO_FIGHT, (uri: string, line: number) =>
        showLineBeside(this.panel, this.client.protocol2CodeConverter.asUri(uri), line),
      ),
    ];
  }

  async update(everywhere = false): Promise<void> {
    if (!this.panel?.visible) return;
    const html = pageOf(await this.client.sendRequest(OVERVIEW_REQUEST, { everywhere }));
    if (this.panel) this.panel.webview.html = html;
  }

  private async show(): Promise<void> {
    if (!this.panel) {
      this.panel = vscode.window.createWebviewPanel("wardwright.pacing", "Pacing", vscode.ViewColumn.Beside, {
        enableCommandUris: [GO_TO_FIGHT],
        localResourceRoots: [],
      });
      this.panel.onDidDispose(() => (this.panel = undefined));
      this.panel.onDidChangeViewState(() => this.update());
    }
    this.panel.reveal();
    await this.update(true);
  }
}

function pageOf(overviews: readonly Overview[]): string {
  const charts = overviews.flatMap(({ name: campaign, notes }) => {
    const fights = notes.flatMap(({ uri, name: place, things }) =>
      things.flatMap(({ fight, name, range }) => {
        const address = `command:${GO_TO_FIGHT}?${encodeURIComponent(JSON.stringify([uri, range.start.line]))}`;
        return fight ? { ...fight, name, place, address } : [];
      }),
    );
    return fights.length > 0 ? `<h2>${escapeHtml(campaign)}</h2>${pacingHtml(fights)}` : [];
  });
  return `<!DOCTYPE html><html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>${CARD_STYLE}</style></head><body>${charts.join("") || NO_FIGHTS}</body></html>`;
}
