import type { Field } from "../notes/block";

/**
 * Of the fields of a passage that makes no sum, those that a writer would have expected us to check: its figures, and
 * what a sentence goes on to say after an input. A figure that people's scores follow is only their starting point.
 */
export function uncheckedAmong(fields: readonly Field[]): Field[] {
  const isScore = ({ said }: Field): boolean => said?.role === "score";
  const firstInput = fields.findIndex(
    (field) => isScore(field) || (field.said?.role === "input" && field.label.text !== ""),
  );
  const lastScore = fields.findLastIndex(isScore);
  const figures = fields.filter(
    ({ said }, index) => said?.role === "figure" && said.certainty === "phrase" && (said.scores ?? index > lastScore),
  );
  const others = fields
    .slice(firstInput < 0 ? fields.length : Math.max(firstInput, lastScore))
    .filter(({ said }) => said?.role === "figure" || (said?.role === "unknown" && said.inSentence));
  return [...new Set([...figures, ...others.toReversed()])];
}
