import type { MarkdownIt, StateCore, Token } from "markdown-it";
import { flatMap } from "../../text/lists";
import { applyEdits, replace } from "../../text/span";
import { classNames } from "../boxes";
import { MARKS } from "../nodes";
import { tagAt, tagsIn } from "../tags";
import { type ElementRules, strayTags } from "./stray-tags";
import { changedToken, newToken } from "./tokens";

/** For a page that is printed: its HTML headings count as any other, and no stray tag swallows text. */
export function printedHtml(markdown: MarkdownIt, rules: ElementRules): void {
  const { escapeHtml } = markdown.utils;
  markdown.core.ruler.before("inline", "html_headings", (state) => {
    state.tokens = flatMap(state.tokens, (token) => withHeading(token, escapeHtml));
  });
  markdown.core.ruler.push("stray_tags", (state) => strayTags(state, rules));
}

/** `<h1 align="center">The Keep</h1>`, as the first line of some HTML. The groups are its indentation and its words. */
const HTML_HEADING = /^( {0,3})<(h[1-6])(?:\s[^<>\n]*)?>((?:(?!<\/h).)*)<\/\2>[ \t]*(?:\n|$)/i;

function withHeading(token: Token, escapeHtml: (text: string) => string): Token | Token[] {
  const [line, indent = "", , words] = (token.type === "html_block" && HTML_HEADING.exec(token.content)) || [];
  const opening = line && tagAt(line, indent.length);
  if (!opening || !token.map) return token;
  const [[top, end], { level }, { name, attributes }] = [token.map, token, opening];
  const anchor = attributes.has("id") ? `<span id="${escapeHtml(attributes.get("id") ?? "")}"></span>` : "";
  const place: Partial<Token> = { level, block: true, map: [top, top + 1] };
  const rest = token.content.slice(line.length);
  return [
    newToken("heading_open", name, 1, { ...place, attrs: [...attributes] }),
    newToken("inline", "", 0, { ...place, content: anchor + words, children: [] }),
    newToken("heading_close", name, -1, { ...place, map: null }),
    ...(rest ? [changedToken(token, { content: rest, map: [top + 1, end] })] : []),
  ];
}

/** Some HTML with one more class on each element for whose classes `classFor` gives one. */
export function withClasses(html: string, classFor: (names: readonly string[]) => string | undefined): string {
  const edits = Array.from(/class/i.test(html) ? tagsIn(html) : []).flatMap((tag) => {
    const names = classNames(tag.attributes.get("class") ?? "");
    const more = names.length > 0 && tag.name !== MARKS.braces ? classFor(names) : undefined;
    if (!more) return [];
    const others = [...tag.attributes]
      .filter(([name]) => name !== "class")
      .map(([name, value]) => ` ${name}="${value.replaceAll('"', "&quot;")}"`);
    return replace(tag, `<${tag.name} class="${[...new Set([...names, more])].join(" ")}"${others.join("")}>`);
  });
  return applyEdits(html, edits);
}

/** Whether some HTML opens or closes a box of its own, and does not do both. */
export function isEdgeOfBox({ type, content }: Token): boolean {
  return type === "html_block" && content.split(/<div\b/i).length !== content.split(/<\/div\b/i).length;
}

export function isLineBreak(token: Token | undefined): boolean {
  return token?.type === "html_inline" && tagAt(token.content, 0)?.name === "br";
}

/** Gives each link and image its line, for a message about it. */
export function addressLines({ tokens }: StateCore): void {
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
