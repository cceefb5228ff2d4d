import type { BlockCheck } from "../model/check";
import { statesFigure } from "./comparison";
import { comparisonsIn } from "./guards";
import { isGuessed, isSurelyWrong, mismatchOf } from "./mismatch";

export const ESTIMATE_MISMATCH: BlockCheck = {
  code: "estimate-mismatch",
  severity: "info",
  help: "A stated figure differs from ours, but yours may be the right one: ours is an estimate, or leaves out a field that no rule reads or a term that only your working has. Add the missing field, or set [house values](campaigns.md#house-rules), to make it exact.",
  of: "block",
  prefilter: statesFigure,
  run: (block) =>
    comparisonsIn(block, "wrong")
      .filter((wrong) => !isSurelyWrong(wrong) && !isGuessed(wrong))
      .map((wrong) => mismatchOf(ESTIMATE_MISMATCH, wrong, block)),
};
