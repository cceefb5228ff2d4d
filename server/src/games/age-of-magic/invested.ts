import type { FieldSpec } from "../../model/field";
import type { Sheet } from "../../model/sheet";
import { DORMANT, MANIFEST } from "./fields";
import { INVESTMENT } from "./investment";

/** The magic waits in a trap or an item. */
export function isInvested(sheet: Sheet): boolean {
  return sheet.kind === "trap" || [DORMANT, MANIFEST, INVESTMENT].some((spec: FieldSpec) => sheet.has(spec));
}
