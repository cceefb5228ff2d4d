import {
  NotificationType,
  type Position,
  type ProgressToken,
  type Range,
  RequestType,
  type TextEdit,
  type WorkspaceEdit,
} from "vscode-languageserver-protocol";
import type { Fate, Share, Survey } from "../analysis/survey";
import type { Offered } from "../authoring/insertion";
import type { MarkKind } from "../authoring/marks";
import type { FolderEntry } from "../campaign/files";
import type { Snapshot } from "../campaign/snapshot";
import type { Listed } from "../cards/overview";
import type { Edition, Recipients } from "../export/editions";
import type { Changed } from "../export/sharing/changes";
import type { Piece } from "../export/sharing/piece";
import type { State } from "../export/sharing/review";
import type { Game } from "../model/game";
import type { Excerpt } from "../text/span";

// What the VS Code client and the server say to each other beyond the standard protocol.

export const RECALCULATE_KIND = "source.recalculate.wardwright";
/** A command of the client, which opens the config with a number selected. Its arguments are a URI and a range. */
export const SHOW_HOUSE_VALUE = "wardwright.showHouseValue";
/** Saves a config that an action has changed, and leaves the writer where they are. */
export const SAVE_CONFIG = "wardwright.saveConfig";

/** Asks the writer whether to share a piece, or takes it back. Its argument is an `Offer`. */
export const SHARE_PIECE = "wardwright.sharePiece";

export interface InitializationOptions {
  /** The client is our own: it draws cards from snapshots, has the commands above, and answers the three requests below. */
  isOwnClient?: boolean;
}

// For files that are on no disk of the server's. An error's message is a reason for the writer.

export const LIST_REQUEST = new RequestType<{ uri: string }, (FolderEntry & { isLink: boolean })[], void>(
  "wardwright/list",
);
/** Gives base64. */
export const READ_REQUEST = new RequestType<{ uri: string; mostBytes?: number }, string, void>("wardwright/read");
export const WRITE_REQUEST = new RequestType<{ uri: string; text: string }, void, void>("wardwright/write");

export const SNAPSHOT = new NotificationType<{ snapshot: Snapshot }>("wardwright/snapshot");

/** A snippet goes at the end of `room`, once that edit is made. */
export const TEMPLATES_REQUEST = new RequestType<
  { uri: string; position: Position },
  { room: TextEdit; templates: Offered[] },
  void
>("wardwright/templates");

export const RECALCULATE_REQUEST = new RequestType<{ uri: string }, { edits: TextEdit[]; summary: string }, void>(
  "wardwright/recalculate",
);

/** `uri` is any file or folder of the campaign. With nothing to set, it lists the suggested values. */
export const CONFIGURE_REQUEST = new RequestType<
  { uri: string; system?: string; offersQuotes?: boolean; gameFile?: string },
  { uri: string; edit: WorkspaceEdit } | null,
  void
>("wardwright/configure");

/** The campaign of a file or a folder. */
export const CAMPAIGN_REQUEST = new RequestType<
  { uri: string },
  { name: string; folder: string; games: Pick<Game, "id" | "title" | "blurb">[] },
  void
>("wardwright/campaign");

export interface CheckResult {
  summary: string;
  findings: number;
}

export const CHECK_CAMPAIGN_REQUEST = new RequestType<{ progressToken?: ProgressToken }, CheckResult, void>(
  "wardwright/checkCampaign",
);

/** Ends the refusal of a players' edition with nothing shared, so that the client can offer the command. */
export const SHARE_FIRST = "Choose some with Share with Players";

export interface ExportResult {
  summary: string;
  /** What the players' edition has of each note. */
  included: string[];
  messages: string[];
}

/** `uri` is any file or folder of the campaign. `piece` is the hash of the only one that the players' page is to have. With `isAlone`, the book is just the open note at `uri`. */
export const EXPORT_REQUEST = new RequestType<
  { uri: string; out: string; edition?: Edition; piece?: string; isAlone?: boolean; progressToken?: ProgressToken },
  ExportResult,
  void
>("wardwright/export");

/** A piece, as the writer is shown it. */
export interface Offer extends Pick<
  Piece,
  "hash" | "kind" | "lines" | "under" | "html" | "words" | "cuts" | "question"
> {
  uri: string;
  /** Its note's path in the campaign. */
  note: string;
  state: State;
  /** Since it was last shared. */
  changes?: Changed[];
  /** `fix` is for `KEEP_REQUEST`. */
  doubts: { reason: string; words: string; fix?: Keeping }[];
  hasPictures: boolean;
}

/** Some words of a note, as they stood when they were doubted. */
export interface Keeping extends Excerpt {
  uri: string;
}

export interface Offers {
  /** The campaign's. */
  name: string;
  recipients: Recipients;
  offers: Offer[];
  messages: string[];
  /** How many quotes would be offered too, if the campaign asked for plain ones. */
  plainQuotes: number;
}

/** `uri` is any file or folder of the campaign. */
export const REVIEW_REQUEST = new RequestType<
  { uri: string; recipients: Recipients; progressToken?: ProgressToken },
  Offers,
  void
>("wardwright/review");

/** Records a yes or a no to some pieces of one campaign. Gives the hashes of those that were still as the writer saw them. */
export const SHARE_REQUEST = new RequestType<
  { recipients: Recipients; pieces: Pick<Offer, "uri" | "hash">[]; isYes: boolean },
  string[],
  void
>("wardwright/share");

/** The `data:` address of an image in the last review. */
export const PICTURE_REQUEST = new RequestType<{ hash: string }, string, void>("wardwright/picture");

/** The edit that marks some words for the GM. Null if they have moved. */
export const KEEP_REQUEST = new RequestType<Keeping, WorkspaceEdit | null, void>("wardwright/keep");

/** Something may have changed in what the two requests below would answer. */
export const CHANGED = new NotificationType<{ hasHiddenThings: boolean }>("wardwright/changed");

/** How an open note was read, in a few words. */
export const READING_REQUEST = new RequestType<{ uri: string }, string | null, void>("wardwright/reading");

export interface Thing extends Omit<Listed, "head"> {
  range: Range;
  fate: Fate;
}

export interface Overview {
  /** The campaign's folder. */
  name: string;
  notes: { uri: string; name: string; things: Thing[] }[];
  totals: Survey["totals"];
  /** With each block that gives a character's scores. */
  party: { name: string; share: Share | undefined; sources: { uri: string; name: string; range: Range }[] }[];
}

/** One for each campaign that has hidden things. With `everywhere`, those that no open note is in are read too. */
export const OVERVIEW_REQUEST = new RequestType<{ everywhere?: boolean }, Overview[], void>("wardwright/overview");

/** What was made of the numbers in part of an open note. */
export const MARKS_REQUEST = new RequestType<{ uri: string; range: Range }, { range: Range; kind: MarkKind }[], void>(
  "wardwright/marks",
);

/** The edits that take the thing whose row leads to a position out of reading. None if it is no longer there. */
export const DISMISS_REQUEST = new RequestType<{ uri: string; position: Position }, TextEdit[], void>(
  "wardwright/dismiss",
);
