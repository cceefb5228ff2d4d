import { type Edit, excerpt, type Excerpt, matchesIn, type Span } from "../text/span";
import { classNames } from "./boxes";
import type { Branch } from "./nodes";
import { startsLine } from "./prefixes";
import { branchOf, type Tag, tagAt, tagsIn } from "./tags";

// The tags and braces that make no branch of the tree, such as a `<span>` within a paragraph.

const EMPTY = new Set("area base br col embed hr img input link meta source track wbr".split(" "));
/** Whatever follows one of these is not HTML, up to its closing tag. */
export const RAW = new Set("script style textarea title xmp".split(" "));
/** These need no closing tag, so the next of the same name ends one. */
const ENDED_BY_NEXT = new Set("p li dt dd tr td th option".split(" "));
/** A line with nothing but quote marks, and the line ends round it. */
const BLANK_LINE = /\r?\n[> \t]*\r?\n/g;

/**
 * Pairs the tags that `counts`, from an offset on. One that is never closed ends with its paragraph, unless it starts
 * its line, when it runs on as in a browser.
 */
export function elementsIn(text: string, from = 0, counts: (tag: Tag) => boolean = () => true): Branch[] {
  const elements: Branch[] = [];
  const open = new Map<string, Branch[]>();
  let paragraphEnd = -1;
  for (const tag of tagsIn(text, from)) {
    if (!counts(tag)) continue;
    const { name, start, end } = tag;
    const same = open.get(name) ?? [];
    open.set(name, same);
    if (tag.isClosing || ENDED_BY_NEXT.has(name)) endElement(same.pop(), tag);
    if (tag.isClosing) continue;
    if (paragraphEnd < end) {
      BLANK_LINE.lastIndex = end;
      paragraphEnd = BLANK_LINE.exec(text)?.index ?? text.length;
    }
    const element = branchOf(tag, "box", 0);
    elements.push(element);
    element.isClosed = EMPTY.has(name);
    if (element.isClosed) continue;
    element.innerEnd = element.end = ENDED_BY_NEXT.has(name) || !startsLine(text, start) ? paragraphEnd : text.length;
    same.push(element);
  }
  return elements;
}

/** A raw one that opens in the middle of a paragraph must close in it. */
function endElement(element: Branch | undefined, { isClosing, start, end }: Tag): void {
  if (!element || (RAW.has(element.mark) && start > element.end)) return;
  if (isClosing) Object.assign(element, { innerEnd: start, end, isClosed: true });
  else element.innerEnd = element.end = Math.min(element.end, start);
}

/** The start of a tag, up to the end of its classes, whether or not it has its `>`. */
const TAG_WITH_CLASS = /(?<![`\\])<[a-z]\w{0,12}\s[^<>\n]{0,200}?\bclass\s*=\s*["'“‘]?([\w -]{1,200})/gi;

/** The tags with classes that lack their `>`. */
export function brokenTagsIn(text: string, from: number): { start: number; names: string[] }[] {
  return matchesIn(text, TAG_WITH_CLASS).flatMap(({ 1: names = "", index: start }) =>
    start < from || tagAt(text, start) ? [] : { start, names: classNames(names) },
  );
}

/** A mark as the writer would know it: up to the end of its tag or its line. */
export function markAt(text: string, start: number): Excerpt {
  return excerpt(/^[^\n>]*>?/.exec(text.slice(start, start + 60))?.[0].trim() ?? "", start);
}

/** Has an opening tag show as it was typed. */
export function escapeTag({ start }: Span): Edit {
  return { start, end: start + 1, text: "&lt;" };
}
