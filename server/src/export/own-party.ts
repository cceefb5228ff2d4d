import { isInParty } from "../analysis/membership";
import type { Note } from "../analysis/note";
import type { NoteBlock } from "../analysis/recognise";
import type { Ruleset } from "../model/ruleset";
import type { Document } from "../notes/document";
import type { Heading } from "../notes/outline";
import { isPartyFile, ownerUnder, PARTY_CUE } from "../notes/party";
import { noteNameOf } from "../notes/paths";
import { inOrder } from "../notes/read-blocks";
import { countStartingBy, type Edit, lastStartingBy, merged, replace, type Span } from "../notes/span";
import { lineIn } from "../notes/text";
import { fold } from "../notes/words";
import { type Roster, rostersIn } from "./rosters";

/** What a note has of the writer's own party. */
export interface PartyText {
  /** In order. They spare any other block. */
  cuts: Edit[];
  /** Tables that may be the party or may be strangers, and that the cuts leave. */
  doubts: Span[];
}

/** `party` has its members' names, folded. */
export function partyTextIn({ path, document, blocks }: Note, party: ReadonlySet<string>, ruleset: Ruleset): PartyText {
  const characters = blocks.all.filter((block) => isInParty(block, document));
  const others = blocks.all.filter((block) => !isInParty(block, document));
  const name = noteNameOf(path);
  const isOwnNote = isPartyFile(path) || party.has(fold(name)) || characters.some((each) => isNamed(each, name));
  if (isOwnNote && others.length === 0)
    return { cuts: [replace({ start: 0, end: document.source.length }, "")], doubts: [] };

  const { outline, rosters: tables } = rostersIn(document, ruleset);
  const rosters = tables.filter((each) => !holds(blocks.all, each));
  const members: (NoteBlock | Roster)[] = [...characters, ...rosters.filter(({ isSure }) => isSure)].sort(inOrder);
  // With no character in it, a long chapter called "The party" may be about a feast.
  const sections = outline.headings
    .filter(({ words }) => ownerUnder(words) === "party throughout")
    .filter((each) => holds(members, sectionOf(each)) || (each.end === each.sectionEnd && each.level > 1));
  const own = members.flatMap((member) => {
    const heading = lastStartingBy(outline.headings, member.start);
    if (!heading) return [];
    if ("kind" in member && isNamed(member, heading.words)) return sectionOf(heading);
    return ownerUnder(heading.words) === "party" ? heading : [];
  });
  const spans = [
    ...[...sections.map(sectionOf), ...own].filter((span) => !holds(others, span)),
    ...members.map((each) => ("kind" in each ? textOf(each, document) : each)),
  ];
  const cuts = merged(spans.map((span) => replace(span, "")));
  return { cuts, doubts: rosters.filter(({ start }) => start >= (lastStartingBy(cuts, start)?.end ?? 0)) };
}

function holds(among: readonly Span[], { start, end }: Span): boolean {
  return countStartingBy(among, end - 1) > countStartingBy(among, start - 1);
}

function isNamed({ name }: NoteBlock, words: string): boolean {
  return name !== undefined && fold(name.text) === fold(words);
}

function sectionOf({ start, sectionEnd }: Heading): Span {
  return { start, end: sectionEnd };
}

/** Its own lines or its whole table, with a title just above that names the party. */
function textOf({ start, end, layout }: NoteBlock, document: Document): Span {
  const { visible, leaves, frontMatter } = document;
  if (start < frontMatter.end) return { start: 0, end: frontMatter.end };
  const [first, last] = layout.form === "row" ? [layout.table[0], layout.table.at(-1)] : [];
  const top = lineIn(visible, first?.start ?? start).start;
  const above = leaves.lastStartingBy(top - 1);
  const isTitle =
    above?.type === "paragraph" &&
    above.end - above.start < 80 &&
    PARTY_CUE.test(visible.slice(above.start, above.end));
  return { start: isTitle ? above.start : top, end: lineIn(visible, last?.end ?? end).end };
}
