import type { NoteBlock } from "../analysis/recognise";

/** Blocks under keys. */
export class Groups {
  private readonly groups = new Map<string, Set<NoteBlock>>();

  get(key: string): Iterable<NoteBlock> {
    return this.groups.get(key) ?? [];
  }

  has(key: string): boolean {
    return this.groups.has(key);
  }

  count(key: string): number {
    return this.groups.get(key)?.size ?? 0;
  }

  keys(): Iterable<string> {
    return this.groups.keys();
  }

  add(key: string, block: NoteBlock): void {
    this.groups.set(key, (this.groups.get(key) ?? new Set<NoteBlock>()).add(block));
  }

  delete(key: string, block: NoteBlock): void {
    const group = this.groups.get(key);
    if (group?.delete(block) && group.size === 0) this.groups.delete(key);
  }
}
