import type { Note } from "../../analysis/note";
import { mayBeAnyones } from "../../analysis/party/listed";
import { type Members, splitByParty } from "../../analysis/party/members";
import { captionIn, ROSTER_PREFILTER, tablesIn } from "../../analysis/party/rosters";
import { type TitledBox, type Titles, titlesIn } from "../../analysis/party/titles";
import type { NoteBlock } from "../../analysis/recognise";
import { playersBoxesIn } from "../../notes/audience/boxes";
import type { Document } from "../../notes/document";
import { isPrivate, titleIn, unreadPrivacyIn } from "../../notes/note-settings";
import { isPartyFile, isPartyFolder, ownerUnder, PARTY_PREFILTER } from "../../notes/party";
import { numbersKept } from "../../syntax/numbering";
import { prefixOf } from "../../syntax/prefixes";
import type { Section, Tree } from "../../syntax/tree";
import { noteNameOf, relativeTo } from "../../text/paths";
import { type Edit, type Excerpt, holds, inOrder, isInAny, merged, replace, type Span } from "../../text/span";
import { lineIn } from "../../text/text";
import { fold, quote } from "../../text/words";
import type { Piece } from "../sharing/piece";
import { propertiesIn } from "../sharing/properties";
import { cutsOf } from "./cuts";
import { askAbout, type Notice } from "./questions";
import { suspectedNames, suspectedNote, suspectsIn, withCaption } from "./suspects";

/** Those whom the readers' edition leaves out, and what the writer has said where there was a doubt. */
export interface Absent {
  members: Members;
  /** The top of a note's campaign. */
  homeOf(notePath: string): string;
  /** Whether readers may have it. Undefined if the writer has not said. */
  answerTo(passage: Piece): boolean | undefined;
}

/** What a note has that is not for readers, or may not be. */
export interface PartyText {
  /** In order. */
  cuts: Edit[];
  /** Those that the writer is asked about, in order. */
  passages: Piece[];
  unanswered: number;
  hasParty: boolean;
  /** What was done, in order. */
  notices: Notice[];
}

export const NO_PARTY_TEXT: PartyText = { cuts: [], passages: [], unanswered: 0, hasParty: false, notices: [] };

const PARTY = "your party was left out";
const PRIVATE = "private text was left out";

/** `unseen` are the edits that are made to it in every edition. */
export function partyTextIn(
  note: Note,
  readTree: () => Tree,
  unseen: readonly Edit[],
  absent: Absent,
  readAloud: readonly string[],
): PartyText {
  const { path, document, blocks } = note;
  const { members } = absent;
  const { party: characters, others } = splitByParty(note);
  const whole = { start: 0, end: document.source.length };
  const folders = relativeTo(absent.homeOf(path), path).split("/").slice(0, -1);
  const isOwnNote = members.isCharacter(noteNameOf(path)) && others.length === 0;
  const hasParty =
    folders.some(isPartyFolder) || (isPartyFile(path) && others.length === 0) || (isOwnNote && characters.length > 0);
  if (hasParty || isPrivate(document))
    return {
      ...NO_PARTY_TEXT,
      cuts: [replace(whole, "")],
      hasParty,
      notices: [{ ...whole, words: hasParty ? PARTY : PRIVATE, why: unreadPrivacyIn(document, "readers") }],
    };
  const visible = document.visible.toString();
  const named = namedIn(note, visible, readTree, members);
  const names = isOwnNote ? [] : suspectedNames([...folders, ...printedNamesOf(note)], members);
  if (
    characters.length + named.length + names.length === 0 &&
    !isOwnNote &&
    ![PARTY_PREFILTER, ROSTER_PREFILTER, /private/i].some((prefilter) => prefilter.test(visible))
  )
    return NO_PARTY_TEXT;

  const tree = readTree();
  const titles = titlesIn(tree);
  const cutsOver = (spans: readonly Span[]): Edit[] => cutsOf(spans, titles, tree.text);
  const tables = tablesIn(note, tree, titles, members.scores).filter((table) => !holds(blocks.all, table));
  const rosters = tables.filter(({ people }) => people === "party" || people === "heroes").map(withCaption);
  const sheets = characters.map((block) => textOf(block, document)).sort(inOrder);
  const traces = [...sheets, ...rosters, ...named].sort(inOrder);
  const party = cutsOver([...sheets, ...titledSpans(titles, sheets, traces).filter((span) => !holds(others, span))]);
  const secret = cutsOver(tree.elements.filter((each) => each.names.some((name) => fold(name) === "private")));
  const certain = merged([...party, ...secret, ...unseen]);
  const suspects = isOwnNote
    ? [suspectedNote(whole)]
    : suspectsIn({ tree, boxes: playersBoxesIn(tree, readAloud), titles, tables, named, members, others });
  const asked = askAbout(
    [...names, ...suspects.filter(({ start }) => !isInAny(certain, start))],
    note,
    certain,
    absent.answerTo,
  );
  const covered = merged([...certain, ...asked.passages.map(({ span }) => replace(span, ""))]);
  const cuts = cutsOver([...party, ...secret, ...asked.withheld]);
  return {
    ...asked,
    cuts: merged([...cuts, ...numbersKept(tree, cuts)]),
    hasParty: party.length + rosters.length > 0,
    notices: [
      ...party.map((span) => ({ ...span, words: PARTY })),
      ...secret.map((span) => ({ ...span, words: PRIVATE })),
      ...asked.notices,
      ...named
        .filter(({ start }) => !isInAny(covered, start))
        .map((name) => ({ ...name, words: `${quote(name.text)} was printed, though one of your party has that name` })),
    ].sort(inOrder),
  };
}

/** In order. Those that a property shows stand at its first characters, one at each. */
function namedIn(note: Note, visible: string, readTree: () => Tree, members: Members): Excerpt[] {
  if (members.isEmpty) return [];
  const inProperties = propertiesIn(note, readTree).flatMap(({ start, end, shown }) =>
    [...new Set(members.namedIn(shown).map(({ text }) => text))]
      .slice(0, end - start)
      .map((text, index) => ({ text, start: start + index, end: start + index + 1 })),
  );
  const inText = members.namedIn(visible).filter(({ start }) => start >= note.document.frontMatter.end);
  return [...inText, ...inProperties].sort(inOrder);
}

/** Its title, or else its file's name, unless it opens with its only `#` heading. */
function printedNamesOf({ path, document }: Note): string[] {
  const title = titleIn(document);
  const [first, ...rest] = document.leaves.all.filter(({ kind }) => kind !== "front matter");
  const hasOwn = first?.level === 1 && !first.within && rest.every(({ level }) => level !== 1);
  return title === undefined && hasOwn ? [] : [title ?? noteNameOf(path)];
}

/** The boxes and sections that are titled for the party. `traces` are its sheets, its rosters and its names. */
function titledSpans({ boxes, sections }: Titles, sheets: readonly Span[], traces: readonly Span[]): Span[] {
  const isTheirs = ({ words }: Section | TitledBox): boolean =>
    words !== "" && ownerUnder(words) === "party throughout";
  return [
    ...boxes.filter(isTheirs),
    ...sections.filter((section) => isTheirs(section) && (holds(traces, section) || !mayBeAnyones(section))),
    ...sections
      .map(({ start, ownEnd, words }) => ({ start, end: ownEnd, words }))
      .filter((own) => holds(sheets, own) && ownerUnder(own.words) === "party"),
  ];
}

/** Its own lines or its whole table, with a title just above that names the party. */
function textOf({ start, end, layout }: NoteBlock, document: Document): Span {
  const { visible, leaves, frontMatter } = document;
  if (start < frontMatter.end) return { start: 0, end: frontMatter.end };
  const own = layout.form === "row" ? layout.table : { start, end };
  const [first, last] = [document.leafAt(own.start), document.leafAt(own.end)];
  const caption = first && captionIn(leaves.lastStartingBy(first.start - 1), document);
  const line = lineIn(visible, own.start);
  const opening = first?.isTagged
    ? Math.max(own.start, document.firstLineOf(first).start)
    : line.start + prefixOf(line).length;
  return { start: caption?.start ?? opening, end: last?.isTagged ? last.end : lineIn(visible, own.end).end };
}
