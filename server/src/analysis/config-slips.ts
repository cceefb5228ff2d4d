import { labelsOf } from "../model/field";
import type { Game } from "../model/game";
import type { Row, Table } from "../model/table";
import { fold, isNear, listOf, nearest, quote } from "../text/words";
import { specsOf, whyUnteachable } from "./lexicon";

// What a writer meant by a pattern, a label or a row's name in `wardwright.json`.

/** In `"gm\notes"`, JSON reads `\n` as a line break. These are the letters that it takes so. */
const SWALLOWED_LETTERS = new Map([
  ["\b", "b"],
  ["\f", "f"],
  ["\n", "n"],
  ["\r", "r"],
  ["\t", "t"],
]);
/** The backslash of `drafts\old`, but not the escapes of `\#1.md` and `map \[old\].md`. */
const WINDOWS_SEPARATOR = /(?!^\\[#!])\\(?![[\] ])/g;
/** `C:/game/drafts`, `~/drafts`, `../drafts` */
const STARTS_ELSEWHERE = /^(?:[a-z]:|~|\.\.)\//i;
/** A shorter synonym is one slip from too many real words: `heal`, `heat`. */
const SHORTEST_SYNONYM = 5;

/** An `ignore` entry in the syntax of `.gitignore`. Undefined for one that could match no note. */
export function ignorePattern(typed: string): string | undefined {
  const pattern = Array.from(typed, (mark) => (SWALLOWED_LETTERS.has(mark) ? `/${SWALLOWED_LETTERS.get(mark)}` : mark))
    .join("")
    .replace(WINDOWS_SEPARATOR, "/");

  return STARTS_ELSEWHERE.test(pattern) ? undefined : pattern.replace(/^\.\//, "/");
}

/** The rows that a new row's name may be a slip for. Another number is no slip: `2 km` is not `1 km`. */
export function rowsNear(name: string, table: Table): Row[] {
  const typed = partsOf(name);
  return table.rows.filter((row) =>
    [row.name, ...(row.also ?? []).filter(({ length }) => length >= SHORTEST_SYNONYM)]
      .map(partsOf)
      .some(({ numbers, words }) => numbers === typed.numbers && isNear(typed.words, words)),
  );
}

/** What is wrong with an entry of `labels`, if anything. */
export function labelSlip(
  name: string,
  target: unknown,
  games: readonly Game[],
): { inName: boolean; message: string; meant: string[] } | undefined {
  const objection = whyUnteachable(name, games);
  if (objection) return { inName: true, message: objection, meant: [] };
  if (typeof target !== "string")
    return { inName: false, message: `${quote(name)} needs the label that it stands for, in quotes.`, meant: [] };
  const labels = new Set(specsOf(games).flatMap(labelsOf));
  if (labels.has(fold(target))) return undefined;
  const meant = nearest(target, labels, (label) => [label]);
  const advice =
    meant.length > 0 ? `Use ${listOf(meant.map(quote), "or")}.` : "Use a label that you could write in a block.";
  return { inName: false, message: `${quote(target)} is not a field or a figure of any game. ${advice}`, meant };
}

function partsOf(name: string): { numbers: string; words: string } {
  return { numbers: name.match(/\d+/g)?.join() ?? "", words: fold(name.replace(/\d/g, " ")) };
}
