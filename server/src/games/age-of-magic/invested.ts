import type { Worksheet } from "../../model/worksheet";
import { DORMANT, MANIFEST } from "./fields";
import { INVESTMENT } from "./investment";

/** The magic waits in a trap or an item. */
export function isInvested(sheet: Worksheet): boolean {
  if (sheet.kind === "trap" || sheet.has(DORMANT) || sheet.has(MANIFEST)) return true;
  return sheet.has(INVESTMENT) && !investsNothing(sheet);
}

/** `none`, or the `Investment 0` of the game's one-line form. `1 minute, once` is rated 0 too, but is an investment. */
function investsNothing(sheet: Worksheet): boolean {
  const terms = sheet.peek(INVESTMENT).value;
  return terms !== undefined && terms.length < 2 && terms.every(({ value }) => value === 0);
}
