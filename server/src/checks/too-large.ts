import type { BlockCheck, NoteCheck } from "../model/check";
import { type Problem, problemOf } from "../model/problem";
import { isPastLimit } from "../syntax/nodes";
import { LIMITS } from "../text/limits";
import type { Span } from "../text/span";
import { counted, withCommas } from "../text/words";

const NOTE_LIMIT = `${counted(LIMITS.noteCharacters, "character")} or ${counted(LIMITS.noteLines, "line")}`;

export const TOO_LARGE: NoteCheck = {
  code: "too-large",
  severity: "warning",
  help: `Something is past a limit. Other notes are still checked. Lines of prose may be any length.

| Limit | Most | What is left unchecked |
|---|---|---|
| A note | ${NOTE_LIMIT} | the note |
| Quotes and lists inside one another, in a note that looks as if it has a block | ${LIMITS.nesting} | the deeper lines |
| A paragraph, table or fence | ${counted(LIMITS.linesPerLeaf, "line")} | numbers in [your own words](own-words.md) there |
| Blocks in a note | ${counted(LIMITS.blocksPerNote, "block")} | the later ones |
| The party | ${counted(LIMITS.party, "character")} | how the later ones fare against traps |
| Foes in an encounter | ${withCommas(LIMITS.foes)} of one kind, and ${LIMITS.kindsOfFoe} kinds | the encounter |
| Findings in a note | ${counted(LIMITS.findingsPerNote, "finding")} | nothing, but the later ones aren't shown |`,
  leavesGap: true,
  of: "note",
  prefilter: ({ document }) => document.isParsed,
  run({ document, excess, hasKeyword }) {
    const { leaves, visible } = document;
    const past = document.hasLeafPastLimit ? leaves.all.filter(isPastLimit) : [];
    const deep = past.find(({ kind }) => kind === "too deep");
    const long = past.find(
      (leaf) => leaf.isOverlong && !document.isBlockFence(leaf) && hasKeyword(visible.slice(leaf.start, leaf.end)),
    );
    const tooLong = `This runs on for more than ${counted(LIMITS.linesPerLeaf, "line")}, so numbers in your own words were not checked here. Break it up with blank lines.`;
    const tooDeep = `Quotes and lists go more than ${LIMITS.nesting} deep here. Lines that deep were not checked.`;
    const tooMany = `This note has more than ${counted(LIMITS.blocksPerNote, "block")} or lists of fields. Those from here on were not checked.`;
    return [
      ...(deep ? [problemOf(TOO_LARGE, openingOf(deep), tooDeep)] : []),
      ...(long ? [problemOf(TOO_LARGE, openingOf(long), tooLong)] : []),
      ...(excess ? [problemOf(TOO_LARGE, excess, tooMany)] : []),
    ];
  },
};

function openingOf({ start, end }: Span): Span {
  return { start, end: Math.min(end, start + 40) };
}

export const LONG_BLOCK: BlockCheck = {
  ...TOO_LARGE,
  help: `A block has more than ${counted(LIMITS.linesPerBlock, "line")}, or a line of more than ${counted(LIMITS.lineCharacters, "character")}. That part is left, and so are the sums that may need it.`,
  of: "block",
  prefilter: ({ block }) => block.unread.length > 0,
  run: ({ block }) =>
    block.unread.map((span) => {
      const cause = span.isLong
        ? `This line is longer than ${counted(LIMITS.lineCharacters, "character")}, so it was not read`
        : `This block is longer than ${counted(LIMITS.linesPerBlock, "line")}, so the rest was not read`;
      return problemOf(LONG_BLOCK, span, `${cause}, and the sums that may need it are left out.`);
    }),
};

export function noteTooLarge(): Problem {
  const message = `This note is longer than ${NOTE_LIMIT}, so it was not checked. Split it into chapters.`;
  return problemOf(TOO_LARGE, { start: 0, end: 0 }, message);
}

/** `span` is that of the first character who is left out. */
export function partyTooLarge(span: Span): Problem {
  const message = `The party has more than ${counted(LIMITS.party, "character")}, so this one and those after are not set against any trap. Give “party: false” to those who are not at your table.`;
  return problemOf(TOO_LARGE, span, message);
}

/** `span` is that of the first finding that is not shown. */
export function tooManyFindings(span: Span): Problem {
  const message = `This note has more than ${counted(LIMITS.findingsPerNote, "finding")}. Those from here on will show once some above are mended.`;
  return problemOf(TOO_LARGE, span, message);
}
