import { evenChances } from "../../kit/tuning";
import { total } from "../../model/figure";
import type { Advice, Member } from "../../model/game";
import type { Field } from "../../notes/block";
import { formatSigned } from "../../notes/numbers";
import { PERCEPTION, SAVE_SCORES } from "./characters";
import type { Save, Stealth } from "./fields";
import { DC_BASE } from "./tables";

/** For the field that gives a hazard's Stealth, or its save. Someone who lacks the rank has no chance at any DC. */
export function adviseDc(
  field: Field,
  party: readonly Member[],
  stealth: Stealth | undefined,
  save: Save | undefined,
): Advice | undefined {
  const typed = stealth?.terms.at(-1);
  if (stealth && typed?.field === field) {
    const write = stealth.terms.length > 1 ? (dc: number): string => formatSigned(dc - DC_BASE) : undefined;
    const searchers = party.map(({ name, sheet }) => {
      const score = sheet.peek(PERCEPTION).value;
      return { name, bonus: (score?.rank ?? stealth.rank) >= stealth.rank ? score?.modifier : undefined };
    });
    return evenChances(
      { value: total(stealth.terms), span: typed.span, label: "Stealth DC", doing: "to find it", write },
      searchers,
    );
  }
  if (save?.dc.field !== field) return undefined;
  return evenChances(
    { value: save.dc.value, span: save.dc.span, label: "DC", doing: "to save" },
    party.map(({ name, sheet }) => ({ name, bonus: sheet.peek(SAVE_SCORES).value?.get(save.name ?? "")?.modifier })),
  );
}
