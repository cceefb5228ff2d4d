import type { Note } from "../../analysis/note";
import type { NoteBlock } from "../../analysis/recognise";
import { groupBy } from "../../notes/lists";
import { Marks } from "../../notes/marked/marks";
import { type Section, type TitledBox, type Titles, titlesIn } from "../../notes/marked/titles";
import { isPartyFile, ownerUnder, PARTY_CUE } from "../../notes/party";
import { noteNameOf } from "../../notes/paths";
import { inOrder } from "../../notes/read-blocks";
import { type Edit, holds, isInAny, lastStartingBy, replace, type Span } from "../../notes/span";
import { lineIn } from "../../notes/text";
import { cutsOf } from "./cuts";
import { mayBeAnyones } from "./listed";
import { type Members, splitByParty } from "./members";
import { recordsIn } from "./records";
import { ROSTER_CUE, tablesIn } from "./rosters";

/** What a note has of the writer's own party. */
export interface PartyText {
  /** In order. They spare any other block. */
  cuts: Edit[];
  /** Tables that may be the party or may be strangers, and that the cuts leave. */
  doubts: Span[];
}

export function partyTextIn(note: Note, members: Members, readAloud: readonly string[]): PartyText {
  const { path, document, blocks } = note;
  const { party: characters, others } = splitByParty(note);
  if ((isPartyFile(path) || members.isCharacter(noteNameOf(path))) && others.length === 0)
    return { cuts: [replace({ start: 0, end: document.source.length }, "")], doubts: [] };
  const visible = document.visible.toString();
  const named = members.namedIn(visible);
  if (characters.length + named.length === 0 && !PARTY_CUE.test(visible) && !ROSTER_CUE.test(visible))
    return { cuts: [], doubts: [] };

  const marks = new Marks(document, readAloud);
  const titles = titlesIn(marks);
  const tables = tablesIn(marks, titles, members.scores).filter((table) => !holds(blocks.all, table));
  const { party = [], heroes = [], anyone: doubts = [] } = groupBy(tables, ({ people }) => people);
  const sheets = [
    ...characters.map((block) => textOf(block, marks)),
    ...[...party, ...heroes].map(({ caption, start, end }) => ({ start: caption?.start ?? start, end })),
  ].sort(inOrder);
  const isApart = (span: Span): boolean => !holds(others, span) && !isInAny(others, span.start);
  const more = [
    ...titledSpans(titles, sheets, [...sheets, ...named].sort(inOrder), members).filter((span) => !holds(others, span)),
    ...recordsIn(marks, tables, named).filter(isApart),
  ];
  const cuts = cutsOf([...sheets, ...more], titles, marks.text);
  return { cuts, doubts: doubts.filter(({ start }) => !isInAny(cuts, start)) };
}

/** The boxes and sections that are titled for the party, or for one of it. `traces` are its sheets and its names. */
function titledSpans(
  { boxes, sections }: Titles,
  sheets: readonly Span[],
  traces: readonly Span[],
  members: Members,
): Span[] {
  const isTheirs = ({ words }: Section | TitledBox): boolean =>
    words !== "" && (ownerUnder(words) === "party throughout" || members.isCharacter(words));
  return [
    ...boxes.filter(isTheirs),
    ...sections.filter((section) => isTheirs(section) && (holds(traces, section) || !mayBeAnyones(section))),
    ...sections
      .map(({ start, ownEnd, words }) => ({ start, end: ownEnd, words }))
      .filter((own) => holds(sheets, own) && ownerUnder(own.words) === "party"),
  ];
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
