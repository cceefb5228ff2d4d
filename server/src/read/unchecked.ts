import type { Field } from "../notes/block";

/**
 * Of the fields of a passage that makes no sum, those that a writer would have expected us to check: its figures, and
 * what a sentence goes on to say after an input. A figure that people's scores follow is only their starting point.
 */
export function uncheckedAmong(fields: readonly Field[]): Field[] {
  const isScore = ({ ownWords }: Field): boolean => ownWords?.role === "score";
  const firstInput = fields.findIndex(
    (field) => isScore(field) || (field.ownWords?.role === "input" && field.label.text !== ""),
  );
  const lastScore = fields.findLastIndex(isScore);
  const figures = fields.filter(
    ({ ownWords }, index) =>
      ownWords?.role === "figure" && ownWords.certainty === "phrase" && (ownWords.scores ?? index > lastScore),
  );
  const others = fields
    .slice(firstInput < 0 ? fields.length : Math.max(firstInput, lastScore))
    .filter(({ ownWords }) => ownWords?.role === "figure" || (ownWords?.role === "unknown" && ownWords.inSentence));
  return [...new Set([...figures, ...others.toReversed()])];
}
