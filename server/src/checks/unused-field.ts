import type { ReadingCheck } from "../model/check";

export const UNUSED_FIELD: ReadingCheck = {
  code: "unused-field",
  severity: "info",
  help: "A field was understood, but does not count here.",
  of: "reading",
};
