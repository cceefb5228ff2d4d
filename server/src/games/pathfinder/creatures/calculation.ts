import { BY_USUAL_NUMBERS, FIGHTS_LIKE, RATING_UNUSUAL, SCALINGS } from "../../../kit/estimates";
import { figure, type Figure, type FigureSpec } from "../../../model/figure";
import type { Calculation, Rewrite } from "../../../model/game";
import { problemOf } from "../../../model/problem";
import type { Worksheet } from "../../../model/worksheet";
import { formatSigned } from "../../../notes/numbers";
import { creatureOf, outcomeAgainst } from "../encounters";
import { isFarOff, levelFor, numbersOf, numberUnder } from "./estimate";
import { CREATURE_KEYS } from "./read";
import { scaled } from "./scaling";
import { EVERY_LEVEL, gradesAt, type Measure } from "./usual";

const rated = (
  title: string,
  measure: Measure,
  key?: string,
): { spec: FigureSpec; measure: Measure; key?: string } => ({
  spec: {
    name: `${title.toLowerCase()} rating`,
    title,
    help: "The nearest of the usual numbers for its level.",
    isNeverMismatch: true,
  },
  measure,
  key,
});
const RATED = [
  rated("Perception", "perception"),
  rated("AC", "armour"),
  rated("Fortitude", "save", CREATURE_KEYS.fortitude),
  rated("Reflex", "save", CREATURE_KEYS.reflex),
  rated("Will", "save", CREATURE_KEYS.will),
  rated("HP", "hitPoints"),
  rated("Strike", "attack"),
  rated("Damage", "damage"),
  rated("Spell DC", "dc"),
];
const SIGNED: readonly Measure[] = ["perception", "save", "attack"];

export const CREATURE: Calculation = {
  kinds: ["creature"],
  hasNoLabels: true,
  isAlwaysOn: true,
  switches: [],
  inputs: [],
  figures: [],
  isEvident: () => false,
  checks: [RATING_UNUSUAL],
  compute(sheet) {
    const [numbers, level] = [numbersOf(sheet), numberUnder(CREATURE_KEYS.level, sheet)];
    const like = levelFor(numbers);
    const field = sheet.ownUnder(CREATURE_KEYS.level);
    if (like === undefined || level === undefined || !field) return { figures: [] };
    if (isFarOff(numbers, level)) {
      const message = `By its AC, hit points, saves and Strikes, this fights like level ≈${like}, not ${level}.`;
      sheet.problems.push(problemOf(RATING_UNUSUAL, field.value, message, { field }));
    }
    const grades = RATED.flatMap(({ spec, measure, key }) =>
      gradeOf(spec, key ? numberUnder(key, sheet) : numbers[measure], measure, level),
    );
    return {
      figures: [
        figure(FIGHTS_LIKE, like, [], { doubts: BY_USUAL_NUMBERS, headline: true, gloss: `its level is ${level}` }),
        ...grades,
      ],
      asides: [
        numbers.attack === undefined
          ? "No Strike could be read, so this is its defence alone."
          : "Spells and special abilities are not counted.",
      ],
      versus: (member) => outcomeAgainst(member, creatureOf(sheet, "") ?? {}),
      rating: { field, rewrites: () => scalingsOf(sheet, like, level) },
    };
  },
};

/** The higher on a tie. */
function gradeOf(spec: FigureSpec, value: number | undefined, measure: Measure, level: number): Figure[] {
  const grades = gradesAt(level, measure);
  if (value === undefined || grades.length === 0) return [];
  const [grade] = grades.reduce((best, next) => (Math.abs(next[1] - value) < Math.abs(best[1] - value) ? next : best));
  return [
    figure(spec, grade, [], { gloss: SIGNED.includes(measure) ? formatSigned(value) : String(Math.floor(value)) }),
  ];
}

function scalingsOf(sheet: Worksheet, like: number, level: number): Rewrite[] {
  return SCALINGS.map((by) => level + by)
    .filter((to) => EVERY_LEVEL.includes(to) && EVERY_LEVEL.includes(level) && (to !== level || like !== level))
    .map((to) => ({ title: `Scale it to fight like level ${to}`, edits: scaled(sheet, like, to), isShownFirst: true }));
}
