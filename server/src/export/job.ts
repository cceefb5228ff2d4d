import { CONFIG_FILE } from "../analysis/config";
import { isRefused, type Note } from "../analysis/note";
import type { Campaign } from "../campaign/campaign";
import { type Files, join } from "../campaign/files";
import { whyUnread } from "../campaign/read";
import type { Workspace } from "../campaign/workspace";
import { buildModule } from "./module";
import { writePage } from "./own-page";
import { analyseForPrint } from "./printed";

export interface ExportJob {
  files: Files;
  workspace: Workspace;
  notes: readonly Note[];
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
  /** How many notes are on the page. */
  count: number;
  tally: string;
  messages: string[];
}

/** Throws, with a reason for the writer, if the page can't or mustn't be written. */
export function exportModule(job: ExportJob, out: string): Exported {
  const { files, workspace, homeOf, isOutside, nameOf } = job;
  const unsure = job.campaigns.find(({ config }) => config.mayHideNotes);
  if (unsure) {
    const config = nameOf(join(unsure.root, CONFIG_FILE));
    throw new Error(
      `${config} has a mistake or can't be read, so notes that it keeps private might be printed. Mend it first`,
    );
  }

  const leftOut: string[] = [];
  const notes = job.notes.filter((note) => {
    const reason = reasonToLeaveOut(note, job);
    if (!reason && note.document.hidden.some(({ unclosed }) => unclosed))
      leftOut.push(`${nameOf(note.path)}: a comment is never closed, so the text after it was left out.`);
    if (reason) leftOut.push(`${nameOf(note.path)} was left out: ${reason}.`);
    return !reason;
  });
  if (notes.length === 0) throw new Error(["there is no note to print.", ...leftOut].join(" ").slice(0, -1));

  const analyses = analyseForPrint(notes, (path) => workspace.campaignOf(path), isOutside);
  const { html, tally, messages } = buildModule(analyses, {
    files,
    homeOf,
    isIgnored: (path, home, isFolder) => workspace.walker.skips(path, home, isFolder),
  });
  writePage(files, out, html);
  const given = new Set(job.notes.map(({ path }) => path));
  for (const note of job.campaigns.flatMap((campaign) => [...campaign.notes.values()]))
    if (whyUnread(note) && !given.has(note.path))
      leftOut.push(`Any character or spell in ${nameOf(note.path)} was left out: ${whyUnread(note)}.`);
  return { count: notes.length, tally, messages: [...leftOut, ...messages] };
}

function reasonToLeaveOut(note: Note, { isOutside }: ExportJob): string | undefined {
  if (isRefused(note)) return whyUnread(note) ?? "it is too long. Split it into chapters";
  return isOutside(note.path) ? "a link leads to it from the campaign, but it is kept outside" : undefined;
}
