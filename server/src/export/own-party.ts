import { isInParty } from "../analysis/membership";
import type { Note } from "../analysis/note";
import type { NoteBlock } from "../analysis/recognise";
import { groupBy } from "../notes/lists";
import { Marks } from "../notes/marked/marks";
import { type Section, type TitledBox, titlesIn } from "../notes/marked/titles";
import { isPartyFile, ownerUnder, PARTY_CUE } from "../notes/party";
import { noteNameOf } from "../notes/paths";
import { inOrder } from "../notes/read-blocks";
import { countStartingBy, type Edit, innermostAmong, lastStartingBy, merged, replace, type Span } from "../notes/span";
import { lineIn } from "../notes/text";
import { fold } from "../notes/words";
import { allTables, peopleIn, type Table } from "./rosters";

/** What a note has of the writer's own party. */
export interface PartyText {
  /** In order. They spare any other block. */
  cuts: Edit[];
  /** Tables that may be the party or may be strangers, and that the cuts leave. */
  doubts: Span[];
}

/** What is known of the party from all of the campaign. */
export interface KnownParty {
  /** Its members' names, folded. */
  names: ReadonlySet<string>;
  /** See `scoreLabels`. */
  scores: ReadonlySet<string>;
}

/** Rules out a note with no table and no title that may name the party. */
const CUE = new RegExp(`${PARTY_CUE.source}|\\||<table`, "i");

export function partyTextIn({ path, document, blocks }: Note, { names, scores }: KnownParty): PartyText {
  const { party: characters = [], others = [] } = groupBy(blocks.all, (block) =>
    isInParty(block, document) ? "party" : "others",
  );
  const name = noteNameOf(path);
  const isOwnNote = isPartyFile(path) || names.has(fold(name)) || characters.some((each) => isNamed(each, name));
  if (isOwnNote && others.length === 0)
    return { cuts: [replace({ start: 0, end: document.source.length }, "")], doubts: [] };
  if (characters.length === 0 && !CUE.test(document.visible.toString())) return { cuts: [], doubts: [] };

  const marks = new Marks(document, []);
  const { boxes, sections } = titlesIn(marks);
  const { party: rosters = [], anyone: doubts = [] } = rostersAmong(
    allTables(marks).filter((table) => !holds(blocks.all, table)),
    boxes,
    sections,
    scores,
  );
  const members = [...characters, ...rosters].sort(inOrder);
  const [sectionAt, boxAt] = [innermostAmong(sections), innermostAmong(boxes)];
  const titled = [
    ...boxes.filter(({ words }) => isPartyTitle(words)),
    // With no character in it, a long chapter called "The party" may be about a feast.
    ...sections.filter(
      (each) => isPartyTitle(each.words) && (holds(members, each) || (each.ownEnd === each.end && each.level > 1)),
    ),
    ...members.flatMap((member) => ownSection(member, sectionAt(member.end - 1))),
  ];
  const own = members.map((member) => {
    const span =
      "kind" in member ? textOf(member, marks) : { start: member.caption?.start ?? member.start, end: member.end };
    const box = boxAt(member.end - 1);
    return box && fills(span, box.inner, marks.text) ? box : span;
  });
  const cuts = merged(
    [...titled.filter((span) => !holds(others, span)), ...own].map((span) => cutOf(span, marks.text)),
  );
  return { cuts, doubts: doubts.filter(({ start }) => start >= (lastStartingBy(cuts, start)?.end ?? 0)) };
}

function rostersAmong(
  tables: readonly Table[],
  boxes: readonly TitledBox[],
  sections: readonly Section[],
  scores: ReadonlySet<string>,
): Partial<Record<"party" | "anyone", Table[]>> {
  const finders = [innermostAmong(boxes.filter(({ words }) => words !== "")), innermostAmong(sections)];
  return groupBy(tables, (table) => {
    const over = finders.flatMap((find) => find(table.end - 1) ?? []).sort((a, b) => b.start - a.start);
    return (
      peopleIn(
        table,
        over.map(({ words }) => words),
        scores,
      ) ?? "nobody"
    );
  });
}

function isPartyTitle(words: string): boolean {
  return words !== "" && ownerUnder(words) === "party throughout";
}

/** The section over a member, as far as it is about them. */
function ownSection(member: NoteBlock | Table, section: Section | undefined): Span | [] {
  if (!section) return [];
  if ("kind" in member && isNamed(member, section.words)) return section;
  return ownerUnder(section.words) === "party" ? { start: section.start, end: section.ownEnd } : [];
}

/** Its last line end stays, so that the marks of any quote or list round it are left with a blank line. */
function cutOf({ start, end }: Span, text: string): Edit {
  return replace({ start, end: end - (/\r?\n$/.exec(text.slice(Math.max(start, end - 2), end))?.[0].length ?? 0) }, "");
}

/** Whether a box would be empty without a span. */
function fills(span: Span, inner: Span, text: string): boolean {
  const isBlank = (start: number, end: number): boolean => end - start < 200 && /^[\s>]*$/.test(text.slice(start, end));
  return isBlank(inner.start, span.start) && isBlank(span.end, inner.end);
}

function holds(among: readonly Span[], { start, end }: Span): boolean {
  return countStartingBy(among, end - 1) > countStartingBy(among, start - 1);
}

function isNamed({ name }: NoteBlock, words: string): boolean {
  return name !== undefined && fold(name.text) === fold(words);
}

/** Its own lines or its whole table, with a title just above that names the party. */
function textOf({ start, end, layout }: NoteBlock, { document, lines }: Marks): Span {
  const { visible, leaves, frontMatter } = document;
  if (start < frontMatter.end) return { start: 0, end: frontMatter.end };
  const [first, last] = layout.form === "row" ? [layout.table[0], layout.table.at(-1)] : [];
  const top = lineIn(visible, first?.start ?? start).start;
  const above = leaves.lastStartingBy(top - 1);
  const isTitle =
    above?.type === "paragraph" &&
    above.end - above.start < 80 &&
    PARTY_CUE.test(visible.slice(above.start, above.end));
  const opening = lastStartingBy(lines, isTitle ? above.start : top) ?? lines[0];
  return { start: opening?.body.start ?? top, end: lineIn(visible, last?.end ?? end).end };
}
