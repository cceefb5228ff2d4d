import { lookup } from "mrmime";
import { isNoteFile } from "../text/paths";
import type { Target } from "./target";

/** So that notes which embed each other many times over can't fill the memory. */
const MOST = { inOne: 200, depth: 20, characters: 50_000_000 };

/** Whether an image's address names a note. In a wiki link, any name does that has no picture's, sound's or PDF's ending. */
export function isEmbed({ file, isWiki }: Pick<Target, "file" | "isWiki">): boolean {
  const type = file.includes(".") ? lookup(file.toLowerCase()) : undefined;
  return isNoteFile(file) || (isWiki && !/^(?:image|audio|video)\/|\/pdf$/.test(type ?? ""));
}

/** What is being set, outermost first. */
export class Trail {
  private readonly keys: string[] = [];
  private readonly spent = { inOne: 0, characters: 0 };

  get depth(): number {
    return this.keys.length;
  }

  /** Sets some text that nothing embeds. */
  start(path: string, set: () => string): string {
    return this.within(`${path}#`, set);
  }

  /** Sets what a target names in the note at `path`, or else says why not. */
  embed(path: string, { within, fragment }: Target, set: () => string): { html: string } | { reason: string } {
    const { keys, spent } = this;
    const key = `${path}#${[...within, fragment].join("#").toLowerCase()}`;
    if (keys.includes(key)) return { reason: "it leads round in a circle" };
    spent.inOne = keys.length > 1 ? spent.inOne + 1 : 0;
    if (spent.inOne > MOST.inOne || keys.length > MOST.depth || spent.characters > MOST.characters)
      return { reason: "there are too many embeds within embeds, or too much embedded text" };
    const html = this.within(key, set);
    spent.characters += html.length;
    return { html: `<div class="embed">${html}</div>` };
  }

  private within(key: string, set: () => string): string {
    this.keys.push(key);
    const html = set();
    this.keys.pop();
    return html;
  }
}
