import { calloutOn } from "../../syntax/boxes";
import { looseHeadingOn } from "../../syntax/lead-in";
import { commentLabelsIn, framedWordsOn } from "../../syntax/spoilers";
import { excerpt, type Excerpt, type Span } from "../../text/span";
import { fold, holdsWords } from "../../text/words";
import type { Document } from "../document";
import { ENDS_IN_COLON, isBareGmMark, isGmTitle } from "./words";

// Lines and comments that do nothing but open some text for the GM, or close it.

/** `--- GM only ---`, `:::gm`, `[GM]` or `GM NOTES`, with its words as a group. */
const BANNER = /^(?:[-=<>:[]+ ?([\p{L}'’ -]{2,50})[-=~<>:\] ]*|([A-Z'’ -]{2,50}))$/u;
/** `--- end of GM only ---` or `[/GM]`, with what it ends as a group. */
const CLOSING = /^\W{0,20}(?:end(?: of)?(?: the)?\b|\/)(.{1,60})$/i;
/** `:::tip` opens a box in some programs, and `:::` closes the innermost. */
const COLONS = /^:{3,} *(\S)?/;

function closesByName({ text }: Excerpt): boolean {
  return isGmTitle(CLOSING.exec(text)?.[1] ?? "");
}

/** The lines that may end a banner. A `:::` that ends some other box is none. */
export function closingsAmong<Line extends Excerpt>(lines: readonly Line[]): Line[] {
  const open: Line[] = [];
  return lines.filter((line) => {
    const [colons, name] = COLONS.exec(line.text) ?? [];
    if (!colons || closesByName(line)) return closesByName(line);
    if (name) open.push(line);
    const opening = name ? undefined : open.pop();
    return !name && (!opening || bannerOn(opening) !== undefined);
  });
}

/** Its words. Undefined if the line opens no text for the GM. */
export function bannerOn(line: Excerpt): string | undefined {
  const [, marked, capitals] = BANNER.exec(line.text) ?? [];
  const words = marked ?? capitals ?? framedWordsOn(line) ?? bareMarkOn(line);
  return words !== undefined && isGmTitle(words) && !closesByName(line) ? words : undefined;
}

/** `GM only`, whatever is round it. A label, a title and a callout each have a reach of their own. */
function bareMarkOn(line: Excerpt): string | undefined {
  const { text } = line;
  const isBare = text.length < 100 && isBareGmMark(text);
  return isBare && !ENDS_IN_COLON.test(text) && !looseHeadingOn(line) && !calloutOn(line) ? text : undefined;
}

/** From each `<!-- gm-only -->` to its `<!-- /gm-only -->`, and where the first such mark stands that has no end. */
export function betweenComments({ hidden, source }: Document): { spans: Span[]; unclosed: number | undefined } {
  const spans: Span[] = [];
  let open: Excerpt[] = [];
  /** `<!-- end -->` may have been meant for something else, so a later comment can still close it by name. */
  let ended: Excerpt | undefined;
  for (const label of hidden.flatMap(({ start, end }) => commentLabelsIn(excerpt(source.slice(start, end), start)))) {
    const isNamed = closesByName(label);
    if (!isNamed && fold(label.text) !== "end") {
      if (isGmTitle(label.text)) open.push(label);
      continue;
    }
    const opening = openingAmong(open, label) ?? (isNamed ? (ended ?? open.at(-1)) : undefined);
    if (opening) spans.push({ start: opening.start, end: label.end });
    [open, ended] = [[], isNamed ? undefined : (opening ?? ended)];
  }
  return { spans, unclosed: open.find(({ text }) => isBareGmMark(text) || /^[^:]*only$/i.test(text))?.start };
}

/** A comment may as well be a note to the GM, so one that has the closing comment's words and no colon is likeliest. */
function openingAmong(open: readonly Excerpt[], closing: Excerpt): Excerpt | undefined {
  const marks = open.filter(({ text }) => !text.includes(":"));
  return marks.find(({ text }) => holdsWords(fold(closing.text), fold(text))) ?? marks.at(-1);
}
