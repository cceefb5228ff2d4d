import { CODES, type Problem } from "../model/problem";
import type { Sheet } from "../model/sheet";
import { quote } from "../notes/words";
import type { BlockAnalysis, Link } from "./block";
import { namesInLink } from "./common-fields";
import type { NoteBlock } from "./recognise";

/** Fixes can't reach into another note, so whatever spoils this block from over there is told once, on the link. */
export function linkProblems({ link: field, path }: NoteBlock, sheet: Sheet, link: Link | undefined): Problem[] {
  if (!field || !link) return [];
  const onLink = { span: namesInLink(field)[0] ?? field.label, field };
  const { target, complaint } = link;
  if (!target) return complaint ? [{ code: "unknown-spell", message: complaint, ...onLink }] : [];

  const name = quote(target.block.name?.text ?? "");
  if (target.isCutOff && target.block.path !== path) {
    const message = `${name} has a broken link of its own, so the sums that need it are left out.`;
    return [{ code: "unknown-spell", message, ...onLink }];
  }
  const problem = inheritedProblem(sheet, target);
  if (!problem) return [];
  const message = `From ${name}: ${problem.message.replace(/^From “[^”]*”: /, "")}`;
  return [{ code: problem.code, severity: problem.severity, message, ...onLink }];
}

/** One that leaves a gap in this block's sums, or that arises only here. */
function inheritedProblem(sheet: Sheet, target: BlockAnalysis): Problem | undefined {
  const spoils = ({ code, field: source }: Problem): boolean => {
    const spec = source && sheet.isInherited(source) ? sheet.used.get(source) : undefined;
    const isOldNews = target.sheet.problems.some((there) => there.code === code && there.field === source);
    return spec !== undefined && (!isOldNews || CODES[code] === "error" || sheet.peek(spec).isUnknown);
  };
  const isMisspelt = [...target.sheet.suspected].some((spec) => !sheet.owns(spec));
  return sheet.problems.find(spoils) ?? target.problems.find(({ code }) => isMisspelt && code === "misspelled-field");
}
