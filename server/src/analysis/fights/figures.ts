// A rated fight as figures and sentences, which every view shows.

import type { Rating } from "../../model/fight";
import { type Doubt, figure, type Figure, type FigureSpec, type Term } from "../../model/figure";
import type { Result } from "../../model/game";
import { runsOf } from "../../text/lists";
import { capitalise, counted, listOf, withCommas } from "../../text/words";
import { MOST_LEVEL } from "../party/stated";
import { countedAmong, type Fight, resized, scaleNamed, verdictOn } from "./fight";
import { countText, type Foe, isCounted, nameText } from "./foes";

const xpSpec = (name: string, title: string, help: string): FigureSpec => ({ name, title, help });
export const XP = xpSpec("xp", "XP", "What the foes are worth together.");
const LEAST_XP = xpSpec("least xp", "XP, at least", "What the fewest foes that there may be are worth.");
const MOST_XP = xpSpec("most xp", "XP, at most", "What the most foes that there may be are worth.");
const SIZES = [3, 4, 5, 6];

export function resultOf(fight: Fight): Result {
  if (fight.excess) return { figures: [] };
  const { rules, foes, least, isPartial } = fight;
  const creatures = foes.flatMap(({ creature }) => creature ?? []);
  return {
    figures: [...xpFigures(fight), ...(isPartial || fight.isRange ? [] : least.figures), ...verdictFigures(fight)],
    notes: isPartial ? lackNotes(fight) : [...waveNotes(fight), ...thresholdNotes(fight)],
    asides: [
      ...(isPartial ? [] : [...estimateNotes(fight), ...otherParties(fight), ...fight.most.warnings]),
      ...rosterNotes(fight),
    ],
    versus: (member) => rules.versus(member, creatures),
  };
}

function xpFigures({ foes, least, most, isPartial, isRange }: Fight): Figure[] {
  const counted = foes.filter(isCounted);
  const of = (spec: FigureSpec, { xp, each, doubts }: Rating, end: "least" | "most"): Figure[] => {
    if (xp === undefined || counted.length === 0) return [];
    const times = (foe: Foe): number => foe.count?.[end] ?? 0;
    const terms = counted.map((foe, index): Term => ({
      label: nameText(foe),
      value: times(foe) * (each[index] ?? 0),
      origin: "given",
      field: foe.field,
    }));
    const formula = counted
      .map(
        (foe, index) => `${times(foe) === 1 ? "" : `${times(foe)} × `}${nameText(foe)} ${withCommas(each[index] ?? 0)}`,
      )
      .join(" + ");
    return [figure(spec, xp, terms, { formula, doubts, headline: true })];
  };
  if (isPartial) return of(LEAST_XP, least, "least");
  return isRange ? [...of(LEAST_XP, least, "least"), ...of(MOST_XP, most, "most")] : of(XP, least, "least");
}

function verdictFigures(fight: Fight): Figure[] {
  return fight.least.scales.flatMap(({ name, edition, doubts }) => {
    const verdict = verdictOn(fight, name);
    const spec = {
      name,
      title: edition ? `By ${edition}'s rules` : capitalise(name),
      help: "How hard it is for the party.",
    };
    return verdict ? figure(spec, verdict, [], { doubts, headline: fight.scales.includes(name) }) : [];
  });
}

/** "four of level 4" */
export function partyText({ party }: Pick<Fight, "party">): string {
  const levels = [...new Set(party?.levels)].sort((a, b) => a - b);
  const range = levels.length > 1 ? `${levels[0]} to ${levels.at(-1)}` : levels[0];
  return `${party?.levels.length} of level ${party?.isLevelAssumed ? "≈" : ""}${range}`;
}

export function markOf(rated: { doubts: readonly Doubt[] } | undefined): string {
  return rated?.doubts.length ? "≈" : "";
}

function lackNotes({ foes, unread }: Fight): string[] {
  const lacking = [...foes.filter((foe) => !isCounted(foe)).map(nameText), ...unread];
  return lacking.length > 0 ? [`It has no verdict, since ${listOf(lacking)} could not be counted.`] : [];
}

/** Where the fight falls among them. */
function thresholdNotes(fight: Fight): string[] {
  const { least, most, scales } = fight;
  return least.scales
    .filter(({ name }) => scales.includes(name))
    .map(({ name, edition, amount, thresholds }) => {
      const top = scaleNamed(most, name)?.amount ?? amount;
      const steps = thresholds.map(([verdict, from]) => `${verdict} ${withCommas(from)}`);
      const own = `▶ this ${withCommas(amount)}${top > amount ? ` to ${withCommas(top)}` : ""}`;
      const line = steps.toSpliced(thresholds.filter(([, from]) => from <= amount).length, 0, own).join(" · ");
      return `For ${partyText(fight)}${edition ? `, in ${edition}` : ""}: ${line}.`;
    });
}

/** Some foes against a party: the rating of as many as they may be, and the verdict by the first of the scales that are meant. */
function judge(
  { rules, scales }: Fight,
  foes: readonly Foe[],
  party: Fight["party"],
): { most: Rating; verdict?: string } {
  const [least, most] = (["least", "most"] as const).map((end) => rules.rate(countedAmong(foes, end), party)) as [
    Rating,
    Rating,
  ];
  return { most, verdict: verdictOn({ least, most, isPartial: !foes.every(isCounted) }, scales[0] ?? "") };
}

export function verdictFor(fight: Fight, foes: readonly Foe[], party: Fight["party"]): string | undefined {
  return judge(fight, foes, party).verdict;
}

/** With a mark if it is an estimate. */
function verdictText({ most, verdict }: ReturnType<typeof judge>): string | undefined {
  return verdict && markOf(most.scales[0]) + verdict;
}

function waveNotes(fight: Fight): string[] {
  const waves = runsOf(fight.foes, ({ wave }) => wave);
  if (waves.length < 2) return [];
  const each = waves.map((foes) => {
    const judged = judge(fight, foes, fight.party);
    const { most } = judged;
    const xp = most.xp !== undefined && `${markOf(most)}${withCommas(most.xp)} XP`;
    const said = [xp, verdictText(judged)].filter(Boolean);
    return `${foes[0]?.wave ?? "at first"}: ${said.join(", ")}`;
  });
  return [`One by one, ${each.join("; ")}.`];
}

/** The sum keeps the stated ratings, and this is said beside it. */
function estimateNotes(fight: Fight): string[] {
  const { rules, party } = fight;
  const off = fight.foes.flatMap(({ creature }) =>
    creature?.fightsLike === undefined ? [] : `${creature.name} fights like ≈${rules.ratingText(creature.fightsLike)}`,
  );
  if (off.length === 0) return [];
  const foes = fight.foes.map(({ creature, ...foe }) => ({
    ...foe,
    creature: creature?.fightsLike === undefined ? creature : { ...creature, rating: creature.fightsLike },
  }));
  const { xp } = rules.rate(countedAmong(foes, "most"), party);
  const then = [xp !== undefined && `${withCommas(xp)} XP`, verdictFor(fight, foes, party)].filter(Boolean);
  return [`${listOf(off)}.${then.length > 0 ? ` By that estimate, this is ≈${then.join(", ")}.` : ""}`];
}

function otherParties(fight: Fight): string[] {
  const { party, size, foes } = fight;
  if (party)
    return [
      `For ${SIZES.map((each) => `${each} characters ${verdictText(judge(fight, foes, resized(party, each)))}`).join(" · ")}.`,
    ];
  const fair = fairLevelsOf(fight);
  const cure = "Give a “party level” to have its verdict.";
  return [fair ? `It is a fair fight for ${counted(size, "character")} of ${fair}. ${cure}` : cure];
}

/** "level 5", or "levels 5 to 6" */
function fairLevelsOf({ rules, foes, size }: Fight): string | undefined {
  const counted = countedAmong(foes, "most");
  const levels = Array.from({ length: MOST_LEVEL }, (_, index) => index + 1).filter((level) =>
    rules.fair.includes(
      rules.rate(counted, resized({ levels: [level], isAssumed: false }, size)).scales[0]?.verdict ?? "",
    ),
  );
  return levels.length > 1 ? `levels ${levels[0]} to ${levels.at(-1)}` : levels[0] ? `level ${levels[0]}` : undefined;
}

function rosterNotes(fight: Fight): string[] {
  return fight.otherRosters.map((foes) => {
    const [least, most] = foes.at(-1)?.roster ?? [];
    const verdict =
      least !== undefined && fight.party ? verdictText(judge(fight, foes, resized(fight.party, least))) : undefined;
    const whom =
      least === undefined
        ? "other parties"
        : least === most
          ? counted(least, "character")
          : most === Infinity
            ? `${least} or more`
            : `${least} to ${most} characters`;
    return `For ${whom}: ${listOf(foes.map((foe) => `${countText(foe)} × ${nameText(foe)}`))}${verdict ? ` (${verdict})` : ""}.`;
  });
}

/** What a hint or a row says of it: "1,050 XP · deadly". */
export function fightSummary(fight: Fight): string {
  const { least, most, isPartial, scales, party, foes } = fight;
  const range = [...new Set([least.xp, ...(isPartial ? [] : [most.xp])])].map((xp) => withCommas(xp ?? 0)).join(" to ");
  const xp =
    least.xp === undefined || !foes.some(isCounted)
      ? []
      : [`${isPartial ? "at least " : ""}${markOf(least)}${range} XP`];
  const verdicts = scales
    .flatMap((name) => verdictOn(fight, name) ?? [])
    .map((verdict, index) => {
      const edition = index > 0 ? ` in ${scaleNamed(least, scales[index])?.edition}` : "";
      return `${markOf(least.scales[0])}${verdict}${edition}`;
    });
  const fair = !party && !isPartial && fairLevelsOf(fight);
  return [...xp, ...verdicts, ...(fair ? [`fair at ${fair}`] : [])].join(" · ");
}
