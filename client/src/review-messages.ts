import type { Recipients } from "../../server/src/export/editions";
import type { Keeping, Offers } from "../../server/src/lsp/protocol";

// What the review's page and the extension say to each other.

export type ToPage =
  | { type: "offers"; offers: Offers; reveal?: string }
  | { type: "refusal"; message: string }
  | { type: "answered"; hashes: string[]; isYes: boolean }
  | { type: "picture"; hash: string; address: string };

export type FromPage =
  | { type: "load"; recipients?: Recipients }
  | { type: "answer"; recipients: Recipients; pieces: { uri: string; hash: string }[]; isYes: boolean }
  | { type: "picture"; hash: string }
  | { type: "open"; uri: string; line: number }
  | { type: "keep"; fix: Keeping }
  | { type: "offerQuotes" }
  | { type: "export"; piece?: string };
