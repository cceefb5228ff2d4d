// Angle brackets that are no HTML, on a page that is printed.

import type { StateCore, Token } from "markdown-it";
import { applyEdits, type Edit, matchesIn } from "../../text/span";
import { escapeTag } from "../elements";
import { type Tag, tagAt } from "../tags";

/** What a page does with HTML. */
export interface ElementRules {
  /** Any other name in angle brackets is the writer's own text. */
  isElement(name: string): boolean;
  /** It is left off the page, with all that it holds. */
  isDropped(name: string): boolean;
}

/** These have no closing tag, need none, or only lay text out. */
const MAY_STAY_OPEN = /^(?:[bh]r|img|wbr|col(?:group)?|p|li|d[dt]|t[dhr]|t(?:head|body|foot)|r[pt]|div|center)$/;
/** So may these, among other HTML. */
const RUNS_ON =
  /^(?:table|[uod]l|blockquote|details|section|article|aside|figure|pre|h[1-6]|html|head|body|option|input|meta)$/;

function mayStayOpen({ name }: Tag, isAmongHtml: boolean): boolean {
  return MAY_STAY_OPEN.test(name) || (isAmongHtml && RUNS_ON.test(name));
}

/** An opening tag, the token that it is in, and the block that is or holds that token. */
interface Opening {
  tag: Tag;
  token: Token;
  block: Token;
}

/**
 * A `<placeholder>` shows as typed, and so does `<a friend>`, which is never closed and has no name=value. A `<script>`
 * that is never closed must not swallow the text after it.
 */
export function strayTags({ tokens, inlineMode }: StateCore, { isElement, isDropped }: ElementRules): void {
  for (const token of tokens)
    if (token.type === "html_block") token.content = withLooseBracketsEscaped(token.content, isElement);
  const edits = new Map<Token, Edit[]>();
  for (const { tag, token, block } of unpairedIn(tokens, { isElement, isDropped })) {
    const isInline = token !== block;
    const isHtml = isElement(tag.name) && /=|\/>$/.test(token.content.slice(tag.start, tag.end));
    if (isInline && isDropped(tag.name)) Object.assign(token, isHtml ? { content: "" } : { type: "text" });
    else if (isHtml || mayStayOpen(tag, inlineMode || !isInline)) continue;
    else if (isInline) token.type = "text";
    else if (!edits.get(token)?.push(escapeTag(tag))) edits.set(token, [escapeTag(tag)]);
  }
  for (const [token, own] of edits) token.content = applyEdits(token.content, own.reverse());
}

/** The tags that are no element's, and those that open one which is never closed. The last comes first. */
function unpairedIn(blocks: readonly Token[], { isElement, isDropped }: ElementRules): Opening[] {
  const unpaired: Opening[] = [];
  /** By name, the block of each closing tag that has yet to meet its opening. */
  const closings = new Map<string, Token[]>();
  const take = (tag: Tag, token: Token, block: Token): void => {
    const below = closings.get(tag.name) ?? [];
    closings.set(tag.name, below);
    // One that is dropped, and opens in a paragraph, must close in it.
    const isClosed = token !== block && isDropped(tag.name) ? below.at(-1) === block : below.length > 0;
    if (!isElement(tag.name) || !(tag.isClosing || isClosed)) unpaired.push({ tag, token, block });
    else if (tag.isClosing) below.push(block);
    else below.pop();
  };
  for (const block of blocks.toReversed())
    for (const token of (block.children ?? [block]).filter(({ type }) => type.startsWith("html_")).reverse())
      for (const { index } of matchesIn(token.content, /</g).reverse()) {
        const tag = tagAt(token.content, index);
        // In a paragraph, each opening tag is a token of its own. Any other is in an attribute.
        if (tag && (token === block || index === 0 || tag.isClosing)) take(tag, token, block);
      }
  return unpaired;
}

/** `<!DOCTYPE html>`, `<?xml version="1.0"?>` or the opening of a comment; or else any other `<`. */
const DECLARATION_OR_BRACKET = /<!doctype[^<>]*>|<\?[^<>]*\?>|<!--|</gi;

/** A tag that lacks its `>` or a quote mark would swallow text, up to wherever the next one is. So would an open `<title>`. */
function withLooseBracketsEscaped(html: string, isElement: ElementRules["isElement"]): string {
  let free = 0;
  const lastTitleEnd = html.toLowerCase().lastIndexOf("</title>");
  return html.replace(DECLARATION_OR_BRACKET, (found: string, at: number) => {
    if (found !== "<" || at < free) return found;
    const tag = tagAt(html, at);
    if (!tag || !isElement(tag.name) || (tag.name === "title" && at > lastTitleEnd)) return "&lt;";
    free = tag.end;
    return found;
  });
}
