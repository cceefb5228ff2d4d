import { excerpt } from "../../notes/span";
import type { Problem } from "../problem";
import { averageOf, checkAverage, DICE, parseDice } from "./dice";
import { DAMAGE_TYPES } from "./tables";

/** Emphasis, tags and spaces, which may stand between the parts of `22 (4d10)`. */
const MARKS = String.raw`(?:[ \t\u00A0\u2009\u202F*_\x60]|&nbsp;|</?[a-z][^<>]{0,200}>)`;
/** What dice rollers and converters put round the dice. */
const ROLLER = String.raw`(?:dice: ?|\[\[(?:/r(?:oll)? )?|\{@(?:damage|dice) |\[)?`;
const BRACKETED_DICE = new RegExp(
  String.raw`\(${MARKS}{0,6}${ROLLER}(${DICE})(?:\|[^()\x60]{0,40}|\]\([^()]{0,200}\)|[\]}]{1,2})?${MARKS}{0,6}((?:${DAMAGE_TYPES})(?: damage)?|damage)?\\?\)`,
  "gi",
);
const NUMBER_BEFORE = new RegExp(
  String.raw`(?<![\p{L}\d]|\d[.,])(\d{1,3}(?:,\d{3})+|\d{1,9})${MARKS}{0,6}(?:\r?\n[> \t]{0,12})?\\?$`,
  "iu",
);

const HIT_POINTS = "hit points?|hitpoints|hp";
/** The number is a bonus, a level, a face of the die or one end of a range. */
const NO_AVERAGE_AFTER =
  /(?:[^\s\d)][+×#/]|\s[+×#]|^[+#]|\d ?[-–/]|[a-z)] [-−–]|\bx|\d (?:or|and|to) |\b(?:dc|ac|cr|levels?|lvl|at|on an?|rolls? of|range|reach):? )$/;
const IN_A_LIST_OF_LEVELS = /\blevels? (?:\d+ ?\([^()]*\)[, ]*(?:and |or )?)+$/;
const OTHER_UNIT =
  /^ ?(?:rounds?|turns?|minutes?|hours?|days?|weeks?|months?|years?|feet|foot|ft|miles?|[csegp]p|gold|charges?|pounds?|lbs?)\b/;
const NAMED_AFTER = new RegExp(
  String.raw`^ ?(?:(?!(?:and|to|the|at|when|if|for|on|of|with|that|which)\b)[a-z,]+ |points of ){0,4}(?:damage|dmg|healing|${HIT_POINTS}|${DAMAGE_TYPES})\b`,
);
const NAMED_BEFORE = new RegExp(
  String.raw`\b(?:(?:${HIT_POINTS}|damage|dmg|hit)[ :.=|"'-]*|(?:takes?|taking|deals?|dealing|regains?|heals?(?: for)?) (?:an? )?(?:extra |additional )?|(?:damage|${HIT_POINTS})\b[^.;()]{0,60}\b(?:by|to|of|is|plus|equal to) )$`,
);
const NAMED_COLUMN = new RegExp(String.raw`\b(?:${HIT_POINTS}|damage|dmg)\b`, "i");

/** A `statblock` fence gives hit points and their dice on two lines. */
const HIT_DICE_FIELD = new RegExp(
  String.raw`^([> \t]{0,12}["']?hp["']?: *["']?)(\d{1,9})["']?[ \t]*\r?\n[> \t]{0,12}["']?hit_dice["']?: *["']?(${DICE})["']?[ \t]*$`,
  "gim",
);

/** Every wrong average for damage or hit points. Context is read only for the few numbers that don't match. */
export function wrongAverages(text: string, columnAt: (offset: number) => string | undefined): Problem[] {
  const problems: (Problem | undefined)[] = [];
  for (const { 0: whole, 1: rolled, 2: type, index } of text.matchAll(BRACKETED_DICE)) {
    const dice = parseDice(rolled as string);
    if (text.endsWith(` ${averageOf(dice)} `, index)) continue;
    const from = Math.max(0, index - 120);
    const number = NUMBER_BEFORE.exec(text.slice(from, index));
    const value = Number(number?.[1]?.replaceAll(",", ""));
    if (!number || value === averageOf(dice)) continue;

    const stated = { ...excerpt(number[1] as string, from + number.index), value };
    const before = asRead(text.slice(Math.max(0, stated.start - 160), stated.start));
    const after = asRead(text.slice(index + whole.length, index + whole.length + 120));
    if (NO_AVERAGE_AFTER.test(before) || IN_A_LIST_OF_LEVELS.test(before) || OTHER_UNIT.test(after)) continue;
    const isNamed = type !== undefined || NAMED_AFTER.test(after) || NAMED_BEFORE.test(before);
    if (isNamed || (/\| ?$/.test(before) && NAMED_COLUMN.test(columnAt(stated.start) ?? "")))
      problems.push(checkAverage(stated, dice));
  }
  for (const { 1: label, 2: number, 3: rolled, index } of text.includes("hit_dice")
    ? text.matchAll(HIT_DICE_FIELD)
    : []) {
    const dice = parseDice(rolled as string);
    // Without a bonus, that tool adds the creature's Constitution itself.
    if (dice.bonus !== 0)
      problems.push(
        checkAverage({ ...excerpt(number as string, index + (label as string).length), value: Number(number) }, dice),
      );
  }
  return problems.filter((problem) => problem !== undefined);
}

/** Lower-case words without their markup. A blank line ends a sentence. */
function asRead(text: string): string {
  return text
    .toLowerCase()
    .replace(/<[^<>]*>|&nbsp;/g, " ")
    .replace(/\]\([^()]*\)|\[\[[^[\]|]*\||[*_`[\]\\]/g, "")
    .replace(/\n[> \t]*\r?\n/g, " ¶ ")
    .replace(/(?:\s|(?<=\n[> \t]{0,12})>)+/g, " ");
}
