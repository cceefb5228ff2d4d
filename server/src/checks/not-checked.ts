import type { BlockCheck, NoteCheck, ReadingCheck } from "../model/check";
import { problemOf } from "../model/problem";
import { lineIn } from "../text/text";
import { counted, quote } from "../text/words";

export const NOT_CHECKED: ReadingCheck = {
  code: "not-checked",
  severity: "warning",
  help: "Something was not looked at, as when a note can't be opened or isn't UTF-8. The message names the cause and the cure.",
  of: "reading",
};

export const UNCLOSED_COMMENT: NoteCheck = {
  ...NOT_CHECKED,
  help: "A comment is never closed, and hides a block or a number that would be checked.",
  of: "note",
  prefilter: ({ document }) => document.hidden.at(-1)?.unclosed !== undefined,
  run({ document: { source, hidden }, holdsOurs }) {
    const { unclosed, end } = hidden.at(-1) ?? {};
    if (!unclosed || !holdsOurs(source.slice(unclosed.end, end))) return [];
    const message = `This comment is never closed, so nothing after it was checked. Put ${unclosed.closer} where it should end.`;
    return [problemOf(UNCLOSED_COMMENT, unclosed, message)];
  },
};

export const UNKNOWN_SYSTEM: NoteCheck = {
  ...NOT_CHECKED,
  help: "Front matter names a game that Wardwright doesn't know, so blocks outside fences were left.",
  of: "note",
  prefilter: ({ leftOut }) => leftOut > 0,
  run({ unknownSystem: typed, leftOut }) {
    if (!typed) return [];
    const message = `Wardwright doesn't know the game ${quote(typed.text)}, so it left ${counted(leftOut, "block")} outside fences unchecked. Remove this line, or name one of its games.`;
    return [problemOf(UNKNOWN_SYSTEM, typed, message)];
  },
};

export const NO_MEMBER: NoteCheck = {
  ...NOT_CHECKED,
  severity: "info",
  help: "A campaign has traps and no characters, and a note such as `Party.md` gives none that can be read.",
  of: "note",
  prefilter: ({ lacksMembers }) => lacksMembers,
  run({ document }) {
    const message =
      "No character's scores could be read here, so no trap is set against the party. Give each a line or a heading with their name, and then each score with its label.";
    return [problemOf(NO_MEMBER, lineIn(document.visible, document.leaves.at(0)?.start ?? 0), message)];
  },
};

export const SHUT_OUT: BlockCheck = {
  ...NOT_CHECKED,
  severity: "info",
  help: "A block has the numbers of two games that can't share one.",
  of: "block",
  prefilter: ({ shutOut }) => shutOut !== undefined,
  run({ block, system, shutOut }) {
    const message = `This block is read as ${system?.title}, so its ${shutOut?.title} numbers were not checked. Put them in a block of their own, or add “system: ${shutOut?.id}”.`;
    return [problemOf(SHUT_OUT, block.head, message)];
  },
};
