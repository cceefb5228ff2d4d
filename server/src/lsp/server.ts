import {
  type ClientCapabilities,
  type Connection,
  Emitter,
  type InitializeParams,
  type TextDocumentPositionParams,
} from "vscode-languageserver";
import type { NoteAnalysis } from "../analysis/findings";
import type { Campaign } from "../campaign/campaign";
import { type Host, pause } from "../campaign/host";
import { Workspace } from "../campaign/workspace";
import type { Game } from "../model/game";
import { Indexer } from "./indexer";
import type { OpenDocument } from "./open-document";
import { pathOf } from "./paths";
import { closedDocument, type Positions } from "./positions";
import type { InitializationOptions } from "./protocol";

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
    this.indexer = new Indexer(host.clock, () => this.workspace.step());
    this.workspace = new Workspace(host.files, games, foldersOnDisk(folders), {
      onWork: () => this.indexer.start(),
      onChange: (path) => this.changed(path),
    });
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
    const document = this.documents.get(pathOf(uri));
    const note = document && this.workspace.analysisOf(pathOf(uri));
    return document && note && { document, note };
  }

  /** The same, after any brief wait for a small campaign's index. */
  async settled(uri: string): Promise<OpenNote | undefined> {
    this.current(uri);
    await this.indexer.afterHeadStart();
    return this.current(uri);
  }

  /** The same, with the cursor, once the whole campaign is indexed. */
  async indexedAt({
    textDocument,
    position,
  }: TextDocumentPositionParams): Promise<(OpenNote & { offset: number }) | undefined> {
    if (this.current(textDocument.uri)?.note.blocks.length) await this.indexer.whenDone();
    const open = this.current(textDocument.uri);
    return open && { ...open, offset: open.document.offsetAt(position) };
  }

  /** Indexes some campaigns to the end, along with any that turn up inside them. */
  async indexAll(
    select: (campaign: Campaign) => boolean,
    isCancelled: () => boolean = () => false,
  ): Promise<Campaign[]> {
    for (;;) {
      const campaigns = this.workspace.knownCampaigns().filter(select);
      for (const campaign of campaigns) this.workspace.want(campaign);
      if (!this.indexer.isBusy || isCancelled()) return campaigns;
      await Promise.race([this.indexer.whenDone(), pause(this.host.clock, 100)]);
    }
  }

  /** The campaign of a file or of a folder. */
  campaignOf(uri: string): Campaign {
    const path = pathOf(uri);
    return path.includes("/") && this.host.files.typeOf(path) === "folder"
      ? this.workspace.campaignAt(path)
      : this.workspace.campaignOf(path);
  }

  /** The document of any indexed note, open or not. */
  documentOf(path: string): Positions {
    return (
      this.documents.get(path) ??
      closedDocument(path, this.workspace.campaignOf(path).notes.get(path)?.document.text ?? "")
    );
  }
}

export function foldersOnDisk(uris: readonly string[]): string[] {
  return uris.filter((uri) => uri.startsWith("file:")).map(pathOf);
}
