import { checkAverage, DICE, type Dice, parseDice, WRAP, WRAPPED_DICE } from "../../kit/dice";
import type { Checked } from "../../model/game";
import type { Problem } from "../../model/problem";
import { ABILITIES, DAMAGE_TYPES, OTHER_UNITS } from "./tables";

/** Emphasis, tags and spaces, which may stand between the parts of `22 (4d10)`. */
const MARKS = String.raw`(?:[ \t\u00A0\u2009\u202F*_\x60]|&nbsp;|</?[a-z][^<>]{0,200}>)`;
/** What dice rollers and converters put round the dice. */
const ROLLER = String.raw`(?:dice: ?|\[\[(?:/r(?:oll)? )?|\{@(?:damage|dice) |\[)?`;
const BRACKETED_DICE = new RegExp(
  String.raw`\(${MARKS}{0,6}${ROLLER}(${WRAPPED_DICE})(?:\|[^()\x60]{0,40}|\]\([^()]{0,200}\)|[\]}]{1,2})?${MARKS}{0,6}((?:${DAMAGE_TYPES})(?: damage)?|damage)?(?:;[^()]{0,40})?\\?\)`,
  "gi",
);
/** Looks back from a bracket. A dice roller may hold the number, as `dice:1d6|text(3)`. */
const NUMBER_BEFORE = new RegExp(
  String.raw`(?<=(?:(?<![\p{L}\d]|\d[.,])|\\n)(\d{1,3}(?:,\d{3}){1,2}|\d{1,9})((?:\)(?<=\|text\(\d+\)))?${MARKS}{0,6}(?: {7,200}${MARKS}{0,2})?(?:${WRAP})?\\?))`,
  "iuy",
);

const HIT_POINTS = "hit points?|hitpoints|hp";
const NUMBERED = `dc|ac|cr|levels?|lvl|tier|area|room|floor|round|stage|step|phase|table|page|range|reach|save|${ABILITIES.toLowerCase()}`;
/** The number is a bonus, a label, a face of the die, a limit or one end of a range. */
const NO_AVERAGE_AFTER = new RegExp(
  String.raw`(?:[^\s\d)][+×#/]|\s[+×#]|^[+#]|\d ?[-–/]|d\d+ ?[+-] ?|[a-z)] [-−–]|\bx|\d (?:or|and|to) |\b(?:${NUMBERED}|at|on an?|rolls? of|up to|max(?:imum)?(?: of)?) )$`,
);
const IN_A_LIST_OF_LEVELS = /\blevels? (?:\d+ ?\([^()]*\)[, ]*(?:and |or )?)+$/;
const NO_AVERAGE_BEFORE = new RegExp(String.raw`^ ?(?:\(?max(?:imum)?\)|(?:${OTHER_UNITS})\b)`);
/** "fire damage", "temporary hit points", or a bare "fire" that ends its phrase. */
const NAMED_AFTER = new RegExp(
  String.raw`^ ?(?:(?:(?!(?:and|to|the|at|when|if|for|on|of|with|that|which)\b)[a-z,]+ |points of |and (?=${DAMAGE_TYPES})){0,4}(?:damage|dmg|${HIT_POINTS})\b|(?:${DAMAGE_TYPES}|healing)(?! (?!plus|and|or|on|to|if|each|per)[a-z]))`,
);
const NAMED_BEFORE = new RegExp(
  String.raw`\b(?:(?:${HIT_POINTS})[ :.=|"'¶-]*|(?:damage|dmg|hit)[ :.=|"'-]*|damage,? or |(?:takes?|taking|deals?|dealing|regains?|heals?(?: for)?) (?:an? )?(?:extra |additional )?|(?:damage|${HIT_POINTS})\b[^.;()]{0,60}\b(?:by|to|of|is|plus|equal to) )$`,
);
const NAMED_COLUMN = new RegExp(String.raw`\b(?:${HIT_POINTS}|damage|dmg)\b`, "i");

/** A `statblock` fence gives hit points and their dice on two lines. */
const HIT_DICE_FIELD = new RegExp(
  String.raw`^([> \t]{0,12}["']?hp["']?: *(?:!!int +)?["']?)(\d{1,9})["']?[ \t]*\r?\n[> \t]{0,12}["']?hit_dice["']?: *["']?(${DICE})["']?[ \t]*$`,
  "gim",
);

/** Every average for damage or hit points. Context is read only for the few numbers that don't match. */
export function* averagesIn(text: string, columnAt: (offset: number) => string | undefined): Generator<Checked> {
  for (const { 0: whole, 1: rolled, 2: type, index } of text.matchAll(BRACKETED_DICE)) {
    NUMBER_BEFORE.lastIndex = index;
    const [, number, gap = ""] = NUMBER_BEFORE.exec(text) ?? [];
    const dice = diceOf(rolled as string);
    if (!number || dice.isAmbiguous) continue;
    const offset = index - gap.length - number.length;
    const problem = check(number, offset, dice);
    if (!problem || isAverage(text, offset, index + whole.length, type !== undefined, columnAt))
      yield { offset, problem };
  }
  for (const { 1: label = "", 2: number, 3: rolled, index } of text.includes("hit_dice")
    ? text.matchAll(HIT_DICE_FIELD)
    : []) {
    const dice = diceOf(rolled as string);
    // Without a bonus, that tool adds the creature's Constitution itself.
    const offset = index + label.length;
    if (dice.bonus !== 0) yield { offset, problem: check(number as string, offset, dice) };
  }
}

function check(text: string, start: number, dice: Dice): Problem | undefined {
  return checkAverage({ text, start, end: start + text.length, value: Number(text.replaceAll(",", "")) }, dice);
}

/** Whether the words round a number and its dice say that they are damage or hit points. */
function isAverage(
  text: string,
  start: number,
  end: number,
  namesType: boolean,
  columnAt: (offset: number) => string | undefined,
): boolean {
  const before = asRead(text.slice(Math.max(0, start - 160), start));
  const after = asRead(text.slice(end, end + 120));
  if (NO_AVERAGE_AFTER.test(before.slice(-20)) || IN_A_LIST_OF_LEVELS.test(before) || NO_AVERAGE_BEFORE.test(after))
    return false;
  if (namesType || NAMED_AFTER.test(after) || NAMED_BEFORE.test(before)) return true;
  return /\| ?$/.test(before) && NAMED_COLUMN.test(columnAt(start) ?? "");
}

const seen = new Map<string, Dice>();

/** A bestiary uses the same few hundred expressions again and again. */
function diceOf(text: string): Dice {
  if (seen.size > 2_000) seen.clear();
  // A piece of a note would keep the whole note in memory, so the key is a copy.
  if (!seen.has(text)) seen.set(structuredClone(text), parseDice(text));
  return seen.get(text) as Dice;
}

/** Lower-case words without their markup. A blank line ends a sentence. */
function asRead(text: string): string {
  return text
    .toLowerCase()
    .replace(/<[^<>]*>|&nbsp;|\\n|dice:[^`()]{0,60}\|text\($/g, " ")
    .replace(/\]\([^()]*\)|\[\[[^[\]|]*\||[*_`[\]\\]/g, "")
    .replace(/\n[> \t]*\r?\n/g, " ¶ ")
    .replace(/(?:\s|(?<=\n[> \t]{0,12})>)+/g, " ");
}
