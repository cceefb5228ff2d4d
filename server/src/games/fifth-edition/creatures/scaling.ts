// Moves a creature to another challenge rating, or writes its estimate in.

import { averageOf, parseDice } from "../../../kit/dice";
import { BODY, diceTimes, editsIn, PLAIN_DICE, SCALINGS } from "../../../kit/estimates";
import type { Rewrite } from "../../../model/game";
import type { Worksheet } from "../../../model/worksheet";
import type { Field } from "../../../notes/block";
import { formatSigned } from "../../../notes/numbers";
import { withCellBreaks } from "../../../syntax/leaf-reader";
import { type Edit, editedText, type Excerpt, inOrder, insert, replace, withoutOverlaps } from "../../../text/span";
import { withCommas } from "../../../text/words";
import { DAMAGE_TYPES, proficiencyAt, XP_BY_CHALLENGE, xpAbove } from "../tables";
import { deedsOf, defenceOf, type Estimate, offenceOf } from "./estimate";
import {
  BARE_HIT_DICE,
  CHALLENGE,
  DEPENDANTS,
  HIT_DICE,
  HIT_DICE_BONUS,
  HIT_POINTS,
  LAIR_XP,
  numberIn,
  PASSIVE,
  PROFICIENCY,
  XP,
} from "./fields";
import { roundsOf } from "./rounds";
import { linesOf, proficiencyOf } from "./sums";
import { ratingText, USUAL, usualAt } from "./usual";

const ATTACK_BONUS = /([+-]\d\d?)(?=\s+to\s+hit|(?<=attack(?:\s+roll)?\s*:\s*[+-]\d\d?)\b)/dgi;
const DC = /\bDC\s{1,4}(\d\d?)\b(?!\s*(?:\+|plus))/dgi;
const DEALT = String.raw`(?=[\s)]{1,9}(?:${DAMAGE_TYPES}|damage)\b)`;
/** With the average before them, if there is one. */
const DAMAGE_DICE = new RegExp(String.raw`\b((?:\d{1,4}\s{0,4}\(\s{0,4})?${PLAIN_DICE})${DEALT}`, "dgi");
/** How many steps its defence may stay from its offence. */
const MOST_LEAN = 2;

export function rewritesOf(
  sheet: Worksheet,
  estimate: Estimate,
  stated: number | undefined,
  lineAt: (offset: number) => Excerpt,
): Rewrite[] {
  const { step } = estimate;
  if (step === undefined) return [];
  if (stated === undefined) return ratingWritten(sheet, usualAt(step).rating, lineAt);
  return SCALINGS.flatMap((by) => {
    const edits =
      USUAL[stated + by] && (by !== 0 || step !== stated) ? scaled(sheet, estimate, stated + by) : undefined;
    const title = `Scale it to fight like challenge ${ratingText(usualAt(stated + by).rating)}`;
    return edits?.length ? { title, edits, isShownFirst: true } : [];
  });
}

/** A line like that of its AC, below its senses or its hit points. */
function ratingWritten(sheet: Worksheet, rating: number, lineAt: (offset: number) => Excerpt): Rewrite[] {
  const [armour, last] = [DEPENDANTS.armourClass, sheet.ownUnder(PASSIVE.name) ? PASSIVE.name : HIT_POINTS.name].map(
    (key) => sheet.ownUnder(key),
  );
  const model = armour && lineAt(armour.value.start);
  const lead = model?.text.slice(0, (armour as Field).value.start - model.start) ?? "";
  const below = last && lineAt(last.value.start);
  // In a table or in HTML, a new line needs more than a label.
  if (!below || !/^[^\w¦]*(?:armou?r class|ac)[^\w¦]*$/i.test(withCellBreaks(lead))) return [];
  const worth = `${ratingText(rating)} (${withCommas(XP_BY_CHALLENGE.get(rating) ?? 0)} XP)`;
  const line = lead.includes("ac")
    ? lead.replace("ac", "cr") + ratingText(rating)
    : lead.replace(/[a-z][a-z ]*[a-z]/i, "Challenge") + worth;
  return [{ title: `Write in challenge ${worth}`, edits: [insert(below.end, `\n${line}`)] }];
}

/** Undefined where its own numbers can't bring it within a step of that. */
export function scaled(sheet: Worksheet, estimate: Estimate, step: number): Edit[] | undefined {
  const [body, armour] = [sheet.ownUnder(BODY)?.value, sheet.ownUnder(DEPENDANTS.armourClass)];
  if (!body || !armour || estimate.step === undefined || !sheet.ownUnder(CHALLENGE.name)) return undefined;
  const [from, to] = [usualAt(estimate.step), usualAt(step)];
  const newArmour = estimate.armour + to.armour - from.armour;
  const lean = Math.max(-MOST_LEAN, Math.min(MOST_LEAN, estimate.defence - estimate.step));
  const points = hitPointsNear(sheet, (each) => Math.abs(defenceOf(each, newArmour) - step - lean));
  if (!points) return undefined;
  const defence = defenceOf(points.value, newArmour);
  const ofRating = ratingEdits(sheet, to.rating);
  const dealing = (factor: number): Edit[] =>
    withoutOverlaps(
      [
        ...editsIn(body, ATTACK_BONUS, (typed) => formatSigned(Number(typed) + to.attack - from.attack)),
        ...editsIn(body, DC, (typed) => Number(typed) + to.armour - from.armour),
        ...editsIn(body, DAMAGE_DICE, (typed) => damageTimes(typed, factor)),
      ]
        .filter(({ start }) => !sheet.own.some(({ value, isUnseen }) => !isUnseen && value.start === start))
        .sort(inOrder),
    );
  const missBy = (factor: number): number => {
    const rounds = roundsOf(
      deedsOf(sheet, editedText({ ...body, end: body.start + body.text.length }, dealing(factor))),
    );
    return rounds ? (defence + offenceOf(rounds)) / 2 - step : Infinity;
  };
  const { factor, miss } = nearestFactor(to.damage / from.damage, missBy);
  if (Math.abs(miss) >= 1) return undefined;
  const edits = [...ofRating, replace(armour.value, String(newArmour)), ...points.edits, ...dealing(factor)];
  return edits.filter(
    ({ start, end, text }) =>
      !sheet.own.some(({ value }) => value.start === start && value.end === end && value.text === text),
  );
}

/** Starts from a likely factor, and halves the range round it until the estimate is right. */
function nearestFactor(likely: number, missBy: (factor: number) => number): { factor: number; miss: number } {
  let [low, high, best] = [likely / 8, likely * 8, { factor: likely, miss: Infinity }];
  for (let tries = 0; tries < 8 && Math.abs(best.miss) >= 0.5; tries++) {
    const factor = Math.sqrt(low * high);
    const miss = missBy(factor);
    if (Math.abs(miss) < Math.abs(best.miss)) best = { factor, miss };
    if (miss > 0) high = factor;
    else low = factor;
  }
  return best;
}

function damageTimes(typed: string, factor: number): string {
  const dice = typed.slice(typed.search(/\d+d/i));
  const changed = diceTimes(dice, factor);
  return typed.slice(0, -dice.length).replace(/\d+/, String(averageOf(parseDice(changed)))) + changed;
}

const MOST_HIT_DICE = 200;

/** Its die and its bonus for each stay as they are. */
function hitPointsNear(
  sheet: Worksheet,
  missOf: (points: number) => number,
): { value: number; edits: Edit[] } | undefined {
  const [points, dice, bonus] = [HIT_POINTS.name, HIT_DICE.name, HIT_DICE_BONUS.name].map((key) => sheet.ownUnder(key));
  const typed = dice ?? sheet.ownUnder(BARE_HIT_DICE);
  const [group, another] = typed ? parseDice(typed.value.text).groups : [];
  if (!points || another) return undefined;
  const old = numberIn(points);
  const perDie = bonus && group ? Math.round(numberIn(bonus) / group.count) : 0;
  const valueOf = (count: number): number =>
    dice && group
      ? Math.floor((count * (group.sides + 1)) / 2) + count * perDie
      : Math.round(count * (group ? old / group.count : 5));
  const counts = Array.from({ length: MOST_HIT_DICE }, (_, index) => index + 1).filter((count) => valueOf(count) > 0);
  const count = counts.reduce(
    (best, next) => (missOf(valueOf(next)) < missOf(valueOf(best)) ? next : best),
    counts[0] ?? 1,
  );
  return {
    value: valueOf(count),
    edits: [
      replace(points.value, String(valueOf(count))),
      ...(typed && group ? [replace(typed.value, `${count}d${group.sides}`)] : []),
      ...(bonus && perDie !== 0
        ? [replace(bonus.value, bonus.value.text.replace(/\d+/, String(Math.abs(count * perDie))))]
        : []),
    ],
  };
}

/** The rating, its XP, and all that has its proficiency in it. */
function ratingEdits(sheet: Worksheet, rating: number): Edit[] {
  const xp = XP_BY_CHALLENGE.get(rating) as number;
  const [was, now] = [proficiencyOf(sheet)?.value ?? 0, proficiencyAt(rating)];
  const values = new Map<Field | undefined, number>([[sheet.ownUnder(PROFICIENCY.name), now]]);
  for (const { field, figure, verdict } of linesOf(sheet)) {
    const times = (figure.terms.find(({ label }) => label.endsWith("proficiency"))?.value ?? 0) / was;
    if (field && times) values.set(field, (verdict === "wrong" ? numberIn(field) : figure.value) + times * (now - was));
  }
  const follow = (key: string, leader: Field | undefined): void => {
    const [field, value] = [sheet.ownUnder(key), values.get(leader)];
    if (field && leader && value !== undefined) values.set(field, numberIn(field) + value - numberIn(leader));
  };
  follow(PASSIVE.name, sheet.ownUnder("perception"));
  for (const leader of sheet.own.filter(({ key }) => key.endsWith(" save dc")))
    follow(leader.key.replace("save dc", "attack"), leader);
  const texts = new Map([
    [CHALLENGE.name, ratingText(rating)],
    [XP.name, withCommas(xp)],
    [LAIR_XP.name, withCommas(xpAbove(xp) ?? xp)],
  ]);
  return sheet.own.flatMap((field) => {
    const value = values.get(field);
    const signed = value !== undefined && /^[+-]/.test(field.value.text) ? formatSigned(value) : value;
    const text = texts.get(field.key) ?? signed;
    return text === undefined ? [] : replace(field.value, String(text));
  });
}
