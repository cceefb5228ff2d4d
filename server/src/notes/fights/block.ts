import type { Excerpt, Span } from "../../text/span";
import type { Block, Field } from "../block";

const ENCOUNTER = "encounter";

/** One that no fence or code marks is a guess, until the campaign knows one of its foes. */
export function encounterBlock(
  span: Span,
  head: Span,
  name: Excerpt | undefined,
  fields: Field[],
  details: Partial<Block>,
): Block {
  return {
    noun: ENCOUNTER,
    name,
    start: span.start,
    end: span.end,
    head: { start: head.start, end: head.end },
    fenced: false,
    isQuiet: true,
    isBookLayout: true,
    fields: fields.toSorted((a, b) => a.value.start - b.value.start),
    unread: [],
    layout: { form: "inline", after: span.end, model: undefined },
    ...details,
  };
}
