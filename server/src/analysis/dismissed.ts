import type { Block, Field } from "../notes/block";
import type { Document } from "../notes/document";
import { loneNumber } from "../notes/numbers";
import { currentValue, phraseOf } from "../notes/values";
import { NO_FIELD } from "../read/named";
import type { Directives } from "../syntax/directives";

/** The candidates, without the fields that the writer has taken out of reading, and with any that a comment names as that says. */
export function withoutDismissed(candidates: readonly Block[], { directives, nouns }: Document): Block[] {
  return candidates.filter((block) => {
    if (directives.namesFields) block.fields = block.fields.flatMap((field) => asNamed(field, directives));
    const fields = block.fields.filter(({ value }) => !directives.dismisses(value.start));
    const isGone = block.fields.length > 0 ? fields.length === 0 : directives.dismisses(block.start);
    if (isGone && nouns.kindOf(block.noun ?? "") === "character") return (block.isDismissed = true);
    if (fields.length < block.fields.length) block.fields = fields;
    return !isGone;
  });
}

function asNamed(field: Field, directives: Directives): Field[] {
  const number = loneNumber(phraseOf(currentValue(field)).head);
  const name = number && directives.fieldNamedAt(number.end);
  if (name && name !== NO_FIELD) Object.assign(field, { key: name, beside: undefined });
  return name === NO_FIELD ? [] : [field];
}
