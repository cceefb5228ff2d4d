import { type WorkspaceEdit } from "vscode-languageserver";
import { type Config, CONFIG_FILE } from "../analysis/config";
import { obstacleIn, withListed, withSuggestedValues, withSystem } from "../campaign/house-rules";
import { PLAIN_QUOTES } from "../notes/audience/words";
import { fileNameOf, folderOf, join } from "../text/paths";
import { uriOf } from "./paths";
import { textEditsOf } from "./positions";
import { CAMPAIGN_REQUEST, CONFIGURE_REQUEST } from "./protocol";
import { refusal, type Server } from "./server";

export interface ConfigFile {
  path: string;
  /** Its text is undefined where the file has yet to be made. */
  config: Config;
}

/** Answers Set Up House Rules and Choose Game, and says which campaign a command would act on. */
export function registerConfigure(server: Server): void {
  server.connection.onRequest(CAMPAIGN_REQUEST, async ({ uri }) => {
    await server.reach(uri);
    const { config } = server.campaignOf(uri);
    const folder = campaignFolder(server, uri);
    return {
      name: config.book.title ?? fileNameOf(folder),
      folder: uriOf(folder),
      games: config.ruleset.games.map(({ id, title, blurb }) => ({ id, title, blurb })),
    };
  });
  server.connection.onRequest(CONFIGURE_REQUEST, async ({ uri, system, offersQuotes, gameFile }) => {
    await server.reach(uri);
    const config = join(campaignFolder(server, uri), CONFIG_FILE);
    if (server.isMirrored(config)) await server.mirror.refresh([config]);
    const file = configFileFor(server, uri);
    if (!file) return null;
    const obstacle = obstacleIn(file.config);
    if (obstacle) throw refusal(`${CONFIG_FILE} was not changed. ${obstacle}`);
    const { text } = file.config;
    if (offersQuotes) return configChange(server, file, withListed(text, "readAloud", PLAIN_QUOTES));
    if (gameFile) return configChange(server, file, withListed(text, "games", gameFile));
    return configChange(
      server,
      file,
      system ? withSystem(text, system) : withSuggestedValues(text, file.config.ruleset),
    );
  });
}

/**
 * The config as it is now, in its buffer or on the disk. With no campaign, one beside the note makes one. Undefined for
 * a note that is in no folder.
 */
export function configFileFor(server: Server, uri: string): ConfigFile | undefined {
  const folder = campaignFolder(server, uri);
  if (!folder) return undefined;
  const path = join(folder, CONFIG_FILE);
  server.workspace.fileChanged(path);
  // If that file has gone, the note is in another campaign.
  const { root, config } = server.campaignOf(uri);
  return root === "" || root === folder ? { path, config } : configFileFor(server, uri);
}

/** The least edit that gives the config a new text. */
export function configChange(
  server: Server,
  { path, config: { text: before } }: ConfigFile,
  after: string,
): { uri: string; edit: WorkspaceEdit } {
  const old = before ?? "";
  const document = server.documentOf(path, old);
  let start = 0;
  while (start < old.length && old[start] === after[start]) start++;
  let kept = 0;
  while (kept < Math.min(old.length, after.length) - start && old.at(-1 - kept) === after.at(-1 - kept)) kept++;
  const edits = textEditsOf(document, [
    { start, end: old.length - kept, text: after.slice(start, after.length - kept) },
  ]);
  const { uri } = document;
  if (before !== undefined) return { uri, edit: { changes: { [uri]: edits } } };
  return {
    uri,
    edit: {
      documentChanges: [
        { kind: "create", uri, options: { ignoreIfExists: true } },
        { textDocument: { uri, version: null }, edits },
      ],
    },
  };
}

/** With no campaign, the note's own. Empty for a note that is in no folder. */
function campaignFolder(server: Server, uri: string): string {
  return server.campaignOf(uri).root || (folderOf(server.pathOf(uri)) ?? "");
}
