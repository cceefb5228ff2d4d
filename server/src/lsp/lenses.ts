import { type CodeAction, CodeActionKind, type CodeLens, type Range } from "vscode-languageserver";
import { pause } from "../campaign/host";
import { KIND_NAMES } from "../export/sharing/kinds";
import type { Picture } from "../export/sharing/pictures";
import { mayHaveOffers } from "../notes/audience/offers";
import { quote } from "../text/words";
import type { Reporter } from "./progress";
import { type Offer, SHARE_PIECE } from "./protocol";
import { scopeOver } from "./scope";
import { type Server, stopIfCancelled } from "./server";
import { keepingEdit, offerMaker, refreshLenses, withReview } from "./sharing";

/** A note's pieces are looked for only once the writer has stopped typing. */
const LULL_MS = 400;
/** A longer note would hold up the next key. Its pieces are in the review. */
const MOST_CHARACTERS = 300_000;

const MOST_FIXES = 10;

const TITLES = {
  waiting: "$(eye-closed) Not shared · Share with players…",
  changed: "$(warning) Changed since you shared it · Share again…",
  shared: "$(check) Shared with players · Take back",
  withheld: "",
} as const;

/** Says, above each piece of an open note, whether the players have it. */
export function registerLenses(server: Server): void {
  const pictures = new Map<string, Picture>();
  server.onChange((path) => void (path === undefined && refreshLenses(server)));
  server.connection.onCodeLens(async ({ textDocument: { uri } }, token): Promise<CodeLens[]> => {
    await pause(server.host.clock, LULL_MS);
    stopIfCancelled(token);
    return (await offersOf(server, uri, () => stopIfCancelled(token), pictures)).map((offer) => {
      const start = { line: offer.lines[0], character: 0 };
      return {
        range: { start, end: start },
        command: { title: TITLES[offer.state], command: SHARE_PIECE, arguments: [offer] },
      };
    });
  });
}

/** For the piece at the cursor: to share it or take it back, and to keep its doubtful words for the GM. */
export async function sharingActions(server: Server, uri: string, { start }: Range): Promise<CodeAction[]> {
  const offer = (await offersOf(server, uri)).find(({ lines }) => lines[0] <= start.line && start.line <= lines[1]);
  if (!offer) return [];
  const kind = CodeActionKind.QuickFix;
  const name = KIND_NAMES[offer.kind];
  const title =
    offer.state === "shared" ? `Take this ${name} back from the players` : `Share this ${name} with the players…`;
  return [
    { title, kind, command: { title, command: SHARE_PIECE, arguments: [offer] } },
    ...offer.doubts.slice(0, MOST_FIXES).flatMap(({ words, fix }) => {
      const edit = fix && keepingEdit(server, fix);
      return edit ? { title: `Keep ${quote(words)} for the GM`, kind, edit } : [];
    }),
  ];
}

/** None where they can't be told. The review says why. */
async function offersOf(
  server: Server,
  uri: string,
  report?: Reporter,
  pictures = new Map<string, Picture>(),
): Promise<Offer[]> {
  const note = (await server.settled(uri))?.note.note;
  if (!note || note.document.source.length > MOST_CHARACTERS) return [];
  const { root, config } = server.campaignOf(uri);
  if (
    !mayHaveOffers(note.document.text, config.readAloud) ||
    (root !== "" && server.workspace.walker.skips(note.path, root))
  )
    return [];
  const scope = scopeOver(server, uri, [note]);
  return withReview(
    server,
    scope,
    "players",
    ({ review }) => review.pieces.map(offerMaker(server, scope, review)),
    report,
    { pictures },
  ).catch(() => []);
}
