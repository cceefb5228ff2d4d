import type { BlockCheck } from "../../../model/check";
import { shown, workingOf } from "../../../model/figure";
import { type Problem, problemOf } from "../../../model/problem";
import type { Worksheet } from "../../../model/worksheet";
import type { Field } from "../../../notes/block";
import { formatSigned } from "../../../notes/numbers";
import { capitalise, withCommas } from "../../../text/words";
import { HIT_DICE, HIT_DICE_BONUS, HIT_POINTS, numberIn } from "../creatures/fields";
import { fixesFor, hitPointsWith, nameInSentence } from "../creatures/mending";
import { type Line, linesOf } from "../creatures/sums";

export const STAT_MISMATCH: BlockCheck = {
  code: "stat-mismatch",
  severity: "warning",
  help: "A stat block breaks a rule that has no exceptions: an ability's modifier, the bonus on its hit dice, the XP for its challenge rating and for its lair, or its passive Perception beside a listed Perception. Numbers that only follow from the wrong one are not reported too, and one quick fix updates them all.",
  of: "block",
  prefilter: ({ sheet }) => linesOf(sheet).some(isBroken),
  run: ({ sheet }) =>
    linesOf(sheet)
      .filter(isBroken)
      .map((line) => problemIn(line, sheet)),
};

export function isBroken({ verdict, isFirm }: Line): boolean {
  return verdict === "wrong" && isFirm;
}

/** "Stealth is +5" */
export function statementIn(line: Line): string {
  const { spec } = line.figure;
  const stated = numberIn(line.field as Field);
  return `${capitalise(nameInSentence(line))} is ${spec.style === "signed" ? formatSigned(stated) : withCommas(stated)}`;
}

function problemIn(line: Line, sheet: Worksheet): Problem {
  const { figure } = line;
  const field = line.field as Field;
  const reason = figure.because ?? `it comes to ${shown(figure)}: ${workingOf(figure)}`;
  const problem = problemOf(STAT_MISMATCH, field.value, `${statementIn(line)}, but ${reason}.`, {
    field,
    fixes: fixesFor(line, sheet),
  });
  if (figure.spec !== HIT_DICE_BONUS) return problem;
  const points = sheet.peek(HIT_POINTS).value;
  const span = { start: sheet.peek(HIT_DICE).field?.value.start ?? field.value.start, end: field.value.end };
  return { ...problem, span, explains: points?.value === hitPointsWith(line, sheet) ? points.span : undefined };
}
