import pLimit from "p-limit";
import { CodeLensRefreshRequest, type WorkspaceEdit } from "vscode-languageserver";
import { inTurns } from "../campaign/steps";
import type { Recipients } from "../export/editions";
import type { Scope } from "../export/scope";
import { changesBetween } from "../export/sharing/changes";
import { keptForGm } from "../export/sharing/doubts";
import type { Picture } from "../export/sharing/pictures";
import type { Piece } from "../export/sharing/piece";
import { RECORD_FILE } from "../export/sharing/record";
import type { Review } from "../export/sharing/review";
import type { Glance, Reviewed } from "../export/sharing/reviewing";
import { fileNameOf, join } from "../text/paths";
import { uriOf } from "./paths";
import { textEditsOf } from "./positions";
import { refusing, type Reporter, withProgress } from "./progress";
import {
  KEEP_REQUEST,
  type Keeping,
  type Offer,
  type Offers,
  PICTURE_REQUEST,
  REVIEW_REQUEST,
  SHARE_REQUEST,
} from "./protocol";
import { campaignScope, scopeOver } from "./scope";
import type { Server } from "./server";

/** Answers the review's requests. */
export function registerSharing(server: Server): void {
  const { connection, mirror, workspace } = server;
  let pictures = new Map<string, Picture>();

  connection.onRequest(REVIEW_REQUEST, ({ uri, recipients, progressToken }, token) =>
    withProgress(server, "Finding what to share", progressToken, token, async (report): Promise<Offers> => {
      const scope = await campaignScope(server, uri, report);
      const { review, log, plainQuotes } = await withReview(server, scope, recipients, (reviewed) => reviewed, report);
      pictures = new Map(review.pieces.flatMap((piece) => piece.pictures.map((each) => [each.hash, each] as const)));
      return {
        name: server.campaignOf(uri).config.book.title ?? fileNameOf(scope.folder),
        recipients,
        offers: review.pieces.map(offerMaker(server, scope, review)),
        messages: log.messages,
        plainQuotes,
      };
    }).catch(refusing("There is nothing to review")),
  );

  connection.onRequest(SHARE_REQUEST, ({ recipients, pieces, isYes }) => {
    const answer = async (): Promise<string[]> => {
      const [hashes, uris] = [new Set(pieces.map(({ hash }) => hash)), [...new Set(pieces.map(({ uri }) => uri))]];
      const scope = scopeOver(
        server,
        uris[0] ?? "",
        uris.map((uri) => workspace.noteAt(server.pathOf(uri))),
      );
      const record = join(scope.folder, RECORD_FILE);
      if (server.isMirrored(record)) await mirror.refresh([record]);
      const done = await withReview(server, scope, recipients, ({ review }) => {
        const unchanged = review.pieces.filter(({ hash }) => hashes.has(hash));
        review.answer(unchanged, isYes);
        return unchanged.map(({ hash }) => hash);
      });
      if (server.isMirrored(record)) await mirror.refresh([record]);
      refreshLenses(server);
      return done;
    };
    return oneByOne(answer).catch(refusing("Nothing was recorded"));
  });

  connection.onRequest(PICTURE_REQUEST, ({ hash }) =>
    mirror.withAllItNeeds(async () => pictures.get(hash)?.read() ?? "").catch(refusing("An image can't be shown")),
  );
  connection.onRequest(KEEP_REQUEST, (keeping) => keepingEdit(server, keeping));
}

/** So that each answer starts from the record that the last one left. */
const oneByOne = pLimit(1);

/** Throws, with a reason for the writer, if the notes or the record can't be read. What `use` writes is sent when it ends. */
export async function withReview<Result>(
  { mirror, host }: Server,
  scope: Scope,
  recipients: Recipients,
  use: (reviewed: Reviewed) => Result,
  report?: Reporter,
  glance?: Glance,
): Promise<Result> {
  if (!scope.folder.includes("/")) throw new Error("this note is in no folder. Save it first");
  const { reviewOf } = await import("../export/sharing/reviewing");
  return mirror.withAllItNeeds(async () => use(await inTurns(host.clock, reviewOf(scope, recipients, glance), report)));
}

export function offerMaker(server: Server, scope: Scope, review: Review): (piece: Piece) => Offer {
  const uriAt = (path: string): string => server.documents.get(path)?.uri ?? uriOf(path);
  return (piece) => {
    const { hash, kind, lines, under, html, words, cuts, question, path } = piece;
    const earlier = review.earlierWordsOf(piece);
    return {
      ...{ hash, kind, lines, under, html, words, cuts, question },
      uri: uriAt(path),
      note: scope.nameOf(path),
      state: review.stateOf(piece),
      changes: earlier === undefined ? undefined : changesBetween(earlier, words),
      doubts: piece.doubts.map(({ reason, words, place }) => ({
        reason,
        words,
        fix: place && { uri: uriAt(place.path), start: place.start, end: place.end, text: place.text },
      })),
      hasPictures: piece.pictures.length > 0,
    };
  };
}

export function keepingEdit(server: Server, keeping: Keeping): WorkspaceEdit | null {
  const path = server.pathOf(keeping.uri);
  const { text } = server.workspace.noteAt(path).document;
  if (text.slice(keeping.start, keeping.end) !== keeping.text) return null;
  const document = server.documentOf(path, text);
  return { changes: { [keeping.uri]: textEditsOf(document, keptForGm(text, keeping)) } };
}

export function refreshLenses({ connection, capabilities }: Server): void {
  if (capabilities.workspace?.codeLens?.refreshSupport)
    connection.sendRequest(CodeLensRefreshRequest.type).catch(() => {});
}
