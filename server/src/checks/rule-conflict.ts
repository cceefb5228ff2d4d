import type { BlockCheck } from "../model/check";
import { problemOf } from "../model/problem";
import { listOf } from "../text/words";

export const RULE_CONFLICT: BlockCheck = {
  code: "rule-conflict",
  severity: "warning",
  help: "The fields break a rule together. In any game, that is so where two games could work out the same figure and there is no `system`.",
  of: "block",
  prefilter: ({ contest }) => contest !== undefined,
  run({ contest, sheet }) {
    const fields = contest?.rivals.map(({ field }) => field) ?? [];
    const field = fields.findLast((each) => each && !sheet.isInherited(each)) ?? fields[0];
    if (!contest || !field) return [];
    const sources = contest.rivals.map(({ game, field }) => `“${field?.label.text}” is from ${game.title}`);
    const message = `${listOf(sources)}, and ${contest.because}. Say which game this is with “system”.`;
    const fixes = contest.rivals.map(({ game }) => ({
      title: `Use ${game.title}`,
      additions: [{ label: "system", value: game.id }],
    }));
    return [problemOf(RULE_CONFLICT, field.label, message, { field, fixes })];
  },
};
