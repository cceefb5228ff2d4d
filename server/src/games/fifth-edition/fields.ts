import {
  type Declaration,
  givenTerm,
  isWithin,
  notANumber,
  numberField,
  scoresField,
  singleValue,
  unreadable,
} from "../../kit/fields";
import type { FieldSpec } from "../../model/field";
import type { Term } from "../../model/figure";
import type { Block, Field } from "../../notes/block";
import { hasSign, loneNumber, numberAt, numbersIn } from "../../notes/numbers";
import { isNone, phraseOf, soleValue } from "../../notes/values";
import { cut, excerpt } from "../../text/span";
import { capitalise, fold, quote } from "../../text/words";
import { ABILITIES, ABILITY_TABLE, DAMAGE_BY_LEVEL, SKILLS } from "./tables";
import { ATTACK_PHRASING, DISARM_PHRASING, NOTICE_PHRASING, SAVE_PHRASING } from "./trap-phrases";

export interface Check {
  dc: Term;
  /** The ability or skills that it names, folded. */
  words: string[];
}

const ROLL_WORDS = new RegExp(String.raw`\b(?:${ABILITIES}|${SKILLS}|passive|saving throw|save|check|or)\b|,`, "gi");

/** `DC 15`, `2d6` or `+8` */
const GAME_NUMBER = /\bDC\W{0,3}\d|\dd\d|\+\d/i;

/** Adventures already say "Disarm: jam it with a spike". Outside a fence, words like those are description. */
export function isProse(field: Field, block: Block): boolean {
  const { text } = soleValue(field);
  if (isNone(text)) return true;
  return (
    !block.fenced &&
    text !== "" &&
    !GAME_NUMBER.test(text) &&
    !loneNumber(phraseOf(soleValue(field)).head) &&
    (!/\d|cantrip/i.test(text) || text.split(/\s+/, 6).length > 5)
  );
}

/** The `DC: ` of `DC: 15`, with the number in group 1. */
const DC_MARK = /\bDC\s{0,3}:?\s{0,3}(?=(\d+))/gi;

function checkField(declaration: Declaration): FieldSpec<Check> {
  return {
    ...declaration,
    isDescription: isProse,
    read(field, reader) {
      const value = singleValue(field, reader);
      if (!value) return undefined;
      // A trap is as easy to notice as its lowest DC says, but as severe as its worst save.
      const marks = [...value.text.matchAll(DC_MARK)];
      const [marked] = marks.toSorted((a, b) => (Number(a[1]) - Number(b[1])) * (declaration.name === "save" ? -1 : 1));
      const { head } = phraseOf(value);
      const bare = cut(
        excerpt(
          head.text.replace(ROLL_WORDS, (word) => " ".repeat(word.length)),
          head.start,
        ),
      );
      const dc = marked ? numberAt(value, marked.index + marked[0].length) : loneNumber(bare);
      if (!dc)
        return unreadable(
          value,
          `${capitalise(declaration.name)} needs a DC, such as “${declaration.examples?.[0]}”.`,
          reader,
        );
      if (!isWithin("a DC", dc, { least: 0 }, reader)) return undefined;
      return { dc: givenTerm(`${declaration.name} DC`, dc, field), words: wordsOfCheck(value.text, marks, marked) };
    },
  };
}

export function abilityIn(words: readonly string[]): string | undefined {
  return words.map((word) => ABILITY_TABLE.find(word)?.name).find(Boolean);
}

const DCS = [10, 12, 13, 15, 18, 20];

export const NOTICE = checkField({
  name: "notice",
  phrasing: NOTICE_PHRASING,
  synonyms: ["to notice", "notice dc", "spot", "spot dc", "spot difficulty", "detect", "detection"],
  help: "The DC to notice the trap. A passive Perception that reaches it notices without a roll.",
  examples: [15, ...DCS.filter((dc) => dc !== 15)].map((dc) => `DC ${dc} Perception`).concat("DC 15 Investigation"),
});

export const DISARM = checkField({
  name: "disarm",
  phrasing: DISARM_PHRASING,
  synonyms: ["disarm dc", "to disarm", "disable"],
  help: "The DC to disarm the trap.",
  examples: DCS.map((dc) => `DC ${dc}`),
});

export const SAVE = checkField({
  name: "save",
  phrasing: SAVE_PHRASING,
  synonyms: ["saving throw", "save dc"],
  help: "The saving throw against it. DC 10-11 is a setback, 12-15 dangerous and 16-20 deadly.",
  examples: ["Dexterity", "Constitution", "Wisdom", "Strength", "Intelligence", "Charisma"].map(
    (ability) => `DC 13 ${ability}`,
  ),
});

const SKILL_OR_ABILITY = new RegExp(String.raw`\b(?:${ABILITIES}|${SKILLS})\b`, "i");

/** Each DC has a check of its own. Its skill follows it, unless the writer names every skill before its DC. */
function wordsOfCheck(text: string, marks: readonly RegExpExecArray[], own: RegExpExecArray | undefined): string[] {
  const starts = marks.map(({ index }) => index);
  const at = own ? marks.indexOf(own) : 0;
  const isNamedFirst =
    marks.length > 1 &&
    SKILL_OR_ABILITY.test(text.slice(0, starts[0])) &&
    !SKILL_OR_ABILITY.test(text.slice(starts.at(-1)));
  const [from, to] = isNamedFirst ? [starts[at - 1], starts[at]] : [at > 0 ? starts[at] : 0, starts[at + 1]];
  return fold(text.slice(from, to)).split(" ");
}

/** `+8` or the 8 of `8 to hit`, but not the `+3` of `2d6+3`. */
const ATTACK_BONUS = /(?<!\d\s?)[+-]\d{1,3}(?![\dd])|\b\d{1,3}(?= to hit)/i;

export const ATTACK: FieldSpec<Term> = {
  name: "attack",
  phrasing: ATTACK_PHRASING,
  isDescription: isProse,
  synonyms: ["attack bonus", "to hit"],
  help: "The trap's attack bonus. +3 to +5 is a setback, +6 to +8 dangerous and +9 to +12 deadly.",
  examples: ["+3", "+5", "+6", "+8", "+9", "+12"],
  read(field, reader) {
    const value = singleValue(field, reader);
    if (!value) return undefined;
    const { head, asides } = phraseOf(value);
    const source = [head, ...asides.filter((aside) => /^\S+(?: to hit)?$/i.test(aside.text))].find(({ text }) =>
      ATTACK_BONUS.test(text),
    );
    const bonus = loneNumber(head) ?? (source && numberAt(source, source.text.search(ATTACK_BONUS)));
    return bonus ? givenTerm("attack", bonus, field) : unreadable(value, "Attack needs a bonus, such as “+8”.", reader);
  },
};

/** `3rd`, `levels 5-10`, `3rd-level evocation` */
const LEVEL_BAND =
  /^(?:levels? )?(\d\d?)(?:st|nd|rd|th)?(?: ?(?:-|to) ?(\d\d?)(?:st|nd|rd|th)?)?(?:[ -]level(?: \p{L}+)?)?$/iu;

function levelField(declaration: Declaration, least: number, most: number): FieldSpec<Term> {
  return {
    ...declaration,
    staysWithKind: true,
    isDescription: isProse,
    read(field, reader) {
      const value = singleValue(field, reader);
      if (!value) return undefined;
      const { head } = phraseOf(value);
      if (least === 0 && /\bcantrip\b/i.test(head.text)) return givenTerm("level", { ...head, value: 0 }, field);
      const band = LEVEL_BAND.exec(head.text);
      const level =
        loneNumber(head) ?? (band ? { ...cut(head), value: Number(band[1]) } : notANumber("level", value, reader));
      if (!level || !isWithin("level", level, { least, most, whole: true }, reader)) return undefined;
      if (band?.[2] && (least === 0 || tierOf(level.value) !== tierOf(Number(band[2])))) {
        return unreadable(value, `${quote(value.text)} spans more than one row of the rules. Give one level.`, reader);
      }
      return givenTerm("level", level, field);
    },
  };
}

export function tierOf(level: number): (typeof DAMAGE_BY_LEVEL)[number] | undefined {
  return DAMAGE_BY_LEVEL.find(({ upTo }) => level <= upTo);
}

export const PARTY_LEVEL = levelField(
  {
    name: "level",
    synonyms: ["party level", "levels"],
    help: "The party's level, which decides how severe the damage is.",
    examples: DAMAGE_BY_LEVEL.map(({ levels }) => levels),
  },
  1,
  20,
);
export const SPELL_LEVEL = levelField(
  {
    name: "level",
    synonyms: ["spell level"],
    help: "The spell's level, which sets the DC to dispel it.",
    examples: ["cantrip", ...Array.from({ length: 9 }, (_, index) => String(index + 1))],
  },
  0,
  9,
);

export const PROFICIENCY = numberField(
  {
    name: "proficiency",
    synonyms: ["proficiency bonus"],
    help: "The caster's proficiency bonus.",
    examples: ["+2", "+3", "+4", "+5", "+6"],
  },
  { least: 0 },
);
export const ABILITY_MODIFIER: FieldSpec<Term> = {
  name: "ability modifier",
  synonyms: ["spellcasting modifier", "spellcasting ability modifier", "ability mod"],
  help: "The modifier of the caster's spellcasting ability, not its score.",
  examples: ["+1", "+2", "+3", "+4", "+5"],
  read(field, reader) {
    const value = singleValue(field, reader);
    if (!value) return undefined;
    // In `16 (+3)` and `Int +3`, the one with the sign is the modifier.
    const [first, second] = numbersIn(value).filter(hasSign);
    const number =
      first && !second ? first : (loneNumber(phraseOf(value).head) ?? notANumber("ability modifier", value, reader));
    return number && isWithin("an ability modifier", number, { least: -5, most: 10 }, reader)
      ? givenTerm("ability modifier", number, field)
      : undefined;
  },
};

export const PERCEPTION = numberField({
  name: "perception",
  help: "The character's bonus to Wisdom (Perception) checks.",
});
export const INVESTIGATION = numberField({
  name: "investigation",
  help: "The character's bonus to Intelligence (Investigation) checks.",
});
export const STEALTH = numberField({
  name: "stealth",
  help: "The character's bonus to Dexterity (Stealth) checks.",
});
export const CHARACTER_LEVEL = levelField(
  { name: "level", synonyms: ["lvl"], help: "The character's level. A trap that gives none takes the party's." },
  1,
  20,
);
export const PASSIVE_PERCEPTION = numberField(
  {
    name: "passive perception",
    synonyms: ["passive wisdom perception", "passive"],
    help: "The character's passive Perception, where it is not simply 10 + their bonus.",
  },
  { least: 0 },
);
export const SAVES = scoresField(
  { name: "saves", synonyms: ["saving throws"], help: "The character's saving throw bonuses.", table: ABILITY_TABLE },
  "dex +5",
);
