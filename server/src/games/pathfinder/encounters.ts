import { lookouts } from "../../kit/party";
import type { Creature } from "../../model/creature";
import {
  type Counted,
  doubtsAbout,
  type FightParty,
  type FightRules,
  LEVEL_DOUBT,
  type Rating,
  USUAL_SIZE,
} from "../../model/fight";
import { type Doubt, doubtsOf, figure, type FigureSpec, shown } from "../../model/figure";
import type { Outcome } from "../../model/outcome";
import type { Worksheet } from "../../model/worksheet";
import { formatSigned } from "../../notes/numbers";
import { capitalise } from "../../text/words";
import { CHARACTER_LEVEL, PERCEPTION, SKILL_SCORES } from "./characters";
import { isFarOff, levelFor, numbersOf, numberUnder } from "./creatures/estimate";
import { CREATURE_KEYS } from "./creatures/read";
import { successChance } from "./degrees";
import { COMPLEXITY, complexityOf, LEVEL, TRAITS } from "./fields";
import { strengthOf } from "./party";
import { DC_BASE, THREATS, XP_REACH, xpAt } from "./tables";

const THREAT = "threat";
const BEYOND = "beyond extreme";
/** `Creature 3`, or a `level 3` that opens its part of a remark, as the one in "flee to level 2" does not. */
const RATED =
  /(?:\b(?:creature|hazard)|(?<=(?:^|, )(?:(?:an?|simple|complex|elite|weak) ){0,2})(?:level|lvl)):? ?(-?\d\d?)(?![\d/])(?: (?:simple |complex )?hazard)?/;
const ADJUSTED = new Map<string, (level: number) => number>([
  ["elite", (level) => level + (level <= 0 ? 2 : 1)],
  ["weak", (level) => level - (level === 1 ? 2 : 1)],
]);
const ANY_ADJUSTMENT = new RegExp(String.raw`\b(?:${[...ADJUSTED.keys()].join("|")})\b`);
/** As a whole part of a remark. In "weak from hunger" it may be only a word. */
const ADJUSTMENT = new RegExp(
  `(?:^|,) *(?:with (?:the )?)?(${ANY_ADJUSTMENT.source})(?: adjustments?| template)? *(?:,|$)`,
);
const COMPLEXITY_DOUBT: Doubt = { label: "a hazard's complexity", origin: "assumed" };
const ADJUSTMENT_DOUBT: Doubt = { label: "an elite or weak foe's level", origin: "assumed" };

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
  remarked,
  adjustments: [...ADJUSTED.keys()],
  levelOf: (member) => member.peek(CHARACTER_LEVEL).value?.value,
  rate,
  versus: (member, foes) => outcomeAgainst(member, lookouts(foes.filter(({ isMinor }) => isMinor === undefined))),
};

function remarked(typed: string, name: string, known: Creature | undefined, adjustment?: string): Creature | undefined {
  const remark = typed.toLowerCase();
  const rated = RATED.exec(remark);
  const level = rated ? Number(rated[1]) : undefined;
  const word = adjustment ?? ADJUSTMENT.exec(remark.replace(RATED, ""))?.[1];
  const adjusted = known && adjustedBy(word, known);
  // A level beside an adjustment may be from before it or after it, and only a stat block tells which.
  if (adjusted && [undefined, known?.rating, adjusted.rating].includes(level)) return adjusted;
  const creature = level === undefined ? known : atLevel(level, name, known);
  if (!creature) return undefined;
  if (rated?.[0].includes("hazard") || creature.isMinor !== undefined) return asHazard(creature, remark);
  const isUnsure = ANY_ADJUSTMENT.test(creature === known ? remark : `${name.toLowerCase()} ${remark}`);
  return isUnsure ? { ...creature, doubt: ADJUSTMENT_DOUBT } : creature;
}

/** With another level it is another creature, whose other numbers we don't know. */
function atLevel(level: number, name: string, known: Creature | undefined): Creature {
  return level === known?.rating ? known : { name, rating: level, isMinor: known?.isMinor, doubt: known?.doubt };
}

/** A stat block that has the word in its name is adjusted already. */
function adjustedBy(word: string | undefined, creature: Creature): Creature | undefined {
  if (word === undefined) return undefined;
  const { name, rating, isMinor, doubt } = creature;
  if (name.toLowerCase().startsWith(`${word} `)) return creature;
  const moved = rating === undefined ? undefined : ADJUSTED.get(word)?.(rating);
  return { name: `${capitalise(word)} ${name}`, rating: moved, isMinor, doubt };
}

/** Where its stat block leaves its complexity out, the remark may give it. */
function asHazard(creature: Creature, remark: string): Creature {
  const said = /\b(?:simple|complex)\b/.exec(remark)?.[0];
  const isKnown = creature.isMinor !== undefined && !creature.doubt;
  return isKnown && !said ? creature : { ...creature, ...hazardOf(creature.name, creature.rating, said) };
}

function hazardOf(name: string, rating: number | undefined, complexity: string | undefined): Creature {
  return { name, rating, isMinor: complexity !== "complex", doubt: complexity ? undefined : COMPLEXITY_DOUBT };
}

export function creatureOf(sheet: Worksheet, name: string): Creature | undefined {
  if (sheet.kind === "trap") {
    const complexity = complexityOf(sheet.peek(COMPLEXITY).value, sheet.peek(TRAITS).value);
    return hazardOf(name, sheet.peek(LEVEL).value?.value, complexity);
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
  if (!party) return { xp: undefined, doubts: [], each: [], figures: [], scales: [], alsoRight: [], warnings: [] };
  const { level, size } = strengthOf(party.levels.toSorted((a, b) => b - a));
  const each = foes.map(({ creature }) => xpOf(creature, level.value));
  const doubts = [
    ...(party.isLevelAssumed ? [LEVEL_DOUBT] : doubtsOf(level)),
    ...new Set(foes.flatMap(({ creature }) => creature.doubt ?? [])),
  ];
  const allDoubts = [...doubts, ...doubtsAbout(party).filter((doubt) => !doubts.includes(doubt))];
  const amount = foes.reduce((sum, { count }, index) => sum + count * (each[index] ?? 0), 0);
  const thresholds = THREATS.map(([name, budget, step]) => [name, budget + step * (size - USUAL_SIZE)] as const);
  if (each.includes(undefined)) {
    const warnings = [`A foe is more than ${XP_REACH} levels over the party, so the rules give it no XP.`];
    const scale = {
      name: THREAT,
      amount,
      thresholds,
      verdict: BEYOND,
      doubts: allDoubts,
      accepts: [BEYOND, "extreme"],
    };
    return { xp: undefined, doubts, each: [], figures: [], scales: [scale], alsoRight: [], warnings };
  }
  const [verdict] = thresholds.reduce((best, next) =>
    Math.abs(next[1] - amount) <= Math.abs(best[1] - amount) ? next : best,
  );
  // Tools differ, so the budgets on either side are both right.
  const accepts = [
    verdict,
    thresholds.findLast(([, budget]) => budget <= amount)?.[0],
    thresholds.find(([, budget]) => budget >= amount)?.[0],
  ].filter((name) => name !== undefined);
  const scale = { name: THREAT, amount, thresholds, verdict, doubts: allDoubts, accepts };
  // What each character is awarded is what the fight would be worth to four.
  const alsoRight = [
    Math.round((amount * USUAL_SIZE) / size),
    ...thresholds.filter(([name]) => scale.accepts.includes(name)).map(([, budget]) => budget),
  ];
  return { xp: amount, doubts, each, figures: [], scales: [scale], alsoRight, warnings: [] };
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
