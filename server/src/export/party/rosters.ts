import { fieldsOf, labelsOf } from "../../model/field";
import type { Ruleset } from "../../model/ruleset";
import type { QuotedLine } from "../../notes/marked/lines";
import type { Marks } from "../../notes/marked/marks";
import { htmlTablesIn, type LooseTable, markdownTablesIn } from "../../notes/marked/tables";
import type { Titles } from "../../notes/marked/titles";
import { ownerUnder } from "../../notes/party";
import { inOrder } from "../../notes/read-blocks";
import { blankMarkup } from "../../syntax/inline";
import { countStartingBy, type Excerpt, innermostAmong, type Span } from "../../text/span";
import { fold } from "../../text/words";

export interface Table extends LooseTable {
  /** Folded. */
  columns: string[];
  /** The line above, if that says no more than "The party". */
  caption: Excerpt | undefined;
  /** Whom it lists, by its columns and the titles over it. The "heroes" are likely the party, but may be a story's cast. */
  people: "party" | "heroes" | "strangers" | "anyone" | "nobody";
}

const PLAYERS_COLUMN = /^(?:(?:player|pc)s?(?: names?)?|played by|player characters?)$/;
const NAME_COLUMN = /^(?:name|who|(?:character|hero|adventurer)(?: name)?)$/;
const SHEET_COLUMN = /^(?:class(?: .*)?|level|lvl|passive.*|pp)$/;
/** A table of spells, goods or monsters has levels too. */
const STRANGERS_COLUMN = /^(?:cr|challenge.*|school|duration|range|price|cost|rarity|location|room)$/;
const HEROES = /^(?:\d+ )?(?:the )?(?:heroes|adventurers|players|characters|group|roster)$/;
const MOST_IN_CELL = 300;

/** Matches in any note that has a roster. */
export const ROSTER_CUE =
  /(?:\||<t[hd]\b).{0,60}?\b(?:name|who|character|hero|adventurer|play|pc)|\b(?:name|who|character|hero|adventurer|player|pc).{0,20}\|/i;

/** What the games know of a character, as a table's columns would be headed. */
export function scoreLabels({ games }: Ruleset): Set<string> {
  const parts = games.flatMap((game) => game.parts).filter(({ kinds }) => kinds.includes("character"));
  return new Set(parts.flatMap(fieldsOf).flatMap(labelsOf));
}

/** A note's tables, in markdown or in HTML, in order. */
export function tablesIn(
  { lines, wrappers, text }: Marks,
  { boxes, sections }: Titles,
  scores: ReadonlySet<string>,
): Table[] {
  const finders = [innermostAmong(boxes.filter(({ words }) => words !== "")), innermostAmong(sections)];
  return [...markdownTablesIn(lines), ...htmlTablesIn(wrappers, text)].sort(inOrder).map((table) => {
    const columns = table.headers.flat().map((cell) => fold(wordsIn(cell)));
    const caption = captionOver(table, lines);
    const over = finders.flatMap((find) => find(table.start) ?? []).sort((a, b) => b.start - a.start);
    const title = caption?.text ?? over.find(({ words }) => ownerUnder(words) ?? namesHeroes(words))?.words;
    return { ...table, columns, caption, people: peopleIn(columns, title, scores) };
  });
}

/** As a reader sees them. */
function wordsIn({ text }: Excerpt): string {
  return blankMarkup(
    text
      .slice(0, MOST_IN_CELL)
      .replace(/<[^<>]*>/g, " ")
      .replaceAll("\\|", "|"),
  ).trim();
}

/** The names in a roster. A column headed "Player" has the characters' own, unless another has. */
export function namesIn({ columns, rows }: Table): { characters: string[]; players: string[] } {
  const under = (pattern: RegExp): string[] =>
    rows.slice(1).flatMap((cells) => cells.filter((_, at) => pattern.test(columns[at] ?? "")).map(wordsIn));
  const [characters, players] = [under(NAME_COLUMN), under(PLAYERS_COLUMN)];
  return characters.length > 0 ? { characters, players } : { characters: players, players: [] };
}

function captionOver({ start }: Span, lines: readonly QuotedLine[]): Excerpt | undefined {
  const own = countStartingBy(lines, start) - 1;
  const above = lines.slice(Math.max(0, own - 2), own).findLast(({ body }) => body.text !== "")?.body;
  return above && /^[*_]{0,3}\p{L}.{0,60}$/u.test(above.text) && namesHeroes(above.text) ? above : undefined;
}

function namesHeroes(title: string): boolean {
  return ownerUnder(title) === "party throughout" || HEROES.test(fold(title));
}

/** `title` is the nearest that says whose it is. */
function peopleIn(columns: readonly string[], title: string | undefined, scores: ReadonlySet<string>): Table["people"] {
  const has = (pattern: RegExp): boolean => columns.some((column) => pattern.test(column));
  const isSheet = has(SHEET_COLUMN) || columns.some((column) => scores.has(column));
  if (title !== undefined && ownerUnder(title) === "strangers") return "strangers";
  const players = new Set(columns.filter((column) => PLAYERS_COLUMN.test(column)));
  if (players.size > (has(NAME_COLUMN) || isSheet ? 0 : 1)) return "party";
  if (!has(NAME_COLUMN) || !isSheet) return "nobody";
  if (title !== undefined) return ownerUnder(title) ? "party" : "heroes";
  return has(STRANGERS_COLUMN) ? "nobody" : "anyone";
}
