import type { BlockCheck } from "../../../model/check";
import { problemOf } from "../../../model/problem";
import { replace } from "../../../text/span";
import { breakablesOf, BROKEN_THRESHOLD } from "../breaking";

export const WRONG_THRESHOLD: BlockCheck = {
  code: "stat-mismatch",
  severity: "warning",
  help: "A hazard's broken threshold is not half its hit points, rounded down.",
  of: "block",
  prefilter: ({ figures }) => figures.some(({ spec }) => spec === BROKEN_THRESHOLD),
  run: ({ sheet }) =>
    breakablesOf(sheet).flatMap(({ field, figure: { value, formula }, stated }) => {
      if (!stated || stated.value === value) return [];
      const fixes = [
        { title: `Set the broken threshold to ${value}`, edits: [replace(stated, String(value))], preferred: true },
      ];
      return problemOf(
        WRONG_THRESHOLD,
        stated,
        `The broken threshold is ${stated.text}, but it comes to ${value}: ${formula}.`,
        { field, fixes },
      );
    }),
};
