// What is wrong in an encounter.

import { TOO_LARGE } from "../../checks/too-large";
import { ENCOUNTER_MISMATCH, UNKNOWN_CREATURE } from "../../checks/unknown-creature";
import { UNREAD } from "../../checks/unread";
import { UNREADABLE } from "../../checks/unreadable";
import type { Rating } from "../../model/fight";
import { type Figure, isEstimate, workingOf } from "../../model/figure";
import { type Fix, type Problem, problemOf } from "../../model/problem";
import type { Field } from "../../notes/block";
import { singularsOf } from "../../notes/fights/plurals";
import { STATED } from "../../notes/fights/stated";
import { NOT_YAML } from "../../notes/fights/tracker";
import { loneNumber } from "../../notes/numbers";
import { LIMITS } from "../../text/limits";
import { runsOf } from "../../text/lists";
import { insert, replace } from "../../text/span";
import { capitalise, fold, listOf, nearest, quote, shorten, withCommas } from "../../text/words";
import { creatureNames, type Search } from "./creatures";
import { countedAmong, type Fight, scaleNamed } from "./fight";
import { partyText, XP } from "./figures";
import { type Foe, isCounted } from "./foes";

/** A stated figure, with what it should be. It is absent from these where nothing can be said of it. */
export interface Judged {
  field: Field;
  isRight: boolean;
  /** It is wrong, and lower than its foes come to. */
  isBelow?: boolean;
  /** It is higher than one more of any of its foes would make it. */
  isFarAbove?: boolean;
  /** Other text parts it from the foes, or a number beside it was not read. So it may be a budget or some other total. */
  isApart?: boolean;
  right: string;
  because: string;
}

export function judgedAmong(fields: readonly Field[], fight: Fight, figures: readonly Figure[]): Judged[] {
  // A creature of the campaign's that is yet to be read may take the place of one from the books.
  if (fight.isPartial || fight.isRange || !fight.search.view.isIndexed) return [];
  const qualified = new Set(fields.flatMap(({ key, value }) => (key === STATED.qualified ? value.start : [])));
  const [forOurs, forAny] = [fight.party, undefined].map((party) => ratingsOfParts(fight, party)) as [Rated, Rated];
  return fields.flatMap((field) => {
    const isOurs = !qualified.has(field.value.start);
    if (field.key === STATED.verdict) return (isOurs && judgedVerdict(field, fight)) || [];
    const figure = figures.find(({ spec }) => spec.name === field.key);
    const stated = figure && loneNumber(field.value)?.value;
    if (!figure || stated === undefined || isEstimate(figure)) return [];
    const value = figure.value as number;
    const isAllowed = (amount: number): boolean =>
      (isOurs && amount === value) ||
      (isOurs ? forOurs : forAny)().some((rating) => amountsOf(figure, rating, fight.size).includes(amount));
    // One that may be for another party is judged only if it would be the same for any.
    if (!isAllowed(value)) return [];
    const right = /^\d{4}/.test(field.value.text) ? String(value) : withCommas(value);
    const because = `${figure.spec.title} is ${field.value.text}, but it comes to ${withCommas(value)}: ${shorten(workingOf(figure) ?? "", 300)}.`;
    const isRight = isAllowed(stated);
    const isFarAbove = !isRight && stated - value > value * slipIn(fight);
    return { field, isRight, isBelow: !isRight && stated < value, isFarAbove, isApart: !isOurs, right, because };
  });
}

/** The share of its total by which one miscounted foe may change it. */
function slipIn({ least: { xp = 0, each } }: Fight): number {
  return Math.max(0, ...each.map((worth = 0) => worth / xp));
}

type Rated = () => readonly Rating[];

/** They are worked out once, and only if they are needed. */
function ratingsOfParts(fight: Fight, party: Fight["party"]): Rated {
  let ratings: Rating[] | undefined;
  return () => (ratings ??= partsOf(fight).map((foes) => fight.rules.rate(countedAmong(foes, "least"), party)));
}

/** The foes that a figure may be for: all, a wave, the waves so far, another roster, or the last where the others have their own. */
function partsOf({ foes, otherRosters }: Fight): (readonly Foe[])[] {
  const waves = runsOf(foes, ({ wave }) => wave);
  const hasOwn = foes.slice(0, -1).some(({ remark = "" }) => /XP/i.test(remark));
  return [
    ...waves.map((_, index) => waves.slice(0, index + 1).flat()),
    ...waves.slice(1),
    ...otherRosters,
    ...(hasOwn ? [foes.slice(-1)] : []),
  ];
}

/** What may be stated for a figure. An XP may also be one foe's own, or one character's share. */
function amountsOf({ spec }: Figure, { xp, each, figures, alsoRight }: Rating, size: number): (number | undefined)[] {
  if (spec !== XP)
    return figures.flatMap((other) => (other.spec === spec ? [other.value, other.alsoRight?.value] : []));
  return xp === undefined ? [] : [xp, ...alsoRight, ...each, Math.floor(xp / size), Math.ceil(xp / size)];
}

function judgedVerdict(field: Field, fight: Fight): Judged | undefined {
  const word = fold(field.value.text);
  const name = fight.scales.find((each) => fight.rules.verdicts.get(each)?.includes(word));
  const scale = scaleNamed(fight.least, name);
  // A verdict beside several rosters may be for any of them.
  if (!scale || scale.doubts.length > 0 || fight.otherRosters.length > 0) return undefined;
  const waves = fight.foes.some(({ wave }) => wave);
  const right = /^\p{Lu}/u.test(field.value.text) ? capitalise(scale.verdict) : scale.verdict;
  const steps = scale.thresholds.map(([verdict, amount]) => `${verdict} ${withCommas(amount)}`);
  const because = `This is ${scale.verdict} for ${partyText(fight)}, not ${word}: it comes to ${withCommas(scale.amount)}, against ${listOf(steps)}.`;
  return waves && !scale.accepts.includes(word)
    ? undefined
    : { field, isRight: scale.accepts.includes(word), right, because };
}

/** The remark on an XP that is too low, in a fight that may be misread. */
export function doubtOf({ field, right, because }: Judged): Problem {
  const message = `${because} We may have misread this fight, though, and ${field.value.text} may be right.`;
  return problemOf(UNREAD, field.value, message, { fixes: [changeTo(right, field)], needsGame: true });
}

function changeTo(right: string, { value }: Field): Fix {
  return { title: `Change to ${right}`, edits: [replace(value, right)] };
}

export function problemsIn(fields: readonly Field[], fight: Fight, judged: readonly Judged[]): Problem[] {
  const broken = fields.find(({ key }) => key === NOT_YAML);
  if (broken) {
    const message =
      "This encounter can't be read from this line on. Write “creatures:”, and under it a line such as “- 3: Goblin” for each foe, all equally far in.";
    return [problemOf(UNREADABLE, broken.value, message, { field: broken })];
  }
  if (fight.excess) {
    const message = `An encounter may have up to ${withCommas(LIMITS.foes)} foes of one kind, and ${LIMITS.kindsOfFoe} kinds, so this one was not rated.`;
    return [problemOf(TOO_LARGE, fight.excess.value, message)];
  }
  return [
    ...judged.flatMap(({ field, isRight, right, because }) =>
      isRight
        ? []
        : problemOf(ENCOUNTER_MISMATCH, field.value, because, {
            field,
            certainty: "phrase",
            fixes: [changeTo(right, field)],
          }),
    ),
    ...(fight.search.view.isIndexed
      ? fight.foes.filter((foe) => !isCounted(foe)).map((foe) => unknownFoe(foe, fight))
      : []),
  ];
}

function unknownFoe({ field, name, creature, blocks, count }: Foe, { rules, search }: Fight): Problem {
  const problem = (message: string, fixes: Fix[] = []): Problem =>
    problemOf(UNKNOWN_CREATURE, name, `${message} So this encounter has no verdict.`, { field, fixes });
  if (creature?.rating !== undefined && !count)
    return problem(`There is no telling how many ${quote(name.text)} there are.`);
  const rating = rules.ratingText("?");
  if (field.foe?.remark?.includes(rating))
    return problem(`Put the rating of ${quote(name.text)} in the place of the question mark.`);
  const adds = {
    title: `Add its rating: (${rating})`,
    edits: [insert(field.removal?.end ?? name.end, ` (${rating})`)],
  };
  if (blocks.length > 1)
    return problem(
      `Several creatures are called ${quote(name.text)}, with different ratings. Link to the one that you mean.`,
      [adds],
    );
  if (creature) return problem(`${quote(name.text)} has no rating.`, [adds]);
  const meant = namesNear(name.text, search);
  const fixes = meant.map((each) => ({ title: `Change to “${each}”`, edits: [replace(name, each)] }));
  return problem(
    `No creature is called ${quote(name.text)}.${meant.length > 0 ? ` Did you mean ${listOf(meant.map(quote), "or")}?` : ""}`,
    [...fixes, adds],
  );
}

/** By the campaign's list of creatures, and then by the first letters of each word of their names. */
const indexes = new WeakMap<object, Map<object, Map<string, string[]>>>();
const OPENING = 2;

function namesNear(typed: string, search: Search): string[] {
  const { view, game } = search;
  const byGame = indexes.get(view.ofKind("creature")) ?? new Map<object, Map<string, string[]>>();
  const index = byGame.get(game) ?? indexOf(creatureNames(search));
  indexes.set(view.ofKind("creature"), byGame.set(game, index));
  const name = singularsOf(fold(typed))[0] ?? fold(typed);
  return nearest(name, new Set(name.split(" ").flatMap((word) => index.get(word.slice(0, OPENING)) ?? [])), (each) => [
    each,
  ]);
}

function indexOf(names: Iterable<string>): Map<string, string[]> {
  const index = new Map<string, string[]>();
  for (const name of names)
    for (const opening of new Set(
      fold(name)
        .split(" ")
        .map((word) => word.slice(0, OPENING)),
    ))
      if (!index.get(opening)?.push(name)) index.set(opening, [name]);
  return index;
}
