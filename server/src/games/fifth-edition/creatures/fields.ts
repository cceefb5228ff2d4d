import type { FieldSpec } from "../../../model/field";
import type { FigureSpec, Term } from "../../../model/figure";
import type { Field } from "../../../notes/block";
import { ABILITY_NAMES, SKILL_ABILITIES } from "../tables";

const FRACTIONS = new Map([
  ["½", "1/2"],
  ["¼", "1/4"],
  ["⅛", "1/8"],
]);

/** `+ 4`, `1/2`, or Homebrewery's `--1`. Nothing at all is 0. */
export function numberIn({ value: { text } }: Field): number {
  if (!Number.isNaN(+text) && !text.includes(".")) return +text + 0;
  const [top = "", bottom = "1"] = (FRACTIONS.get(text) ?? text)
    .replace(/[\s,]|\.(?=000$|[1-9]00$)/g, "")
    .replace("--", "-")
    .split("/");
  return Number(top) / Number(bottom) + 0;
}

export function termIn(label: string, field: Field): Term {
  return { label, value: numberIn(field), origin: "given", field, span: field.value, typed: true };
}

function input(name: string, help: string, label = name): FieldSpec<Term> {
  return { name, help, read: (field) => termIn(label, field) };
}

function detail(name: string, title: string, help: string): FigureSpec {
  return { name: name.toLowerCase(), title, help, style: "signed", isDetail: true };
}

export interface Ability {
  name: string;
  score: FieldSpec<Term>;
  modifier: FigureSpec;
  save: FigureSpec;
  spellDc: FigureSpec;
}

export const ABILITY_SPECS = new Map(
  ABILITY_NAMES.map((name): [string, Ability] => [
    name,
    {
      name,
      score: input(name.toLowerCase(), "An ability score.", name),
      modifier: detail(`${name} modifier`, `${name} modifier`, "The score less 10, halved and rounded down."),
      save: detail(`${name} save`, `${name} save`, "The modifier, plus proficiency if it has that."),
      spellDc: {
        name: "spell save dc",
        synonyms: [spellDcKey(name)],
        title: "Spell save DC",
        help: "8 + proficiency + the casting ability's modifier.",
      },
    },
  ]),
);

const BY_SHORT_NAME = new Map([...ABILITY_SPECS].map(([name, ability]) => [name.slice(0, 3).toLowerCase(), ability]));

/** By its whole name or its first three letters. */
export function abilityNamed(name: string): Ability | undefined {
  return BY_SHORT_NAME.get(name.slice(0, 3).toLowerCase());
}

export function spellDcKey(ability: string): string {
  return `${ability.toLowerCase()} spell save dc`;
}

export function spellAttackKey(ability: string): string {
  return `${ability.toLowerCase()} spell attack`;
}

/** The keys of numbers that are never checked, but may follow from Dexterity. */
export const DEPENDANTS = {
  armourClass: "armor class",
  armour: "armor",
  initiative: "initiative",
  initiativeScore: "initiative score",
} as const;

export const SPEED = "speed";

/** The key of hit dice that have no bonus, and so are not checked. */
export const BARE_HIT_DICE = "bare hit dice";

export const SKILL_SPECS = new Map(
  [...SKILL_ABILITIES.keys()].map((skill) => [
    skill,
    detail(skill, skill, "The modifier, plus proficiency once or twice."),
  ]),
);

export const CHALLENGE = input("challenge", "The challenge rating, which sets its XP and its proficiency.");
export const PROFICIENCY = input("proficiency", "Its proficiency bonus, which is used as it is stated.");
/** The dice alone. */
export const HIT_DICE: FieldSpec<Field> = { name: "hit dice", help: "Its hit dice.", read: (field) => field };
export const HIT_POINTS = input("hit points", "The average of its hit dice and their bonus.");

export const HIT_DICE_BONUS = detail(
  "hit dice bonus",
  "Hit dice bonus",
  "The number of hit dice × the Constitution modifier.",
);
export const XP: FigureSpec = { name: "xp", title: "XP", help: "The experience that its challenge rating is worth." };
export const LAIR_XP: FigureSpec = {
  name: "lair xp",
  title: "XP in its lair",
  help: "The experience that the next challenge rating is worth.",
  isDetail: true,
};
export const PASSIVE: FigureSpec = {
  name: "passive perception",
  title: "Passive Perception",
  help: "10 + its Perception, with 5 more for advantage or 5 less for disadvantage.",
};
