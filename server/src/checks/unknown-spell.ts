import type { BlockCheck, WorkedBlock } from "../model/check";
import { type Problem, problemOf } from "../model/problem";
import type { Worksheet } from "../model/worksheet";
import { namesInLink } from "../notes/link-names";
import { quote } from "../text/words";
import { MISSPELLED_FIELD } from "./misspelled-field";

export const UNKNOWN_SPELL: BlockCheck = {
  code: "unknown-spell",
  severity: "warning",
  help: "A [link](campaigns.md#links) names no block or several, has a heading that names nothing, or goes round in a circle. A circle is reported once in each note that it passes through.",
  leavesGap: true,
  waitsFor: "field",
  of: "block",
  prefilter: ({ block }) => block.link !== undefined,
  run: linkProblems,
};

/** The start of a message that has come along a link already. */
const TOLD_FROM = /^From “[^”]*”: /;

/** Fixes can't reach into another note, so whatever spoils this block from over there is told once, on the link. */
function linkProblems({ block, sheet, linked, linkComplaint }: WorkedBlock): Problem[] {
  const { link: field, path } = block;
  if (!field) return [];
  const span = namesInLink(field)[0] ?? field.label;
  if (!linked) return linkComplaint ? [problemOf(UNKNOWN_SPELL, span, linkComplaint, { field })] : [];

  if (block.isMention) return [];
  const name = quote(linked.block.name?.text ?? "");
  if (linked.isCutOff && linked.block.path !== path)
    return [
      problemOf(UNKNOWN_SPELL, span, `${name} has a broken link of its own, so the sums that need it are left out.`, {
        field,
      }),
    ];
  const problem = inheritedProblem(sheet, linked.sheet);
  if (!problem) return [];
  return [
    problemOf(problem.rule, span, `From ${name}: ${problem.message.replace(TOLD_FROM, "")}`, {
      field,
      severity: problem.severity,
    }),
  ];
}

/** One that leaves a gap in this block's sums, or that arises only here. */
function inheritedProblem(sheet: Worksheet, source: Worksheet): Problem | undefined {
  const spoils = ({ rule, code, field }: Problem): boolean => {
    const spec = field && sheet.isInherited(field) ? sheet.used.get(field) : undefined;
    const isOldNews = source.problems.some((there) => there.code === code && there.field === field);
    return spec !== undefined && (!isOldNews || rule.severity === "error" || sheet.peek(spec).isUnknown);
  };
  const isMisspelt = [...source.suspected].some((spec) => !sheet.owns(spec));
  return sheet.problems.find(spoils) ?? source.problems.find(({ rule }) => isMisspelt && rule === MISSPELLED_FIELD);
}
