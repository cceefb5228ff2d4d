import MarkdownIt from "markdown-it";
import marks from "markdown-it-mark";
import { withTimesEscaped } from "../syntax/drawing/notes";
import { pluginCode } from "../syntax/drawing/plugin-code";
import { wikiLinks, type WikiTargets } from "../syntax/drawing/wiki-links";
import { escapeHtml, type FieldRenderer } from "./html";

export function fieldRenderer({ addressOf }: WikiTargets): FieldRenderer {
  const markdown = new MarkdownIt({ breaks: true })
    .disable(["image", "code", "lheading", "reference"])
    .use(marks)
    .use(pluginCode)
    .use(wikiLinks, { addressOf, isEmbedded: () => false });

  return {
    inline: (text) => markdown.renderInline(withTimesEscaped(text)).replaceAll("<br>\n", "<br>"),
    blocks: (text) => markdown.render(withTimesEscaped(text)).replaceAll("\n", " "),
    plain: (text) =>
      escapeHtml(
        (markdown.parseInline(withTimesEscaped(text), {})[0]?.children ?? [])
          .map(({ type, content }) => (type.endsWith("break") ? " " : content))
          .join(""),
      ),
  };
}
