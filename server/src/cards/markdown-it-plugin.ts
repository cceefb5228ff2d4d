import type { MarkdownIt, Token } from "markdown-it";
import type { NoteAnalysis } from "../analysis/findings";
import { isLeftAsItIs } from "../notes/block";
import { lineCounter } from "../notes/span";
import { cardOf } from "./card";
import { cardHtml, stripHtml } from "./html";

const CARD = "wardwright_card";

/** Teaches a markdown-it to render what `withCards` adds. */
export function renderCards(markdown: MarkdownIt): void {
  markdown.renderer.rules[CARD] = (tokens, index) => tokens[index]?.content ?? "";
}

/**
 * A note's tokens with a card for each fenced block and a strip after each other one. The originals may be cached.
 * `source` has the note's offsets, and the lines that the tokens count.
 */
export function withCards(tokens: readonly Token[], note: NoteAnalysis, source = note.document.text): Token[] {
  const { blocks } = note;
  const lineOf = lineCounter(source);
  const fenced = new Map(blocks.filter((block) => block.fenced).map((block) => [lineOf(block.start), block]));
  const waiting = blocks
    .filter((block) => !block.fenced && !isLeftAsItIs(block))
    .sort((a, b) => lineOf(b.end) - lineOf(a.end));
  const result: Token[] = [];
  let depth = 0;
  let linesSeen = 0;
  for (const token of tokens) {
    const add = (html: string): number =>
      result.push(Object.assign(new (token.constructor as typeof Token)(CARD, "", 0), { content: html }));
    const block = token.type === "fence" && token.map ? fenced.get(token.map[0]) : undefined;
    if (block) add(cardHtml(cardOf(note, block), lineOf(block.start)));
    else result.push(token);

    // A strip goes after the whole list or table, but stays inside a callout.
    if (!token.type.startsWith("blockquote")) {
      depth += token.nesting;
      linesSeen = Math.max(linesSeen, token.map?.[1] ?? 0);
    }
    for (let next = waiting.at(-1); depth === 0 && next && lineOf(next.end) < linesSeen; next = waiting.at(-1)) {
      add(stripHtml(cardOf(note, next), lineOf(next.start)));
      waiting.pop();
    }
  }
  return result;
}
