import { numberField, scoresField, wordField } from "../../kit/fields";
import {
  figure,
  type Figure,
  type FigureSpec,
  isEstimate,
  negated,
  rowTerm,
  sum,
  type Term,
  termOf,
  workingOf,
} from "../../model/figure";
import type { Calculation } from "../../model/game";
import type { Outcome } from "../../model/outcome";
import type { Table } from "../../model/table";
import type { Worksheet } from "../../model/worksheet";
import { formatNumber } from "../../notes/numbers";
import { listOf } from "../../text/words";
import { detects, DETECTS_UP_TO, detectsUpTo } from "../magic/detection";
import {
  HIGHEST_DEGREE,
  NOTICE_LASTING_TABLE,
  opposingSkill,
  SKILL_TABLE,
  TALENT_TABLE,
  WATCHFUL_SKILLS,
} from "./tables";

export const PE = numberField({ name: "pe", help: "The character's PE, which they add to a skill to notice magic." });
export const TALENT = wordField({
  name: "talent",
  synonyms: ["magical talent"],
  help: "Latent or active magical talent helps to notice magic.",
  table: TALENT_TABLE,
});
export const SKILLS = scoresField(
  {
    name: "skills",
    synonyms: ["skill", "magic", "magic skills", "school", "schools"],
    help: "The character's skills of magic, each with its score.",
    table: SKILL_TABLE,
    hasFieldForEach: true,
  },
  "fire 3",
);
export const OWN_POWER = numberField(
  {
    name: "detection power",
    help: "The Power of the best detection that the character can cast or carries; 0 for none.",
    allowsNone: true,
  },
  { least: 0 },
);

const NOTICE_TOTAL: FigureSpec = { name: "notice total", help: "PE + the best skill that counts + talent." };
const NOTICE_MARGIN: FigureSpec = { name: "notice margin", help: "By how much the total meets the difficulty." };
const CASTING_MARGIN: FigureSpec = { name: "casting margin", help: "The same, for a spell that is over at once." };
const NOTICES_UP_TO: FigureSpec = {
  name: "notices up to",
  title: "Notices up to degree",
  help: "The highest degree of waiting or lasting magic that they notice without rolling, whatever its skill.",
};

export const ONLOOKER: Calculation = {
  kinds: ["character"],
  switches: [PE, TALENT, SKILLS, OWN_POWER],
  inputs: [],
  figures: [NOTICES_UP_TO, DETECTS_UP_TO, NOTICE_TOTAL],
  // Other games have skills and talents too.
  claim: (sheet) =>
    sheet.has(PE) || sheet.has(OWN_POWER) || sheet.peek(SKILLS).value?.size || sheet.peek(TALENT).value
      ? "firm"
      : undefined,
  isEvident: ({ has }) => has(PE) || has(OWN_POWER),
  compute(sheet) {
    for (const spec of [PE, TALENT]) sheet.read<unknown>(spec);
    const usual = noticeTotal(sheet, WATCHFUL_SKILLS);
    const figures: Figure[] = detectsUpTo(sheet.read(OWN_POWER).value);
    const highest = usual && highestNoticed(sheet, usual.value);
    if (usual && highest !== undefined) {
      const gloss =
        highest === HIGHEST_DEGREE ? "and any higher, without rolling" : "without rolling, in any skill of magic";
      figures.unshift(figure(NOTICES_UP_TO, highest, [termOf(usual)], { headline: true, gloss }));
    }
    const notes = notesOnSkills(sheet, highest ?? -1);
    return { figures: usual ? [...figures, usual] : figures, notes };
  },
};

/** A note for each skill that notices a higher degree than the character does in any magic. */
function notesOnSkills(sheet: Worksheet, usualDegree: number): string[] {
  const notes: string[] = [];
  for (const skill of sheet.read(SKILLS).value?.keys() ?? []) {
    const best = noticeTotal(sheet, skillsThatCount(skill));
    const degree = best && highestNoticed(sheet, best.value);
    if (best && degree !== undefined && degree > usualDegree) {
      notes.push(
        `Against ${listOf([skill, opposingSkill(skill) ?? []].flat(), "or")} magic the total is ${formatNumber(best.value)}, which notices up to degree ${degree}.`,
      );
    }
  }
  return notes;
}

export function skillsThatCount(own: string | undefined): string[] {
  return [...new Set([own, own && opposingSkill(own), ...WATCHFUL_SKILLS])].filter((skill) => skill !== undefined);
}

export function noticeTotal(member: Worksheet, skills: readonly string[]): Figure<number> | undefined {
  const [pe, talent, scores] = [member.peek(PE), member.peek(TALENT), member.peek(SKILLS)];
  if (!pe.value || talent.isUnknown || scores.isUnknown) return undefined;
  const counting = skills.flatMap((skill) => scores.value?.get(skill) ?? []);
  const terms = [{ ...pe.value, label: "PE" }, ...counting.sort((a, b) => b.value - a.value).slice(0, 1)];
  if (talent.value?.value)
    terms.push({
      ...rowTerm(member.ruleset.table(TALENT_TABLE), talent.value, "talent"),
      field: talent.field,
      span: talent.field?.value,
    });
  return sum(NOTICE_TOTAL, terms);
}

export function isUnsure(member: Worksheet): boolean {
  return member.isUnsureOf(ONLOOKER.switches);
}

/** The highest degree whose difficulty a total meets. */
export function highestNoticed(
  { ruleset }: Worksheet,
  total: number,
  table: Table = NOTICE_LASTING_TABLE,
): number | undefined {
  const { rows } = ruleset.table(table);
  const degree = rows.slice(0, HIGHEST_DEGREE + 1).findLastIndex(({ value = 0 }) => value <= total);
  return degree < 0 ? undefined : degree;
}

interface Hidden {
  skills: readonly string[] | undefined;
  degree: Term | undefined;
  notice: Figure<number> | undefined;
  /** Only its casting can be noticed. */
  isFleeting: boolean;
}

/** The game's dice rules disagree with each other, so this gives a margin and never a percentage. */
export function onlookerOutcome(
  member: Worksheet,
  { skills, degree, notice, isFleeting }: Hidden,
): Outcome | undefined {
  const outcome: Outcome = { figures: [], verdicts: [] };
  const total = skills && noticeTotal(member, skills);
  if (total) outcome.figures.push(total);
  if (isUnsure(member)) outcome.verdicts.push({ text: "one of their scores can't be read" });
  if (total && notice) {
    const margin = sum(isFleeting ? CASTING_MARGIN : NOTICE_MARGIN, [termOf(total), negated(termOf(notice))]);
    outcome.figures.push(margin);
    outcome.verdicts.push(noticeVerdict(total, margin, isFleeting));
    outcome.finds = margin.value >= 0 ? "will" : "can't";
  }
  const power = member.peek(OWN_POWER).value;
  if (power && degree) addDetection(outcome, power, degree);
  if (isUnsure(member) && outcome.finds === "can't") outcome.finds = undefined;
  return outcome.figures.length + outcome.verdicts.length > 0 ? outcome : undefined;
}

function addDetection(outcome: Outcome, power: Term, degree: Term): void {
  const found = detects(power, degree);
  const text = `Power ${formatNumber(power.value)} ${isEstimate(found) ? "≈ " : ""}${found.value ? "detects" : "misses"} it`;
  outcome.figures.push(found);
  const cell = ["Detect", `${isEstimate(found) ? "≈ " : ""}Power ${formatNumber(power.value)}`] as const;
  if (power.value > 0) outcome.verdicts.push({ text, cell, succeeds: found.value });
  if (outcome.finds !== "will") outcome.finds = found.value ? "might" : "can't";
}

function noticeVerdict(
  total: Figure<number>,
  margin: Figure<number>,
  isFleeting: boolean,
): Outcome["verdicts"][number] {
  const succeeds = margin.value >= 0;
  const by = (isEstimate(margin) ? "≈" : "") + formatNumber(Math.abs(margin.value));
  const result = succeeds ? `meets it by ${by}` : `short by ${by}`;
  const attempt = `${isFleeting ? "notice the casting" : "notice"} ${formatNumber(total.value)}`;
  const working = total.terms.length > 1 ? ` (${workingOf(total)})` : "";
  return {
    text: `${attempt}${working}, ${result}`,
    brief: `${attempt}, ${result}`,
    cell: [isFleeting ? "Notice the casting" : "Notice", `${formatNumber(total.value)}, ${result}`],
    working: total.terms.length > 1 ? `${formatNumber(total.value)} = ${workingOf(total)}` : undefined,
    succeeds,
  };
}
