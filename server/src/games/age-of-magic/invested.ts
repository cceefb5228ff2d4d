import type { FieldSpec } from "../../model/field";
import type { Worksheet } from "../../model/worksheet";
import { DORMANT, MANIFEST } from "./fields";
import { INVESTMENT } from "./investment";

/** The magic waits in a trap or an item. */
export function isInvested(sheet: Worksheet): boolean {
  return sheet.kind === "trap" || [DORMANT, MANIFEST, INVESTMENT].some((spec: FieldSpec) => sheet.has(spec));
}
