import { ANY_MARK, LINE_END, LINE_START, LINK_TARGET } from "../../syntax/prefilters";
import { ABILITIES, ABILITY_NAMES, SCHOOLS, SKILLS } from "./tables";

const ABILITY = `(?:${ABILITY_NAMES.join("|")})`;
/** Spaces, quote marks, emphasis and the marks of a link or a tag. */
const GAP = `${ANY_MARK}{0,16}`;
const LABEL_END = `(?:[:"']|${ANY_MARK}){0,24}`;
const RATING = String.raw`[\d/½¼⅛]{1,3}\s?\(`;

/** Each starts at a rare mark or word and looks back, since every note with no game chosen is searched for them all. */
const EACH = [
  // Wisdom (Perception)
  String.raw`\((?<=${ABILITY}${GAP}\()${GAP}${LINK_TARGET}(?:${SKILLS})`,
  // Melee Weapon Attack: and Ranged Attack Roll:
  String.raw`Attack(?:(?<=(?:Melee|Ranged)\s?(?:Weapon|Spell)\s?Attack)|(?<=(?:Melee|Ranged)\s?Attack)\s?Roll)${GAP}:`,
  // DC 13 Dexterity saving throw, and DC 13 Dex save
  String.raw`DC${GAP}\d\d?${GAP}(?:${ABILITIES})${GAP}sav(?:e\b|ing${GAP}throw)`,
  // Dexterity Saving Throw: DC, Dex save DC 13, and our own save: DC 13 Dexterity
  String.raw`DC(?<=\b(?:${ABILITIES})\ssav(?:e|ing\sthrow)${GAP}[:,(]?${GAP}DC)|DC(?<=save:${GAP}DC)\s\d\d?\s${ABILITY}`,
  // Challenge 2 (450 XP), and CR 2 (XP 450; PB +2). Other games have a CR, but not with these amounts.
  String.raw`XP(?:(?<=Challenge(?:\sRating)?${LABEL_END}${RATING}[\d,]{1,7}\s?XP)|(?<=\bCR${LABEL_END}${RATING}(?:450|700|1,?[18]00|[235],?[39]00)\s?XP)|\s[\d,]{1,7}[^()\n]{0,30};\sPB)`,
  // Components: V
  String.raw`Components${GAP}:{1,2}${GAP}(?:V|S(?=[,\s]{1,2}M\b|${LINE_END}))\b`,
  // 3rd-level evocation, on a line of its own
  String.raw`-level(?<=${LINE_START}\d\w\w-level),? (?:${SCHOOLS})`,
  // A stat block's senses, under its scores or over its challenge, where no attack shows its game.
  String.raw`passive\sPerception(?:(?<=\bCHA\b[^]{0,450})|${GAP}\d\d?[^]{0,300}?Languages[^]{0,150}?\b(?:Challenge|CR)\b)`,
  // Fantasy Statblocks' six scores.
  String.raw`stats"?:\s{0,3}\[(?:\s?\d\d?\s?,){5}\s?\d\d?\s?\][^]{0,500}?\bcr"?:`,
];

export const CLUES = new RegExp(EACH.join("|"), "gim");
