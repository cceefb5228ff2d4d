import {
  figure,
  type Figure,
  type FigureSpec,
  namedTerm,
  negated,
  shown,
  sum,
  type Term,
  termOf,
  total,
} from "../../model/figure";
import type { Outcome, Part, Verdict } from "../../model/game";
import type { Sheet } from "../../model/sheet";
import { INT } from "./fields";
import { TARGET_PHRASING } from "./searcher-phrases";
import { DIE, SEARCH_MODIFIER_TABLE } from "./tables";

export const SEARCH_TARGET: FigureSpec = {
  name: "search target",
  phrasing: TARGET_PHRASING,
  help: "The searcher's INT − the margin + their modifiers. On d100 at or under it, they see through it at least in part.",
};
export const FIND_CHANCE: FigureSpec = {
  name: "find chance",
  synonyms: ["chance to find"],
  help: "The chance that a searcher finds it. With no roll recorded, it is the mean over every roll that the hider might make.",
  style: "chance",
};
const IN_PASSING = new Map(
  [SEARCH_TARGET, FIND_CHANCE].map((spec) => [spec, { ...spec, name: `passing ${spec.name}` }]),
);

/** `str`, `dexterity`, `wisdom` */
const ANOTHER_GAMES_ABILITY = /^(?:str|dex|con|wis|wil|cha)/;

export const SEARCHER: Part = {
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
  margin: Figure<number> | undefined;
  effective: Figure<number> | undefined;
  modifiers: readonly Term[];
}

/** The search target, where the hider's roll is known, and the chance. */
export function search(searcher: Term, { margin, effective, modifiers }: Hidden): Figure[] {
  const int = { ...searcher, label: "INT" };
  if (margin) {
    const target = sum(SEARCH_TARGET, [
      int,
      negated(termOf(margin, margin.value < 0 ? "failed margin" : "margin")),
      ...modifiers,
    ]);
    const chance = asChance(target.value);
    if (chance !== target.value) target.alsoRight = { value: chance, reason: `As a chance, that is ${chance}.` };
    return [target, findChance(target)];
  }
  if (!effective) return [];
  const base = total([int, ...modifiers]) - effective.value;
  let chances = 0;
  for (let roll = 1; roll <= DIE; roll++) chances += asChance(base + roll);
  return [
    figure(FIND_CHANCE, chances / DIE, [int, termOf(effective), ...modifiers], {
      headline: true,
      gloss: "over every roll that the hider might make",
    }),
  ];
}

export function findChance(target: Figure<number>): Figure {
  return figure(FIND_CHANCE, asChance(target.value), [termOf(target)], {
    headline: true,
    gloss: `d100 at or under ${shown(target)}`,
  });
}

function asChance(target: number): number {
  return Math.min(DIE, Math.max(0, target));
}

export function searcherOutcome(member: Sheet, hidden: Hidden): Outcome | undefined {
  const int = member.peek(INT).value;
  const idle = hidden.modifiers.find((term) => term.row?.name === "not searching");
  const modifiers = hidden.modifiers.filter((term) => term !== idle);
  const searching = int ? search(int, { ...hidden, modifiers }) : [];
  if (!int || searching.length === 0) return undefined;
  const passing = search(int, {
    ...hidden,
    modifiers: [...modifiers, idle ?? namedTerm(member.ruleset, SEARCH_MODIFIER_TABLE, "not searching")],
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
