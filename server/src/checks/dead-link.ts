import type { ReadingCheck } from "../model/check";

export const DEAD_LINK: ReadingCheck = {
  code: "dead-link",
  severity: "hint",
  help: "A `[[link]]` names no note or block, or an image has no file, so it would lead nowhere in the printed book. Only `wardwright check` looks for these, in a campaign with a `wardwright.json`.",
  of: "reading",
};
