// The one gate between reading and acting. A check says what is wrong and how to mend it, and this says how loudly,
// and whether the mend may be made unseen.

import { MISMATCH, SENTENCE_MISMATCH } from "../checks/mismatch";
import { type Fix, isSerious, type Problem } from "../model/problem";
import type { Document } from "../notes/document";
import type { BlockAnalysis } from "./block";
import { allowsRewriting, type Config } from "./config";
import { withAllThatFollows } from "./restating";

/** Only an exact reading is an error, or keeps a preferred fix. `block` is the one that the problem came up in. */
export function gated(problem: Problem, document: Document, config: Config, block?: BlockAnalysis): Problem {
  const own = problem.certainty ?? problem.field?.ownWords?.certainty ?? "exact";
  const isExact = own === "exact" && !block?.block.isAgainstChoice;
  const restatesSum = problem.recalculates !== undefined;
  const mayRewrite = isExact && (!block || !restatesSum || (allowsRewriting(config) && isUnderstood(block, config)));
  const allowed = (fix: Fix): Fix => withAllThatFollows({ ...fix, preferred: fix.preferred && mayRewrite }, document);
  return {
    ...problem,
    severity: !isExact && problem.severity === "error" ? "warning" : problem.severity,
    fixes: problem.fixes?.map(allowed),
    knockOn: problem.knockOn?.map(allowed),
  };
}

/** A block with any fault but a wrong figure may lack a term, however quiet the writer has made that fault. */
function isUnderstood({ problems, silenced, sheet, uncounted }: BlockAnalysis, { severities }: Config): boolean {
  const castsDoubt = ({ rule, code, severity }: Problem): boolean =>
    rule.leavesGap === true ||
    (rule !== MISMATCH &&
      rule !== SENTENCE_MISMATCH &&
      isSerious({ severity }) &&
      !silenced.includes(code) &&
      severities.get(code) !== "off");
  return !sheet.isIncomplete && !problems.some(castsDoubt) && uncounted.length === 0;
}
