import type { MarkdownIt, StateCore, Token } from "markdown-it";
import marks from "markdown-it-mark";
import { flatMap } from "../../text/lists";
import { cut, excerpt } from "../../text/span";
import { ADMONITION, BOX_FENCE, type BoxOpening, calloutOn, fenceBoxOf, isOption, MOST_NESTED_FENCES } from "../boxes";
import { BLOCK_ID } from "../links";
import { newToken } from "./tokens";

/** Callouts, `ad-…` fences, `==marks==`, tasks and `^ids`. Its rules come late, so another plugin's go first. */
export function obsidian(markdown: MarkdownIt): void {
  markdown.use(marks);
  markdown.core.ruler.before("inline", "wardwright_boxes", (state) => {
    if (/ad-|-stats/i.test(state.src)) state.tokens = withAdmonitions(state.tokens, state, 0);
    if (state.src.includes("[!")) state.tokens = withCallouts(state.tokens);
  });
  markdown.core.ruler.push("wardwright_in_lines", ({ tokens, src }) => {
    if (!/\^|\[[ xX/-]\\?\]/.test(src)) return;
    tokens.forEach((token, index) => {
      if (token.type !== "inline" || !token.children?.length) return;
      if (tokens[index - 2]?.type === "list_item_open")
        markTask(tokens[index - 2] as Token, token.children[0] as Token);
      markId(token.children);
    });
  });
}

/** Makes a quote into a box, and gives the tokens of its title. */
function openBox(quote: Token, { names, title: { text: title } }: BoxOpening): Token[] {
  quote.meta = { ...(quote.meta as object | null), box: { names, title } };
  if (!title) return [quote];
  const place = {
    level: quote.level + 1,
    block: true,
    map: quote.map && [quote.map[0], quote.map[0] + 1],
  } as Partial<Token>;
  return [
    quote,
    newToken("paragraph_open", "p", 1, { ...place, attrs: [["class", "callout-title"]] }),
    newToken("inline", "", 0, { ...place, content: title, children: [] }),
    newToken("paragraph_close", "p", -1, { ...place, map: null }),
  ];
}

/** A line's end that no backslash has made a break already. */
export const SOFT_BREAK = String.raw`\n(?<!(?<!\\)\\\n)`;
const SHORT_LINE = new RegExp(`^(.{1,60})${SOFT_BREAK}`, "gm");

/** A line this short was broken on purpose, as in a verse. */
export function withShortLinesKept(text: string): string {
  return text.replace(SHORT_LINE, "$1  \n");
}

/** `> [!tip] Title` */
function withCallouts(tokens: readonly Token[]): Token[] {
  return flatMap(tokens, (token, index) => {
    if (token.type !== "blockquote_open") return token;
    const [open, inline, close] = tokens.slice(index + 1, index + 4);
    const line = inline?.type === "inline" ? (/^.*\n?/.exec(inline.content) as RegExpExecArray)[0] : "";
    const opening = calloutOn(excerpt(line));
    if (!opening || !open || !inline || !close) return token;
    inline.content = withShortLinesKept(inline.content.slice(line.length));
    inline.map &&= [inline.map[0] + 1, inline.map[1]];
    if (inline.content === "") open.hidden = close.hidden = true;
    else open.map &&= [open.map[0] + 1, open.map[1]];
    return openBox(token, opening);
  });
}

/** A fence such as `ad-note` holds markdown, under a few options. */
function withAdmonitions(tokens: readonly Token[], state: StateCore, depth: number): Token[] {
  return flatMap(tokens, (token) => {
    const words = cut(excerpt(token.info));
    if (token.type !== "fence" || depth >= MOST_NESTED_FENCES || !BOX_FENCE.test(words.text)) return token;
    const { level, map } = token;
    const isStats = !ADMONITION.test(words.text);
    // In a stat block, a ruled line parts what is above it from what is below, and makes no heading.
    const lines = (isStats ? token.content.replace(/^-{3,}[ \t]*$/gm, "***") : token.content).split("\n");
    const options = lines.splice(
      0,
      lines.findIndex((line) => !isOption(line.trim())),
    );
    const opening = fenceBoxOf(
      words,
      options.map((line) => cut(excerpt(line))),
    );
    const inner: Token[] = [];
    state.md.block.parse(lines.join("\n"), state.md, state.env, inner);
    const top = (map?.[0] ?? 0) + 1 + options.length;
    for (const each of inner) {
      each.level += level + 1;
      each.map &&= [top + each.map[0], top + each.map[1]];
    }
    return [
      ...openBox(
        newToken("blockquote_open", "blockquote", 1, { level, map, block: true }),
        isStats ? { ...opening, names: ["statblock"] } : opening,
      ),
      ...withAdmonitions(inner, state, depth + 1),
      newToken("blockquote_close", "blockquote", -1, { level, block: true }),
    ];
  });
}

function markTask(item: Token, first: Token): void {
  const [box, tick] = (first.type === "text" && /^\[([ xX/-])\](?: |$)/.exec(first.content)) || [];
  if (!box) return;
  first.content = `${/x/i.test(tick ?? "") ? "☑" : "☐"} ${first.content.slice(box.length)}`;
  item.attrJoin("class", "ww-task");
}

/** `^a1` becomes a place that a link can lead to. */
function markId(children: Token[]): void {
  const last = children.at(-1) as Token;
  const found = last.type === "text" && last.content.includes("^") ? BLOCK_ID.exec(last.content) : null;
  // In `*x*^2` nothing sets it apart.
  const isJoined =
    found?.[0].startsWith("^") && children.length > 1 && !/break$|^image$/.test(children.at(-2)?.type ?? "");
  if (!found || isJoined) return;
  last.content = last.content.slice(0, found.index);
  children.push(newToken("html_inline", "", 0, { content: `<span id="${found[1]}"></span>` }));
}
