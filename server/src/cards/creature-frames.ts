import type { Token } from "markdown-it";
import { isEdgeOfBox, isLineBreak } from "../syntax/drawing/html";
import { changedToken, newToken } from "../syntax/drawing/tokens";

/** The lines of one creature. Both ends count. */
export interface Lines {
  first: number;
  last: number;
}

/** One that is open: the level of its tokens, and its last line. */
interface Frame {
  level: number;
  last: number;
}

/** Draws a frame round the text of each creature. They are in order. */
export function withCreatureFrames(tokens: readonly Token[], creatures: readonly Lines[]): Token[] {
  if (creatures.length === 0) return [...tokens];
  const result: Token[] = [];
  const mark = (content: string, line: number): number =>
    result.push(newToken("html_block", "", 0, { content, map: [line, line + 1] }));
  let next = 0;
  const frameAt = (token: Token, map: readonly [number, number]): Frame | undefined => {
    while ((creatures[next]?.last ?? Infinity) < map[0]) next++;
    const creature = creatures[next];
    if (!creature || !opensFrame(token, map, creature)) return undefined;
    mark('<div class="stat-block">\n', map[0]);
    return { level: token.level, last: Math.min(creature.last, (creatures[++next]?.first ?? Infinity) - 1) };
  };
  /** How many lists and tables are open. A frame may stand in a quote, but not in those. */
  let depth = 0;
  let frame: Frame | undefined;
  for (const token of tokens) {
    if (frame && endsFrame(token, frame)) {
      mark("</div>\n", frame.last);
      frame = undefined;
    }
    if (depth === 0 && token.map) frame ??= frameAt(token, token.map);
    if (!token.type.startsWith("blockquote")) depth += token.nesting;
    result.push(frame && token.children ? withLinesKept(token, token.children) : token);
  }
  if (frame) mark("</div>\n", frame.last);
  return result;
}

function opensFrame(token: Token, [from, to]: readonly number[], { first }: Lines): boolean {
  const reaches = token.type === "blockquote_open" ? (from as number) >= first : (to as number) > first;
  return reaches && !isEdgeOfBox(token);
}

function endsFrame(token: Token, { level, last }: Frame): boolean {
  if (token.level !== level) return token.level < level;
  return (
    token.nesting >= 0 &&
    ((token.map?.[0] ?? last) > last || isEdgeOfBox(token) || token.type === "footnote_block_open")
  );
}

/** A line that starts with a label is a line of its own. */
function withLinesKept(inline: Token, children: readonly Token[]): Token {
  const isPlain = !children.some(({ type }) => type === "strong_open");
  const opensLine = (index: number): boolean => {
    if (isLineBreak(children[index - 1])) return false;
    const [first, second] = children
      .slice(index + 1, index + 5)
      .filter(({ type, content }) => type !== "text" || content !== "");
    const isBold = (first?.type === "em_open" ? second : first)?.type === "strong_open";
    return isBold || (isPlain && /^\p{Lu}/u.test(first?.content ?? ""));
  };
  return changedToken(inline, {
    children: children.map((token, index) =>
      token.type === "softbreak" && opensLine(index) ? changedToken(token, { type: "hardbreak" }) : token,
    ),
  });
}
