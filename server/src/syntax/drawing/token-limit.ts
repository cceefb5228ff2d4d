import type { MarkdownIt, Token } from "markdown-it";
import { withCommas } from "../../text/words";

/** A token takes about 400 bytes, so this many leave room in a heap of 512 MB. */
export const MOST_TOKENS = 600_000;

/** A note would need more memory than an export may take. Its message follows the note's name. */
export class TooMuchToPrint extends Error {}

/** Stops a parse that makes too many tokens. */
export function limitTokens(markdown: MarkdownIt): void {
  const counts = new WeakMap<object, { made: number }>();
  const count = (env: unknown): void => {
    const tally = counts.get(env as object) ?? { made: 0 };
    if (tally.made++ === 0) counts.set(env as object, tally);
    if (tally.made > MOST_TOKENS)
      throw new TooMuchToPrint(
        `has more than ${withCommas(MOST_TOKENS)} pieces of markup, at about five for each table cell or list item`,
      );
  };
  markdown.block.State = class extends markdown.block.State {
    override push(type: string, tag: string, nesting: -1 | 0 | 1): Token {
      count(this.env);
      return super.push(type, tag, nesting);
    }
  };
  markdown.inline.State = class extends markdown.inline.State {
    override push(type: string, tag: string, nesting: -1 | 0 | 1): Token {
      count(this.env);
      return super.push(type, tag, nesting);
    }
    override pushPending(): Token {
      count(this.env);
      return super.pushPending();
    }
  };
}
