import type { FieldSpec } from "../model/field";
import type { Term } from "../model/figure";
import type { Sheet } from "../model/sheet";

/** The mean of the levels that the characters give, rounded. It is a guess unless they all lie in one `rowOf` the rules. */
export function partyLevel(
  party: readonly Sheet[],
  spec: FieldSpec<Term>,
  rowOf: (level: number) => unknown,
): Term | undefined {
  const levels = party.flatMap((member) => member.peek(spec).value?.value ?? []);
  if (levels.length === 0) return undefined;
  const value = Math.round(levels.reduce((total, level) => total + level) / levels.length);
  return { label: "the party's level", value, origin: new Set(levels.map(rowOf)).size > 1 ? "assumed" : "given" };
}
