import { partyIn } from "../analysis/links";
import type { Note } from "../analysis/note";
import { whyUnread } from "../campaign/read";
import { eachOf, type Progress } from "../campaign/steps";
import { groupBy } from "../text/lists";
import { fileNameOf } from "../text/paths";
import { counted, withCommas } from "../text/words";
import type { Copy } from "./copy";
import { Copyist } from "./copyist";
import type { BookEdition, Edition } from "./editions";
import { withinLimits } from "./limits";
import type { Log } from "./log";
import { buildModule } from "./module";
import { refuseToOverwrite, writePage } from "./own-page";
import { inBookOrder, isInCampaigns, isPrintable, logFor, type Scope, sourcesOf } from "./scope";
import { KIND_NAMES, summaryOf } from "./sharing/kinds";
import type { Piece } from "./sharing/piece";
import { playersPage } from "./sharing/players-page";
import { nothingOffered, reviewOf } from "./sharing/reviewing";

export interface ExportJob extends Scope {
  edition: Edition;
  /** For the players' edition: whether a piece is wanted. */
  wants?(piece: Piece): boolean;
  /** For the players' edition: throws if something that is wanted is none of the pieces. */
  refuseMissed?(pieces: readonly Piece[]): void;
}

export interface Exported {
  /** "3 notes", or "2 handouts for the players" */
  contents: string;
  /** "The module has 1 error.", or how many pieces wait. */
  verdict: string | undefined;
  /** For the players' edition: where each of its pieces is. */
  included: string[];
  /** What was left out or leads nowhere, and why. */
  messages: string[];
}

/** The players' edition would be empty. */
export class NothingShared extends Error {}

const MOST_IN_REFUSAL = 5;
const NO_PARTY = "No party was found to leave out. If yours is in these notes, head it “The party”.";

/** Throws, with a reason for the writer, if the page can't or mustn't be written. */
export function exportModule(job: ExportJob, out: string): Generator<Progress, Exported> {
  return job.edition === "players" ? exportForPlayers(job, out) : exportBook(job, job.edition, out);
}

function* exportBook(job: Scope, edition: BookEdition, out: string): Generator<Progress, Exported> {
  const { files, workspace, nameOf, folder } = job;
  const log = logFor(job, edition === "gm" ? partyIn(workspace.campaignAt(folder)).length : 0);
  refuseToOverwrite(files, out);
  const copyist = new Copyist(edition, job, log);
  const copyOf = (note: Note): Copy | undefined =>
    isPrintable(note, job, log) ? withinLimits(nameOf(note.path), () => copyist.copy(note)) : undefined;
  yield* copyist.prepare();
  const copies = (yield* eachOf(inBookOrder(job, log), "choosing the text", copyOf)).filter(
    (copy) => copy !== undefined,
  );
  if (copies.length === 0) throw new Error(withMessages("there is no note to print.", log));

  const given = new Set(job.notes.map(({ path }) => path));
  const { root, config } = workspace.campaignAt(folder);
  const book = { ...config.book, root, title: config.book.title ?? (fileNameOf(folder) || "Adventure") };
  const { pieces, tally } = yield* buildModule(book, copies, {
    ...sourcesOf(job),
    edition,
    log,
    copyAt: (path) => (given.has(path) || !isInCampaigns(path, job) ? undefined : copyOf(workspace.load(path))),
  });
  yield* eachOf(writePage(files, out, pieces), "writing the page", () => {});
  for (const note of job.campaigns.flatMap((campaign) => [...campaign.notes.values()]))
    if (whyUnread(note) && !given.has(note.path))
      log.say(`Any character or spell in ${nameOf(note.path)} was left out: ${whyUnread(note)}.`);
  const sentences = [
    `The module has ${tally}.`,
    edition === "readers" && !copyist.hasFoundParty && NO_PARTY,
    copyist.unanswered > 0 &&
      `${waiting(copyist.unanswered, "passage")} for you to say whether readers may have ${copyist.unanswered > 1 ? "them" : "it"}.`,
  ];
  return {
    contents: counted(copies.length, "note"),
    verdict: sentences.filter(Boolean).join(" "),
    included: [],
    messages: log.messages,
  };
}

function* exportForPlayers(job: ExportJob, out: string): Generator<Progress, Exported> {
  const { files, workspace, folder, wants = (): boolean => true } = job;
  refuseToOverwrite(files, out);
  const { review, log, plainQuotes } = yield* reviewOf(job, "players");
  job.refuseMissed?.(review.pieces);
  const wanted = review.pieces.filter(wants);
  const shared = review.sharedAmong(wanted);
  const { changed = [], waiting: unshared = [] } = groupBy(wanted, (piece) => review.stateOf(piece));
  for (const { path, lines, kind } of changed)
    log.add(
      path,
      lines[0],
      `this ${KIND_NAMES[kind]} has changed since you shared it, so it waits until you share it again`,
    );
  if (wanted.length === 0) throw new Error(withMessages(nothingOffered(plainQuotes), log));
  const waits = `${waiting(changed.length + unshared.length, "piece")} to be shared.`;
  if (shared.length === 0)
    throw new NothingShared(withMessages(`nothing here is shared with the players. ${waits}`, log));

  const twins = wanted.length - changed.length - unshared.length - shared.length;
  if (twins > 0) log.say(`Shared pieces that are just alike were printed once, which left out ${withCommas(twins)}.`);
  const page = playersPage(shared, workspace.campaignAt(folder).config.book.title);
  yield* eachOf(writePage(files, out, page), "writing the page", () => {});
  return {
    contents: `${summaryOf(shared)} for the players`,
    verdict: changed.length + unshared.length > 0 ? waits : undefined,
    included: shared.map(({ path, lines, kind }) => `${log.placeOf(path, lines[0])}: a ${KIND_NAMES[kind]}.`),
    messages: log.messages,
  };
}

function waiting(count: number, noun: string): string {
  return `${counted(count, noun)} ${count === 1 ? "waits" : "wait"}`;
}

/** As one reason, with no last full stop. */
function withMessages(sentence: string, log: Log): string {
  return [sentence, ...log.messages.slice(0, MOST_IN_REFUSAL)].join(" ").slice(0, -1);
}
