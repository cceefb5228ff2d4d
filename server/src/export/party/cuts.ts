import type { TitledBox, Titles } from "../../analysis/party/titles";
import { isBlankBetween, quoteMarksBefore } from "../../syntax/prefixes";
import type { Section } from "../../syntax/tree";
import { type Edit, innermostAmong, inOrder, replace, type Span } from "../../text/span";

/** The edits, in order, that take some spans out of a note, with any box or heading that would be left with nothing. */
export function cutsOf(spans: readonly Span[], { boxes, sections }: Titles, text: string): Edit[] {
  return joined(widened(widened(spans, boxes, text), sections, text), text).map((span) => cutOf(span, text));
}

function widened(spans: readonly Span[], holders: readonly (TitledBox | Section)[], text: string): Span[] {
  const holderAt = innermostAmong(holders);
  return joined(spans, text).map((span) => {
    const holder = holderAt(span.start);
    if (!holder || span.end > holder.end) return span;
    const innerEnd = "innerEnd" in holder ? holder.innerEnd : holder.end;
    return isBlankBetween(text, holder.textStart, span.start) && isBlankBetween(text, span.end, innerEnd)
      ? holder
      : span;
  });
}

/** In order. Spans are joined over blank lines only within one quote, so that what follows keeps the marks that it had. */
function joined(spans: readonly Span[], text: string): Span[] {
  const result: Span[] = [];
  for (const { start, end } of spans.toSorted(inOrder)) {
    const last = result.at(-1);
    const isNext =
      last &&
      isBlankBetween(text, last.end, start) &&
      quoteMarksBefore(text, last.start) === quoteMarksBefore(text, start);
    if (last && (start < last.end || isNext)) last.end = Math.max(last.end, end);
    else result.push({ start, end });
  }
  return result;
}

/** Its last line end stays, so that the marks of any quote or list round it are left with a blank line. */
function cutOf({ start, end }: Span, text: string): Edit {
  return replace({ start, end: end - (/\r?\n$/.exec(text.slice(Math.max(start, end - 2), end))?.[0].length ?? 0) }, "");
}
