import { fieldsOf, labelsOf } from "../model/field";
import type { Ruleset } from "../model/ruleset";
import { cellsOf } from "../notes/cells";
import type { QuotedLine } from "../notes/marked/lines";
import type { Marks } from "../notes/marked/marks";
import { tablesIn } from "../notes/marked/tables";
import { ownerUnder } from "../notes/party";
import { inOrder } from "../notes/read-blocks";
import { countStartingBy, type Excerpt, type Span } from "../notes/span";
import { fold } from "../notes/words";

/** A table, in markdown or in HTML. */
export interface Table extends Span {
  /** Folded. */
  columns: string[];
  /** The line above, if that says no more than "The party". */
  caption: Excerpt | undefined;
}

const PLAYERS_COLUMN = /^(?:(?:player|pc)s?(?: names?)?|played by|player characters?)$/;
const NAME_COLUMN = /^(?:name|who|(?:character|hero|adventurer)(?: name)?)$/;
const SHEET_COLUMN = /^(?:class(?: .*)?|level|lvl|passive.*|pp)$/;
/** A table of spells, goods or monsters has levels too. */
const STRANGERS_COLUMN = /^(?:cr|challenge.*|school|duration|range|price|cost|rarity|location|room)$/;
const HEROES = /^(?:\d+ )?(?:the )?(?:heroes|adventurers|players|characters|group|roster)$/;
/** The most of an HTML table in which its header is looked for. */
const MOST_IN_HEADER = 3_000;

/** In order. */
export function allTables({ lines, wrappers, text }: Marks): Table[] {
  const typed = tablesIn(lines).map((table) => ({
    start: (table.lines[0] as QuotedLine).body.start,
    end: (table.lines.at(-1) as QuotedLine).body.end,
    columns: table.headers.flatMap(({ body }) => cellsOf(body).map((cell) => fold(cell.text))),
  }));
  const tagged = wrappers
    .filter(({ kind }) => kind === "table")
    .map(({ start, end }) => ({
      start,
      end,
      columns: columnsIn(text.slice(start, Math.min(end, start + MOST_IN_HEADER))),
    }));
  return [...typed, ...tagged].sort(inOrder).map((table) => ({ ...table, caption: captionOver(table, lines) }));
}

function columnsIn(html: string): string[] {
  const [header = ""] = html.split(/<\/tr>/i, 1);
  return header.split(/<t[hd]\b/i).map((cell) => fold(cell.replace(/^[^<>]*>|<[^<>]*>/g, "")));
}

function captionOver({ start }: Span, lines: readonly QuotedLine[]): Excerpt | undefined {
  const own = countStartingBy(lines, start) - 1;
  const above = lines.slice(Math.max(0, own - 2), own).findLast(({ body }) => body.text !== "")?.body;
  return above && /^[*_]{0,3}\p{L}.{0,60}$/u.test(above.text) && namesHeroes(above.text) ? above : undefined;
}

function namesHeroes(title: string): boolean {
  return ownerUnder(title) === "party throughout" || HEROES.test(fold(title));
}

/** What the games know of a character, as a table's columns would be headed. */
export function scoreLabels({ games }: Ruleset): Set<string> {
  const parts = games.flatMap((game) => game.parts).filter(({ kinds }) => kinds.includes("character"));
  return new Set(parts.flatMap(fieldsOf).flatMap(labelsOf));
}

/** Whether a table is surely of the party, or of people who may be anyone. `titles` are those over it, the nearest first. */
export function peopleIn(
  { columns, caption }: Table,
  titles: readonly string[],
  scores: ReadonlySet<string>,
): "party" | "anyone" | undefined {
  const has = (pattern: RegExp): boolean => columns.some((column) => pattern.test(column));
  const isSheet = has(SHEET_COLUMN) || columns.some((column) => scores.has(column));
  const title = caption?.text ?? titles.find((each) => ownerUnder(each) ?? namesHeroes(each));
  if (title !== undefined && ownerUnder(title) === "strangers") return undefined;
  if (has(PLAYERS_COLUMN) && (has(NAME_COLUMN) || isSheet)) return "party";
  if (!has(NAME_COLUMN) || !isSheet) return undefined;
  if (title !== undefined) return "party";
  return has(STRANGERS_COLUMN) ? undefined : "anyone";
}
