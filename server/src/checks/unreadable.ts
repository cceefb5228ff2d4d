import type { BlockCheck, NoteCheck, ReadingCheck, WorkedBlock } from "../model/check";
import { shown } from "../model/figure";
import { type Problem, problemOf } from "../model/problem";
import type { Worksheet } from "../model/worksheet";
import { soleValue } from "../notes/values";
import { replace } from "../text/span";
import { quote } from "../text/words";
import { type Comparison, statesFigure } from "./comparison";
import { comparisonsIn } from "./guards";

export const UNREADABLE: ReadingCheck = {
  code: "unreadable",
  severity: "error",
  help: "A value makes no sense in its field, is empty, or could mean two things. Figures that need it are left out until it is mended. Fixes offer the nearest words, or move it to the field where it belongs.",
  leavesGap: true,
  waitsFor: "field",
  of: "reading",
};

/** `7 + bonus` */
const UNFINISHED_SUM = /^\d+ ?\+ ?\p{L}+$/u;

export const UNREADABLE_FIGURE: BlockCheck = {
  ...UNREADABLE,
  help: "A stated figure does not say what its number is.",
  of: "block",
  prefilter: statesFigure,
  run: (block) => [...comparisonsIn(block, "unsaid").map((each) => unsaid(each, block.sheet)), ...unfinished(block)],
};

function unsaid({ field, figure, target, right }: Comparison, { ruleset }: Worksheet): Problem {
  const value = soleValue(field);
  const message = `${ruleset.titled(figure.spec.name)} comes to ${shown(figure)}, and ${quote(value.text)} doesn't say that.`;
  const fixes = [{ title: `Change ${quote(target.text)} to ${right}`, edits: [replace(target, right)] }];
  return problemOf(UNREADABLE_FIGURE, value, message, { field, fixes });
}

function unfinished({ stated }: WorkedBlock): Problem[] {
  return [...stated].flatMap(([field, { figure }]) => {
    const value = soleValue(field);
    if (figure || !UNFINISHED_SUM.test(value.text)) return [];
    const message = `${quote(value.text)} is a sum that isn't finished. Write the total, or “?” to have it filled in.`;
    return problemOf(UNREADABLE_FIGURE, value, message, { field });
  });
}

export const MISSPELT_SYSTEM: NoteCheck = {
  ...UNREADABLE,
  severity: "warning",
  help: "The `system` in a note's front matter is nearly a game's name. The note is read as that game's.",
  of: "note",
  prefilter: ({ unknownSystem }) => unknownSystem !== undefined,
  run({ unknownSystem: typed, system }) {
    if (!typed || !system) return [];
    const message = `${quote(typed.text)} is not a game's name, so this note was read as ${system.title}. Did you mean “${system.id}”?`;
    const fixes = [{ title: `Change to “${system.id}”`, edits: [replace(typed, system.id)] }];
    return [problemOf(MISSPELT_SYSTEM, typed, message, { fixes })];
  },
};
