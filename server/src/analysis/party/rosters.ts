import { fieldsOf, labelsOf } from "../../model/field";
import type { Ruleset } from "../../model/ruleset";
import { isPartyFile, NAME_COLUMN, ownerUnder } from "../../notes/party";
import { ownerOfTable, placeAtTop, placeOf } from "../../notes/sections";
import { blankMarkup, withoutTags } from "../../syntax/inline";
import type { LeafReader } from "../../syntax/leaf-reader";
import type { Leaf } from "../../syntax/nodes";
import { BESIDE_CELL_EDGE } from "../../syntax/prefilters";
import type { Row } from "../../syntax/tables";
import type { Cursor, Tree } from "../../syntax/tree";
import { type Excerpt, innermostAmong, type Span } from "../../text/span";
import { fold } from "../../text/words";
import type { Note } from "../note";
import type { Titles } from "./titles";

export interface PeopleTable extends Span {
  rows: readonly Row[];
  /** Folded. */
  columns: string[];
  /** The line above, if that says no more than "The party". */
  caption: Excerpt | undefined;
  /** Whom it lists, by its columns and the titles over it. The "heroes" are likely the party, but may be a story's cast. */
  people: "party" | "heroes" | "strangers" | "anyone" | "nobody";
}

const PLAYERS_COLUMN = /^(?:(?:player|pc)s?(?: names?)?|played by|player characters?)$/;
const SHEET_COLUMN = /^(?:class(?: .*)?|level|lvl|passive.*|pp)$/;
/** A table of spells, goods or monsters has levels too. */
const STRANGERS_COLUMN = /^(?:cr|challenge.*|school|duration|range|price|cost|rarity|location|room)$/;
const HEROES = /^(?:\d+ )?(?:the )?(?:heroes|adventurers|players|characters|group|roster)$/;
const MOST_IN_CELL = 300;
const MOST_IN_CAPTION = 80;

/** Matches in any note that has a roster. */
export const ROSTER_PREFILTER = new RegExp(
  String.raw`\b(?:name|who|character|hero|adventurer|play|pc)${BESIDE_CELL_EDGE}`,
  "i",
);

/** What the games know of a character, as a table's columns would be headed. */
export function scoreLabels({ games }: Ruleset): Set<string> {
  const calculations = games.flatMap((game) => game.calculations).filter(({ kinds }) => kinds.includes("character"));
  return new Set(
    calculations
      .flatMap((calculation) => (calculation.writers ? calculation.switches : fieldsOf(calculation)))
      .flatMap(labelsOf),
  );
}

/** A note's tables, in order. Whose each is goes by the same titles as for the checks. */
export function tablesIn(
  { document, path }: Note,
  tree: Tree,
  { boxes }: Titles,
  scores: ReadonlySet<string>,
): PeopleTable[] {
  const boxAt = innermostAmong(boxes.filter(({ words }) => words !== ""));
  let place = placeAtTop(isPartyFile(path));
  return tree.leaves.flatMap(({ node: leaf, parent }, index) => {
    place = placeOf(leaf, place, document);
    if (leaf.kind !== "table") return [];
    const rows = tree.rowsOf(leaf);
    const { start, end } = leaf.isTagged
      ? (parent as Cursor).node
      : { start: tree.firstLineOf(leaf).start, end: leaf.end };
    const columns = rows.flatMap(({ cells, isHeader }) => (isHeader ? cells.map((cell) => fold(wordsIn(cell))) : []));
    const caption = captionIn(
      tree.leaves.slice(Math.max(0, index - 2), index).findLast(({ node }) => node.kind !== "markup")?.node,
      tree,
    );
    const title = caption?.text ?? boxAt(start)?.words ?? "";
    const owner =
      ownerOfTable(title, place) ?? ([title, place.heading?.text ?? ""].some(namesHeroes) ? "heroes" : undefined);
    return { start, end, rows, columns, caption, people: peopleIn(columns, owner, scores) };
  });
}

/** As a reader sees them. */
function wordsIn({ text }: Excerpt): string {
  return blankMarkup(withoutTags(text.slice(0, MOST_IN_CELL))).trim();
}

/** The names in a roster. A column headed "Player" has the characters' own, unless another has. */
export function namesIn({ columns, rows }: PeopleTable): { characters: string[]; players: string[] } {
  const under = (pattern: RegExp): string[] =>
    rows.slice(1).flatMap(({ cells }) => cells.filter((_, at) => pattern.test(columns[at] ?? "")).map(wordsIn));
  const [characters, players] = [under(NAME_COLUMN), under(PLAYERS_COLUMN)];
  return characters.length > 0 ? { characters, players } : { characters: players, players: [] };
}

/** The last line of a paragraph, if it names the party and says no more. */
export function captionIn(leaf: Leaf | undefined, reader: LeafReader): Excerpt | undefined {
  const line = leaf?.kind === "paragraph" ? reader.linesOf(leaf).at(-1) : undefined;
  return line && line.text.length <= MOST_IN_CAPTION && namesHeroes(withoutTags(line.text)) ? line : undefined;
}

function namesHeroes(title: string): boolean {
  return ownerUnder(title) === "party throughout" || HEROES.test(fold(title));
}

/** `owner` is whose its titles say that it is. */
function peopleIn(
  columns: readonly string[],
  owner: ReturnType<typeof ownerOfTable> | "heroes",
  scores: ReadonlySet<string>,
): PeopleTable["people"] {
  const has = (pattern: RegExp): boolean => columns.some((column) => pattern.test(column));
  const isSheet = has(SHEET_COLUMN) || columns.some((column) => scores.has(column));
  if (owner === "strangers") return owner;
  const players = new Set(columns.filter((column) => PLAYERS_COLUMN.test(column)));
  if (players.size > (has(NAME_COLUMN) || isSheet ? 0 : 1)) return "party";
  if (!has(NAME_COLUMN) || !isSheet) return "nobody";
  if (owner) return owner === "heroes" ? owner : "party";
  return has(STRANGERS_COLUMN) ? "nobody" : "anyone";
}
