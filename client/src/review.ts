import * as vscode from "vscode";
import type { BaseLanguageClient } from "vscode-languageclient";
import { CARD_STYLE } from "../../server/src/cards/style";
import type { Recipients } from "../../server/src/export/editions";
import { KIND_NAMES } from "../../server/src/export/sharing/kinds";
import {
  KEEP_REQUEST,
  type Keeping,
  type Offer,
  PICTURE_REQUEST,
  REVIEW_REQUEST,
  SHARE_REQUEST,
} from "../../server/src/lsp/protocol";
import { configure } from "./configure";
import { exportFor } from "./export";
import { activeCampaign, campaignAt, type Chosen, showLineBeside } from "./places";
import type { FromPage, ToPage } from "./review-messages";

/** From the build, since a web view in a browser can't load the extension's files without the network. */
declare const REVIEW_PAGE: { script: string; style: string };

/** A dialog shows no more of a piece than this. */
const MOST_IN_DIALOG = 900;
const HAS_CHANGED = "That has changed since it was shown to you, so it was left as it was. Look at it again.";

/** Share with Players: the page where the writer sees each piece, and ticks it. */
export class ReviewPanel {
  private shown: { panel: vscode.WebviewPanel; campaign: Chosen } | undefined;
  private recipients: Recipients = "players";
  /** The hash of a piece to scroll to. */
  private reveal: string | undefined;
  /** An older load must not replace a newer one. */
  private loads = 0;

  constructor(private readonly client: BaseLanguageClient) {}

  async open(recipients: Recipients = "players", offer?: Offer): Promise<void> {
    const { client } = this;
    const campaign = await (offer
      ? campaignAt(client, client.protocol2CodeConverter.asUri(offer.uri))
      : activeCampaign(client));
    if (!campaign) return;
    [this.recipients, this.reveal] = [recipients, offer?.hash];
    if (!this.shown) return this.create(campaign);
    this.shown.campaign = campaign;
    this.shown.panel.reveal();
    await this.load();
  }

  /** From a note. A piece that a dialog can't show as it is opens in the review. */
  async sharePiece(offer: Offer): Promise<void> {
    const { uri, hash, state, words, kind, doubts } = offer;
    const isYes = state !== "shared";
    if (isYes && (offer.hasPictures || doubts.length > 0 || words.length > MOST_IN_DIALOG))
      return this.open("players", offer);
    const question = `Share this ${KIND_NAMES[kind]} with the players?`;
    if (isYes && !(await vscode.window.showInformationMessage(question, { modal: true, detail: words }, "Share")))
      return;
    await this.answer({ recipients: "players", pieces: [{ uri, hash }], isYes });
    await this.load();
  }

  private create(campaign: Chosen): void {
    const options = {
      enableScripts: true,
      enableFindWidget: true,
      retainContextWhenHidden: true,
      localResourceRoots: [],
    };
    const panel = vscode.window.createWebviewPanel(
      "wardwright.review",
      "Share with Players",
      vscode.ViewColumn.Beside,
      options,
    );
    this.shown = { panel, campaign };
    let wasActive = true;
    const listeners = [
      panel.webview.onDidReceiveMessage((message: FromPage) =>
        this.take(message).catch((error: Error) => {
          void vscode.window.showErrorMessage(error.message);
          if (message.type === "answer") void this.load();
        }),
      ),
      panel.onDidChangeViewState(() => {
        if (panel.active && !wasActive) void this.load();
        wasActive = panel.active;
      }),
      vscode.workspace.onDidSaveTextDocument(() => panel.visible && this.load()),
    ];
    panel.onDidDispose(() => {
      this.shown = undefined;
      vscode.Disposable.from(...listeners).dispose();
    });
    panel.webview.html = pageHtml();
  }

  private async take(message: FromPage): Promise<unknown> {
    const { client, shown } = this;
    if (!shown) return;
    switch (message.type) {
      case "load":
        this.recipients = message.recipients ?? this.recipients;
        return this.load();
      case "answer":
        return this.answer(message);
      case "picture":
        return this.post({ ...message, address: await client.sendRequest(PICTURE_REQUEST, { hash: message.hash }) });
      case "open":
        return showLineBeside(shown.panel, client.protocol2CodeConverter.asUri(message.uri), message.line);
      case "keep":
        return this.keep(message.fix);
      case "offerQuotes":
        await configure(client, shown.campaign, { offersQuotes: true });
        return this.load();
      case "export":
        return exportFor(client, shown.campaign, this.recipients, { piece: message.piece });
    }
  }

  private async answer({
    recipients,
    pieces,
    isYes,
  }: Omit<Extract<FromPage, { type: "answer" }>, "type">): Promise<void> {
    const hashes = await this.client.sendRequest(SHARE_REQUEST, { recipients, pieces, isYes });
    this.post({ type: "answered", hashes, isYes });
    const done = new Set(hashes);
    if (pieces.every(({ hash }) => done.has(hash))) return;
    void vscode.window.showWarningMessage(HAS_CHANGED);
    await this.load();
  }

  /** A note that had nothing unsaved is saved again. */
  private async keep(fix: Keeping): Promise<void> {
    const { protocol2CodeConverter: convert } = this.client;
    const document = await vscode.workspace.openTextDocument(convert.asUri(fix.uri));
    const { isDirty, version } = document;
    const edit = await convert.asWorkspaceEdit(await this.client.sendRequest(KEEP_REQUEST, fix));
    if (!edit || document.version !== version) void vscode.window.showWarningMessage(HAS_CHANGED);
    else if ((await vscode.workspace.applyEdit(edit)) && !isDirty) await document.save();
    await this.load();
  }

  private async load(): Promise<void> {
    const { client, shown, recipients, reveal } = this;
    if (!shown) return;
    const own = ++this.loads;
    shown.panel.title = recipients === "players" ? "Share with Players" : "Review for Readers";
    const message = await client
      .sendRequest(REVIEW_REQUEST, { uri: client.code2ProtocolConverter.asUri(shown.campaign.place), recipients })
      .then(
        (offers): ToPage => ({ type: "offers", offers, reveal }),
        (error: Error): ToPage => ({ type: "refusal", message: error.message }),
      );
    if (own !== this.loads) return;
    this.reveal = undefined;
    this.post(message);
  }

  private post(message: ToPage): void {
    void this.shown?.panel.webview.postMessage(message);
  }
}

function pageHtml(): string {
  const nonce = crypto.randomUUID();
  return `<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'nonce-${nonce}'">
<style>${CARD_STYLE}${REVIEW_PAGE.style}</style></head>
<body><p>Finding what is for the players…</p><script nonce="${nonce}">${REVIEW_PAGE.script}</script></body></html>`;
}
