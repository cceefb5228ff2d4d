import type { Section, TitledBox, Titles } from "../../notes/marked/titles";
import { inOrder } from "../../notes/read-blocks";
import { type Edit, innermostAmong, replace, type Span } from "../../text/span";

/** Any longer gap is taken to hold something. */
const MOST_IN_GAP = 200;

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
    return isBlank(text, holder.textStart, span.start) && isBlank(text, span.end, innerEnd) ? holder : span;
  });
}

/** In order. Spans are joined over blank lines only within one quote, so that what follows keeps the marks that it had. */
function joined(spans: readonly Span[], text: string): Span[] {
  const result: Span[] = [];
  for (const { start, end } of spans.toSorted(inOrder)) {
    const last = result.at(-1);
    const isNext = last && isBlank(text, last.end, start) && depthAt(last.start, text) === depthAt(start, text);
    if (last && (start < last.end || isNext)) last.end = Math.max(last.end, end);
    else result.push({ start, end });
  }
  return result;
}

function isBlank(text: string, start: number, end: number): boolean {
  return end - start < MOST_IN_GAP && /^[\s>]*$/.test(text.slice(start, end));
}

function depthAt(offset: number, text: string): number {
  return /[^\n]*$/.exec(text.slice(Math.max(0, offset - MOST_IN_GAP), offset))?.[0].split(">").length ?? 0;
}

/** Its last line end stays, so that the marks of any quote or list round it are left with a blank line. */
function cutOf({ start, end }: Span, text: string): Edit {
  return replace({ start, end: end - (/\r?\n$/.exec(text.slice(Math.max(start, end - 2), end))?.[0].length ?? 0) }, "");
}
