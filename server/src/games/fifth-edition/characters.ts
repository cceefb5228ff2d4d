import { d20Chance } from "../../kit/d20";
import { evenChances } from "../../kit/tuning";
import { figure, type Figure, type FigureSpec, shown, sum, type Term } from "../../model/figure";
import type { Advice, Member, Calculation } from "../../model/game";
import type { Outcome, Prospect } from "../../model/outcome";
import type { Worksheet } from "../../model/worksheet";
import type { Field } from "../../notes/block";
import { formatSigned } from "../../notes/numbers";
import { isBlank } from "../../notes/values";
import {
  abilityIn,
  CHARACTER_LEVEL,
  type Check,
  INVESTIGATION,
  PASSIVE_PERCEPTION,
  PERCEPTION,
  SAVES,
  STEALTH,
} from "./fields";
import { PASSIVE_BASE, SKILLS } from "./tables";

const PASSIVE: FigureSpec = {
  name: "passive perception",
  title: "Passive Perception",
  help: "10 + the Perception bonus. It notices any DC that it reaches.",
};
const NOTICES_PASSIVELY: FigureSpec = {
  name: "notices passively",
  help: "Whether their passive score reaches the DC.",
};
const SPOT_CHANCE: FigureSpec = {
  name: "spot chance",
  help: "The chance that their check reaches the DC to notice it.",
  style: "chance",
};
const SAVE_CHANCE: FigureSpec = {
  name: "save chance",
  help: "The chance that their saving throw succeeds.",
  style: "chance",
};

const SCORES = [PERCEPTION, INVESTIGATION, PASSIVE_PERCEPTION, SAVES];

export const ADVENTURER: Calculation = {
  kinds: ["character"],
  switches: SCORES,
  inputs: [CHARACTER_LEVEL, STEALTH],
  figures: [PASSIVE],
  isEvident: ({ hasAtLeast }) => hasAtLeast(1, SCORES),
  compute(sheet) {
    for (const spec of SCORES) if (spec !== PASSIVE_PERCEPTION || givesPassive(sheet)) sheet.read<unknown>(spec);
    // A party's table may have these columns for another purpose, so they are never at fault.
    for (const spec of [CHARACTER_LEVEL, STEALTH]) if (sheet.peek(spec).value) sheet.read(spec);
    const passive = passiveScore(sheet, "Perception");
    const saves = [...(sheet.peek(SAVES).value ?? [])].map(
      ([ability, { value }]) => `${ability} ${formatSigned(value)}`,
    );
    return {
      figures: passive ? [{ ...passive, headline: true, gloss: "notices any DC up to this without rolling" }] : [],
      notes: saves.length > 0 ? [`Saves: ${saves.join(", ")}.`] : [],
    };
  },
};

export type Skill = "Perception" | "Investigation";

export function skillIn(words: readonly string[]): Skill | undefined {
  return words.includes("perception") ? "Perception" : words.includes("investigation") ? "Investigation" : undefined;
}

/** A feat can raise a passive score, so one that is given is taken as it stands. */
function givesPassive(member: Worksheet): boolean {
  const field = member.fieldOf(PASSIVE_PERCEPTION);
  return field !== undefined && !isBlank(field);
}

export function passiveScore(member: Worksheet, skill: Skill): Figure<number> | undefined {
  if (skill === "Perception" && givesPassive(member)) {
    const given = member.peek(PASSIVE_PERCEPTION).value;
    return given && figure(PASSIVE, given.value, [given]);
  }
  const bonus = member.peek(skill === "Perception" ? PERCEPTION : INVESTIGATION).value;
  return bonus && sum(PASSIVE, [{ label: "base", value: PASSIVE_BASE, origin: "published" }, bonus]);
}

export function skillBonus(member: Worksheet, skill: Skill): Term | undefined {
  const { value, isUnknown } = member.peek(skill === "Perception" ? PERCEPTION : INVESTIGATION);
  const passive = skill === "Perception" && !isUnknown ? member.peek(PASSIVE_PERCEPTION).value : undefined;
  return (
    value ?? (passive && { label: "the Perception bonus", value: passive.value - PASSIVE_BASE, origin: "assumed" })
  );
}

export function saveBonus(member: Worksheet, ability: string | undefined): Term | undefined {
  return member.peek(SAVES).value?.get(ability ?? "");
}

/** A skill that we have no scores for, as in `intelligence arcana`. */
const OTHER_SKILL = new RegExp(SKILLS, "i");

/** A check that names some other skill, such as Arcana, is not one that we have scores for. */
function skillFor({ words }: Check): Skill | undefined {
  return skillIn(words) ?? (OTHER_SKILL.test(words.join(" ")) ? undefined : "Perception");
}

export function adventurerOutcome(
  member: Worksheet,
  notice: Check | undefined,
  save: Check | undefined,
): Outcome | undefined {
  const outcome: Outcome = { figures: [], verdicts: [] };
  const chance = (
    spec: FigureSpec,
    bonus: Term | undefined,
    { dc }: Check,
    doing: string,
    heading: string,
  ): number | undefined => {
    if (!bonus) return undefined;
    const odds = figure(spec, d20Chance(bonus.value, dc.value), [bonus, dc]);
    outcome.figures.push(odds);
    outcome.verdicts.push({ text: `${shown(odds)} ${doing}`, cell: [heading, shown(odds)] });
    return odds.value;
  };
  const skill = notice && skillFor(notice);
  if (notice && skill) {
    const passive = passiveScore(member, skill);
    const succeeds = passive !== undefined && passive.value >= notice.dc.value;
    if (passive) {
      outcome.figures.push(figure(NOTICES_PASSIVELY, succeeds, [notice.dc]));
      outcome.verdicts.push({
        text: `passive ${skill} ${shown(passive)} ${succeeds ? "notices" : "misses"} it`,
        cell: [`Passive ${skill}`, shown(passive)],
        succeeds,
      });
    }
    const odds = chance(SPOT_CHANCE, skillBonus(member, skill), notice, "to spot it", "Spot");
    outcome.finds = succeeds ? "will" : prospectAt(odds);
  }
  if (save) chance(SAVE_CHANCE, saveBonus(member, abilityIn(save.words)), save, "to save", "Save");
  return outcome.figures.length > 0 ? outcome : undefined;
}

function prospectAt(odds: number | undefined): Prospect | undefined {
  return odds === undefined ? undefined : odds > 0 ? "might" : "can't";
}

/** For the field that gives a trap's DC to notice it, or to save. */
export function adviseDc(
  field: Field,
  party: readonly Member[],
  notice: Check | undefined,
  save: Check | undefined,
): Advice | undefined {
  const advise = ({ dc }: Check, doing: string, bonusOf: (member: Worksheet) => Term | undefined): Advice | undefined =>
    evenChances(
      { value: dc.value, span: field.ownWords ? field.value : dc.span, label: "DC", doing },
      party.map(({ name, sheet }) => ({ name, bonus: bonusOf(sheet) })),
    );
  const skill = notice?.dc.field === field && skillFor(notice);
  if (notice && skill) return advise(notice, "to spot it", (member) => skillBonus(member, skill));
  return save?.dc.field === field
    ? advise(save, "to save", (member) => saveBonus(member, abilityIn(save.words)))
    : undefined;
}
