import { MISSING_FIELD } from "../../../checks/missing-field";
import type { ReadingCheck } from "../../../model/check";

export const MISSING_DEGREE: ReadingCheck = {
  ...MISSING_FIELD,
  help: "One degree has no partner, or a trap's concealment is a fraction and it has no degrees.",
};
