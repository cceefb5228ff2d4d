import MarkdownIt from "markdown-it";
import type { Span } from "../text/span";
import { LineState, plainSpaces } from "./line-state";
import { boundLookAhead } from "./look-ahead";

const markdown = new MarkdownIt({ html: true }).disable(["reference", "table"]).use(boundLookAhead);
markdown.block.ruler.before("code", "start", (state, line) => {
  (state as HtmlState).blockLine = line;
  return false;
});

/**
 * The HTML that markdown itself passes through as typed, up to a blank line. The tree sees into it, but a preview
 * draws no fence there, so a new block should not go there.
 */
export function rawHtmlIn(text: string): Span[] {
  if (!text.includes("<")) return [];
  const state = new HtmlState(plainSpaces(text), markdown, true);
  markdown.block.tokenize(state, 0, state.lineMax);
  return state.found;
}

class HtmlState extends LineState {
  readonly found: Span[] = [];
  blockLine = 0;

  protected onToken(type: string): void {
    if (type === "html_block")
      this.found.push({ start: this.lineStarts[this.blockLine] as number, end: this.lineEnd(this.line - 1) });
  }

  protected onFence(): void {}
}
