import { fixesFor } from "../../kit/tuning";
import { type Term, total } from "../../model/figure";
import type { Advice, Member } from "../../model/game";
import type { Fix } from "../../model/problem";
import type { Worksheet } from "../../model/worksheet";
import { replace } from "../../text/span";
import { DIE } from "./hooks";
import { HIDER_SKILL, INT } from "./rules";
import type { Hidden } from "./searching";

/** The hider's skill that leaves each searcher an even chance and, once the roll is known, the least that none can beat. */
export function adviseSkill(
  sheet: Worksheet,
  skill: Term,
  { margin, effective, modifiers }: Hidden,
  party: readonly Member[],
): Advice | undefined {
  // With no roll, the mean one will do: the chances above it and below it even out.
  const usual = margin?.value ?? (effective && effective.value - DIE / 2);
  if (usual === undefined) return undefined;
  const searching = total(modifiers.filter(({ row }) => row?.name !== "not searching"));
  const evens = party.flatMap(({ name, sheet: member }) => {
    const int = member.peek(INT).value?.value;
    return int === undefined ? [] : { name, value: skill.value + int - usual + searching - DIE / 2 };
  });
  const set = (value: number, why: string): Fix => ({
    title: `Set hider skill to ${value}, ${why}`,
    ...(skill.span && skill.field && !sheet.isInherited(skill.field)
      ? { edits: [replace(skill.span, String(value))] }
      : { additions: [{ label: HIDER_SKILL.name, value: String(value) }] }),
  });
  const least = Math.max(...evens.map(({ value }) => value)) + DIE / 2;
  return {
    fixes: [
      ...(margin && least >= 0 && least !== skill.value ? [set(least, "the least that gets past the party")] : []),
      ...fixesFor(
        evens.filter(({ value }) => value >= 0),
        skill.value,
        ({ value }, who) => set(value, `an even chance for ${who} to find it`),
      ),
    ],
  };
}
