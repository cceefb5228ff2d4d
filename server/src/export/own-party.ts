import { isInParty } from "../analysis/membership";
import type { Note } from "../analysis/note";
import type { NoteBlock } from "../analysis/recognise";
import { noteNameOf } from "../campaign/files";
import type { Document } from "../notes/document";
import type { Heading } from "../notes/outline";
import { isPartyFile, ownerUnder, PARTY_CUE } from "../notes/party";
import { countStartingBy, type Edit, lastStartingBy, merged, replace, type Span } from "../notes/span";
import { lineIn } from "../notes/text";
import { fold } from "../notes/words";

/** The edits, in order, that cut the writer's own party out of a note. They spare any other block. `party` has its members' names, folded. */
export function editsWithoutParty({ path, document, blocks }: Note, party: ReadonlySet<string>): Edit[] {
  const characters = blocks.all.filter((block) => isInParty(block, document));
  const others = blocks.all.filter((block) => !isInParty(block, document));
  const holds = (among: readonly Span[], { start, end }: Span): boolean =>
    countStartingBy(among, end - 1) > countStartingBy(among, start - 1);
  const whole = { start: 0, end: document.source.length };
  const isOwnNote =
    isPartyFile(path) ||
    party.has(fold(noteNameOf(path))) ||
    characters.some((each) => isNamed(each, noteNameOf(path)));
  if (isOwnNote && others.length === 0) return [replace(whole, "")];
  if (characters.length === 0 && !PARTY_CUE.test(document.text)) return [];

  const { headings } = document.outline;
  // With no character in it, a long chapter called "The party" may be about a feast.
  const sections = headings
    .filter(({ words }) => ownerUnder(words) === "party throughout")
    .filter((each) => holds(characters, sectionOf(each)) || (each.end === each.sectionEnd && each.level > 1));
  const own = characters.flatMap((character) => {
    const heading = lastStartingBy(headings, character.start);
    if (!heading) return [];
    return isNamed(character, heading.words)
      ? sectionOf(heading)
      : ownerUnder(heading.words) === "party"
        ? heading
        : [];
  });
  const spans = [...sections.map(sectionOf), ...own].filter((span) => !holds(others, span));
  return merged([...spans, ...characters.map((each) => textOf(each, document))].map((span) => replace(span, "")));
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
