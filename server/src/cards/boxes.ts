import type { Token } from "markdown-it";
import { type Audience, audienceOf, type Box } from "../notes/audience/words";
import { withClasses } from "../syntax/drawing/html";
import { changedToken, metaOf, newToken } from "../syntax/drawing/tokens";
import { flatMap } from "../text/lists";
import { capitalise } from "../text/words";
import { escapeHtml } from "./html";

const TITLES = new Map<Audience | undefined, string>([
  ["gm-only", "GM only"],
  ["read-aloud", ""],
]);
/** What other tools call a box that holds a creature, and Homebrewery one that holds a remark. */
const LOOKS = new Map([
  ["monster", "stat-block"],
  ["statblock", "stat-block"],
  ["note", "callout"],
]);

/** Gives each box the class for its audience, which only its campaign can tell, and a callout its usual title. */
export function withBoxes(tokens: readonly Token[], readAloud: readonly string[]): Token[] {
  const lookOf = (box: Box): string | undefined =>
    audienceOf(box, readAloud) ?? box.names.map((name) => LOOKS.get(name.toLowerCase())).find(Boolean);
  const inHtml = (token: Token): Token => {
    if (!token.type.startsWith("html_")) return token;
    const content = withClasses(token.content, (names) => lookOf({ names, title: undefined }));
    return content === token.content ? token : changedToken(token, { content });
  };
  return flatMap(tokens, (token): Token | Token[] => {
    const { box } = metaOf(token);
    if (!box)
      return token.children?.some(({ type }) => type === "html_inline")
        ? changedToken(token, { children: token.children.map(inHtml) })
        : inHtml(token);
    const look = lookOf(box);
    const opening = changedToken(token, { attrs: token.attrs?.map(([name, value]) => [name, value]) ?? null });
    opening.attrJoin("class", [...new Set(["callout", look ?? "callout"])].join(" "));
    const type = look === "stat-block" ? "" : capitalise((box.names[0] ?? "").toLowerCase().replaceAll("-", " "));
    const title = box.title ? "" : (TITLES.get(audienceOf(box, readAloud)) ?? type);
    const content = `<p class="callout-title">${escapeHtml(title)}</p>\n`;
    return title ? [opening, newToken("html_block", "", 0, { content, level: token.level + 1 })] : opening;
  });
}
