import { hideComments, type Uncommented } from "./comments";
import { holdsAdventureText } from "./forms/fence";
import { cellsOf } from "./forms/table";
import { LIMITS } from "./limits";
import { lastStartingBy, lineAt } from "./span";
import { fenceParts, type Leaf, readStructure, type Structure } from "./structure";

/** Tells the text that a reader of the adventure sees from code, comments and front matter. */
export class ProseMap {
  private readonly structure: Structure;
  private readonly fences = new Map<Leaf, boolean>();

  constructor(text: string, note: Uncommented = hideComments(text)) {
    this.structure = readStructure(note.visible);
  }

  isProse(offset: number): boolean {
    const leaf = this.leafAt(offset);
    if (!leaf || (leaf.type === "code" && !this.structure.lineAt(leaf.line).text.startsWith("<"))) return false;
    if (leaf.type !== "fence") return true;
    if (!this.fences.has(leaf)) {
      const info = fenceParts(this.structure, leaf).info.text;
      this.fences.set(leaf, holdsAdventureText(info));
    }
    return this.fences.get(leaf) === true;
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
