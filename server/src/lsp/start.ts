import {
  type Connection,
  type ConnectionOptions,
  type InitializeResult,
  TextDocumentSyncKind,
} from "vscode-languageserver";
import type { Host } from "../campaign/host";
import { GAMES } from "../games";
import type { Game } from "../model/game";
import { registerCampaignCommands } from "./campaign-commands";
import { codeActionProviders, registerCodeActions } from "./code-actions";
import { registerCompletion } from "./completion";
import { registerConfigure } from "./configure";
import { Diagnostics } from "./diagnostics";
import { registerHover } from "./hover";
import { registerInlayHints } from "./inlay-hints";
import { registerLenses } from "./lenses";
import { connectInTurn } from "./lifecycle";
import { registerNavigation } from "./navigation";
import { registerNoteCommands } from "./note-commands";
import { registerOverview } from "./overview";
import { registerReadings } from "./readings";
import { Server } from "./server";
import { registerSharing } from "./sharing";
import { registerSignatureHelp, SIGNATURE_TRIGGERS } from "./signature-help";
import { registerSnapshots } from "./snapshots";
import { registerSync } from "./sync";
import { registerWatching } from "./watching";

declare const VERSION: string;

/** Serves one editor over the connection that `connect` makes, and reaches the world only through `host`. */
export function startServer(
  connect: (options: ConnectionOptions) => Connection,
  host: Host,
  games: readonly Game[] = GAMES,
): void {
  const connection = connectInTurn(connect);
  connection.onInitialize((params) => initialise(new Server(connection, host, games, params)));
  connection.listen();
}

function initialise(server: Server): InitializeResult {
  const diagnostics = new Diagnostics(server);
  registerSync(server, diagnostics);
  registerCampaignCommands(server, diagnostics);
  for (const register of [
    registerWatching,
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
  if (server.isOwnClient)
    for (const register of [registerSnapshots, registerOverview, registerReadings, registerSharing, registerLenses])
      register(server);
  return {
    serverInfo: { name: "Wardwright", version: VERSION },
    capabilities: {
      textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental },
      hoverProvider: true,
      ...codeActionProviders(server),
      codeLensProvider: server.isOwnClient ? {} : undefined,
      completionProvider: {},
      signatureHelpProvider: { triggerCharacters: SIGNATURE_TRIGGERS },
      inlayHintProvider: true,
      definitionProvider: true,
      referencesProvider: true,
      renameProvider: server.capabilities.textDocument?.rename?.prepareSupport ? { prepareProvider: true } : true,
      workspaceSymbolProvider: true,
      workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
    },
  };
}
