// The ways to disable a hazard, as they are put in words. The text has its markup blanked.

import type { TypedNumber } from "../../notes/numbers";
import { type Excerpt, excerpt, matchesIn } from "../../text/span";
import { capitalise, listOf } from "../../text/words";
import { numberOf, RANK, rankIn, SAVE_PHRASE, SKILL_NAME, skillNamed } from "./phrases";
import { RANKS } from "./tables";

/** A skill, with the least rank that may try it. */
export interface Attempt {
  /** In lower case. "counteract" stands for a spell. */
  skill: string;
  rank: number;
}

/** One DC, and the skills that may be rolled against it. */
export interface Check {
  dc: TypedNumber;
  attempts: Attempt[];
}

/** One way to disable it. Each of its steps is needed, and any check of a step will do. */
export type Way = Check[][];

const DC = /\bDC:?\s{0,4}(\d{1,2})\b/dgi;
const SKILL = `${SKILL_NAME}|Perception`;
const SKILL_WORD = new RegExp(String.raw`\b(?:${SKILL}|counteract)(?![a-z])`, "gi");

/** What says how a DC is met, just after it: ` Thievery (trained)`, ` Arcana or Occultism`, but no ` to wedge it`. */
const WORDS_AFTER = new RegExp(
  String.raw`^(?:[\s,]{0,300}(?:or\s{1,300})?(?:${SKILL}|check|\(\s{0,9}(?:(?:${RANK})[^()]{0,60}|[TEML])\)|${RANK})(?![a-z])){0,12}`,
  "i",
);
/** Where the words of one check end and those of the next begin. */
const LAST_JOINT = /^[^]*(?:[.;]|\bfollowed by\b|\b(?:to|on|then)\b[^]*?(?:,|\bor\b))/i;
/** The ` to wedge it (expert)` after a check, up to the bracket that may give its rank. */
const PURPOSE_AND_RANK = /^(?:(?!\bor\b|\bDC\b|[.;,(])[^]){0,300}(\([^()]{1,40}\))/i;
const NEXT_STEP = /\b(?:followed by|then)\b/i;
const ONLY_OR = /^[\s,]*or\s*$/i;

/** The 22 of `22 Thievery`, but not the count in `2 Thievery checks`. */
const OPENS_WITH_DC = new RegExp(
  String.raw`^\d\d?(?=$|\s{0,9}[(,;]|\s{1,9}(?:${SKILL}|${RANK}|to|with)\b(?![^,;.(\d]{0,60}\b(?:checks|successes)\b))`,
  "i",
);
/** A save or a flat check, which disables nothing. In "Thievery DC 20 will jam it", the DC is the skill's. */
const OTHER_ROLL = new RegExp(
  String.raw`(?:${SAVE_PHRASE.source})(?<!(?:${SKILL})(?: check)?[\s(]{1,9}DC \d\d? will)|\bDC\s{1,4}\d\d?\s{1,4}flat\b|\bflat check[\s(,:]{1,9}DC\s{1,4}\d\d?\b`,
  "gi",
);

export function waysIn(typed: Excerpt): Way[] {
  const lead = OPENS_WITH_DC.test(typed.text) ? "DC " : "";
  const checks = typed.text.replace(OTHER_ROLL, (roll) => ".".padEnd(roll.length));
  return waysAmong(excerpt(lead + checks, typed.start - lead.length));
}

function waysAmong(value: Excerpt): Way[] {
  const ways: Way[] = [];
  let free = 0;
  for (const match of matchesIn(value.text, DC)) {
    const end = match.index + match[0].length;
    const after = WORDS_AFTER.exec(value.text.slice(end, end + 1000))?.[0] ?? "";
    const lead = value.text.slice(Math.max(free, match.index - 400), match.index);
    const before = /counteract\s{1,9}$/i.test(lead) ? "counteract" : lead.replace(LAST_JOINT, "");
    const isSkillFirst = before.search(SKILL_WORD) >= 0;
    // In "Thievery DC 20 or Religion DC 22", the second skill is the second DC's.
    const taken = isSkillFirst ? (after.split(/,|\bor\b/)[0] as string) : after;
    free = end + taken.length;
    const otherwise = rankIn(before) ?? rankAfterPurpose(value.text.slice(free, free + 400));
    const check = {
      dc: numberOf(value, match),
      attempts: attemptsIn(isSkillFirst ? `${before} ${taken}` : taken, otherwise),
    };
    const way = ways.at(-1);
    if (way && NEXT_STEP.test(lead) && before !== "counteract") way.push([check]);
    else if (way && ONLY_OR.test(lead.replace(SKILL_WORD, ""))) way.at(-1)?.push(check);
    else ways.push([[check]]);
  }
  return ways;
}

function rankAfterPurpose(text: string): number | undefined {
  return rankIn(PURPOSE_AND_RANK.exec(text)?.[1] ?? "");
}

/** A skill takes the first rank after it, as in "Arcana or Religion (trained)", or else the last before. */
function attemptsIn(text: string, otherwise = 0): Attempt[] {
  const skills = matchesIn(text, SKILL_WORD);
  let rank = otherwise;
  const attempts = skills.map(({ 0: name, index }) => ({
    skill: skillNamed(name),
    rank: (rank = rankIn(text.slice(index)) ?? rank),
  }));
  return attempts.length > 0 ? attempts : [{ skill: "", rank: rankIn(text) ?? otherwise }];
}

/** The check that decides how hard a way is: the hardest of its steps' easiest. */
export function hardestOf(way: Way): Check {
  return way.map(easiestOf).reduce((hardest, check) => (check.dc.value > hardest.dc.value ? check : hardest));
}

export function easiestOf(checks: readonly Check[]): Check {
  return checks.reduce((easiest, check) => (check.dc.value < easiest.dc.value ? check : easiest));
}

/** "Arcana or Religion, trained", or "Thievery (expert) or Crafting (trained)" */
export function attemptsInWords({ attempts }: Check): string {
  const [rank = 0, another] = new Set(attempts.map((attempt) => attempt.rank));
  const skills = attempts.map(
    (each) => capitalise(each.skill) + (another === undefined ? "" : ` (${RANKS[each.rank]})`),
  );
  return [listOf(skills, "or"), another === undefined && rank > 0 && RANKS[rank]].filter(Boolean).join(", ");
}
