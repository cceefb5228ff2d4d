import type { Block } from "../notes/block";
import type { Document } from "../notes/document";

/** The candidates, without the fields that the writer has taken out of reading. */
export function withoutDismissed(candidates: readonly Block[], { directives, nouns }: Document): Block[] {
  return candidates.filter((block) => {
    const fields = block.fields.filter(({ value }) => !directives.dismisses(value.start));
    const isGone = block.fields.length > 0 ? fields.length === 0 : directives.dismisses(block.start);
    if (isGone && nouns.kindOf(block.noun ?? "") === "character") return (block.isDismissed = true);
    if (fields.length < block.fields.length) block.fields = fields;
    return !isGone;
  });
}
