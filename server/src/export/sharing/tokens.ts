import type { Token } from "markdown-it";
import { audienceOf, speechStartIn } from "../../notes/audience/words";
import { metaOf } from "../../syntax/drawing/tokens";
import { HOLDS_LINK } from "../../syntax/links";
import { flatMap } from "../../text/lists";
import { shorten } from "../../text/words";
import { withoutUnrunnable } from "../unseen";
import type { Cut } from "./source";

/** The cut of a read-aloud box's title, unless it only says what the box is. */
export function cutOfTitle(words: string): Cut[] {
  return /^\W*read.?aloud\W*$/i.test(words) ? [] : [{ reason: "a title that is only for you", words }];
}

/**
 * An inner box gets its look, and a read-aloud one loses its title. Markdown inside HTML is not left as typed, and what
 * only another program can run is left out. `cuts` gains all that goes.
 */
export function forPlayers(
  tokens: readonly Token[],
  readAloud: readonly string[],
  inline: (text: string) => Token[],
  cuts: Cut[],
): Token[] {
  let skipsUntil = 0;
  const boxed = flatMap(tokens, (token, index): Token | Token[] => {
    if (index < skipsUntil) return [];
    if (token.type === "html_block" && HOLDS_LINK.test(token.content)) return inline(token.content);

    const { box } = metaOf(token);
    if (!box) return token.type === "footnote_anchor" ? [] : token;
    const audience = audienceOf(box, readAloud);
    token.attrSet("class", audience ?? "callout");
    if (audience !== "read-aloud" || !box.title) return token;
    skipsUntil = index + 4;
    const speech = box.title.slice(speechStartIn(box.title, hasBodyAt(tokens, skipsUntil)));
    if (speech === "") cuts.push(...cutOfTitle(box.title));
    return [token, ...inline(speech)];
  });
  return withoutUnrunnable(boxed, ({ content }) =>
    cuts.push({
      reason: "what only its own program can run",
      words: shorten(content.replace(/\s+/g, " ").trim(), 120),
    }),
  );
}

/** A callout with only a title has an empty paragraph after it. */
function hasBodyAt(tokens: readonly Token[], index: number): boolean {
  return tokens[tokens[index]?.hidden ? index + 3 : index]?.type !== "blockquote_close";
}
