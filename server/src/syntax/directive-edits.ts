import { type Edit, insert, lastStartingBy } from "../text/span";
import { lineIn } from "../text/text";
import { directiveComment } from "./comment-scanner";
import type { Parsed } from "./directives";
import type { Leaf } from "./nodes";
import { continuation } from "./prefixes";

/**
 * The edit that has a leaf ignored, with all that is under it. With an offset, it is only for that row of a table or
 * that line of a fence. A comment on a line of its own would break a table or a list, so there it goes after the words.
 */
export function ignoring(note: Parsed, leaf: Leaf, code: string, lineEnd: string, offset?: number): Edit {
  const comment = directiveComment("ignore", code);
  const after = (end: number): Edit => insert(end, ` ${comment}`);
  if (offset !== undefined && (leaf.kind === "table" || leaf.kind === "fence"))
    return after(endOfRow(note, leaf, offset));
  if (leaf.kind === "title") return after(note.boxTitleOf(leaf).title.end);
  const prefix = note.visible.slice(leaf.start, note.firstLineOf(leaf).start);
  const opensItem = continuation(prefix) !== prefix;
  if (leaf.isTagged && leaf.kind !== "table") return after(leaf.end);
  if (opensItem && leaf.kind !== "table" && leaf.kind !== "fence")
    return after(note.linesOf(leaf).at(-1)?.end ?? leaf.end);
  return insert(leaf.start + prefix.length, comment + lineEnd + continuation(prefix));
}

function endOfRow(note: Parsed, leaf: Leaf, offset: number): number {
  if (leaf.kind === "fence") return lineIn(note.visible, offset).end;
  return lastStartingBy(note.rowsOf(leaf), offset)?.cells.findLast(({ text }) => text !== "")?.end ?? offset;
}
