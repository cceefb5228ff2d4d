import type { MarkdownIt, StateCore, StateInline, Token } from "markdown-it";
import { fileNameOf } from "../../text/paths";
import { FOUNDRY, foundryAsWords } from "../foundry";
import { linkCharacter, WIKI_CLOSE, WIKI_OPEN } from "../links";
import { type Env, newToken } from "./tokens";

/** Where wiki links lead, on one kind of page. */
export interface WikiTargets {
  addressOf(target: string): string;
  /** Whether `![[target]]` becomes an image token. Any other is shown as a link. */
  isEmbedded(target: string): boolean;
}

/** `[[Magic#Fire lance|the lance]]` or `![[map.png|300]]` */
const WIKI_LINK = new RegExp(
  String.raw`(!?)${WIKI_OPEN}(${linkCharacter("|\n")}{1,300}?)(?:\\?\|(${linkCharacter("\n")}{0,300}))?${WIKI_CLOSE}`,
  "y",
);

export function wikiLinks(markdown: MarkdownIt, targets: WikiTargets): void {
  markdown.inline.ruler.push("wardwright_foundry", foundry);
  markdown.inline.ruler.push("wardwright_wiki_link", (state: StateInline, silent: boolean): boolean => {
    if (!"[!".includes(state.src.charAt(state.pos))) return false;
    WIKI_LINK.lastIndex = state.pos;
    const [whole, embeds, target, alias] = WIKI_LINK.exec(state.src) ?? [];
    if (!whole || !target || state.pos + whole.length > state.posMax) return false;
    state.pos += whole.length;
    if (silent) return true;
    const address = targets.addressOf(target.trim().toWellFormed());
    if (embeds && targets.isEmbedded(target)) {
      const image = state.push("image", "img", 0);
      image.attrs = [
        ["src", address],
        ["alt", ""],
      ];
      describe(image, alias ?? "");
    } else {
      state.push("link_open", "a", 1).attrSet("href", address);
      state.push("text", "", 0).content = alias || labelOf(target, state.env as Env);
      state.push("link_close", "a", -1);
    }
    return true;
  });

  markdown.core.ruler.push("wardwright_image_size", imageSizes);
}

const FOUNDRY_HERE = new RegExp(FOUNDRY, "y");

/** It is a button or a link in Foundry, so only its words are kept. */
function foundry(state: StateInline, silent: boolean): boolean {
  if (!"@[".includes(state.src.charAt(state.pos))) return false;
  FOUNDRY_HERE.lastIndex = state.pos;
  const found = FOUNDRY_HERE.exec(state.src);
  if (!found || state.pos + found[0].length > state.posMax) return false;
  state.pos += found[0].length;
  if (silent) return true;
  const words = foundryAsWords(found);
  if (words !== undefined) state.pending += words;
  else
    Object.assign(state.push("code_inline", "code", 0), {
      content: found[0],
      meta: { unrunnable: `Foundry's “${found[0]}”` },
    });
  return true;
}

function labelOf(target: string, { shortensLinks }: Env): string {
  const [file = "", ...fragments] = target.split("#");
  const names = [fileNameOf(file), ...fragments.filter((each) => !each.startsWith("^"))];
  return (
    names
      .filter(Boolean)
      .slice(0, shortensLinks ? 1 : undefined)
      .join(" › ") || "↗"
  );
}

function describe(image: Token, words: string): void {
  Object.assign(image, { content: words, children: [newToken("text", "", 0, { content: words })] });
}

/** `300` or `300x200` */
const SIZE = /^\s*(\d{1,4})(?:x(\d{1,4}))?\s*$/;
const SIDE = /^\s*(left|right|center|token)\s*$/i;

/** `![A map|right|300](map.png)`, or `map.png#right`. */
function imageSizes(state: StateCore): void {
  if (!state.src.includes("![")) return;
  for (const { children } of state.tokens) for (const token of children ?? []) if (token.type === "image") size(token);
}

function size(image: Token): void {
  const parts = image.content.split("|");
  const [, width, height] = SIZE.exec(parts.find((part) => SIZE.test(part)) ?? "") ?? [];
  const fragments = String(image.attrGet("src")).split("#").slice(1);
  const side = [...fragments, ...parts].find((part) => SIDE.test(part));
  if (width) image.attrSet("width", width);
  if (height) image.attrSet("height", height);
  if (side) image.attrJoin("class", `ww-${side.trim().toLowerCase()}`);
  const words = parts.filter((part) => !SIZE.test(part) && !SIDE.test(part));
  if (words.length < parts.length) describe(image, words.join("|"));
}
