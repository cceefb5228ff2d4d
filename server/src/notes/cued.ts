import { CELL_END, IN_LEAD_IN, IN_TITLE, INLINE_MARK, MAY_HAVE_TABLE } from "../syntax/prefilters";
import type { Vocabulary } from "./block";
import type { Cue } from "./cue";
import { PARTY_CUE } from "./party";

/** A line that may be a heading, a callout's title or bold words, and may name the party. */
const PARTY_TITLE_CUE = new RegExp(String.raw`(?:${PARTY_CUE.source})(?:${IN_TITLE}|${IN_LEAD_IN})`, "i");
/** `system:` or `| System |` */
const SYSTEM_CUE = new RegExp(String.raw`system(?:${INLINE_MARK}{0,4}\W{0,4}:|${CELL_END})`, "i");

/** Most notes, and most sections of the rest, hold nothing of ours. This lets those go unread. */
export class CueSeeker {
  private readonly next = new Map<Cue, number>();

  constructor(
    private readonly text: string,
    private readonly vocabulary: Vocabulary,
  ) {}

  /** Whether a stretch may hold an unfenced block. Stretches must be asked about in the order of their starts. */
  mayHoldBlock(start: number, end: number, isParty: boolean): boolean {
    const { cue, titledCue, nouns, otherNouns } = this.vocabulary;
    if (this.finds(cue, start, end)) return true;
    const stretch = this.text.slice(start, end);
    if (MAY_HAVE_TABLE.test(stretch) && (isParty || PARTY_TITLE_CUE.test(stretch))) return true;
    if (otherNouns?.titleCue.test(stretch)) return true;
    return (
      titledCue !== undefined &&
      (nouns.titleCue.test(stretch) || SYSTEM_CUE.test(stretch)) &&
      this.finds(titledCue, start, end)
    );
  }

  private finds(cue: Cue, start: number, end: number): boolean {
    let at = this.next.get(cue) ?? -1;
    if (at < start) this.next.set(cue, (at = cue.next(this.text, start)));
    return at < end;
  }
}
