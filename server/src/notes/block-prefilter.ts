import { CELL_END, IN_LEAD_IN, IN_TITLE, INLINE_MARK } from "../syntax/prefilters";
import type { Vocabulary } from "./block";
import type { LabelPrefilter } from "./label-prefilter";
import { PARTY_PREFILTER } from "./party";

/** A line that may be a heading, a callout's title or bold words, and may name the party. */
const PARTY_TITLE_PREFILTER = new RegExp(String.raw`(?:${PARTY_PREFILTER.source})(?:${IN_TITLE}|${IN_LEAD_IN})`, "i");
/** `system:` or `| System |` */
const SYSTEM_PREFILTER = new RegExp(String.raw`system(?:${INLINE_MARK}{0,4}\W{0,4}:|${CELL_END})`, "i");

/** Most notes, and most sections of the rest, hold nothing of ours. This lets those go unread. */
export class BlockPrefilter {
  private readonly next = new Map<LabelPrefilter, number>();

  constructor(
    private readonly text: string,
    private readonly vocabulary: Vocabulary,
  ) {}

  /** Whether a stretch may hold an unfenced block. Stretches must be asked about in the order of their starts. */
  mayHoldBlock(start: number, end: number, isParty: boolean): boolean {
    const { prefilter, titledPrefilter, nouns, otherNouns } = this.vocabulary;
    if (this.finds(prefilter, start, end)) return true;
    const stretch = this.text.slice(start, end);
    if (isParty || PARTY_TITLE_PREFILTER.test(stretch)) return true;
    if (otherNouns?.titlePrefilter.test(stretch)) return true;
    return (
      titledPrefilter !== undefined &&
      (nouns.titlePrefilter.test(stretch) || SYSTEM_PREFILTER.test(stretch)) &&
      this.finds(titledPrefilter, start, end)
    );
  }

  private finds(prefilter: LabelPrefilter, start: number, end: number): boolean {
    let at = this.next.get(prefilter) ?? -1;
    if (at < start) this.next.set(prefilter, (at = prefilter.next(this.text, start)));
    return at < end;
  }
}
