import type { Token } from "markdown-it";
import type { Document } from "../notes/document";
import { newToken } from "../syntax/drawing/tokens";
import { countUpTo, lineCounter } from "../text/span";
import type { Chapter } from "./chapter";
import type { Copy } from "./copy";
import { Places } from "./places";
import type { Target } from "./target";

/** The parts of a chapter that an embed may name. They are found in the saved note, and taken from the edition's copy. */
export class Excerpts {
  /** How many tokens it keeps. */
  readonly size: number;
  private readonly document: Document;
  private readonly lineOf: (offset: number) => number;
  private readonly places: Places;
  /** The tokens that open something, with their lines in the saved note. */
  private readonly openings: { index: number; line: number }[] = [];
  private readonly footnotes = new Map<number, Token[]>();
  private readonly copy: Copy;
  private readonly tokens: Token[];

  constructor(chapter: Chapter) {
    const copy = (this.copy = chapter.copy);
    const tokens = (this.tokens = chapter.tokensWith(copy.worked.analyse()));
    this.size = tokens.reduce((count, { children }) => count + 1 + (children?.length ?? 0), 0);
    this.document = copy.saved.document;
    this.lineOf = lineCounter(this.document.text);
    this.places = new Places(this.document);
    let footnote: Token[] | undefined;
    tokens.forEach((token, index) => {
      if (token.type === "footnote_open") this.footnotes.set(footnoteOf(token), (footnote = []));
      if (footnote && token.type !== "footnote_block_close") footnote.push(token);
      else if (token.map && token.type !== "inline")
        this.openings.push({ index, line: Math.max(this.openings.at(-1)?.line ?? 0, copy.lineInNote(token.map[0])) });
    });
  }

  /** Undefined if the note has no such thing. */
  named(target: Target): Token[] | undefined {
    if (!target.fragment) return this.tokens;
    const span = this.places.named(target);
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
