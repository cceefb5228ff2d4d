import { type Excerpt, excerpt, lineAt } from "./span";

/** A string, or something that can give a piece of itself without being joined into one. */
export interface Text {
  readonly length: number;
  slice(start: number, end?: number): string;
  toString(): string;
}

/** `lineAt`, taking no more of the text than it needs. */
export function lineIn(text: Text, offset: number): Excerpt {
  for (let reach = 128; ; reach *= 8) {
    const from = Math.max(0, offset - reach);
    const near = text.slice(from, offset + reach);
    const line = lineAt(near, offset - from);
    const isWhole = (line.start > 0 || from === 0) && (line.end < near.length || offset + reach >= text.length);
    if (isWhole) return excerpt(line.text, from + line.start);
  }
}
