import type { Creature } from "../../../model/creature";
import type { Counted, FightParty, Rating, Scale } from "../../../model/fight";
import { type Doubt, figure, type FigureSpec } from "../../../model/figure";
import { withCommas } from "../../../text/words";
import { XP_BY_CHALLENGE } from "../tables";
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

function multiplierFor(foes: number, size: number): number {
  const step = Math.max(1, FOES_FROM.filter((from) => from <= foes).length);
  return MULTIPLIERS[step + (size <= SMALL_PARTY ? 1 : size >= LARGE_PARTY ? -1 : 0)] as number;
}

export function rate(foes: readonly Counted[], party: FightParty | undefined): Rating {
  const each = foes.map(({ creature }) => xpOf(creature));
  const xp = foes.reduce((sum, { count }, index) => sum + count * (each[index] ?? 0), 0);
  const heads = foes.reduce((sum, { count }) => sum + count, 0);
  const adjustedFor = (size: number): number => Math.floor(xp * multiplierFor(heads, size));
  const sizes = party && !party.isAssumed ? [party.levels.length] : [SMALL_PARTY, SMALL_PARTY + 1, LARGE_PARTY];
  const plain = { xp, each, alsoRight: sizes.map(adjustedFor) };
  if (!party) return { ...plain, figures: [], scales: [], warnings: [] };

  const { levels, isAssumed } = party;
  const column = (index: number): number => levels.reduce((sum, level) => sum + (BY_LEVEL[level - 1]?.[index] ?? 0), 0);
  const adjusted = adjustedFor(levels.length);
  const doubts: Doubt[] = isAssumed ? [{ label: "the party's size", origin: "assumed" }] : [];
  const formula = `${withCommas(xp)} × ${multiplierFor(heads, levels.length)}, for ${heads} against ${levels.length}`;
  const [thresholds, budgets] = [THRESHOLDS.map(column), BUDGETS.map(column)];
  return {
    ...plain,
    figures: [figure(ADJUSTED_XP, adjusted, [], { formula, doubts })],
    scales: [
      {
        ...scaleOf(OLDER, adjusted, thresholds, thresholds.filter((from) => from <= adjusted).length, 1),
        day: column(DAY),
      },
      scaleOf(NEWER, xp, budgets, budgets.filter((most) => most < xp).length, 0),
    ],
    warnings: [
      heads > MOST_FOES_EACH * levels.length &&
        "With more than two foes for each character, a run of luck can turn it.",
      foes.some(({ creature: { rating = 0 } }) => rating > Math.max(...levels)) &&
        "A foe's challenge rating is above the party's level, so one action may fell a character.",
    ].filter((warning) => warning !== false),
  };
}

/** `first` is the place among the verdicts of the one that the first amount is for. */
function scaleOf(name: string, amount: number, amounts: readonly number[], step: number, first: number): Scale {
  const verdicts = VERDICTS.get(name) as string[];
  const verdict = verdicts[step] as string;
  const thresholds = amounts.map((each, index) => [verdicts[first + index] as string, each] as const);
  return { name, edition: name.slice(-4), amount, thresholds, verdict, accepts: [verdict] };
}
