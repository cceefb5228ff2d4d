import type { MarkdownIt } from "markdown-it";
import * as vscode from "vscode";
import { analyserFor, type Snapshot } from "../../server/src/campaign/snapshot";
import { extendPreview } from "../../server/src/cards/preview";
import { GAMES } from "../../server/src/games";
import { pathOf } from "../../server/src/lsp/paths";
import { rememberPreview } from "./last-note";

/** Draws cards in VS Code's markdown preview, which can't wait for the server: the same core runs here, on a snapshot. */
export class Preview {
  private analyse = analyserFor([], GAMES);
  private hasRendered = false;

  readonly update = ({ snapshot }: { snapshot: Snapshot }): void => {
    this.analyse = analyserFor(snapshot, GAMES);
    if (this.hasRendered) void vscode.commands.executeCommand("markdown.preview.refresh");
  };

  readonly extend = (markdown: MarkdownIt): MarkdownIt =>
    extendPreview(markdown, GAMES, (text, env) => {
      const document = (env as { currentDocument?: vscode.Uri } | undefined)?.currentDocument;
      const home = vscode.workspace.workspaceFolders?.[0]?.uri.toString();
      this.hasRendered = true;
      if (document) rememberPreview(document);
      return this.analyse(pathOf(document?.toString() ?? "untitled:note"), text, home && pathOf(home));
    });
}
