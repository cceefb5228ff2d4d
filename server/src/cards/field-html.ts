import MarkdownIt from "markdown-it";
import marks from "markdown-it-mark";
import { wikiLinks, type WikiTargets } from "../syntax/drawing/wiki-links";
import { escapeHtml, type FieldRenderer } from "./html";

/** In `2*3*4` or `1d6*10` a star is a times sign. */
const TIMES = /(?<=[\d)])\*(?=[\d(])/g;

export function fieldRenderer({ addressOf }: WikiTargets): FieldRenderer {
  const markdown = new MarkdownIt({ breaks: true })
    .disable(["image", "code", "lheading", "reference"])
    .use(marks)
    .use(wikiLinks, { addressOf, isEmbedded: () => false });
  const safe = (text: string): string => text.replace(TIMES, "\\*");
  return {
    inline: (text) => markdown.renderInline(safe(text)).replaceAll("<br>\n", "<br>"),
    blocks: (text) => markdown.render(safe(text)).replaceAll("\n", " "),
    plain: (text) =>
      escapeHtml(
        (markdown.parseInline(safe(text), {})[0]?.children ?? [])
          .map(({ type, content }) => (type.endsWith("break") ? " " : content))
          .join(""),
      ),
  };
}
