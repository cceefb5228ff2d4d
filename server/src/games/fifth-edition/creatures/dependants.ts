// The numbers of a stat block that are never checked, and what a changed score does to them.

import type { Worksheet } from "../../../model/worksheet";
import type { Field } from "../../../notes/block";
import { formatSigned } from "../../../notes/numbers";
import { type Edit, replace } from "../../../text/span";
import { PASSIVE_BASE, SKILL_ABILITIES, UNARMOURED } from "../tables";
import { ABILITY_SPECS, DEPENDANTS, numberIn, spellAttackKey, spellDcKey } from "./fields";
import { proficiencyOf } from "./sums";

/** An ability whose stated modifier is no longer its score's. */
export interface ChangedAbility {
  name: string;
  was: number;
  now: number;
}

export interface Followers {
  edits: Edit[];
  /** What may rest on the ability, and is not changed. */
  left: string[];
}

/** A number that is the modifier and one of `extras`. */
interface Dependant {
  title: string;
  field: Field | undefined;
  extras: readonly number[];
}

export function followersOf({ name, was, now }: ChangedAbility, sheet: Worksheet): Followers {
  const followers: Followers = { edits: [], left: [] };
  for (const { title, field, extras } of dependantsOf(name, sheet)) {
    if (!field) continue;
    const stated = numberIn(field);
    const write = /^[+-]/.test(field.value.text) ? formatSigned : String;
    if (extras.includes(stated - was)) followers.edits.push(replace(field.value, write(stated + now - was)));
    else if (!extras.includes(stated - now)) followers.left.push(title);
  }
  return followers;
}

function dependantsOf(ability: string, sheet: Worksheet): Dependant[] {
  const fieldFor = (key: string | undefined): Field | undefined => sheet.own.find((field) => field.key === key);
  const proficiency = proficiencyOf(sheet)?.value;
  const once = proficiency === undefined ? [] : [proficiency];
  const anyTimes = [0, ...once, ...once.map((each) => 2 * each)];
  const ofDexterity: Dependant[] = [
    {
      title: "Armor Class",
      field: fieldFor(DEPENDANTS.armourClass),
      extras: fieldFor(DEPENDANTS.armour) ? [] : [UNARMOURED],
    },
    { title: "Initiative", field: fieldFor(DEPENDANTS.initiative), extras: anyTimes },
    {
      title: "Initiative",
      field: fieldFor(DEPENDANTS.initiativeScore),
      extras: anyTimes.map((extra) => PASSIVE_BASE + extra),
    },
  ];
  // With a proficiency these are checked, and follow as any checked number does.
  const unchecked: Dependant[] = [
    { title: `the ${ability} save`, field: fieldFor(ABILITY_SPECS.get(ability)?.save.name), extras: [0] },
    ...[...SKILL_ABILITIES].flatMap(([title, its]) =>
      its === ability ? { title, field: fieldFor(title.toLowerCase()), extras: [0] } : [],
    ),
    { title: "the spell save DC", field: fieldFor(spellDcKey(ability)), extras: [] },
  ];
  return [
    ...(ability === "Dexterity" ? ofDexterity : []),
    ...(proficiency === undefined ? unchecked : []),
    { title: "the spell attack", field: fieldFor(spellAttackKey(ability)), extras: once },
  ];
}
