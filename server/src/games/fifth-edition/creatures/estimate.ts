// What a creature fights like. Nothing here reads its stated rating.

import { BODY, placeAmong } from "../../../kit/estimates";
import { total } from "../../../model/figure";
import { tryReading, type Worksheet } from "../../../model/worksheet";
import type { Field } from "../../../notes/block";
import { capitalise } from "../../../text/words";
import { DAMAGE } from "../damage";
import { SPELL_LEVEL } from "../fields";
import { HITS_MANY } from "../spells";
import { type Deed, deedsIn } from "./actions";
import { DEPENDANTS, HIT_POINTS, numberIn } from "./fields";
import { type Rounds, roundsOf } from "./rounds";
import { stepOf, USUAL, usualAt, withinSteps } from "./usual";

export interface Estimate {
  armour: number;
  hitPoints: number;
  deeds: readonly Deed[];
  /** These are steps, and need not be whole. */
  defence: number;
  /** These three are absent where no action could be read. */
  rounds?: Rounds;
  offence?: number;
  step?: number;
}

const [HIT_POINTS_BY_STEP, DAMAGE_BY_STEP] = [USUAL.map((row) => row.hitPoints), USUAL.map((row) => row.damage)];
/** For each point of AC, attack bonus or DC off its row. */
const SHIFT = 0.5;
const FAR_OFF = { steps: 3, times: 1.5 };

export function defenceOf(hitPoints: number, armour: number): number {
  const step = placeAmong(hitPoints, HIT_POINTS_BY_STEP);
  return withinSteps(step + SHIFT * (armour - usualAt(step).armour));
}

export function offenceOf({ damage, chief: { attack, dc } }: Rounds): number {
  const step = placeAmong(damage, DAMAGE_BY_STEP);
  const usual = usualAt(step);
  return withinSteps(
    step + SHIFT * (attack === undefined ? (dc ?? usual.armour) - usual.armour : attack - usual.attack),
  );
}

/** Its own, or else that of the nearest creature that it is based on. */
export function fieldUnder(key: string, { own, borrowed }: Worksheet): Field | undefined {
  const find = (fields: readonly Field[]): Field | undefined => fields.find((field) => field.key === key);
  return find(own) ?? borrowed?.parents.map(find).find(Boolean);
}

export function numberUnder(key: string, sheet: Worksheet): number | undefined {
  const field = fieldUnder(key, sheet);
  return field && numberIn(field);
}

/** With `body` for its own text, if that is given. */
export function deedsOf(sheet: Worksheet, body?: string): Deed[] {
  const [own, ...others] = [sheet.own, ...(sheet.borrowed?.parents ?? [])].map(
    (fields) => fields.find(({ key }) => key === BODY)?.value.text ?? "",
  );
  const deeds = deedsIn([body ?? own ?? "", ...others]);
  const dc = sheet.borrowed && /spell save DC (\d\d?)/i.exec(deeds.map(({ text }) => text).join(" "))?.[1];
  const spells = [...(sheet.borrowed?.spells ?? [])];
  return [...deeds, ...spells.flatMap(([name, fields = []]) => spellDeed(name, fields, dc, sheet))];
}

function spellDeed(name: string, fields: readonly Field[], dc: string | undefined, { ruleset }: Worksheet): Deed[] {
  const valueOf = (key: string): string | undefined => fields.find((field) => field.key === key)?.value.text;
  const dealt = fields.find(({ key }) => key === DAMAGE.name);
  const damage = total((dealt && tryReading(DAMAGE, dealt, ruleset).value) ?? []);
  const isArea = valueOf(HITS_MANY) !== undefined;
  const isLimited = !/^(?:0|cantrip)/i.test(valueOf(SPELL_LEVEL.name) ?? "");
  const saved = { attack: undefined, dc: dc === undefined ? undefined : Number(dc) };
  return damage > 0
    ? [{ listing: "actions", name: capitalise(name), text: "", damage, isArea, isLimited, ...saved }]
    : [];
}

/** Undefined without an AC and hit points. */
export function estimateOf(sheet: Worksheet): Estimate | undefined {
  const armour = numberUnder(DEPENDANTS.armourClass, sheet) ?? sheet.borrowed?.base?.armour;
  const hitPoints = numberUnder(HIT_POINTS.name, sheet) ?? sheet.borrowed?.base?.hitPoints;
  if (armour === undefined || hitPoints === undefined || Number.isNaN(armour + hitPoints)) return undefined;
  const deeds = deedsOf(sheet);
  const [defence, rounds] = [defenceOf(hitPoints, armour), roundsOf(deeds)];
  const offence = rounds && offenceOf(rounds);
  const step = offence === undefined ? undefined : Math.round((defence + offence) / 2);
  return { armour, hitPoints, deeds, defence, rounds, offence, step };
}

/** Only one that is far too strong counts, since much that makes a creature dangerous is in no sum. */
export function isFarAbove(step: number | undefined, rating: number | undefined): step is number {
  const own = stepOf(rating);
  if (step === undefined || own === undefined) return false;
  return step - own >= FAR_OFF.steps && usualAt(step).rating >= FAR_OFF.times * usualAt(own).rating;
}
