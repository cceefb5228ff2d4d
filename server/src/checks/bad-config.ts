import type { ReadingCheck } from "../model/check";

export const BAD_CONFIG: ReadingCheck = {
  code: "bad-config",
  severity: "error",
  help: "Something in `wardwright.json`, or in [a game's file](own-game.md), can't be used. The rest of the file still applies, but no number is recalculated until it is mended. A new row that is nearly a real one is only a warning.",
  of: "reading",
};
