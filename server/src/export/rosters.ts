import { fieldsOf, labelsOf } from "../model/field";
import type { Ruleset } from "../model/ruleset";
import { cellsOf } from "../notes/cells";
import type { Document } from "../notes/document";
import { elementsOf } from "../notes/html/elements";
import { tagsInNote } from "../notes/html/tags";
import { Outline } from "../notes/outline";
import { ownerUnder } from "../notes/party";
import { inOrder } from "../notes/read-blocks";
import { lastStartingBy, type Span } from "../notes/span";
import { fold } from "../notes/words";

/** A table of people. It is sure if it, or the heading over it, says that they are the players'. */
export interface Roster extends Span {
  isSure: boolean;
}

interface Table extends Span {
  /** Folded. */
  columns: string[];
}

const PLAYERS_COLUMN = /^(?:(?:player|pc)s?(?: names?)?|played by|player characters?)$/;
const NAME_COLUMN = /^(?:name|who|(?:character|hero|adventurer)(?: name)?)$/;
const SHEET_COLUMN = /^(?:class(?: .*)?|level|lvl|passive.*|pp)$/;
/** A table of spells, goods or monsters has levels too. */
const STRANGERS_COLUMN = /^(?:cr|challenge.*|school|duration|range|price|cost|rarity|location|room)$/;
const HEROES = /^(?:\d+ )?(?:the )?(?:heroes|adventurers|players|characters|group|roster)$/;

/** A note's headings and its tables of people, whether in markdown or in HTML. */
export function rostersIn(document: Document, { games }: Ruleset): { outline: Outline; rosters: Roster[] } {
  const text = document.visible.toString();
  const elements = /<(?:h\d|table)/i.test(text) ? elementsOf(tagsInNote(text), text.length) : [];
  const inner = ({ tag, end }: (typeof elements)[number]): string => text.slice(tag.end, Math.min(end, tag.end + 3000));
  const headings = elements
    .filter(({ tag, isClosed }) => isClosed && /^h[1-6]$/.test(tag.name))
    .map((each) => ({ ...each, level: Number(each.tag.name[1]), typed: inner(each) }));
  const own = document.outline.headings.map((each) => ({ ...each, typed: each.words }));
  const outline =
    headings.length > 0 ? new Outline([...own, ...headings].sort(inOrder), text.length) : document.outline;
  const tables: Table[] = [
    ...document.leaves.all
      .filter(({ type }) => type === "table")
      .map((leaf) => ({ ...leaf, columns: cellsOf(document.firstLineOf(leaf)).map((cell) => fold(cell.text)) })),
    ...elements.filter(({ tag }) => tag.name === "table").map((each) => ({ ...each, columns: columnsIn(inner(each)) })),
  ];
  const parts = games.flatMap((game) => game.parts).filter(({ kinds }) => kinds.includes("character"));
  const scores = parts.flatMap(fieldsOf).flatMap(labelsOf);
  const rosters = tables
    .sort(inOrder)
    .flatMap((table) => asRoster(table, lastStartingBy(outline.headings, table.start)?.words ?? "", scores));
  return { outline, rosters };
}

function columnsIn(html: string): string[] {
  const [header = ""] = html.split(/<\/tr>/i, 1);
  return header.split(/<t[hd]\b/i).map((cell) => fold(cell.replace(/^[^<>]*>|<[^<>]*>/g, "")));
}

/** `scores` has the labels of what the games know of a character. */
function asRoster({ start, end, columns }: Table, heading: string, scores: readonly string[]): Roster | [] {
  const has = (pattern: RegExp): boolean => columns.some((column) => pattern.test(column));
  const isSheet = has(SHEET_COLUMN) || columns.some((column) => scores.includes(column));
  const owner = ownerUnder(heading);
  if (owner === "strangers") return [];
  if (has(PLAYERS_COLUMN) && (has(NAME_COLUMN) || isSheet)) return { start, end, isSure: true };
  const isSure = owner !== undefined || HEROES.test(fold(heading));
  return has(NAME_COLUMN) && isSheet && (isSure || !has(STRANGERS_COLUMN)) ? { start, end, isSure } : [];
}
