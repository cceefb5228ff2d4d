import { d20Chance } from "../../../kit/d20";
import { figure, type FigureSpec, shown } from "../../../model/figure";
import type { Outcome, Part } from "../../../model/game";
import type { Sheet } from "../../../model/sheet";
import type { Field } from "../../../notes/block";
import { passiveScore } from "../characters";
import { STAT_MISMATCH } from "../checks/stat-mismatch";
import { STAT_UNUSUAL } from "../checks/stat-unusual";
import { STEALTH } from "../fields";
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

export const CREATURE: Part = {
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
  checks: [STAT_MISMATCH, STAT_UNUSUAL],
  compute(sheet) {
    sheet.read(HIT_POINTS);
    sheet.read(HIT_DICE);
    const figures = linesOf(sheet).map((line) => line.figure);
    const [passive, stealth] = [PASSIVE.name, "stealth"].map((name) => sheet.own.find(({ key }) => key === name));
    return { figures, versus: passive || stealth ? (member) => outcomeOf(member, passive, stealth) : undefined };
  },
};

/** By the numbers that the stat block states, since those are what the table will use. */
function outcomeOf(member: Sheet, passive: Field | undefined, stealth: Field | undefined): Outcome | undefined {
  const outcome: Outcome = { figures: [], verdicts: [] };
  const add = (spec: FigureSpec, chance: number, doing: string, field: Field): void => {
    const odds = figure(spec, chance, []);
    outcome.figures.push(odds);
    outcome.verdicts.push({ text: `${shown(odds)} ${doing}`, field });
  };
  const [sneaking, watching] = [member.peek(STEALTH).value, passiveScore(member, "Perception")];
  if (passive && sneaking) add(SNEAK_CHANCE, d20Chance(sneaking.value, numberIn(passive)), "to sneak past it", passive);
  // A passive score notices a check that it reaches.
  if (stealth && watching)
    add(SPOT_CHANCE, 100 - d20Chance(numberIn(stealth), watching.value + 1), "to notice it hiding", stealth);
  return outcome.figures.length > 0 ? outcome : undefined;
}
