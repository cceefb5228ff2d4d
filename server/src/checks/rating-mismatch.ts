import type { ReadingCheck } from "../model/check";

export const RATING_MISMATCH: ReadingCheck = {
  code: "rating-mismatch",
  severity: "warning",
  help: "The rating in brackets after a word is not the published or house value of that word. Yours is the one that is added. Suggested values and a game's samples can be replaced without this finding, unless a modifier's sign is turned round.",
  of: "reading",
};
