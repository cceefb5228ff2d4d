import type { Position, TextDocumentContentChangeEvent } from "vscode-languageserver";
import { Draft } from "../text/draft";
import type { Positions } from "./positions";

/** An editor's buffer. The protocol library's own copies the whole text at each keystroke. */
export class OpenDocument implements Positions {
  draft: Draft;

  constructor(
    readonly uri: string,
    public version: number,
    text: string,
  ) {
    this.draft = Draft.of(text);
  }

  update(changes: readonly TextDocumentContentChangeEvent[], version: number): void {
    this.version = version;
    for (const change of changes) {
      const ends = "range" in change ? [change.range.start, change.range.end].map((end) => this.offsetAt(end)) : [];
      this.draft =
        ends.length > 0
          ? this.draft.edited({ start: Math.min(...ends), end: Math.max(...ends), text: change.text })
          : Draft.of(change.text);
    }
  }

  offsetAt({ line, character }: Position): number {
    const { rope } = this.draft;
    if (line >= rope.lines) return rope.length;
    const { from, text } = rope.line(line + 1);
    return from + Math.min(character, widthOf(text));
  }

  positionAt(offset: number): Position {
    const { rope } = this.draft;
    const { number, from, text } = rope.lineAt(Math.min(offset, rope.length));
    return { line: number - 1, character: Math.min(offset - from, widthOf(text)) };
  }
}

function widthOf(line: string): number {
  return line.length - (line.endsWith("\r") ? 1 : 0);
}
