import { SEVERITIES } from "../model/problem";
import { counted, listOf } from "../text/words";
import type { Finding } from "./findings";
import { isRefused, type Note } from "./note";
import type { NoteBlock } from "./recognise";

/** Says what a check looked at, what it found, and what it could not look at. */
export class Summary {
  private notes = 0;
  private refused = 0;
  /** Some text only speaks of a block, or of people who come upon one. It is not counted, but may have findings. */
  private hasMentions = false;
  /** By the noun that counts them. */
  private readonly looked = new Map<string, number>();
  private readonly found = new Map<string, number>();

  /** Takes every note, even one that holds nothing of ours. Only its campaign can say whether a guess is an encounter. */
  add(note: Note, isEncounter: (block: NoteBlock) => boolean = ({ isGuess }) => !isGuess): void {
    if (isRefused(note)) this.refused++;
    else this.notes++;
    for (const block of note.blocks.all) {
      if (block.isMention) this.hasMentions = true;
      else if (block.kind !== "encounter" || isEncounter(block)) tally(this.looked, block.noun ?? block.kind, 1);
    }
    for (const { check, count } of note.passages.unplaced) tally(this.looked, check.counts, count);
  }

  addFindings(findings: readonly Finding[]): void {
    for (const { severity } of findings) tally(this.found, severity, 1);
  }

  toString(): string {
    const unread = `${counted(this.refused, "note")} ${this.refused === 1 ? "was" : "were"} not checked.`;
    return this.refused > 0 ? `${this.verdict()} ${unread}` : this.verdict();
  }

  private verdict(): string {
    const found = SEVERITIES.filter((severity) => this.found.has(severity))
      .map((severity) => counted(this.found.get(severity) ?? 0, severity === "info" ? "remark" : severity))
      .join(", ");
    const notes = counted(this.notes, "note");
    if (this.looked.size === 0 && this.hasMentions && found) return `Checked ${notes}: ${found}.`;
    if (this.looked.size === 0) {
      const cause =
        this.notes === 0 ? "no notes were read" : `no spell, trap or dice average was recognised in ${notes}`;
      return `Nothing was checked: ${cause}.${found && ` Found ${found}.`}`;
    }
    const looked = [...this.looked].sort().map(([noun, count]) => counted(count, noun));
    return `Checked ${listOf(looked)} in ${notes}: ${found || "nothing is wrong with them"}.`;
  }
}

export function tally(counts: Map<string, number>, key: string, more: number): void {
  counts.set(key, (counts.get(key) ?? 0) + more);
}
