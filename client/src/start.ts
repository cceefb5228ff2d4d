import type { MarkdownIt } from "markdown-it";
import * as vscode from "vscode";
import type {
  BaseLanguageClient,
  HandleDiagnosticsSignature,
  LanguageClientOptions,
  Middleware,
} from "vscode-languageclient";
import { CHANGED, type InitializationOptions, SNAPSHOT } from "../../server/src/lsp/protocol";
import { registerCommands } from "./commands";
import { shareFiles } from "./files";
import { watchNotes } from "./last-note";
import { Marks } from "./marks";
import { PacingPanel } from "./pacing";
import { Preview } from "./preview";
import { Status } from "./status";
import { TrapsView } from "./view";

export interface Api {
  extendMarkdownIt(markdown: MarkdownIt): MarkdownIt;
}

/** Those of notes that a writer edits. An old version from git is none. */
const SCHEMES = ["file", "untitled", "vscode-vfs"];

type Selector = ({ scheme: string; language: string } | { scheme: string; pattern: string })[];

/** Adds the notes and settings under each scheme that is in use. Says whether any scheme was new. */
function selectSchemes(selector: Selector, exampleHome: vscode.Uri): boolean {
  const places = [exampleHome, ...(vscode.workspace.workspaceFolders ?? []).map(({ uri }) => uri)];
  const schemes = new Set([...SCHEMES, ...places.map(({ scheme }) => scheme)]);
  for (const { scheme } of selector) schemes.delete(scheme);
  for (const scheme of schemes)
    selector.push({ scheme, language: "markdown" }, { scheme, pattern: "**/{wardwright.json,*.game.json}" });
  return schemes.size > 0;
}

/** Every preview waits for this to return, so it does not wait for the server. */
export function start(
  context: vscode.ExtensionContext,
  clientWith: (options: LanguageClientOptions) => BaseLanguageClient,
  exampleHome: vscode.Uri,
): Api {
  const initializationOptions: InitializationOptions = { isOwnClient: true };
  const documentSelector: Selector = [];
  selectSchemes(documentSelector, exampleHome);
  const client = clientWith({
    documentSelector,
    initializationOptions,
    synchronize: { configurationSection: "wardwright" },
    middleware: { handleDiagnostics: linkToRenderedDocs, provideSignatureHelp: unlessSelecting },
  });
  const preview = new Preview();
  const [view, status] = [new TrapsView(client, context.workspaceState), new Status(client)];
  const [marks, pacing] = [new Marks(client), new PacingPanel(client)];
  context.subscriptions.push(
    client.onNotification(SNAPSHOT, preview.update),
    client.onNotification(
      CHANGED,
      ({ hasHiddenThings }) =>
        void Promise.all([view.update(hasHiddenThings), status.update(), marks.update(), pacing.update()]),
    ),
    // The client reads its selector only as it starts.
    vscode.workspace.onDidChangeWorkspaceFolders(async () => {
      if (selectSchemes(documentSelector, exampleHome)) await client.stop().then(() => client.start());
    }),
    watchNotes(),
    ...shareFiles(client),
    ...registerCommands(client, context, exampleHome),
    ...view.register(),
    ...status.register(),
    ...marks.register(),
    ...pacing.register(),
  );
  void client.start();
  return { extendMarkdownIt: preview.extend };
}

/** While the help shows, Escape closes it. With a selection or several cursors, Escape has other work to do. */
function unlessSelecting(
  ...[document, position, context, token, next]: Parameters<NonNullable<Middleware["provideSignatureHelp"]>>
): vscode.ProviderResult<vscode.SignatureHelp> {
  const selections = vscode.window.activeTextEditor?.selections ?? [];
  const isSelecting = selections.length > 1 || selections.some(({ isEmpty }) => !isEmpty);
  const isAskedFor = context.triggerKind === vscode.SignatureHelpTriggerKind.Invoke;
  return isSelecting && !isAskedFor ? undefined : next(document, position, context, token);
}

/** An editor would open the page's source at its top. The preview opens it rendered, at the finding's entry. */
function linkToRenderedDocs(uri: vscode.Uri, diagnostics: vscode.Diagnostic[], next: HandleDiagnosticsSignature): void {
  for (const { code } of diagnostics) {
    if (typeof code === "object")
      code.target = vscode.Uri.from({
        scheme: "command",
        path: "wardwright.explain",
        query: JSON.stringify([`findings.md#${code.value}`]),
      });
  }
  next(uri, diagnostics);
}
