import { createConnection, ProposedFeatures, TextDocumentSyncKind } from "vscode-languageserver/node";
import { registerCampaignCommands } from "./campaign-commands";
import { CODE_ACTION_KINDS, registerCodeActions } from "./code-actions";
import { registerCompletion } from "./completion";
import { registerConfigure } from "./configure";
import { Diagnostics } from "./diagnostics";
import { registerHover } from "./hover";
import { registerInlayHints } from "./inlay-hints";
import { registerNavigation } from "./navigation";
import { registerNoteCommands } from "./note-commands";
import { Server } from "./server";
import { registerSignatureHelp, SIGNATURE_TRIGGERS } from "./signature-help";
import { registerSnapshots } from "./snapshots";
import { registerSync } from "./sync";

declare const VERSION: string;

const connection = createConnection(ProposedFeatures.all);

connection.onInitialize((params) => {
  const server = new Server(connection, params);
  const diagnostics = new Diagnostics(server);
  registerSync(server, diagnostics);
  registerCampaignCommands(server, diagnostics);
  for (const register of [
    registerHover,
    registerCodeActions,
    registerCompletion,
    registerSignatureHelp,
    registerNoteCommands,
    registerInlayHints,
    registerNavigation,
    registerConfigure,
  ])
    register(server);
  if (server.isOwnClient) registerSnapshots(server);
  return {
    serverInfo: { name: "Wardwright", version: VERSION },
    capabilities: {
      textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental },
      hoverProvider: true,
      codeActionProvider: { codeActionKinds: CODE_ACTION_KINDS },
      completionProvider: {},
      signatureHelpProvider: { triggerCharacters: SIGNATURE_TRIGGERS },
      inlayHintProvider: true,
      definitionProvider: true,
      referencesProvider: true,
      renameProvider: { prepareProvider: true },
      workspaceSymbolProvider: true,
      workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
    },
  };
});

connection.listen();
