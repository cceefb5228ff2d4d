import { allowsRewriting, CONFIG_FILE } from "../analysis/config";
import type { Finding, NoteAnalysis } from "../analysis/findings";
import { ESTIMATE_MISMATCH } from "../checks/estimate-mismatch";
import { FILL_IN } from "../checks/fill-in";
import { MISMATCH } from "../checks/mismatch";
import type { Edit } from "../text/span";
import { counted } from "../text/words";

export interface Recalculation {
  edits: Edit[];
  /** What was mended, what was left, and why. */
  summary: string;
}

export function recalculationOf(note: NoteAnalysis): Recalculation {
  if (!allowsRewriting(note.view.config)) {
    const summary = `Nothing was recalculated: ${CONFIG_FILE} has a problem, so the sums may lack your house rules. Mend that first.`;
    return { edits: [], summary };
  }
  const edits = note.recalculation();
  const edited = new Set(edits.map(({ start }) => start));
  const isMended = ({ recalculates, fixes }: Finding): boolean =>
    recalculates === true && edited.has(fixes?.find(({ preferred }) => preferred)?.edits?.[0]?.start ?? -1);
  const left = note.findings.filter((finding) => !isMended(finding));
  return { edits, summary: [mended(note, edits.length, left.length), ...leftovers(left)].join(" ") };
}

function mended({ note }: NoteAnalysis, numbers: number, left: number): string {
  if (numbers > 0) return `Recalculated ${counted(numbers, "number")}.`;
  if (left > 0) return "Nothing was changed.";
  return note.blocks.length > 0
    ? `Checked ${counted(note.blocks.length, "block")}, and found nothing to recalculate.`
    : "No spell or trap was found in this note, so there is nothing to recalculate.";
}

function leftovers(findings: readonly Finding[]): string[] {
  const counts = new Map<string, { count: number; reason: string }>();
  for (const [noun, reason] of findings.map(whyLeft))
    counts.set(noun, { count: (counts.get(noun)?.count ?? 0) + 1, reason });
  return [...counts].map(
    ([noun, { count, reason }]) => `${counted(count, noun)} ${count === 1 ? "is" : "are"} left for you: ${reason}.`,
  );
}

function whyLeft({ rule, block }: Finding): [noun: string, reason: string] {
  if ("counts" in rule || block?.isBookLayout)
    return ["counts" in rule ? String(rule.counts) : "number", "either number may be the wrong one. Ctrl+. mends each"];
  return [MISMATCH, ESTIMATE_MISMATCH, FILL_IN].some(({ code }) => code === rule.code)
    ? ["figure", "the sum is an estimate, or something else in the block is in doubt"]
    : ["other finding", "no sum can mend that. Hover over an underline to see why"];
}
