import {
  type CancellationToken,
  type ClientCapabilities,
  type Connection,
  Emitter,
  type InitializeParams,
  LSPErrorCodes,
  ResponseError,
  type TextDocumentPositionParams,
} from "vscode-languageserver";
import type { NoteAnalysis } from "../analysis/findings";
import { type SettingsFile, settingsFilesOf, settingsPathsOf } from "../analysis/settings-files";
import type { Campaign } from "../campaign/campaign";
import type { Files } from "../campaign/files";
import { type Host, pause } from "../campaign/host";
import { Workspace } from "../campaign/workspace";
import { Mirror } from "../hosts/mirror";
import type { Game } from "../model/game";
import { Indexer } from "./indexer";
import type { OpenDocument } from "./open-document";
import { isOnDisk, pathOf, uriOf } from "./paths";
import { closedDocument, type Positions } from "./positions";
import type { InitializationOptions } from "./protocol";
import { remoteOver, routed } from "./storage";

export interface OpenNote {
  document: Positions;
  note: NoteAnalysis;
}

/** The state that every feature shares. */
export class Server {
  readonly workspace: Workspace;
  readonly indexer: Indexer;
  /** By path. */
  readonly documents = new Map<string, OpenDocument>();
  /** The path of each of those, by its URI. */
  readonly openPaths = new Map<string, string>();
  /** Those that join the workspace once their campaign can be told. */
  readonly arriving = new Map<string, Promise<void>>();
  readonly mirror: Mirror;
  readonly files: Files;
  readonly capabilities: ClientCapabilities;
  readonly isOwnClient: boolean;
  private readonly changes = new Emitter<string | undefined>();

  constructor(
    readonly connection: Connection,
    readonly host: Host,
    games: readonly Game[],
    params: InitializeParams,
  ) {
    this.capabilities = params.capabilities;
    this.isOwnClient = (params.initializationOptions as InitializationOptions | undefined)?.isOwnClient === true;
    const folders = params.workspaceFolders?.map(({ uri }) => uri) ?? (params.rootUri ? [params.rootUri] : []);
    this.mirror = new Mirror(remoteOver(connection), {
      folders: () => this.workspace.folders,
      onSettings: (path) => this.workspace.fileChanged(path),
    });
    this.files = routed((path) => (this.isMirrored(path) ? this.mirror : (host.files ?? this.mirror)));
    this.indexer = new Indexer(host.clock, () => this.workspace.step());
    this.indexer.onNewWork(() => Promise.all(this.workspace.wantedCampaigns().map(({ root }) => this.fill(root))));
    this.workspace = new Workspace(this.files, games, this.readable(folders), {
      onWork: () => this.indexer.start(),
      onChange: (path) => this.changed(path),
    });
    this.onChange(
      (path) => void (path === undefined && this.isOwnClient && this.fetchGames(this.workspace.metCampaigns())),
    );
  }

  /** Whether a file comes through the client. */
  isMirrored(path: string): boolean {
    return this.isOwnClient && path.includes("/") && !(this.host.files && isOnDisk(path));
  }

  /** The paths of those files and folders that can be read. */
  readable(uris: readonly string[]): string[] {
    return uris.map(pathOf).filter((path) => isOnDisk(path) || this.isMirrored(path));
  }

  /** An open file has the path by which a walk would come to it, however the editor spells that. */
  pathOf(uri: string): string {
    return this.openPaths.get(uri) ?? pathOf(uri);
  }

  /** Waits until the campaign of a file or a folder can be told. */
  async reach(uri: string): Promise<void> {
    const path = this.pathOf(uri);
    if (this.isMirrored(path)) await (this.arriving.get(path) ?? this.arrive(path));
  }

  /** Fetches what decides how a file on no disk is read. */
  async arrive(path: string): Promise<void> {
    await this.mirror.reach(path);
    await this.fetchGames([this.campaignOf(uriOf(path))]);
  }

  private async fetchGames(campaigns: readonly Campaign[]): Promise<void> {
    for (const path of campaigns
      .filter(({ root }) => this.isMirrored(root))
      .flatMap((each) => settingsPathsOf(each).slice(1)))
      if (await this.mirror.fetch(path)) this.workspace.fileChanged(path);
  }

  /** A config or a game's file, as the campaign that uses it has it. */
  settingsFileAt(path: string): SettingsFile | undefined {
    return [this.workspace.campaignOf(path), ...this.workspace.metCampaigns()]
      .filter((campaign) => settingsPathsOf(campaign).includes(path))
      .flatMap(settingsFilesOf)
      .find((file) => file.path === path);
  }

  /** Fetches all that a walk of a campaign will read. */
  async fill(root: string): Promise<void> {
    if (!this.isMirrored(root)) return;
    await this.fetchGames([this.workspace.campaignAt(root)]);
    await this.mirror.fill(root, this.workspace.walker);
  }

  /** A note changed or, with no path, something that any note may depend on. */
  changed(path?: string): void {
    this.changes.fire(path);
  }

  onChange(listener: (path: string | undefined) => void): void {
    this.changes.event(listener);
  }

  /** An open note as it stands now, so that no answer comes from older text. */
  current(uri: string): OpenNote | undefined {
    const path = this.pathOf(uri);
    const document = this.arriving.has(path) ? undefined : this.documents.get(path);
    const note = document && this.workspace.analysisOf(path);
    return document && note && { document, note };
  }

  /** The same, after any brief wait for a small campaign's index. */
  async settled(uri: string): Promise<OpenNote | undefined> {
    await this.reach(uri);
    this.current(uri);
    await this.indexer.afterHeadStart();
    return this.current(uri);
  }

  /** The same, once the whole campaign is indexed. */
  async indexed(uri: string): Promise<OpenNote | undefined> {
    await this.reach(uri);
    if (this.current(uri)?.note.blocks.length) await this.indexer.whenDone();
    return this.current(uri);
  }

  /** The same, with the cursor. */
  async indexedAt({
    textDocument,
    position,
  }: TextDocumentPositionParams): Promise<(OpenNote & { offset: number }) | undefined> {
    const open = await this.indexed(textDocument.uri);
    return open && { ...open, offset: open.document.offsetAt(position) };
  }

  /** Indexes some campaigns to the end, along with any that turn up inside them. `meanwhile` may throw to stop waiting. */
  async indexAll(select: (campaign: Campaign) => boolean, meanwhile: () => void = () => {}): Promise<Campaign[]> {
    await Promise.all(this.workspace.folders.map((folder) => this.reach(uriOf(folder))));
    for (;;) {
      const campaigns = this.workspace.knownCampaigns().filter(select);
      for (const campaign of campaigns) this.workspace.want(campaign);
      meanwhile();
      if (!this.indexer.isBusy) return campaigns;
      await Promise.race([this.indexer.whenDone(), pause(this.host.clock, 100)]);
    }
  }

  /** The campaign of a file or of a folder. */
  campaignOf(uri: string): Campaign {
    const path = this.pathOf(uri);
    return path.includes("/") && this.files.typeOf(path) === "folder"
      ? this.workspace.campaignAt(path)
      : this.workspace.campaignOf(path);
  }

  /** The document of a file, open or not. A closed one has `text`, or else what the index holds. */
  documentOf(path: string, text?: string): Positions {
    return (
      this.documents.get(path) ??
      closedDocument(path, text ?? this.workspace.campaignOf(path).notes.get(path)?.document.text ?? "")
    );
  }
}

export function stopIfCancelled(token: CancellationToken): void {
  if (token.isCancellationRequested) throw new ResponseError(LSPErrorCodes.RequestCancelled, "It was cancelled.");
}

/** The editor shows its message to the writer. */
export function refusal(message: string): ResponseError {
  return new ResponseError(LSPErrorCodes.RequestFailed, message);
}
