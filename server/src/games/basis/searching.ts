import { Workings } from "../../formula/workings";
import { assumed, figure, type Figure, type FigureSpec, namedTerm, shown, type Term, termOf } from "../../model/figure";
import type { Calculation } from "../../model/game";
import type { Outcome, Verdict } from "../../model/outcome";
import type { Table } from "../../model/table";
import type { Input, Worksheet } from "../../model/worksheet";
import { DIE } from "./hooks";
import { FIND_CHANCE, INT, MARGIN, ROLL, RULES, SEARCH_MODIFIERS, SEARCH_TARGET, SEARCHER_INT } from "./rules";

const IN_PASSING = new Map(
  [SEARCH_TARGET, FIND_CHANCE].map((spec) => [spec, { ...spec, name: `passing ${spec.name}` }]),
);

/** `str`, `dexterity`, `wisdom` */
const ANOTHER_GAMES_ABILITY =
  /^(?:str(?:ength)?|dex(?:terity)?|con(?:stitution)?|wis(?:dom)?|wil(?:l|lpower)?|cha(?:risma)?)\b/;

export const SEARCHER: Calculation = {
  kinds: ["character"],
  switches: [INT],
  inputs: [],
  figures: [],
  // INT among another game's abilities is that game's.
  isEvident: ({ has, sheet }) => has(INT) && !sheet.own.some(({ key }) => ANOTHER_GAMES_ABILITY.test(key)),
  compute(sheet) {
    const int = sheet.read(INT).value;
    return {
      figures: [],
      notes: int ? [`Finds a hidden thing on d100 at or under INT ${int.value}, less its hiding margin.`] : [],
    };
  },
};

export interface Hidden {
  sheet: Worksheet;
  given: ReadonlyMap<string, Input<unknown>>;
  margin: Figure<number> | undefined;
  effective: Figure<number> | undefined;
  modifiers: readonly Term[];
}

/** The search target, where the hider's roll is known, and the chance. */
export function search(searcher: Term, { sheet, given, margin, effective, modifiers }: Hidden): Figure[] {
  const withRoll = (...roll: Term[]): Workings => {
    const own = [
      [SEARCHER_INT.name, searcher],
      [SEARCH_MODIFIERS.name, modifiers],
      ...roll.map((each) => [ROLL.name, each] as const),
    ] as const;
    return new Workings(RULES, sheet, {
      given: new Map([...given, ...own.map(([name, value]) => [name, { value, isUnknown: false }] as const)]),
    });
  };
  if (margin) return searchBy(withRoll());
  const lowest = effective && (withRoll(assumed(ROLL.name, 1)).peek(SEARCH_TARGET.name) as Figure<number> | undefined);
  if (!effective || !lowest) return [];
  // Each pip of the hider's die is one more for the searcher.
  let chances = 0;
  for (let pips = 0; pips < DIE; pips++) chances += Math.min(DIE, Math.max(0, lowest.value + pips));
  const terms = [lowest.terms[0] as Term, termOf(effective), ...modifiers];
  return [
    figure(FIND_CHANCE, chances / DIE, terms, { headline: true, gloss: "over every roll that the hider might make" }),
  ];
}

/** The target may be a stated one. */
export function searchBy(workings: Workings): Figure[] {
  const target = workings.read(SEARCH_TARGET.name);
  const chance = target && (workings.peek(FIND_CHANCE.name) as Figure<number>);
  if (!target || !chance) return [];
  const terms = target.terms.map((term) =>
    term.label === MARGIN.name && term.value > 0 ? { ...term, label: "failed margin" } : term,
  );
  const alsoRight =
    chance.value === target.value
      ? undefined
      : { value: chance.value, reason: `As a chance, that is ${chance.value}.` };
  return [
    { ...target, terms, alsoRight },
    { ...chance, formula: undefined, headline: true, gloss: `d100 at or under ${shown(target)}` },
  ];
}

export function searcherOutcome(member: Worksheet, hidden: Hidden): Outcome | undefined {
  const int = member.peek(INT).value;
  const idle = hidden.modifiers.find((term) => term.row?.name === "not searching");
  const modifiers = hidden.modifiers.filter((term) => term !== idle);
  const searching = int ? search(int, { ...hidden, modifiers }) : [];
  if (!int || searching.length === 0) return undefined;
  const passing = search(int, {
    ...hidden,
    modifiers: [...modifiers, idle ?? namedTerm(member.ruleset, SEARCH_MODIFIERS.table as Table, "not searching")],
  });
  const said = (figures: readonly Figure[], doing: string, heading: string): Verdict => {
    const chance = shown(figures.at(-1) as Figure);
    const brief = `${chance} ${doing}`;
    return {
      brief,
      cell: [heading, chance],
      text: figures.length > 1 ? `${brief} (target ${shown(figures[0] as Figure)})` : brief,
    };
  };
  return {
    figures: [...searching, ...passing.map((each) => ({ ...each, spec: IN_PASSING.get(each.spec) as FigureSpec }))],
    verdicts: [said(searching, "to find it searching", "Searching"), said(passing, "passing by", "Passing by")],
    finds: passing.at(-1)?.value === DIE ? "will" : searching.at(-1)?.value === 0 ? "can't" : "might",
  };
}
