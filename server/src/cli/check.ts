import { allowsRewriting, CONFIG_FILE } from "../analysis/config";
import { borrows } from "../analysis/fights/borrowing";
import { NoteAnalysis } from "../analysis/findings";
import { namesOthers } from "../analysis/links";
import { isRefused, type Note } from "../analysis/note";
import { settingsFilesOf } from "../analysis/settings-files";
import { Campaign, holdsSomething } from "../campaign/campaign";
import { isReference } from "../campaign/shelved";
import { whyUnread } from "../campaign/read";
import type { Workspace } from "../campaign/workspace";
import { isSerious } from "../model/problem";
import { naturalOrder } from "../text/paths";
import { counted } from "../text/words";
import { DeadLinks } from "./dead-links";
import { recalculate } from "./fix";
import { Gathered } from "./gather";
import { shownPath } from "./output";
import { type FileReport, jsonOf, textOf } from "./report";

export interface CheckOptions {
  format: "text" | "json";
  fix: boolean;
  figures: boolean;
}

/** Returns the exit code. Reports are printed as they are made, so that a large campaign's are never all in memory. */
export function check(paths: readonly string[], { format, fix, figures }: CheckOptions): number {
  const { gathered, deadLinks, fixing } = prepare(
    paths,
    format === "json" || figures ? holdsSomething : mayMatter,
    fix,
  );
  const { summary } = gathered;
  const skipped: { path: string; reason: string }[] = [];
  let hasFault = false;
  let figuresLeft = 0;
  let output = format === "json" ? '{"files":[' : "";
  let separator = "\n";

  for (const report of reportsOf(gathered, deadLinks)) {
    const { findings, analysis } = report;
    summary.addFindings(findings);
    if (analysis) summary.add(analysis.note, (block) => !analysis.of(block).isGuess);
    const reason = analysis && whyUnread(analysis.note);
    if (reason) skipped.push({ path: shownPath(report.path), reason });
    hasFault ||= findings.some(isSerious);
    figuresLeft += findings.filter(({ recalculates, code }) => recalculates || code === "mismatch").length;
    output += print(report);
    if (output.length < 65_536) continue;
    process.stdout.write(output);
    output = "";
  }

  function print(report: FileReport): string {
    if (report.findings.length === 0 && !report.analysis?.blocks.length) return "";
    const printed = format === "json" ? separator + JSON.stringify(jsonOf(report)) : textOf(report, figures);
    separator = ",\n";
    return printed;
  }

  const fixed = fixing ? fixSummary(fixing.fixed, figuresLeft, gathered) : "";
  process.stdout.write(output + (format === "json" ? jsonEnding(skipped) : `${fixed}${summary.toString()}\n`));
  return fixing?.failed ? 2 : Number(hasFault);
}

/** Reads the notes, and mends them if it is asked to. */
function prepare(
  paths: readonly string[],
  keeps: (note: Note, workspace: Workspace) => boolean,
  fix: boolean,
): { gathered: Gathered; deadLinks: DeadLinks; fixing?: ReturnType<typeof recalculate> } {
  const deadLinks = new DeadLinks();
  const gathered = new Gathered(paths, (note, workspace) => {
    deadLinks.lookIn(note, workspace);
    return keeps(note, workspace);
  });
  if (!fix) return { gathered, deadLinks };
  const fixing = recalculate(gathered);
  // A fix may have moved them.
  for (const note of gathered.notes) deadLinks.lookIn(note, gathered.workspace);
  return { gathered, deadLinks, fixing };
}

/** A bestiary's note need not stay in memory if it has no finding, whatever the rest of its campaign holds. */
function mayMatter(note: Note, workspace: Workspace): boolean {
  if (!holdsSomething(note)) return false;
  if (!isReference(note) || note.blocks.all.some(borrows)) return true;
  const { root, config } = workspace.campaignOf(note.path);
  const alone = new NoteAnalysis(note, new Campaign(root, config));
  return alone.findings.length > 0 || note.blocks.all.some((block) => alone.of(block).sheet.usesParty);
}

function jsonEnding(skipped: readonly object[]): string {
  return `\n]${skipped.length > 0 ? `,"skipped":${JSON.stringify(skipped)}` : ""}}\n`;
}

/** The configs, the notes, and then any unread note elsewhere that could have changed their answers. */
function* reportsOf(gathered: Gathered, deadLinks: DeadLinks): Generator<FileReport> {
  const { workspace } = gathered;
  const reportOf = (note: Note): Required<FileReport> => {
    const analysis = workspace.analyse(note);
    const { findings } = deadLinks.reportOn(note.path, workspace, analysis.findings);
    return { path: note.path, text: note.document.text, findings, analysis };
  };
  for (const campaign of gathered.campaigns) yield* settingsFilesOf(campaign);

  const needed = new Set<Campaign>();
  const kept = new Map(gathered.notes.map((note) => [note.path, note]));
  for (const path of [...new Set([...kept.keys(), ...deadLinks.paths])].sort(naturalOrder)) {
    const note = kept.get(path);
    if (!note) {
      yield deadLinks.reportOn(path, workspace);
      continue;
    }
    const report = reportOf(note);
    const campaign = workspace.campaignOf(note.path);
    if (!gathered.covers(campaign) && needsCampaign(report.analysis)) needed.add(campaign);
    yield report;
    report.analysis.release();
  }
  for (const campaign of needed) {
    workspace.want(campaign);
    const unread = [...campaign.notes.values()].filter((note) => !gathered.has(note.path) && isRefused(note));
    yield* unread.sort((a, b) => naturalOrder(a.path, b.path)).map(reportOf);
  }
}

/** Whether a block has a link, or figures for the party. */
function needsCampaign(analysis: NoteAnalysis): boolean {
  return analysis.blocks.some(
    (block) => namesOthers(block) || analysis.of(block).results.some(({ result }) => result.versus),
  );
}

function fixSummary(fixed: number, left: number, { campaigns }: Gathered): string {
  const done = `Recalculated ${counted(fixed, "number")}`;
  if (left === 0) return `${done}. `;
  const hasBadConfig = [...campaigns].some(({ config }) => !allowsRewriting(config));
  const cure = hasBadConfig ? `mend ${CONFIG_FILE} first` : "see the messages above";
  return `${done} and left ${left}: ${cure}. `;
}
