import { slug } from "github-slugger";
import type { MarkdownIt } from "markdown-it";
import { lookup } from "mrmime";
import * as vscode from "vscode";
import { isNoteFile } from "../../server/src/campaign/files";
import { analyserFor, type Snapshot } from "../../server/src/campaign/snapshot";
import { fieldRenderer } from "../../server/src/cards/field-html";
import { renderCards, withCards } from "../../server/src/cards/markdown-it-plugin";
import { GAMES } from "../../server/src/games";
import { pathOf } from "../../server/src/lsp/paths";
import { homebrewery } from "../../server/src/notes/dialects/homebrewery";
import { obsidian } from "../../server/src/notes/dialects/obsidian";
import { wikiLinks, type WikiTargets } from "../../server/src/notes/dialects/wiki-links";

const SOURCE = "wardwright_source";

/** The preview can't look for a file, so a wiki link leads beside its note, and only an image is embedded. */
const TARGETS: WikiTargets = {
  addressOf(target) {
    const [file = "", ...fragments] = target.split("#");
    const path = file === "" || isImage(file) || isNoteFile(file) ? file : `${file}.md`;
    const fragment = fragments.at(-1);
    return (
      path.split("/").filter(Boolean).map(encodeURIComponent).join("/") +
      (fragment ? `#${encodeURIComponent(slug(fragment))}` : "")
    );
  },
  isEmbedded: (target) => isImage(target.replace(/#.*/, "")),
};
const LOOK = { fields: fieldRenderer(TARGETS), hasAsides: true };

function isImage(file: string): boolean {
  return lookup(file.trim().toLowerCase())?.startsWith("image/") === true;
}

/** Draws cards in VS Code's markdown preview, which can't wait for the server: the same core runs here, on a snapshot. */
export class Preview {
  private analyse = analyserFor([], GAMES);
  private hasRendered = false;

  readonly update = ({ snapshot }: { snapshot: Snapshot }): void => {
    this.analyse = analyserFor(snapshot, GAMES);
    if (this.hasRendered) void vscode.commands.executeCommand("markdown.preview.refresh");
  };

  readonly extend = (markdown: MarkdownIt): MarkdownIt => {
    markdown.use(wikiLinks, TARGETS).use(obsidian).use(homebrewery).use(renderCards);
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
      return render(withCards(tokens, note, LOOK), options, env);
    };
    return markdown;
  };
}
