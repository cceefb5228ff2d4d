import type { MarkdownIt, StateBlock } from "markdown-it";

/** Each quote looks ahead over all unquoted lines up to a blank one, which a hostile note can make quadratic. */
export function boundLookAhead(markdown: MarkdownIt): void {
  const linesSeen = new WeakMap<StateBlock, number>();
  const endsQuote = (state: StateBlock, _line: number, _end: number, silent: boolean): boolean => {
    if (!silent || state.parentType !== "blockquote") return false;
    const seen = (linesSeen.get(state) ?? 0) + 1;
    linesSeen.set(state, seen);
    return seen > 10_000 + 4 * state.bMarks.length;
  };
  markdown.block.ruler.push("look_ahead", endsQuote, { alt: ["blockquote"] });
}
