import { BRACES_OPENING, classesIn } from "../../syntax/drawing/homebrewery";
import { CODE_SPAN } from "../../syntax/patterns";
import type { Span } from "../../text/span";
import { classNames } from "../audiences";
import { type Element, elementsOf } from "../html/elements";
import { attributesOf, type Tag } from "../html/tags";

/** An HTML element, or a pair of Homebrewery's braces. */
export interface Wrapper extends Span {
  /** The tag's name, or `{{`. */
  kind: string;
  names: string[];
  /** Its `<summary>` or `<caption>` as typed, or else an attribute that says what it is. Empty if it has none. */
  title: string;
  /** Past its opening mark and its title. */
  textStart: number;
  /** Where its closing mark starts. Undefined if it has none. */
  closing: number | undefined;
}

const OWN_TITLE = /^[\s>]*<(summary|caption)\b[^<>]*>(.*?)<\/\1>/is;
/** `data-visibility="gm"` */
const LABELLING = /\b(?:data-(?:visib\w+|audience|role|type|for)|title|aria-label)\s*=\s*["'“‘]?([^"'”’>]{1,100})/i;
const MOST_IN_TITLE = 500;

export function wrappersOfTags(tags: readonly Tag[], text: string): Wrapper[] {
  return elementsOf(tags, text.length).map(({ tag, start, end, isClosed }: Element) => {
    const mayHaveTitle = tag.name === "details" || tag.name === "table";
    const [titled = "", , title = ""] =
      (mayHaveTitle && OWN_TITLE.exec(text.slice(tag.end, Math.min(end, tag.end + MOST_IN_TITLE)))) || [];
    return {
      kind: tag.name,
      names: classNames(classOf(tag)),
      title: title || (LABELLING.exec(tag.attributes)?.[1] ?? ""),
      start,
      textStart: tag.end + titled.length,
      end,
      closing: isClosed ? text.lastIndexOf("<", end - 1) : undefined,
    };
  });
}

/** Between curly quotes, only the first of several names would count as the attribute's. */
function classOf(tag: Tag): string {
  return /\bclass\s*=\s*[“‘]([^”’]*)/i.exec(tag.attributes)?.[1] ?? attributesOf(tag).get("class") ?? "";
}

const BRACES = new RegExp(String.raw`${CODE_SPAN}|${BRACES_OPENING}|\}\}`, "g");

export function wrappersOfBraces(text: string, isCode: (offset: number) => boolean): Wrapper[] {
  const all: Wrapper[] = [];
  const open: Wrapper[] = [];
  for (const { 0: found, 2: options, index: start } of text.matchAll(BRACES)) {
    if (found.startsWith("`") || isCode(start)) continue;
    if (options === undefined) Object.assign(open.pop() ?? {}, { closing: start, end: start + found.length });
    else {
      const wrapper = {
        kind: "{{",
        names: classesIn(options),
        title: "",
        start,
        textStart: start + found.length,
        end: text.length,
        closing: undefined,
      };
      all.push(wrapper);
      open.push(wrapper);
    }
  }
  return all;
}
