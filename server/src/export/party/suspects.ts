import type { Members } from "../../analysis/party/members";
import type { PeopleTable } from "../../analysis/party/rosters";
import type { Titles } from "../../analysis/party/titles";
import { depthOf, type Leaf, type Line } from "../../syntax/nodes";
import { hasBlankLine } from "../../syntax/prefixes";
import type { Row } from "../../syntax/tables";
import type { Tree } from "../../syntax/tree";
import { type Excerpt, holds, inOrder, isInAny, overlapping, type Span, withoutOverlaps } from "../../text/span";
import { listOf, quote } from "../../text/words";

// One name in a passage may be an everyday word, or a stranger's too. Two make it likely to be about the writer's own table.

/** Text that may be about the party. */
export interface Suspect extends Span {
  /** Follows "it". */
  why: string;
  /** Readers don't get it until the writer says that they may. */
  isLikely: boolean;
  /** A roster, which a yes to many passages at once does not cover. */
  isRoster?: boolean;
  /** What the note or its folder is called, where that is what is asked about. The answer holds for the whole note. */
  name?: string;
}

interface Evidence {
  tree: Tree;
  /** Those for the players. */
  boxes: readonly Span[];
  titles: Titles;
  /** Those that the checks don't read. */
  tables: readonly PeopleTable[];
  /** Each name of the party's in the note. */
  named: readonly Excerpt[];
  members: Members;
  /** The blocks that are not the party's. */
  others: readonly Span[];
}

const TITLED = "is titled with the name of one of your party";
const MOST_NAMES = 4;

export function suspectedNote(whole: Span): Suspect {
  return { ...whole, why: TITLED, isLikely: true };
}

/** Those of the names that the book prints for a note which may have the party's in them. */
export function suspectedNames(names: readonly string[], members: Members): Suspect[] {
  return names.flatMap((name) => {
    // A file's name is often in lower case.
    const found = [...new Set(members.namedIn(name.toUpperCase()).map(({ text }) => text))];
    const why = `is what a note or its folder is called, and ${sharing(found)}`;
    return found.length > 0 ? { start: 0, end: 0, name, why, isLikely: found.length > 1 } : [];
  });
}

function sharing(names: readonly string[]): string {
  return `shares ${listOf(names.slice(0, MOST_NAMES).map(quote))} with the names of your party`;
}

export function withCaption({ caption, start, end }: PeopleTable): Span {
  return { start: caption?.start ?? start, end };
}

/** In order, and none within another. */
export function suspectsIn({ tree, boxes, titles, tables, named, members, others }: Evidence): Suspect[] {
  const alone = named.filter((name) => !isInLongerName(name, tree.text, members));
  const namesIn = (among: readonly Excerpt[], span: Span): string[] => [
    ...new Set(overlapping(among, span).map(({ text }) => text)),
  ];
  const naming = ({ start, end }: Span, isLikely: boolean): Suspect[] => {
    const names = namesIn(named, { start, end });
    return names.length > 0 ? [{ start, end, why: sharing(names), isLikely }] : [];
  };
  const namesOne = ({ cells }: Row): boolean => cells.some((cell) => holds(alone, cell));
  const ofTable = (table: PeopleTable): Suspect[] => {
    const { people, rows } = table;
    if (people === "party" || people === "heroes")
      return [
        {
          ...withCaption(table),
          why: "is a table of people who seem to be your party",
          isLikely: true,
          isRoster: true,
        },
      ];
    const isTally =
      (rows.some((row) => row.isHeader && namesOne(row)) || 2 * rows.filter(namesOne).length >= rows.length - 1) &&
      namesIn(alone, table).length > 1;
    if (people === "anyone" && !isTally)
      return [{ ...withCaption(table), why: "is a table of people who may be your party", isLikely: false }];
    return naming(table, isTally && people !== "strangers");
  };
  const passages = passagesIn(tree).flatMap((items) => {
    const run = { start: (items[0] as Span).start, end: (items.at(-1) as Span).end };
    const isRecord = namesIn(alone, run).length > 1 && !isInAny(boxes, run.start);
    return items.flatMap((item) => naming(item, isRecord && holds(alone, item)));
  });
  const titled = [...titles.boxes, ...titles.sections]
    .filter(({ words }) => words !== "" && members.isCharacter(words))
    .map(({ start, end }) => ({ start, end, why: TITLED, isLikely: true }));
  const isApart = (span: Suspect): boolean => span.isRoster ?? (!holds(others, span) && !isInAny(others, span.start));
  return withoutOverlaps([...titled, ...tables.flatMap(ofTable), ...passages].filter(isApart).sort(inOrder));
}

/** The "Ash" of "Ash Hollow", unless that is the character's whole name, or the next word is another of the party. */
function isInLongerName({ text, end }: Excerpt, whole: string, members: Members): boolean {
  const next = /^ \p{Lu}\p{Ll}+/u.exec(whole.slice(end, end + 40))?.[0];
  return next !== undefined && !members.hasName(text + next) && members.namedIn(next).length === 0;
}

/** Each paragraph, as one span, and each list, as a span for each item. */
function passagesIn(tree: Tree): Span[][] {
  const passages: Span[][] = [];
  let above: Leaf | undefined;
  for (const { node: leaf, parent, index } of tree.leaves) {
    const text = textIn(leaf, tree);
    if (!text) {
      if (leaf.kind !== "markup") above = undefined;
      continue;
    }
    const item = parent?.node.kind === "item" && index === 0 ? parent.node : undefined;
    if (!item || !above || depthOf(above) !== depthOf(leaf) || hasBlankLine(tree.text, above.end, item.start))
      passages.push([]);
    // An item goes with its own bullet.
    passages.at(-1)?.push({ start: item && !leaf.isTagged ? item.start : text.start, end: text.end });
    above = leaf;
  }
  return passages;
}

/** Undefined for a leaf that has no running text. */
function textIn(leaf: Leaf, tree: Tree): Span | undefined {
  const lines =
    leaf.kind === "fence"
      ? tree.fenceBody(leaf)
      : leaf.kind === "paragraph" || leaf.kind === "code"
        ? tree.linesOf(leaf)
        : [];
  return lines[0] && { start: lines[0].start, end: (lines.at(-1) as Line).end };
}
