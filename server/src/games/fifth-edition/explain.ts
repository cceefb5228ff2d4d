import { d20Chance } from "../../kit/d20";
import { averageOf, DICE, type Dice, extremesOf, meanOf, parseDice, spreadOf } from "../../kit/dice";
import type { Explanation, Member } from "../../model/game";
import type { Passage } from "../../notes/document";
import { formatNumber, formatSigned } from "../../notes/numbers";
import { type Excerpt, excerpt, type Span, touches } from "../../text/span";
import { capitalise, fold } from "../../text/words";
import { passiveScore, saveBonus, skillBonus, skillIn } from "./characters";
import { abilityIn } from "./fields";
import { ABILITIES, PASSIVE_ADVANTAGE, PASSIVE_BASE, SKILLS } from "./tables";

const ABILITY = `(?:${ABILITIES})\\b`;
const SKILL = `(?:${SKILLS})\\b`;
const ROLL = String.raw`(?:${ABILITY}(?:\s*\(\s*${SKILL}\s*\))?|${SKILL})(?:\s+(?:saving\s+throw|save|check))?`;

const CHECK = new RegExp(String.raw`\bDC\s*(\d{1,3})\b(?:\s+${ROLL})?|\b${ROLL}[\s:(]+DC\s*(\d{1,3})\b`, "gi");
const PASSIVE = new RegExp(
  String.raw`\bpassive\s+(?:${ABILITY}\s*\(\s*)?${SKILL}\s*\)?(?:\s+score)?(?:\s+(?:of|is))?(?:\s+at least)?[\s:]+(?:DC\s*)?(\d{1,3})\b`,
  "gi",
);
const ROLLED = new RegExp(String.raw`(?<![\p{L}\d])${DICE}(?![\p{L}\d])`, "giu");

const SAMPLE_BONUSES = [-1, 0, 2, 4, 6, 8, 10];
const REACH = 200;

/** Hover on dice, on a DC or on a passive score. */
export function explain(passage: Passage, offset: number, party: () => readonly Member[]): Explanation | undefined {
  const from = Math.max(0, offset - passage.start - REACH);
  const near = excerpt(passage.text.slice(from, from + 2 * REACH), passage.start + from);
  const passive = matchAt(PASSIVE, near, offset);
  if (passive)
    return explainPassive(passive.span, Number(passive.match[1]), fold(passive.match[0]).split(" "), party());
  const check = matchAt(CHECK, near, offset);
  if (check) return explainCheck(check.span, Number(check.match[1] ?? check.match[2]), check.match[0], party());
  const dice = matchAt(ROLLED, near, offset);
  const parsed = dice && parseDice(dice.match[0]);
  return parsed && !parsed.isAmbiguous ? explainDice(dice.span, parsed) : undefined;
}

function matchAt(pattern: RegExp, near: Excerpt, offset: number): { match: RegExpExecArray; span: Span } | undefined {
  return Array.from(near.text.matchAll(pattern), (match) => ({
    match,
    span: excerpt(match[0], near.start + match.index),
  })).find(({ span }) => touches(span, offset));
}

function explainDice(span: Span, dice: Dice): Explanation {
  const { least, most } = extremesOf(dice);
  const mean = meanOf(dice);
  const stated = mean === averageOf(dice) ? "" : ` (written as ${averageOf(dice)})`;
  const spread = spreadOf(dice);
  return {
    span,
    title: dice.text,
    summary: `least ${least}, mean ${formatNumber(mean)}${stated}, most ${most}`,
    picture: spread && pictureOf(spread, least, most),
  };
}

const BARS = "▁▂▃▄▅▆▇█";
const MOST_BARS = 41;

function pictureOf(chances: readonly number[], least: number, most: number): string[] {
  const count = Math.min(chances.length, MOST_BARS);
  const heights = Array.from(
    { length: count },
    (_, bar) => chances[Math.round((bar * (chances.length - 1)) / Math.max(1, count - 1))] as number,
  );
  const tallest = Math.max(...heights);
  return [
    `${least} ${heights.map((height) => BARS[Math.round((height / tallest) * (BARS.length - 1))]).join("")} ${most}`,
  ];
}

function explainCheck(span: Span, dc: number, said: string, party: readonly Member[]): Explanation {
  const words = fold(said).split(" ");
  const skill = skillIn(words);
  const isSave = words.includes("save") || words.includes("saving");
  const odds = (bonus: number, mark = ""): string[] =>
    [false, true].map((advantage) => `${mark}${formatNumber(d20Chance(bonus, dc, advantage))}%`);
  const rows = party.flatMap(({ name, sheet }) => {
    const bonus = isSave ? saveBonus(sheet, abilityIn(words)) : skill && skillBonus(sheet, skill);
    const mark = bonus?.origin === "assumed" ? "≈" : "";
    return bonus ? [[name, mark + formatSigned(bonus.value), ...odds(bonus.value, mark)]] : [];
  });
  const title = capitalise(said.replace(/\s+/g, " ").replace(/\( /, "(").replace(/ \)/, ")"));
  const summary = `d20 + bonus must reach ${dc}`;
  const table = rows.length > 0 ? [["Who", "Bonus", "Chance", "With advantage"], ...rows] : byBonus("Chance", odds);
  return { span, title, summary, table };
}

/** With no party. `outcomes` gives the result without advantage, and with. */
function byBonus(label: string, outcomes: (bonus: number) => string[]): string[][] {
  const row = (title: string, which: number): string[] => [
    title,
    ...SAMPLE_BONUSES.map((bonus) => outcomes(bonus)[which] ?? ""),
  ];
  return [["Bonus", ...SAMPLE_BONUSES.map(formatSigned)], row(label, 0), row("With advantage", 1)];
}

function explainPassive(span: Span, dc: number, words: readonly string[], party: readonly Member[]): Explanation {
  const skill = skillIn(words);
  const verdicts = (score: number): string[] =>
    [0, PASSIVE_ADVANTAGE].map((more) => (score + more >= dc ? "notices" : "misses"));
  const rows = party.flatMap(({ name, sheet }) => {
    const score = skill && passiveScore(sheet, skill);
    return score ? [[name, formatNumber(score.value), ...verdicts(score.value)]] : [];
  });
  const title = `Passive ${skill ?? "score"} ${dc}`;
  const summary = `reached without a roll by a bonus of ${formatSigned(dc - PASSIVE_BASE)} or more`;
  const table =
    rows.length > 0
      ? [["Who", "Passive", "Result", "With advantage"], ...rows]
      : byBonus("Result", (bonus) => verdicts(PASSIVE_BASE + bonus));
  return { span, title, summary, table };
}
