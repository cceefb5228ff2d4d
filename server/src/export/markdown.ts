import MarkdownIt, { type StateCore, type Token } from "markdown-it";
import { fieldRenderer } from "../cards/field-html";
import { renderCards } from "../cards/markdown-it-plugin";
import { addressLines, printedHtml } from "../syntax/drawing/html";
import { drawNotes, labelledLines, timesSigns } from "../syntax/drawing/notes";
import { wordyTables } from "../syntax/drawing/tables";
import { limitTokens } from "../syntax/drawing/token-limit";
import type { Env } from "../syntax/drawing/tokens";
import type { WikiTargets } from "../syntax/drawing/wiki-links";
import { boundLookAhead } from "../syntax/look-ahead";
import { isEmbed } from "./embeds";
import { isDropped, isElement } from "./sanitise";

/** Marks an address that is a wiki link's name, and no path. */
export const WIKI = "wiki:";

const TARGETS: WikiTargets = { addressOf: (target) => WIKI + encodeURI(target), isEmbedded: () => true };

/** A card's field shows an image, but only links to a note. */
export const FIELDS = fieldRenderer(
  { ...TARGETS, isEmbedded: (target) => !isEmbed({ file: target.replace(/#.*/, "").trim(), isWiki: true }) },
  { hasImages: true },
);

/** Markdown as writers use it: with HTML and footnotes, and Obsidian's and Homebrewery's additions. */
export const markdown = new MarkdownIt({ html: true })
  .use(boundLookAhead)
  .use(limitTokens)
  .use(drawNotes, TARGETS)
  .use(timesSigns)
  .use(printedHtml, { isElement, isDropped })
  .use(renderCards);
markdown.core.ruler.before("inline", "outline", keepOutline);
markdown.core.ruler.before("inline", "labelled_lines", labelledLines);
markdown.core.ruler.before("inline", "wordy_tables", wordyTables);
// The sanitiser takes these lines off again.
markdown.core.ruler.push("address_lines", addressLines);
// An embed has only some of its note's footnotes. They get a list of their own, and keep their numbers.
markdown.renderer.rules.footnote_block_open = () => '<hr><section class="footnotes"><ol>';
markdown.renderer.rules.footnote_open = (tokens, index) => {
  const number = (tokens[index]?.meta as { id: number }).id + 1;
  return `<li id="footnote${number}" value="${number}">`;
};

function keepOutline({ tokens, env }: StateCore): void {
  const first = (env as Env).isOutline ? tokens.findIndex(({ type }) => type === "heading_open") : Infinity;
  for (let index = first + 1; index < tokens.length; index++)
    if (tokens[index - 1]?.type !== "heading_open") (tokens[index] as Token).content = "";
}
