import MarkdownIt from "markdown-it";
import { footnote } from "@mdit/plugin-footnote";
import { limitTokens } from "../../syntax/drawing/token-limit";
import { readFrontMatter } from "../../syntax/front-matter";
import { boundLookAhead } from "../../syntax/look-ahead";
import { CODE_SPAN } from "../../syntax/patterns";
import { isInAny, lineStartsIn, type Span } from "../../text/span";
import { OTHER_TOOLS_FENCE } from "../nouns";

export interface Tag extends Span {
  /** In lower case. */
  name: string;
  isClosing: boolean;
  attributes: string;
  /** Only quote marks, a list's marker or other tags stand before it on its line. */
  startsLine: boolean;
  /** Where the paragraph that it stands in ends. */
  paragraphEnd: number;
}

/** ` class="a > b" hidden` */
const ATTRIBUTES = String.raw`(?:[\s/](?:[^<>="]|=\s*"[^"]*"|=\s*'[^']*'|=(?!\s*["']))*)?`;
/** `<div hidden>` or `</div>` */
export const TAG = String.raw`<(?<slash>/?)(?<name>[a-zA-Z][\w-]*)(?<attributes>${ATTRIBUTES})>`;
/** `\<` */
const ESCAPE = String.raw`\\[\\<\x60]`;
const TAG_OR_LITERAL = new RegExp(`${ESCAPE}|${CODE_SPAN}|${TAG}`, "g");
/** `> - ` */
const LINE_PREFIX = /(?:^|[\r\n])\uFEFF?[> \t]*(?:(?:[-*+]|\d+[.)])[ \t]+)?$/;
/** A line with nothing but quote marks, and the line ends round it. */
const BLANK_LINE = /\r?\n[> \t]*\r?\n/g;

/** Without HTML, so that one unclosed tag can't hide the code that follows it. */
const blocksOnly = new MarkdownIt()
  .use(boundLookAhead)
  .use(limitTokens)
  .use(footnote)
  .disable(["inline", "footnoteTail"]);

/** The HTML tags of a note, outside its code and its front matter. */
export function tagsInNote(text: string): Tag[] {
  const front = readFrontMatter(text).end;
  const tags = tagsIn(text, front);
  if (tags.length === 0) return tags;
  const lineStarts = lineStartsIn(text);
  const body = text.slice(0, front).replace(/[^\r\n]/g, "") + text.slice(front).replace(/^\uFEFF/, "");
  const code = blocksOnly
    .parse(body, {})
    .filter(({ info }) => !OTHER_TOOLS_FENCE.test(info.trim()))
    .flatMap(({ type, map }) => ((type === "fence" || type === "code_block") && map ? [map] : []))
    .map(([first, next]) => ({ start: lineStarts[first] ?? 0, end: lineStarts[next] ?? text.length }));
  return tags.filter(({ start }) => !isInAny(code, start));
}

export function tagsIn(text: string, from = 0): Tag[] {
  const tags: Tag[] = [];
  let paragraphEnd = -1;
  for (const { 0: whole, index: start, groups } of text.matchAll(TAG_OR_LITERAL)) {
    if (!groups?.name || start < from) continue;
    const end = start + whole.length;
    if (paragraphEnd < end) {
      BLANK_LINE.lastIndex = end;
      paragraphEnd = BLANK_LINE.exec(text)?.index ?? text.length;
    }
    const last = tags.at(-1);
    const followsOpening = last?.startsLine === true && /^[ \t]*$/.test(text.slice(last.end, start));
    const before = start > 80 ? `…${text.slice(start - 80, start)}` : text.slice(0, start);
    tags.push({
      start,
      end,
      name: groups.name.toLowerCase(),
      isClosing: groups.slash === "/",
      attributes: groups.attributes ?? "",
      startsLine: followsOpening || LINE_PREFIX.test(before),
      paragraphEnd,
    });
  }
  return tags;
}

/** `hidden`, or `style="color: red"` */
const ATTRIBUTE = /([^\s/=]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S*)))?/g;

/** By name, in lower case. */
export function attributesOf({ attributes }: Pick<Tag, "attributes">): Map<string, string> {
  const pairs = Array.from(attributes.matchAll(ATTRIBUTE), ([, name = "", ...values]): [string, string] => [
    name.toLowerCase(),
    values.join(""),
  ]);
  return new Map(pairs.reverse());
}
