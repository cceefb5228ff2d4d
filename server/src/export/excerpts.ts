import type { Token } from "markdown-it";
import { newToken } from "../notes/dialects/tokens";
import type { Document } from "../notes/document";
import { BLOCK_ID } from "../notes/links";
import { countUpTo, lineCounter, type Span } from "../notes/span";
import type { Target } from "./addresses";
import { type Chapter, tokensOf } from "./chapter";
import type { Copy } from "./copy";

const BLOCK_IDS = new RegExp(BLOCK_ID.source, "gim");

/** The parts of a chapter that an embed may name. They are found in the saved note, and taken from the edition's copy. */
export class Excerpts {
  /** How many tokens it keeps. */
  readonly size: number;
  private readonly document: Document;
  private readonly lineOf: (offset: number) => number;
  private readonly ids = new Map<string, number>();
  /** The tokens that open something, with their lines in the saved note. */
  private readonly openings: { index: number; line: number }[] = [];
  private readonly footnotes = new Map<number, Token[]>();
  private readonly copy: Copy;
  private readonly tokens: Token[];

  constructor(chapter: Chapter) {
    const copy = (this.copy = chapter.copy);
    const tokens = (this.tokens = tokensOf(chapter, copy.worked?.analyse()));
    this.size = tokens.reduce((count, { children }) => count + 1 + (children?.length ?? 0), 0);
    this.document = copy.saved.document;
    this.lineOf = lineCounter(this.document.text);
    for (const { 0: whole, 1: id = "", index } of this.document.visible.toString().matchAll(BLOCK_IDS))
      this.ids.set(id.toLowerCase(), index + whole.indexOf("^"));
    let footnote: Token[] | undefined;
    tokens.forEach((token, index) => {
      if (token.type === "footnote_open") this.footnotes.set(footnoteOf(token), (footnote = []));
      if (footnote && token.type !== "footnote_block_close") footnote.push(token);
      else if (token.map && token.type !== "inline")
        this.openings.push({ index, line: Math.max(this.openings.at(-1)?.line ?? 0, copy.lineInNote(token.map[0])) });
    });
  }

  /** A heading with all under it, the block with an id, or else the whole. Undefined if the note has no such thing. */
  named({ fragment, within }: Target): Token[] | undefined {
    if (!fragment) return this.tokens;
    const span = fragment.startsWith("^") ? this.blockNamed(fragment) : this.sectionNamed(fragment, within);
    if (!span) return undefined;
    const { tokens, copy } = this;
    const [from, to] = [
      this.lineOf(span.start),
      span.end >= this.document.source.length ? Infinity : this.lineOf(span.end),
    ];
    const taken: Token[][] = [];
    let free = 0;
    const count = (line: number): number => countUpTo(line, this.openings.length, (at) => this.openings[at]?.line ?? 0);
    for (const { index } of this.openings.slice(count(from - 1), count(to - 1))) {
      if (index < free || copy.lineInNote((tokens[index]?.map?.[1] ?? 0) - 1) >= to) continue;
      const whole = wholeAt(tokens, index);
      free = index + whole.length;
      // An item is shown without its bullet.
      taken.push(whole[0]?.type === "list_item_open" ? whole.slice(1, -1) : whole);
    }
    return this.withFootnotes(taken.flat());
  }

  private sectionNamed(words: string, within: readonly string[]): Span | undefined {
    const heading = this.document.outline.withWords(words, within);
    return heading && { start: heading.start, end: heading.sectionEnd };
  }

  /** An id on a line of its own names the whole quote, list or table above it. */
  private blockNamed(id: string): Span | undefined {
    const { leaves, text } = this.document;
    const at = this.ids.get(id.toLowerCase());
    if (at === undefined) return undefined;
    const own = leaves.countStartingBy(at) - 1;
    const isAlone = text[at - 1] === "\n";
    let first = isAlone && leaves.at(own)?.start === at ? own - 1 : own;
    while (isAlone && first > 0 && !leaves.at(first)?.isTop) first--;
    return { start: leaves.at(first)?.start ?? at, end: leaves.at(own + 1)?.start ?? text.length };
  }

  private withFootnotes(tokens: Token[]): Token[] {
    const marks = tokens.flatMap(({ children }) => children?.filter(({ type }) => type === "footnote_ref") ?? []);
    const notes = [...new Set(marks.map(footnoteOf))].flatMap((id) => this.footnotes.get(id) ?? []);
    const block = (nesting: 1 | -1): Token => newToken(`footnote_block_${nesting > 0 ? "open" : "close"}`, "", nesting);
    return notes.length > 0 ? [...tokens, block(1), ...notes, block(-1)] : tokens;
  }
}

function footnoteOf({ meta }: Token): number {
  return (meta as { id: number }).id;
}

/** From an opening token to its closing one. */
function wholeAt(tokens: readonly Token[], index: number): Token[] {
  let [end, depth] = [index, 0];
  do depth += tokens[end++]?.nesting ?? -1;
  while (depth > 0);
  return tokens.slice(index, end);
}
