// The three rounds of damage that a creature is taken to deal.

import { flatMap } from "../../../text/lists";
import { matchesIn } from "../../../text/span";
import type { Deed } from "./actions";

/** Some deeds, each done so many times. */
export interface Routine {
  uses: readonly (readonly [times: number, deed: Deed])[];
  damage: number;
}

export interface Rounds {
  /** What it does with its action in each. */
  turns: Routine[];
  /** Its bonus action and its legendary actions, in every round. */
  besides: Routine;
  /** The mean of the three. */
  damage: number;
  /** That which deals the most over the three. */
  chief: Deed;
}

const ROUNDS = 3;
const TARGETS_IN_AREA = 2;
const LEGENDARY_ACTIONS = 3;
const COUNTS = new Map(
  ["one a an once", "two twice", "three thrice", "four", "five", "six", "seven", "eight"].flatMap((words, index) =>
    [...words.split(" "), String(index + 1)].map((word) => [word, index + 1] as const),
  ),
);
const COUNT = [...COUNTS.keys()].join("|");
/** Each count starts a clause. */
const CLAUSE = new RegExp(
  String.raw`(?<![+\w])(${COUNT}|uses?)\b((?:(?!(?<![+\w])(?:${COUNT}|uses?)\b)[^.;:]){0,100})`,
  "g",
);
const OTHERWISE = new RegExp(String.raw`[.;]|\bor (?=(?:it |she |he |can )*(?:makes?|${COUNT})\b)`);

function worthOf({ damage, isArea }: Deed): number {
  return damage * (isArea ? TARGETS_IN_AREA : 1);
}

function routineOf(uses: Routine["uses"]): Routine {
  return {
    uses: uses.filter(([, deed]) => deed.damage > 0),
    damage: uses.reduce((sum, [times, deed]) => sum + times * worthOf(deed), 0),
  };
}

function bestOf(routines: readonly Routine[]): Routine {
  return routines.reduce((best, next) => (next.damage > best.damage ? next : best), routineOf([]));
}

const once = (deed: Deed): Routine => routineOf([[1, deed]]);

function strongest(deeds: readonly Deed[]): Deed | undefined {
  return deeds.reduce((best, next) => (worthOf(next) > worthOf(best as Deed) ? next : best), deeds[0]);
}

/** What some words have a creature do with its other actions: "one with its bite and two with its claws". */
function routineIn({ text }: Deed, others: readonly Deed[]): Routine {
  const stems = others.map(({ name }) => name.toLowerCase().replace(/s$/, ""));
  const attack = strongest(others.filter((deed) => deed.attack !== undefined));
  const ways = text
    .toLowerCase()
    .split(OTHERWISE)
    .slice(1, 9)
    .filter((way) => !/\breplace|in place of|instead/.test(way));
  return bestOf(
    ways.map((way) => {
      const clauses = matchesIn(way, CLAUSE).map(([, count = "", words = ""]) => ({
        times: COUNTS.get(count) ?? 1,
        named: strongest(others.filter((_, index) => words.includes(stems[index] as string))),
        isAnyAttack: /^ (?:[a-z]+ ){0,3}attacks?\b/.test(words),
      }));
      const named = flatMap(clauses, ({ times, named: deed }) => (deed ? [[times, deed] as const] : []));
      const any = clauses.find(({ isAnyAttack }) => isAnyAttack);
      const isWhole = named.reduce((sum, [times]) => sum + times, 0) >= (any?.times ?? 0);
      return isWhole || !any || !attack ? routineOf(named) : routineOf([[any.times, named[0]?.[1] ?? attack]]);
    }),
  );
}

/** Each is used as often as its cost and its words allow, the best first. */
function legendaryRoutine(deeds: readonly Deed[], atWill: readonly Deed[]): Routine {
  const options = deeds
    .map((deed) => ({
      routine: deed.damage > 0 ? once(deed) : routineIn(deed, atWill),
      cost: Number(/costs ([1-3])/i.exec(deed.text)?.[1] ?? 1),
      most: /again until/i.test(deed.text) ? 1 : LEGENDARY_ACTIONS,
    }))
    .sort((a, b) => b.routine.damage / b.cost - a.routine.damage / a.cost);
  let left = LEGENDARY_ACTIONS;
  return routineOf(
    flatMap(options, ({ routine, cost, most }) => {
      const count = Math.min(most, Math.floor(left / cost));
      left -= count * cost;
      return count > 0 ? routine.uses.map(([times, deed]) => [times * count, deed] as const) : [];
    }),
  );
}

/** Undefined if none of its actions deals damage that can be read. One that is limited is used once. */
export function roundsOf(deeds: readonly Deed[]): Rounds | undefined {
  const listed = (listing: Deed["listing"]): Deed[] => deeds.filter((deed) => deed.listing === listing);
  const isSeveral = ({ name }: Deed): boolean => /^multi-?attack/i.test(name);
  const actions = listed("actions");
  const harmful = actions.filter((deed) => deed.damage > 0 && !isSeveral(deed));
  const atWill = actions.filter((deed) => !deed.isLimited && !isSeveral(deed));
  const usual = bestOf([...actions.filter(isSeveral).map((deed) => routineIn(deed, atWill)), ...atWill.map(once)]);
  const turns = [...harmful.filter(({ isLimited }) => isLimited).map(once), ...Array<Routine>(ROUNDS).fill(usual)]
    .sort((a, b) => b.damage - a.damage)
    .slice(0, ROUNDS);
  const bonus = bestOf(
    listed("bonus actions")
      .filter(({ isLimited }) => !isLimited)
      .map(once),
  );
  const besides = routineOf([...bonus.uses, ...legendaryRoutine(listed("legendary actions"), atWill).uses]);
  const shares = new Map<Deed, number>();
  for (const { uses } of turns)
    for (const [times, deed] of uses) shares.set(deed, (shares.get(deed) ?? 0) + times * worthOf(deed));
  const [chief] = [...shares].sort((a, b) => b[1] - a[1])[0] ?? [];
  const damage = Math.round(turns.reduce((sum, turn) => sum + turn.damage, 0) / ROUNDS + besides.damage);
  return chief && { turns, besides, damage, chief };
}

/** "Fire Breath 63 on two, then twice Bite 26 + 2 × Claw 15" */
export function roundsText({ turns, besides }: Rounds): string {
  const wordsOf = ({ uses }: Routine): string =>
    uses
      .map(
        ([times, { name, damage, isArea }]) =>
          `${times > 1 ? `${times} × ` : ""}${name} ${damage}${isArea ? " on two" : ""}`,
      )
      .join(" + ") || "nothing";
  const each = [...new Set(turns)].map((turn) => {
    const count = turns.filter((other) => other === turn).length;
    return wordsOf(turn) + (count === 2 ? " twice" : "");
  });
  const mean = each.length > 1 ? `the mean of ${each.join(", then ")}` : each[0];
  return besides.damage > 0 ? `${mean}, and each round ${wordsOf(besides)}` : `${mean}`;
}
