import type { Creature } from "../../../model/creature";
import { type Counted, doubtsAbout, type FightParty, type Rating, type Scale, SIZE_DOUBT } from "../../../model/fight";
import { figure, type FigureSpec } from "../../../model/figure";
import { withCommas } from "../../../text/words";
import { XP_BY_CHALLENGE, xpAbove } from "../tables";
import { BY_LEVEL, FOES_FROM, LARGE_PARTY, MOST_FOES_EACH, MULTIPLIERS, SMALL_PARTY } from "./tables";

export const [OLDER, NEWER] = ["difficulty 2014", "difficulty 2024"];
export const VERDICTS = new Map([
  [OLDER, ["trivial", "easy", "medium", "hard", "deadly"]],
  [NEWER, ["low", "moderate", "high", "beyond high"]],
]);
const ADJUSTED_XP: FigureSpec = {
  name: "adjusted xp",
  title: "Adjusted XP",
  help: "By 2014's rules: the XP × a multiplier for the number of foes. It rates the fight, and is not awarded.",
};
const [BUDGETS, THRESHOLDS, DAY] = [[0, 1, 2], [3, 4, 5, 6], 7];

function xpOf({ xp, rating }: Creature): number | undefined {
  return xp ?? XP_BY_CHALLENGE.get(rating ?? NaN);
}

/** A creature with a lair is worth there what the next rating is. */
export function lairXpAt(rating: number | undefined): number | undefined {
  return xpAbove(XP_BY_CHALLENGE.get(rating ?? NaN));
}

function multiplierFor(foes: number, size: number): number {
  const step = Math.max(1, FOES_FROM.filter((from) => from <= foes).length);
  return MULTIPLIERS[step + (size <= SMALL_PARTY ? 1 : size >= LARGE_PARTY ? -1 : 0)] as number;
}

export function rate(foes: readonly Counted[], party: FightParty | undefined): Rating {
  const each = foes.map(({ creature }) => xpOf(creature));
  const xp = foes.reduce((sum, { count }, index) => sum + count * (each[index] ?? 0), 0);
  const heads = foes.reduce((sum, { count }) => sum + count, 0);
  const inLairs = foes.reduce(
    (sum, { creature, count }, index) => sum + count * (creature.lairXp ?? each[index] ?? 0),
    0,
  );
  // The rules don't say which way a half is rounded.
  const adjustedFor = (size: number): [number, number] => {
    const exact = xp * multiplierFor(heads, size);
    return [Math.floor(exact), Math.ceil(exact)];
  };
  const sizes = party && !party.isAssumed ? [party.levels.length] : [SMALL_PARTY, SMALL_PARTY + 1, LARGE_PARTY];
  const alsoRight = [inLairs, ...sizes.flatMap(adjustedFor)];
  if (!party) return { xp, doubts: [], each, figures: [], scales: [], alsoRight, warnings: [] };

  const { levels, isAssumed } = party;
  const column = (index: number): number => levels.reduce((sum, level) => sum + (BY_LEVEL[level - 1]?.[index] ?? 0), 0);
  const [adjusted, roundedUp] = adjustedFor(levels.length);
  const scaleOf = (name: string, amount: number, amounts: readonly number[], step: number, day?: number): Scale => {
    const verdicts = VERDICTS.get(name) as string[];
    const verdict = verdicts[step] as string;
    // 2014's mildest verdict has no threshold, and 2024's gravest no budget.
    const thresholds = amounts.map(
      (from, index) => [verdicts[index + Number(name === OLDER)] as string, from] as const,
    );
    return {
      name,
      edition: name.slice(-4),
      amount,
      thresholds,
      verdict,
      doubts: doubtsAbout(party),
      accepts: [verdict],
      day,
    };
  };
  const [thresholds, budgets] = [THRESHOLDS.map(column), BUDGETS.map(column)];
  return {
    xp,
    doubts: [],
    each,
    figures: [
      figure(ADJUSTED_XP, adjusted, [], {
        formula: `${withCommas(xp)} × ${multiplierFor(heads, levels.length)}, for ${heads} against ${levels.length}`,
        doubts: isAssumed ? [SIZE_DOUBT] : [],
        alsoRight: roundedUp > adjusted ? { value: roundedUp, reason: "The half may be rounded up." } : undefined,
      }),
    ],
    scales: [
      scaleOf(OLDER, adjusted, thresholds, thresholds.filter((from) => from <= adjusted).length, column(DAY)),
      scaleOf(NEWER, xp, budgets, budgets.filter((most) => most < xp).length),
    ],
    alsoRight,
    warnings: [
      heads > MOST_FOES_EACH * levels.length &&
        "With more than two foes for each character, a run of luck can turn it.",
      foes.some(({ creature: { rating = 0 } }) => rating > Math.max(...levels)) &&
        "A foe's challenge rating is above the party's level, so one action may fell a character.",
    ].filter((warning) => warning !== false),
  };
}
