import { atOnce } from "../campaign/steps";
import { changesBetween } from "../export/sharing/changes";
import { KIND_NAMES, summaryOf } from "../export/sharing/kinds";
import type { Piece } from "../export/sharing/piece";
import { isWaiting, type Review } from "../export/sharing/review";
import { aboutPlainQuotes, nothingOffered, reviewOf } from "../export/sharing/reviewing";
import { groupBy } from "../text/lists";
import { capitalise, listOf, quote, withCommas } from "../text/words";
import { printable, Refusal, shownPath, warn } from "./output";
import { chosenAmong, type Named, scopeOf } from "./scope";

/** Returns the exit code. With no answer, it prints what waits and records nothing. */
export function shareCommand(
  paths: readonly string[],
  audience: string | undefined,
  answer: boolean | undefined,
): number {
  const recipients = chosenAmong(["players", "readers"] as const, audience);
  const named = scopeOf(paths, "share");
  try {
    const { review, log, plainQuotes } = atOnce(reviewOf(named.scope, recipients));
    named.refuseMissed(review.pieces);
    for (const message of log.messages) warn(message);
    const pieces = review.pieces.filter(named.has);
    if (pieces.length === 0)
      say(
        recipients === "players"
          ? capitalise(nothingOffered(plainQuotes))
          : "No passage needs your answer for readers.",
      );
    else if (answer === undefined) show(review, pieces, named, plainQuotes);
    else record(review, pieces, named, answer);
    return 0;
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(`Can't share: ${(error as Error).message}.`);
  }
}

function say(...lines: string[]): void {
  console.log(lines.map(printable).join("\n"));
}

function placeOf({ path, lines }: Piece): string {
  return `${shownPath(path)}:${lines[0] + 1}`;
}

function show(review: Review, pieces: readonly Piece[], named: Named, plainQuotes: number): void {
  const waiting = pieces.filter((piece) => isWaiting(review.stateOf(piece)));
  for (const piece of pieces) if (isWaiting(review.stateOf(piece)) || named.isSingledOut(piece)) print(review, piece);
  const isForPlayers = review.recipients === "players";
  const doubtful = waiting.filter(({ doubts }) => doubts.length > 0).length;
  const how = isForPlayers
    ? "Add --yes to share what waits, or name some as path:line."
    : "Add --yes to print what waits or --no to leave it out, or name some as path:line.";
  const sentences = [
    `Waiting: ${summaryOf(waiting) || "nothing"}. ${isForPlayers ? "Shared" : "Answered"}: ${summaryOf(pieces.filter((piece) => !isWaiting(review.stateOf(piece)))) || "nothing"}.`,
    waiting.length > 0 && `Nothing was recorded. ${how}`,
    doubtful > 0 && `Doubtful: ${withCommas(doubtful)}. --yes skips a doubtful piece unless you name it by itself.`,
    plainQuotes > 0 && aboutPlainQuotes(plainQuotes),
  ];
  say(...sentences.filter((each) => each !== false));
}

function print(review: Review, piece: Piece): void {
  const { kind, under, words, cuts, doubts, question } = piece;
  const state = review.stateOf(piece);
  say(
    `${placeOf(piece)}: ${KIND_NAMES[kind]}${under && ` under ${quote(under)}`}, ${state === "changed" ? "changed since you shared it" : state}`,
  );
  for (const line of words.split("\n")) say(`  | ${line}`);
  if (question) say(`  ${question}`);
  const earlier = review.earlierWordsOf(piece);
  if (earlier !== undefined) say(`  ${changeInWords(earlier, words)}`);
  for (const cut of cuts) say(`  Left out (${cut.reason}): ${cut.words}`);
  for (const doubt of doubts) say(`  Doubtful (${doubt.reason}): ${doubt.words}`);
  say("");
}

function changeInWords(before: string, after: string): string {
  const parts = changesBetween(before, after).filter(({ change, text }) => change && text.trim() !== "");
  const said = parts.map(({ change, text }) => `${change} “${text.trim()}”`);
  return `Changed: ${said.join(", ") || "an image, or how it is set out"}`;
}

function record(review: Review, pieces: readonly Piece[], named: Named, isYes: boolean): void {
  const isForPlayers = review.recipients === "players";
  const isOpen = (piece: Piece): boolean =>
    isForPlayers
      ? review.stateOf(piece) !== (isYes ? "shared" : "waiting")
      : isWaiting(review.stateOf(piece)) || named.isSingledOut(piece);
  const isSkipped = (piece: Piece): boolean => isYes && piece.doubts.length > 0 && !named.isSingledOut(piece);
  const { chosen = [], skipped = [] } = groupBy(pieces.filter(isOpen), (piece) =>
    isSkipped(piece) ? "skipped" : "chosen",
  );
  if (isYes) for (const piece of chosen) print(review, piece);
  review.answer(chosen, isYes);
  const what = summaryOf(chosen) || "nothing";
  if (isForPlayers) say(isYes ? `Shared ${what} with the players.` : `Took back ${what}.`);
  else say(isYes ? `Readers will get ${what} more.` : `Kept ${what} from readers.`);
  for (const piece of skipped)
    say(
      `${placeOf(piece)} is doubtful, and was skipped: it has ${listOf([...new Set(piece.doubts.map(({ reason }) => reason))])}. Name it by itself to share it.`,
    );
}
