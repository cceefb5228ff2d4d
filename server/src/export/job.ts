import { CONFIG_FILE } from "../analysis/config";
import { partyIn } from "../analysis/links";
import { isRefused, type Note } from "../analysis/note";
import type { Campaign } from "../campaign/campaign";
import type { Files } from "../campaign/files";
import { whyUnread } from "../campaign/read";
import { eachOf, type Progress } from "../campaign/steps";
import type { Workspace } from "../campaign/workspace";
import { fileNameOf, isInside, join } from "../notes/paths";
import { counted, quote } from "../notes/words";
import type { Copy } from "./copy";
import { Copyist } from "./copyist";
import type { Edition } from "./editions";
import { refuseTooMuch, withinLimits } from "./limits";
import { Log } from "./log";
import { buildModule } from "./module";
import { bookOrder } from "./order";
import { refuseToOverwrite, writePage } from "./own-page";

export interface ExportJob {
  edition: Edition;
  files: Files;
  workspace: Workspace;
  notes: readonly Note[];
  /** The one that the writer is exporting, or else the campaign's. */
  folder: string;
  /** Those whose configs decided which notes were found. */
  campaigns: readonly Campaign[];
  /** The folder that a note's images must be inside. */
  homeOf(notePath: string): string;
  /** Whether a note was only met through a link to somewhere outside the campaign. */
  isOutside(notePath: string): boolean;
  /** A path as the writer knows it. */
  nameOf(path: string): string;
}

export interface Exported {
  /** "3 notes", or "2 handouts for the players" */
  contents: string;
  /** "The module has 1 error." The players' edition has no numbers to be wrong. */
  verdict: string | undefined;
  /** For the players' edition: what it has of each note. */
  included: string[];
  /** What was left out or leads nowhere, and why. */
  messages: string[];
}

const MOST_IN_REFUSAL = 5;
/** Neither the config's title nor the folder's name is marked for them. */
const PLAYERS_TITLE = "For the players";
const NO_PARTY = "No party was found to leave out. If yours is in these notes, head it “The party”.";
const NOTHING_FOR_PLAYERS =
  "nothing is marked for the players. Start a quote with “> [!read-aloud]” or “> [!handout]”, or put “players: true” in a note's front matter.";

/** Throws, with a reason for the writer, if the page can't or mustn't be written. */
export function* exportModule(job: ExportJob, out: string): Generator<Progress, Exported> {
  const { edition, files, workspace, homeOf, isOutside, nameOf, folder } = job;
  refuseUnsureConfig(job);
  refuseToOverwrite(files, out);
  refuseTooMuch(job.notes, partySizeOf(job), nameOf);
  const log = new Log(nameOf);
  for (const { root } of innerCampaigns(job))
    log.say(
      `${nameOf(root)} was left out: it has a ${CONFIG_FILE} of its own, so it is another campaign. Export it by itself.`,
    );
  const copyist = new Copyist(edition, (path) => workspace.campaignOf(path), isOutside, log);
  const copyOf = (note: Note): Copy | undefined =>
    isPrintable(note, job, log) ? withinLimits(nameOf(note.path), () => copyist.copy(note)) : undefined;
  for (const campaign of job.campaigns) yield* copyist.prepare(campaign, allNotesOf(campaign, job));
  const copies = (yield* eachOf(inBookOrder(job, log), "choosing the text", copyOf)).filter(
    (copy) => copy !== undefined,
  );
  const isForPlayers = edition === "players";
  if (copies.length === 0)
    throw new Error(
      [isForPlayers ? NOTHING_FOR_PLAYERS : "there is no note to print.", ...log.messages.slice(0, MOST_IN_REFUSAL)]
        .join(" ")
        .slice(0, -1),
    );

  const given = new Set(job.notes.map(({ path }) => path));
  const title = isForPlayers
    ? PLAYERS_TITLE
    : (workspace.campaignAt(folder).config.title ?? (fileNameOf(folder) || "Adventure"));
  const { pieces, tally } = yield* buildModule(title, copies, {
    edition,
    log,
    files,
    homeOf,
    isIgnored: (path, home, isFolder) => workspace.walker.skips(path, home, isFolder),
    copyAt: (path) => (given.has(path) || !isInCampaigns(path, job) ? undefined : copyOf(workspace.load(path))),
  });
  yield* eachOf(writePage(files, out, pieces), "writing the page", () => {});
  for (const note of job.campaigns.flatMap((campaign) => [...campaign.notes.values()]))
    if (whyUnread(note) && !given.has(note.path))
      log.say(`Any character or spell in ${nameOf(note.path)} was left out: ${whyUnread(note)}.`);
  return {
    contents: isForPlayers ? `${copyist.summary} for the players` : counted(copies.length, "note"),
    verdict: isForPlayers
      ? undefined
      : `The module has ${tally}.${edition === "readers" && !copyist.hasFoundParty ? ` ${NO_PARTY}` : ""}`,
    included: copyist.included,
    messages: log.messages,
  };
}

function partySizeOf({ edition, workspace, folder }: ExportJob): number {
  return edition === "gm" ? partyIn(workspace.campaignAt(folder)).length : 0;
}

/** Its party may be named in a note that is not exported. */
function* allNotesOf(campaign: Campaign, { notes, workspace }: ExportJob): Generator<Note> {
  yield* notes.filter(({ path }) => workspace.campaignOf(path) === campaign);
  yield* workspace.currentNotes(campaign, new Set(notes.map(({ path }) => path)));
}

function refuseUnsureConfig({ campaigns, nameOf }: ExportJob): void {
  const unsure = campaigns.find(({ config }) => config.mayHideNotes);
  if (!unsure) return;
  const config = nameOf(join(unsure.root, CONFIG_FILE));
  throw new Error(
    `${config} has a mistake or can't be read, so notes that it keeps private might be printed. Mend it first`,
  );
}

/** Those that a walk for the notes has met, and not entered. */
function innerCampaigns({ workspace, campaigns, folder }: ExportJob): Campaign[] {
  return workspace.knownCampaigns().filter((each) => isInside(each.root, folder) && !campaigns.includes(each));
}

function inBookOrder({ notes, workspace, folder }: ExportJob, log: Log): Note[] {
  const { root, config } = workspace.campaignAt(folder);
  const { compare, unknown } = bookOrder(
    notes.map(({ path }) => path),
    root,
    config.order,
  );
  if (folder === root && notes.length > 1)
    for (const name of unknown)
      log.add(join(root, CONFIG_FILE), undefined, `“order” names ${quote(name)}, which is not in this module`);
  return notes.toSorted((a, b) => compare(a.path, b.path));
}

/** Whether a note that is only embedded is under a config that was checked, and is not ignored by it. */
function isInCampaigns(path: string, { workspace, campaigns }: ExportJob): boolean {
  const campaign = workspace.campaignOf(path);
  return campaigns.includes(campaign) && isInside(path, campaign.root) && !workspace.walker.skips(path, campaign.root);
}

function isPrintable(note: Note, job: ExportJob, log: Log): boolean {
  const reason = reasonToLeaveOut(note, job);
  if (reason) log.say(`${job.nameOf(note.path)} was left out: ${reason}.`);
  else if (note.document.hidden.some(({ unclosed }) => unclosed))
    log.add(note.path, undefined, "a comment is never closed, so the text after it was left out");
  return !reason;
}

function reasonToLeaveOut(note: Note, { isOutside }: ExportJob): string | undefined {
  if (isRefused(note)) return whyUnread(note) ?? "it is too long. Split it into chapters";
  return isOutside(note.path) ? "a link leads to it from the campaign, but it is kept outside" : undefined;
}
