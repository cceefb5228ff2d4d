import type { ReadingCheck } from "../model/check";

export const UNKNOWN_CREATURE: ReadingCheck = {
  code: "unknown-creature",
  severity: "info",
  help: "A foe in an [encounter](encounters.md) is no creature that we know, has no rating, or has no count. The encounter's XP is then only a least, and it has no verdict. Fixes offer the nearest names, or a place for its rating. A `statblock` gets this too if the creature that it is based on is missing, or leads back to it.",
  waitsFor: "field",
  of: "reading",
};

export const ENCOUNTER_MISMATCH: ReadingCheck = {
  code: "mismatch",
  severity: "warning",
  help: "The XP or the difficulty that you gave an [encounter](encounters.md) is not what its foes come to.",
  of: "reading",
};
