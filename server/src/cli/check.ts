import { CONFIG_FILE } from "../analysis/config";
import { configFindings, type Finding, isSerious } from "../analysis/findings";
import type { Note } from "../analysis/note";
import { join } from "../campaign/files";
import type { Workspace } from "../campaign/workspace";
import { applyEdits } from "../notes/span";
import { counted } from "../notes/words";
import { gather } from "./gather";
import { shownPath, warn } from "./output";
import { type FileReport, jsonOf, textOf } from "./report";

export interface CheckOptions {
  format: "text" | "json";
  fix: boolean;
  figures: boolean;
}

/** Returns the exit code. Reports are printed as they are made, so that a large campaign's are never all in memory. */
export async function check(paths: readonly string[], { format, fix, figures }: CheckOptions): Promise<number> {
  const { workspace, notes, count, campaigns, skipped } = gather(
    paths,
    (note) => note.blocks.length + note.problems.length > 0,
  );
  const fixing = fix ? await recalculate(notes, workspace) : undefined;
  const tally = new Map<Finding["severity"], number>();
  let output = format === "json" ? '{"files":[' : "";
  let separator = "\n";
  const print = (report: FileReport): void => {
    for (const { severity } of report.findings) tally.set(severity, (tally.get(severity) ?? 0) + 1);
    if (report.findings.length === 0 && !report.analysis?.note.blocks.length) return;
    output += format === "json" ? separator + JSON.stringify(jsonOf(report)) : textOf(report, figures);
    separator = ",\n";
    if (output.length < 65_536) return;
    process.stdout.write(output);
    output = "";
  };

  for (const { root, config } of campaigns)
    print({ path: join(root, CONFIG_FILE), text: config.text ?? "", findings: configFindings(config) });
  for (const note of notes) {
    const analysis = workspace.analyse(note);
    print({ path: note.path, text: note.text, findings: analysis.findings, analysis });
  }
  for (const { path, reason } of skipped) warn(`${path} was not checked: ${reason}.`);

  const blocks = notes.reduce((sum, note) => sum + note.blocks.length, 0);
  const found = [...tally]
    .map(([severity, number]) => counted(number, severity === "info" ? "remark" : severity))
    .join(", ");
  const summary = `${fixing ? `Recalculated ${counted(fixing.fixed, "figure")}. ` : ""}Checked ${counted(blocks, "block")} in ${counted(count, "note")}: ${found || "nothing is wrong"}.`;
  process.stdout.write(
    output +
      (format === "json"
        ? `\n]${skipped.length > 0 ? `,"skipped":${JSON.stringify(skipped)}` : ""}}\n`
        : `${summary}\n`),
  );
  return fixing?.failed ? 2 : [...tally.keys()].some((severity) => isSerious({ severity })) ? 1 : 0;
}

/** Rewrites the notes that need it, and swaps each for its new self. */
async function recalculate(notes: Note[], workspace: Workspace): Promise<{ fixed: number; failed: boolean }> {
  const { rewriteNote } = await import("../disk/write");
  const outcome = { fixed: 0, failed: false };
  const planned = notes.map((note) => workspace.analyse(note).recalculation());
  notes.forEach((note, index) => {
    const edits = planned[index] ?? [];
    if (edits.length === 0) return;
    try {
      rewriteNote(note.path, note.text, applyEdits(note.text, edits));
      notes[index] = workspace.load(note.path);
      outcome.fixed += edits.length;
    } catch (error) {
      warn(`${shownPath(note.path)} was not changed: ${(error as Error).message}.`);
      outcome.failed = true;
    }
  });
  return outcome;
}
