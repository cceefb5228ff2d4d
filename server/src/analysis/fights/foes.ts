// An encounter's fields as its foes, each with its creature and its count.

import { DICE, extremesOf, parseDice } from "../../kit/dice";
import type { Field, FoeDetails } from "../../notes/block";
import { foeWords } from "../../notes/fights/block";
import { numbersIn } from "../../notes/numbers";
import { excerpt } from "../../text/span";
import { fold } from "../../text/words";
import { findFoe, findMentioned, type Found, type Search } from "./creatures";

export interface Foe extends Found, FoeDetails {
  field: Field;
  /** Absent where there is no telling, as for "some wolves". */
  count: { least: number; most: number } | undefined;
}

const SOME = new Map(Object.entries({ pair: 2, couple: 2, trio: 3, "half a dozen": 6, dozen: 12 }));
const ALL_DICE = new RegExp(`^${DICE}$`);

function countOf({ label: { text }, foe }: Field, isPlural: boolean): Foe["count"] {
  if (foe?.isChoice) return undefined;
  if (text === "") return isPlural && !foe?.isOne ? undefined : { least: 1, most: 1 };
  if (ALL_DICE.test(text)) {
    const { least, most } = extremesOf(parseDice(text));
    return { least: Math.max(0, least), most: Math.max(0, most) };
  }
  return countInWords(text.toLowerCase().replace(/(?<=\d) ?-/, " to "));
}

function countInWords(words: string): Foe["count"] {
  const some = [...SOME].find(([word]) => words.includes(word))?.[1] ?? (/^an?\b/.test(words) ? 1 : undefined);
  const [least = some, most = least] = numbersIn(excerpt(words)).map(({ value }) => value);
  return least === undefined || most === undefined || !Number.isInteger(least) || least < 0 || most < least
    ? undefined
    : { least, most };
}

/** In a sentence, a count of something unknown is a foe only in a list with a known one. */
export function foesOf(fields: readonly Field[], search: Search): Foe[] {
  const all = fields.flatMap((field): Foe[] => {
    if (!field.foe) return [];
    const found = findFoe(field, search);
    const { xp, hitPoints, armour } = field.foe;
    const given = Object.entries({ xp, hitPoints, armour }).filter(([, value]) => value !== undefined);
    const base = found.creature ?? (xp === undefined ? undefined : { name: found.name.text, rating: undefined });
    const creature = base && given.length > 0 ? { ...base, ...Object.fromEntries(given) } : base;
    return [Object.assign(foeWords(field.foe), found, { creature, field, count: countOf(field, found.isPlural) })];
  });
  const runs = new Set(all.filter(isCounted).map(({ run }) => run));
  return all.filter(({ run }) => run === undefined || runs.has(run));
}

/** The names of the other creatures that the words round some foes speak of. `all` are the foes and allies that were read. */
export function unreadAmong(fields: readonly Field[], all: readonly Foe[], search: Search): string[] {
  const mentions = fields.flatMap(({ foe }) => foe?.mentions ?? []);
  if (mentions.length === 0) return [];
  // "The captain" and "the wolves" may be a Bandit Captain and some Dire Wolves.
  const read = all.flatMap(({ name, creature }) => [name.text, creature?.name ?? ""]).map((name) => ` ${fold(name)} `);
  const names = mentions.flatMap((mention) => {
    const name = findMentioned(mention, search);
    return name && (mention.isFurther || !read.some((each) => each.includes(` ${fold(name)} `))) ? name : [];
  });
  return [...new Set(names)];
}

/** It is known what it is worth, and how many there are. */
export function isCounted({ creature, count }: Foe): boolean {
  return count !== undefined && (creature?.rating ?? creature?.xp) !== undefined;
}

/** The foes for a size of party, and the other rosters. Those that are in no roster are for any other size. */
export function rostersOf(foes: readonly Foe[], size: number): { chosen: Foe[]; others: Foe[][] } {
  const rosters = new Map<string, Foe[]>();
  for (const foe of foes) if (!rosters.get(String(foe.roster))?.push(foe)) rosters.set(String(foe.roster), [foe]);
  const distance = (roster: readonly Foe[]): number => {
    const sizes = roster.at(-1)?.roster;
    return sizes ? Math.max(0, sizes[0] - size, size - sizes[1]) : 0.5;
  };
  // One that opens with a plus sign adds to the usual foes, or else to the last whole roster before it.
  let whole: Foe[] | undefined;
  const filled = [...rosters.values()].map((roster) => {
    if (!roster[0]?.roster || !roster[0].isAdded) return (whole = roster);
    const base = rosters.get(String(undefined)) ?? whole;
    return base ? [...base, ...roster] : roster.map((foe) => ({ ...foe, count: undefined }));
  });
  const [chosen = [], ...others] = filled.sort((a, b) => distance(a) - distance(b));
  return { chosen, others };
}

export function countText({ count }: Foe): string {
  if (!count) return "some";
  return count.least === count.most ? String(count.least) : `${count.least} to ${count.most}`;
}

export function nameText({ creature, name, blocks }: Foe): string {
  return creature && !blocks[0]?.isUnprinted ? creature.name : name.text.replace(/\s+/g, " ");
}
