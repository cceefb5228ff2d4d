import { adviceOn, leftUnsummed, termsOf, UNSURE_TOTAL } from "../../kit/damage";
import { type Declaration, givenTerm, numberField, singleValue, unreadable } from "../../kit/fields";
import type { FieldSpec } from "../../model/field";
import type { Term } from "../../model/figure";
import type { Field } from "../../notes/block";
import { isNone, plain } from "../../notes/values";
import { cut, type Excerpt, matchesIn } from "../../text/span";
import { type Way, waysIn } from "./disabling";
import { amountsIn, effectPlaces, numberOf, POTENCY, rankIn, saveDcIn, saveNamedIn } from "./phrases";
import { DC_BASE, RANKS } from "./tables";

/** A field whose value is words with a number among them. `read` gives undefined if there is none, which “none” may say too. */
function phraseField<Value>(
  declaration: Declaration,
  read: (value: Excerpt, field: Field) => Value | undefined,
): FieldSpec<Value> {
  const needs = `This needs a value such as “${declaration.examples?.[0]}”.`;
  return {
    shape: "text",
    ...declaration,
    read(field, reader) {
      const value = singleValue(field, reader);
      return value && (read(value, field) ?? (isNone(value.text) ? undefined : unreadable(value, needs, reader)));
    },
  };
}

export const LEVEL = numberField(
  { name: "level", synonyms: ["hazard level"], help: "Its level, which its DCs are rated for.", staysWithKind: true },
  { whole: true },
);
export const PARTY_LEVEL = numberField(
  { name: "party level", help: "The level that its XP is for, where that is not the characters' own." },
  { least: 1, most: 20, whole: true },
);

export const COMPLEXITY = phraseField(
  {
    name: "complexity",
    shape: "value",
    help: "A simple hazard acts once. A complex one rolls initiative, and is worth five times the XP.",
    examples: ["simple", "complex"],
  },
  ({ text }) => /^(?:simple|complex)\b/i.exec(text)?.[0].toLowerCase() as "simple" | "complex" | undefined,
);

export const TRAITS = phraseField(
  {
    name: "traits",
    synonyms: ["trait"],
    help: "Its traits. Detect magic can find only a magical hazard.",
    examples: ["mechanical, trap", "magical, trap", "environmental", "haunt"],
  },
  ({ text }) => text.toLowerCase().split(/[^a-z]+/),
);

/** One DC to find a hazard. */
export interface Search {
  terms: Term[];
  /** The least rank in Perception that may search for it. With 0, everyone gets a check. */
  rank: number;
}

export interface Stealth extends Search {
  /** Further DCs, each for another sign of it. */
  others: Search[];
  namesDetectMagic: boolean;
}

/** `DC 20`, or at the start `+17` or `20`, and the words up to the next check. */
const SEARCHES =
  /(?:^[^\d+-]{0,60}?(DC:?\s{0,4})?|\b(DC:?\s{0,4}))([+-]\s?\d\d?|\d\d?)(?!\d)((?:(?!\bDC\b|\s\+\d|;|\.\s)[^]){0,200})/dgi;
const CONDITION = /^[\s)]*(?:\([^()]*\)\s*)?(?:if|when|while|once)\b/i;

export const STEALTH = phraseField<Stealth>(
  {
    name: "stealth",
    synonyms: ["stealth dc"],
    help: "The DC to find it, or a modifier, whose DC is 10 more. With a rank, only someone of that rank in Perception who is searching gets a check.",
    examples: ["DC 20 (trained)", "DC 20", ...RANKS.slice(2).map((rank) => `DC 20 (${rank})`), "+10 (trained)"],
  },
  (value, field) => {
    const all = matchesIn(value.text, SEARCHES);
    // A DC of 0 is for what is in plain sight, and one with a condition is not for the hazard as it waits.
    const usual = all.filter(([, , , number, words = ""]) =>
      Number(number) !== 0 || /^[+-]/.test(number ?? "") ? !CONDITION.test(words) : false,
    );
    const [first, ...others] = (usual.length > 0 ? usual : all.slice(0, 1)).map((match) =>
      searchOf(match, value, field),
    );
    return first && { ...first, others, namesDetectMagic: /\bor\s+detect\s+magic/i.test(value.text) };
  },
);

function searchOf(match: RegExpExecArray, value: Excerpt, field: Field): Search {
  const [, firstMark, laterMark, number = "", words = ""] = match;
  const given = givenTerm("Stealth", numberOf(value, match, 3), field);
  const isModifier = !firstMark && !laterMark && /^[+-]/.test(number);
  const [opening = "", ...purpose] = words.split(/\bto\b/);
  return {
    terms: isModifier ? [{ label: "base", value: DC_BASE, origin: "published" }, given] : [given],
    rank: rankIn(opening) ?? rankIn(/\(\s*\w+\)/.exec(purpose.join())?.[0] ?? "") ?? 0,
  };
}

export const DISABLE = phraseField<Way[]>(
  {
    name: "disable",
    synonyms: ["disable dc"],
    help: "Each way to disable it: a skill, a DC and perhaps the rank that it needs. Words alone are fine too.",
    examples: ["Thievery DC 18 (trained)", "Arcana DC 18 (trained)", "Religion DC 18 (trained)", "Survival DC 18"],
  },
  waysIn,
);

export interface Save {
  dc: Term;
  name: string | undefined;
  isBasic: boolean;
}

function saveIn(value: Excerpt, field: Field): Save | undefined {
  const dc = saveDcIn(value);
  return (
    dc && { dc: givenTerm("Save DC", dc, field), name: saveNamedIn(value.text), isBasic: /basic/i.test(value.text) }
  );
}

/** A signed number that is no part of dice or of a weapon's name, or else one that is alone. */
const BONUSES = [
  new RegExp(String.raw`(?<!\d|d\d{1,3} )(?!${POTENCY})([+-]\d\d?)(?![\dd])`, "di"),
  /^(\d\d?)(?=$| ?[(,;/]| to hit)/di,
];

function attackIn(value: Excerpt, field: Field): Term | undefined {
  const match = BONUSES.find((pattern) => pattern.test(value.text))?.exec(value.text);
  return match ? givenTerm("attack", numberOf(value, match), field) : undefined;
}

export const SAVE = phraseField(
  {
    name: "save",
    synonyms: ["saving throw", "save dc"],
    help: "The saving throw against it. A basic one takes none, half, all or double the damage.",
    examples: ["DC 20 basic Reflex", "DC 20 Fortitude", "DC 20 Will"],
  },
  saveIn,
);
export const ATTACK = phraseField(
  { name: "attack", synonyms: ["attack bonus", "melee", "ranged"], help: "Its attack bonus.", examples: ["+14"] },
  attackIn,
);
export const DAMAGE: FieldSpec<Term[]> = {
  name: "damage",
  shape: "text",
  help: "Its damage, as dice. Persistent damage is not added.",
  examples: ["2d10+13 fire"],
  read(field, reader) {
    const value = singleValue(field, reader);
    if (!value) return undefined;
    const amounts = amountsIn(value);
    if (amounts.length === 0 && !isNone(value.text) && !/persistent/i.test(value.text))
      return unreadable(value, "This needs a value such as “2d10+13 fire”.", reader);
    const advice = adviceOn(value, amounts);
    return (advice ? undefined : termsOf(amounts, field)) ?? leftUnsummed(value, advice ?? UNSURE_TOTAL, reader);
  },
};

export interface Effect {
  save: Save | undefined;
  attack: Term | undefined;
  damage: Term[] | undefined;
}

export const EFFECT: FieldSpec<Effect> = {
  name: "effect",
  synonyms: ["routine"],
  shape: "text",
  help: "What it does. A save, a Strike or damage here counts where no field gives one.",
  read(field) {
    const value = plain(field.value);
    const { save, attack, damage } = effectPlaces(value.text);
    return {
      save: save && saveIn(cut(value, ...save), field),
      attack: attack && attackIn(cut(value, ...attack), field),
      damage: damage && termsOf(amountsIn(cut(value, ...damage)), field),
    };
  },
};

/** `hp`, or a part's `pipe hp`. */
export const HIT_POINTS_LABEL = /\b(?:hp|hit points)$/;

/** A hazard may have several, so `breakablesOf` reads the numbers. */
export const HIT_POINTS: FieldSpec<true> = {
  ...phraseField<true>(
    {
      name: "hp",
      synonyms: ["hit points"],
      help: "Its hit points, with its broken threshold in brackets.",
      examples: ["42 (BT 21)"],
    },
    ({ text }) => /^\d/.test(text) || undefined,
  ),
  items: { read: ({ key }) => (key.includes(" ") && HIT_POINTS_LABEL.test(key)) || undefined, join: () => true },
};

/** The field comes before the traits. Undefined if neither is given. */
export function complexityOf(
  given: "simple" | "complex" | undefined,
  traits: readonly string[] | undefined,
): "simple" | "complex" | undefined {
  return given ?? (traits && (traits.includes("complex") ? "complex" : "simple"));
}
