import type { MarkdownIt, Token } from "markdown-it";
import type { NoteAnalysis } from "../analysis/findings";
import type { NoteBlock } from "../analysis/recognise";
import { isSerious } from "../model/problem";
import { isLeftAsItIs } from "../notes/block";
import { codeAsWords } from "../notes/fights/tracker";
import { changedToken, newToken } from "../syntax/drawing/tokens";
import { STAT_BLOCK_FENCE } from "../syntax/fences";
import { flatMap } from "../text/lists";
import { lineCounter } from "../text/span";
import { withBoxes } from "./boxes";
import { cardAsSeen, cardOf } from "./card";
import { type Lines, withCreatureFrames } from "./creature-frames";
import { cardHtml, faultsHtml, type Look, stripHtml, type Unplaced } from "./html";
import { parentFinder } from "./parents";
import { statBlockHtml } from "./stat-block";

const CARD = "wardwright_card";

/** Teaches a markdown-it to render what `withCards` adds. */
export function renderCards(markdown: MarkdownIt): void {
  markdown.renderer.rules[CARD] = (tokens, index) => tokens[index]?.content ?? "";
}

/**
 * A note's tokens with a card for each fenced block, a strip after each other one, a mark after each wrong number, and
 * its boxes and creatures drawn. The originals may be cached. `source` has the note's offsets, and the lines that the
 * tokens count.
 */
export function withCards(
  tokens: readonly Token[],
  note: NoteAnalysis,
  look: Look,
  source = note.document.text,
): Token[] {
  const fences = new Set(flatMap(tokens, ({ type, map }) => (type === "fence" && map ? map[0] : [])));
  const cards = new Cards(note, look, lineCounter(source), fences);
  const waiting = cards
    .below()
    .sort((a, b) => a.line - b.line)
    .reverse();
  const result: Token[] = [];
  const add = (content: string, line: number, level = 0): number =>
    result.push(newToken(CARD, "", 0, { content, level, map: [line, line + 1] }));
  let depth = 0;
  let linesSeen = 0;
  for (const token of withCreatureFrames(withBoxes(tokens, note.view.config.readAloud), cards.creatures())) {
    const html = token.type === "fence" ? cards.inPlaceOf(token) : undefined;
    if (html === undefined) result.push(cards.hasCode ? withCodeAsWords(token) : token);
    else add(html, token.map?.[0] ?? 0, token.level);

    // A strip goes after the whole list or table, but stays inside a callout.
    if (!token.type.startsWith("blockquote")) {
      depth += token.nesting;
      linesSeen = Math.max(linesSeen, token.map?.[1] ?? 0);
    }
    for (let next = waiting.at(-1); depth === 0 && next && next.line < linesSeen; next = waiting.at(-1)) {
      add(next.html, next.line);
      waiting.pop();
    }
  }
  for (const { html, line } of waiting.reverse()) add(html, line);
  return withAtTop(result, cards.ofFrontMatter());
}

function withCodeAsWords(token: Token): Token {
  if (!token.children?.some(({ type }) => type === "code_inline")) return token;
  const children = token.children.map((child) => {
    const content = child.type === "code_inline" ? codeAsWords(child.content) : undefined;
    return content === undefined ? child : changedToken(child, { type: "text", content });
  });
  return changedToken(token, { children });
}

/** Below the opening heading, if there is one. */
function withAtTop(tokens: Token[], content: string): Token[] {
  if (content === "") return tokens;
  const first = tokens.findIndex(({ type }) => type !== "front_matter");
  const at = tokens[first]?.type === "heading_open" ? first + 3 : Math.max(0, first);
  return tokens.toSpliced(at, 0, newToken(CARD, "", 0, { content }));
}

/** By each block's origin. */
const drawings = new WeakMap<object, { circumstances: object; look: Look; html: Unplaced }>();

/** The HTML for the blocks of one note. */
class Cards {
  /** Whether some inline code may be an encounter. */
  readonly hasCode: boolean;
  /** By the line of their fence, which may hold several encounters. */
  private readonly fenced = new Map<number, NoteBlock[]>();
  private readonly inFrontMatter: NoteBlock[];
  private readonly inText: NoteBlock[];
  private things: Set<NoteBlock> | undefined;
  /** By the line of the fence. */
  private readonly inStatFences = new Map<number, NoteBlock>();

  constructor(
    private readonly note: NoteAnalysis,
    private readonly look: Look,
    private readonly lineOf: (offset: number) => number,
    /** The lines on which the page has a fence. In HTML with no blank line it has none, so the block gets a strip. */
    fences: ReadonlySet<number>,
  ) {
    const { blocks, document } = note;
    const isInFrontMatter = ({ end }: NoteBlock): boolean => end <= document.frontMatter.end;
    const lineOfFence = ({ kind, start }: NoteBlock): number =>
      lineOf((kind === "encounter" ? document.leafAt(start)?.start : undefined) ?? start);
    for (const block of blocks.filter(({ fenced }) => fenced))
      if (!this.fenced.get(lineOfFence(block))?.push(block)) this.fenced.set(lineOfFence(block), [block]);
    this.hasCode = blocks.some(({ kind, fenced, isGuess }) => kind === "encounter" && !fenced && !isGuess);
    this.inFrontMatter = blocks.filter(isInFrontMatter);
    this.inText = blocks.filter((block) => {
      if (block.fenced) return !fences.has(lineOfFence(block));
      if (isInFrontMatter(block)) return false;
      const leaf = block.kind === "creature" ? document.leafAt(block.end) : undefined;
      if (!leaf || !STAT_BLOCK_FENCE.test(leaf.words)) return true;
      this.inStatFences.set(lineOf(leaf.start), block);
      return false;
    });
  }

  inPlaceOf({ map, info, content }: Token): string | undefined {
    const line = map?.[0] ?? 0;
    const blocks = this.fenced.get(line);
    // A button that starts a fight with its note's own creature has nothing to show.
    if (blocks)
      return blocks
        .filter(({ isMention, kind }) => !isMention || kind !== "encounter")
        .map((block) => this.card(block)(this.lineOf(block.start)))
        .join("");
    if (!STAT_BLOCK_FENCE.test(info.trim())) return undefined;
    const draw = (): Unplaced => this.statBlock(content, false);
    const creature = this.inStatFences.get(line);
    return (creature ? this.drawn(creature, draw) : draw())(line);
  }

  ofFrontMatter(): string {
    const { visible, frontMatter } = this.note.document;
    const settings = (): string => visible.slice(0, frontMatter.end).trim().slice("---".length, -"---".length);
    return this.inFrontMatter
      .map((block) => {
        if (block.kind === "creature") return this.statBlock(settings(), true)(0);
        return isLeftAsItIs(block) || this.note.of(block).isGuess ? "" : this.card(block)(this.lineOf(block.start));
      })
      .join("");
  }

  /** What goes below the text that ends on each line: strips, and the wrong numbers that no card or strip shows. */
  below(): { line: number; html: string }[] {
    const { note, lineOf } = this;
    const ofWholeNote = new Set(note.note.problems.map(({ rule }) => rule));
    const faults = (this.look.hasAsides ? note.findings : []).filter(
      (each) => isSerious(each) && (each.block ? isLeftAsItIs(each.block) : !ofWholeNote.has(each.rule)),
    );
    return [
      ...faults.map((fault) => ({ line: lineOf(fault.span.start), html: faultsHtml([fault]) })),
      ...this.inText
        .filter((block) => !isLeftAsItIs(block) && !this.hasCardBeside(block))
        .map((block) => ({
          line: lineOf(block.end),
          html: this.drawn(block, () =>
            note.of(block).isGuess ? () => "" : stripHtml(cardAsSeen(cardOf(note, block), this.look)),
          )(lineOf(block.start)),
        })),
    ];
  }

  creatures(): Lines[] {
    return this.inText
      .filter(({ kind }) => kind === "creature")
      .map(({ start, end }) => ({ first: this.lineOf(start), last: this.lineOf(end) }));
  }

  /** It lists the foes of a fence that has a card of its own, and has no fault to show. */
  private hasCardBeside(block: NoteBlock): boolean {
    const { note } = this;
    if (block.kind !== "encounter" || !block.isGuess || this.fenced.size === 0) return false;
    this.things ??= new Set(note.things);
    return !this.things.has(block) && !note.findingsOf(block).some(isSerious);
  }

  /** A block that an edit has only moved is not drawn again. */
  private drawn(block: NoteBlock, draw: () => Unplaced): Unplaced {
    const { note, look } = this;
    if (!note.isWorthRemembering(block)) return draw();
    const known = drawings.get(block.origin);
    if (known?.circumstances === note.circumstances && known.look === look) return known.html;
    const html = draw();
    drawings.set(block.origin, { circumstances: note.circumstances, look, html });
    return html;
  }

  private card(block: NoteBlock): Unplaced {
    return this.drawn(block, () => cardHtml(cardAsSeen(cardOf(this.note, block), this.look), this.look));
  }

  private statBlock(yaml: string, isFrontMatter: boolean): Unplaced {
    const { system, ruleset } = this.note;
    const keys = [system, ...ruleset.games].find((game) => game?.layouts?.statBlock)?.layouts?.statBlock;
    return statBlockHtml(yaml, {
      keys,
      fields: this.look.fields,
      isFrontMatter,
      parentNamed: parentFinder(this.note, yaml),
    });
  }
}
