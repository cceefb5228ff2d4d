import type { Position, ProgressToken, TextEdit, WorkspaceEdit } from "vscode-languageserver";

// What the VS Code client and the server say to each other beyond the standard protocol.

export const RECALCULATE_KIND = "source.recalculate.wardwright";
/** A command of the client, which opens the config with a number selected. Its arguments are a URI and a range. */
export const SHOW_HOUSE_VALUE = "wardwright.showHouseValue";
/** A notification with a `Snapshot`. */
export const SNAPSHOT = "wardwright/snapshot";

export interface InitializationOptions {
  /** The client is our own: it draws cards from snapshots, and has the commands above. */
  isOwnClient?: boolean;
}

/** `uri` is any file or folder of the campaign. */
export interface Requests {
  "wardwright/templates": {
    params: { uri: string; position: Position };
    /** A snippet goes at the end of `room`, once that edit is made. */
    result: { room: TextEdit; templates: { title: string; snippet: string }[] };
  };
  "wardwright/recalculate": {
    params: { uri: string };
    result: { edits: TextEdit[]; summary: string };
  };
  "wardwright/configure": {
    /** With no `system`, it lists the suggested values. */
    params: { uri: string; system?: string };
    result: { uri: string; edit: WorkspaceEdit } | null;
  };
  "wardwright/checkCampaign": {
    params: { progressToken?: ProgressToken };
    result: { summary: string; findings: number };
  };
  "wardwright/export": {
    params: { uri: string; out: string };
    result: { summary: string; messages: string[] };
  };
}
