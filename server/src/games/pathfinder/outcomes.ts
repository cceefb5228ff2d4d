import { figure, type FigureSpec, type Term } from "../../model/figure";
import type { Outcome } from "../../model/outcome";
import type { Worksheet } from "../../model/worksheet";
import { formatNumber } from "../../notes/numbers";
import { capitalise } from "../../text/words";
import { PERCEPTION, SAVE_SCORES, type Score, SKILL_SCORES } from "./characters";
import { chancesOf, DEGREES, successChance } from "./degrees";
import type { Attempt, Check, Way } from "./disabling";
import type { Save } from "./fields";
import { RANKS } from "./tables";

const chance = (name: string, help: string): FigureSpec => ({ name, help, style: "chance" });

const GETS_CHECK: FigureSpec = {
  name: "gets a check",
  help: "When they may roll to find it.",
  words: ["passing by", "searching", "never"],
};
const FIND_CHANCE = chance("find chance", "The chance that their Perception check finds it, when they get one.");
const CAN_DISABLE: FigureSpec = {
  name: "can disable",
  help: "Whether they have the rank to try any way of disabling it.",
};
const DISABLE_CHANCE = chance("disable chance", "Their chance by the way that is best for them.");
const SAVE_DEGREES = DEGREES.map((degree) => chance(`save ${degree}`, `The chance that their save is a ${degree}.`));

/** What a character is up against. */
export interface Obstacle {
  /** Any of these finds it. */
  searches: readonly { dc: Term; rank: number }[];
  ways: readonly Way[];
  save: Save | undefined;
}

export function outcomeFor(member: Worksheet, { searches, ways, save }: Obstacle): Outcome | undefined {
  const perception = member.peek(PERCEPTION).value;
  const saving = member.peek(SAVE_SCORES).value?.get(save?.name ?? "");
  const parts = [
    perception && bestFinding(perception, searches),
    disabling(member, ways),
    save && saving && saved(saving, save),
  ].filter((part) => part !== undefined);
  if (parts.length === 0) return undefined;
  return {
    figures: parts.flatMap(({ figures }) => figures),
    verdicts: parts.flatMap(({ verdicts }) => verdicts),
    finds: parts[0]?.finds,
  };
}

function bestFinding(perception: Score, searches: Obstacle["searches"]): Outcome | undefined {
  const chanceOf = ({ figures }: Outcome): number => Number(figures.find(({ spec }) => spec === FIND_CHANCE)?.value);
  return searches
    .toSorted((a, b) => a.rank - b.rank)
    .map(({ dc, rank }) => finding(perception, dc, rank))
    .sort((a, b) => chanceOf(b) - chanceOf(a))[0];
}

function finding({ modifier, rank }: Score, dc: Term, needed: number): Outcome {
  if (rank !== undefined && rank < needed)
    return {
      figures: [figure(GETS_CHECK, "never", []), figure(FIND_CHANCE, 0, [])],
      verdicts: [
        { text: `can't find it: not ${RANKS[needed]}`, cell: ["Find", `not ${RANKS[needed]}`], succeeds: false },
      ],
      finds: "can't",
    };
  const [when, odds] = [needed > 0 ? "searching" : "passing by", successChance(modifier.value, dc.value)];
  const isUnsure = rank === undefined && needed > 0;
  const doubts = isUnsure ? [{ label: "their rank", origin: "assumed" as const }] : [];
  const how = `${when}${isUnsure ? `, if ${RANKS[needed]}` : ""}`;
  return {
    figures: [figure(GETS_CHECK, when, [], { doubts }), figure(FIND_CHANCE, odds, [modifier, dc], { doubts })],
    verdicts: [{ text: `${odds}% to find it, ${how}`, cell: ["Find", `${odds}% ${how}`] }],
    finds: odds === 0 ? "can't" : odds === 100 && needed === 0 ? "will" : "might",
  };
}

/** A check that a character may make. */
interface Try {
  skill: string;
  needed: number;
  /** Undefined for a skill that they don't list, which is untrained and has no modifier that we know. */
  odds: number | undefined;
  isRankAssumed: boolean;
}

/** Their best at one step. Undefined if they lack the rank for all its checks. */
function bestTry(member: Worksheet, step: readonly Check[]): Try | undefined {
  const listed = [...(member.peek(SKILL_SCORES).value ?? [])];
  const scoresIn = (skill: string): (Score | undefined)[] => {
    if (skill === "perception") return [member.peek(PERCEPTION).value];
    const scores = listed.filter(([name]) => name === skill || (skill === "lore" && name.endsWith(" lore")));
    // Anyone may try a skill untrained, but nobody has a Lore that they don't list.
    return scores.length > 0 || skill.endsWith("lore") ? scores.map(([, score]) => score) : [undefined];
  };
  return step
    .flatMap(({ dc, attempts }) =>
      attempts.filter(isRolled).flatMap(({ skill, rank: needed }) =>
        scoresIn(skill)
          .filter((score) => (score ? (score.rank ?? needed) : 0) >= needed)
          .map((score) => ({
            skill,
            needed,
            odds: score && successChance(score.modifier.value, dc.value),
            isRankAssumed: score?.rank === undefined && needed > 0,
          })),
      ),
    )
    .sort((a, b) => (b.odds ?? -1) - (a.odds ?? -1))[0];
}

function isRolled({ skill }: Attempt): boolean {
  return skill !== "counteract" && skill !== "";
}

function disabling(member: Worksheet, ways: readonly Way[]): Outcome | undefined {
  const rolled = ways.filter((way) => way.every((step) => step.some(({ attempts }) => attempts.some(isRolled))));
  if (!member.peek(SKILL_SCORES).value || rolled.length === 0) return undefined;
  const [best] = rolled
    .map((way) => way.map((step) => bestTry(member, step)))
    .filter((tries) => tries.every((each) => each !== undefined))
    .map((tries) => ({ tries, odds: tries.reduce((all, { odds = NaN }) => (all * odds) / 100, 100) }))
    .sort((a, b) => (Number.isNaN(b.odds) ? -1 : b.odds) - (Number.isNaN(a.odds) ? -1 : a.odds));
  const can = figure(CAN_DISABLE, best !== undefined, []);
  if (!best)
    return {
      figures: [can],
      verdicts: [{ text: "can't try to disable it", cell: ["Disable", "can't try"], succeeds: false }],
    };
  const how = best.tries
    .map(({ skill, needed, isRankAssumed }) => capitalise(skill) + (isRankAssumed ? `, if ${RANKS[needed]}` : ""))
    .join(", then ");
  if (Number.isNaN(best.odds))
    return { figures: [can], verdicts: [{ text: `may try ${how}`, cell: ["Disable", `may try ${how}`] }] };
  const doubts = best.tries.some(({ isRankAssumed }) => isRankAssumed)
    ? [{ label: "their rank", origin: "assumed" as const }]
    : [];
  const odds = formatNumber(best.odds);
  return {
    figures: [{ ...can, doubts }, figure(DISABLE_CHANCE, best.odds, [], { doubts })],
    verdicts: [{ text: `${odds}% to disable (${how})`, cell: ["Disable", `${odds}% ${how}`] }],
  };
}

function saved({ modifier }: Score, { dc, name }: Save): Outcome {
  const chances = chancesOf(modifier.value, dc.value);
  return {
    figures: SAVE_DEGREES.map((spec, index) => figure(spec, chances[index] as number, [modifier, dc])),
    verdicts: [{ text: `${name} ${chances.join("/")}%`, cell: [`${name} save`, `${chances.join("/")}%`] }],
  };
}
