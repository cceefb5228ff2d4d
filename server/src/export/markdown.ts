import MarkdownIt, { type StateCore, type StateInline, type Token } from "markdown-it";
import footnotes from "markdown-it-footnote";
import { escapeHtml } from "../cards/html";
import { renderCards } from "../cards/markdown-it-plugin";
import { CALLOUT_LINE } from "../notes/callouts";
import { TAG } from "../notes/html/tags";
import { linkCharacter, WIKI_CLOSE, WIKI_OPEN } from "../notes/links";
import { boundLookAhead } from "../notes/look-ahead";
import { capitalise } from "../notes/words";
import { isDropped, isElement } from "./sanitise";

/** Marks an address that is a wiki link's name, and no path. */
export const WIKI = "wiki:";

/** Markdown as writers use it: with HTML, callouts, footnotes and wiki links. */
export const markdown = new MarkdownIt({ html: true }).use(boundLookAhead).use(footnotes).use(renderCards);

markdown.inline.ruler.before("link", "wiki_link", wikiLink);
markdown.core.ruler.after("block", "callout", callouts);
markdown.core.ruler.after("callout", "labelled_lines", labelledLines);
markdown.core.ruler.push("stray_tags", strayTags);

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

/** The line break before `**Range:** touch`. */
const BREAK_BEFORE_LABEL = /\n(?=[*_]{0,2}\p{Lu}[\p{L} ]{1,24}[*_]{0,2}:)/gu;

/** Lines that each start with a label are a list of fields, and must not run together. */
function labelledLines(state: StateCore): void {
  for (const token of state.tokens)
    if (token.type === "inline") token.content = token.content.replace(BREAK_BEFORE_LABEL, "  \n");
}

/** `[[Magic#Fire lance|the lance]]` or `![[map.png|300]]` */
const WIKI_LINK = new RegExp(
  String.raw`(!?)${WIKI_OPEN}(${linkCharacter("|\n")}{1,300})(?:\|(${linkCharacter("\n")}{0,300}))?${WIKI_CLOSE}`,
  "y",
);
/** The `.png` of `map.png`, but not a note's `.md`. */
const ATTACHMENT_ENDING = /\.(?!md\b)[a-z]{3,4}$/i;

function wikiLink(state: StateInline, silent: boolean): boolean {
  WIKI_LINK.lastIndex = state.pos;
  const [whole, embeds, target, alias] = WIKI_LINK.exec(state.src) ?? [];
  if (!whole || !target || state.pos + whole.length > state.posMax) return false;
  if (!silent) {
    const address = escapeHtml(WIKI + encodeURI(target.toWellFormed()));
    const isImage = embeds && ATTACHMENT_ENDING.test(target);
    const width = /^\d+/.exec(alias ?? "")?.[0];
    state.push("html_inline", "", 0).content = isImage
      ? `<img src="${address}" alt="${escapeHtml(width ? target : (alias ?? target))}"${width ? ` width="${width}"` : ""}>`
      : `<a href="${address}">${escapeHtml(alias ?? target.replace(/^#/, "").replace("#", " › "))}</a>`;
  }
  state.pos += whole.length;
  return true;
}

/** `> [!tip] Title` becomes a box with that title. Its lines keep their breaks, as where callouts come from. */
function callouts(state: StateCore): void {
  state.tokens = state.tokens.flatMap((token, index, tokens): Token[] => {
    const inline = tokens[index + 2];
    const opening =
      token.type === "blockquote_open" && inline?.type === "inline" ? CALLOUT_LINE.exec(inline.content) : null;
    if (!opening || !inline) return [token];
    token.attrJoin("class", "callout");
    inline.content = inline.content.slice(opening[0].length).replaceAll("\n", "  \n");
    const title = Object.assign(new state.Token("inline", "", 0), {
      content: opening[2] || capitalise(opening[1]?.toLowerCase() ?? ""),
      children: [],
    });
    const open = new state.Token("paragraph_open", "p", 1);
    open.attrSet("class", "callout-title");
    return [token, open, title, new state.Token("paragraph_close", "p", -1)];
  });
}
