import type { Excerpt } from "../text/span";
import { prefixOf } from "./prefixes";

/** The backticks or tildes that a line of a fence opens with. */
const FENCE_MARKS = /^(?:`{3,}|~{3,})/;

/** The words after the marks of a fence for Obsidian's Fantasy Statblocks. */
export const STAT_BLOCK_FENCE = /^statblock\b/i;

/** Empty unless a line opens or closes a fence. */
export function fenceMarksOn(line: string): string {
  return FENCE_MARKS.exec(line)?.[0] ?? "";
}

export function fenceWordsOn(line: string): string {
  return line.slice(fenceMarksOn(line).length).trim();
}

export function closesFence(line: string, opening: string): boolean {
  return line.startsWith(fenceMarksOn(opening)) && fenceMarksOn(line) === line;
}

/** Whether a line has nothing but a fence's marks, as its last one does. */
export function isBareFenceLine(line: Excerpt): boolean {
  const text = line.text.slice(prefixOf(line).length).trimEnd();
  return text !== "" && fenceMarksOn(text) === text;
}

/** A fence of a program, a diagram or markdown's own source. Any other only sets text out. */
export const CODE_FENCE =
  /^(?:[cm]?[jt]sx?|javascript|typescript|json\w?|html|xml|s?css|less|md|mdx|markdown|py|python|ruby|rb|go|rust|java|c|cpp|cs|csharp|php|lua|sql|r|(?:ba|z)?sh|shell|console|powershell|diff|tex|latex|mermaid|dataview\w*)\b/i;
