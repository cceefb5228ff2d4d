import { amountsReader } from "../../kit/damage";
import { DICE } from "../../kit/dice";
import type { TypedNumber } from "../../notes/numbers";
import type { Excerpt } from "../../text/span";
import { fold } from "../../text/words";
import { RANKS, SAVES, SKILLS } from "./tables";

// How a hazard's numbers are put in words. Each function takes text whose markup is blanked.

export const RANK = RANKS.join("|");
/** `expert`, or `(E)` */
const RANK_WORD = new RegExp(String.raw`\b(?:${RANK})\b|(?<=\()[TEML](?=\))`, "i");

/** As alternatives for a pattern. Each Lore is a skill of its own: `Sailing Lore` or `Lore (Sailing)`. */
export const SKILL_NAME = [
  String.raw`(?!(?:or|and|an?|any|the)\s)[a-z]{1,20}\s{1,300}Lore`,
  String.raw`Lore\s{0,300}\((?!${RANK}|\w\))[a-z]{1,20}\)`,
  ...SKILLS,
].join("|");

/** In lower case, and with a Lore's subject first. */
export function skillNamed(typed: string): string {
  return fold(typed).replace(/^lore (.+)/, "$1 lore");
}

/** A rank's place in `RANKS`. */
export function rankIn(text: string): number | undefined {
  const word = RANK_WORD.exec(text)?.[0].toLowerCase();
  return word === undefined ? undefined : RANKS.findIndex((rank) => rank.startsWith(word));
}

export function numberOf(source: Excerpt, match: RegExpExecArray, group = 1): TypedNumber {
  const [start = 0, end = 0] = match.indices?.[group] ?? [];
  const text = source.text.slice(start, end);
  return { text, start: source.start + start, end: source.start + end, value: Number(text.replace(/[\s,]/g, "")) };
}

export const HIT_POINTS_NAME = "(?:HP|Hit Points)";
export const HIT_POINTS_NUMBER = String.raw`(?:\d\d?,\d{3}|\d{1,4})(?!\d)`;

/** Text from a PDF has ligatures. */
const SAVE = `(?:${SAVES.join("|")}|Re\uFB02ex|Fort|Ref)`;
/** `DC 20 basic Reflex`, or `basic Reflex save (DC 20)` */
export const SAVE_PHRASE = new RegExp(
  String.raw`\bDC\s{1,4}\d\d?\s{1,4}(?:basic\s{1,300})?${SAVE}\b|\b(?:basic\s{1,300})?${SAVE}(?:\s{1,300}sav(?:e|ing throw))?(?:\s{1,3}(?:against|at|vs\.?|with)(?:\s{1,3}a)?)?[\s(,:]{1,9}DC\s{1,4}\d\d?\b`,
  "i",
);
/** The best first: a save's own DC, any other but a flat check's, and a bare number that is alone or beside the save's name. */
const SAVE_DCS = [
  String.raw`(?=${SAVE_PHRASE.source})\D{1,700}(\d\d?)`,
  String.raw`\bDC:?\s{0,4}(\d\d?)\b(?!\s{1,3}flat)`,
  String.raw`(?<=^|\b${SAVE}(?: save)?[\s:(,]{1,9})(\d\d?)(?=$|\s{0,9}[(),;]|\s{1,9}(?:basic|${SAVE}|for|to|or|vs)\b)`,
].map((source) => new RegExp(source, "di"));

export function saveDcIn(value: Excerpt): TypedNumber | undefined {
  const match = SAVE_DCS.find((pattern) => pattern.test(value.text))?.exec(value.text);
  return match ? numberOf(value, match) : undefined;
}

/** The +1 of a "+1 longsword", which is part of its name. */
export const POTENCY = String.raw`\+[1-3](?= {1,3}(?!to\b)[a-z])`;
/** `Melee spear +14`, the same with the bonus in brackets, `an attack with a +14 modifier` or `+14 to hit`. */
const STRIKE = new RegExp(
  String.raw`\b(?:Melee|Ranged)\b(?:'? ?\ndesc:)?(?:[^\n.+]|\.(?!\s)|${POTENCY}){0,300}?(?:(?!${POTENCY})(\+\d\d?)|\((\d\d?)\))(?!\d|\s(?:feet|foot))|\b(?:attack|Strike)(?: roll| modifier| bonus)? (?:with an?|at|of) (\+\d\d?)\b(?! (?:circumstance|status|item))|(\+\d\d?) to hit\b`,
  "d",
);
const TYPES =
  "acid|bleed|bludgeoning|chaotic|cold|electricity|evil|fire|\uFB01re|force|good|lawful|mental|negative|piercing|poison|positive|precision|slashing|sonic|spirit|vitality|void";
/** Persistent damage is never counted. */
export const amountsIn = amountsReader(TYPES, String.raw`\(?persistent|rounds?|minutes?|hours?|days?|feet`);
/** ` fire`, ` (fire)` or ` damage` */
const KIND = String.raw`\s{1,3}\(?(?:${TYPES}|damage)\b\)?`;
/** `20 bludgeoning damage`, or `Damage 3 piercing`. */
const FLAT = String.raw`(?<![\w+]|\+ )\d{1,3}(?=\s{1,3}(?:${TYPES})\s{1,3}damage)|(?<=\bDamage:?\s{1,3})\d{1,3}(?=\s{1,3}(?:${TYPES})\b)`;
/** The first dice of damage, with any that are added to them. Persistent damage is never the first. */
const DAMAGE_PHRASE = new RegExp(
  String.raw`(?<![\w+])${DICE}(?=${KIND})(?:(?:(?:\sor)?${KIND}){1,4},?\s{1,3}(?:plus|and)\s{1,3}(?:${DICE}|\d{1,3})(?=\s{1,3}persistent|${KIND})(?:\s{1,3}persistent)?){0,3}|(?<=\bDamage:?\s{1,3})${DICE}|${FLAT}`,
  "i",
);

/** Where in some text an effect gives each of its numbers, if it does. */
export function effectPlaces(text: string): Partial<Record<"save" | "attack" | "damage", readonly [number, number]>> {
  const whole = (match: RegExpExecArray | null): [number, number] | undefined =>
    match ? [match.index, match.index + match[0].length] : undefined;
  return {
    save: whole(SAVE_PHRASE.exec(text)),
    attack: STRIKE.exec(text)?.indices?.slice(1).find(Boolean),
    damage: whole(DAMAGE_PHRASE.exec(text)),
  };
}

export function saveNamedIn(text: string): string | undefined {
  return SAVES.find((save) =>
    new RegExp(String.raw`\b(?:${save}|${save.slice(0, save === "Reflex" ? 3 : 4)})\b`, "i").test(
      text.normalize("NFKC"),
    ),
  );
}
