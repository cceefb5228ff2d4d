// One onlooker whom a block itself gives, as against the party.

import { numberField, wordField } from "../../kit/fields";
import { figure, type Figure, type FigureSpec, rowTerm, sum, termOf } from "../../model/figure";
import type { Calculation } from "../../model/game";
import type { Table } from "../../model/table";
import type { Worksheet } from "../../model/worksheet";
import { formatNumber } from "../../notes/numbers";
import { PE_PHRASING, SKILL_PHRASING, TALENT_PHRASING, TOTAL_PHRASING } from "./onlooker-phrases";
import { TALENT_TABLE } from "./tables";

const PE = numberField({ name: "onlooker pe", phrasing: PE_PHRASING, help: "The PE of someone who may notice it." });
const SKILL = numberField({
  name: "onlooker skill",
  phrasing: SKILL_PHRASING,
  help: "That onlooker's best score among the skills of magic that count.",
});
const TALENT = wordField({
  name: "onlooker talent",
  phrasing: TALENT_PHRASING,
  help: "That onlooker's magical talent.",
  table: TALENT_TABLE,
});
const TOTAL: FigureSpec = {
  name: "onlooker total",
  phrasing: TOTAL_PHRASING,
  help: "The onlooker's PE + their skill + talent.",
};
const OUTCOME: FigureSpec = {
  name: "onlooker outcome",
  title: "The onlooker",
  help: "Whether the onlooker's total meets the difficulty of noticing it, with no roll.",
  words: ["notices", "misses"],
};

/** `noticeOf` gives the difficulty of noticing the block, if it has one. */
export function namedOnlooker(noticeOf: (sheet: Worksheet) => Figure<number> | undefined): Calculation {
  return {
    kinds: ["spell", "trap"],
    switches: [PE],
    inputs: [SKILL, TALENT],
    figures: [TOTAL, OUTCOME],
    claim: (sheet) =>
      sheet.has(PE) || sheet.own.some(({ ownWords }) => ownWords?.or[0] === TOTAL.name) ? "firm" : undefined,
    isEvident: () => false,
    compute(sheet) {
      const total = totalOf(sheet);
      const notice = total && noticeOf(sheet);
      return { figures: [total, notice && outcomeOf(total, notice)].filter((each) => each !== undefined) };
    },
  };
}

function totalOf(sheet: Worksheet): Figure<number> | undefined {
  const [pe, skill, talent] = [sheet.read(PE), sheet.read(SKILL), sheet.read(TALENT)];
  // A sentence that names no skill may be leaving one unsaid.
  if (!pe.value || skill.isUnknown || talent.isUnknown || (pe.field?.ownWords && !skill.value)) return undefined;
  const table = sheet.ruleset.table(TALENT_TABLE);
  const total = sum(TOTAL, [
    { ...pe.value, label: "PE" },
    ...(skill.value ? [{ ...skill.value, label: "skill" }] : []),
    ...(talent.value?.value ? [{ ...rowTerm(table, talent.value, "talent"), field: talent.field }] : []),
  ]);
  return pe.field?.ownWords && !talent.value ? withTalentUnsaid(total, table) : total;
}

function withTalentUnsaid(total: Figure<number>, table: Table): Figure<number> {
  const value = total.value + (table.find("latent")?.value ?? 0);
  return { ...total, alsoRight: { value, reason: `With magical talent, it is ${formatNumber(value)}.` } };
}

function outcomeOf(total: Figure<number>, notice: Figure<number>): Figure {
  const meets = total.value >= notice.value;
  const because = `a total of ${formatNumber(total.value)} ${meets ? "meets" : "falls short of"} difficulty ${formatNumber(notice.value)}`;
  return figure(OUTCOME, meets ? "notices" : "misses", [termOf(total), termOf(notice)], { because });
}
