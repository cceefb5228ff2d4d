// A creature's estimate, as figures and sentences.

import { BY_USUAL_NUMBERS, FIGHTS_LIKE, RATING_UNUSUAL } from "../../../kit/estimates";
import { figure, type Figure, type FigureSpec } from "../../../model/figure";
import type { Result } from "../../../model/game";
import { problemOf } from "../../../model/problem";
import type { Worksheet } from "../../../model/worksheet";
import { formatSigned } from "../../../notes/numbers";
import { listOf } from "../../../text/words";
import { type Estimate, estimateOf, isFarAbove, numberUnder } from "./estimate";
import { CHALLENGE } from "./fields";
import { roundsText } from "./rounds";
import { rewritesOf } from "./scaling";
import { ratingText, stepOf, type Usual, usualAt } from "./usual";

const part = (name: string, help: string): FigureSpec => ({ name, help, isNeverMismatch: true });
const DEFENCE = part("defence", "The rating that its hit points and AC suggest.");
const OFFENCE = part("offence", "The rating that its damage and its attack bonus or DC suggest.");
const ROUND = part("damage a round", "The mean of its best three rounds, if everything hits and an area catches two.");

/** What makes a creature dangerous, and is in no sum. */
const UNCOUNTED = [
  ["paralysis", /paraly[sz]ed/i],
  ["petrifying", /petrified/i],
  ["stunning", /stunned/i],
  ["charms and fear", /charmed|frightened/i],
  ["swallowing", /swallow|engulf/i],
  ["regeneration", /^regenerat/im],
  ["summoning", /^summon/im],
] as const;

export function appraisalOf(sheet: Worksheet): Pick<Result, "figures" | "asides" | "rating"> {
  const estimate = estimateOf(sheet);
  if (!estimate) return { figures: [] };
  const { field, value: own } = sheet.peek(CHALLENGE);
  const stated = stepOf(numberUnder(CHALLENGE.name, sheet) ?? sheet.borrowed?.base?.rating);
  const { step, rounds } = estimate;
  if (field && rounds && isFarAbove(step, own?.value)) {
    const message = `By its numbers, this fights like challenge ≈${ratingText(usualAt(step).rating)}, not ${field.value.text}: it has AC ${estimate.armour} and ${estimate.hitPoints} hit points, and deals about ${rounds.damage} damage a round.`;
    sheet.problems.push(problemOf(RATING_UNUSUAL, field.value, message, { field }));
  }
  return {
    figures: figuresOf(estimate, usualAt(stated ?? step ?? estimate.defence)),
    get asides(): string[] {
      return asidesOf(estimate, sheet);
    },
    rating: { field, rewrites: (lineAt) => rewritesOf(sheet, estimate, stated, lineAt) },
  };
}

function figuresOf({ armour, hitPoints, defence, offence, step, rounds }: Estimate, usual: Usual): Figure[] {
  const rated = (spec: FigureSpec, at: number, details: Partial<Figure>): Figure =>
    figure(spec, usualAt(at).rating, [], { doubts: BY_USUAL_NUMBERS, ...details });
  const at = `at challenge ${ratingText(usual.rating)}`;
  const ofDefence = rated(DEFENCE, defence, {
    formula: `${hitPoints} hit points and AC ${armour}, where ${usual.hitPoints} and ${usual.armour} are usual ${at}`,
    headline: !rounds,
  });
  if (!rounds || offence === undefined || step === undefined) return [ofDefence];
  const { attack, dc } = rounds.chief;
  const [aim, usualAim] =
    attack !== undefined
      ? [` and ${formatSigned(attack)} to hit`, ` and ${formatSigned(usual.attack)} are`]
      : dc !== undefined
        ? [` and DC ${dc}`, ` and ${usual.armour} are`]
        : ["", " is"];
  return [
    rated(FIGHTS_LIKE, step, {
      headline: true,
      gloss: usualAt(step).rating % 1 ? `challenge ≈${ratingText(usualAt(step).rating)}` : undefined,
    }),
    ofDefence,
    rated(OFFENCE, offence, { formula: `${rounds.damage} damage${aim}, where ${usual.damage}${usualAim} usual` }),
    figure(ROUND, rounds.damage, [], { formula: roundsText(rounds), doubts: BY_USUAL_NUMBERS }),
  ];
}

function asidesOf({ deeds, rounds }: Estimate, { borrowed }: Worksheet): string[] {
  if (!rounds) return ["No action with damage could be read, so this is its defence alone."];
  const text = deeds
    .filter(({ name }) => !/immunit/i.test(name))
    .map((deed) => deed.text)
    .join("\n");
  const spells = [...(borrowed?.spells.values() ?? [])];
  const isPassive = ({ listing, text: words }: Estimate["deeds"][0]): boolean =>
    (listing === "traits" || listing === "reactions") && /\dd\d.{0,30}damage/.test(words);
  const left = [
    ...(spells.includes(undefined) ? ["spells that this campaign does not define"] : []),
    ...(spells.length === 0 && /spellcasting/i.test(text) ? ["spells"] : []),
    ...UNCOUNTED.filter(([, pattern]) => pattern.test(text)).map(([name]) => name),
    ...deeds.filter(isPassive).map(({ name }) => name),
  ];
  return left.length > 0 ? [`Not counted: ${listOf(left)}.`] : [];
}
