import type { ReadingCheck } from "../model/check";

export const MISSING_FIELD: ReadingCheck = {
  code: "missing-field",
  severity: "warning",
  help: "A sum needs something that the block does not give, such as a rating that the rules leave to you.",
  waitsFor: "block",
  of: "reading",
};
