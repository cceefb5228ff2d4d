import type { Document } from "../notes/document";
import { BLOCK_ID } from "../syntax/links";
import type { Span } from "../text/span";
import type { Target } from "./addresses";

const BLOCK_IDS = new RegExp(BLOCK_ID.source, "gim");

/** The parts of a saved note that an embed may name. */
export class Places {
  private readonly ids = new Map<string, number>();

  constructor(private readonly document: Document) {
    for (const { 0: whole, 1: id = "", index } of document.visible.toString().matchAll(BLOCK_IDS))
      this.ids.set(id.toLowerCase(), index + whole.indexOf("^"));
  }

  /** A heading with all under it, the block with an id, or else the whole. Undefined if the note has no such thing. */
  named({ fragment, within }: Target): Span | undefined {
    const { outline, frontMatter, source } = this.document;
    if (!fragment) return { start: frontMatter.end, end: source.length };
    if (fragment.startsWith("^")) return this.blockNamed(fragment);
    const heading = outline.withWords(fragment, within);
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
}
