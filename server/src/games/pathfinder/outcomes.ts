import { figure, type FigureSpec, type Term } from "../../model/figure";
import type { Outcome } from "../../model/game";
import type { Sheet } from "../../model/sheet";
import { capitalise } from "../../notes/words";
import { PERCEPTION, SAVE_SCORES, type Score, SKILL_SCORES } from "./characters";
import { chancesOf, DEGREES, successChance } from "./degrees";
import type { Save } from "./fields";
import type { Way } from "./phrases";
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
  stealth: { dc: Term; rank: number } | undefined;
  ways: readonly Way[];
  save: Save | undefined;
}

export function outcomeFor(member: Sheet, { stealth, ways, save }: Obstacle): Outcome | undefined {
  const perception = member.peek(PERCEPTION).value;
  const saving = member.peek(SAVE_SCORES).value?.get(save?.name ?? "");
  const parts = [
    stealth && perception && finding(perception, stealth.dc, stealth.rank),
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

/** A skill that they don't list is untrained, and has no modifier that we know. */
function disabling(member: Sheet, ways: readonly Way[]): Outcome | undefined {
  const listed = member.peek(SKILL_SCORES).value;
  const tries = ways.flatMap(({ dc, skills, rank: needed }) =>
    skills
      .filter((skill) => skill !== "counteract")
      .map((skill) => ({
        skill,
        dc,
        needed,
        score: skill === "perception" ? member.peek(PERCEPTION).value : listed?.get(skill),
      })),
  );
  if (!listed || tries.length === 0) return undefined;
  const open = tries.filter(({ score, needed }) => (score ? (score.rank ?? needed) : 0) >= needed);
  const [best] = open
    .flatMap((each) => (each.score ? { ...each, odds: successChance(each.score.modifier.value, each.dc.value) } : []))
    .sort((a, b) => b.odds - a.odds);
  const can = figure(CAN_DISABLE, open.length > 0, []);
  if (!open[0])
    return {
      figures: [can],
      verdicts: [{ text: "can't try to disable it", cell: ["Disable", "can't try"], succeeds: false }],
    };
  const attempt = `may try ${capitalise(open[0].skill)}`;
  if (!best) return { figures: [can], verdicts: [{ text: attempt, cell: ["Disable", attempt] }] };
  const isUnsure = best.score?.rank === undefined && best.needed > 0;
  const doubts = isUnsure ? [{ label: "their rank", origin: "assumed" as const }] : [];
  const how = `${capitalise(best.skill)}${isUnsure ? `, if ${RANKS[best.needed]}` : ""}`;
  return {
    figures: [{ ...can, doubts }, figure(DISABLE_CHANCE, best.odds, [], { doubts })],
    verdicts: [{ text: `${best.odds}% to disable (${how})`, cell: ["Disable", `${best.odds}% ${how}`] }],
  };
}

function saved({ modifier }: Score, { dc, name }: Save): Outcome {
  const chances = chancesOf(modifier.value, dc.value);
  return {
    figures: SAVE_DEGREES.map((spec, index) => figure(spec, chances[index] as number, [modifier, dc])),
    verdicts: [{ text: `${name} ${chances.join("/")}%`, cell: [`${name} save`, `${chances.join("/")}%`] }],
  };
}
