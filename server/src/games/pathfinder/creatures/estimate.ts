// What a creature fights like. Nothing here reads its stated level.

import { meanOf } from "../../../kit/dice";
import { BODY, placeAmong } from "../../../kit/estimates";
import type { Worksheet } from "../../../model/worksheet";
import { loneNumber } from "../../../notes/numbers";
import { cut, excerpt, matchesIn } from "../../../text/span";
import { amountsIn, POTENCY } from "../phrases";
import { LEVELS } from "../tables";
import { CREATURE_KEYS } from "./read";
import { EVERY_LEVEL, type Measure, usualAt } from "./usual";

export type Numbers = Partial<Record<Measure, number>>;

/** A Strike as far as its bonus. */
export const BEFORE_BONUS = String.raw`\b(?:Melee|Ranged)\b(?:(?!Melee|Ranged|Damage)[^+]|${POTENCY}){0,200}`;
/** Its groups are the bonus and the damage. */
const STRIKE = new RegExp(
  String.raw`${BEFORE_BONUS}(\+\d\d?)(?:(?!Melee|Ranged)[^]){0,500}?\bDamage\b([^\n]{1,300})`,
  "gi",
);
const SPELL_DC = /\bSpells\b[^]{0,40}?\bDC\s{1,4}(\d\d?)/i;
const COUNTED = ["armour", "hitPoints", "save", "attack", "damage"] as const;
const BY_LEVEL = new Map(COUNTED.map((measure) => [measure, EVERY_LEVEL.map((level) => usualAt(level, measure))]));
const FAR_OFF = 3;

export function numberUnder(key: string, sheet: Worksheet): number | undefined {
  const field = sheet.ownUnder(key);
  return field && loneNumber(field.value)?.value;
}

/** Its save is the mean of the three, and its attack and its damage are the highest of its Strikes'. */
export function numbersOf(sheet: Worksheet): Numbers {
  const body = sheet.ownUnder(BODY)?.value.text ?? "";
  const { perception, armour, hitPoints, fortitude, reflex, will } = CREATURE_KEYS;
  const saves = [fortitude, reflex, will].flatMap((key) => numberUnder(key, sheet) ?? []);
  const strikes = matchesIn(body, STRIKE).map(([, bonus, damage = ""]) => ({
    attack: Number(bonus),
    damage: amountsIn(cut(excerpt(damage))).reduce(
      (sum, { role, dice, span }) => sum + (role !== "added" ? 0 : dice ? meanOf(dice) : Number(span.text)),
      0,
    ),
  }));
  const highest = (key: "attack" | "damage"): number | undefined =>
    Math.max(0, ...strikes.map((each) => each[key])) || undefined;
  return {
    perception: numberUnder(perception, sheet),
    armour: numberUnder(armour, sheet),
    hitPoints: numberUnder(hitPoints, sheet),
    save: saves.length > 0 ? Math.round(saves.reduce((sum, each) => sum + each) / saves.length) : undefined,
    attack: highest("attack"),
    damage: highest("damage"),
    dc: Number(SPELL_DC.exec(body)?.[1]) || undefined,
  };
}

/** The median of the levels at which each number would be usual. */
export function levelFor(numbers: Numbers): number | undefined {
  const levels = COUNTED.flatMap((measure) => {
    const value = numbers[measure];
    return value === undefined ? [] : LEVELS.least + placeAmong(value, BY_LEVEL.get(measure) as number[]);
  }).sort((a, b) => a - b);
  const [low, high] = [levels[(levels.length - 1) >> 1], levels[levels.length >> 1]];
  return low === undefined || high === undefined ? undefined : Math.round((low + high) / 2) + 0;
}

/** It takes a Strike to be sure enough, and a level that the table has. */
export function isFarOff(numbers: Numbers, level: number | undefined): boolean {
  const like = numbers.attack === undefined ? undefined : levelFor(numbers);
  return like !== undefined && level !== undefined && level <= LEVELS.most && Math.abs(like - level) >= FAR_OFF;
}
