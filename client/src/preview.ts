import type { MarkdownIt } from "markdown-it";
import * as vscode from "vscode";
import { analyserFor, type Snapshot } from "../../server/src/campaign/snapshot";
import { renderCards, withCards } from "../../server/src/cards/markdown-it-plugin";
import { GAMES } from "../../server/src/games";
import { pathOf } from "../../server/src/lsp/paths";

const SOURCE = "wardwright_source";

/** Draws cards in VS Code's markdown preview, which can't wait for the server: the same core runs here, on a snapshot. */
export class Preview {
  private analyse = analyserFor([], GAMES);
  private hasRendered = false;

  readonly update = ({ snapshot }: { snapshot: Snapshot }): void => {
    this.analyse = analyserFor(snapshot, GAMES);
    if (this.hasRendered) void vscode.commands.executeCommand("markdown.preview.refresh");
  };

  readonly extend = (markdown: MarkdownIt): MarkdownIt => {
    renderCards(markdown);
    // Tokens are cached, and only rendering knows the document. So the text rides along in a token of its own.
    markdown.core.ruler.push(SOURCE, (state) => {
      if (!state.inlineMode)
        state.tokens.push(Object.assign(new state.Token(SOURCE, "", 0), { content: state.src, hidden: true }));
    });
    const render = markdown.renderer.render.bind(markdown.renderer);
    markdown.renderer.render = (tokens, options, env) => {
      const source = tokens.findLast(({ type }) => type === SOURCE);
      if (!source) return render(tokens, options, env);
      const document = (env as { currentDocument?: vscode.Uri } | undefined)?.currentDocument;
      const home = vscode.workspace.workspaceFolders?.[0]?.uri.toString();
      const note = this.analyse(pathOf(document?.toString() ?? "untitled:note"), source.content, home && pathOf(home));
      this.hasRendered = true;
      return render(withCards(tokens, note), options, env);
    };
    return markdown;
  };
}
