import MarkdownIt from "markdown-it";
import marks from "markdown-it-mark";
import { timesSigns } from "../syntax/drawing/notes";
import { pluginCode } from "../syntax/drawing/plugin-code";
import { wikiLinks, type WikiTargets } from "../syntax/drawing/wiki-links";
import { escapeHtml, type FieldRenderer } from "./html";

/** Without `hasImages`, each image is a link. */
export function fieldRenderer({ addressOf, isEmbedded }: WikiTargets, { hasImages = false } = {}): FieldRenderer {
  const markdown = new MarkdownIt({ breaks: true })
    .disable(["code", "lheading", "reference", ...(hasImages ? [] : ["image"])])
    .use(marks)
    .use(timesSigns)
    .use(pluginCode)
    .use(wikiLinks, { addressOf, isEmbedded: (target: string) => hasImages && isEmbedded(target) });

  return {
    inline: (text) => markdown.renderInline(text).replaceAll("<br>\n", "<br>"),
    blocks: (text) => markdown.render(text).replaceAll("\n", " "),
    plain: (text) =>
      escapeHtml(
        (markdown.parseInline(text, {})[0]?.children ?? [])
          .map(({ type, content }) => (type.endsWith("break") ? " " : content))
          .join(""),
      ),
  };
}
