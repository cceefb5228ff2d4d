import MarkdownIt, { type StateCore, type Token } from "markdown-it";
import { footnote } from "@mdit/plugin-footnote";
import { fieldRenderer } from "../cards/field-html";
import { escapeHtml } from "../cards/html";
import { renderCards } from "../cards/markdown-it-plugin";
import { attributesOf, TAG } from "../notes/html/tags";
import { homebrewery } from "../syntax/drawing/homebrewery";
import { obsidian } from "../syntax/drawing/obsidian";
import { limitTokens } from "../syntax/drawing/token-limit";
import { changedToken, type Env, newToken } from "../syntax/drawing/tokens";
import { wikiLinks, type WikiTargets } from "../syntax/drawing/wiki-links";
import { boundLookAhead } from "../syntax/look-ahead";
import { flatMap } from "../text/lists";
import { isDropped, isElement } from "./sanitise";

/** Marks an address that is a wiki link's name, and no path. */
export const WIKI = "wiki:";

const TARGETS: WikiTargets = { addressOf: (target) => WIKI + encodeURI(target), isEmbedded: () => true };

export const FIELDS = fieldRenderer(TARGETS);

/** Markdown as writers use it: with HTML and footnotes, and Obsidian's and Homebrewery's additions. */
export const markdown = new MarkdownIt({ html: true })
  .use(boundLookAhead)
  .use(limitTokens)
  .use(footnote)
  .use(wikiLinks, TARGETS)
  .use(obsidian)
  .use(homebrewery)
  .use(renderCards);

markdown.core.ruler.before("inline", "html_headings", (state) => {
  state.tokens = flatMap(state.tokens, withHeading);
});
markdown.core.ruler.before("inline", "outline", keepOutline);
markdown.core.ruler.before("inline", "labelled_lines", labelledLines);
markdown.core.ruler.push("stray_tags", strayTags);
markdown.core.ruler.push("address_lines", addressLines);
// An embed has only some of its note's footnotes. They get a list of their own, and keep their numbers.
markdown.renderer.rules.footnote_block_open = () => '<hr><section class="footnotes"><ol>';
markdown.renderer.rules.footnote_open = (tokens, index) => {
  const number = (tokens[index]?.meta as { id: number }).id + 1;
  return `<li id="footnote${number}" value="${number}">`;
};

/** `<h1 align="center">The Keep</h1>`, as the first line of some HTML. */
const HTML_HEADING = /^ {0,3}<(h[1-6])(\s[^<>\n]*)?>((?:(?!<\/h).)*)<\/\1>[ \t]*(?:\n|$)/i;

/** A heading in HTML may be a title, or a place for the contents and the run sheet, like any other. */
function withHeading(token: Token): Token | Token[] {
  const [line, name = "", attributes = "", words] =
    (token.type === "html_block" && HTML_HEADING.exec(token.content)) || [];
  if (!line || !token.map) return token;
  const [[top, end], { level }, tag] = [token.map, token, name.toLowerCase()];
  const attrs = attributesOf({ attributes });
  const anchor = attrs.has("id") ? `<span id="${escapeHtml(attrs.get("id") ?? "")}"></span>` : "";
  const place: Partial<Token> = { level, block: true, map: [top, top + 1] };
  const rest = token.content.slice(line.length);
  return [
    newToken("heading_open", tag, 1, { ...place, attrs: [...attrs] }),
    newToken("inline", "", 0, { ...place, content: anchor + words, children: [] }),
    newToken("heading_close", tag, -1, { ...place, map: null }),
    ...(rest ? [changedToken(token, { content: rest, map: [top + 1, end] })] : []),
  ];
}

function keepOutline({ tokens, env }: StateCore): void {
  const first = (env as Env).isOutline ? tokens.findIndex(({ type }) => type === "heading_open") : Infinity;
  for (let index = first + 1; index < tokens.length; index++)
    if (tokens[index - 1]?.type !== "heading_open") (tokens[index] as Token).content = "";
}

/** Gives each link and image its line, for a message about it. The sanitiser takes that off again. */
function addressLines({ tokens }: StateCore): void {
  let line = 0;
  const stamp = (token: Token): void => {
    if (token.type === "link_open" || token.type === "image") token.attrSet("data-line", String(line));
    else if (token.type.endsWith("break")) line++;
    else if (token.type.startsWith("html_"))
      token.content = token.content.replace(/\n|<(?:a|img)(?=\s)/gi, (found) =>
        found === "\n" ? (line++, found) : `${found} data-line="${line}"`,
      );
  };
  for (const token of tokens) {
    line = token.map?.[0] ?? line;
    for (const each of token.children ?? [token]) stamp(each);
  }
}

/** `<b>`, `</b>`, or the `<a` of `<a href="x">`. */
const TAG_START = /^<(\/?)([a-z][\w-]*)(>)?/i;

/** A `<placeholder>` shows as typed, and a `<script>` that is never closed must not swallow the text after it. */
function strayTags(state: StateCore): void {
  for (const block of state.tokens) {
    if (block.type === "html_block") block.content = withLooseBracketsEscaped(block.content);
    const closed = new Set<string>();
    for (const token of block.children?.filter(({ type }) => type === "html_inline").reverse() ?? []) {
      const [, slash, name = "", bare] = TAG_START.exec(token.content) ?? [];
      const tag = name.toLowerCase();
      if (tag && !isElement(tag)) token.content = escapeHtml(token.content);
      else if (slash) closed.add(tag);
      else if (isDropped(tag) && !closed.delete(tag)) token.content = bare ? escapeHtml(token.content) : "";
    }
  }
}

/** `<!DOCTYPE html>`, `<?xml version="1.0"?>`, or the opening of a comment. */
const DECLARATION = String.raw`<!(?:doctype|DOCTYPE)[^<>]*>|<\?[^<>]*\?>|<!--`;
const TAG_OR_BRACKET = new RegExp(`${TAG}|${DECLARATION}|<`, "g");

/** A tag that lacks its `>` or a quote mark would swallow text, up to wherever the next one is. */
function withLooseBracketsEscaped(html: string): string {
  return html.replace(TAG_OR_BRACKET, (found: string, _slash: string, name: string | undefined) =>
    (name === undefined ? found !== "<" : isElement(name)) ? found : found.replaceAll("<", "&lt;"),
  );
}

/** The line break before `**Range:** touch` or `**Range** touch`. */
const BREAK_BEFORE_LABEL =
  /(?<!<br ?\/?>[ \t]{0,9})\n(?=[*_]{0,2}\p{Lu}[\p{L} ]{1,24}[*_]{0,2}:|\*\*\p{Lu}[\p{L} ]{1,24}\*\* [^a-z])/gu;

/** Lines that each start with a label are a list of fields, and must not run together. */
function labelledLines(state: StateCore): void {
  for (const token of state.tokens)
    if (token.type === "inline") token.content = token.content.replace(BREAK_BEFORE_LABEL, "  \n");
}
