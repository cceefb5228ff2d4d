import { linkCharacter, WIKI_CLOSE, WIKI_OPEN } from "../syntax/links";
import { cut, type Excerpt, matchesIn } from "../text/span";

/** A pipe, or what may hold one that parts no cells: `\|` or `[[a|b]]`. */
const PIPE_OR_LITERAL = new RegExp(String.raw`\\.|${WIKI_OPEN}${linkCharacter()}*${WIKI_CLOSE}|\|`, "g");

/** The cells of a table's row. An empty cell is placed just after its opening pipe. */
export function cellsOf(line: Excerpt): Excerpt[] {
  const cells: Excerpt[] = [];
  let from = line.text.startsWith("|") ? 1 : 0;
  for (const { 0: found, index } of matchesIn(line.text, PIPE_OR_LITERAL)) {
    if (found !== "|" || index < from) continue;
    cells.push(cut(line, from, index));
    from = index + 1;
  }
  if (from < line.text.length) cells.push(cut(line, from));
  return cells;
}
