import { cellsOf } from "./forms/table";
import { fenceNoun } from "./forms/fence";
import { readFrontMatter } from "./front-matter";
import { LIMITS } from "./limits";
import { lastStartingBy, lineAt, type Span } from "./span";
import { fenceParts, type Leaf, readStructure, type Structure } from "./structure";

/** Tells the text that a reader of the adventure sees from code, comments and front matter. */
export class ProseMap {
  private readonly structure: Structure;
  private readonly comments: Span[] = [];
  private readonly fences = new Map<Leaf, boolean>();

  constructor(text: string) {
    this.structure = readStructure(text);
    let close = 0;
    for (let start = text.indexOf("<!--"); start >= 0;) {
      if (close >= 0 && close <= start) close = text.indexOf("-->", start);
      const leaf = this.leafAt(start);
      const isClosed = leaf !== undefined && close >= 0 && close < leaf.end;
      const isComment = leaf?.type === "html" || (isClosed && leaf.type !== "fence");
      const end = isClosed ? close : (leaf?.end ?? start);
      if (isComment) this.comments.push({ start, end });
      start = text.indexOf("<!--", end + 1);
    }
  }

  isProse(offset: number): boolean {
    const leaf = this.leafAt(offset);
    if (
      !leaf ||
      (leaf.type === "code" && !this.structure.lineAt(leaf.line).text.startsWith("<")) ||
      offset < (lastStartingBy(this.comments, offset)?.end ?? 0)
    )
      return false;
    if (leaf.type !== "fence") return true;
    if (!this.fences.has(leaf)) {
      const info = fenceParts(this.structure, leaf).info.text;
      this.fences.set(leaf, /^(?:statblock\b|ad-)/i.test(info) || fenceNoun(info) !== undefined);
    }
    return this.fences.get(leaf) === true;
  }

  /** Where a block would be no block. */
  isCode(offset: number): boolean {
    const type = this.leafAt(offset)?.type;
    const isHidden = offset < (lastStartingBy(this.comments, offset)?.end ?? 0);
    return isHidden || type === "fence" || type === "code" || offset < readFrontMatter(this.structure.source).end;
  }

  /** The heading of the table column that an offset is in. */
  columnAt(offset: number): string | undefined {
    const leaf = this.leafAt(offset);
    if (leaf?.type !== "table") return undefined;
    const header = this.structure.lineAt(leaf.line);
    const from = Math.max(leaf.start, offset - LIMITS.lineCharacters / 10);
    const { text } = lineAt(this.structure.source.slice(from, offset), offset - from);
    if (text.length === offset - from || header.text.length > LIMITS.lineCharacters / 10) return undefined;
    const column = cellsOf({ text: `${text.replace(/^[>\s]*/, "")}x`, start: 0, end: 0 }).length - 1;
    return cellsOf(header)[column]?.text;
  }

  private leafAt(offset: number): Leaf | undefined {
    const leaf = lastStartingBy(this.structure.leaves, offset);
    return leaf && offset <= leaf.end ? leaf : undefined;
  }
}
