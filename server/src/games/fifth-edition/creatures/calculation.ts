import { d20Chance } from "../../../kit/d20";
import { RATING_UNUSUAL } from "../../../kit/estimates";
import type { Creature } from "../../../model/creature";
import { figure, type FigureSpec, shown } from "../../../model/figure";
import type { Calculation } from "../../../model/game";
import type { Outcome } from "../../../model/outcome";
import type { Worksheet } from "../../../model/worksheet";
import type { Field } from "../../../notes/block";
import { passiveScore } from "../characters";
import { STAT_MISMATCH } from "../checks/stat-mismatch";
import { STAT_UNUSUAL } from "../checks/stat-unusual";
import { STEALTH } from "../fields";
import { appraisalOf } from "./appraisal";
import {
  ABILITY_SPECS,
  CHALLENGE,
  HIT_DICE,
  HIT_DICE_BONUS,
  HIT_POINTS,
  LAIR_XP,
  numberIn,
  PASSIVE,
  PROFICIENCY,
  SKILL_SPECS,
  XP,
} from "./fields";
import { linesOf } from "./sums";

const SNEAK_CHANCE: FigureSpec = {
  name: "sneak chance",
  help: "The chance that their Stealth check reaches its passive Perception.",
  style: "chance",
};
const SPOT_CHANCE: FigureSpec = {
  name: "spot chance",
  help: "The chance that its Stealth check is no more than their passive Perception.",
  style: "chance",
};

const ABILITIES = [...ABILITY_SPECS.values()];

export const CREATURE: Calculation = {
  kinds: ["creature"],
  hasNoLabels: true,
  isAlwaysOn: true,
  switches: [],
  inputs: [...ABILITIES.map(({ score }) => score), CHALLENGE, PROFICIENCY, HIT_POINTS, HIT_DICE],
  figures: [
    ...ABILITIES.flatMap(({ modifier, save, spellDc }) => [modifier, save, spellDc]),
    ...SKILL_SPECS.values(),
    HIT_DICE_BONUS,
    PASSIVE,
    XP,
    LAIR_XP,
  ],
  isEvident: () => false,
  checks: [STAT_MISMATCH, STAT_UNUSUAL, RATING_UNUSUAL],
  compute(sheet) {
    sheet.read(HIT_POINTS);
    sheet.read(HIT_DICE);
    const figures = linesOf(sheet).map((line) => line.figure);
    const [passive, stealth] = [PASSIVE.name, "stealth"].map((name) => sheet.ownUnder(name));
    const numbers = { alertness: passive && numberIn(passive), hiding: stealth && numberIn(stealth) };
    const appraisal = appraisalOf(sheet);
    return Object.assign(appraisal, {
      figures: [...appraisal.figures, ...figures],
      versus:
        passive || stealth ? (member: Worksheet) => outcomeAgainst(member, numbers, [passive, stealth]) : undefined,
    });
  },
};

/** By the numbers that a stat block states, since those are what the table will use. `fields` are those that state them. */
export function outcomeAgainst(
  member: Worksheet,
  { alertness, hiding: stealth }: Pick<Creature, "alertness" | "hiding">,
  fields?: readonly (Field | undefined)[],
): Outcome | undefined {
  const outcome: Outcome = { figures: [], verdicts: [] };
  const add = (spec: FigureSpec, chance: number, doing: string, heading: string, field: Field | undefined): void => {
    const odds = figure(spec, chance, []);
    outcome.figures.push(odds);
    outcome.verdicts.push({
      text: `${shown(odds)} ${doing}`,
      field,
      cell: fields ? undefined : [heading, shown(odds)],
    });
  };
  const [sneaking, watching] = [member.peek(STEALTH).value, passiveScore(member, "Perception")];
  const whom = fields ? "it" : "them";
  if (alertness !== undefined && sneaking)
    add(SNEAK_CHANCE, d20Chance(sneaking.value, alertness), `to sneak past ${whom}`, "Slip past", fields?.[0]);
  // A passive score notices a check that it reaches.
  if (stealth !== undefined && watching)
    add(
      SPOT_CHANCE,
      100 - d20Chance(stealth, watching.value + 1),
      `to notice ${whom} hiding`,
      "Spot them",
      fields?.[1],
    );
  return outcome.figures.length > 0 ? outcome : undefined;
}
