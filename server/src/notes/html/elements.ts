import type { Span } from "../../text/span";
import type { Tag } from "./tags";

/** An opening tag and all that it holds. */
export interface Element extends Span {
  tag: Tag;
  /** It has a closing tag of its own, or needs none. */
  isClosed: boolean;
}

const EMPTY = new Set("area base br col embed hr img input link meta source track wbr".split(" "));
/** Whatever follows one of these is not HTML, up to its closing tag. */
export const RAW = new Set("script style textarea title xmp".split(" "));
/** Left open in the middle of a paragraph, these still run on past its end. */
const CONTAINERS = new Set("article aside blockquote details div dl figure ol section table ul".split(" "));
/** The open elements that a tag ends, innermost first. */
const ENDS = new Map([
  ["p", ["p"]],
  ["li", ["p", "li"]],
  ["dt", ["p", "dd", "dt"]],
  ["dd", ["p", "dd", "dt"]],
  ["td", ["p", "td", "th"]],
  ["th", ["p", "td", "th"]],
  ["tr", ["p", "td", "th", "tr"]],
  ["option", ["option"]],
]);

/** Pairs the tags of a text of some length, and ends each unclosed element about where a browser would. */
export function elementsOf(tags: readonly Tag[], length: number): Element[] {
  const rawEnds = rawEndsIn(tags);
  const elements: Element[] = [];
  const open = new OpenElements();
  let rawUntil = 0;
  for (const tag of tags) {
    if (tag.start < rawUntil) continue;
    if (tag.isClosing) {
      open.close(tag);
      continue;
    }
    open.endBefore(tag);
    const rawEnd = rawEnds.get(tag);
    const element = {
      tag,
      start: tag.start,
      end: rawEnd ?? tag.end,
      isClosed: rawEnd !== undefined || EMPTY.has(tag.name),
    };
    elements.push(element);
    rawUntil = element.end;
    if (EMPTY.has(tag.name) || RAW.has(tag.name)) continue;
    element.end = endsWithParagraph(tag) ? tag.paragraphEnd : length;
    open.push(element);
  }
  return elements;
}

function endsWithParagraph({ name, startsLine }: Tag): boolean {
  return name === "p" || !(startsLine || CONTAINERS.has(name));
}

/** Where each closed raw element ends. One that opens in the middle of a paragraph must close in it. */
function rawEndsIn(tags: readonly Tag[]): Map<Tag, number> {
  const ends = new Map<Tag, number>();
  const latest = new Map<string, Tag>();
  for (const tag of tags.filter(({ name }) => RAW.has(name))) {
    const opening = latest.get(tag.name);
    const isPair = tag.isClosing && opening?.isClosing === false;
    if (isPair && (opening.startsLine || tag.end <= opening.paragraphEnd)) ends.set(opening, tag.end);
    latest.set(tag.name, tag);
  }
  return ends;
}

class OpenElements {
  private readonly stack: Element[] = [];
  private readonly counts = new Map<string, number>();

  push(element: Element): void {
    this.stack.push(element);
    this.count(element.tag.name, 1);
  }

  endBefore({ name, start }: Tag): void {
    for (const ended of ENDS.get(name) ?? []) if (this.stack.at(-1)?.tag.name === ended) this.pop(start);
  }

  close({ name, start, end }: Tag): void {
    if (!this.counts.get(name)) return;
    let element = this.pop(start);
    while (element.tag.name !== name) element = this.pop(start);
    Object.assign(element, { end, isClosed: true });
  }

  private pop(end: number): Element {
    const element = this.stack.pop() as Element;
    element.end = Math.min(element.end, end);
    this.count(element.tag.name, -1);
    return element;
  }

  private count(name: string, more: number): void {
    this.counts.set(name, (this.counts.get(name) ?? 0) + more);
  }
}
