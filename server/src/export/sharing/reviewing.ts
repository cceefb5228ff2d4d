import { CONFIG_FILE } from "../../analysis/config";
import type { Note } from "../../analysis/note";
import { eachOf, type Progress } from "../../campaign/steps";
import { mayHaveOffers } from "../../notes/audience/offers";
import { PLAIN_QUOTES } from "../../notes/audience/words";
import { unreadPrivacyIn } from "../../notes/note-settings";
import { lineCounter } from "../../text/span";
import { counted, quote } from "../../text/words";
import { Copyist } from "../copyist";
import type { Recipients } from "../editions";
import { refuseLongPage, withinLimits } from "../limits";
import { Log } from "../log";
import { inBookOrder, isPrintable, logFor, type Scope } from "../scope";
import { NOTHING_MARKED } from "./kinds";
import type { Picture } from "./pictures";
import type { Piece } from "./piece";
import { isOnlyForGm, PieceSetter } from "./piece-setter";
import { recordsOf } from "./record";
import { Review } from "./review";
import { Source } from "./source";

export interface Reviewed {
  review: Review;
  /** What was not offered, and why. */
  log: Log;
  /** How many quotes would be offered too, if the campaign asked for plain ones. */
  plainQuotes: number;
}

/** For a quick look, after which nothing is recorded. */
export interface Glance {
  /** Those that earlier looks have cleaned. */
  pictures: Map<string, Picture>;
}

/** Throws, with a reason for the writer, if the notes or the record can't be read. */
export function* reviewOf(scope: Scope, recipients: Recipients, glance?: Glance): Generator<Progress, Reviewed> {
  const log = logFor(scope);
  const recordOf = recordsOf(scope);
  const notes = inBookOrder(scope, log).filter((note) => isPrintable(note, scope, log));
  for (const { path } of notes) recordOf(path);
  if (recipients === "readers")
    return { review: new Review(recipients, yield* passagesIn(notes, scope, log), recordOf), log, plainQuotes: 0 };

  const setter = new PieceSetter(scope, glance?.pictures);
  const { pieces, plainQuotes } = yield* playersPieces(notes, scope, log, setter);
  const review = new Review(recipients, pieces, recordOf);
  if (glance || !pieces.some((piece) => review.stateOf(piece) === "changed")) return { review, log, plainQuotes };
  // What seems to have been replaced may only have moved to another note.
  const given = new Set(scope.notes.map(({ path }) => path));
  const others = scope.campaigns.flatMap((campaign) => [...scope.workspace.currentNotes(campaign, given)]);
  const elsewhere = yield* playersPieces(others, scope, new Log(scope.nameOf), setter);
  return { review: new Review(recipients, pieces, recordOf, elsewhere.pieces), log, plainQuotes };
}

function* playersPieces(
  notes: readonly Note[],
  { workspace, nameOf }: Scope,
  log: Log,
  setter: PieceSetter,
): Generator<Progress, { pieces: Piece[]; plainQuotes: number }> {
  const pieces: Piece[] = [];
  let [plainQuotes, length] = [0, 0];
  for (const [done, note] of notes.entries()) {
    const { config } = workspace.campaignOf(note.path);
    if (!mayHaveOffers(note.document.text, config.readAloud)) continue;
    const source = new Source(note, config);
    if (isOnlyForGm(note)) {
      const unread = unreadPrivacyIn(note.document, "players");
      if (unread) log.add(note.path, undefined, `nothing of it is offered, since ${unread}`);
      else if (source.whole || source.boxes.length > 0)
        log.add(
          note.path,
          undefined,
          "nothing of it is offered, since its name or its front matter keeps it for the GM",
        );
      continue;
    }
    tellOf(source, log);
    plainQuotes += source.whole ? 0 : source.plainQuotes.length;
    const steps = setter.piecesOf(source, log);
    for (let piece; (piece = withinLimits(nameOf(note.path), () => steps.next().value as Piece | undefined));) {
      pieces.push(piece);
      refuseLongPage((length += piece.html.length));
      yield { doing: "finding what is for the players", done, of: notes.length };
    }
  }
  return { pieces, plainQuotes };
}

function tellOf({ note, unclosed, withheld, whole }: Source, log: Log): void {
  const lineOf = lineCounter(note.document.text);

  if (unclosed)
    log.add(
      note.path,
      lineOf(unclosed.start),
      `${quote(unclosed.text)} is never closed. Close it, so that its end can be told`,
    );
  for (const { start } of whole ? [] : withheld)
    log.add(note.path, lineOf(start), "this box is not offered, since it stands in text that is marked for the GM");
}

function* passagesIn(notes: readonly Note[], scope: Scope, log: Log): Generator<Progress, Piece[]> {
  const copyist = new Copyist("readers", scope, log);
  yield* copyist.prepare();
  return (yield* eachOf(notes, "looking for names", (note) => copyist.passagesIn(note))).flat();
}

/** What to say of notes with no piece. It starts in lower case. */
export function nothingOffered(plainQuotes: number): string {
  return [NOTHING_MARKED, plainQuotes > 0 && aboutPlainQuotes(plainQuotes)].filter(Boolean).join(" ");
}

export function aboutPlainQuotes(count: number): string {
  return `To be offered the ${counted(count, "plain quote")} too, put "readAloud": ["${PLAIN_QUOTES}"] in ${CONFIG_FILE}.`;
}
