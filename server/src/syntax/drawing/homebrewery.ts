import type { MarkdownIt, StateBlock, StateCore, StateInline, Token } from "markdown-it";
import { BRACES_OPENING, classesIn, PAGE_BREAK } from "../boxes";
import { INJECTION } from "../injections";
import { withCellsJoined, withoutColumnWidths } from "./brew-tables";
import { type Env, metaOf, newToken } from "./tokens";

const SIGN = new RegExp(
  String.raw`^[> \t]{0,12}(?:${BRACES_OPENING}|${PAGE_BREAK}|\x60{3}metadata)[ \t]*\r?$|\{\{(?:pageNumber|descriptive|footnote )`,
  "m",
);

/** Braces mean other things in templates and in code, so only a note with a sure sign is read as Homebrewery's. */
export function isHomebrewery(text: string): boolean {
  return ["{{", "\\page", "\\column", "metadata"].some((mark) => text.includes(mark)) && SIGN.test(text);
}

/** Its blocks and spans become HTML with their classes. What only lays out its own pages is dropped. */
export function homebrewery(markdown: MarkdownIt): void {
  markdown.core.ruler.before("block", "wardwright_is_brew", (state) => {
    (state.env as Env).isHomebrewery ??= isHomebrewery(state.src);
    if (isOn(state)) state.src = withoutColumnWidths(state.src);
  });
  markdown.block.ruler.before("table", "wardwright_brew_line", layoutLine, {
    alt: ["paragraph", "reference", "blockquote", "list"],
  });
  markdown.core.ruler.before("inline", "wardwright_brew_blocks", (state) => {
    if (!isOn(state)) return;
    state.tokens = withCellsJoined(state.tokens.flatMap(outsideHtml), state.src);
    numberPages(state.tokens);
    state.tokens.forEach(align);
  });
  markdown.inline.ruler.push("wardwright_braces", braces);
  markdown.inline.ruler.push("wardwright_raised", raised);
  markdown.inline.ruler.push("wardwright_definition", definition);
  markdown.core.ruler.after("inline", "wardwright_definition_lines", definitionLines);
}

function isOn({ env }: { env: unknown }): boolean {
  return (env as Env).isHomebrewery === true;
}

const LINE = new RegExp(String.raw`^(?:${BRACES_OPENING}|(\}\})|${PAGE_BREAK}|:+|${INJECTION})$`);
/** In its older notes, markdown goes on within these. */
const LONE_TAGS = /^(?:<\/?div\b[^<>]{0,500}>\s*){1,9}$/i;
/** These hold its own page numbers. */
const FURNITURE = /^\{\{(?:toc|pageNumber|footnote)\b/;

/** Undefined for a line of text. */
function tokenFor(line: string, number: number, level: number): Token | undefined {
  const found = LINE.exec(line.trim());
  if (!found && !LONE_TAGS.test(line.trim())) return undefined;
  const [, options, closing] = found ?? [];
  const [content, count] =
    options !== undefined
      ? [`<div class="${classesIn(options).join(" ")}">\n`, 1]
      : closing
        ? ["</div>\n", -1]
        : [found ? "" : `${line.trim()}\n`, 0];
  return newToken("html_block", "", 0, {
    content,
    level,
    block: true,
    map: [number, number + 1],
    meta: { braces: count, anchor: line.trim().startsWith("\\page") ? "p" : undefined },
  });
}

/** Its links lead to its pages, as `#p2` does. */
function numberPages(tokens: Token[]): void {
  const breaks = tokens.filter((each) => metaOf(each).anchor);
  if (breaks.length === 0) return;
  const top = newToken("html_block", "", 0, { block: true });
  // The preview takes a note's front matter from its first token.
  tokens.splice(Number(tokens[0]?.type === "front_matter"), 0, top);
  for (const [index, token] of [top, ...breaks].entries())
    Object.assign(token, {
      content: `<span id="p${index + 1}"></span>\n`,
      meta: { braces: 0, anchor: `p${index + 1}` },
    });
}

const ALIGNMENTS = new Map(Object.entries({ ":-:": "center", "-:": "right", ":-": "left" }));

/** `:-: The end` */
function align(token: Token, index: number, tokens: readonly Token[]): void {
  const [whole, mark = ""] = (token.type === "inline" && /^(:-:|-:|:-) /.exec(token.content)) || [];
  if (!whole) return;
  token.content = token.content.slice(whole.length);
  tokens[index - 1]?.attrSet("style", `text-align:${ALIGNMENTS.get(mark)}`);
}

const RAISED = /(\^\^?)([^\s^](?:[^\n^]{0,60}[^\s^])?)\1/y;

/** `^high^` or `^^low^^` */
function raised(state: StateInline, silent: boolean): boolean {
  if (!isOn(state)) return false;
  RAISED.lastIndex = state.pos;
  const [whole, marks, words = ""] = RAISED.exec(state.src) ?? [];
  if (!whole || state.pos + whole.length > state.posMax) return false;
  state.pos += whole.length;
  const tag = marks === "^" ? "sup" : "sub";
  if (!silent) state.push("html_inline", "", 0).content = `<${tag}>${state.md.utils.escapeHtml(words)}</${tag}>`;
  return true;
}

function layoutLine(state: StateBlock, line: number, end: number, silent: boolean): boolean {
  if (!isOn(state)) return false;
  const textOf = (at: number): string =>
    state.src.slice((state.bMarks[at] as number) + (state.tShift[at] as number), state.eMarks[at]).trimEnd();
  const token = tokenFor(textOf(line), line, state.level);
  if (!token || silent) return token !== undefined;
  state.line = line + 1;
  if (FURNITURE.test(textOf(line)))
    for (let at = line, depth = 0; at < end && (at === line || !FURNITURE.test(textOf(at))); at++) {
      depth += textOf(at).split("{{").length - textOf(at).split("}}").length;
      if (depth > 0) continue;
      state.line = at + 1;
      return true;
    }
  state.tokens.push(token);
  return true;
}

/** Drops the settings that it saves at the top, and frees the layout lines that HTML has run on over. */
function outsideHtml(token: Token, index: number, tokens: readonly Token[]): Token | Token[] {
  const isSettings = (each: Token | undefined): boolean => each?.type === "fence" && each.info.trim() === "metadata";
  const isColumnBreak = token.type === "fence" && token.content.trim() === "";
  if (isColumnBreak || isSettings(token) || (token.info.trim() === "css" && isSettings(tokens[index - 1]))) return [];
  if (token.type !== "html_block" || token.meta || !token.map) return token;
  const [{ level }, [top]] = [token, token.map];
  return token.content.split(/(?<=\n)/).reduce((pieces: Token[], line, offset) => {
    const [own, last] = [tokenFor(line, top + offset, level), pieces.at(-1)];
    const map: [number, number] = [top + offset, top + offset + 1];
    if (!own && last && !last.meta) Object.assign(last, { content: last.content + line, map: [last.map?.[0], map[1]] });
    else pieces.push(own ?? newToken("html_block", "", 0, { content: line, level, block: true, map }));
    return pieces;
  }, []);
}

const IN_LINE = new RegExp(
  String.raw`\{\{(?:pageNumber|footnote)\b[^{}]{0,300}\}\}|${BRACES_OPENING} ?|(\}\})|(?:(?<=[)}*_\]]|\) )|(?=\{[\w-]+:))(${INJECTION})`,
  "y",
);
const openSpans = new WeakMap<StateInline, number>();

function braces(state: StateInline, silent: boolean): boolean {
  if (!isOn(state)) return false;
  IN_LINE.lastIndex = state.pos;
  const [whole, options, closing, injection = ""] = IN_LINE.exec(state.src) ?? [];
  if (!whole || state.pos + whole.length > state.posMax) return false;
  state.pos += whole.length;
  if (silent) return true;
  const open = openSpans.get(state) ?? 0;
  if (options !== undefined) {
    state.push("html_inline", "", 0).content = `<span class="${classesIn(options).join(" ")}">`;
    openSpans.set(state, open + 1);
  } else if (closing) {
    state.push("html_inline", "", 0).content = open > 0 ? "</span>" : "</div>";
    openSpans.set(state, Math.max(0, open - 1));
  } else setWidth(state.tokens.at(-1), injection);
  return true;
}

/** Of an injection, only an image's width is kept. */
function setWidth(token: Token | undefined, injection: string): void {
  const width = /\bwidth:(\d+)px/.exec(injection)?.[1];
  if (width && token?.type === "image") token.attrSet("width", width);
}

const DEFINITION = "::";
/** In any note: `**Speed** :: 30`, or Dataview's `speed:: 30` or `[top speed:: 30]`, but not `use std:: before`. */
const SURELY_DEFINITION = /(?<=[*_] ?|(?:^|\n)[\p{L}\d_-]{1,60}|[[(][\p{L}\d_ -]{1,60})::(?: +|$)/uy;
const ANY_DEFINITION = /:: */y;

function definition(state: StateInline, silent: boolean): boolean {
  if (!state.src.startsWith(DEFINITION, state.pos)) return false;
  const pattern = isOn(state) ? ANY_DEFINITION : SURELY_DEFINITION;
  pattern.lastIndex = state.pos;
  if (!pattern.test(state.src)) return false;
  const isLabelled = /(?:^|[*_:\n]) *$/.test(state.src.slice(Math.max(0, state.pos - 20), state.pos));
  state.pos = Math.min(pattern.lastIndex, state.posMax);
  if (silent) return true;
  state.pending = state.pending.trimEnd();
  Object.assign(state.push("html_inline", "", 0), { content: isLabelled ? " " : ": ", markup: DEFINITION });
  return true;
}

/** Each term starts a line. */
function definitionLines({ src, tokens }: StateCore): void {
  if (!src.includes(DEFINITION)) return;
  for (const { children } of tokens) {
    let above: Token | undefined;
    for (const token of children ?? []) {
      if (token.type === "softbreak") above = token;
      else if (token.markup === DEFINITION && above) above.type = "hardbreak";
    }
  }
}
