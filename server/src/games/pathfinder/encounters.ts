import { lookouts } from "../../kit/party";
import type { Creature } from "../../model/creature";
import type { Counted, FightParty, FightRules, Rating } from "../../model/fight";
import { figure, type FigureSpec, shown } from "../../model/figure";
import type { Outcome } from "../../model/outcome";
import type { Worksheet } from "../../model/worksheet";
import { formatSigned } from "../../notes/numbers";
import { CHARACTER_LEVEL, PERCEPTION, SKILL_SCORES } from "./characters";
import { isFarOff, levelFor, numbersOf, numberUnder } from "./creatures/estimate";
import { CREATURE_KEYS } from "./creatures/read";
import { successChance } from "./degrees";
import { COMPLEXITY, complexityOf, LEVEL, TRAITS } from "./fields";
import { levelOf } from "./party";
import { DC_BASE, THREATS, XP_REACH, xpAt } from "./tables";

const THREAT = "threat";
const BEYOND = "beyond extreme";
const USUAL_SIZE = 4;
/** A character who is this many levels ahead of the party counts as one more. */
const LEVELS_FOR_ANOTHER = 2;
const RATED = /\b(?:(simple|complex) )?(creature|hazard|level|lvl):? ?(-?\d\d?)(?![\d/])/i;

const moved =
  (word: string, by: (level: number) => number) =>
  (creature: Creature): Creature => ({
    name: `${word} ${creature.name}`,
    rating: creature.rating === undefined ? undefined : by(creature.rating),
  });
const ADJUSTED = new Map([
  ["elite", moved("Elite", (level) => level + (level <= 0 ? 2 : 1))],
  ["weak", moved("Weak", (level) => level - (level === 1 ? 2 : 1))],
]);

export const FIGHTS: FightRules = {
  verdicts: new Map([[THREAT, [...THREATS.map(([name]) => name), BEYOND]]]),
  fair: ["moderate"],
  ratingText: (rating, isMinor) => `${isMinor === undefined ? "Creature" : "Hazard"} ${rating}`,
  factsOf: ({ armour, hitPoints, initiative, hiding: stealth }) => [
    armour !== undefined && `AC ${armour}`,
    hitPoints !== undefined && `HP ${hitPoints}`,
    initiative !== undefined && `Perception ${formatSigned(initiative)}`,
    stealth !== undefined && `Stealth ${formatSigned(stealth)}`,
  ],
  creatureOf,
  remarked(remark, name, known) {
    const [, complexity = "simple", noun, level] = RATED.exec(remark.toLowerCase()) ?? [];
    const isMinor = noun === "hazard" ? complexity === "simple" && !/complex/i.test(remark) : known?.isMinor;
    if (level !== undefined) return known?.rating === Number(level) ? known : { name, rating: Number(level), isMinor };
    const adjust = ADJUSTED.get(remark.toLowerCase());
    return known && adjust ? adjust(known) : known;
  },
  adjusted: ADJUSTED,
  levelOf: (member) => member.peek(CHARACTER_LEVEL).value?.value,
  rate,
  versus: (member, foes) => outcomeAgainst(member, lookouts(foes.filter(({ isMinor }) => isMinor === undefined))),
};

export function creatureOf(sheet: Worksheet, name: string): Creature | undefined {
  if (sheet.kind === "trap") {
    const isComplex = complexityOf(sheet.peek(COMPLEXITY).value, sheet.peek(TRAITS).value) === "complex";
    return { name, rating: sheet.peek(LEVEL).value?.value, isMinor: !isComplex };
  }
  if (sheet.kind !== "creature") return undefined;
  const valueOf = (key: string): number | undefined => numberUnder(key, sheet);
  const numbers = numbersOf(sheet);
  const { level, hitPoints, armour, perception, stealth } = CREATURE_KEYS;
  const initiative = valueOf(perception);
  const alertness = initiative === undefined ? undefined : DC_BASE + initiative;
  return {
    name,
    rating: valueOf(level),
    fightsLike: isFarOff(numbers, valueOf(level)) ? levelFor(numbers) : undefined,
    hitPoints: valueOf(hitPoints),
    armour: valueOf(armour),
    initiative,
    alertness,
    hiding: valueOf(stealth),
  };
}

function xpOf({ xp, rating = NaN, isMinor }: Creature, level: number): number | undefined {
  return xp ?? xpAt(rating - level, !isMinor);
}

function rate(foes: readonly Counted[], party: FightParty | undefined): Rating {
  const nothing = { xp: undefined, each: [], figures: [], scales: [], alsoRight: [], warnings: [] };
  if (!party) return nothing;
  const level = levelOf(party.levels.toSorted((a, b) => b - a)).value;
  const size = party.levels.reduce(
    (sum, own) => sum + 1 + Math.max(0, Math.floor((own - level) / LEVELS_FOR_ANOTHER)),
    0,
  );
  const each = foes.map(({ creature }) => xpOf(creature, level));
  const amount = foes.reduce((sum, { count }, index) => sum + count * (each[index] ?? 0), 0);
  const thresholds = THREATS.map(([name, budget, step]) => [name, budget + step * (size - USUAL_SIZE)] as const);
  if (each.includes(undefined)) {
    const warnings = [`A foe is more than ${XP_REACH} levels over the party, so the rules give it no XP.`];
    return {
      ...nothing,
      warnings,
      scales: [{ name: THREAT, amount, thresholds, verdict: BEYOND, accepts: [BEYOND, "extreme"] }],
    };
  }
  const [verdict] = thresholds.reduce((best, next) =>
    Math.abs(next[1] - amount) <= Math.abs(best[1] - amount) ? next : best,
  );
  // Tools differ, so the budgets on either side are both right.
  const accepts = [
    verdict,
    thresholds.findLast(([, budget]) => budget <= amount)?.[0],
    thresholds.find(([, budget]) => budget >= amount)?.[0],
  ];
  const scale = { name: THREAT, amount, thresholds, verdict, accepts: accepts.filter((name) => name !== undefined) };
  // What each character is awarded is what the fight would be worth to four.
  const alsoRight = [
    Math.round((amount * USUAL_SIZE) / size),
    ...thresholds.filter(([name]) => scale.accepts.includes(name)).map(([, budget]) => budget),
  ];
  return { ...nothing, xp: amount, each, scales: [scale], alsoRight };
}

const chanceSpec = (name: string, help: string): FigureSpec => ({ name, help, style: "chance" });
const SNEAK_CHANCE = chanceSpec("sneak chance", "The chance that their Stealth check reaches its Perception DC.");
const SPOT_CHANCE = chanceSpec("spot chance", "The chance that their Perception check reaches its Stealth DC.");

export function outcomeAgainst(
  member: Worksheet,
  { alertness, hiding: stealth }: Pick<Creature, "alertness" | "hiding">,
): Outcome | undefined {
  const tries = [
    [SNEAK_CHANCE, member.peek(SKILL_SCORES).value?.get("stealth"), alertness, "Slip past", "to slip past"],
    [
      SPOT_CHANCE,
      member.peek(PERCEPTION).value,
      stealth === undefined ? undefined : DC_BASE + stealth,
      "Spot",
      "to notice a lurker",
    ],
  ] as const;
  const worked = tries.flatMap(([spec, score, dc, heading, doing]) =>
    score && dc !== undefined
      ? { odds: figure(spec, successChance(score.modifier.value, dc), []), heading, doing }
      : [],
  );
  if (worked.length === 0) return undefined;
  return {
    figures: worked.map(({ odds }) => odds),
    verdicts: worked.map(({ odds, heading, doing }) => ({
      text: `${shown(odds)} ${doing}`,
      cell: [heading, shown(odds)],
    })),
  };
}
