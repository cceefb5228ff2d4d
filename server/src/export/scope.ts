import { CONFIG_FILE } from "../analysis/config";
import { isRefused, type Note } from "../analysis/note";
import type { Campaign } from "../campaign/campaign";
import type { Files } from "../campaign/files";
import { whyUnread } from "../campaign/read";
import type { Workspace } from "../campaign/workspace";
import { isInside, join } from "../text/paths";
import { quote } from "../text/words";
import type { Sources } from "./finder";
import { refuseTooMuch } from "./limits";
import { Log } from "./log";
import { bookOrder } from "./order";

/** The notes that an export or a review is of. */
export interface Scope {
  files: Files;
  workspace: Workspace;
  notes: readonly Note[];
  /** The one that the writer is exporting, or else the campaign's. */
  folder: string;
  /** Those whose configs decided which notes were found. */
  campaigns: readonly Campaign[];
  /** The folder that a note's images must be inside, and that has the record of what is shared. */
  homeOf(notePath: string): string;
  /** The folder of a note's record, where that may be another. */
  recordHomeOf?(notePath: string): string;
  /** Whether a note was only met through a link to somewhere outside the campaign. */
  isOutside(notePath: string): boolean;
  /** A path as the writer knows it. */
  nameOf(path: string): string;
}

export function sourcesOf({ files, homeOf, workspace }: Scope): Sources {
  return { files, homeOf, isIgnored: (path, home, isFolder) => workspace.walker.skips(path, home, isFolder) };
}

/** Throws, with a reason for the writer, if its notes can't be gone through. The log has the campaigns that are not. */
export function logFor(scope: Scope, partySize = 0): Log {
  const { campaigns, nameOf, notes, workspace, folder } = scope;
  const unsure = campaigns.find(({ config }) => config.mayHideNotes);
  if (unsure)
    throw new Error(
      `${nameOf(join(unsure.root, CONFIG_FILE))} has a mistake or can't be read, so notes that it keeps private might be printed. Mend it first`,
    );
  refuseTooMuch(notes, partySize, nameOf);
  const log = new Log(nameOf);
  for (const each of workspace.knownCampaigns())
    if (isInside(each.root, folder) && !campaigns.includes(each))
      log.say(
        `${nameOf(each.root)} was left out: it has a ${CONFIG_FILE} of its own, so it is another campaign. Export it by itself.`,
      );
  return log;
}

export function inBookOrder({ notes, workspace, folder }: Scope, log: Log): Note[] {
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
export function isInCampaigns(path: string, { workspace, campaigns }: Scope): boolean {
  const campaign = workspace.campaignOf(path);
  return campaigns.includes(campaign) && isInside(path, campaign.root) && !workspace.walker.skips(path, campaign.root);
}

export function isPrintable(note: Note, scope: Scope, log: Log): boolean {
  const reason = reasonToLeaveOut(note, scope);
  if (reason) log.say(`${scope.nameOf(note.path)} was left out: ${reason}.`);
  else if (note.document.hidden.some(({ unclosed }) => unclosed))
    log.add(note.path, undefined, "a comment is never closed, so the text after it was left out");
  return !reason;
}

export function reasonToLeaveOut(note: Note, { isOutside }: Scope): string | undefined {
  if (isRefused(note)) return whyUnread(note) ?? "it is too long. Split it into chapters";
  return isOutside(note.path) ? "a link leads to it from the campaign, but it is kept outside" : undefined;
}
